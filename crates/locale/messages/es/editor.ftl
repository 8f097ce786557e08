editor-title = Editor de posiciones
editor-help = Arrastra una pieza al tablero, o elige una y toca las casillas. Sácala del tablero para quitarla.
editor-hand = Mover piezas
editor-remove = Quitar piezas
editor-analyse = Analizar
editor-find = Buscar partidas
editor-turn = Juegan
editor-en-passant = Captura al paso
editor-castling = Enroque
editor-start = Posición inicial
editor-empty = Vaciar
editor-impossible = Ninguna partida puede llegar aquí. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } no tienen rey.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } tienen más de un rey.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } tienen más de 16 piezas.
position-kings-touch = Los reyes no pueden estar juntos.
position-pawn-on-edge = Un peón no puede estar en { $square }, en la primera o la última fila.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } están en jaque, pero le toca jugar al otro bando.
position-castling = Aquí no se puede enrocar con una torre en { $square }.
position-en-passant = Ningún peón puede acabar de pasar por { $square }.
position-invalid = Las reglas no permiten esta posición.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } tienen { $count } peones, y solo empiezan con 8.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } tienen más piezas de sobra que peones han podido coronar.
position-pawn-files = Los peones de { WORD($side, form: "the") } necesitan más capturas para llegar a sus columnas que piezas ha perdido el otro bando.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } reciben jaque de { $count } piezas, y una jugada solo puede dar jaque con dos.
position-impossible-check = Ninguna jugada ha podido dar este jaque a { WORD($side, form: "the") }.

## FEN

fen-character = El FEN tiene «{ $letter }», que no es ninguna pieza.
fen-rank-length = La fila { $rank } del FEN no tiene 8 casillas.
fen-rank-count = El FEN no tiene 8 filas.
fen-turn = En un FEN, el bando que juega es w o b.
fen-castling = En un FEN, los enroques son letras de KQkq, columnas o un guion.
fen-en-passant = En un FEN, la captura al paso es una casilla o un guion.
fen-counter = Un FEN termina con dos números de 0 a 65535.
fen-extra = El FEN tiene más de seis partes.
