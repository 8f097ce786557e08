// The squares that sliding pieces reach, up to and including the first piece in each direction.
module rays
  import chess::*;
(
    input  squares_t empty,
    input  squares_t straight_from,
    input  squares_t diagonal_from,
    output squares_t straight,
    output squares_t diagonal
);
  function automatic squares_t shifted(input squares_t squares, input int step);
    shifted = step > 0 ? squares << step : squares >> -step;
  endfunction

  // A parallel prefix, as in a Kogge-Stone adder: three doublings cross the board.
  function automatic squares_t ray(input squares_t from, input squares_t open, input int step,
                                   input squares_t wrapped);
    squares_t filled, passable;
    filled   = from;
    passable = open & ~wrapped;
    for (int reach = 1; reach < 8; reach = reach * 2) begin
      filled   = filled | passable & shifted(filled, step * reach);
      passable = passable & shifted(passable, step * reach);
    end
    ray = shifted(filled, step) & ~wrapped;
  endfunction

  assign straight = ray(straight_from, empty, 8, 0) | ray(straight_from, empty, 1, FILE_A)
      | ray(straight_from, empty, -8, 0) | ray(straight_from, empty, -1, FILE_H);
  assign diagonal = ray(diagonal_from, empty, 9, FILE_A) | ray(diagonal_from, empty, 7, FILE_H)
      | ray(diagonal_from, empty, -7, FILE_A) | ray(diagonal_from, empty, -9, FILE_H);
endmodule
