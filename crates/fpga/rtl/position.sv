// Makes and unmakes moves: the board, the rights, the key and the evaluation. One cycle must pass between
// any two of these.
module position
  import chess::*;
(
    input  logic     clk,
    input  logic     clear,
    input  logic     set_rights,
    input  rights_t  new_rights,
    input  logic     make,
    input  move_t    move,
    input  logic     unmake,
    output board_t   board,
    output rights_t  rights,
    output square_t  en_passant,  // if the rights have it
    output move_t    last_move,
    output key_t     next_key,
    output key_t     key,
    output score_t   score,
    output logic     is_bare
);
  move_t played;
  change_t change;
  logic apply, castles, is_en_passant, black_moves, black_is_taken;
  logic [2:0] from_rank, from_file, to_file;
  always_comb begin
    apply = make || unmake;
    played = unmake ? last_move : move;
    {from_rank, from_file} = played.path.from;
    to_file = played.path.to[2:0];
    castles = played.role == KING && from_file == 4 && to_file[1:0] == 2;
    is_en_passant = played.role == PAWN && played.captured == NONE && from_file[0] != to_file[0];
    change.lifted = {played.role, played.path.from};
    change.dropped = {played.promotion != NONE ? played.promotion : played.role, played.path.to};
    if (castles) change.taken = {ROOK, from_rank, {3{to_file[2]}}};
    else if (is_en_passant) change.taken = {PAWN, from_rank, to_file};
    else change.taken = {played.captured, played.path.to};
    change.rook = {castles ? ROOK : NONE, from_rank, to_file[2] ? 3'd5 : 3'd3};
    black_moves = board.black != unmake;
    black_is_taken = black_moves == castles;
  end

  key_t pieces_key, next_pieces_key, rights_key;
  chessboard pieces (.clk, .clear, .apply, .backwards(unmake), .change, .board);
  zobrist hasher (
      .clk, .clear, .apply, .change, .black_moves, .black_is_taken, .next_key(next_pieces_key), .key(pieces_key)
  );
  evaluation evaluator (
      .clk, .clear, .apply, .backwards(unmake), .change, .black_moves, .black_is_taken, .score, .is_bare
  );
  assign rights_key = 36'({rights.has_en_passant, rights.en_passant_file, rights.castling, board.black});
  assign key = pieces_key ^ rights_key;
  assign next_key = next_pieces_key ^ rights_key;
  assign en_passant = {board.black ? 3'd2 : 3'd5, rights.en_passant_file};

  rights_t after;
  squares_t beside_pawns;
  always_comb begin
    beside_pawns = beside(board.theirs & board.pawns);
    after.castling = rights.castling;
    if (move.role != NONE) after.castling &= ~(castling_through(move.path.from) | castling_through(move.path.to));
    // Only where a pawn stands ready, or else the position would not count as repeated later.
    after.has_en_passant = move.role == PAWN && move.path.from[3] == move.path.to[3]
        && beside_pawns[{board.black ? 3'd4 : 3'd3, move.path.to[2:0]}];
    after.en_passant_file = after.has_en_passant ? move.path.to[2:0] : 0;
    // Fifty moves that end in check are a draw if there is any reply, even a capture.
    if (rights.clock >= FIFTY_MOVES) after.clock = FIFTY_MOVES + 1;
    else after.clock = move.role <= PAWN || move.captured != NONE ? 0 : rights.clock + 1;
  end

  localparam int UNDO_BITS = $bits(rights_t) + $bits(move_t);
  logic [UNDO_BITS-1:0] undo;
  ply_stack #(.WIDTH(UNDO_BITS)) stack (.clk, .push(make), .pop(unmake), .in({rights, last_move}), .top(undo));

  always_ff @(posedge clk) begin
    if (set_rights) rights <= new_rights;
    else if (make) {rights, last_move} <= {after, move};
    else if (unmake) {rights, last_move} <= undo;
  end
endmodule
