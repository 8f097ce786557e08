editor-title = Éditeur de position
editor-help = Glisse une pièce sur l’échiquier, ou choisis-en une et touche des cases. Sors-la de l’échiquier pour la retirer.
editor-hand = Déplacer des pièces
editor-remove = Retirer des pièces
editor-analyse = Analyser
editor-find = Chercher des parties
editor-turn = Trait
editor-en-passant = Prise en passant
editor-castling = Roque
editor-start = Position initiale
editor-empty = Vider
editor-impossible = Aucune partie ne peut mener ici. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } n’ont pas de roi.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } ont plus d’un roi.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } ont plus de 16 pièces.
position-kings-touch = Les rois ne peuvent pas se toucher.
position-pawn-on-edge = Un pion ne peut pas être en { $square }, sur la première ou la dernière rangée.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } sont en échec, mais c’est à l’autre camp de jouer.
position-castling = Le roque avec une tour en { $square } n’est pas possible ici.
position-en-passant = Aucun pion ne peut venir de passer par { $square }.
position-invalid = Les règles ne permettent pas cette position.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } ont { $count } pions, et n’en ont que 8 au départ.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } ont plus de pièces en trop que de pions qui ont pu être promus.
position-pawn-files = Pour atteindre leurs colonnes, les pions { WORD($side, form: "of") } auraient dû prendre plus de pièces qu’il n’en manque à l’autre camp.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } sont mis en échec par { $count } pièces, et un coup ne peut faire échec qu’avec deux.
position-impossible-check = Aucun coup n’a pu donner cet échec { WORD($side, form: "to") }.

## FEN

fen-character = Le FEN contient « { $letter } », qui n’est pas une pièce.
fen-rank-length = La rangée { $rank } du FEN n’a pas 8 cases.
fen-rank-count = Le FEN n’a pas 8 rangées.
fen-turn = Dans un FEN, le trait s’écrit w ou b.
fen-castling = Dans un FEN, les roques sont des lettres de KQkq, des colonnes ou un tiret.
fen-en-passant = Dans un FEN, la prise en passant est une case ou un tiret.
fen-counter = Un FEN se termine par deux nombres de 0 à 65535.
fen-extra = Le FEN a plus de six parties.
