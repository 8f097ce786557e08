// Picks a square from the first group that has any: on the rank furthest from the mover, and there on the
// most central file.
module square_picker
  import chess::*;
#(
    parameter int GROUPS = 1
) (
    input  logic                 black,
    input  logic [64*GROUPS-1:0] groups,  // the first is at the top, as a concatenation writes it
    output logic                 found,
    output logic [          2:0] group,
    output square_t              square
);
  // A choice is {found, group, rank, file}. Trees of two-way choices keep the path short.
  typedef logic [9:0] choice_t;

  function automatic choice_t either(input choice_t first, input choice_t second);
    either = first[9] ? first : second;
  endfunction

  function automatic choice_t on_rank(input logic [7:0] row, input logic [5:0] place);
    on_rank = {
      |row,
      place,
      |row[5:2] ? (|row[4:3] ? (row[4] ? 3'd4 : 3'd3) : (row[5] ? 3'd5 : 3'd2))
                : (row[6] || row[1] ? (row[6] ? 3'd6 : 3'd1) : (row[7] ? 3'd7 : 3'd0))
    };
  endfunction

  function automatic choice_t in_group(input squares_t squares, input logic [2:0] number, input logic downwards);
    logic [79:0] choices;
    choice_t low, high;
    for (int rank = 0; rank < 8; rank++) choices[10*rank+:10] = on_rank(squares[8*rank+:8], {number, 3'(rank)});
    for (int width = 4; width > 0; width = width / 2) begin
      for (int i = 0; i < width; i++) begin
        low = choices[20*i+:10];
        high = choices[20*i+10+:10];
        choices[10*i+:10] = low[9] && (downwards || !high[9]) ? low : high;
      end
    end
    in_group = choices[9:0];
  endfunction

  logic [79:0] best;
  always_comb begin
    best = 0;
    for (int i = 0; i < GROUPS; i++) best[10*i+:10] = in_group(groups[64*(GROUPS-1-i)+:64], 3'(i), black);
    for (int width = 4; width > 0; width = width / 2)
      for (int i = 0; i < width; i++) best[10*i+:10] = either(best[20*i+:10], best[20*i+10+:10]);
    {found, group, square} = best[9:0];
  end
endmodule
