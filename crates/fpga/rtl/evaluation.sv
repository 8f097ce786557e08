// A tapered piece-square sum for the side to move, updated by each change. `score` follows a change by
// three cycles.
module evaluation
  import chess::*;
(
    input  logic    clk,
    input  logic    clear,
    input  logic    apply,
    input  logic    backwards,
    input  change_t change,
    input  logic    black_moves,
    input  logic    black_is_taken,
    output score_t  score,
    output logic    is_bare  // there is one knight or bishop at most, and no rook or queen
);
  localparam logic [7:0] OPENING = 32;
  localparam score_t TEMPO = 12;

  // By role and square, as White sees the board: 12 bits for the opening, then 12 for the endgame.
  (* rom_style = "block" *) logic [23:0] weights[512];
  initial $readmemh("weights.hex", weights);

  function automatic logic [8:0] address(input logic black, input piece_t piece);
    address = piece ^ {3'b0, {3{black}}, 3'b0};
  endfunction

  function automatic logic [7:0] heft(input role_t role);
    case (role)
      KNIGHT, BISHOP: heft = 1;
      ROOK: heft = 3;
      QUEEN: heft = 6;
      default: heft = 0;
    endcase
  endfunction

  logic [23:0] lifted, dropped, taken, rook;
  logic applied, castled;

  // Adding the gain and changing sides is its own inverse, so this unmakes a move as well.
  function automatic score_t after(input score_t sum, input logic [4:0] low);
    score_t victim;
    victim = 16'($signed(taken[low+:12]));
    after = 16'($signed(lifted[low+:12])) - 16'($signed(dropped[low+:12])) - 16'($signed(rook[low+:12]))
        + (castled ? victim : ~victim) + 16'(!castled) - sum;
  endfunction

  score_t opening, endgame;
  logic [7:0] material, gained;
  logic signed [6:0] opening_share, endgame_share;
  logic signed [20:0] blend;
  assign blend = 21'(opening) * 21'(opening_share) + 21'(endgame) * 21'(endgame_share);
  assign is_bare = material <= 1;

  logic went_backwards;
  logic [7:0] next_material;
  assign next_material = went_backwards ? material - gained : material + gained;

  always_ff @(posedge clk) begin
    lifted <= weights[address(black_moves, change.lifted)];
    dropped <= weights[address(black_moves, change.dropped)];
    taken <= weights[address(black_is_taken, change.taken)];
    rook <= weights[address(black_moves, change.rook)];
    gained <= (change.dropped.role == change.lifted.role ? 0 : heft(change.dropped.role))
        - (change.rook.role == NONE ? heft(change.taken.role) : 0);
    castled <= change.rook.role != NONE;
    went_backwards <= backwards;
    applied <= apply && !clear;

    if (clear) {opening, endgame, material} <= 0;
    else if (applied) begin
      opening <= after(opening, 12);
      endgame <= after(endgame, 0);
      material <= next_material;
      opening_share <= next_material > OPENING ? 7'(OPENING) : 7'(next_material);
      endgame_share <= next_material > OPENING ? 0 : 7'(OPENING - next_material);
    end
    score <= 16'(blend >>> 5) + TEMPO;
  end
endmodule
