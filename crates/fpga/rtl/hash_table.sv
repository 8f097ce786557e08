// Two tables of 4,096 findings: one keeps the deepest of this search, and the other the latest.
module hash_table
  import chess::*;
  import tuning::*;
(
    input  logic        clk,
    input  logic        erase,
    input  logic [11:0] erased_slot,
    input  logic        new_search,
    input  logic [11:0] next_slot,   // the outputs are for the slot of the last cycle
    input  key_t        key,
    output finding_t    finding,     // with no move and no bound if the position is unknown
    output depth_t      deep_enough, // a finding of this depth may go into the deep table
    input  logic        store,
    input  logic        store_deep,
    input  finding_t    stored
);
  typedef struct packed {
    logic [23:0] check;
    logic [2:0]  age;
    finding_t    finding;
  } entry_t;

  (* no_rw_check *) logic [$bits(entry_t)-1:0] deep_table[4096], recent_table[4096];
  entry_t deep, recent, written;
  logic [11:0] slot;
  logic [2:0] age;
  logic is_in_deep, unused_age;

  assign slot = erase ? erased_slot : key[11:0];
  assign written = erase ? 0 : {key[35:12], age, stored};
  assign is_in_deep = deep.check == key[35:12];
  assign finding = is_in_deep ? deep.finding : recent.check == key[35:12] ? recent.finding : 0;
  assign deep_enough = is_in_deep || deep.age != age ? 0 : deep.finding.depth;
  assign unused_age = ^recent.age;

  always_ff @(posedge clk) begin
    if (erase || store && store_deep) deep_table[slot] <= written;
    if (erase || store && !store_deep) recent_table[slot] <= written;
    deep   <= deep_table[next_slot];
    recent <= recent_table[next_slot];
    if (erase) age <= 0;
    else if (new_search) age <= age + 1;
  end
endmodule
