### What people of each rating play, and the level that adapts.

people-rating = Spieler mit Wertung
people-none = Hier gibt es keinen Zug.
people-note = Vorhergesagt aus Partien auf lichess.org.
people-bad-rating = Wähle eine Wertung von { $least } bis { $most }.
people-fault = { $degree ->
    [high] Ein häufiger Fehler: { $percent } % der Spieler mit Wertung { $rating } ziehen so.
    [middle] Kein seltener Fehler: { $percent } % der Spieler mit Wertung { $rating } ziehen so.
   *[low] Ein seltener Fehler: { $percent } % der Spieler mit Wertung { $rating } ziehen so.
}
people-best = { $degree ->
    [high] { $best } war leicht zu finden: { $percent } % finden den Zug.
    [middle] { $best } war nicht ganz leicht zu finden: { $percent } % finden den Zug.
   *[low] { $best } war schwer zu finden: { $percent } % finden den Zug.
}
people-found = { $percent } % der Spieler mit Wertung { $rating } finden den Zug.
people-first = Lerne zuerst hieraus
people-first-why = Die meisten etwas stärkeren Spieler vermeiden diese Fehler.

setup-adaptive = Stufe an meine Ergebnisse anpassen
setup-resigns = Ferz gibt verlorene Partien auf und bietet Remis an
rating-guess = Beginne mit einer Schätzung. Nach jeder Schachpartie aus der Grundstellung folgt die Stufe deiner Wertung.
rating-yours = Deine Wertung ist { $rating }, nach { $count } { $count ->
    [one] Partie
   *[other] Partien
}. Ferz spielt auf dieser Stufe.
rating-now = Deine Wertung ist jetzt { $rating } ({ $change }).
