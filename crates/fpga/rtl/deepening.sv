// Searches one ply deeper each time, until a limit or a stop, and keeps the best move.
module deepening
  import chess::*;
  import tuning::*;
  import protocol::*;
(
    input  logic     clk,
    input  logic     reset,
    input  logic     millisecond,
    input  logic     go,
    input  logic     stop,
    input  limits_t  limits,
    output logic     is_running,
    output logic     has_news,
    output outcome_t outcome,
    // The tables.
    output logic        erase,
    output logic [11:0] erased_slot,
    // The tree search.
    output logic   start,
    output depth_t root_depth,
    output logic   halt,
    input  logic   counted,
    input  logic   halted,
    input  logic   root_improved,
    input  logic   finished,
    input  move_t  move,
    input  move_t  last_move,
    input  score_t score,
    input  score_t result
);
  logic [27:0] elapsed;
  logic is_stopped, is_late, has_move, has_erased = 0, unused_roles;
  path_t leader;
  role_t leader_promotion;
  score_t leader_score;

  assign unused_roles = ^{move.role, move.captured, last_move.role, last_move.captured};

  always_ff @(posedge clk) begin
    {start, has_news} <= 0;
    if (is_running && !erase) outcome.cycles <= outcome.cycles + 1;
    if (millisecond && !(&elapsed)) elapsed <= elapsed + 1;
    if (stop || limits.hard_time != 0 && elapsed >= limits.hard_time) is_stopped <= 1;
    is_late <= limits.soft_time != 0 && elapsed >= limits.soft_time;
    halt <= has_move && (is_stopped || limits.nodes != 0 && outcome.nodes >= 42'(limits.nodes));

    if (erase) begin
      erased_slot <= erased_slot + 1;
      if (&erased_slot) {erase, has_erased, start} <= 3'b011;
    end

    if (counted) begin
      outcome.nodes <= outcome.nodes + 1;
      has_move <= 1;
      // So that even the shortest search names a legal move.
      if (!has_move) {leader, leader_promotion, leader_score} <= {last_move.path, last_move.promotion, 16'd0};
    end
    if (root_improved) {leader, leader_promotion, leader_score} <= {move.path, move.promotion, score};

    // The promotions of one pawn are tried together, queen first, so a halt among them proves nothing.
    if (finished || halted && leader != outcome.path) begin
      outcome.path <= limits.perft ? 0 : leader;
      outcome.promotion <= limits.perft ? NONE : leader_promotion;
      outcome.score <= limits.perft ? 0 : finished ? result : leader_score;
    end
    if (finished) begin
      outcome.depth <= root_depth;
      root_depth <= root_depth + 1;
      if (root_depth >= limits.depth || root_depth == DEEPEST_ITERATION || is_late || !has_move) is_running <= 0;
      else start <= 1;
    end
    if (halted) is_running <= 0;
    if (finished || halted) has_news <= 1;

    if (go) begin
      is_running <= 1;
      root_depth <= limits.perft ? limits.depth : 1;
      if (limits.forget || !has_erased) {erase, has_erased} <= 2'b10;
      else start <= 1;
    end
    if (reset || go) begin
      outcome <= 0;
      {elapsed, is_stopped, is_late, has_move, halt, erased_slot, leader, leader_promotion} <= 0;
    end
    if (reset) {is_running, erase, start, has_news} <= 0;
  end
endmodule
