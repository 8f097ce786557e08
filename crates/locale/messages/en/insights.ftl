### What a player's games show.

insights-too-few = Insights begin at { $least } reviewed games. So far: { $count }.
insights-get-games = Add your games
insights-how = Each figure opens the games behind it. One that would rest on too few is left out.
insights-no-games = No game is behind that figure now.
insights-all = All games
insights-newer = Newer
insights-older = Older
insights-which = Which games
insights-last = The last { $count }
insights-any-speed = Any time control
insights-any-colour = Both colours
insights-as = As { WORD($side) }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapid
        [classical] Classical
       *[daily] Daily or no clock
    }
insights-by-colour = By colour
insights-by-speed = By time control
insights-score = Score
insights-results = { $wins } won, { $draws } drawn, { $losses } lost
insights-error-rate = Errors in 100 moves
insights-moves =
    { $count } { $count ->
        [one] move
       *[other] moves
    }
insights-errors =
    { $count } { $count ->
        [one] error
       *[other] errors
    }
insights-time-trouble = With under 30 seconds left
insights-tactics = Tactics behind your errors
insights-allowed-title = { $tactic }: allowed
insights-missed-title = { $tactic }: missed
insights-chances = Won and lost positions
insights-chances-means = Won means a winning chance of 75% or more, which is about three pawns.
insights-won = You stood to win
insights-unconverted = Won positions not converted
insights-lost = You stood to lose
insights-saved = Lost positions saved
insights-trend = The trend
insights-period = Period { $number }
insights-trend-up = Your accuracy in the newer half of these games is { $points } points higher.
insights-trend-down = Your accuracy in the newer half of these games is { $points } points lower.
insights-trend-flat = These games show no clear change in your accuracy.

## What to work on

insights-advice = What to work on
insights-no-advice = No weakness stands out yet. More games will tell.
advice-see = See the games
advice-allowed = Guard against this: { $tactic }
advice-allowed-why = You allowed it in { $count } of { $total } games. Before each move, look for your opponent’s checks and captures.
advice-missed = Learn to spot this: { $tactic }
advice-missed-why = You missed it in { $count } of { $total } games. After each move of your opponent’s, ask what it has left open.
advice-clock = Keep more time on your clock
advice-clock-why = With under 30 seconds left, { $here }% of your moves are errors; otherwise { $elsewhere }%.
advice-phase = Your weak phase: { $phase }
advice-phase-why = There { $here }% of your moves are errors; in the rest of the game, { $elsewhere }%.
advice-opening = Study this opening: { $opening }
advice-opening-why = You score { $here }% in it, and { $elsewhere }% in your other games.
advice-convert = Finish off won games
advice-convert-why = You stood to win { $total } games, and did not win { $count } of them. When you are ahead, exchange pieces and keep an eye on the clock.
