## Rated puzzles

tactics-task = Juegan { WORD($side, form: "the") }: encuentra la mejor jugada
tactics-after = Tu rival jugó { $move }.
tactics-go-on = ¡Bien! La respuesta es { $reply }. Sigue.
tactics-solved = ¡{ $move } lo resuelve!
tactics-skip = Saltar
tactics-analyse = Analizar
tactics-rated = Problema { $id }, nivel { $rating }
tactics-rated-about = Problema { $id }, nivel aproximado { $rating }
tactics-unrated = Ya lo habías intentado, así que tu puntuación no cambia.
tactics-rating = Tu puntuación
tactics-provisional = Hacen falta más problemas para estar seguros.
tactics-was-solved = Problema { $id }, resuelto
tactics-was-failed = Problema { $id }, no resuelto
tactics-theme = Tema
tactics-themes = Temas de problemas
tactics-any-theme = Cualquier tema
tactics-level = Dificultad
tactics-level-name =
    { $level ->
        [easiest] Muy fácil
        [easier] Más fácil
        [harder] Más difícil
        [hardest] Muy difícil
       *[normal] Normal
    }
tactics-sources = Qué problemas
tactics-source =
    { $source ->
        [shipped] De Ferz
        [made] De tus archivos
        [imported] Importados
       *[all] Todos
    }
tactics-group =
    { $group ->
        [motif] Motivos
        [mate] Mates
        [phase] Fases
        [length] Duración
        [goal] Objetivos
       *[origin] Partidas
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
tactics-solved-of = Resueltos: { $solved } de { $attempted }
tactics-no-such = Ese problema no existe.
tactics-none = Todavía no hay problemas de ese tipo.
tactics-add = Más problemas
tactics-add-about = Ferz encuentra problemas en cualquier archivo PGN de partidas, y lee los de lichess de un archivo CSV.
tactics-choose-file = Elegir un archivo
tactics-stop = Detener
tactics-solve-them = Resolverlos
tactics-searched = Partidas examinadas: { $games }
tactics-added = Problemas nuevos: { $added }. Ya estaban: { $known }. Ilegibles: { $bad }.
tactics-bad-line = La línea { $line } no es un problema con una posición y jugadas legales.
tactics-wrong-file = Ese archivo no contiene partidas en PGN ni problemas en CSV.
tactics-too-large = Ese archivo es demasiado grande para el navegador. Usa "ferz puzzles import" o "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Peón avanzado
theme-attackingF2F7 = Ataque a f2 o f7
theme-attraction = Atracción
theme-capturingDefender = Eliminación del defensor
theme-castling = Enroque
theme-clearance = Despeje
theme-collinearMove = Jugada por la misma línea
theme-defensiveMove = Jugada defensiva
theme-deflection = Desviación
theme-discoveredAttack = Ataque a la descubierta
theme-discoveredCheck = Jaque a la descubierta
theme-doubleCheck = Jaque doble
theme-enPassant = Captura al paso
theme-exposedKing = Rey expuesto
theme-fork = Ataque doble
theme-hangingPiece = Pieza colgada
theme-interference = Interferencia
theme-intermezzo = Jugada intermedia
theme-kingsideAttack = Ataque en el flanco de rey
theme-pin = Clavada
theme-promotion = Coronación
theme-queensideAttack = Ataque en el flanco de dama
theme-quietMove = Jugada tranquila
theme-sacrifice = Sacrificio
theme-skewer = Enfilada
theme-trappedPiece = Pieza atrapada
theme-underPromotion = Coronación menor
theme-xRayAttack = Rayos X
theme-zugzwang = Zugzwang
theme-mate = Jaque mate
theme-mateIn1 = Mate en 1
theme-mateIn2 = Mate en 2
theme-mateIn3 = Mate en 3
theme-mateIn4 = Mate en 4
theme-mateIn5 = Mate en 5 o más
theme-anastasiaMate = Mate de Anastasia
theme-arabianMate = Mate árabe
theme-backRankMate = Mate del pasillo
theme-balestraMate = Mate de la ballesta
theme-blindSwineMate = Mate de los cerdos ciegos
theme-bodenMate = Mate de Boden
theme-cornerMate = Mate en la esquina
theme-doubleBishopMate = Mate de los dos alfiles
theme-dovetailMate = Mate de Cozio
theme-epauletteMate = Mate de las charreteras
theme-hookMate = Mate del gancho
theme-killBoxMate = Mate de la caja
theme-morphysMate = Mate de Morphy
theme-operaMate = Mate de la ópera
theme-pillsburysMate = Mate de Pillsbury
theme-smotheredMate = Mate de la coz
theme-swallowstailMate = Mate de cola de golondrina
theme-triangleMate = Mate del triángulo
theme-vukovicMate = Mate de Vuković
theme-opening = Apertura
theme-middlegame = Medio juego
theme-endgame = Final
theme-pawnEndgame = Final de peones
theme-knightEndgame = Final de caballos
theme-bishopEndgame = Final de alfiles
theme-rookEndgame = Final de torres
theme-queenEndgame = Final de damas
theme-queenRookEndgame = Final de dama y torre
theme-oneMove = Una jugada
theme-short = Dos jugadas
theme-long = Tres jugadas
theme-veryLong = Cuatro jugadas o más
theme-equality = Igualdad
theme-advantage = Ventaja
theme-crushing = Ventaja aplastante
theme-master = Partida de un maestro
theme-masterVsMaster = Maestro contra maestro
theme-superGM = Los mejores del mundo
