// The constants and types of the search. The Rust model has the same ones.
package tuning;
  import chess::*;

  localparam score_t INFINITE = 32001, MATE = 32000, MATE_BOUND = 31900;
  localparam depth_t DEEPEST_ITERATION = 60, LAST_PLY = 63;

  // A node whose evaluation is this far, for each ply of depth, above the window is not searched. One that
  // is this far below it tries one quiet move at most.
  localparam int MARGIN_PER_PLY = 96;
  localparam depth_t MARGIN_DEPTH = 6;
  // Up to this depth, quiet moves stop after LATE_MOVES + 2 * depth * depth moves.
  localparam depth_t LATE_MOVE_DEPTH = 3;
  localparam logic [5:0] LATE_MOVES = 6, ALL_MOVES = 63;
  localparam depth_t NULL_DEPTH = 2, NULL_REDUCTION = 2;
  // A quiet move loses a ply for each of these that holds.
  localparam depth_t REDUCTION_DEPTH = 3, DEEP_REDUCTION_DEPTH = 7;
  localparam logic [5:0] REDUCED_MOVES = 3, TWICE_REDUCED_MOVES = 10;

  // Moves come in this order.
  typedef logic [2:0] stage_t;
  localparam stage_t STARTING = 0, HASH_MOVE = 1, NOISY = 2, FIRST_KILLER = 3, SECOND_KILLER = 4;
  localparam stage_t QUIET = 5, EXHAUSTED = 6;

  typedef struct packed {
    path_t  path;
    score_t score;
    depth_t depth;
    logic   is_lower_bound;
    logic   is_upper_bound;
  } finding_t;
endpackage
