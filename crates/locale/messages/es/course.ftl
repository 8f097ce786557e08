## Sections

lesson-section-tactics = Táctica
lesson-section-patterns = Patrones de mate
lesson-section-opening = La apertura
lesson-section-pawn-endings = Rey y peón
lesson-section-rook-endings = Finales de torres

## Tactics

lesson-forks = Horquillas
lesson-forks-summary = Ataca dos piezas a la vez
lesson-forks-1 = En una horquilla, una pieza ataca dos a la vez. Las negras solo pueden salvar una. Ataca al rey y a la torre, y luego captura la torre.
lesson-forks-2 = Hasta un peón puede hacer una horquilla. Ataca dos piezas con uno y gana una de ellas.
lesson-forks-3 = Busca una pieza sin protección. Atácala con tu dama y da jaque con la misma jugada.
lesson-forks-4 = Si aún no hay horquilla, prepárala. Entrega tu dama para atraer al rey, y tu caballo recuperará más.
lesson-pins = Clavadas
lesson-pins-summary = Una pieza que no puede huir
lesson-pins-1 = Una pieza que tapa un ataque a su rey está clavada: no puede salir de la línea. Clava la torre y luego captúrala.
lesson-pins-2 = La dama y el rey están en la misma línea. Clava la dama con una pieza protegida y gánala.
lesson-pins-3 = La torre está clavada, pero la protege un peón. No tengas prisa: atácala otra vez, con algo de menos valor, y gánala.
lesson-skewers = Enfiladas
lesson-skewers-summary = Gana la pieza de detrás
lesson-skewers-1 = La enfilada es una clavada al revés: el rey está delante y tiene que apartarse. Da jaque y captura lo que había detrás.
lesson-skewers-2 = El alfil ensarta por una diagonal. Busca aquella en la que están el rey y la torre.
lesson-discoveries = Ataques a la descubierta
lesson-discoveries-summary = Una jugada, dos atacantes
lesson-discoveries-1 = Al mover tu caballo, la torre de detrás da jaque. Salta adonde ataque a la dama y gánala.
lesson-discoveries-2 = Tu alfil está entre tu torre y la dama. Muévelo con jaque, aunque te cueste el alfil.
lesson-discoveries-3 = En el jaque doble, dos piezas atacan al rey a la vez, y solo vale mover el rey. Da mate en una jugada.

## Mating patterns

lesson-back-rank = El mate del pasillo
lesson-back-rank-summary = Encerrado por sus peones
lesson-back-rank-1 = Una torre vigila la última fila de las negras, pero tú tienes dos. Da mate en dos jugadas.
lesson-back-rank-2 = El mate vale más que cualquier pieza, incluso la dama. Da mate en dos jugadas.
lesson-back-rank-3 = Este rey tiene una salida. Llévalo primero al rincón. Da mate en tres jugadas.
lesson-ladder = La escalera
lesson-ladder-summary = También funciona de lado
lesson-ladder-1 = La escalera sirve hacia cualquier borde. Deja la torre que corta el paso al rey y da jaque con la otra. Da mate en dos jugadas.
lesson-ladder-2 = La dama y la torre también suben la escalera. Da jaque con una y luego con la otra, y mate en tres jugadas.
lesson-smothered-mate = Mate de la coz
lesson-smothered-mate-summary = Basta un caballo
lesson-smothered-mate-1 = Obliga a las negras a ocupar la última casilla libre de su rey, y tu caballo hará el resto. Da mate en dos jugadas.
lesson-smothered-mate-2 = Ahora, desde una jugada antes. Empieza con un jaque doble y da mate en tres jugadas.
lesson-named-mates = Mates con nombre
lesson-named-mates-summary = Tres imágenes para recordar
lesson-named-mates-1 = El mate árabe: en el rincón, el caballo protege a la torre y vigila la última casilla libre. Da mate en una jugada.
lesson-named-mates-2 = El mate de la ópera: el alfil protege a la torre y vigila la casilla delante del rey. Da mate en una jugada.
lesson-named-mates-3 = El mate de las hombreras: el rey tiene sus torres a los lados, así que la dama no necesita ayuda. Da mate en una jugada.
lesson-sacrifices = Sacrificios famosos
lesson-sacrifices-summary = Abre una línea hacia el rey
lesson-sacrifices-1 = El mate de Boden lo dan dos alfiles cuyas diagonales se cruzan. Ábrele paso al segundo. Da mate en dos jugadas.
lesson-sacrifices-2 = El mate de Greco: tu alfil retiene al rey en el rincón. Abre la columna h para tu dama. Da mate en dos jugadas.
lesson-sacrifices-3 = El mate de Anastasia: el caballo encierra al rey en el borde y la torre da mate en la columna h. Da mate en tres jugadas.
lesson-sacrifices-4 = El mate de Damiano: tu dama quiere llegar a h7, junto a tu peón. Entrega la torre para que entre con jaque. Da mate en tres jugadas.

## The opening

lesson-centre = El centro
lesson-centre-summary = Las cuatro mejores casillas
lesson-centre-1 = El centro son d4, e4, d5 y e5. Un peón allí gana espacio y deja salir a tus piezas. Pon uno allí.
lesson-centre-2 = Si las negras te dejan, pon un segundo peón en el centro.
lesson-development = El desarrollo
lesson-development-summary = Primero, caballos y alfiles
lesson-development-1 = Las piezas en casa hacen poco. Saca un caballo o un alfil. La dama puede esperar.
lesson-development-2 = No muevas dos veces la misma pieza sin motivo. Saca una nueva.
lesson-development-3 = A la dama que sale pronto se la puede perseguir. Saca una pieza, y mejor si la ataca.
lesson-king-safety = El rey a salvo
lesson-king-safety-summary = Enroca pronto y vigila
lesson-king-safety-1 = El centro del tablero se abrirá pronto. Saca de ahí a tu rey: enroca.
lesson-king-safety-2 = Antes de cada jugada, pregúntate qué amenazan las negras. Aquí la dama y el alfil apuntan a f2. Evita el mate sin perder ninguna pieza.
lesson-king-safety-3 = Ahora juega una apertura entera contra Ferz. Saca los dos caballos y los dos alfiles y enroca, sin errores graves.

