// The chess engine without its serial line: wires the position, the generator and the search together.
module engine
  import chess::*;
  import tuning::*;
  import protocol::*;
(
    input  logic     clk,
    input  logic     millisecond,
    input  logic     clear,        // end any search, and empty the board
    output logic     is_clearing,  // until this falls, only pieces may be put
    input  logic     play,
    input  move_t    played,
    input  logic     set_rights,
    input  rights_t  new_rights,
    input  logic     go,
    input  logic     stop,
    input  limits_t  limits,
    output logic     is_running,
    output logic     has_news,
    output outcome_t outcome
);
  board_t board;
  rights_t rights;
  square_t en_passant;
  move_t move, last_move, offered;
  key_t next_key, key;
  score_t evaluation, score, result;
  logic make, unmake, is_bare, unused;
  position current (
      .clk, .clear, .set_rights, .new_rights, .make(make || play), .move(play ? played : move), .unmake,
      .board, .rights, .en_passant, .last_move, .next_key, .key, .score(evaluation), .is_bare
  );
  assign unused = ^{next_key[35:12], rights.en_passant_file};

  logic is_looking_back, is_repeated;
  repetition repeats (
      .clk, .clear, .is_clearing, .advance(make || set_rights || play && played.role != NONE), .retreat(unmake),
      .next_slot(next_key[9:0]), .key, .clock(rights.clock), .is_looking(is_looking_back), .is_repeated
  );

  maps_t maps;
  logic maps_are_fresh;
  attack_maps attacks (.clk, .board, .en_passant(only_if(rights.has_en_passant, en_passant) & (RANK_3 | RANK_6)), .maps);
  always_ff @(posedge clk) maps_are_fresh <= !make && !unmake;

  logic descend, ascend, consume, in_check, quiescent, has_move;
  path_t hash_path, first_killer, second_killer;
  stage_t stage, next_stage;
  move_generator generator (.castling(rights.castling), .has_en_passant(rights.has_en_passant), .move(offered), .*);

  logic erase, store, store_deep, store_killer;
  logic [11:0] erased_slot;
  finding_t probed, stored;
  depth_t deep_enough, ply, root_depth;
  hash_table transpositions (.new_search(go), .next_slot(next_key[11:0]), .finding(probed), .*);
  killers killer_moves (
      .clk, .erase, .erased_ply(erased_slot[5:0]), .ply, .store(store_killer), .stored(stored.path),
      .first(first_killer), .second(second_killer)
  );

  logic start, halt, counted, halted, root_improved, finished;
  alpha_beta tree (
      .reset(clear),
      .perft(limits.perft),
      .clock(rights.clock),
      .is_illegal(|(maps.noisy & board.kings)),
      .is_check(|(maps.danger & board.ours & board.kings)),
      .has_pieces(|(board.ours & ~board.pawns & ~board.kings)),
      .is_dead(is_bare && board.pawns == 0),
      .*
  );
  deepening iterations (.reset(clear), .*);
endmodule
