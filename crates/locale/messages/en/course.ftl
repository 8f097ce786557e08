### The second course.

## Sections

lesson-section-tactics = Tactics
lesson-section-patterns = Mating patterns
lesson-section-opening = The opening
lesson-section-pawn-endings = King and pawn
lesson-section-rook-endings = Rook endings

## Tactics

lesson-forks = Forks
lesson-forks-summary = Attack two pieces at once
lesson-forks-1 = A fork is one piece attacking two at once. Black can save only one. Fork the king and the rook, then take the rook.
lesson-forks-2 = Even a pawn can fork. Attack two pieces with one, and win one of them.
lesson-forks-3 = Look for a piece that nothing protects. Attack it with your queen, and give check with the same move.
lesson-forks-4 = If there is no fork yet, make one. Give up your queen to lure the king, and let your knight win back more.
lesson-pins = Pins
lesson-pins-summary = A piece that cannot run
lesson-pins-1 = A piece that shields its king from an attack is pinned: it cannot leave the line. Pin the rook, then take it.
lesson-pins-2 = The queen and the king are on one line. Pin the queen with a piece that is protected, and win her.
lesson-pins-3 = The rook is pinned, but a pawn protects it. Do not hurry: attack it once more, with something cheaper, and win it.
lesson-skewers = Skewers
lesson-skewers-summary = Win the piece behind
lesson-skewers-1 = A skewer is a pin turned round: the king is in front, and has to step aside. Give check, then take what stood behind it.
lesson-skewers-2 = A bishop skewers along a diagonal. Find the one that holds both the king and the rook.
lesson-discoveries = Discovered attacks
lesson-discoveries-summary = One move, two attackers
lesson-discoveries-1 = When your knight moves, the rook behind it gives check. So jump to where it attacks the queen, and win her.
lesson-discoveries-2 = Your bishop stands between your rook and the queen. Move it with check, even if that costs the bishop.
lesson-discoveries-3 = In a double check two pieces attack the king at once, and only a king's move can answer it. Mate in one move.

## Mating patterns

lesson-back-rank = The back rank
lesson-back-rank-summary = Shut in by its own pawns
lesson-back-rank-1 = One rook guards Black's back row, but you have two. Mate in two moves.
lesson-back-rank-2 = Mate is worth more than any piece, even the queen. Mate in two moves.
lesson-back-rank-3 = This king has a way out. First drive it into the corner. Mate in three moves.
lesson-ladder = The ladder
lesson-ladder-summary = It works sideways too
lesson-ladder-1 = The ladder works towards any edge. Leave the rook that cuts the king off, and check with the other. Mate in two moves.
lesson-ladder-2 = A queen and a rook climb it too. Check with each in turn, and mate in three moves.
lesson-smothered-mate = Smothered mate
lesson-smothered-mate-summary = A knight does it alone
lesson-smothered-mate-1 = Force Black to fill the king's last free square, and your knight will do the rest. Mate in two moves.
lesson-smothered-mate-2 = Now from one move earlier. Begin with a double check, and mate in three moves.
lesson-named-mates = Mates with names
lesson-named-mates-summary = Three to remember
lesson-named-mates-1 = The Arabian mate: in a corner, the knight protects the rook and guards the last free square. Mate in one move.
lesson-named-mates-2 = The opera mate: the bishop protects the rook, and guards the square in front of the king. Mate in one move.
lesson-named-mates-3 = The epaulette mate: the king's own rooks stand at its shoulders, so the queen needs no help. Mate in one move.
lesson-sacrifices = Famous sacrifices
lesson-sacrifices-summary = Open a line to the king
lesson-sacrifices-1 = Boden's mate is given by two bishops whose diagonals cross. Open the way for the second. Mate in two moves.
lesson-sacrifices-2 = Greco's mate: your bishop keeps the king in the corner. Open the h-file for your queen. Mate in two moves.
lesson-sacrifices-3 = Anastasia's mate: a knight pens the king in at the edge, and a rook mates on the h-file. Mate in three moves.
lesson-sacrifices-4 = Damiano's mate: your queen wants to be on h7, beside your pawn. Give up the rook, so that she comes with check. Mate in three moves.

## The opening

