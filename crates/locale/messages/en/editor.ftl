### The position editor, and what can be wrong with a position.

editor-title = Position editor
editor-help = Drag a piece onto the board, or choose one and tap squares. Drag one off the board to remove it.
editor-hand = Move pieces
editor-remove = Remove pieces
editor-analyse = Analyse
editor-find = Find games
editor-turn = Side to move
editor-en-passant = En passant
editor-castling = Castling
editor-start = Start position
editor-empty = Empty
editor-impossible = No game can reach this. { $why }

## Positions

position-no-king = { WORD($side) } has no king.
position-many-kings = { WORD($side) } has more than one king.
position-many-pieces = { WORD($side) } has more than 16 pieces.
position-kings-touch = The kings cannot stand next to each other.
position-pawn-on-edge = A pawn cannot stand on { $square }, on the first or the last rank.
position-opponent-in-check = { WORD($side) } is in check, but it is the other side’s move.
position-castling = Castling with a rook on { $square } is not possible here.
position-en-passant = No pawn can just have passed { $square }.
position-invalid = The rules do not allow this position.
position-many-pawns = { WORD($side) } has { $count } pawns, and starts with only 8.
position-many-promoted = { WORD($side) } has more extra pieces than its missing pawns could have become.
position-pawn-files = { WORD($side) }’s pawns need more captures to reach their files than the other side has lost pieces.
position-many-checks = { WORD($side) } is in check from { $count } pieces, and one move can give check with only two.
position-impossible-check = No move can have given { WORD($side) } this check.

## FEN

fen-character = The FEN has “{ $letter }”, which is no piece.
fen-rank-length = Rank { $rank } of the FEN does not have 8 squares.
fen-rank-count = The FEN does not have 8 ranks.
fen-turn = In a FEN, the side to move is w or b.
fen-castling = In a FEN, the castling rights are letters of KQkq, files, or a dash.
fen-en-passant = In a FEN, en passant is a square or a dash.
fen-counter = A FEN ends with two numbers from 0 to 65535.
fen-extra = The FEN has more than six parts.
