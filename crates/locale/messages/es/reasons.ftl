### Por qué una jugada es buena o mala.

## Partes de frases

reason-piece = { WORD($piece, form: "the") } de { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } y { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, empezando por { $line }.
reason-stance =
    { $stance ->
       *[allows] Permite
        [misses] Deja escapar
        [finds] Encuentra
    } { $what }

## Evaluaciones

reason-level = la partida está igualada ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] están algo mejor
        [clear] están claramente mejor
        [winning] tienen ventaja decisiva
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } tienen un mate forzado
reason-with = Con { $line }, { $standing }.
reason-now = Ahora { $standing }.
reason-best = Lo mejor era { $line }.

## Mates y tablas

reason-mate = un mate en { $count }
reason-back-rank-mate = un mate del pasillo en { $count }
reason-draw =
    Permite tablas por { $rule ->
        [stalemate] ahogado
        [repetition] repetición
        [fifty] la regla de las cincuenta jugadas
       *[dead] posición muerta
    }
reason-stalemate = Ahogado: { WORD($side, form: "the") } no están en jaque y no tienen jugada legal.

## Táctica

reason-motif =
    { $tactic ->
        [fork] un ataque doble
        [pin] una clavada
        [skewer] una enfilada
        [discovered_attack] un ataque a la descubierta
        [double_check] un jaque doble
        [removed_defender] la eliminación de un defensor
       *[promotion] una coronación
    }
reason-trap =
    { $stance ->
       *[allows] Deja que atrapen una pieza
        [misses] No ve cómo atrapar una pieza
        [finds] Encuentra cómo atrapar una pieza
    }
reason-material =
    { $stance ->
       *[allows] Pierde material
        [misses] Deja escapar una ganancia de material
        [finds] Encuentra una ganancia de material
    }
reason-fork = tras { $line }, { $attacker } ataca { $targets }
reason-pin = tras { $line }, { $pinned } sufre una clavada, pues detrás está { $behind }
reason-pinned-guard = tras { $line }, { $pinned } no puede capturar en { $square }, pues detrás está { $behind }
reason-skewer = tras { $line }, { $attacker } ataca { $front }, y detrás está { $behind }
reason-discovery = tras { $line }, { $attacker } tiene vía libre hacia { $target }
reason-double-check = tras { $line }, { $checkers } dan jaque a la vez
reason-trapped = tras { $line }, { $piece } está bajo ataque y no tiene casilla segura
reason-takes-guard = { $line } captura una pieza que defiende { $guarded }
reason-threatens = { $line } amenaza { $mate }
reason-attacks = { $line } ataca { $targets }
reason-attacks-shield = { $line } ataca { $front }, y detrás está { $behind }
reason-deflects = { $line } desvía { $guard }, que defendía { $guarded }
reason-free =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que { $piece } está sin defensa.
reason-takeable =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que se puede capturar { $piece } con ganancia.
reason-hangs = Deja colgando { $piece }, sin ninguna defensa.
reason-undefended = Deja { $piece } sin defensa.
reason-cheaper = Deja que { $attacker } capture { $piece }.
reason-outnumbered = Deja { $piece } sin suficientes defensores.
reason-bad-trade = Un mal cambio en { $square }.
reason-no-recapture = No recaptura: { $line } toma { $piece }.

## Lo que se gana

reason-one =
    { $piece ->
        [queen] la dama
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] dos
        [3] tres
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } por { $given }
reason-some-material = material
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] ganarían
       *[does] ganan
    } { $won } con { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón con { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón a costa de { $given } con { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían un peón y ganarían
       *[does] coronan un peón y ganan
    } { $won } con { $line }.
reason-counting = Eso incluye lo que se acaba de capturar.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } también lo consiguen tras { $line }, pero ganan menos en total.

## Errores tranquilos

reason-threat = Pasa por alto la amenaza { $line }.
reason-better-plan = Deja escapar un plan más fuerte
reason-king-attack = Permite un ataque al rey
reason-is-besieged = tras { $line }, { $count } piezas, entre ellas la dama, apuntan a las casillas que rodean { $piece }
reason-weak-king = Debilita al rey
reason-is-bare = tras { $line }, { $piece } no tiene cerca ningún peón en la columna { $file }
reason-checks = Expone al rey a los jaques
reason-no-castling = Pierde el derecho a enrocar
reason-passed-pawn = Permite un peón pasado
reason-is-passed = tras { $line }, ningún peón puede frenar { $piece }
reason-runner = Deja correr un peón pasado
reason-is-far =
    tras { $line }, { $piece } está a { $count ->
        [one] un paso
       *[other] { $count } pasos
    } de coronar
reason-weak-pawn = Debilita los peones
reason-is-doubled = tras { $line }, { $piece } está doblado
reason-is-isolated = tras { $line }, { $piece } está aislado
reason-into-pin = Permite una clavada
reason-passive = Deja una pieza pasiva
reason-is-shut-in = tras { $line }, { $piece } tiene como mucho una casilla segura adonde ir
reason-tempo = Deja que expulsen una pieza
reason-invasion = Deja entrar al rival
reason-has-entered = tras { $line }, { $piece } está en campo enemigo
reason-outpost = Cede una casilla fuerte
reason-is-outpost = tras { $line }, ningún peón puede expulsar { $piece }
reason-bishop-pair = Cede la pareja de alfiles
reason-has-pair = tras { $line }, solo { WORD($side, form: "the") } tienen dos alfiles
reason-pawn-ending = Entra en un final de peones
reason-queen-trade = Permite el cambio de damas

## Elogios

reason-sacrifice = Sacrifica { $piece }: tras { $line }, { $standing }.
reason-mating-sacrifice = Sacrifica { $piece }, y aceptar permite el mate: { $line }.
reason-only-move = La única jugada buena: tras la siguiente mejor, { $line }, { $standing }.