lesson-centre = The centre
lesson-centre-summary = The four best squares
lesson-centre-1 = The centre is d4, e4, d5 and e5. A pawn there gains room, and lets your pieces out. Put one there.
lesson-centre-2 = If Black lets you, put a second pawn in the centre.
lesson-development = Development
lesson-development-summary = Knights and bishops first
lesson-development-1 = Pieces at home do little. Bring out a knight or a bishop. The queen can wait.
lesson-development-2 = Do not move a piece twice without a reason. Bring out a new one.
lesson-development-3 = A queen that comes out early can be chased. Bring out a piece, and best of all one that attacks her.
lesson-king-safety = A safe king
lesson-king-safety-summary = Castle early, and watch out
lesson-king-safety-1 = The middle of the board will soon open up. Take your king out of it: castle.
lesson-king-safety-2 = Before each move, ask what Black threatens. Here the queen and the bishop aim at f2. Stop the mate, and lose no piece.
lesson-king-safety-3 = Now play a whole opening against Ferz. Bring out both knights and both bishops, and castle, without a blunder.

## King and pawn

lesson-square = The square of the pawn
lesson-square-summary = Can the king catch it?
lesson-square-1 = Picture a square whose side is the pawn's way to the last row. A king that cannot step into it cannot catch the pawn. Promote yours.
lesson-square-2 = Now you are the one who chases. Step into the square of Black's pawn, and catch it for a draw.
lesson-square-3 = A pawn at home can go two squares, so its square is smaller than it looks. Promote it.
lesson-opposition = The opposition
lesson-opposition-summary = Make the other king give way
lesson-opposition-1 = When the kings face each other with one square between, the one to move must give way. Face Black's king in front of your pawn, walk past, and promote.
lesson-opposition-2 = Now defend. Step straight back, so that you can face the king whichever way it comes. Hold the draw.
lesson-opposition-3 = Stay in front of the pawn, and face the king whenever it steps forward. Hold the draw.
lesson-key-squares = Key squares
lesson-key-squares-summary = The king goes first
lesson-key-squares-1 = This pawn's key squares are two rows ahead of it: d4, e4 and f4. If your king reaches one and the pawn is safe, you can win. Go there, then promote.
lesson-key-squares-2 = Here they are b5, c5 and d5. Leave the pawn where it is, and race your king to one of them. Then promote.
lesson-key-squares-3 = A pawn on the edge is different: a king that gets to the corner in front of it cannot be driven out. Run there, and hold the draw.

## Rook endings

lesson-rook-and-pawn = Rooks and pawns
lesson-rook-and-pawn-summary = Two tricks that win
lesson-rook-and-pawn-1 = Build a wall along the fifth row, which Black's king cannot cross. If the pawn runs on alone, your rook can catch it. Win it.
lesson-rook-and-pawn-2 = Your rook is in its own pawn's way. Move it to where, if Black takes the pawn, a skewer wins the rook.
lesson-lucena = Lucena's bridge
lesson-lucena-summary = How to win with a pawn more
lesson-lucena-1 = Black's rook keeps checking. Put your own rook in between, where your king protects it: that is the bridge. Then promote.
lesson-lucena-2 = Now all of it. Check Black's king further away, put your rook on the fourth row, and walk your king out towards it. Promote, or win the rook.
lesson-philidor = Philidor's defence
lesson-philidor-summary = How to hold with a pawn less
lesson-philidor-1 = Keep your king in front of the pawn, and your rook on the third row, which keeps Black's king out. If the pawn steps onto that row, check from behind. Hold for twelve moves.
lesson-philidor-2 = The pawn has stepped forward, so Black's king has no shelter from behind. Take your rook to the far end, and check from there. Hold for twelve moves.
lesson-philidor-3 = Against a pawn on the g-file it is enough to wait, with your king in front of it and your rook on the first row. Hold for twelve moves.

## The page

learn-courses = Courses
learn-course-1 = First steps
learn-course-2 = Next steps
learn-on-to-puzzles = Solve puzzles

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Good move! { $reply }
learn-defended = Black has a defence, so that is not mate in { $count }.
learn-win-gone = Now the win is gone: with the best moves, Black does not lose.
learn-only-better = You still stand better, but Black gets off lightly. Look for a move that wins more.
learn-won-material = You have come out ahead, and are winning. Well done!
learn-king-left = Black has only the king left, and you can mate it. Well done!
learn-draw-gone = Now the draw is gone: Black can force a win.
learn-held = You have held out until move { $count }, and it is still a draw. Well done!
learn-pawn-gone = Black has no pawn left, and cannot force a win. Well done!
learn-saved-by-stalemate = Stalemate: a draw. Saved!
learn-blunder = That is a blunder: now Black is much better.
learn-centre = That pawn stands in the centre. Well done!
learn-not-centre = That puts no new pawn on d4, e4, d5 or e5.
learn-developed = One more piece is in play. Well done!
learn-not-developed = That brings out no new knight or bishop.
learn-knight-on-edge = On the edge a knight reaches at most four squares, and nearer the centre eight.
learn-parried = You have stopped the mate. Well done!
learn-mobilised = You have castled, and no knight or bishop is left at home. Well done!
learn-cannot-castle = Now you can no longer castle.
