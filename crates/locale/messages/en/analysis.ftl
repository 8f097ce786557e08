### The analysis board.

analysis-untitled = Unnamed board
analysis-empty = Move the pieces, or paste or drop a FEN or a PGN.
analysis-boards = Boards
analysis-new = New
analysis-new-board = New board
analysis-open = Open
analysis-save = Save
analysis-edit = Edit
analysis-play = Play from here
analysis-done = Done
analysis-redo = Redo
analysis-notes = Notes
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-before = Comment before { $move }
analysis-comment-start = Comment on the start
analysis-promote = Promote variation
analysis-main-line = Main line
analysis-make-main-line = Make main line
analysis-delete = Delete
analysis-delete-from-here = Delete from here
analysis-deleted =
    { $count ->
        [one] Deleted { $count } move.
       *[other] Deleted { $count } moves.
    }
analysis-previous-kept = Your other analysis is kept under Boards.
analysis-changed = This board has changed elsewhere, and now shows that. Look, and try again.
analysis-played = This game stays as it was played. You can change its moves on a copy.
analysis-twin = Your games already have this very game.
analysis-too-large = That is more than a game can hold, so nothing was changed.
analysis-full = A board holds at most { $most } moves, variations included.
analysis-unkept = This board lasts only until Ferz stops, so download what you need. { $why }
analysis-no-board = This board is not here. If it was deleted, look under Boards.
analysis-no-boards = Every board that you work on is kept here.
analysis-find-board = Find a board
analysis-board-open = Open now
analysis-board-stored = In your games
analysis-board-deleted = The board was deleted.
analysis-open-title = Open a position or a game
analysis-paste = Paste a FEN or a PGN
analysis-choose-file = Choose a file…
analysis-which-game = Which game?
analysis-first-games = These are the first { $shown } of { $total }. To see them all, import the file under Games.
analysis-save-title = Save or share
analysis-kept-as-board = Every change is kept under Boards. Among your games, it would be found by searches and counted by the explorer.
analysis-kept-as-game = This is one of your games. Every change is saved to it.
analysis-store = Save to my games
analysis-make-copy = Make a copy
analysis-copy-fen = Copy FEN
analysis-copy-pgn = Copy PGN
analysis-download = Download
analysis-details = Name and details

## Tags

tag-event = Name or event
tag-white = White
tag-black = Black
tag-whiteelo = White’s rating
tag-blackelo = Black’s rating
tag-date = Date
tag-site = Place
tag-round = Round
tag-result = Result
tag-no-result = None
tag-too-long = A name can have at most { $most } letters.
tag-bad-date = Write the date with its year first, as in 2024.12.31. The year alone will do.
tag-bad-rating = A rating is a whole number, such as 1500.
tag-result-forced = The game ends on the board, which decides its result.

## The engine and the explorer

engine-switch = Engine
engine-threat = Threat
engine-lines = Lines
engine-line-count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
engine-every-move = Every move
engine-thinking = Thinking…
engine-over = The game is over.
engine-depth = Depth { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = remembered
engine-deeper = Go deeper
engine-threat-is-check = In check, the threat is the check itself.
engine-not-kept = these lines cannot be saved
explorer-title = Explorer
explorer-none = None of your stored games goes on from here.
explorer-list = List these games
explorer-results = Won by White: { $white }. Drawn: { $draws }. Won by Black: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Good move
glyph-2 = Mistake
glyph-3 = Brilliant move
glyph-4 = Blunder
glyph-5 = Interesting move
glyph-6 = Dubious move
glyph-7 = Only move
glyph-22 = Zugzwang
glyph-10 = Equal position
glyph-13 = Unclear position
glyph-14 = White is slightly better
glyph-15 = Black is slightly better
glyph-16 = White is better
glyph-17 = Black is better
glyph-18 = White is winning
glyph-19 = Black is winning
glyph-146 = Novelty
glyph-32 = Lead in development
glyph-36 = Initiative
glyph-40 = Attack
glyph-132 = Counterplay
glyph-138 = Time trouble
glyph-44 = With compensation
glyph-140 = With the idea

## The drawer, and drawing

drawer-title = What is known of this position
drawer-explorer = Games
drawer-people = People
drawer-tree = Tree
draw-switch = Draw arrows and circles
draw-help = Drag, or choose two squares, for an arrow. Choose one twice for a circle.
draw-board = Chess board, for drawing. Arrow keys move between squares; Enter begins and ends an arrow.
draw-green = Green
draw-red = Red
draw-blue = Blue
draw-yellow = Yellow
draw-clear = Clear
draw-begun = Drawing from { $square }
draw-arrow = Arrow from { $from } to { $to }
draw-circle = Circle on { $square }
draw-erased = Erased
