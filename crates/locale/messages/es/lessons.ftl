## Sections

lesson-section-pieces = Cómo mueven las piezas
lesson-section-king = Jaque y mate
lesson-section-rules = Reglas especiales
lesson-section-mates = Tus primeros mates

## How the pieces move

lesson-rook = La torre
lesson-rook-summary = Mueve en línea recta
lesson-rook-1 = La torre mueve en línea recta, tan lejos como quiera. Toca la torre y después la estrella.
lesson-rook-2 = Va hacia arriba, abajo, a la izquierda o a la derecha. Recoge todas las estrellas.
lesson-rook-3 = No puede saltar sobre otra pieza. Captura una pieza rival ocupando su casilla. Captura las dos piezas negras.
lesson-bishop = El alfil
lesson-bishop-summary = Mueve en diagonal
lesson-bishop-1 = El alfil mueve en diagonal, tan lejos como quiera. Ve a la estrella.
lesson-bishop-2 = Un alfil va siempre por casillas del mismo color, así que necesitas los dos para recoger estas estrellas.
lesson-bishop-3 = Igual que la torre, no puede saltar. Captura las dos piezas negras.
lesson-queen = La dama
lesson-queen-summary = Torre y alfil a la vez
lesson-queen-1 = La dama es la pieza más fuerte. Mueve en línea recta o en diagonal. Recoge las estrellas.
lesson-queen-2 = Captura todas las piezas negras.
lesson-king = El rey
lesson-king-summary = Paso a paso
lesson-king-1 = El rey mueve una casilla en cualquier dirección. Recoge las estrellas.
lesson-king-2 = El rey nunca puede ir a donde podrían capturarlo. Captura el caballo que no está protegido.
lesson-knight = El caballo
lesson-knight-summary = Salta en forma de L
lesson-knight-1 = El caballo mueve en L: dos casillas en una dirección y una hacia un lado. Recoge las estrellas.
lesson-knight-2 = Es la única pieza que salta por encima de otras. Recoge las estrellas.
lesson-knight-3 = Solo captura en la casilla donde cae. Captura todas las piezas negras.
lesson-pawn = El peón
lesson-pawn-summary = Adelante, y nunca atrás
lesson-pawn-1 = El peón avanza una casilla. En su primera jugada puede avanzar dos. Ve a la estrella.
lesson-pawn-2 = El peón captura una casilla en diagonal hacia delante, nunca de frente. Captura todos los peones negros.

## Check and mate

lesson-check = El jaque
lesson-check-summary = Ataca al rey y salva el tuyo
lesson-check-1 = Atacar al rey se llama dar jaque. Da jaque con tu torre.
lesson-check-2 = Estás en jaque y debes salir enseguida. Hay tres maneras. La primera: mueve tu rey.
lesson-check-3 = La segunda manera: pon una pieza en medio. Elige una casilla donde tu rey la proteja.
lesson-check-4 = La tercera manera: captura la pieza que da jaque.
lesson-checkmate = El jaque mate
lesson-checkmate-summary = Así se gana una partida
lesson-checkmate-1 = Un jaque sin salida es jaque mate y gana la partida. Este rey está encerrado por sus propios peones. Dale mate.
lesson-checkmate-2 = El rey no puede capturar una pieza protegida. Da mate con tu dama.
lesson-checkmate-3 = Tu dama y tu alfil apuntan a la misma casilla. Da mate en una jugada.
lesson-checkmate-4 = Hasta un caballo puede dar mate, si el rey no tiene sitio.

## Special rules

lesson-castling = El enroque
lesson-castling-summary = El rey y una torre mueven juntos
lesson-castling-1 = El enroque da refugio a tu rey. Mueve el rey dos casillas hacia la torre, que salta por encima de él.
lesson-castling-2 = Ninguna de las dos piezas puede haberse movido antes, y las casillas entre ellas deben estar vacías. Enroca.
lesson-castling-3 = El rey no puede enrocar si está en jaque, si queda en jaque o si cruza una casilla atacada. Enroca por el lado permitido.
lesson-promotion = La coronación
lesson-promotion-summary = Un peón se convierte en dama
lesson-promotion-1 = El peón que llega al otro extremo se convierte en dama, torre, alfil o caballo. Corona el tuyo.
lesson-promotion-2 = La dama casi siempre es lo mejor, pero aquí no. Corona la pieza que da jaque mate.
lesson-en-passant = La captura al paso
lesson-en-passant-summary = Capturar un peón que pasa de largo
lesson-en-passant-1 = El peón negro acaba de avanzar dos casillas y ha quedado junto al tuyo. Puedes capturarlo como si solo hubiera avanzado una. Hazlo.
lesson-en-passant-2 = Solo se puede hacer en la jugada siguiente. Captura el peón que acaba de moverse.
lesson-draws = Las tablas
lesson-draws-summary = Cuando nadie gana
lesson-draws-1 = Quien no está en jaque pero no tiene jugada legal está ahogado: son tablas. ¡Cuidado con eso cuando vas ganando! Ahoga al rey negro.
lesson-draws-2 = Un rey con solo un caballo o un alfil nunca puede dar mate a un rey solo, así que son tablas. Termina esta partida en tablas con una jugada.
lesson-draws-3 = Cuando la misma posición se da tres veces, se pueden reclamar tablas. Las negras tienen una torre de más: sálvate dando jaque una y otra vez.
lesson-draws-4 = Tras cincuenta jugadas de cada bando sin capturas ni jugadas de peón también se pueden reclamar tablas. Además se pueden acordar. Esta es la número cincuenta: haz cualquier jugada.

## Your first mates

lesson-two-rooks = Dos torres
lesson-two-rooks-summary = El mate de la escalera
lesson-two-rooks-1 = Una torre vigila una fila y la otra da jaque en la última. Da mate en una jugada.
lesson-two-rooks-2 = Da jaque con una torre y luego con la otra para llevar el rey al borde. Si se acerca a una torre, aléjala por su fila.
lesson-king-and-queen = Rey y dama
lesson-king-and-queen-summary = Encierra al rey cada vez más
lesson-king-and-queen-1 = La dama no puede dar mate sola. Ya ha encerrado al rey: acerca el tuyo y da mate. Cuidado con el ahogado.
lesson-king-and-queen-2 = Mantén tu dama a salto de caballo del rey para llevarlo al borde. Allí déjale dos casillas, o puede quedar ahogado. Acerca tu rey y da mate.
lesson-king-and-rook = Rey y torre
lesson-king-and-rook-summary = El rey tiene que ayudar
lesson-king-and-rook-1 = Cuando los reyes están frente a frente, el jaque de torre por el borde es mate.
lesson-king-and-rook-2 = Da jaque de lado cuando los reyes estén frente a frente, y el negro tendrá que retroceder. Si no lo están, síguelo con tu rey o haz una jugada de espera con la torre.
