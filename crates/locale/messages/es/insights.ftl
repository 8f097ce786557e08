insights-too-few = Las estadísticas empiezan con { $least } partidas revisadas. Por ahora: { $count }.
insights-get-games = Añade tus partidas
insights-how = Cada cifra abre las partidas en que se basa. Si son muy pocas, se omite.
insights-no-games = Ahora no hay ninguna partida detrás de esa cifra.
insights-all = Todas las partidas
insights-newer = Más nuevas
insights-older = Más antiguas
insights-which = Qué partidas
insights-last = Las últimas { $count }
insights-any-speed = Cualquier ritmo
insights-any-colour = Ambos colores
insights-as = Con { WORD($side, form: "the") }
insights-speed =
    { $speed ->
        [bullet] Bala
        [blitz] Relámpago
        [rapid] Rápida
        [classical] Clásica
       *[daily] Por días o sin reloj
    }
insights-by-colour = Por color
insights-by-speed = Por ritmo de juego
insights-score = Puntuación
insights-results = Victorias: { $wins }, tablas: { $draws }, derrotas: { $losses }
insights-error-rate = Errores en 100 jugadas
insights-moves =
    { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
insights-errors =
    { $count } { $count ->
        [one] error
       *[other] errores
    }
insights-time-trouble = Con menos de 30 segundos
insights-tactics = La táctica tras tus errores
insights-allowed-title = { $tactic }: permitido
insights-missed-title = { $tactic }: no visto
insights-chances = Posiciones ganadas y perdidas
insights-chances-means = Ganada significa un 75 % o más de opciones de ganar, unos tres peones.
insights-won = Tenías la partida ganada
insights-unconverted = Posiciones ganadas sin rematar
insights-lost = Tenías la partida perdida
insights-saved = Posiciones perdidas salvadas
insights-trend = La tendencia
insights-period = Periodo { $number }
insights-trend-up = Tu precisión en la mitad más reciente de estas partidas es { $points } puntos mayor.
insights-trend-down = Tu precisión en la mitad más reciente de estas partidas es { $points } puntos menor.
insights-trend-flat = Estas partidas no muestran un cambio claro en tu precisión.

insights-advice = En qué trabajar
insights-no-advice = Aún no destaca ningún punto débil. Con más partidas se verá.
advice-see = Ver las partidas
advice-allowed = Cuidado con esto: { $tactic }
advice-allowed-why = Lo permitiste en { $count } de { $total } partidas. Antes de cada jugada, busca los jaques y capturas de tu rival.
advice-missed = Aprende a verlo: { $tactic }
advice-missed-why = No lo viste en { $count } de { $total } partidas. Tras cada jugada de tu rival, pregúntate qué ha descuidado.
advice-clock = Guarda más tiempo en el reloj
advice-clock-why = Con menos de 30 segundos, el { $here } % de tus jugadas son errores; si no, el { $elsewhere } %.
advice-phase = Tu fase débil: { $phase }
advice-phase-why = Ahí el { $here } % de tus jugadas son errores; en el resto de la partida, el { $elsewhere } %.
advice-opening = Estudia esta apertura: { $opening }
advice-opening-why = Con ella sumas el { $here } % de los puntos; en tus otras partidas, el { $elsewhere } %.
advice-convert = Remata las partidas ganadas
advice-convert-why = Tenías ganadas { $total } partidas y no ganaste { $count }. Cuando vayas por delante, cambia piezas y vigila el reloj.
