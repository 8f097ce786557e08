// Obeys commands. A job starts only if every one of its commands has arrived.
module job_control
  import chess::*;
  import protocol::*;
(
    input  logic        clk,
    input  logic        has_command,
    input  septet_t     code,
    input  logic [34:0] argument,
    input  logic        is_clearing,
    input  logic        is_running,
    output logic        clear,
    output logic        play,
    output move_t       played,
    output logic        set_rights,
    output rights_t     new_rights,
    output logic        go,
    output logic        stop,
    output limits_t     limits,
    output logic        wants_report,
    output septet_t     status,
    output septet_t     tag
);
  logic is_loading = 0, has_started = 0, is_awake = 0;
  logic [7:0] received;

  assign status = !has_started ? WAITING : is_running || go ? RUNNING : FINISHED;
  assign played = argument[$bits(move_t)-1:0];
  assign new_rights = argument[$bits(rights_t)-1:0];

  always_ff @(posedge clk) begin
    {play, set_rights, go, stop, wants_report} <= 0;
    {clear, is_awake} <= {!is_awake, 1'b1};
    if (has_command) begin
      case (code)
        STATUS: wants_report <= 1;
        STOP: {stop, wants_report} <= 2'b11;
        BEGIN: begin
          {clear, is_loading, has_started} <= 3'b110;
          {received, limits} <= 0;
          tag <= argument[6:0];
        end
        SEARCH, PERFT: begin
          {is_loading, wants_report} <= 2'b01;
          {limits.perft, limits.forget, limits.depth} <= {code == PERFT, argument[6:0]};
          if (is_loading && argument[14:7] == received) {go, has_started} <= 2'b11;
          else {clear, has_started} <= 2'b10;
        end
        default:
        if (is_loading) begin
          received <= received + 1;
          case (code)
            PUT: play <= 1;
            RIGHTS: {set_rights, is_loading} <= {2{!is_clearing}};
            MOVE: {play, is_loading} <= {2{!is_clearing}};
            NODE_LIMIT: limits.nodes <= argument;
            SOFT_TIME: limits.soft_time <= argument[27:0];
            HARD_TIME: limits.hard_time <= argument[27:0];
            default: is_loading <= 0;
          endcase
        end
      endcase
    end
  end
endmodule
