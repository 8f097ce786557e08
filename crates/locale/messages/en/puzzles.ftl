## Rated puzzles

tactics-task = Find the best move for { WORD($side) }
tactics-after = Your opponent played { $move }.
tactics-go-on = Right! The reply is { $reply }. Go on.
tactics-solved = { $move } solves it!
tactics-skip = Skip
tactics-analyse = Analyse
tactics-rated = Puzzle { $id }, rated { $rating }
tactics-rated-about = Puzzle { $id }, rated about { $rating }
tactics-unrated = You have tried this one before, so your rating stays as it is.
tactics-rating = Your puzzle rating
tactics-provisional = It takes some more puzzles to be sure.
tactics-was-solved = Puzzle { $id }, solved
tactics-was-failed = Puzzle { $id }, not solved
tactics-theme = Theme
tactics-themes = Puzzle themes
tactics-any-theme = Any theme
tactics-level = Difficulty
tactics-level-name =
    { $level ->
        [easiest] Easiest
        [easier] Easier
        [harder] Harder
        [hardest] Hardest
       *[normal] Normal
    }
tactics-sources = Which puzzles
tactics-source =
    { $source ->
        [shipped] Ferz’s own
        [made] From your files
        [imported] Imported
       *[all] All
    }
tactics-group =
    { $group ->
        [motif] Motifs
        [mate] Mates
        [phase] Phases
        [length] Lengths
        [goal] Goals
       *[origin] Games
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
tactics-solved-of = Solved: { $solved } of { $attempted }
tactics-no-such = There is no such puzzle.
tactics-none = There is no puzzle of that kind yet.
tactics-add = More puzzles
tactics-add-about = Ferz finds puzzles in any PGN file of games, and reads lichess’s puzzles from a CSV file.
tactics-choose-file = Choose a file
tactics-stop = Stop
tactics-solve-them = Solve them
tactics-searched = Games searched: { $games }
tactics-added = New puzzles: { $added }. Already here: { $known }. Not readable: { $bad }.
tactics-bad-line = Line { $line } is not a puzzle with a position and legal moves.
tactics-wrong-file = That file holds neither games in PGN nor puzzles in CSV.
tactics-too-large = That file is too large for the browser. Use "ferz puzzles import" or "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Advanced pawn
theme-attackingF2F7 = Attack on f2 or f7
theme-attraction = Attraction
theme-capturingDefender = Removing the defender
theme-castling = Castling
theme-clearance = Clearance
theme-collinearMove = Move along the line
theme-defensiveMove = Defensive move
theme-deflection = Deflection
theme-discoveredAttack = Discovered attack
theme-discoveredCheck = Discovered check
theme-doubleCheck = Double check
theme-enPassant = En passant
theme-exposedKing = Exposed king
theme-fork = Fork
theme-hangingPiece = Hanging piece
theme-interference = Interference
theme-intermezzo = In-between move
theme-kingsideAttack = Kingside attack
theme-pin = Pin
theme-promotion = Promotion
theme-queensideAttack = Queenside attack
theme-quietMove = Quiet move
theme-sacrifice = Sacrifice
theme-skewer = Skewer
theme-trappedPiece = Trapped piece
theme-underPromotion = Underpromotion
theme-xRayAttack = X-ray attack
theme-zugzwang = Zugzwang
theme-mate = Checkmate
theme-mateIn1 = Mate in 1
theme-mateIn2 = Mate in 2
theme-mateIn3 = Mate in 3
theme-mateIn4 = Mate in 4
theme-mateIn5 = Mate in 5 or more
theme-anastasiaMate = Anastasia’s mate
theme-arabianMate = Arabian mate
theme-backRankMate = Back-rank mate
theme-balestraMate = Balestra mate
theme-blindSwineMate = Blind swine mate
theme-bodenMate = Boden’s mate
theme-cornerMate = Corner mate
theme-doubleBishopMate = Two bishops’ mate
theme-dovetailMate = Dovetail mate
theme-epauletteMate = Epaulette mate
theme-hookMate = Hook mate
theme-killBoxMate = Kill box mate
theme-morphysMate = Morphy’s mate
theme-operaMate = Opera mate
theme-pillsburysMate = Pillsbury’s mate
theme-smotheredMate = Smothered mate
theme-swallowstailMate = Swallow’s tail mate
theme-triangleMate = Triangle mate
theme-vukovicMate = Vuković’s mate
theme-opening = Opening
theme-middlegame = Middlegame
theme-endgame = Endgame
theme-pawnEndgame = Pawn ending
theme-knightEndgame = Knight ending
theme-bishopEndgame = Bishop ending
theme-rookEndgame = Rook ending
theme-queenEndgame = Queen ending
theme-queenRookEndgame = Queen and rook ending
theme-oneMove = One move
theme-short = Two moves
theme-long = Three moves
theme-veryLong = Four moves or more
theme-equality = Equality
theme-advantage = Advantage
theme-crushing = Crushing advantage
theme-master = A master’s game
theme-masterVsMaster = Master against master
theme-superGM = The world’s best
