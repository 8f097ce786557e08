### What people of each rating play, and the level that adapts.

people-rating = Jugadores de
people-none = Aquí no hay ninguna jugada.
people-note = Predicción a partir de partidas de lichess.org.
people-bad-rating = Elige una puntuación entre { $least } y { $most }.
people-fault = { $degree ->
    [high] Un fallo común: lo comete el { $percent } % de los jugadores de { $rating }.
    [middle] Un fallo nada raro: lo comete el { $percent } % de los jugadores de { $rating }.
   *[low] Un fallo raro: lo comete el { $percent } % de los jugadores de { $rating }.
}
people-best = { $degree ->
    [high] { $best } era fácil de ver: la encuentra el { $percent } %.
    [middle] { $best } costaba algo de ver: la encuentra el { $percent } %.
   *[low] { $best } era difícil de ver: la encuentra el { $percent } %.
}
people-found = La encuentra el { $percent } % de los jugadores de { $rating }.
people-first = Aprende primero de estas
people-first-why = La mayoría de los jugadores algo más fuertes las evita.

setup-adaptive = Adaptar el nivel a mis resultados
setup-resigns = Ferz abandona las partidas perdidas y ofrece tablas
rating-guess = Empieza con una estimación. Tras cada partida de ajedrez desde la posición inicial, el nivel sigue tu puntuación.
rating-yours = Tu puntuación es { $rating }, tras { $count } { $count ->
    [one] partida
   *[other] partidas
}. Ferz juega a ese nivel.
rating-now = Tu puntuación es ahora { $rating } ({ $change }).
