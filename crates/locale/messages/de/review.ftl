### Eine geprüfte Partie, ihre Aufgaben und die Offline-Berichte.

review-working = Die Partie wird ausgewertet …
review-stopped = Die Auswertung wurde abgebrochen.
review-nothing = Es gibt noch keine Partie zum Auswerten.
review-no-moves = Diese Partie hat keine Züge.
review-help = Blättere mit den Pfeilen, oder wähle einen Zug oder einen Punkt im Diagramm.
review-side = { WORD($side) }
review-percent = { $number } %
review-accuracy = Genauigkeit
review-graph = Die Gewinnchancen von Weiß im Lauf der Partie
review-phase =
    { $phase ->
        [opening] Eröffnung
        [middlegame] Mittelspiel
       *[endgame] Endspiel
    }
review-remarks = Das Urteil
review-count-brilliant =
    { $count } { $count ->
        [one] brillanter Zug
       *[other] brillante Züge
    }
review-count-great =
    { $count } { $count ->
        [one] starker Zug
       *[other] starke Züge
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }
review-count-mistake =
    { $count } { $count ->
        [one] Fehler
       *[other] Fehler
    }
review-count-blunder =
    { $count } { $count ->
        [one] grober Fehler
       *[other] grobe Fehler
    }
review-is-book = { $move } ist ein Theoriezug
review-is-forced = { $move } ist erzwungen
review-is-brilliant = { $move } ist brillant
review-is-great = { $move } ist ein starker Zug
review-is-best = { $move } ist der beste Zug
review-is-good = { $move } ist gut
review-is-inaccuracy = { $move } ist ungenau
review-is-mistake = { $move } ist ein Fehler
review-is-blunder = { $move } ist ein grober Fehler
review-was-best = { $move } war am besten ({ $score }).
review-cost =
    { $move } kostet { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    } Gewinnchance.
review-line-why = Warum
review-line-better = Besser
review-next-fault = Nächster Fehler
review-practise = Aufgaben für { WORD($side) }
review-analyse = Analysieren
review-download = Herunterladen

## Aufgaben

puzzle-title = Lerne aus deinen Fehlern
puzzle-working = Aufgaben werden erstellt …
puzzle-none = Diese Partie ergibt keine Aufgabe: Bei keinem der Fehler hätte ein besserer Zug sie klar gewonnen oder gerettet.
puzzle-back = Zurück zur Auswertung
puzzle-goal-win = { WORD($side) } zieht und gewinnt
puzzle-goal-save = { WORD($side) } zieht und rettet die Partie
puzzle-task = In der Partie geschah { $move } – finde einen besseren Zug.
puzzle-best = { $move } ist der beste Zug
puzzle-as-good = { $move } ist auch gut
puzzle-wrong = { $move } ist es nicht. Versuch es noch einmal.
puzzle-same = { $move } ist der Partiezug. Versuch es noch einmal.
puzzle-illegal = Das ist hier kein erlaubter Zug, oder er ist mehrdeutig.
puzzle-hint = Tipp
puzzle-hint-given = Zieh den Stein auf { $square }.
puzzle-solution = Lösung
puzzle-next = Weiter
puzzle-game = In der Partie ansehen
puzzle-game-against = In der Partie gegen { $name } ansehen
puzzle-number = Aufgabe { $number } von { $total }
puzzle-solved = { $count } gelöst
puzzle-all-solved = alle gelöst!
puzzle-outcome =
    Aufgabe { $number }: { $outcome ->
        [solved] gelöst
        [helped] mit Hilfe gelöst
        [shown] Lösung angesehen
        [tried] begonnen
       *[new] neu
    }

## Berichte

report-credit = Ausgewertet von { $engine }. Das Brett ist chessground, mit Figuren von Colin M. L. Burnett, unter der GPL.
report-all-games = Alle Partien
report-games = Ausgewertete Partien
report-habits-of = Gewohnheiten und Aufgaben von { $name }
report-game = Partie
report-game-count = Partien
report-players = Weiß und Schwarz
report-result = Ergebnis
report-accuracy = Genauigkeit
report-faults =
    { $fault ->
        [inaccuracy] Ungenauigkeiten
        [mistake] Fehler
       *[blunder] Grobe Fehler
    }
report-course = Verlauf
report-opening = Eröffnung
report-record =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mittlere Genauigkeit { $accuracy }
report-costliest = Dies sind die teuersten von { $total }.
report-error-means = Gezählt werden Fehler und grobe Fehler.
report-by-cause = Nach Ursache
report-by-phase = Nach Phase
report-by-clock = Nach Restzeit
report-by-opening = Nach Eröffnung
report-allowed = Erlaubt
report-missed = Verpasst
report-moves = Züge
report-errors = Fehler
report-rate = In 100 Zügen
report-tactic =
    { $tactic ->
        [hanging_piece] Hängende Figur
        [hanging_pawn] Hängender Bauer
        [bad_trade] Schlechter Tausch
        [fork] Gabel
        [pin] Fesselung
        [skewer] Spieß
        [discovered_attack] Abzugsangriff
        [double_check] Doppelschach
        [trapped_piece] Gefangene Figur
        [removed_defender] Beseitigter Verteidiger
        [back_rank_mate] Grundreihenmatt
        [mate] Matt
        [promotion] Umwandlung
        [stalemate] Patt
       *[material] Anderer Materialgewinn
    }
report-flaw =
    { $flaw ->
        [threat] Übersehene Drohung
        [king_safety] Königssicherheit
        [passed_pawn] Freibauer
        [weak_pawn] Schwacher Bauer
        [passive_piece] Passive Figur
        [active_piece] Starkes Feld
       *[exchange] Falscher Abtausch
    }
report-unexplained = Keine Ursache gefunden
report-time-left =
    { $range ->
        [0] Unter 10 Sekunden
        [1] 10 bis 30 Sekunden
        [2] 30 bis 60 Sekunden
        [3] 1 bis 3 Minuten
        [4] 3 bis 10 Minuten
       *[5] 10 Minuten oder mehr
    }
report-opening-as = { $opening }, mit { WORD($side) }
report-no-opening = Namenlose Eröffnung
