### What surrounds every page, and the board.

shell-play = Jugar
shell-learn = Aprender
shell-coach = Entrenador
shell-coach-coach = Inicio
shell-coach-practice = Práctica
shell-coach-insights = Estadísticas
shell-coach-puzzles = Problemas
shell-coach-repertoire = Repertorio
shell-analysis = Análisis
shell-games = Partidas
shell-new-game = Nueva partida
shell-you = Tú
shell-settings = Ajustes
shell-language = Idioma
shell-language-auto = El del navegador
shell-model-written = Las traducciones las ha escrito un modelo de lenguaje y pueden tener errores.
shell-theme = Tema
shell-theme-auto = El del sistema
shell-theme-light = Claro
shell-theme-dark = Oscuro
shell-sound = Sonido
shell-close = Cerrar
shell-cancel = Cancelar
shell-undo = Deshacer
shell-back = Volver
shell-retry = Reintentar
shell-loading = Cargando…
shell-error = Algo ha fallado
shell-no-such-page = Esa página no existe.
shell-not-sent = Ferz no ha podido leer eso.
shell-unexpected = La página tiene un fallo. Recárgala: tu trabajo está guardado.
shell-connection-lost = Reconectando… ¿Sigue en marcha «ferz serve»?
shell-connection-locked = Abre la dirección completa que mostró «ferz serve».

## The board

board-label = Tablero. Las flechas cambian de casilla; Intro levanta y suelta la pieza.
board-cube-label = Cinco niveles. Las flechas recorren uno; Re Pág y Av Pág cambian de nivel.
board-cube-legend = A es la base del cubo y E, la cima. Señala una casilla para ver las de arriba y las de abajo.
board-level = Nivel { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Coronar { WORD($piece, form: "a") }
board-picked-up = Pieza levantada de { $square }
board-flip = Girar el tablero
board-first = Inicio de la partida
board-previous = Jugada anterior
board-next = Jugada siguiente
board-last = Última jugada
board-moves = Jugadas
board-type-move = Escribe una jugada
