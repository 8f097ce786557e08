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

games-filters = Filtros
games-filters-set = Filtros ({ $set })
games-by-opponent = Rival
games-by-colour = Color del jugador
games-by-result = Resultado
games-by-min-elo = Elo mínimo de ambos
games-by-max-elo = Elo máximo de ambos
games-by-date = Años o fechas
games-by-event = Torneo
games-by-material = Material
games-by-pawns = Estructura de peones
games-any = Cualquiera
games-result-win = Ganó el jugador
games-result-loss = Perdió el jugador
games-result-none = Sin terminar
games-bad-filter =
    { $field ->
        [date] Las fechas se escriben así: 2020, 2015..2020 o 2024.06.01..
        [material] El material es el rey (K) de cada bando y sus Q, R, B, N y P, con una v entre los bandos.
        [pawns] Una estructura de peones es un nombre, un FEN o casillas como en «d4 no-c no-e v e6».
        [result] Un resultado es 1-0, 0-1, 1/2-1/2 o *.
       *[rating] Un Elo es un número entero de hasta 4000, y el menor va primero.
    } ¿Querías decir «{ $nearest }»?
games-use = Usar eso
games-clear = Vaciar
games-done = Listo
games-searching = Buscando…
games-stop = Parar
games-stopped = Se ha parado la búsqueda.
games-search-all = Buscar en todas las partidas
games-order-elo = Mayor Elo primero
games-column-white = Blancas
games-column-black = Negras
games-column-white-elo = Elo de las blancas
games-column-black-elo = Elo de las negras
games-column-result = Resultado
games-column-date = Fecha
games-column-moves = Jugadas
games-column-opening = Apertura
games-column-event = Torneo
games-elo = Elo
games-previous = Anteriores
games-next = Siguientes
games-prepare = Preparar un rival

games-collection = Colección
games-collections = Colecciones
games-collections-open = Colecciones…
games-collections-about = Una colección separa las partidas de referencia de las tuyas. Puedes buscar en ella y explorarla, y el entrenador no la tiene en cuenta.
games-mine = Mis partidas
games-all = Todas las partidas
games-collection-name = Nombre de una colección, nueva o existente
games-import-there = Importar PGN en ella…
games-move-there = Mover allí las partidas de la lista
games-move-mine = Mover la lista a mis partidas
games-moved =
    { $count ->
        [one] Se ha movido { $count } partida importada.
       *[other] Se han movido { $count } partidas importadas.
    }
games-rename = Renombrar { $name }
games-save = Guardar
games-collection-deleted = Se ha borrado la colección { $name }.
trash-collection = Colección: { $name }
games-no-collection = No existe la colección «{ $name }».
games-collection-exists = Ya existe la colección «{ $name }».
games-collection-bad-name = El nombre de una colección ocupa una línea, con una longitud de 1 a { $most }.
games-merge = Fusionar duplicados
games-merging = Fusionando…
games-no-duplicates = No hay duplicados.
games-merged-stored =
    { $count ->
        [one] Se ha fusionado { $count } duplicado. La copia sobrante está en Borrado hace poco.
       *[other] Se han fusionado { $count } duplicados. Las copias sobrantes están en Borrado hace poco.
    }
games-merged =
    { $count ->
        [one] { $count } de ellas ha ganado jugadas, notas o datos.
       *[other] { $count } de ellas han ganado jugadas, notas o datos.
    }
games-import-stopped = Se ha parado la importación. Importa el archivo de nuevo para añadir el resto.
games-import-interrupted = Se ha interrumpido la importación. Importa el archivo de nuevo para añadir el resto.
games-import-busy = Hay otra importación en curso. Vuelve a intentarlo cuando termine.

explorer-about = Más sobre { $move }
explorer-games = Partidas
explorer-score = Puntos
explorer-rating = Elo medio
explorer-performance = Rendimiento
explorer-performance-short = Rend.
explorer-last = Última vez
explorer-last-short = Año
explorer-top = Partidas destacadas
explorer-trend = Parte de las partidas, por año
explorer-trend-most = (hasta { $share })
explorer-year = { $year }: { $games }, { $share } del total, puntos { $score }
