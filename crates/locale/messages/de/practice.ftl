## Today's practice

practice-title = Heute üben
practice-card =
    { $kind ->
        [mistake] Aus deiner Partie
        [repertoire] Dein Repertoire
       *[puzzle] Aufgabe
    }
practice-kind =
    { $kind ->
        [mistake] Deine Fehler
        [repertoire] Repertoire
       *[puzzle] Aufgaben
    }
practice-column =
    { $column ->
        [due] Fällig
        [new] Neu
       *[done] Fertig
    }
practice-all = Alles üben
practice-new = neu
practice-left = Noch { $left }
practice-to-move = { WORD($side) } am Zug
practice-your-move = Was spielst du hier mit { WORD($side) }?
practice-played-against = Gegen { $name } hast du { $move } gespielt – finde einen besseren Zug.
practice-right = { $move } ist dein Zug
practice-again =
    { $days ->
        [0] Das kommt heute noch einmal.
        [1] Das kommt morgen wieder.
        [one] Das kommt in { $days } Tag wieder.
       *[other] Das kommt in { $days } Tagen wieder.
    }
practice-next-due =
    { $days ->
        [1] Die nächste Wiederholung ist morgen.
        [one] Die nächste Wiederholung ist in { $days } Tag.
       *[other] Die nächste Wiederholung ist in { $days } Tagen.
    }
practice-drop = Nie wieder fragen
practice-dropped = Diese Stellung kommt nicht wieder.
practice-finished = Fertig für heute. Gut gemacht!
practice-nothing = Heute gibt es nichts zu üben
practice-get-mistake = Hol deine Partien und übe an deinen eigenen Fehlern
practice-get-repertoire = Leg ein Repertoire an und übe deine Eröffnungen
practice-more = Mehr neue Stellungen
practice-puzzles = Aufgaben lösen
