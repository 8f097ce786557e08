games-import = PGN importieren…
games-export = PGN exportieren
games-importing = Import läuft…
games-imported =
    { $count ->
        [one] { $count } Partie importiert.
       *[other] { $count } Partien importiert.
    }
games-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
games-bad =
    { $count ->
        [one] { $count } wurde ausgelassen.
       *[other] { $count } wurden ausgelassen.
    }
games-by-player = Spieler
games-by-opening = Eröffnung
games-by-fen = Stellung (FEN)
games-set-up = Stellung aufbauen
games-order = Reihenfolge
games-order-date = Neueste zuerst
games-order-added = Zuletzt hinzugefügt
games-none = Hier bleibt jede Partie, die du spielst. Du kannst auch eine PGN-Datei auf diese Seite ziehen.
games-no-match = Keine Partie passt.
games-similar = Meintest du:
games-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
games-range = { $first }–{ $last } von { $total }
games-untitled = Partie ohne Namen
games-resume = Fortsetzen
games-review = Auswerten
games-delete = { $title } löschen
games-deleted = { $title } wurde gelöscht.
games-only-chess = Analysebrett und Auswertung gibt es für Schach und Schach960.
trash-title = Kürzlich gelöscht ({ $count })
trash-kept = Was du löschst, bleibt 30 Tage hier.
trash-restore = Zurückholen
trash-empty = Endgültig löschen
trash-empty-question = Das alles endgültig löschen? Das lässt sich nicht rückgängig machen.

## What was wrong with a file

read-in-game = Partie { $game }, Zeile { $line }: { $problem }
read-at-line = Zeile { $line }: { $problem }
read-nothing = Darin ist weder eine FEN noch ein PGN.
read-no-games = Darin sind keine Partien.
read-broken-file = Die Datei ist beschädigt oder kein Text und lässt sich nicht weiter lesen.
read-encoding = Die Datei ist nicht in UTF-8, daher können Namen falsch aussehen. Speichere sie dann als UTF-8 und versuche es noch einmal.
read-no-start = Die Partie hat keine Ausgangsstellung.
read-unreadable = „{ $text }“ lässt sich nicht lesen.
read-large-game = Die Partie ist zu groß.
read-variant = Die Partie gehört zur Variante „{ $name }“, die das Analysebrett nicht zeigen kann. Du kannst sie unter „Partien“ importieren.
read-skipped =
    { $count ->
        [one] { $count } Textzeile außerhalb der Partien wurde übergangen.
       *[other] { $count } Textzeilen außerhalb der Partien wurden übergangen.
    }
read-repeated-tag = Das Feld { $name } steht zweimal da. Das erste bleibt als Kommentar erhalten.
read-mended = Die Stellung wurde berichtigt. { $why }
read-move-number = Zug { $expected } trägt die Nummer { $found }, also können Züge fehlen.
read-no-result = Die Züge enden ohne Ergebnis, also fehlt vielleicht der Schluss.
read-two-results = Als Ergebnis stehen { $tag } und { $moves } da. Das erste gilt.
read-damaged = „{ $text }“ lässt sich nicht spielen oder lesen und bleibt als Kommentar erhalten.
read-language = Die Figurenbuchstaben wurden nicht als englische gelesen.
read-impossible-result = Das Ergebnis { $result } passt nicht zur Schlussstellung.
read-unchecked = Ferz kann diese Partie nicht nachspielen und behält sie, wie sie geschrieben wurde.

