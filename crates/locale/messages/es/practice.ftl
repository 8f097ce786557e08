## Today's practice

practice-title = La práctica de hoy
practice-card =
    { $kind ->
        [mistake] De tu partida
        [repertoire] Tu repertorio
       *[puzzle] Problema
    }
practice-kind =
    { $kind ->
        [mistake] Tus errores
        [repertoire] Repertorio
       *[puzzle] Problemas
    }
practice-column =
    { $column ->
        [due] Repasar
        [new] Nuevos
       *[done] Hechos
    }
practice-all = Practicar todo
practice-new = nuevo
practice-left = Pendientes: { $left }
practice-to-move = Juegan { WORD($side, form: "the") }
practice-your-move = ¿Qué juegas aquí con { WORD($side, form: "the") }?
practice-played-against = Contra { $name } jugaste { $move } – encuentra una jugada mejor.
practice-right = { $move } es tu jugada
practice-again =
    { $days ->
        [0] Volverá hoy.
        [1] Volverá mañana.
        [one] Volverá dentro de { $days } día.
       *[other] Volverá dentro de { $days } días.
    }
practice-next-due =
    { $days ->
        [1] El próximo repaso es mañana.
        [one] El próximo repaso es dentro de { $days } día.
       *[other] El próximo repaso es dentro de { $days } días.
    }
practice-drop = No volver a preguntarlo
practice-dropped = Esa posición no volverá a salir.
practice-finished = Has terminado por hoy. ¡Bien hecho!
practice-nothing = Hoy no hay nada que practicar
practice-get-mistake = Trae tus partidas y practica tus propios errores
practice-get-repertoire = Crea un repertorio y practica tus aperturas
practice-more = Más posiciones nuevas
practice-puzzles = Resolver problemas
