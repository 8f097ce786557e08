// Receives bytes: eight data bits, no parity, one stop bit.
module uart_receiver #(
    parameter int CYCLES_PER_BIT = 4
) (
    input  logic       clk,
    input  logic       line,
    output logic       has_byte,
    output logic [7:0] data
);
  localparam int BITS = $clog2(CYCLES_PER_BIT);

  logic [1:0] settled = 2'b11;  // two flip-flops, since the line keeps its own time
  logic [BITS-1:0] wait_cycles;
  logic [3:0] bits_left = 0;

  always_ff @(posedge clk) begin
    settled  <= {settled[0], line};
    has_byte <= 0;
    if (bits_left == 0) begin
      wait_cycles <= BITS'(CYCLES_PER_BIT / 2 - 1);
      if (!settled[1]) bits_left <= 10;
    end else if (wait_cycles != 0) wait_cycles <= wait_cycles - 1;
    else begin
      wait_cycles <= BITS'(CYCLES_PER_BIT - 1);
      // A start bit that has gone by its middle was noise.
      bits_left <= bits_left == 10 && settled[1] ? 0 : bits_left - 1;
      if (bits_left == 1) has_byte <= settled[1];
      else data <= {settled[1], data[7:1]};
    end
  end
endmodule
