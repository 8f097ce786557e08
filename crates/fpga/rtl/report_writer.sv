// Sends the state of the job. Requests that come while it is sending are answered by one more report.
module report_writer
  import protocol::*;
(
    input  logic       clk,
    input  logic       request,
    input  septet_t    status,
    input  septet_t    tag,
    input  outcome_t   outcome,
    input  logic       is_ready,
    output logic       send,
    output logic [7:0] data
);
  localparam int SEPTETS = 22;
  localparam logic [4:0] BYTES = 5'(SEPTETS + 2);

  logic [7*SEPTETS-1:0] shifter;
  logic [4:0] bytes_left = 0;
  logic is_requested = 0;
  crc_t crc;

  assign send = bytes_left != 0;
  assign data = {bytes_left == BYTES, bytes_left > 2 ? shifter[7*SEPTETS-1-:7] : crc[13:7]};

  always_ff @(posedge clk) begin
    if (send && is_ready) begin
      shifter <= shifter << 7;
      crc <= crc_after(crc, data[6:0]);
      bytes_left <= bytes_left - 1;
    end else if (!send && is_requested) begin
      shifter <= {
        status, VERSION, tag, 7'(outcome.depth), 7'(outcome.path.from), 7'(outcome.path.to),
        7'(outcome.promotion), 5'b0, outcome.score, outcome.nodes, outcome.cycles
      };
      crc <= CRC_START;
      bytes_left <= BYTES;
      is_requested <= 0;
    end
    if (request) is_requested <= 1;
  end
endmodule
