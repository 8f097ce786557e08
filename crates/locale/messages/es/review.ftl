### Una partida revisada, sus problemas y los informes sin conexión.

review-working = Revisando la partida…
review-stopped = La revisión se ha detenido.
review-nothing = Aún no hay ninguna partida que revisar.
review-no-moves = Esta partida no tiene jugadas.
review-help = Avanza con las flechas, o elige una jugada o un punto de la gráfica.
review-side = { WORD($side) }
review-percent = { $number } %
review-accuracy = precisión
review-graph = Las opciones de ganar de las blancas a lo largo de la partida
review-phase =
    { $phase ->
        [opening] Apertura
        [middlegame] Medio juego
       *[endgame] Final
    }
review-remarks = El veredicto
review-count-brilliant =
    { $count } { $count ->
        [one] jugada brillante
       *[other] jugadas brillantes
    }
review-count-great =
    { $count } { $count ->
        [one] gran jugada
       *[other] grandes jugadas
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
review-count-mistake =
    { $count } { $count ->
        [one] error
       *[other] errores
    }
review-count-blunder =
    { $count } { $count ->
        [one] error grave
       *[other] errores graves
    }
review-is-book = { $move } es una jugada de libro
review-is-forced = { $move } es forzada
review-is-brilliant = { $move } es brillante
review-is-great = { $move } es una gran jugada
review-is-best = { $move } es la mejor
review-is-good = { $move } es buena
review-is-inaccuracy = { $move } es una imprecisión
review-is-mistake = { $move } es un error
review-is-blunder = { $move } es un error grave
review-was-best = Lo mejor era { $move } ({ $score }).
review-cost =
    { $move } cuesta { $count } { $count ->
        [one] punto
       *[other] puntos
    } de opciones de ganar.
review-line-why = Por qué
review-line-better = Mejor
review-next-fault = Siguiente fallo
review-practise = Problemas: { WORD($side) }
review-analyse = Analizar
review-download = Descargar

## Problemas

puzzle-title = Aprende de tus errores
puzzle-working = Creando problemas…
puzzle-none = Esta partida no da ningún problema: en ninguno de los errores había una jugada que la ganara o la salvara con claridad.
puzzle-back = Volver a la revisión
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } juegan y ganan
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } juegan y se salvan
puzzle-task = En la partida se jugó { $move } – encuentra una jugada mejor.
puzzle-best = { $move } es la mejor jugada
puzzle-as-good = { $move } también es buena
puzzle-wrong = No es { $move }. Inténtalo otra vez.
puzzle-same = { $move } es la jugada de la partida. Inténtalo otra vez.
puzzle-illegal = Esa jugada no es legal aquí, o puede referirse a varias.
puzzle-hint = Pista
puzzle-hint-given = Mueve la pieza de { $square }.
puzzle-solution = Solución
puzzle-next = Siguiente
puzzle-game = Verlo en la partida
puzzle-game-against = Verlo en la partida contra { $name }
puzzle-number = Problema { $number } de { $total }
puzzle-solved =
    { $count } { $count ->
        [one] resuelto
       *[other] resueltos
    }
puzzle-all-solved = ¡todos resueltos!
puzzle-outcome =
    Problema { $number }: { $outcome ->
        [solved] resuelto
        [helped] resuelto con ayuda
        [shown] solución vista
        [tried] empezado
       *[new] nuevo
    }

## Informes

report-credit = Revisado por { $engine }. El tablero es chessground, con piezas de Colin M. L. Burnett, bajo la GPL.
report-all-games = Todas las partidas
report-games = Partidas revisadas
report-habits-of = Hábitos y problemas de { $name }
report-game = Partida
report-game-count = Partidas
report-players = Blancas y negras
report-result = Resultado
report-accuracy = Precisión
report-faults =
    { $fault ->
        [inaccuracy] Imprecisiones
        [mistake] Errores
       *[blunder] Errores graves
    }
report-course = Desarrollo
report-opening = Apertura
report-record =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = precisión media { $accuracy }
report-costliest = Son los más costosos de { $total }.
report-error-means = Aquí cuentan los errores y los errores graves.
report-by-cause = Por causa
report-by-phase = Por fase
report-by-clock = Por tiempo restante
report-by-opening = Por apertura
report-allowed = Permitidos
report-missed = No vistos
report-moves = Jugadas
report-errors = Errores
report-rate = En 100 jugadas
report-tactic =
    { $tactic ->
        [hanging_piece] Pieza colgada
        [hanging_pawn] Peón colgado
        [bad_trade] Mal cambio
        [fork] Ataque doble
        [pin] Clavada
        [skewer] Enfilada
        [discovered_attack] Ataque a la descubierta
        [double_check] Jaque doble
        [trapped_piece] Pieza atrapada
        [removed_defender] Eliminación del defensor
        [back_rank_mate] Mate del pasillo
        [mate] Mate
        [promotion] Coronación
        [stalemate] Ahogado
       *[material] Otra ganancia de material
    }
report-flaw =
    { $flaw ->
        [threat] Amenaza no vista
        [king_safety] Seguridad del rey
        [passed_pawn] Peón pasado
        [weak_pawn] Peón débil
        [passive_piece] Pieza pasiva
        [active_piece] Casilla fuerte
       *[exchange] Cambio equivocado
    }
report-unexplained = Sin causa encontrada
report-time-left =
    { $range ->
        [0] Menos de 10 segundos
        [1] De 10 a 30 segundos
        [2] De 30 a 60 segundos
        [3] De 1 a 3 minutos
        [4] De 3 a 10 minutos
       *[5] 10 minutos o más
    }
report-opening-as = { $opening }, con { WORD($side, form: "the") }
report-no-opening = Apertura sin nombre
