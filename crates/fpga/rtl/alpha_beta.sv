// Walks the tree to one depth: a fail-hard principal variation search with quiescence, or perft.
//
// A move takes six cycles, CHOOSE to RETURN, and a node with moves of its own takes one more to end.
module alpha_beta
  import chess::*;
  import tuning::*;
(
    input  logic       clk,
    input  logic       reset,
    // The iteration.
    input  logic       start,
    input  depth_t     root_depth,
    input  logic       perft,
    input  logic       halt,            // give up at the next node, leaving the position where it is
    output logic       counted,
    output logic       halted,
    output logic       root_improved,   // with `move` and `score`
    output logic       finished,        // with `result`
    output score_t     score,
    output score_t     result,
    // The position.
    output logic       make,
    output move_t      move,
    output logic       unmake,
    output depth_t     ply,
    input  move_t      last_move,
    input  score_t     evaluation,
    input  logic [6:0] clock,
    input  logic       is_illegal,
    input  logic       is_check,
    input  logic       has_pieces,
    input  logic       is_dead,
    input  logic       is_looking_back,
    input  logic       is_repeated,
    // The move generator.
    output logic       descend,
    output logic       ascend,
    output logic       consume,
    output logic       in_check,
    output logic       quiescent,
    output path_t      hash_path,
    input  logic       has_move,
    input  move_t      offered,
    input  stage_t     stage,
    input  stage_t     next_stage,
    // The hash table and the killers.
    input  finding_t   probed,
    input  depth_t     deep_enough,
    output logic       store,
    output logic       store_deep,
    output finding_t   stored,
    output logic       store_killer
);
  typedef enum logic [2:0] {
    IDLE,
    CHOOSE,  // take in the last move's score, and pick the next move
    MAKE,
    SCAN,    // the attack maps, the key and the sums catch up; the parent goes on the stack
    ENTER,   // was the move legal, and is it check?
    DECIDE,  // end the node without a move, if anything allows that
    RETURN
  } state_t;

  typedef struct packed {
    score_t     alpha;
    score_t     beta;
    depth_t     depth;
    logic       is_principal;
    logic       in_check;
    logic       store_deep;
    logic       has_improved;
    logic       is_tentative;  // the move in hand is searched again in full if it beats alpha
    logic [5:0] moves;         // legal ones so far
    logic [5:0] quiet_limit;   // no quiet move comes after this many
    path_t      best;
  } node_t;

  state_t state = IDLE;
  node_t node, parent;
  ply_stack #(.WIDTH($bits(node_t))) stack (.clk, .push(descend), .pop(ascend), .in(node), .top(parent));

  logic is_new_move, is_legal, beats_alpha, is_searched, is_cutoff;
  logic is_drawn, may_pass;
  finding_t known;
  score_t high_margin, low_margin;
  depth_t child_depth;

  assign descend = state == SCAN;
  assign ascend = state == RETURN;
  assign consume = make && is_new_move;
  assign in_check = node.in_check;
  assign quiescent = node.depth == 0;
  assign hash_path = quiescent || perft ? 0 : probed.path;

  logic is_node;
  assign is_node = state == ENTER && !is_illegal && is_new_move && (!perft || node.depth == 0);
  assign root_improved = state == CHOOSE && ply == 0 && beats_alpha && !node.is_tentative;
  assign finished = state == RETURN && ply == 0;

  // The distance to a mate would need correcting for each ply, so such a score is not kept.
  logic is_plain;
  assign is_plain = result > -MATE_BOUND && result < MATE_BOUND;
  assign store = state == RETURN && is_searched && !quiescent && !perft;
  assign store_deep = node.store_deep;
  assign stored = {node.best, result, node.depth, is_plain && node.has_improved, is_plain && !is_cutoff};
  assign store_killer = store && is_cutoff && move.role != NONE && move.captured == NONE && move.promotion == NONE;

  // For MAKE.
  depth_t reduction, lost;
  always_comb begin
    reduction = 0;
    if (is_new_move && stage == QUIET && !node.in_check && !perft
        && node.depth >= REDUCTION_DEPTH && node.moves >= REDUCED_MOVES)
      reduction = 1 + 6'(node.moves >= TWICE_REDUCED_MOVES && !node.is_principal)
          + 6'(node.depth >= DEEP_REDUCTION_DEPTH);
    lost = 1 + (move.role == NONE ? NULL_REDUCTION + node.depth / 4 : reduction);
  end

  // For DECIDE.
  logic may_prune, hash_decides, stands_pat;
  logic [5:0] quiet_limit;
  always_comb begin
    may_prune = !node.is_principal && !node.in_check;
    hash_decides = !node.is_principal && known.depth >= node.depth
        && (known.score >= node.beta ? known.is_lower_bound : known.is_upper_bound);
    stands_pat = (quiescent || may_prune && node.depth <= MARGIN_DEPTH) && evaluation >= high_margin;
    if (quiescent) quiet_limit = 0;
    else if (!may_prune || node.alpha <= -MATE_BOUND) quiet_limit = ALL_MOVES;
    else if (node.depth <= MARGIN_DEPTH && evaluation <= low_margin) quiet_limit = 1;
    else if (node.depth <= LATE_MOVE_DEPTH) quiet_limit = LATE_MOVES + 2 * 6'(node.depth[1:0]) * 6'(node.depth[1:0]);
    else quiet_limit = ALL_MOVES;
  end

  // For RETURN. The parent's alpha is this node's beta.
  logic improves;
  assign improves = is_legal && !perft && result < node.beta;

  logic has_victims, unused_path;
  assign has_victims = next_stage == NOISY || stage == NOISY;
  assign unused_path = ^known.path;

  score_t margin;
  assign margin = 16'(MARGIN_PER_PLY * node.depth[2:0]);

  task automatic leave(input score_t value);
    result <= value;
    state  <= RETURN;
    unmake <= ply != 0;
  endtask

  task automatic play(input move_t chosen, input logic is_new);
    move <= chosen;
    is_new_move <= is_new;
    state <= MAKE;
    make <= 1;
  endtask

  always_ff @(posedge clk) begin
    {make, unmake} <= 0;
    counted <= is_node && !halt;
    halted <= is_node && halt;
    case (state)
      CHOOSE: begin
        beats_alpha <= 0;
        is_searched <= 1;
        if (beats_alpha && node.is_tentative) play(move, 0);
        else begin
          if (beats_alpha) begin
            node.alpha <= score;
            node.has_improved <= 1;
            if (move.role != NONE) node.best <= move.path;
          end
          if (beats_alpha && score >= node.beta) begin
            is_cutoff <= 1;
            leave(node.beta);
          end else if (stage == EXHAUSTED || stage >= FIRST_KILLER && node.moves >= node.quiet_limit) begin
            if (node.moves == 0 && !quiescent) leave(node.in_check ? 16'(ply) - MATE : 0);
            else leave(beats_alpha ? score : node.alpha);
          end else if (has_move) play(offered, 1);
        end
      end

      MAKE: begin
        node.is_tentative <= is_new_move && (reduction != 0 || node.is_principal && node.moves != 0 && !quiescent);
        child_depth <= node.depth > lost ? node.depth - lost : 0;
        ply <= ply + 1;
        state <= SCAN;
      end

      SCAN: begin
        node <= 0;
        node.alpha <= node.is_tentative ? ~node.alpha : -node.beta;
        node.beta <= -node.alpha;
        node.depth <= child_depth;
        node.is_principal <= node.is_principal && !node.is_tentative;
        node.quiet_limit <= ALL_MOVES;
        state <= ENTER;
      end

      ENTER: begin
        is_legal <= !is_illegal;
        {beats_alpha, is_searched, is_cutoff} <= 0;
        node.in_check <= is_check;
        if (is_check && !perft) node.depth <= node.depth + 1;
        node.best <= probed.path;
        node.store_deep <= node.depth >= deep_enough;
        known <= probed;
        is_drawn <= is_dead || clock > FIFTY_MOVES || clock == FIFTY_MOVES && !is_check;
        may_pass <= has_pieces && last_move.role != NONE && node.depth >= NULL_DEPTH;
        high_margin <= node.beta > MATE_BOUND ? INFINITE : node.beta + margin;
        low_margin <= node.alpha - margin;
        if (is_node && halt) state <= IDLE;
        else if (is_illegal || perft && node.depth == 0) leave(0);
        else state <= perft ? CHOOSE : DECIDE;
      end

      DECIDE:
      if (!is_looking_back) begin
        node.quiet_limit <= quiet_limit;
        if (quiescent && evaluation > node.alpha) node.alpha <= evaluation;
        if (ply != 0 && (is_drawn || is_repeated)) leave(0);
        else if (hash_decides) leave(known.score);
        else if (stands_pat || ply == LAST_PLY || quiescent && !has_victims) leave(evaluation);
        else if (may_prune && may_pass && evaluation >= node.beta) play(0, 0);
        else state <= CHOOSE;
      end

      RETURN: begin
        node <= parent;
        move <= last_move;
        score <= -result;
        beats_alpha <= improves;
        is_cutoff <= 0;
        is_legal <= 1;
        if (is_legal && last_move.role != NONE && !(improves && parent.is_tentative) && parent.moves != ALL_MOVES - 1)
          node.moves <= parent.moves + 1;
        ply <= ply - 1;
        state <= ply == 0 ? IDLE : CHOOSE;
      end

      default:
      if (start) begin
        // A parent for the root, from which SCAN makes the widest window.
        node <= 0;
        node.alpha <= -INFINITE;
        node.beta <= INFINITE;
        node.is_principal <= 1;
        child_depth <= root_depth;
        is_new_move <= perft && root_depth == 0;
        ply <= 0;
        state <= SCAN;
      end
    endcase
    if (reset) begin
      state <= IDLE;
      {make, unmake, counted, halted} <= 0;
    end
  end
endmodule
