// Finds the pieces that can move to one square, by looking outwards from it.
module source_finder
  import chess::*;
(
    input  board_t     board,
    input  squares_t   danger,
    input  squares_t   en_passant,
    input  logic [3:0] castling,
    input  logic       in_check,
    input  logic       quiescent,  // leave out quiet moves, and captures that seem to lose material
    input  square_t    to,
    output squares_t   sources,
    output role_t      captured
);
  squares_t target, empty, straight, diagonal;
  assign target = only(to);
  assign empty  = ~(board.ours | board.theirs);
  rays outwards (.empty, .straight_from(target), .diagonal_from(target), .straight, .diagonal);

  squares_t castlers;
  for (genvar side = 0; side < 2; side++) begin : back_rank
    localparam int A = 56 * side;
    assign castlers[32*side+:32] = 32'(
        castling[2*side] && target[A+6] && &empty[A+5+:2] && danger[A+4+:3] == 0
        || castling[2*side+1] && target[A+2] && &empty[A+1+:3] && danger[A+2+:3] == 0) << (4 + 24 * side);
  end

  squares_t behind, pawns, pieces;
  logic is_defended, is_capture, is_free, may_trade, may_block;
  always_comb begin
    captured = {
      |(target & (board.rooks | board.queens)),
      |(target & (board.knights | board.bishops)),
      |(target & (board.pawns | board.bishops | board.queens))
    };
    is_defended = |(target & danger);
    is_capture = |(target & board.theirs);
    is_free = !quiescent || is_capture && !is_defended;
    may_trade = is_capture && captured != PAWN;
    may_block = !in_check || is_defended || is_capture || |(target & en_passant);

    behind = ahead(!board.black, target & empty);
    pawns = beside(ahead(!board.black, target & (board.theirs | en_passant))) | behind
        | (board.black ? (behind & empty & RANK_6) << 8 : (behind & empty & RANK_3) >> 8);
    pieces = board.pawns & pawns
        | when(is_free || may_trade, board.knights & knight_jumps(target) | board.bishops & diagonal)
        | when(is_free || captured >= ROOK, board.rooks & straight)
        | when(is_free || captured == QUEEN, board.queens & (straight | diagonal));
    sources = when(!(|(target & board.ours)), board.ours) & (when(may_block, pieces)
        | when(is_free && !is_defended, board.kings & (king_steps(target) | castlers)));
  end
endmodule
