## Today's practice

practice-title = Today’s practice
practice-card =
    { $kind ->
        [mistake] From your game
        [repertoire] Your repertoire
       *[puzzle] Puzzle
    }
practice-kind =
    { $kind ->
        [mistake] Your mistakes
        [repertoire] Repertoire
       *[puzzle] Puzzles
    }
practice-column =
    { $column ->
        [due] To repeat
        [new] New
       *[done] Done
    }
practice-all = Practise everything
practice-new = new
practice-left = { $left } to go
practice-to-move = { WORD($side) } to move
practice-your-move = What do you play here as { WORD($side) }?
practice-played-against = Against { $name } you played { $move } – find a better move.
practice-right = { $move } is your move
practice-again =
    { $days ->
        [0] This comes again today.
        [1] This comes again tomorrow.
        [one] This comes again in { $days } day.
       *[other] This comes again in { $days } days.
    }
practice-next-due =
    { $days ->
        [1] The next repetition is tomorrow.
        [one] The next repetition is in { $days } day.
       *[other] The next repetition is in { $days } days.
    }
practice-drop = Never ask this again
practice-dropped = That position will not be asked again.
practice-finished = Done for today. Well played!
practice-nothing = Nothing to practise today
practice-get-mistake = Bring in your games, and practise your own mistakes
practice-get-repertoire = Build a repertoire, and practise your openings
practice-more = More new positions
practice-puzzles = Solve puzzles
