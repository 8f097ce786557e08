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
games-newer = Neuere
games-older = Ältere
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
