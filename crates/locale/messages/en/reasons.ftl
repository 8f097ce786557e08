### Why a move is good or bad. Each claim is checked by benchmarks/reasons.py, which must learn any new one.
### $line is one or more moves with their numbers. $stance is allows, misses or finds.

## Parts of sentences

# $case is subject or object.
reason-piece = { WORD($piece, form: "the") } on { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } and { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, starting with { $line }.
reason-stance =
    { $stance ->
       *[allows] Allows
        [misses] Misses
        [finds] Finds
    } { $what }

## Evaluations

reason-level = the game is level ({ $score })
reason-lead =
    { WORD($side) } is { $degree ->
       *[slight] slightly better
        [clear] clearly better
        [winning] winning
    } ({ $score })
reason-forced-mate = { WORD($side) } has a forced mate
reason-with = With { $line }, { $standing }.
reason-now = Now { $standing }.
reason-best = { $line } was best.

## Mates and draws

reason-mate = mate in { $count }
reason-back-rank-mate = a back-rank mate in { $count }
reason-draw =
    Allows a draw by { $rule ->
        [stalemate] stalemate
        [repetition] repetition
        [fifty] the fifty-move rule
       *[dead] a position in which nobody can mate
    }
reason-stalemate = Stalemate: { WORD($side) } is not in check and has no legal move.

## Tactics

reason-motif =
    { $tactic ->
        [fork] a fork
        [pin] a pin
        [skewer] a skewer
        [discovered_attack] a discovered attack
        [double_check] a double check
        [removed_defender] the removal of a defender
       *[promotion] a promotion
    }
reason-trap =
    { $stance ->
       *[allows] Lets a piece be trapped
        [misses] Misses a way to trap a piece
        [finds] Finds a way to trap a piece
    }
reason-material =
    { $stance ->
       *[allows] Loses material
        [misses] Misses a win of material
        [finds] Finds a win of material
    }
reason-fork = after { $line }, { $attacker } attacks { $targets }
reason-pin = after { $line }, { $pinned } is pinned to { $behind }
reason-pinned-guard = after { $line }, { $pinned } is pinned to { $behind } and cannot take on { $square }
reason-skewer = after { $line }, { $attacker } attacks { $front }, with { $behind } behind it
reason-discovery = after { $line }, { $attacker } has an open line to { $target }
reason-double-check = after { $line }, { $checkers } both give check
reason-trapped = after { $line }, { $piece } is attacked and has no safe square
reason-takes-guard = { $line } takes a defender of { $guarded }
reason-threatens = { $line } threatens { $mate }
reason-attacks = { $line } attacks { $targets }
reason-attacks-shield = { $line } attacks { $front }, which shields { $behind }
reason-deflects = { $line } draws { $guard } away from guarding { $guarded }
reason-free =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } is undefended.
reason-takeable =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } can be taken at a profit.
reason-hangs = Hangs { $piece }, which nothing defends.
reason-undefended = Leaves { $piece } undefended.
reason-cheaper = Leaves { $piece } to be taken by { $attacker }.
reason-outnumbered = Leaves { $piece } without enough defenders.
reason-bad-trade = A bad trade on { $square }.
reason-no-recapture = Does not take back: { $line } captures { $piece }.

## What is won. $mood is "would" for a line that was not played.

reason-one =
    { $piece ->
        [queen] the queen
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] two
        [3] three
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } for { $given }
reason-some-material = material
reason-wins =
    { WORD($side) } { $mood ->
        [would] would win
       *[does] wins
    } { $won } with { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn with { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn at the cost of { $given } with { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] would promote a pawn and win
       *[does] promotes a pawn and wins
    } { $won } with { $line }.
reason-counting = That counts what was just taken.
reason-anyway = { WORD($side) } gets this after { $line } too, but gains less in all.

## Quiet faults

reason-threat = Overlooks the threat of { $line }.
reason-better-plan = Misses a stronger plan
reason-king-attack = Allows an attack on the king
reason-is-besieged = after { $line }, { $count } pieces, the queen among them, aim at the squares around { $piece }
reason-weak-king = Weakens the king
reason-is-bare = after { $line }, { $piece } has no pawn close by on the { $file }-file
reason-checks = Exposes the king to checks
reason-no-castling = Loses the right to castle
reason-passed-pawn = Allows a passed pawn
reason-is-passed = after { $line }, no pawn can stop { $piece }
reason-runner = Lets a passed pawn run
reason-is-far =
    after { $line }, { $piece } is { $count ->
        [one] one step
       *[other] { $count } steps
    } from promotion
reason-weak-pawn = Weakens the pawns
reason-is-doubled = after { $line }, { $piece } is doubled
reason-is-isolated = after { $line }, { $piece } is isolated
reason-into-pin = Allows a pin
reason-passive = Leaves a piece passive
reason-is-shut-in = after { $line }, { $piece } has at most one safe square to go to
reason-tempo = Lets a piece be driven away
reason-invasion = Lets the opponent in
reason-has-entered = after { $line }, { $piece } stands in the enemy camp
reason-outpost = Gives up a strong square
reason-is-outpost = after { $line }, no pawn can drive away { $piece }
reason-bishop-pair = Gives up the bishop pair
reason-has-pair = after { $line }, only { WORD($side) } has two bishops
reason-pawn-ending = Goes into a pawn ending
reason-queen-trade = Lets the queens come off

## Praise

reason-sacrifice = Gives up { $piece }: after { $line }, { $standing }.
reason-mating-sacrifice = Gives up { $piece }, and taking it allows mate: { $line }.
reason-only-move = The only good move: after the next best, { $line }, { $standing }.
