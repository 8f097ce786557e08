editor-title = Stellung aufbauen
editor-help = Ziehe eine Figur aufs Brett, oder wähle eine und tippe auf Felder. Zum Entfernen ziehe sie vom Brett.
editor-hand = Figuren bewegen
editor-remove = Figuren entfernen
editor-analyse = Analysieren
editor-find = Partien suchen
editor-turn = Am Zug
editor-en-passant = En passant
editor-castling = Rochade
editor-start = Grundstellung
editor-empty = Leeren
editor-impossible = Das kann in keiner Partie entstehen. { $why }

## Positions

position-no-king = { WORD($side) } hat keinen König.
position-many-kings = { WORD($side) } hat mehr als einen König.
position-many-pieces = { WORD($side) } hat mehr als 16 Steine.
position-kings-touch = Die Könige dürfen nicht nebeneinander stehen.
position-pawn-on-edge = Ein Bauer kann nicht auf { $square } stehen, auf der ersten oder letzten Reihe.
position-opponent-in-check = { WORD($side) } steht im Schach, aber die andere Seite ist am Zug.
position-castling = Die Rochade mit einem Turm auf { $square } ist hier nicht möglich.
position-en-passant = Kein Bauer kann gerade { $square } übersprungen haben.
position-invalid = Die Regeln erlauben diese Stellung nicht.
position-many-pawns = { WORD($side) } hat { $count } Bauern, beginnt aber nur mit 8.
position-many-promoted = { WORD($side) } hat mehr zusätzliche Figuren, als aus den fehlenden Bauern entstanden sein können.
position-pawn-files = Die Bauern von { WORD($side) } müssten für ihre Linien öfter geschlagen haben, als der anderen Seite Steine fehlen.
position-many-checks = { WORD($side) } steht durch { $count } Steine im Schach, aber ein Zug kann nur mit zweien Schach geben.
position-impossible-check = Kein Zug kann { WORD($side) } dieses Schach gegeben haben.

## FEN

fen-character = Die FEN enthält „{ $letter }“, und das ist keine Figur.
fen-rank-length = Reihe { $rank } der FEN hat keine 8 Felder.
fen-rank-count = Die FEN hat keine 8 Reihen.
fen-turn = In einer FEN steht w oder b für die Seite am Zug.
fen-castling = In einer FEN sind die Rochaderechte Buchstaben aus KQkq, Linien oder ein Strich.
fen-en-passant = In einer FEN ist en passant ein Feld oder ein Strich.
fen-counter = Eine FEN endet mit zwei Zahlen von 0 bis 65535.
fen-extra = Die FEN hat mehr als sechs Teile.
