### The stored games, and reading files of games.

games-import = Import PGN…
games-export = Export PGN
games-importing = Importing…
games-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
games-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
games-bad =
    { $count ->
        [one] { $count } was left out.
       *[other] { $count } were left out.
    }
games-by-player = Player
games-by-opening = Opening
games-by-fen = Position (FEN)
games-set-up = Set up a position
games-order = Order
games-order-date = Newest first
games-order-added = Last added first
games-none = Every game that you play is kept here. You can also drop a PGN file on this page.
games-no-match = No game matches.
games-similar = Did you mean:
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
games-range = { $first }–{ $last } of { $total }
games-newer = Newer
games-older = Older
games-untitled = Unnamed game
games-resume = Resume
games-review = Review
games-delete = Delete { $title }
games-deleted = Deleted { $title }.
games-only-chess = The analysis board and the review are for chess and Chess960.
trash-title = Recently deleted ({ $count })
trash-kept = What you delete stays here for 30 days.
trash-restore = Restore
trash-empty = Delete for good
trash-empty-question = Delete all of these for good? That cannot be undone.

## What was wrong with a file

read-in-game = Game { $game }, line { $line }: { $problem }
read-at-line = Line { $line }: { $problem }
read-nothing = There is no FEN or PGN in that.
read-no-games = There are no games in that.
read-broken-file = The file is damaged, or is not text, and cannot be read any further.
read-encoding = The file is not in UTF-8, so names may look wrong. If they do, save it as UTF-8 and try again.
read-no-start = The game has no position to start from.
read-unreadable = “{ $text }” cannot be read.
read-large-game = The game is too large.
read-variant = The game is of the variant “{ $name }”, which the analysis board cannot show. You can import it under Games.
read-skipped =
    { $count ->
        [one] Skipped { $count } line of text outside the games.
       *[other] Skipped { $count } lines of text outside the games.
    }
read-repeated-tag = The tag { $name } is there twice. The first is kept as a comment.
read-mended = The position was mended. { $why }
read-move-number = Move { $expected } is numbered { $found }, so moves may be missing.
read-no-result = The moves end without a result, so the game may be cut short.
read-two-results = The result is given as { $tag } and as { $moves }. The first is kept.
read-damaged = “{ $text }” cannot be played or read, and is kept as a comment.
read-language = The piece letters were read as those of a language other than English.
read-impossible-result = The result { $result } does not fit the last position.
read-unchecked = Ferz cannot play through this game, and keeps it as it was written.
