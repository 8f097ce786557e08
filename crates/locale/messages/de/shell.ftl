### What surrounds every page, and the board.

shell-play = Spielen
shell-learn = Lernen
shell-coach = Trainer
shell-coach-coach = Start
shell-coach-practice = Üben
shell-coach-insights = Einblicke
shell-coach-puzzles = Aufgaben
shell-coach-repertoire = Repertoire
shell-analysis = Analyse
shell-games = Partien
shell-new-game = Neue Partie
shell-you = Du
shell-settings = Einstellungen
shell-language = Sprache
shell-language-auto = Die des Browsers
shell-model-written = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.
shell-theme = Design
shell-theme-auto = Wie das System
shell-theme-light = Hell
shell-theme-dark = Dunkel
shell-sound = Ton
shell-close = Schließen
shell-cancel = Abbrechen
shell-undo = Rückgängig
shell-back = Zurück
shell-retry = Noch einmal versuchen
shell-loading = Wird geladen…
shell-error = Das hat nicht geklappt
shell-no-such-page = Diese Seite gibt es nicht.
shell-not-sent = Ferz konnte das nicht lesen.
shell-unexpected = Die Seite hat einen Fehler. Lade sie neu: Deine Arbeit ist gespeichert.
shell-connection-lost = Verbinde neu… Läuft „ferz serve“ noch?
shell-connection-locked = Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.

## The board

board-label = Schachbrett. Die Pfeiltasten wechseln das Feld; die Eingabetaste nimmt eine Figur auf und setzt sie ab.
board-cube-label = Fünf Ebenen. Die Pfeiltasten wechseln das Feld, Bild auf und Bild ab die Ebene.
board-cube-legend = A ist der Boden des Würfels, E die Decke. Zeige auf ein Feld, um die darüber und darunter zu sehen.
board-level = Ebene { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
    [neuter] { WORD($colour, form: "neuter") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = In { WORD($piece, form: "a-acc") } umwandeln
board-picked-up = Von { $square } aufgenommen
board-flip = Brett drehen
board-first = Anfang der Partie
board-previous = Voriger Zug
board-next = Nächster Zug
board-last = Letzter Zug
board-moves = Züge
board-type-move = Zug eingeben
