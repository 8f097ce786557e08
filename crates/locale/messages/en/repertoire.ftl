### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Your repertoire with White
repertoire-title-black = Your repertoire with Black
repertoire-side = Your side
repertoire-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
repertoire-practise = Practise
repertoire-analyse = Analyse
repertoire-start = Start
repertoire-usual-start = To the usual start
repertoire-views = What to show
repertoire-tab-moves = Moves
repertoire-tab-chapters = Chapters
repertoire-tab-gaps = Gaps
repertoire-tab-games = Games
repertoire-tab-engine = Engine
repertoire-empty = Play your openings on the board and add them, or import a PGN file or a lichess study. You can drop it on this page.
repertoire-own-moves = Your move
repertoire-reply-moves = Replies that you cover
repertoire-own-none = None yet. Play one, and add it.
repertoire-reply-none = None yet.
repertoire-others = Also played in the stored games
repertoire-transposes = Transposes into your lines.
repertoire-warning = Kept as a warning, and not practised.
repertoire-add =
    { $count ->
        [one] Add { $count } move
       *[other] Add { $count } moves
    }
repertoire-add-none = Add the line
repertoire-comment = Comment
repertoire-save = Save
repertoire-delete = Delete { $name }
repertoire-deleted = Deleted { $name }.
repertoire-rename = Rename { $name }
repertoire-read = Open { $name } on the analysis board
repertoire-new-chapter = New chapter from this line
repertoire-chapter-name = The chapter’s name
repertoire-unnamed = Unnamed chapter
repertoire-more = Show more
repertoire-import-added =
    { $count ->
        [one] Imported { $count } chapter.
       *[other] Imported { $count } chapters.
    }
repertoire-import-extended =
    { $count ->
        [one] Extended { $count } chapter.
       *[other] Extended { $count } chapters.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } chapter was here already.
       *[other] { $count } chapters were here already.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } chapter was left out.
       *[other] { $count } chapters were left out.
    }
repertoire-changed = Your repertoire has changed elsewhere, and now shows that. Look, and try again.
repertoire-full = Nothing was added, since a repertoire has limits. Chapters: { $chapters }. Moves: { $moves }. A file of whole games belongs under Games.
repertoire-unreadable = A chapter is damaged or too large, so nothing was changed.

## Beside the stored games and the engine

repertoire-source = Games to count
repertoire-own-games = Your own games
repertoire-gaps-about = The commonest replies without an answer.
repertoire-gaps-none = No stored game has a reply that your lines lack.
repertoire-sample = Only the games added last are counted: { $count }.
repertoire-share = { $share } there
repertoire-player = Your name in the games
repertoire-games-none = None of your games with this colour meets your repertoire. Type your name above, or fetch your games:
repertoire-by-player = you left
repertoire-by-opponent = the opponent left
repertoire-by-end = followed to the end
repertoire-left-player = You played { $move }, not { $expected }
repertoire-left-opponent = Your opponent played { $move }, not { $expected }
repertoire-left-end = Your line ended before { $move }
repertoire-never-left = The game ended within your lines
repertoire-newer = Newer
repertoire-older = Older
repertoire-checked = Moves checked: { $checked } of { $moves }
repertoire-check = Check with the engine
repertoire-stop = Stop
repertoire-sound = The engine faults none of the moves that it has checked.
repertoire-fault = { $score } after { $refutation }. Better is { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Prepare for an opponent
prepare-about = From their stored games: what they play, where they go wrong, and where that meets your repertoire. Import their games under Games first.
prepare-name = The opponent’s name
prepare-side = Your opponent will have
prepare-all-games = All stored games
prepare-since = Since the year (optional)
prepare-go = Prepare
prepare-change = Change
prepare-none-white = “{ $name }” has White in none of these games.
prepare-none-black = “{ $name }” has Black in none of these games.
prepare-as-white = { $name } with White
prepare-as-black = { $name } with Black
prepare-score = scores { $share }
prepare-theirs = What your opponent plays here
prepare-against = What your opponent has met here
prepare-no-moves = None of their games goes on from here in the first twenty moves.
prepare-kept = In your repertoire
prepare-findings = Findings
prepare-openings = How they open
prepare-lines = Main lines
prepare-weaknesses = Where they score badly
prepare-weaknesses-about = Clearly below their usual score, in five games or more. Some of these will be chance.
prepare-novelties = Where they leave theory
prepare-novelties-about = Theory is the named openings, and any position that three other stored games have.
prepare-faults = Habits that the engine faults
prepare-uncovered = What your repertoire lacks
prepare-surprises = Your moves that they have not met
prepare-no-repertoire = Make a repertoire, to see where it meets their games.

## The tree that grows under a position

tree-none = Grow a tree under this position: Ferz extends the lines that matter most and keeps all that it finds. It goes on if you close this tab.
tree-not-here = The tree has no move here yet.
tree-grow = Grow
tree-time = For how long
tree-effort = Effort for each position
tree-quick = Quick
tree-normal = Normal
tree-deep = Deep
tree-growing = Growing: { $count } new, { $time } left.
tree-root = Go to its root
tree-positions =
    { $count ->
        [one] { $count } position searched
       *[other] { $count } positions searched
    }
tree-preferred = Prefer { $move }
tree-ignored = Ignore { $move }
tree-add-line = Add this line to the tree
