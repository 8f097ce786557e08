analysis-untitled = Tablero sin nombre
analysis-empty = Mueve las piezas, o pega o arrastra un FEN o un PGN.
analysis-boards = Tableros
analysis-new = Nuevo
analysis-new-board = Tablero nuevo
analysis-open = Abrir
analysis-save = Guardar
analysis-edit = Editar
analysis-play = Jugar desde aquí
analysis-done = Listo
analysis-redo = Rehacer
analysis-notes = Notas
analysis-comment = Comentar
analysis-comment-on = Comentario sobre { $move }
analysis-comment-before = Comentario antes de { $move }
analysis-comment-start = Comentario sobre la posición inicial
analysis-promote = Subir la variante
analysis-main-line = Principal
analysis-make-main-line = Convertir en línea principal
analysis-delete = Borrar
analysis-delete-from-here = Borrar desde aquí
analysis-deleted =
    { $count ->
        [one] Se ha borrado { $count } jugada.
       *[other] Se han borrado { $count } jugadas.
    }
analysis-previous-kept = Tu otro análisis sigue en Tableros.
analysis-changed = Este tablero ha cambiado en otro sitio y ya está al día. Míralo y vuelve a intentarlo.
analysis-played = Esta partida se queda como se jugó. Puedes cambiar sus jugadas en una copia.
analysis-twin = Esta misma partida ya está entre tus partidas.
analysis-too-large = Eso no cabe en una partida, así que no se ha cambiado nada.
analysis-full = En un tablero caben como máximo { $most } jugadas, contando las variantes.
analysis-unkept = Este tablero solo dura hasta que Ferz se cierre, así que descarga lo que necesites. { $why }
analysis-no-board = Este tablero no está. Si se borró, búscalo en Tableros.
analysis-no-boards = Aquí se guarda cada tablero en el que trabajes.
analysis-find-board = Buscar un tablero
analysis-board-open = Abierto ahora
analysis-board-stored = En tus partidas
analysis-board-deleted = Se ha borrado el tablero.
analysis-open-title = Abrir una posición o una partida
analysis-paste = Pega un FEN o un PGN
analysis-choose-file = Elegir un archivo…
analysis-which-game = ¿Qué partida?
analysis-first-games = Estas son las primeras { $shown } de { $total }. Para verlas todas, importa el archivo en Partidas.
analysis-save-title = Guardar o compartir
analysis-kept-as-board = Cada cambio se guarda en Tableros. Entre tus partidas, saldría en las búsquedas y contaría en el explorador.
analysis-kept-as-game = Esta es una de tus partidas. Cada cambio se guarda en ella.
analysis-store = Guardar en mis partidas
analysis-make-copy = Hacer una copia
analysis-copy-fen = Copiar FEN
analysis-copy-pgn = Copiar PGN
analysis-download = Descargar
analysis-details = Nombre y datos

## Tags

tag-event = Nombre o torneo
tag-white = Blancas
tag-black = Negras
tag-whiteelo = Elo de las blancas
tag-blackelo = Elo de las negras
tag-date = Fecha
tag-site = Lugar
tag-round = Ronda
tag-result = Resultado
tag-no-result = Ninguno
tag-too-long = Un nombre puede tener como máximo { $most } letras.
tag-bad-date = Escribe la fecha con el año primero, como en 2024.12.31. Basta con el año.
tag-bad-rating = El Elo es un número entero, como 1500.
tag-result-forced = La partida termina en el tablero, y eso decide el resultado.

## The engine and the explorer

engine-switch = Motor
engine-threat = Amenaza
engine-lines = Líneas
engine-line-count =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
engine-every-move = Todas
engine-thinking = Pensando…
engine-over = La partida ha terminado.
engine-depth = Profundidad { $depth }
engine-speed = { $millions } M posiciones/s
engine-remembered = recordado
engine-deeper = Profundizar
engine-threat-is-check = En jaque, la amenaza es el propio jaque.
engine-not-kept = estas líneas no se pueden guardar
explorer-title = Explorador
explorer-none = Ninguna de tus partidas sigue desde aquí.
explorer-list = Ver estas partidas
explorer-results = Victorias de las blancas: { $white }. Tablas: { $draws }. Victorias de las negras: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Buena jugada
glyph-2 = Error
glyph-3 = Jugada brillante
glyph-4 = Error grave
glyph-5 = Jugada interesante
glyph-6 = Jugada dudosa
glyph-7 = Jugada única
glyph-22 = Zugzwang
glyph-10 = Posición igualada
glyph-13 = Posición incierta
glyph-14 = Ligera ventaja blanca
glyph-15 = Ligera ventaja negra
glyph-16 = Ventaja blanca
glyph-17 = Ventaja negra
glyph-18 = Ventaja decisiva blanca
glyph-19 = Ventaja decisiva negra
glyph-146 = Novedad
glyph-32 = Ventaja de desarrollo
glyph-36 = Iniciativa
glyph-40 = Ataque
glyph-132 = Contrajuego
glyph-138 = Apuros de tiempo
glyph-44 = Con compensación
glyph-140 = Con la idea

## The drawer, and drawing

drawer-title = Lo que se sabe de esta posición
drawer-explorer = Partidas
drawer-people = Personas
drawer-tree = Árbol
draw-switch = Dibujar flechas y círculos
draw-help = Arrastra o elige dos casillas para una flecha. Elige una dos veces para un círculo.
draw-board = Tablero para dibujar. Las flechas del teclado cambian de casilla; Intro empieza y termina una flecha.
draw-green = Verde
draw-red = Rojo
draw-blue = Azul
draw-yellow = Amarillo
draw-clear = Borrar
draw-begun = Dibujando desde { $square }
draw-arrow = Flecha de { $from } a { $to }
draw-circle = Círculo en { $square }
draw-erased = Borrado
