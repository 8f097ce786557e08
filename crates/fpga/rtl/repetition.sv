// Says whether the position has stood before, in the game or on the way from the root.
//
// One bit for each slot of keys marks the positions on that path. Few positions find their bit set, and
// only those wait for a walk back through the keys.
module repetition
  import chess::*;
(
    input  logic       clk,
    input  logic       clear,
    output logic       is_clearing,  // for 1,024 cycles
    input  logic       advance,      // a new position is being made
    input  logic       retreat,
    input  logic [9:0] next_slot,
    input  key_t       key,
    input  logic [6:0] clock,
    output logic       is_looking,   // these two are right from the third cycle after `advance`
    output logic       is_repeated
);
  localparam logic [7:0] SHORTEST_CYCLE = 4;

  (* ram_style = "block", no_rw_check *) logic marks[1024];
  (* ram_style = "block", no_rw_check *) key_t history[256];
  logic [63:0] earlier_marks;
  logic [10:0] sweep = 0;
  logic [7:0] length, distance, reach;
  logic is_probing, is_marking, was_marked, has_earlier;
  key_t earlier;

  assign is_clearing = !sweep[10];

  always_ff @(posedge clk) begin
    if (is_clearing || is_marking || retreat)
      marks[is_clearing ? sweep[9:0] : key[9:0]] <= !is_clearing && (is_marking || earlier_marks[0]);
    was_marked <= marks[next_slot];
    if (is_marking) history[length] <= key;
    earlier <= history[length-distance];
  end

  always_ff @(posedge clk) begin
    is_probing <= advance;
    is_marking <= is_probing;
    if (is_clearing) sweep <= sweep + 1;
    if (advance) length <= length + 1;
    reach <= length < 8'(clock) ? length : 8'(clock);

    if (is_marking) begin
      earlier_marks <= {earlier_marks[62:0], was_marked};
      is_looking <= was_marked && reach >= SHORTEST_CYCLE;
      distance <= SHORTEST_CYCLE;
      {has_earlier, is_repeated} <= 0;
    end else if (is_looking) begin
      distance <= distance + 2;
      has_earlier <= 1;
      is_repeated <= has_earlier && earlier == key;
      is_looking <= !(has_earlier && earlier == key) && distance <= reach;
    end

    if (retreat) begin
      earlier_marks <= earlier_marks >> 1;
      length <= length - 1;
      is_looking <= 0;
    end
    if (clear) {sweep, length, is_looking} <= {11'd0, 8'hff, 1'b0};
  end
endmodule
