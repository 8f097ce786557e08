// Gathers bytes into commands. Only a command's first byte has its top bit set, so whatever was lost or
// damaged, the next command is read whole.
module command_reader
  import protocol::*;
(
    input  logic        clk,
    input  logic        has_byte,
    input  logic [ 7:0] data,
    output logic        has_command,
    output septet_t     code,
    output logic [34:0] argument
);
  logic [2:0] bytes_left = 0;
  crc_t crc, next_crc;
  assign next_crc = crc_after(data[7] ? CRC_START : crc, data[6:0]);

  always_ff @(posedge clk) begin
    has_command <= 0;
    if (has_byte) begin
      crc <= next_crc;
      if (data[7]) {code, bytes_left} <= {data[6:0], 3'd7};
      else if (bytes_left != 0) begin
        bytes_left <= bytes_left - 1;
        if (bytes_left > 2) argument <= {argument[27:0], data[6:0]};
        has_command <= bytes_left == 1 && next_crc == 0;
      end
    end
  end
endmodule
