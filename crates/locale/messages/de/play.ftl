### The browser's pages for playing.


## The form for a new game

setup-unfinished = Offene Partie
setup-resume = Fortsetzen
setup-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
setup-variant = Variante
setup-play-as = Farbe
setup-either = Zufall
setup-two-people = Zu zweit
setup-level = Stufe
setup-level-is = Stufe: { $level }
setup-level-random = zufällige Züge
setup-level-first = erste Partien
setup-level-beginner = Anfänger
setup-level-casual = Hobbyspieler
setup-level-club = Vereinsspieler
setup-level-strong = starker Vereinsspieler
setup-level-master = Meister
setup-level-beyond = stärker als die meisten Meister
setup-level-full = volle Stärke
setup-clock = Uhr: Minuten + Sekunden pro Zug
setup-no-clock = Ohne
setup-own-clock = Andere Bedenkzeit
setup-coach = Trainer: vor groben Fehlern warnen
setup-evaluation = Zeigen, wer besser steht
setup-more = Weitere Optionen
setup-start = Mit einer FEN oder PGN beginnen
setup-name = Dein Name
setup-white-name = Name von Weiß
setup-black-name = Name von Schwarz
setup-odds = Vorgabe
setup-odds-none = Keine Vorgabe
setup-odds-pawn = Weiß gibt einen Bauern vor
setup-odds-pawn-and-move = Schwarz gibt einen Bauern vor
setup-odds-knight = Weiß gibt einen Springer vor
setup-odds-rook = Weiß gibt einen Turm vor
setup-odds-queen = Weiß gibt die Dame vor
setup-draws = Ferz und Remis
setup-draws-best = Spielt den besten Zug
setup-draws-avoid = Meidet das Remis
setup-draws-seek = Spielt auf Remis
setup-paced = Ferz lässt sich Zeit wie ein Mensch
setup-ponder = Bei voller Stärke rechnet Ferz auch in meiner Zeit
setup-play = Spielen
setup-new-to-chess = Neu im Schach?
setup-learn-first = Lerne zuerst die Züge.
setup-bad-clock = Schreibe die Bedenkzeit als 15+10 für 15 Minuten und 10 Sekunden pro Zug, als 40/90 für 40 Züge in 90 Minuten oder als 30s für 30 Sekunden.
setup-already-over = Hier gibt es nichts mehr zu spielen. { $ending }.
setup-null-move = In dieser Partie setzt eine Seite aus, deshalb lässt sie sich nicht fortsetzen.
setup-other-variant = Der Anfang gehört zu einer anderen Variante: { WORD($start) } statt { WORD($chosen) }.
setup-odds-with-start = Eine Vorgabe hat ihre eigene Anfangsstellung. Wähle die Vorgabe oder deine Stellung, nicht beides.
setup-fen-cube = Eine Raumschach-FEN hat fünf Ebenen mit fünf Reihen zu fünf Feldern und einen senkrechten Strich zwischen den Ebenen.
setup-fen-kings = { WORD($colour) } muss genau einen König haben.
setup-fen-check = { WORD($colour) } steht im Schach, ist aber nicht am Zug.
setup-fen-no-pieces = { WORD($colour) } hat keinen Stein, ist aber nicht am Zug.
setup-fen-pawn = Auf { $square } kann kein Bauer stehen.

## A game

play-clock = Uhr von { WORD($colour) }
play-captures = Hat erobert: { $pieces }
play-depth = Tiefe { $depth }
play-your-move = Du bist am Zug.
play-to-move = { WORD($colour) } ist am Zug.
play-check = Schach! { $turn }
play-thinking = Ferz denkt nach…
play-coach-looks = Der Trainer schaut…
play-hint-is = Tipp: { $san }
play-earlier = Du siehst einen früheren Zug.
play-back-to-game = Zurück zur Partie
play-disconnected = Die Partie wartet, bis Ferz wieder da ist.
play-unsaved = Diese Partie wird nicht gespeichert. { $cause }
play-reopened = Die beendete Partie bleibt erhalten. Mit einem Zug beginnt jetzt eine neue.
play-are-you-sure = Bist du sicher?
play-take-it-back = Zurücknehmen
play-keep-move = Zug behalten
play-ferz-offers = Ferz bietet Remis an.
play-offers = { WORD($colour) } bietet Remis an.
play-accept = Annehmen
play-decline = Ablehnen
play-may-claim = Du kannst Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-may-claim-with = Mit { $san } kannst du Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-claim = Remis beanspruchen
play-you-win = Du gewinnst!
play-ferz-wins = Ferz gewinnt.
play-review = Auswerten
play-analyse = Analysieren
play-again = Noch einmal
play-take-back = Zurück
play-redo = Vor
play-hint = Tipp
play-move-now = Zieh jetzt
play-draw = Remis
play-resign = Aufgeben
play-resign-question = Diese Partie aufgeben?
play-who-resigns = Wer gibt auf?
play-who-offers = Wer bietet Remis an?
play-coach = Trainer
play-evaluation = Bewertung
