// The last two quiet moves that caused a cutoff at each ply. The outputs follow `ply` by one cycle.
module killers
  import chess::*;
(
    input  logic   clk,
    input  logic   erase,
    input  depth_t erased_ply,
    input  depth_t ply,
    input  logic   store,
    input  path_t  stored,
    output path_t  first,
    output path_t  second
);
  (* ram_style = "distributed" *) logic [23:0] pairs[64];

  always_ff @(posedge clk) begin
    if (erase || store && stored != first) pairs[erase ? erased_ply : ply] <= erase ? 0 : {stored, first};
    {first, second} <= pairs[ply];
  end
endmodule
