// The hash key of the pieces. `next_key` follows a change by one cycle, and `key` by two.
module zobrist
  import chess::*;
(
    input  logic    clk,
    input  logic    clear,
    input  logic    apply,
    input  change_t change,
    input  logic    black_moves,
    input  logic    black_is_taken,
    output key_t    next_key,
    output key_t    key
);
  function automatic key_t scrambled(input logic [9:0] index);
    logic [63:0] mixed;
    mixed = 64'(index) * 64'h9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 32) * 64'hd6e8feb86659fd93;
    mixed = (mixed ^ mixed >> 32) * 64'hd6e8feb86659fd93;
    scrambled = index[8:6] == NONE ? 36'd0 : 36'(mixed >> 28);
  endfunction

  (* rom_style = "block" *) key_t keys[1024];
  initial for (int i = 0; i < 1024; i++) keys[i] = scrambled(10'(i));

  key_t lifted, dropped, taken, rook;
  logic applied;
  assign next_key = applied ? key ^ lifted ^ dropped ^ taken ^ rook : key;

  always_ff @(posedge clk) begin
    lifted <= keys[{black_moves, change.lifted}];
    dropped <= keys[{black_moves, change.dropped}];
    taken <= keys[{black_is_taken, change.taken}];
    rook <= keys[{black_moves, change.rook}];
    applied <= apply && !clear;
    key <= clear ? 0 : next_key;
  end
endmodule
