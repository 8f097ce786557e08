// Sends bytes: eight data bits, no parity, one stop bit.
module uart_sender #(
    parameter int CYCLES_PER_BIT = 4
) (
    input  logic       clk,
    input  logic       send,      // heeded while `is_ready`
    input  logic [7:0] data,
    output logic       is_ready,
    output logic       line
);
  localparam int BITS = $clog2(CYCLES_PER_BIT);

  logic [8:0] shifter = '1;
  logic [BITS-1:0] wait_cycles;
  logic [3:0] bits_left = 0;

  assign is_ready = bits_left == 0;
  assign line = shifter[0];

  always_ff @(posedge clk) begin
    wait_cycles <= is_ready || wait_cycles == 0 ? BITS'(CYCLES_PER_BIT - 1) : wait_cycles - 1;
    if (is_ready) begin
      if (send) {shifter, bits_left} <= {data, 1'b0, 4'd10};
    end else if (wait_cycles == 0) {shifter, bits_left} <= {1'b1, shifter[8:1], bits_left - 4'd1};
  end
endmodule
