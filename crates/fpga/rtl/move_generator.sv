// Offers the moves of a position one at a time, best first, with no list.
//
// It is a pipeline of three steps: choose a square to aim at, find the pieces that reach it, and offer the
// cheapest of them. Its whole state is saved at each ply, so a move is ready the cycle after a return.
// A move may leave the king in check.
module move_generator
  import chess::*;
  import tuning::*;
(
    input  logic       clk,
    input  board_t     board,
    input  maps_t      maps,
    input  logic       maps_are_fresh,
    input  logic       has_en_passant,
    input  square_t    en_passant,
    input  logic [3:0] castling,
    input  logic       in_check,
    input  logic       quiescent,
    input  path_t      hash_path,      // read in the cycle after `descend`
    input  path_t      first_killer,
    input  path_t      second_killer,
    input  logic       descend,        // save the state, and start on the new position
    input  logic       ascend,
    input  logic       consume,        // the move on offer in the last cycle is being made
    output logic       has_move,
    output move_t      move,
    output stage_t     stage,
    output stage_t     next_stage
);
  localparam squares_t CENTRE = 64'h00003c3c3c3c0000;

  typedef struct packed {
    path_t      hash_path;
    squares_t   tried;
    stage_t     aim_stage;
    square_t    aim;
    stage_t     stage;
    square_t    to;
    role_t      captured;
    squares_t   sources;
    logic [1:0] promotions_tried;
  } progress_t;

  progress_t now, saved;
  ply_stack #(.WIDTH($bits(progress_t))) stack (.clk, .push(descend), .pop(ascend), .in(now), .top(saved));

  // Step one: the most valuable victim, then the killers, then safe and central squares.
  squares_t open, noisy, quiet;
  assign open  = ~now.tried & (maps.evasions | {64{!in_check}});
  assign noisy = maps.noisy & open;
  assign quiet = maps.quiet & open;

  logic has_victim, has_square;
  square_t victim, square;
  logic [2:0] unused_victim_group, unused_square_group;
  square_picker #(.GROUPS(4)) victim_picker (
      .black(board.black),
      .groups({
        noisy & board.queens, noisy & (board.rooks | BACK_RANKS & ~board.theirs),
        noisy & (board.bishops | board.knights), noisy
      }),
      .found(has_victim), .group(unused_victim_group), .square(victim)
  );
  square_picker #(.GROUPS(3)) quiet_picker (
      .black(board.black),
      .groups({quiet & ~maps.danger & CENTRE, quiet & ~maps.danger, quiet}),
      .found(has_square), .group(unused_square_group), .square
  );

  stage_t  aim_stage;
  square_t aim;
  always_comb begin
    if (now.aim_stage == STARTING && hash_path != 0) {aim_stage, aim} = {HASH_MOVE, hash_path.to};
    else if (has_victim) {aim_stage, aim} = {NOISY, victim};
    else if (now.aim_stage < FIRST_KILLER) {aim_stage, aim} = {FIRST_KILLER, first_killer.to};
    else if (now.aim_stage == FIRST_KILLER) {aim_stage, aim} = {SECOND_KILLER, second_killer.to};
    else {aim_stage, aim} = {has_square ? QUIET : EXHAUSTED, square};
  end

  // Step two. It also proves that a remembered move is possible here, and keeps it from coming twice.
  squares_t reaching, named;
  role_t captured;
  source_finder finder (
      .board, .danger(maps.danger), .castling, .in_check, .quiescent,
      .is_en_passant(has_en_passant && now.aim == en_passant), .to(now.aim), .sources(reaching), .captured
  );

  // A stage for a remembered move wants only what is named, and the others want all but that.
  logic is_remembered, is_possible, is_killer, names_hashed, names_first, names_second;
  always_comb begin
    is_remembered = now.aim_stage != NOISY && now.aim_stage != QUIET;
    is_killer = now.aim_stage == FIRST_KILLER || now.aim_stage == SECOND_KILLER;
    is_possible = |(only(now.aim) & (maps.quiet | when(!is_killer, maps.noisy)));
    names_hashed = now.hash_path.to == now.aim && (now.aim_stage == HASH_MOVE || !is_remembered);
    names_first = now.aim_stage == FIRST_KILLER && first_killer != now.hash_path
        || now.aim_stage == QUIET && first_killer.to == now.aim;
    names_second = now.aim_stage == SECOND_KILLER && second_killer != now.hash_path
        || now.aim_stage == QUIET && second_killer.to == now.aim;
    named = only_if(names_hashed, now.hash_path.from) | only_if(names_first, first_killer.from)
        | only_if(names_second, second_killer.from);
  end

  // Step three.
  logic [2:0] group;
  square_t from;
  square_picker #(.GROUPS(6)) source_picker (
      .black(board.black),
      .groups({6{now.sources}} & {board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings}),
      .found(has_move), .group, .square(from)
  );

  // Only pawns reach a back rank first, so a pawn among the sources is the piece on offer.
  logic promotes;
  role_t promotion;
  assign promotes = BACK_RANKS[now.to] && |(now.sources & board.pawns & (64'hff << 8 | 64'hff << 48));
  assign promotion = !promotes ? NONE : now.promotions_tried == 0 ? QUEEN : PAWN + 3'(now.promotions_tried);
  assign move = {now.captured, PAWN + group, promotion, from, now.to};
  assign stage = now.stage;
  assign next_stage = now.aim_stage;

  square_t offered_from;
  logic has_more_promotions;
  always_ff @(posedge clk) begin
    offered_from <= from;
    has_more_promotions <= promotes && !quiescent && now.promotions_tried != 3;
  end

  squares_t left;
  assign left = now.sources & ~only_if(consume && !has_more_promotions, offered_from);

  always_ff @(posedge clk) begin
    now.sources <= left;
    if (consume) now.promotions_tried <= has_more_promotions ? now.promotions_tried + 1 : 0;
    if (maps_are_fresh && left == 0) begin
      if (now.aim_stage == STARTING) now.hash_path <= hash_path;
      now.tried <= now.tried | only_if(aim_stage == NOISY || aim_stage == QUIET, aim);
      now.aim_stage <= aim_stage;
      now.aim <= aim;
      now.stage <= now.aim_stage;
      now.to <= now.aim;
      now.captured <= captured;
      now.sources <= reaching & (is_remembered ? when(is_possible, named) : ~named);
    end
    if (ascend) now <= saved;
    if (descend) now <= 0;
  end
endmodule
