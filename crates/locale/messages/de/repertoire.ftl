### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Dein Repertoire mit Weiß
repertoire-title-black = Dein Repertoire mit Schwarz
repertoire-side = Deine Farbe
repertoire-positions =
    { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }
repertoire-practise = Üben
repertoire-analyse = Analysieren
repertoire-start = Anfang
repertoire-usual-start = Zur Grundstellung
repertoire-views = Ansicht
repertoire-tab-moves = Züge
repertoire-tab-chapters = Kapitel
repertoire-tab-gaps = Lücken
repertoire-tab-games = Partien
repertoire-tab-engine = Engine
repertoire-empty = Spiel deine Eröffnungen auf dem Brett und füge sie hinzu, oder importiere eine PGN-Datei oder eine Lichess-Studie. Du kannst sie auf diese Seite ziehen.
repertoire-own-moves = Dein Zug
repertoire-reply-moves = Abgedeckte Antworten
repertoire-own-none = Noch keiner. Spiel einen und füge ihn hinzu.
repertoire-reply-none = Noch keine.
repertoire-others = Auch in gespeicherten Partien gespielt
repertoire-transposes = Geht in deine Varianten über.
repertoire-warning = Steht als Warnung da und wird nicht geübt.
repertoire-add =
    { $count ->
        [one] { $count } Zug hinzufügen
       *[other] { $count } Züge hinzufügen
    }
repertoire-add-none = Variante hinzufügen
repertoire-comment = Kommentar
repertoire-save = Speichern
repertoire-delete = { $name } löschen
repertoire-deleted = { $name } gelöscht.
repertoire-rename = { $name } umbenennen
repertoire-read = { $name } auf dem Analysebrett öffnen
repertoire-new-chapter = Neues Kapitel aus dieser Variante
repertoire-chapter-name = Name des Kapitels
repertoire-unnamed = Kapitel ohne Namen
repertoire-more = Mehr zeigen
repertoire-import-added =
    { $count ->
        [one] { $count } Kapitel importiert.
       *[other] { $count } Kapitel importiert.
    }
repertoire-import-extended =
    { $count ->
        [one] { $count } Kapitel ergänzt.
       *[other] { $count } Kapitel ergänzt.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } Kapitel war schon da.
       *[other] { $count } Kapitel waren schon da.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } Kapitel wurde ausgelassen.
       *[other] { $count } Kapitel wurden ausgelassen.
    }
repertoire-changed = Dein Repertoire wurde anderswo geändert und zeigt das jetzt. Sieh nach und versuch es noch einmal.
repertoire-full = Nichts wurde hinzugefügt, denn ein Repertoire hat Grenzen. Kapitel: { $chapters }. Züge: { $moves }. Eine Datei mit ganzen Partien gehört unter Partien.
repertoire-unreadable = Ein Kapitel ist beschädigt oder zu groß, daher wurde nichts geändert.

## Beside the stored games and the engine

repertoire-source = Gezählte Partien
repertoire-own-games = Deine eigenen Partien
repertoire-gaps-about = Die häufigsten Züge, auf die du keine Antwort hast.
repertoire-gaps-none = Keine gespeicherte Partie hat einen Zug, der deinen Varianten fehlt.
repertoire-sample = Nur die zuletzt hinzugefügten Partien zählen: { $count }.
repertoire-share = { $share } dort
repertoire-player = Dein Name in den Partien
repertoire-games-none = Keine deiner Partien mit dieser Farbe berührt dein Repertoire. Gib oben deinen Namen ein oder hol deine Partien:
repertoire-by-player = du wichst ab
repertoire-by-opponent = der Gegner wich ab
repertoire-by-end = bis zum Ende gefolgt
repertoire-left-player = Du spieltest { $move } statt { $expected }
repertoire-left-opponent = Dein Gegner spielte { $move } statt { $expected }
repertoire-left-end = Deine Variante endete vor { $move }
repertoire-never-left = Die Partie endete in deinen Varianten
repertoire-newer = Neuere
repertoire-older = Ältere
repertoire-checked = Geprüfte Züge: { $checked } von { $moves }
repertoire-check = Mit der Engine prüfen
repertoire-stop = Anhalten
repertoire-sound = Die Engine beanstandet keinen der geprüften Züge.
repertoire-fault = { $score } nach { $refutation }. Besser ist { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Auf einen Gegner vorbereiten
prepare-about = Aus seinen gespeicherten Partien: was er spielt, wo er fehlgreift und wo das auf dein Repertoire trifft. Importiere seine Partien zuerst unter Partien.
prepare-name = Name des Gegners
prepare-side = Dein Gegner hat
prepare-all-games = Alle gespeicherten Partien
prepare-since = Seit dem Jahr (optional)
prepare-go = Vorbereiten
prepare-change = Ändern
prepare-none-white = „{ $name }“ hat in keiner dieser Partien Weiß.
prepare-none-black = „{ $name }“ hat in keiner dieser Partien Schwarz.
prepare-as-white = { $name } mit Weiß
prepare-as-black = { $name } mit Schwarz
prepare-score = holt { $share }
prepare-theirs = Was dein Gegner hier spielt
prepare-against = Was hier gegen ihn gespielt wurde
prepare-no-moves = Keine seiner Partien geht in den ersten zwanzig Zügen von hier weiter.
prepare-kept = In deinem Repertoire
prepare-findings = Befunde
prepare-openings = Wie er eröffnet
prepare-lines = Hauptvarianten
prepare-weaknesses = Wo er schlecht abschneidet
prepare-weaknesses-about = Deutlich unter seinem Schnitt, in mindestens fünf Partien. Manches davon ist Zufall.
prepare-novelties = Wo er die Theorie verlässt
prepare-novelties-about = Theorie sind die benannten Eröffnungen und jede Stellung aus drei anderen gespeicherten Partien.
prepare-faults = Gewohnheiten, die die Engine beanstandet
prepare-uncovered = Was deinem Repertoire fehlt
prepare-surprises = Deine Züge, die er nicht kennt
prepare-no-repertoire = Leg ein Repertoire an, um zu sehen, wo es auf seine Partien trifft.

## The tree that grows under a position

tree-none = Lass unter dieser Stellung einen Baum wachsen: Ferz verlängert die wichtigsten Varianten und behält alles, was es findet. Das geht weiter, wenn du den Tab schließt.
tree-not-here = Der Baum hat hier noch keinen Zug.
tree-grow = Wachsen
tree-time = Wie lange
tree-effort = Aufwand je Stellung
tree-quick = Schnell
tree-normal = Normal
tree-deep = Tief
tree-growing = Wächst: { $count } neu, noch { $time }.
tree-root = Zur Wurzel
tree-positions =
    { $count ->
        [one] { $count } Stellung untersucht
       *[other] { $count } Stellungen untersucht
    }
tree-preferred = { $move } bevorzugen
tree-ignored = { $move } ignorieren
tree-add-line = Diese Variante zum Baum hinzufügen
