### The browser's pages for playing.


## The form for a new game

setup-unfinished = Unfinished game
setup-resume = Resume
setup-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
setup-variant = Variant
setup-play-as = Play as
setup-either = Either
setup-two-people = Two people
setup-level = Level
setup-level-is = Level: { $level }
setup-level-random = random moves
setup-level-first = first games
setup-level-beginner = beginner
setup-level-casual = casual player
setup-level-club = club player
setup-level-strong = strong club player
setup-level-master = master
setup-level-beyond = beyond most masters
setup-level-full = full strength
setup-clock = Clock: minutes + seconds a move
setup-no-clock = None
setup-own-clock = Another clock
setup-coach = Coach: warn me of blunders
setup-evaluation = Show who is ahead
setup-more = More options
setup-start = Start from a FEN or a PGN
setup-name = Your name
setup-white-name = White’s name
setup-black-name = Black’s name
setup-odds = Odds
setup-odds-none = No odds
setup-odds-pawn = White gives a pawn
setup-odds-pawn-and-move = Black gives a pawn
setup-odds-knight = White gives a knight
setup-odds-rook = White gives a rook
setup-odds-queen = White gives the queen
setup-draws = Ferz and draws
setup-draws-best = Plays the best move
setup-draws-avoid = Avoids draws
setup-draws-seek = Plays for a draw
setup-paced = Ferz takes its time, as a person would
setup-ponder = At full strength, Ferz thinks on my time
setup-play = Play
setup-new-to-chess = New to chess?
setup-learn-first = Learn the moves first.
setup-bad-clock = Write a clock as 15+10, for 15 minutes and 10 seconds a move; as 40/90, for 40 moves in 90 minutes; or as 30s, for 30 seconds.
setup-already-over = There is nothing left to play. { $ending }.
setup-null-move = A side passes in that game, so it cannot be played on.
setup-other-variant = The start is of another variant: { WORD($start) }, and not { WORD($chosen) }.
setup-odds-with-start = Odds have a start of their own. Choose the odds or your position, not both.
setup-fen-cube = A FEN of Raumschach has five levels of five ranks of five cells, with a vertical bar between levels.
setup-fen-kings = { WORD($colour) } must have exactly one king.
setup-fen-check = { WORD($colour) } is in check, but is not to move.
setup-fen-no-pieces = { WORD($colour) } has no piece, but is not to move.
setup-fen-pawn = A pawn cannot stand on { $square }.

## A game

play-clock = { WORD($colour) }’s clock
play-captures = Has won: { $pieces }
play-depth = depth { $depth }
play-your-move = Your move.
play-to-move = { WORD($colour) } to move.
play-check = Check! { $turn }
play-thinking = Ferz is thinking…
play-coach-looks = The coach is looking…
play-hint-is = Hint: { $san }
play-earlier = You are looking at an earlier move.
play-back-to-game = Back to the game
play-disconnected = The game waits until Ferz is back.
play-unsaved = This game is not being saved. { $cause }
play-reopened = The finished game is kept. A move now begins a new one.
play-are-you-sure = Are you sure?
play-take-it-back = Take it back
play-keep-move = Keep my move
play-ferz-offers = Ferz offers a draw.
play-offers = { WORD($colour) } offers a draw.
play-accept = Accept
play-decline = Decline
play-may-claim = You may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-may-claim-with = With { $san }, you may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-claim = Claim the draw
play-you-win = You win!
play-ferz-wins = Ferz wins.
play-review = Review
play-analyse = Analyse
play-again = Play again
play-take-back = Take back
play-redo = Redo
play-hint = Hint
play-move-now = Move now
play-draw = Draw
play-resign = Resign
play-resign-question = Resign this game?
play-who-resigns = Who resigns?
play-who-offers = Who offers a draw?
play-coach = Coach
play-evaluation = Evaluation
