### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Remis durch Patt: kein erlaubter Zug und kein Schach
    [insufficient_material] Remis: Keine Seite hat genug Material zum Gewinnen
    [dead_position] Remis: Keine Seite kann je mattsetzen
    [resignation] Remis: Eine Seite gab auf, aber die andere hätte nie gewinnen können
    [fifty_moves] Remis: fünfzig Züge ohne Schlagen und Bauernzug
    [seventy_five_moves] Remis: fünfundsiebzig Züge ohne Schlagen und Bauernzug
    [threefold_repetition] Remis: dreimal dieselbe Stellung
    [fivefold_repetition] Remis: fünfmal dieselbe Stellung
    [seventy_moves] Remis: siebzig Züge ohne Schlagen und Bauernzug
    [agreement] Remis durch Vereinbarung
    [time] Remis: Die Zeit ist um, aber die andere Seite hätte nie gewinnen können
    [adjudication] Remis durch Schiedsspruch
   *[other] Remis
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] gewinnt durch Matt
    [stalemate] gewinnt durch Patt
    [all_pieces_lost] gewinnt durch den Verlust aller Steine
    [resignation] gewinnt: { WORD($loser) } hat aufgegeben
    [time] gewinnt: { WORD($loser) } hat die Zeit überschritten
    [forfeit] gewinnt: { WORD($loser) } hat gegen eine Regel verstoßen
    [abandoned] gewinnt: { WORD($loser) } hat die Partie verlassen
    [adjudication] gewinnt durch Schiedsspruch
   *[other] gewinnt
}

## Why a command did nothing

refusal-game-over = Die Partie ist zu Ende.
refusal-not-your-turn = Du bist noch nicht am Zug.
refusal-coach-is-waiting = Antworte erst dem Trainer: Nimm den Zug zurück oder behalte ihn.
refusal-no-warning = Der Trainer hat vor nichts gewarnt.
refusal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
refusal-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
refusal-not-thinking = Ferz denkt nicht nach: Du bist am Zug.
refusal-no-offer = Niemand hat Remis angeboten.
refusal-no-claim = Remis kannst du nur bei dreimal derselben Stellung oder nach fünfzig Zügen ohne Schlagen und Bauernzug beanspruchen.
refusal-which-side = Wer von euch tut das?
refusal-not-your-side = Diese Seite spielt Ferz.
refusal-overtaken = Die Partie war schon weiter. Schau noch einmal.

## News

play-declined = Ferz lehnt das Remis ab und möchte weiterspielen.
play-changed-elsewhere = Diese Partie wurde anderswo geändert und geht hier als Partie { $id } weiter.
play-branched = Partie { $id } bleibt mit ihrem Ergebnis erhalten. Dies ist eine neue Partie.
play-crash-move = Ferz musste ohne Nachdenken ziehen: { $cause }.
play-crash-coach = Der Trainer konnte den Zug nicht prüfen: { $cause }.
play-crash-offer = Ferz konnte dein Angebot nicht abwägen und spielt weiter: { $cause }.
play-crash-hint = Es gibt keinen Tipp: { $cause }.
play-crash-evaluation = Es gibt keine Bewertung: { $cause }.
