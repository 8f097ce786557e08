## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } de { $square }
       *[theirs] { WORD($other, form: "the") } de { $square }
    }
illegal-empty-square = No hay ninguna pieza en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } de { $square } es de { WORD($owner, form: "the") }, y juegan { WORD($mover, form: "the") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } ya está en { $square }.
illegal-own-piece = No puedes capturar { WORD($other, form: "your") } de { $square }: es de tu bando.
illegal-jump = { CAPITAL(WORD($piece, form: "the")) } no puede saltar: { illegal-blocker } está en medio.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } de { $square } no puede saltar, y hay algo en medio.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] El caballo mueve en L: dos casillas en una dirección y una hacia un lado.
        [bishop] El alfil solo mueve en diagonal.
        [rook] La torre solo mueve en línea recta: arriba, abajo o a los lados.
        [queen] La dama solo mueve en línea recta o en diagonal.
        [elephant] El elefante salta exactamente dos casillas en diagonal.
        [ferz] La alferza da un paso en diagonal.
        [pawn] El peón avanza una casilla, nunca dos, y captura en diagonal.
       *[king] El rey solo mueve una casilla cada vez.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] El peón avanza una fila o un nivel hacia el rival, y captura un paso en diagonal en ese sentido.
        [knight] El caballo salta dos celdas por un eje y una por otro.
        [bishop] El alfil cambia por igual dos de estas tres cosas: nivel, columna y fila.
        [rook] La torre cambia solo de nivel, de columna o de fila.
        [queen] La dama mueve como una torre, un alfil o un unicornio.
        [unicorn] El unicornio cambia a la vez, y por igual, de nivel, columna y fila.
       *[king] El rey da un paso en cualquier dirección.
    }
illegal-pawn-backwards = El peón nunca retrocede.
illegal-pawn-sideways = El peón nunca mueve hacia los lados.
illegal-pawn-double-step = El peón solo puede avanzar dos casillas desde su casilla inicial.
illegal-pawn-too-far = Es demasiado lejos. El peón avanza una casilla, o dos desde su casilla inicial.
illegal-pawn-blocked =
    A tu peón lo bloquea { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}El peón solo captura en diagonal.
    }
illegal-en-passant = Solo se puede capturar al paso justo después de que ese peón avance dos casillas.
illegal-pawn-no-capture = El peón solo mueve en diagonal para capturar, y en { $square } no hay nada.
illegal-pawn-astray = El peón avanza en línea recta, y captura una casilla en diagonal hacia delante.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dama, torre, alfil, caballo o rey
        [raumschach] dama, torre, alfil, caballo o unicornio
        [chaturanga] alferza
       *[chess] dama, torre, alfil o caballo
    }
illegal-promotion-needed = Indica en qué se convierte el peón: { illegal-promotions }, como en { $example }.
illegal-promotion-choice = El peón solo puede convertirse en { illegal-promotions }.
illegal-promotion-early = Solo corona el peón que llega a la última fila.

## The king

illegal-kings-touch = Los dos reyes nunca pueden estar juntos.
illegal-protected = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } protege { WORD($other, form: "to") } de { $square }.
illegal-into-check = Tu rey quedaría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-double-check = Tu rey seguiría en jaque: ante un jaque doble tiene que moverse el rey.
illegal-still-in-check = Tu rey seguiría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-pinned = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } clava a { WORD($piece, form: "your") }.
illegal-in-check = Tu rey quedaría en jaque.

## Castling

illegal-castling-rook-moved = No puedes enrocar por ese lado: la torre ya se ha movido o no está.
illegal-castling-no-right = No puedes enrocar: tu rey ya se ha movido, o las dos torres se han movido o no están.
illegal-castling-blocked = Aún no puedes enrocar: { illegal-blocker } está en medio.
illegal-castling-in-check = No puedes enrocar mientras tu rey está en jaque.
illegal-castling-into-check = No puedes enrocar y quedar en jaque: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-through-check = No puedes enrocar pasando por una casilla atacada: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-in-variant = En { WORD($variant) } no hay enroque.
illegal-must-capture = Capturar es obligatorio: { WORD($piece, form: "your") } de { $square } puede jugar { $example }.

## Typed moves

illegal-unreadable = Eso no es una jugada. Escribe algo como { $example }, Nf3 o g1f3.
illegal-unreadable-in-space = Eso no es una jugada. Indica las dos celdas, como en Bc2 Cc2.
illegal-ambiguous = Más de { WORD($piece, form: "a") } puede ir a { $square }: escribe { $others } o { $last }.
illegal-none-reaches = No tienes { WORD($piece, form: "plural") } que lleguen a { $square }. { $rule }
illegal-none-on-file = No tienes { WORD($piece, form: "plural") } en la columna { $file }.
illegal-none-there = No tienes { WORD($piece, form: "plural") } ahí.
illegal-none = No tienes { WORD($piece, form: "plural") }.
illegal-none-for-square = No tienes { WORD($piece, form: "plural") } que puedan ir a { $square }.
