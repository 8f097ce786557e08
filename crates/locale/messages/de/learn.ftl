## The page

learn-title = Lernen
learn-heading = Schach lernen durch Spielen
learn-stars =
    { $solved } von { $total } { $total ->
        [one] Stern
       *[other] Sternen
    }
learn-begin = Anfangen: { $lesson }
learn-continue = Weiter: { $lesson }
learn-other-games = Andere Spiele
learn-all-lessons = Alle Lektionen
learn-tasks = Aufgaben
learn-task = Aufgabe { $number }
learn-task-solved = Aufgabe { $number }, gelöst
learn-stars-at = Sterne: { $squares }.
learn-hint = Tipp
learn-again = Noch einmal
learn-take-back = Zug zurück
learn-next = Weiter
learn-next-lesson = Weiter: { $lesson }
learn-first-game = Spiele deine erste Partie
learn-no-lesson = Diese Lektion gibt es nicht.
learn-unsaved = Deine Sterne können nicht gespeichert werden. { $why }

## Hints and refusals

learn-hint-move = Ziehe { WORD($piece, form: "your-acc") } von { $from } nach { $to }.
learn-hint-promotion = Ziehe deinen Bauern von { $from } nach { $to } und wandle ihn in { WORD($piece, form: "a-acc") } um.
learn-other-piece = Ziehe in dieser Lektion { WORD($piece, form: "your-acc") }.
learn-over = Dieser Versuch ist zu Ende.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Schwarz hat { WORD($piece, form: "the-acc") } von { $from } nach { $to } gezogen.
learn-well-done = Gut gemacht!
learn-enough = Das sind genug Züge. Fang noch einmal von vorn an.
learn-pawn-past = Ein Bauer kann nie zurück, also bekommt er jetzt nicht mehr alle.
learn-no-capture = Dieser Zug schlägt nichts.
learn-check = Schach!
learn-no-check = Das greift den König nicht an.
learn-escaped = Du bist aus dem Schach. Gut gemacht!
learn-mated = Das ist erlaubt, aber dann setzt Schwarz matt.
learn-checkmate = Schachmatt! Gut gemacht.
learn-way-out = Das ist Schach, aber Schwarz hat einen Ausweg.
learn-mate-needs-check = Das ist kein Schach, also auch kein Matt.
learn-stalemated = Patt: Schwarz steht nicht im Schach, hat aber keinen Zug. Das ist nur remis.
learn-castled = Rochiert. Gut gemacht!
learn-not-castled = Das ist keine Rochade. Ziehe den König zwei Felder auf einen Turm zu.
learn-promoted = Umgewandelt. Gut gemacht!
learn-promoted-weakly = Umgewandelt! Aber ein König und { WORD($piece, form: "a") } allein können nicht mattsetzen. In einer Partie nimm hier die Dame.
learn-not-promoted = Kein Bauer wurde umgewandelt. Ziehe den Bauern auf die letzte Reihe.
learn-en-passant = Das ist en passant!
learn-not-en-passant = Das ist nicht en passant. Ziehe deinen Bauern schräg auf das Feld, das der schwarze Bauer übersprungen hat.
learn-stalemate = Patt: remis.
learn-can-move = Schwarz kann noch ziehen.
learn-drawn = Remis. Gut gemacht!
learn-not-drawn = Die Partie ist noch nicht zu Ende, denn Schwarz hat noch einen Bauern.
learn-repeated = Dreimal dieselbe Stellung: remis. Gerettet!
learn-free-move = Das ist kein Schach, also hat Schwarz freie Hand und steht auf Gewinn. Gib in jedem Zug Schach.
learn-piece-taken = Schwarz schlägt { WORD($piece, form: "your-acc") }. Halte deine Figuren gedeckt oder außer Reichweite.
learn-piece-doomed = Jetzt kannst du nicht mehr mattsetzen und alle deine Figuren behalten.
learn-in-circles = Dieselbe Stellung kam dreimal vor, also verlangt Schwarz Remis.
learn-too-slow = Das ist zu langsam: Schwarz hält jetzt durch, bis die fünfzig Züge um sind, und das ist remis.
learn-no-hint = Kein Zug rettet diesen Versuch. Nimm einen Zug zurück oder fang von vorn an.
