// The pieces, in flip-flops. A change flips the same bits whether it is made or unmade.
module chessboard
  import chess::*;
(
    input  logic    clk,
    input  logic    clear,
    input  logic    apply,
    input  logic    backwards,
    input  change_t change,
    output board_t  board
);
  localparam squares_t CORNERS = 64'h8100000000000081;

  squares_t lifted, dropped, taken, rook, mover, opponent;
  logic castles;
  always_comb begin
    castles = change.rook.role != NONE;
    lifted = only_if(change.lifted.role != NONE, change.lifted.square);
    dropped = only_if(change.dropped.role != NONE, change.dropped.square);
    taken = only_if(change.taken.role != NONE, change.taken.square);
    rook = only_if(castles, change.rook.square) & 64'h2800000000000028;
    mover = lifted ^ dropped ^ rook ^ when(castles, taken) & CORNERS;
    opponent = taken & ~when(castles, CORNERS);
  end

  function automatic squares_t flips(input role_t role);
    flips = when(change.lifted.role == role, lifted) ^ when(change.dropped.role == role, dropped)
        ^ when(change.taken.role == role, taken);
  endfunction

  always_ff @(posedge clk) begin
    if (clear) board <= 0;
    else if (apply) begin
      board.black <= !board.black;
      board.ours <= board.theirs ^ (backwards ? mover : opponent);
      board.theirs <= board.ours ^ (backwards ? opponent : mover);
      board.pawns <= board.pawns ^ flips(PAWN);
      board.knights <= board.knights ^ flips(KNIGHT);
      board.bishops <= board.bishops ^ flips(BISHOP);
      board.rooks <= board.rooks ^ flips(ROOK) ^ rook;
      board.queens <= board.queens ^ flips(QUEEN);
      board.kings <= board.kings ^ flips(KING);
    end
  end
endmodule
