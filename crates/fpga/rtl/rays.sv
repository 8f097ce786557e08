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

  // Each square passes the ray to its neighbour. A parallel prefix would be shallower, but its long wires
  // make the chip too crowded to route.
  function automatic squares_t ray(input squares_t from, input squares_t open, input int step,
                                   input squares_t wrapped);
    ray = 0;
    for (int i = 0; i < 7; i++) ray = shifted(from | ray & open, step) & ~wrapped;
  endfunction

  assign straight = ray(straight_from, empty, 8, 0) | ray(straight_from, empty, 1, FILE_A)
      | ray(straight_from, empty, -8, 0) | ray(straight_from, empty, -1, FILE_H);
  assign diagonal = ray(diagonal_from, empty, 9, FILE_A) | ray(diagonal_from, empty, 7, FILE_H)
      | ray(diagonal_from, empty, -7, FILE_A) | ray(diagonal_from, empty, -9, FILE_H);
endmodule
