## The page

learn-title = Learn
learn-heading = Learn chess by playing
learn-stars =
    { $solved } of { $total } { $total ->
        [one] star
       *[other] stars
    }
learn-begin = Start: { $lesson }
learn-continue = Continue: { $lesson }
learn-other-games = Other games
learn-all-lessons = All lessons
learn-tasks = Tasks
learn-task = Task { $number }
learn-task-solved = Task { $number }, solved
learn-stars-at = Stars: { $squares }.
learn-hint = Hint
learn-again = Try again
learn-take-back = Take back
learn-next = Next
learn-next-lesson = Next: { $lesson }
learn-first-game = Play your first game
learn-no-lesson = There is no such lesson.
learn-unsaved = Your stars cannot be kept. { $why }

## Hints and refusals

learn-hint-move = Move { WORD($piece, form: "your") } from { $from } to { $to }.
learn-hint-promotion = Move your pawn from { $from } to { $to }, and make it { WORD($piece, form: "a") }.
learn-other-piece = In this lesson, move { WORD($piece, form: "your") }.
learn-over = This try is over.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Black has moved { WORD($piece, form: "the") } from { $from } to { $to }.
learn-well-done = Well done!
learn-enough = That is enough moves. Try again from the start.
learn-pawn-past = A pawn can never go back, so now it cannot get them all.
learn-no-capture = That move takes nothing.
learn-check = Check!
learn-no-check = That does not attack the king.
learn-escaped = You are out of check. Well done!
learn-mated = That is allowed, but then Black gives checkmate.
learn-checkmate = Checkmate! Well done.
learn-way-out = That is check, but Black has a way out.
learn-mate-needs-check = That is not check, so it cannot be checkmate.
learn-stalemated = Stalemate: Black is not in check but has no move, so it is only a draw.
learn-castled = Castled. Well done!
learn-not-castled = That is not castling. Move the king two squares towards a rook.
learn-promoted = Promoted. Well done!
learn-promoted-weakly = Promoted! But a king and { WORD($piece, form: "a") } alone cannot mate. In a game, take a queen here.
learn-not-promoted = No pawn was promoted. Move the pawn to the last row.
learn-en-passant = That is en passant!
learn-not-en-passant = That is not en passant. Move your pawn diagonally, to the square that the black pawn skipped.
learn-stalemate = Stalemate: a draw.
learn-can-move = Black can still move.
learn-drawn = A draw. Well done!
learn-not-drawn = The game is not over yet, since Black still has a pawn.
learn-repeated = The same position three times: a draw. Saved!
learn-free-move = That is not check, so Black gets a free move, and is winning. Check on every move.
learn-piece-taken = Black takes { WORD($piece, form: "your") }. Keep your pieces protected, or out of reach.
learn-piece-doomed = Now you cannot mate and keep all your pieces.
learn-in-circles = The same position has come up three times, so Black claims a draw.
learn-too-slow = That is too slow: Black can now hold out until the fifty moves are up, which is a draw.
learn-no-hint = No move saves this try. Take a move back, or start again.
