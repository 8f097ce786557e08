// A stack of 64 entries in block RAM. It wraps, so it needs no reset. `top` is right from the second cycle
// after a push or a pop.
module ply_stack #(
    parameter int WIDTH = 1
) (
    input  logic             clk,
    input  logic             push,
    input  logic             pop,
    input  logic [WIDTH-1:0] in,
    output logic [WIDTH-1:0] top
);
  (* ram_style = "block", no_rw_check *) logic [WIDTH-1:0] entries[64];
  logic [5:0] last = 0, free;
  assign free = last + 1;

  always_ff @(posedge clk) begin
    if (push) entries[free] <= in;
    top <= entries[last];
    if (push) last <= free;
    else if (pop) last <= last - 1;
  end
endmodule
