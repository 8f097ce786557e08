games-import = Importar PGN…
games-export = Exportar PGN
games-importing = Importando…
games-imported =
    { $count ->
        [one] Se ha importado { $count } partida.
       *[other] Se han importado { $count } partidas.
    }
games-known =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
games-bad =
    { $count ->
        [one] Se ha omitido { $count }.
       *[other] Se han omitido { $count }.
    }
games-by-player = Jugador
games-by-opening = Apertura
games-by-fen = Posición (FEN)
games-set-up = Montar una posición
games-order = Orden
games-order-date = Más recientes
games-order-added = Últimas añadidas
games-none = Aquí se guarda cada partida que juegas. También puedes arrastrar un archivo PGN a esta página.
games-no-match = No coincide ninguna partida.
games-similar = Quizá buscas:
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
games-range = { $first }–{ $last } de { $total }
games-newer = Más nuevas
games-older = Más antiguas
games-untitled = Partida sin nombre
games-resume = Continuar
games-review = Revisar
games-delete = Borrar { $title }
games-deleted = Se ha borrado { $title }.
games-only-chess = El tablero de análisis y la revisión son para el ajedrez y el Ajedrez 960.
trash-title = Borrado hace poco ({ $count })
trash-kept = Lo que borras se queda aquí 30 días.
trash-restore = Recuperar
trash-empty = Borrar para siempre
trash-empty-question = ¿Borrar todo esto para siempre? No se puede deshacer.

## What was wrong with a file

read-in-game = Partida { $game }, línea { $line }: { $problem }
read-at-line = Línea { $line }: { $problem }
read-nothing = Ahí no hay ningún FEN ni PGN.
read-no-games = Ahí no hay ninguna partida.
read-broken-file = El archivo está dañado o no es texto, y no se puede seguir leyendo.
read-encoding = El archivo no está en UTF-8, así que los nombres pueden verse mal. Si es así, guárdalo como UTF-8 y vuelve a intentarlo.
read-no-start = La partida no tiene posición inicial.
read-unreadable = No se puede leer «{ $text }».
read-large-game = La partida es demasiado grande.
read-variant = La partida es de la variante «{ $name }», que el tablero de análisis no puede mostrar. Puedes importarla en Partidas.
read-skipped =
    { $count ->
        [one] Se ha saltado { $count } línea de texto fuera de las partidas.
       *[other] Se han saltado { $count } líneas de texto fuera de las partidas.
    }
read-repeated-tag = La etiqueta { $name } aparece dos veces. La primera se guarda como comentario.
read-mended = Se ha corregido la posición. { $why }
read-move-number = La jugada { $expected } lleva el número { $found }, así que pueden faltar jugadas.
read-no-result = Las jugadas terminan sin resultado, así que la partida puede estar cortada.
read-two-results = El resultado figura como { $tag } y como { $moves }. Se guarda el primero.
read-damaged = «{ $text }» no se puede jugar o leer, y se guarda como comentario.
read-language = Las letras de las piezas se han leído en un idioma distinto del inglés.
read-impossible-result = El resultado { $result } no encaja con la posición final.
read-unchecked = Ferz no puede reproducir esta partida y la guarda tal como está escrita.
