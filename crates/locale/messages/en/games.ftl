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

## Finding games

games-filters = Filters
games-filters-set = Filters ({ $set })
games-by-opponent = Opponent
games-by-colour = Player’s colour
games-by-result = Result
games-by-min-elo = Both rated from
games-by-max-elo = Both rated up to
games-by-date = Years or dates
games-by-event = Event
games-by-material = Material
games-by-pawns = Pawn structure
games-any = Any
games-result-win = The player won
games-result-loss = The player lost
games-result-none = Unfinished
games-bad-filter =
    { $field ->
        [date] Dates are written as in 2020, 2015..2020 or 2024.06.01..
        [material] Material is each side’s king and its Q, R, B, N and P, with a v between the sides.
        [pawns] A pawn structure is a name, a FEN, or squares as in “d4 no-c no-e v e6”.
        [result] A result is 1-0, 0-1, 1/2-1/2 or *.
       *[rating] A rating is a whole number up to 4000, and the lower one comes first.
    } Did you mean “{ $nearest }”?
games-use = Use that
games-clear = Clear
games-done = Done
games-searching = Searching…
games-stop = Stop
games-stopped = The search was stopped.
games-search-all = Look in all games
games-order-elo = Highest rated first
games-column-white = White
games-column-black = Black
games-column-white-elo = White’s rating
games-column-black-elo = Black’s rating
games-column-result = Result
games-column-date = Date
games-column-moves = Moves
games-column-opening = Opening
games-column-event = Event
games-elo = Elo
games-previous = Previous
games-next = Next
games-prepare = Prepare for an opponent

## Collections and imports

games-collection = Collection
games-collections = Collections
games-collections-open = Collections…
games-collections-about = A collection keeps reference games apart from your own. You can search and explore it, and the coach leaves it out.
games-mine = My games
games-all = All games
games-collection-name = Name of a collection, new or old
games-import-there = Import PGN into it…
games-move-there = Move the listed games there
games-move-mine = Move the listed games to mine
games-moved =
    { $count ->
        [one] Moved { $count } imported game.
       *[other] Moved { $count } imported games.
    }
games-rename = Rename { $name }
games-save = Save
games-collection-deleted = Deleted the collection { $name }.
trash-collection = Collection: { $name }
games-no-collection = There is no collection “{ $name }”.
games-collection-exists = There is a collection “{ $name }” already.
games-collection-bad-name = A collection’s name is one line, with a length of 1 to { $most }.
games-merge = Merge duplicates
games-merging = Merging…
games-no-duplicates = There are no duplicates.
games-merged-stored =
    { $count ->
        [one] Merged { $count } duplicate. The spare copy is under Recently deleted.
       *[other] Merged { $count } duplicates. The spare copies are under Recently deleted.
    }
games-merged =
    { $count ->
        [one] { $count } of them has gained moves, notes or tags.
       *[other] { $count } of them have gained moves, notes or tags.
    }
games-import-stopped = The import was stopped. Import the file again to get the rest.
games-import-interrupted = The import was interrupted. Import the file again to get the rest.
games-import-busy = Another import is still running. Try again when it is done.

## The explorer

explorer-about = More about { $move }
explorer-games = Games
explorer-score = Score
explorer-rating = Mean rating
explorer-performance = Performance
explorer-performance-short = Perf.
explorer-last = Last played
explorer-last-short = Year
explorer-top = Top games
explorer-trend = Share of the games, by year
explorer-trend-most = (at most { $share })
explorer-year = { $year }: { $games }, { $share } of all, score { $score }
