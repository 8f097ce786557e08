analysis-untitled = Brett ohne Namen
analysis-empty = Ziehe die Figuren, oder füge eine FEN oder ein PGN ein.
analysis-boards = Bretter
analysis-new = Neu
analysis-new-board = Neues Brett
analysis-open = Öffnen
analysis-save = Speichern
analysis-edit = Aufbauen
analysis-play = Ab hier spielen
analysis-done = Fertig
analysis-redo = Wiederholen
analysis-notes = Notizen
analysis-comment = Kommentieren
analysis-comment-on = Kommentar zu { $move }
analysis-comment-before = Kommentar vor { $move }
analysis-comment-start = Kommentar zur Ausgangsstellung
analysis-promote = Variante aufwerten
analysis-main-line = Hauptvariante
analysis-make-main-line = Zur Hauptvariante machen
analysis-delete = Löschen
analysis-delete-from-here = Ab hier löschen
analysis-deleted =
    { $count ->
        [one] { $count } Zug gelöscht.
       *[other] { $count } Züge gelöscht.
    }
analysis-previous-kept = Deine andere Analyse bleibt unter „Bretter“.
analysis-changed = Dieses Brett wurde anderswo geändert und ist jetzt aktuell. Sieh es dir an und versuche es noch einmal.
analysis-played = Diese Partie bleibt, wie sie gespielt wurde. In einer Kopie kannst du ihre Züge ändern.
analysis-twin = Genau diese Partie ist schon bei deinen Partien.
analysis-too-large = So viel passt nicht in eine Partie, daher wurde nichts geändert.
analysis-full = Ein Brett fasst höchstens { $most } Züge, Varianten eingeschlossen.
analysis-unkept = Dieses Brett bleibt nur, bis Ferz beendet wird. Lade also herunter, was du brauchst. { $why }
analysis-no-board = Dieses Brett gibt es nicht. Wenn es gelöscht wurde, sieh unter „Bretter“ nach.
analysis-no-boards = Hier bleibt jedes Brett, an dem du arbeitest.
analysis-find-board = Brett suchen
analysis-board-open = Gerade offen
analysis-board-stored = In deinen Partien
analysis-board-deleted = Das Brett wurde gelöscht.
analysis-open-title = Stellung oder Partie öffnen
analysis-paste = FEN oder PGN einfügen
analysis-choose-file = Datei wählen…
analysis-which-game = Welche Partie?
analysis-first-games = Das sind die ersten { $shown } von { $total }. Um alle zu sehen, importiere die Datei unter „Partien“.
analysis-save-title = Speichern oder teilen
analysis-kept-as-board = Jede Änderung bleibt unter „Bretter“. Bei deinen Partien fände es auch die Suche, und das Eröffnungsbuch zählte es mit.
analysis-kept-as-game = Das ist eine deiner Partien. Jede Änderung wird in ihr gespeichert.
analysis-store = Zu meinen Partien
analysis-make-copy = Kopie anlegen
analysis-copy-fen = FEN kopieren
analysis-copy-pgn = PGN kopieren
analysis-download = Herunterladen
analysis-details = Name und Angaben

## Tags

tag-event = Name oder Turnier
tag-white = Weiß
tag-black = Schwarz
tag-whiteelo = Wertung von Weiß
tag-blackelo = Wertung von Schwarz
tag-date = Datum
tag-site = Ort
tag-round = Runde
tag-result = Ergebnis
tag-no-result = Keines
tag-too-long = Ein Name darf höchstens { $most } Zeichen haben.
tag-bad-date = Schreibe das Datum mit dem Jahr zuerst, etwa 2024.12.31. Das Jahr allein genügt.
tag-bad-rating = Eine Wertung ist eine ganze Zahl, etwa 1500.
tag-result-forced = Die Partie endet auf dem Brett, und das bestimmt ihr Ergebnis.

## The engine and the explorer

engine-switch = Engine
engine-threat = Drohung
engine-lines = Varianten
engine-line-count =
    { $count ->
        [one] { $count } Variante
       *[other] { $count } Varianten
    }
engine-every-move = Alle Züge
engine-thinking = Rechnet…
engine-over = Die Partie ist zu Ende.
engine-depth = Tiefe { $depth }
engine-speed = { $millions } Mio. Stellungen/s
engine-remembered = gespeichert
engine-deeper = Tiefer rechnen
engine-threat-is-check = Im Schach ist das Schach selbst die Drohung.
engine-not-kept = diese Varianten lassen sich nicht speichern
explorer-title = Buch
explorer-none = Keine deiner Partien geht von hier aus weiter.
explorer-list = Diese Partien zeigen
explorer-results = Siege für Weiß: { $white }. Remis: { $draws }. Siege für Schwarz: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Guter Zug
glyph-2 = Fehler
glyph-3 = Glänzender Zug
glyph-4 = Grober Fehler
glyph-5 = Interessanter Zug
glyph-6 = Zweifelhafter Zug
glyph-7 = Einziger Zug
glyph-22 = Zugzwang
glyph-10 = Ausgeglichene Stellung
glyph-13 = Unklare Stellung
glyph-14 = Weiß steht etwas besser
glyph-15 = Schwarz steht etwas besser
glyph-16 = Weiß steht besser
glyph-17 = Schwarz steht besser
glyph-18 = Weiß steht auf Gewinn
glyph-19 = Schwarz steht auf Gewinn
glyph-146 = Neuerung
glyph-32 = Entwicklungsvorsprung
glyph-36 = Initiative
glyph-40 = Angriff
glyph-132 = Gegenspiel
glyph-138 = Zeitnot
glyph-44 = Mit Kompensation
glyph-140 = Mit der Idee

## The drawer, and drawing

drawer-title = Was über diese Stellung bekannt ist
drawer-explorer = Partien
drawer-people = Menschen
drawer-tree = Baum
draw-switch = Pfeile und Kreise zeichnen
draw-help = Ziehe oder wähle zwei Felder für einen Pfeil. Wähle eines zweimal für einen Kreis.
draw-board = Schachbrett zum Zeichnen. Die Pfeiltasten wechseln das Feld; Eingabe beginnt und beendet einen Pfeil.
draw-green = Grün
draw-red = Rot
draw-blue = Blau
draw-yellow = Gelb
draw-clear = Wegwischen
draw-begun = Zeichnen ab { $square }
draw-arrow = Pfeil von { $from } nach { $to }
draw-circle = Kreis auf { $square }
draw-erased = Weggewischt
