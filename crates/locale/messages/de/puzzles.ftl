## Rated puzzles

tactics-task = Finde den besten Zug für { WORD($side) }
tactics-after = Dein Gegner zog { $move }.
tactics-go-on = Richtig! Die Antwort ist { $reply }. Weiter so.
tactics-solved = { $move } – gelöst!
tactics-skip = Auslassen
tactics-analyse = Analysieren
tactics-rated = Aufgabe { $id }, Wertung { $rating }
tactics-rated-about = Aufgabe { $id }, Wertung etwa { $rating }
tactics-unrated = Diese Aufgabe hattest du schon, deine Wertung bleibt also gleich.
tactics-rating = Deine Wertung
tactics-provisional = Sicher ist das erst nach weiteren Aufgaben.
tactics-was-solved = Aufgabe { $id }, gelöst
tactics-was-failed = Aufgabe { $id }, nicht gelöst
tactics-theme = Thema
tactics-themes = Themen der Aufgaben
tactics-any-theme = Alle Themen
tactics-level = Schwierigkeit
tactics-level-name =
    { $level ->
        [easiest] Sehr leicht
        [easier] Leichter
        [harder] Schwerer
        [hardest] Sehr schwer
       *[normal] Normal
    }
tactics-sources = Welche Aufgaben
tactics-source =
    { $source ->
        [shipped] Von Ferz
        [made] Aus deinen Dateien
        [imported] Importiert
       *[all] Alle
    }
tactics-group =
    { $group ->
        [motif] Motive
        [mate] Mattbilder
        [phase] Phasen
        [length] Länge
        [goal] Ziele
       *[origin] Partien
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
tactics-solved-of = Gelöst: { $solved } von { $attempted }
tactics-no-such = Diese Aufgabe gibt es nicht.
tactics-none = Solche Aufgaben gibt es noch nicht.
tactics-add = Mehr Aufgaben
tactics-add-about = Ferz findet Aufgaben in jeder PGN-Datei mit Partien und liest die Aufgaben von lichess aus einer CSV-Datei.
tactics-choose-file = Datei wählen
tactics-stop = Anhalten
tactics-solve-them = Aufgaben lösen
tactics-searched = Durchsuchte Partien: { $games }
tactics-added = Neue Aufgaben: { $added }. Schon vorhanden: { $known }. Nicht lesbar: { $bad }.
tactics-bad-line = Zeile { $line } ist keine Aufgabe mit einer Stellung und erlaubten Zügen.
tactics-wrong-file = Die Datei enthält weder Partien in PGN noch Aufgaben in CSV.
tactics-too-large = Die Datei ist für den Browser zu groß. Nimm "ferz puzzles import" oder "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Vorgerückter Bauer
theme-attackingF2F7 = Angriff auf f2 oder f7
theme-attraction = Hinlenkung
theme-capturingDefender = Verteidiger beseitigen
theme-castling = Rochade
theme-clearance = Räumung
theme-collinearMove = Zug auf derselben Linie
theme-defensiveMove = Verteidigungszug
theme-deflection = Ablenkung
theme-discoveredAttack = Abzugsangriff
theme-discoveredCheck = Abzugsschach
theme-doubleCheck = Doppelschach
theme-enPassant = En passant
theme-exposedKing = Offener König
theme-fork = Gabel
theme-hangingPiece = Hängende Figur
theme-interference = Unterbrechung
theme-intermezzo = Zwischenzug
theme-kingsideAttack = Angriff am Königsflügel
theme-pin = Fesselung
theme-promotion = Umwandlung
theme-queensideAttack = Angriff am Damenflügel
theme-quietMove = Stiller Zug
theme-sacrifice = Opfer
theme-skewer = Spieß
theme-trappedPiece = Gefangene Figur
theme-underPromotion = Unterverwandlung
theme-xRayAttack = Röntgenangriff
theme-zugzwang = Zugzwang
theme-mate = Matt
theme-mateIn1 = Matt in 1
theme-mateIn2 = Matt in 2
theme-mateIn3 = Matt in 3
theme-mateIn4 = Matt in 4
theme-mateIn5 = Matt in 5 oder mehr
theme-anastasiaMate = Anastasias Matt
theme-arabianMate = Arabisches Matt
theme-backRankMate = Grundreihenmatt
theme-balestraMate = Balestra-Matt
theme-blindSwineMate = Matt der blinden Schweine
theme-bodenMate = Bodens Matt
theme-cornerMate = Matt in der Ecke
theme-doubleBishopMate = Läuferpaarmatt
theme-dovetailMate = Cozios Matt
theme-epauletteMate = Epaulettenmatt
theme-hookMate = Hakenmatt
theme-killBoxMate = Kastenmatt
theme-morphysMate = Morphys Matt
theme-operaMate = Opernmatt
theme-pillsburysMate = Pillsburys Matt
theme-smotheredMate = Ersticktes Matt
theme-swallowstailMate = Schwalbenschwanzmatt
theme-triangleMate = Dreiecksmatt
theme-vukovicMate = Vuković-Matt
theme-opening = Eröffnung
theme-middlegame = Mittelspiel
theme-endgame = Endspiel
theme-pawnEndgame = Bauernendspiel
theme-knightEndgame = Springerendspiel
theme-bishopEndgame = Läuferendspiel
theme-rookEndgame = Turmendspiel
theme-queenEndgame = Damenendspiel
theme-queenRookEndgame = Endspiel mit Dame und Turm
theme-oneMove = Ein Zug
theme-short = Zwei Züge
theme-long = Drei Züge
theme-veryLong = Vier oder mehr Züge
theme-equality = Ausgleich
theme-advantage = Vorteil
theme-crushing = Entscheidender Vorteil
theme-master = Partie eines Meisters
theme-masterVsMaster = Meister gegen Meister
theme-superGM = Weltspitze
