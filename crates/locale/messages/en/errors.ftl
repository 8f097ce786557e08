## The store

error-no-game = There is no game { $id }.
error-disk-full = The disk is full. All that was saved before is safe. Make some room, and try again.
error-store-damaged = The file with your games is damaged, and has been left as it is. Restore a copy, or save what can be read with "ferz games export".
error-store-foreign = Another program's file is where Ferz keeps your games, and has been left as it is. "ferz games list" says which file to move.
error-store-newer = A newer Ferz has saved your games. Upgrade Ferz to open them.
error-store-busy = Another program is using your games. Try again in a moment.
error-store-unreachable = Ferz cannot read or write the file with your games. Its folder may be read-only, or the disk full.
error-game-lost = Game { $id } is on a damaged part of the file, and cannot be read.
error-game-changed = Game { $id } has been changed or deleted elsewhere.
error-game-not-played = Game { $id } was imported, not played here. Open it from Games.
error-game-not-chess = Game { $id } is { WORD($variant) }, and only chess and Chess960 can be used here.
error-game-unplayable = Game { $id } has a position or rules that Ferz cannot play. It is kept, and can be exported.

## The server

error-no-page = There is no such page.
error-not-understood = Ferz did not understand that. Check the address, or reload the page.
error-unexpected = Something went wrong. The window in which Ferz was started has the details.
error-too-large = That is over { $megabytes } MB. Use "ferz games import" for large files.
error-too-large-unpacked = That is over { $megabytes } MB unpacked. Use "ferz games import" for large files.
error-too-much = That is more than Ferz takes at once.
error-too-many-tabs = Ferz is already thinking in too many tabs. Close one, and try again.
error-crashed = The search crashed; please report the position. Your games are saved.

## Who may come in

error-other-host = Ferz answers only at http://127.0.0.1:{ $port } and http://localhost:{ $port }.
error-other-site = Ferz answers only its own page.
error-private = This Ferz is private. Open the whole address that "ferz serve" printed.
error-locked-title = This Ferz is private
error-locked-yours = If you started it, open the whole address that { $command } printed, with its { $secret }. This browser then remembers it in a cookie, and your bookmarks work.
error-locked-theirs = If somebody else did, run { $command } yourself to get your own.
