### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partida sin terminar
setup-resume = Continuar
setup-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
setup-variant = Variante
setup-play-as = Jugar con
setup-either = Al azar
setup-two-people = Dos personas
setup-level = Nivel
setup-level-is = Nivel: { $level }
setup-level-random = jugadas al azar
setup-level-first = primeras partidas
setup-level-beginner = principiante
setup-level-casual = aficionado
setup-level-club = jugador de club
setup-level-strong = jugador fuerte de club
setup-level-master = maestro
setup-level-beyond = más que casi todos los maestros
setup-level-full = fuerza máxima
setup-clock = Reloj: minutos + segundos por jugada
setup-no-clock = Sin reloj
setup-own-clock = Otro reloj
setup-coach = Entrenador: avisarme de errores graves
setup-evaluation = Mostrar quién va ganando
setup-more = Más opciones
setup-start = Empezar desde un FEN o un PGN
setup-name = Tu nombre
setup-white-name = Nombre de las blancas
setup-black-name = Nombre de las negras
setup-odds = Ventaja
setup-odds-none = Sin ventaja
setup-odds-pawn = Las blancas dan un peón
setup-odds-pawn-and-move = Las negras dan un peón
setup-odds-knight = Las blancas dan un caballo
setup-odds-rook = Las blancas dan una torre
setup-odds-queen = Las blancas dan la dama
setup-draws = Ferz y las tablas
setup-draws-best = Juega lo mejor
setup-draws-avoid = Evita las tablas
setup-draws-seek = Juega a tablas
setup-paced = Ferz se toma su tiempo, como una persona
setup-ponder = Con fuerza máxima, Ferz piensa en mi tiempo
setup-play = Jugar
setup-new-to-chess = ¿Empiezas en el ajedrez?
setup-learn-first = Aprende antes a mover.
setup-bad-clock = Escribe el reloj como 15+10, para 15 minutos y 10 segundos por jugada; como 40/90, para 40 jugadas en 90 minutos; o como 30s, para 30 segundos.
setup-already-over = No queda nada que jugar. { $ending }.
setup-null-move = En esa partida un bando pasa el turno, así que no se puede continuar.
setup-other-variant = El inicio es de otra variante: { WORD($start) }, y no { WORD($chosen) }.
setup-odds-with-start = La ventaja tiene su propia posición inicial. Elige la ventaja o tu posición, no las dos.
setup-fen-cube = Un FEN de Raumschach tiene cinco niveles de cinco filas de cinco casillas, con una barra vertical entre niveles.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } deben tener un solo rey.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } están en jaque, pero no les toca.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } no tienen piezas, pero no les toca.
setup-fen-pawn = Un peón no puede estar en { $square }.

## A game

play-clock = Reloj de { WORD($colour, form: "the") }
play-captures = Ha ganado: { $pieces }
play-depth = prof. { $depth }
play-your-move = Te toca.
play-to-move = Juegan { WORD($colour, form: "the") }.
play-check = ¡Jaque! { $turn }
play-thinking = Ferz está pensando…
play-coach-looks = El entrenador está mirando…
play-hint-is = Pista: { $san }
play-earlier = Estás viendo una jugada anterior.
play-back-to-game = Volver a la partida
play-disconnected = La partida espera a que vuelva Ferz.
play-unsaved = Esta partida no se está guardando. { $cause }
play-reopened = La partida terminada se conserva. Si mueves ahora, empieza otra.
play-are-you-sure = ¿Seguro?
play-take-it-back = Retirarla
play-keep-move = Mantenerla
play-ferz-offers = Ferz ofrece tablas.
play-offers = { CAPITAL(WORD($colour, form: "the")) } ofrecen tablas.
play-accept = Aceptar
play-decline = Rechazar
play-may-claim = Puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-may-claim-with = Con { $san } puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-claim = Reclamar tablas
play-you-win = ¡Has ganado!
play-ferz-wins = Gana Ferz.
play-review = Revisar
play-analyse = Analizar
play-again = Otra vez
play-take-back = Deshacer
play-redo = Rehacer
play-hint = Pista
play-move-now = Mueve ya
play-draw = Tablas
play-resign = Abandonar
play-resign-question = ¿Abandonar esta partida?
play-who-resigns = ¿Quién abandona?
play-who-offers = ¿Quién ofrece tablas?
play-coach = Entrenador
play-evaluation = Evaluación
