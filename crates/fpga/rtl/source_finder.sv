// Finds the pieces that can move to one square, by looking outwards from it. Our own men are no target.
module source_finder
  import chess::*;
(
    input  board_t     board,
    input  squares_t   danger,
    input  logic       is_en_passant,
    input  logic [3:0] castling,
    input  logic       in_check,
    input  logic       quiescent,  // leave out quiet moves, and captures that seem to lose material
    input  square_t    to,
    output squares_t   sources,
    output role_t      captured
);
  lines_t rank, file;
  squares_t target, empty, straight, diagonal;
  assign rank   = line(to[5:3]);
  assign file   = line(to[2:0]);
  assign target = crossing(rank, file);
  assign empty  = ~(board.ours | board.theirs);
  rays outwards (.empty, .straight_from(target), .diagonal_from(target), .straight, .diagonal);

  squares_t castlers;
  for (genvar side = 0; side < 2; side++) begin : back_rank
    localparam int A = 56 * side;
    assign castlers[32*side+:32] = 32'(
        castling[2*side] && target[A+6] && &empty[A+5+:2] && danger[A+4+:3] == 0
        || castling[2*side+1] && target[A+2] && &empty[A+1+:3] && danger[A+2+:3] == 0) << (4 + 24 * side);
  end

  function automatic lines_t away(input lines_t lines, input int distance);
    away = lines << distance | lines >> distance;
  endfunction

  squares_t pawn_steps, jumps, steps, pieces;
  logic is_defended, is_capture, is_free, may_trade, may_move, pawns_capture, may_step;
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
    pawns_capture = is_capture || is_en_passant;
    may_move = !in_check || is_defended || pawns_capture;
    may_step = is_free && !is_defended;

    pawn_steps = crossing(board.black ? rank << 1 : rank >> 1, pawns_capture ? away(file, 1) : file);
    if (!is_capture && !board.black && rank[3]) pawn_steps[15:8] = file & empty[23:16];
    if (!is_capture && board.black && rank[4]) pawn_steps[55:48] = file & empty[47:40];
    jumps = crossing(away(rank, 1), away(file, 2)) | crossing(away(rank, 2), away(file, 1));
    steps = crossing((rank | away(rank, 1)) & {8{may_step}}, file | away(file, 1));
    pieces = board.pawns & pawn_steps
        | when(is_free || may_trade, board.knights & jumps | board.bishops & diagonal)
        | when(is_free || captured >= ROOK, board.rooks & straight)
        | when(is_free || captured == QUEEN, board.queens & (straight | diagonal));
    sources = board.ours & (when(may_move, pieces) | board.kings & (steps | castlers));
  end
endmodule
