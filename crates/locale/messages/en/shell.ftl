### What surrounds every page, and the board.

shell-play = Play
shell-learn = Learn
shell-coach = Coach
shell-coach-coach = Home
shell-coach-practice = Practice
shell-coach-insights = Insights
shell-coach-puzzles = Puzzles
shell-coach-repertoire = Repertoire
shell-analysis = Analysis
shell-games = Games
shell-new-game = New game
shell-you = You
shell-settings = Settings
shell-language = Language
shell-language-auto = The browser’s
shell-model-written = The translations were written by a language model, and may have mistakes.
shell-theme = Theme
shell-theme-auto = The system’s
shell-theme-light = Light
shell-theme-dark = Dark
shell-sound = Sound
shell-close = Close
shell-cancel = Cancel
shell-undo = Undo
shell-back = Back
shell-retry = Try again
shell-loading = Loading…
shell-error = That did not work
shell-no-such-page = There is no such page.
shell-not-sent = Ferz could not read that.
shell-unexpected = The page has a fault. Reload it: your work is saved.
shell-connection-lost = Reconnecting… Is “ferz serve” still running?
shell-connection-locked = Open the whole address that “ferz serve” printed.

## The board

board-label = Chess board. Arrow keys move between squares; Enter picks up and puts down.
board-cube-label = Five levels. Arrow keys move on one; Page Up and Page Down change level.
board-cube-legend = A is the bottom of the cube, and E the top. Point at a cell to see those above and below it.
board-level = Level { $level }
board-piece = { WORD($colour, form: "adjective") } { WORD($piece) }
board-promote = Promote to { WORD($piece, form: "a") }
board-picked-up = Picked up from { $square }
board-flip = Flip the board
board-first = Start of the game
board-previous = Previous move
board-next = Next move
board-last = Last move
board-moves = Moves
board-type-move = Type a move
