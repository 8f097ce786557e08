// The types and the geometry of chess. Square 0 is a1, 7 is h1 and 63 is h8.
package chess;
  typedef logic [5:0] square_t;
  typedef logic [63:0] squares_t;
  typedef logic [7:0] lines_t;  // ranks or files
  typedef logic [2:0] role_t;
  typedef logic [35:0] key_t;
  typedef logic signed [15:0] score_t;
  typedef logic [5:0] depth_t;

  localparam role_t NONE = 0, PAWN = 1, KNIGHT = 2, BISHOP = 3, ROOK = 4, QUEEN = 5, KING = 6;
  localparam squares_t FILE_A = {8{8'h01}}, FILE_H = {8{8'h80}};
  localparam squares_t RANK_3 = 64'hff << 16, RANK_6 = 64'hff << 40, BACK_RANKS = 64'hff000000000000ff;
  localparam logic [6:0] FIFTY_MOVES = 100;

  // From a1 to a1 stands for no move.
  typedef struct packed {
    square_t from;
    square_t to;
  } path_t;

  // Castling is the king's move, and en passant has nothing in `captured`. A move with no role passes
  // the turn, and its `promotion` appears from nowhere: that is how a position is set up.
  typedef struct packed {
    role_t captured;
    role_t role;
    role_t promotion;
    path_t path;
  } move_t;

  typedef struct packed {
    role_t   role;
    square_t square;
  } piece_t;

  // What a move takes off the board and puts on it. In castling, `taken` is the mover's own rook.
  typedef struct packed {
    piece_t lifted;
    piece_t dropped;
    piece_t taken;
    piece_t rook;
  } change_t;

  // "Ours" is the side to move.
  typedef struct packed {
    logic black;
    squares_t ours, theirs;
    squares_t pawns, knights, bishops, rooks, queens, kings;
  } board_t;

  typedef struct packed {
    logic [6:0] clock;  // plies since a capture or a pawn's move
    logic has_en_passant;
    logic [2:0] en_passant_file;
    logic [3:0] castling;  // from bit 0: White short, White long, Black short, Black long
  } rights_t;

  // Squares by what the side to move can do there.
  typedef struct packed {
    squares_t noisy;     // capture or promote
    squares_t quiet;     // move, but neither of those
    squares_t danger;    // be captured
    squares_t evasions;  // perhaps answer a check
  } maps_t;

  // Squares are picked out by one wire for each rank and file, which takes one gate a square and few wires.
  function automatic lines_t line(input logic [2:0] number);
    for (int i = 0; i < 8; i++) line[i] = number == 3'(i);
  endfunction

  function automatic squares_t crossing(input lines_t ranks, input lines_t files);
    for (int i = 0; i < 8; i++) crossing[8*i+:8] = files & {8{ranks[i]}};
  endfunction

  function automatic squares_t only_if(input logic condition, input square_t square);
    only_if = crossing(line(square[5:3]) & {8{condition}}, line(square[2:0]));
  endfunction

  function automatic squares_t only(input square_t square);
    only = only_if(1, square);
  endfunction

  function automatic squares_t when(input logic condition, input squares_t squares);
    when = squares & {64{condition}};
  endfunction

  function automatic squares_t beside(input squares_t squares);
    beside = (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >> 1;
  endfunction

  function automatic squares_t ahead(input logic black, input squares_t squares);
    ahead = black ? squares >> 8 : squares << 8;
  endfunction

  function automatic squares_t king_steps(input squares_t squares);
    squares_t row;
    row = squares | beside(squares);
    king_steps = beside(squares) | row << 8 | row >> 8;
  endfunction

  function automatic squares_t knight_jumps(input squares_t squares);
    squares_t near, far;
    near = beside(squares);
    far = (squares & {8{8'h3f}}) << 2 | (squares & {8{8'hfc}}) >> 2;
    knight_jumps = near << 16 | near >> 16 | far << 8 | far >> 8;
  endfunction

  // The castling rights that end when a piece leaves or reaches this square.
  function automatic logic [3:0] castling_through(input square_t square);
    castling_through = {
      square == 60 || square == 56, square == 60 || square == 63,
      square == 4 || square == 0, square == 4 || square == 7
    };
  endfunction
endpackage