games-filters = Filter
games-filters-set = Filter ({ $set })
games-by-opponent = Gegner
games-by-colour = Farbe des Spielers
games-by-result = Ergebnis
games-by-min-elo = Beide ab Elo
games-by-max-elo = Beide bis Elo
games-by-date = Jahre oder Daten
games-by-event = Turnier
games-by-material = Material
games-by-pawns = Bauernstruktur
games-any = Beliebig
games-result-win = Spieler gewann
games-result-loss = Spieler verlor
games-result-none = Nicht beendet
games-bad-filter =
    { $field ->
        [date] Daten schreibt man so: 2020, 2015..2020 oder 2024.06.01..
        [material] Material ist der König (K) jeder Seite mit ihren Q, R, B, N und P, und zwischen den Seiten steht ein v.
        [pawns] Eine Bauernstruktur ist ein Name, ein FEN oder Felder wie in „d4 no-c no-e v e6“.
        [result] Ein Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.
       *[rating] Eine Wertung ist eine ganze Zahl bis 4000, und die kleinere kommt zuerst.
    } Meintest du „{ $nearest }“?
games-use = Übernehmen
games-clear = Leeren
games-done = Fertig
games-searching = Suche läuft…
games-stop = Anhalten
games-stopped = Die Suche wurde angehalten.
games-search-all = In allen Partien suchen
games-order-elo = Höchste Wertung zuerst
games-column-white = Weiß
games-column-black = Schwarz
games-column-white-elo = Wertung von Weiß
games-column-black-elo = Wertung von Schwarz
games-column-result = Ergebnis
games-column-date = Datum
games-column-moves = Züge
games-column-opening = Eröffnung
games-column-event = Turnier
games-elo = Elo
games-previous = Zurück
games-next = Weiter
games-prepare = Auf Gegner vorbereiten

games-collection = Sammlung
games-collections = Sammlungen
games-collections-open = Sammlungen…
games-collections-about = Eine Sammlung hält Referenzpartien von deinen eigenen getrennt. Du kannst darin suchen und sie erkunden, und der Trainer lässt sie außen vor.
games-mine = Meine Partien
games-all = Alle Partien
games-collection-name = Name einer neuen oder vorhandenen Sammlung
games-import-there = PGN dorthin importieren…
games-move-there = Gelistete Partien dorthin verschieben
games-move-mine = Gelistete Partien zu meinen verschieben
games-moved =
    { $count ->
        [one] { $count } importierte Partie verschoben.
       *[other] { $count } importierte Partien verschoben.
    }
games-rename = { $name } umbenennen
games-save = Speichern
games-collection-deleted = Die Sammlung { $name } wurde gelöscht.
trash-collection = Sammlung: { $name }
games-no-collection = Es gibt keine Sammlung „{ $name }“.
games-collection-exists = Es gibt schon eine Sammlung „{ $name }“.
games-collection-bad-name = Der Name einer Sammlung ist eine Zeile mit einer Länge von 1 bis { $most }.
games-merge = Dubletten zusammenführen
games-merging = Wird zusammengeführt…
games-no-duplicates = Es gibt keine Dubletten.
games-merged-stored =
    { $count ->
        [one] { $count } Dublette zusammengeführt. Die übrige Kopie liegt unter „Kürzlich gelöscht“.
       *[other] { $count } Dubletten zusammengeführt. Die übrigen Kopien liegen unter „Kürzlich gelöscht“.
    }
games-merged =
    { $count ->
        [one] { $count } davon hat Züge, Anmerkungen oder Angaben dazubekommen.
       *[other] { $count } davon haben Züge, Anmerkungen oder Angaben dazubekommen.
    }
games-import-stopped = Der Import wurde angehalten. Importiere die Datei noch einmal, um den Rest zu bekommen.
games-import-interrupted = Der Import wurde unterbrochen. Importiere die Datei noch einmal, um den Rest zu bekommen.
games-import-busy = Ein anderer Import läuft noch. Versuch es wieder, wenn er fertig ist.

explorer-about = Mehr zu { $move }
explorer-games = Partien
explorer-score = Punkte
explorer-rating = Mittlere Wertung
explorer-performance = Leistung
explorer-performance-short = Leist.
explorer-last = Zuletzt gespielt
explorer-last-short = Jahr
explorer-top = Spitzenpartien
explorer-trend = Anteil an den Partien, nach Jahr
explorer-trend-most = (höchstens { $share })
explorer-year = { $year }: { $games }, { $share } von allen, Punkte { $score }
