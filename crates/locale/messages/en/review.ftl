### A reviewed game, its puzzles, and the offline reports.

review-working = Reviewing the game…
review-stopped = The review was stopped.
review-nothing = There is no game to review yet.
review-no-moves = This game has no moves.
review-help = Step with the arrows, or pick a move or a point on the graph.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = accuracy
review-graph = White’s winning chances through the game
review-phase =
    { $phase ->
        [opening] Opening
        [middlegame] Middlegame
       *[endgame] Endgame
    }
review-remarks = The verdict
review-count-brilliant =
    { $count } { $count ->
        [one] brilliant move
       *[other] brilliant moves
    }
review-count-great =
    { $count } { $count ->
        [one] great move
       *[other] great moves
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-count-mistake =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
review-count-blunder =
    { $count } { $count ->
        [one] blunder
       *[other] blunders
    }
review-is-book = { $move } is a book move
review-is-forced = { $move } is forced
review-is-brilliant = { $move } is brilliant
review-is-great = { $move } is a great move
review-is-best = { $move } is best
review-is-good = { $move } is good
review-is-inaccuracy = { $move } is an inaccuracy
review-is-mistake = { $move } is a mistake
review-is-blunder = { $move } is a blunder
review-was-best = { $move } was best ({ $score }).
review-cost =
    { $move } costs { $count } { $count ->
        [one] point
       *[other] points
    } of winning chance.
review-line-why = Why
review-line-better = Best
review-next-fault = Next fault
review-practise = Puzzles for { WORD($side) }
review-analyse = Analyse
review-download = Download

## Puzzles

puzzle-title = Learn from your mistakes
puzzle-working = Making puzzles…
puzzle-none = This game gives no puzzle: at none of the mistakes would a better move have clearly won or saved it.
puzzle-back = Back to the review
puzzle-goal-win = { WORD($side) } to move and win
puzzle-goal-save = { WORD($side) } to move and save the game
puzzle-task = The game went { $move } – find a better move.
puzzle-best = { $move } is the best move
puzzle-as-good = { $move } is good too
puzzle-wrong = { $move } is not it. Try again.
puzzle-same = { $move } is the move of the game. Try again.
puzzle-illegal = That is not a legal move here, or it could mean more than one.
puzzle-hint = Hint
puzzle-hint-given = Move the piece on { $square }.
puzzle-solution = Solution
puzzle-next = Next
puzzle-game = See it in the game
puzzle-game-against = See it in the game against { $name }
puzzle-number = Puzzle { $number } of { $total }
puzzle-solved = { $count } solved
puzzle-all-solved = all solved!
puzzle-outcome =
    Puzzle { $number }: { $outcome ->
        [solved] solved
        [helped] solved with help
        [shown] solution seen
        [tried] begun
       *[new] new
    }

## Reports

report-credit = Reviewed by { $engine }. The board is chessground, with pieces by Colin M. L. Burnett, under the GPL.
report-all-games = All games
report-games = Reviewed games
report-habits-of = Habits and puzzles of { $name }
report-game = Game
report-game-count = Games
report-players = White and Black
report-result = Result
report-accuracy = Accuracy
report-faults =
    { $fault ->
        [inaccuracy] Inaccuracies
        [mistake] Mistakes
       *[blunder] Blunders
    }
report-course = Course
report-opening = Opening
report-record =
    { $games } { $games ->
        [one] game
       *[other] games
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mean accuracy { $accuracy }
report-costliest = These are the costliest of { $total }.
report-error-means = An error is a mistake or a blunder.
report-by-cause = By cause
report-by-phase = By phase
report-by-clock = By time left
report-by-opening = By opening
report-allowed = Allowed
report-missed = Missed
report-moves = Moves
report-errors = Errors
report-rate = In 100 moves
report-tactic =
    { $tactic ->
        [hanging_piece] Hanging piece
        [hanging_pawn] Hanging pawn
        [bad_trade] Bad trade
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discovered_attack] Discovered attack
        [double_check] Double check
        [trapped_piece] Trapped piece
        [removed_defender] Removed defender
        [back_rank_mate] Back-rank mate
        [mate] Mate
        [promotion] Promotion
        [stalemate] Stalemate
       *[material] Other win of material
    }
report-flaw =
    { $flaw ->
        [threat] Overlooked threat
        [king_safety] King safety
        [passed_pawn] Passed pawn
        [weak_pawn] Weak pawn
        [passive_piece] Passive piece
        [active_piece] Strong square
       *[exchange] Wrong exchange
    }
report-unexplained = No cause found
report-time-left =
    { $range ->
        [0] Under 10 seconds
        [1] 10 to 30 seconds
        [2] 30 to 60 seconds
        [3] 1 to 3 minutes
        [4] 3 to 10 minutes
       *[5] 10 minutes or more
    }
report-opening-as = { $opening }, as { WORD($side) }
report-no-opening = No named opening
