// The messages on the serial line. docs/design/fpga.md describes them.
package protocol;
  import chess::*;

  typedef logic [6:0] septet_t;
  typedef logic [13:0] crc_t;

  localparam septet_t STATUS = 0, BEGIN = 1, PUT = 2, RIGHTS = 3, MOVE = 4, NODE_LIMIT = 5, SOFT_TIME = 6;
  localparam septet_t HARD_TIME = 7, SEARCH = 8, PERFT = 9, STOP = 10;
  localparam septet_t WAITING = 0, RUNNING = 1, FINISHED = 2;
  localparam septet_t VERSION = 1;
  localparam crc_t CRC_START = 14'h3fff, CRC_POLYNOMIAL = 14'h0805;

  // A time or a node count of zero is no limit.
  typedef struct packed {
    logic        perft;
    logic        forget;
    depth_t      depth;
    logic [34:0] nodes;
    logic [27:0] soft_time;
    logic [27:0] hard_time;
  } limits_t;

  typedef struct packed {
    depth_t      depth;
    role_t       promotion;
    path_t       path;
    score_t      score;
    logic [41:0] nodes;
    logic [41:0] cycles;
  } outcome_t;

  function automatic crc_t crc_after(input crc_t crc, input septet_t septet);
    crc_after = crc ^ {septet, 7'b0};
    for (int i = 0; i < 7; i++) crc_after = crc_after << 1 ^ (crc_after[13] ? CRC_POLYNOMIAL : 14'b0);
  endfunction
endpackage
