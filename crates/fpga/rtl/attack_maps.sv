// Finds what both sides attack, on all squares at once. The maps follow the board by one cycle.
module attack_maps
  import chess::*;
(
    input  logic     clk,
    input  board_t   board,
    input  squares_t en_passant,
    output maps_t    maps
);
  squares_t empty, straight_movers, diagonal_movers, king;
  assign empty = ~(board.ours | board.theirs);
  assign straight_movers = board.rooks | board.queens;
  assign diagonal_movers = board.bishops | board.queens;
  assign king = board.ours & board.kings;

  squares_t our_straight, our_diagonal, their_straight, their_diagonal, king_straight, king_diagonal;
  rays our_rays (
      .empty,
      .straight_from(board.ours & straight_movers), .straight(our_straight),
      .diagonal_from(board.ours & diagonal_movers), .diagonal(our_diagonal)
  );
  rays their_rays (
      .empty,
      .straight_from(board.theirs & straight_movers), .straight(their_straight),
      .diagonal_from(board.theirs & diagonal_movers), .diagonal(their_diagonal)
  );
  rays king_rays (
      .empty,
      .straight_from(king), .straight(king_straight),
      .diagonal_from(king), .diagonal(king_diagonal)
  );

  squares_t reach, before_pawns, single_steps, pushes, noisy, danger, blocks;
  always_comb begin
    reach = our_straight | our_diagonal | knight_jumps(board.ours & board.knights) | king_steps(king);
    before_pawns = ahead(board.black, board.ours & board.pawns);
    single_steps = before_pawns & empty;
    pushes = single_steps
        | empty & (board.black ? (single_steps & RANK_6) >> 8 : (single_steps & RANK_3) << 8);
    noisy = reach & board.theirs | beside(before_pawns) & (board.theirs | en_passant) | pushes & BACK_RANKS;
    danger = their_straight | their_diagonal | knight_jumps(board.theirs & board.knights)
        | king_steps(board.theirs & board.kings) | beside(ahead(!board.black, board.theirs & board.pawns));
    // Too many squares do no harm: every move is tested once it is made.
    blocks = (king_straight | king_diagonal) & (danger | board.theirs) | board.theirs & board.knights;
  end

  always_ff @(posedge clk) begin
    maps.noisy <= noisy;
    maps.quiet <= (reach | pushes) & empty & ~noisy;
    maps.danger <= danger;
    maps.evasions <= blocks | king_steps(king) & ~danger | en_passant;
  end
endmodule
