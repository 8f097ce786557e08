## Sections

lesson-section-pieces = How the pieces move
lesson-section-king = Check and mate
lesson-section-rules = Special rules
lesson-section-mates = Your first mates

## How the pieces move

lesson-rook = The rook
lesson-rook-summary = It moves in straight lines
lesson-rook-1 = The rook moves in straight lines, as far as it likes. Click or tap the rook, then the star.
lesson-rook-2 = It goes up, down, left or right. Collect all the stars.
lesson-rook-3 = It cannot jump over a piece. It captures an enemy piece by landing on it. Capture both black pieces.
lesson-bishop = The bishop
lesson-bishop-summary = It moves diagonally
lesson-bishop-1 = The bishop moves diagonally, as far as it likes. Go to the star.
lesson-bishop-2 = A bishop stays on one colour for ever, so you need both of yours to collect these stars.
lesson-bishop-3 = Like the rook, it cannot jump. Capture both black pieces.
lesson-queen = The queen
lesson-queen-summary = A rook and a bishop in one
lesson-queen-1 = The queen is the strongest piece. She moves straight or diagonally. Collect the stars.
lesson-queen-2 = Capture all the black pieces.
lesson-king = The king
lesson-king-summary = One step at a time
lesson-king-1 = The king moves one square in any direction. Collect the stars.
lesson-king-2 = The king may never step where it could be captured. Take the knight that is not protected.
lesson-knight = The knight
lesson-knight-summary = It jumps in an L
lesson-knight-1 = The knight moves in an L: two squares one way, then one to the side. Collect the stars.
lesson-knight-2 = It is the only piece that jumps over others. Collect the stars.
lesson-knight-3 = It captures only on the square where it lands. Capture all the black pieces.
lesson-pawn = The pawn
lesson-pawn-summary = Forward, and never back
lesson-pawn-1 = A pawn moves one square forward. On its first move it may go two. Go to the star.
lesson-pawn-2 = A pawn captures one square diagonally forward, never straight ahead. Capture all the black pawns.

## Check and mate

lesson-check = Check
lesson-check-summary = Attack the king, and save your own
lesson-check-1 = An attack on the king is called check. Give check with your rook.
lesson-check-2 = You are in check, and must get out at once. There are three ways. The first: move your king.
lesson-check-3 = The second way: put a piece in between. Choose a square where your king protects it.
lesson-check-4 = The third way: capture the piece that gives check.
lesson-checkmate = Checkmate
lesson-checkmate-summary = How a game is won
lesson-checkmate-1 = A check with no way out is checkmate, and wins the game. This king is shut in by its own pawns. Mate it.
lesson-checkmate-2 = A king cannot capture a piece that is protected. Mate with your queen.
lesson-checkmate-3 = Your queen and bishop aim at the same square. Mate in one move.
lesson-checkmate-4 = Even a knight can mate, if the king has no room.

## Special rules

lesson-castling = Castling
lesson-castling-summary = The king and a rook move together
lesson-castling-1 = Castling gives your king shelter. Move the king two squares towards the rook, which hops over it.
lesson-castling-2 = Neither piece may have moved before, and the squares between them must be empty. Castle.
lesson-castling-3 = The king cannot castle out of check, into it, or across an attacked square. Castle on the side where you may.
lesson-promotion = Promotion
lesson-promotion-summary = A pawn becomes a queen
lesson-promotion-1 = A pawn that reaches the far side becomes a queen, rook, bishop or knight. Promote yours.
lesson-promotion-2 = A queen is nearly always best, but not here. Promote to the piece that gives checkmate.
lesson-en-passant = En passant
lesson-en-passant-summary = Capturing a pawn in passing
lesson-en-passant-1 = Black's pawn has just moved two squares, and landed beside yours. You may capture it as if it had moved only one. Do so.
lesson-en-passant-2 = You may do it only on the very next move. Capture the pawn that has just moved.
lesson-draws = Draws
lesson-draws-summary = When nobody wins
lesson-draws-1 = A player who is not in check, but has no legal move, is stalemated: a draw. Beware of it when you are winning! Stalemate Black.
lesson-draws-2 = A king with just one knight or bishop can never mate a bare king, so that is a draw. End this game in a draw with one move.
lesson-draws-3 = When the same position comes up three times, a draw can be claimed. Black has a rook more: save yourself by checking again and again.
lesson-draws-4 = After fifty moves each with no capture and no pawn move, a draw can be claimed too. Players may also agree to one. This is the fiftieth: make any move.

## Your first mates

lesson-two-rooks = Two rooks
lesson-two-rooks-summary = Climb like a ladder
lesson-two-rooks-1 = One rook guards a row, and the other gives check on the last. Mate in one move.
lesson-two-rooks-2 = Check with each rook in turn to push the king to the edge. If it comes near a rook, move that rook far away along its row.
lesson-king-and-queen = King and queen
lesson-king-and-queen-summary = Shrink the box
lesson-king-and-queen-1 = The queen cannot mate alone. She has shut the king in: bring your own king close, then mate. Beware of stalemate.
lesson-king-and-queen-2 = Keep your queen a knight's jump from the king to drive it to the edge. There, leave it two squares, or it may be stalemate. Bring your king, and mate.
lesson-king-and-rook = King and rook
lesson-king-and-rook-summary = The king has to help
lesson-king-and-rook-1 = When the kings face each other, a rook's check along the edge is mate.
lesson-king-and-rook-2 = Check from the side when the kings face each other, and Black must step back. When they do not, follow with your king or make a waiting move with the rook.
