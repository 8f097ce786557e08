insights-too-few = Einblicke gibt es ab { $least } ausgewerteten Partien. Bisher: { $count }.
insights-get-games = Deine Partien hinzufügen
insights-how = Jede Zahl öffnet die Partien dahinter. Sind es zu wenige, fehlt sie.
insights-no-games = Hinter dieser Zahl steht gerade keine Partie.
insights-all = Alle Partien
insights-newer = Neuere
insights-older = Ältere
insights-which = Welche Partien
insights-last = Die letzten { $count }
insights-any-speed = Jede Bedenkzeit
insights-any-colour = Beide Farben
insights-as = Mit { WORD($side) }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Schnellschach
        [classical] Klassisch
       *[daily] Fernschach oder ohne Uhr
    }
insights-by-colour = Nach Farbe
insights-by-speed = Nach Bedenkzeit
insights-score = Punkte
insights-results = { $wins } gewonnen, { $draws } remis, { $losses } verloren
insights-error-rate = Fehler in 100 Zügen
insights-moves =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
insights-errors = { $count } Fehler
insights-time-trouble = Mit weniger als 30 Sekunden
insights-tactics = Taktik hinter deinen Fehlern
insights-allowed-title = { $tactic }: zugelassen
insights-missed-title = { $tactic }: verpasst
insights-chances = Gewonnene und verlorene Stellungen
insights-chances-means = Gewonnen heißt 75 % Gewinnchance oder mehr, etwa drei Bauern.
insights-won = Du standest auf Gewinn
insights-unconverted = Nicht verwertete Gewinnstellungen
insights-lost = Du standest auf Verlust
insights-saved = Gerettete Verluststellungen
insights-trend = Der Trend
insights-period = Zeitraum { $number }
insights-trend-up = Deine Genauigkeit ist in der neueren Hälfte dieser Partien um { $points } Punkte höher.
insights-trend-down = Deine Genauigkeit ist in der neueren Hälfte dieser Partien um { $points } Punkte niedriger.
insights-trend-flat = Diese Partien zeigen keine klare Änderung deiner Genauigkeit.

insights-advice = Woran du arbeiten solltest
insights-no-advice = Noch fällt keine Schwäche auf. Mehr Partien werden es zeigen.
advice-see = Partien ansehen
advice-allowed = Davor auf der Hut sein: { $tactic }
advice-allowed-why = Das hast du in { $count } von { $total } Partien zugelassen. Such vor jedem Zug nach Schachs und Schlagzügen des Gegners.
advice-missed = Das sehen lernen: { $tactic }
advice-missed-why = Das hast du in { $count } von { $total } Partien verpasst. Frag dich nach jedem Zug des Gegners, was er aufgegeben hat.
advice-clock = Behalte mehr Zeit auf der Uhr
advice-clock-why = Mit weniger als 30 Sekunden sind { $here } % deiner Züge Fehler, sonst { $elsewhere } %.
advice-phase = Deine schwache Phase: { $phase }
advice-phase-why = Dort sind { $here } % deiner Züge Fehler, im Rest der Partie { $elsewhere } %.
advice-opening = Studiere diese Eröffnung: { $opening }
advice-opening-why = Damit holst du { $here } % der Punkte, in deinen anderen Partien { $elsewhere } %.
advice-convert = Bring gewonnene Partien nach Hause
advice-convert-why = Du standest in { $total } Partien auf Gewinn und hast { $count } davon nicht gewonnen. Wenn du vorn liegst, tausche Figuren und achte auf die Uhr.
