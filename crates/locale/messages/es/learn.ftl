## The page

learn-title = Aprender
learn-heading = Aprende ajedrez jugando
learn-stars =
    { $solved } de { $total } { $total ->
        [one] estrella
       *[other] estrellas
    }
learn-begin = Empezar: { $lesson }
learn-continue = Continuar: { $lesson }
learn-other-games = Otros juegos
learn-all-lessons = Todas las lecciones
learn-tasks = Ejercicios
learn-task = Ejercicio { $number }
learn-task-solved = Ejercicio { $number }, resuelto
learn-stars-at = Estrellas: { $squares }.
learn-hint = Pista
learn-again = Repetir
learn-take-back = Deshacer
learn-next = Siguiente
learn-next-lesson = Siguiente: { $lesson }
learn-first-game = Juega tu primera partida
learn-no-lesson = Esa lección no existe.
learn-unsaved = No se pueden guardar tus estrellas. { $why }

## Hints and refusals

learn-hint-move = Mueve { WORD($piece, form: "your") } de { $from } a { $to }.
learn-hint-promotion = Mueve tu peón de { $from } a { $to } y conviértelo en { WORD($piece, form: "a") }.
learn-other-piece = En esta lección, mueve { WORD($piece, form: "your") }.
learn-over = Este intento ha terminado.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Las negras han movido { WORD($piece, form: "the") } de { $from } a { $to }.
learn-well-done = ¡Muy bien!
learn-enough = Ya son muchas jugadas. Vuelve a empezar.
learn-pawn-past = El peón nunca retrocede, así que ya no puede capturarlos todos.
learn-no-capture = Esa jugada no captura nada.
learn-check = ¡Jaque!
learn-no-check = Eso no ataca al rey.
learn-escaped = Has salido del jaque. ¡Muy bien!
learn-mated = Está permitido, pero entonces las negras dan jaque mate.
learn-checkmate = ¡Jaque mate! Muy bien.
learn-way-out = Es jaque, pero las negras tienen una salida.
learn-mate-needs-check = Eso no es jaque, así que no puede ser mate.
learn-stalemated = Ahogado: las negras no están en jaque pero no tienen jugada, así que solo son tablas.
learn-castled = Has enrocado. ¡Muy bien!
learn-not-castled = Eso no es enrocar. Mueve el rey dos casillas hacia una torre.
learn-promoted = Has coronado. ¡Muy bien!
learn-promoted-weakly = ¡Has coronado! Pero un rey y { WORD($piece, form: "a") } solos no pueden dar mate. En una partida, aquí elige la dama.
learn-not-promoted = No ha coronado ningún peón. Lleva el peón a la última fila.
learn-en-passant = ¡Eso es capturar al paso!
learn-not-en-passant = Eso no es capturar al paso. Mueve tu peón en diagonal, a la casilla que el peón negro se saltó.
learn-stalemate = Ahogado: tablas.
learn-can-move = Las negras aún pueden mover.
learn-drawn = Tablas. ¡Muy bien!
learn-not-drawn = La partida aún no ha terminado, porque a las negras les queda un peón.
learn-repeated = La misma posición tres veces: tablas. ¡Te has salvado!
learn-free-move = Eso no es jaque, así que las negras tienen una jugada libre y van ganando. Da jaque en cada jugada.
learn-piece-taken = Las negras capturan { WORD($piece, form: "your") }. Mantén tus piezas protegidas o fuera de su alcance.
learn-piece-doomed = Ya no puedes dar mate conservando todas tus piezas.
learn-in-circles = La misma posición se ha dado tres veces, y las negras reclaman tablas.
learn-too-slow = Demasiado lento: las negras ya pueden aguantar hasta cumplir las cincuenta jugadas, y eso son tablas.
learn-no-hint = Ninguna jugada salva este intento. Deshaz una jugada o vuelve a empezar.
