// The engine behind a serial line. A board supplies the clock, and a pulse each millisecond.
module ferz_core
  import chess::*;
  import protocol::*;
#(
    parameter int CYCLES_PER_BIT = 4
) (
    input  logic clk,
    input  logic millisecond,
    input  logic rx,
    output logic tx,
    output logic is_running
);
  logic has_byte, has_command, send, is_ready;
  logic [7:0] received, sent;
  logic [34:0] argument;
  septet_t code, status, tag;

  logic clear, is_clearing, play, set_rights, go, stop, wants_report, has_news;
  move_t played;
  rights_t new_rights;
  limits_t limits;
  outcome_t outcome;

  uart_receiver #(.CYCLES_PER_BIT(CYCLES_PER_BIT)) receiver (.clk, .line(rx), .has_byte, .data(received));
  command_reader reader (.data(received), .*);
  job_control job (.*);
  engine searcher (.*);
  report_writer writer (.request(wants_report || has_news), .data(sent), .*);
  uart_sender #(.CYCLES_PER_BIT(CYCLES_PER_BIT)) sender (.clk, .send, .data(sent), .is_ready, .line(tx));
endmodule