## King and pawn

lesson-square = El cuadrado del peón
lesson-square-summary = ¿Lo alcanza el rey?
lesson-square-1 = Imagina un cuadrado cuyo lado es el camino del peón hasta la última fila. Si el rey no puede entrar en él, no alcanza al peón. Corona el tuyo.
lesson-square-2 = Ahora persigues tú. Entra en el cuadrado del peón negro y atrápalo para hacer tablas.
lesson-square-3 = Un peón en su casilla inicial puede avanzar dos, así que su cuadrado es más pequeño de lo que parece. Corónalo.
lesson-opposition = La oposición
lesson-opposition-summary = Haz que el otro rey ceda el paso
lesson-opposition-1 = Cuando los reyes están frente a frente con una casilla en medio, el que mueve debe ceder el paso. Ponte frente al rey negro, delante de tu peón, rodéalo y corona.
lesson-opposition-2 = Ahora defiende. Retrocede en línea recta, para ponerte frente al rey venga por donde venga. Consigue las tablas.
lesson-opposition-3 = Quédate delante del peón y ponte frente al rey cada vez que avance. Consigue las tablas.
lesson-key-squares = Casillas clave
lesson-key-squares-summary = El rey va delante
lesson-key-squares-1 = Las casillas clave de este peón están dos filas por delante: d4, e4 y f4. Si tu rey llega a una y el peón está a salvo, puedes ganar. Ve allí y luego corona.
lesson-key-squares-2 = Aquí son b5, c5 y d5. Deja el peón donde está y corre con tu rey a una de ellas. Luego corona.
lesson-key-squares-3 = Con un peón de torre es distinto: al rey que llega al rincón delante de él no se le puede echar. Corre allí y consigue las tablas.

## Rook endings

lesson-rook-and-pawn = Torres y peones
lesson-rook-and-pawn-summary = Dos trucos que ganan
lesson-rook-and-pawn-1 = Levanta un muro en la quinta fila, que el rey negro no pueda cruzar. Si el peón avanza solo, tu torre lo atrapa. Gánalo.
lesson-rook-and-pawn-2 = Tu torre estorba a su propio peón. Llévala adonde, si las negras capturan el peón, una enfilada gane la torre.
lesson-lucena = El puente de Lucena
lesson-lucena-summary = Cómo ganar con un peón de más
lesson-lucena-1 = La torre negra no para de dar jaques. Pon tu torre en medio, donde la proteja tu rey: ese es el puente. Luego corona.
lesson-lucena-2 = Ahora, todo entero. Aleja al rey negro con un jaque, pon tu torre en la cuarta fila y saca tu rey hacia ella. Corona o gana la torre.
lesson-philidor = La defensa de Philidor
lesson-philidor-summary = Cómo resistir con un peón de menos
lesson-philidor-1 = Mantén tu rey delante del peón y tu torre en la tercera fila, para que no entre el rey negro. Si el peón pisa esa fila, da jaques por detrás. Resiste doce jugadas.
lesson-philidor-2 = El peón ha avanzado, y el rey negro ya no tiene refugio por detrás. Lleva tu torre al otro extremo y da jaques desde allí. Resiste doce jugadas.
lesson-philidor-3 = Contra un peón de la columna g basta con esperar, con tu rey delante de él y tu torre en la primera fila. Resiste doce jugadas.

## The page

learn-courses = Cursos
learn-course-1 = Primeros pasos
learn-course-2 = Siguientes pasos
learn-on-to-puzzles = Resuelve problemas

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = ¡Buena jugada! { $reply }
learn-defended = Las negras tienen defensa, así que no es mate en { $count }.
learn-win-gone = Ya no hay victoria: con las mejores jugadas, las negras no pierden.
learn-only-better = Todavía estás mejor, pero las negras salen bien libradas. Busca una jugada que gane más.
learn-won-material = Has ganado material y tienes la partida ganada. ¡Muy bien!
learn-king-left = A las negras solo les queda el rey, y puedes darle mate. ¡Muy bien!
learn-draw-gone = Ya no hay tablas: las negras pueden forzar la victoria.
learn-held = Has resistido hasta la jugada { $count } y siguen siendo tablas. ¡Muy bien!
learn-pawn-gone = A las negras no les quedan peones y no pueden forzar la victoria. ¡Muy bien!
learn-saved-by-stalemate = Rey ahogado: tablas. ¡Te has salvado!
learn-blunder = Es un error grave: ahora las negras están mucho mejor.
learn-centre = Ese peón está en el centro. ¡Muy bien!
learn-not-centre = Eso no pone ningún peón nuevo en d4, e4, d5 ni e5.
learn-developed = Una pieza más en juego. ¡Muy bien!
learn-not-developed = Eso no saca ningún caballo ni alfil nuevo.
learn-knight-on-edge = En el borde un caballo alcanza como mucho cuatro casillas, y más cerca del centro, ocho.
learn-parried = Has evitado el mate. ¡Muy bien!
learn-mobilised = Has enrocado y no queda ningún caballo ni alfil en casa. ¡Muy bien!
learn-cannot-castle = Ahora ya no puedes enrocar.
