### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Nulle par pat : aucun coup légal, et pas d’échec
    [insufficient_material] Nulle : aucun camp n’a assez de matériel pour gagner
    [dead_position] Nulle : aucun camp ne peut plus mater
    [resignation] Nulle : un camp a abandonné, mais l’autre ne pouvait pas gagner
    [fifty_moves] Nulle : cinquante coups sans prise ni coup de pion
    [seventy_five_moves] Nulle : soixante-quinze coups sans prise ni coup de pion
    [threefold_repetition] Nulle : trois fois la même position
    [fivefold_repetition] Nulle : cinq fois la même position
    [seventy_moves] Nulle : soixante-dix coups sans prise ni coup de pion
    [agreement] Nulle par accord mutuel
    [time] Nulle : le temps est écoulé, mais l’autre camp ne pouvait pas gagner
    [adjudication] Nulle par décision de l’arbitre
   *[other] Partie nulle
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] gagnent par échec et mat
    [stalemate] gagnent par pat
    [all_pieces_lost] gagnent en perdant toutes leurs pièces
    [resignation] gagnent : { WORD($loser, form: "the") } ont abandonné
    [time] gagnent : { WORD($loser, form: "the") } ont dépassé leur temps
    [forfeit] gagnent : { WORD($loser, form: "the") } ont enfreint une règle
    [abandoned] gagnent : { WORD($loser, form: "the") } ont quitté la partie
    [adjudication] gagnent par décision de l’arbitre
   *[other] gagnent
}

## Why a command did nothing

refusal-game-over = La partie est terminée.
refusal-not-your-turn = Ce n’est pas encore à toi.
refusal-coach-is-waiting = Réponds d’abord à l’entraîneur : reprends ton coup, ou garde-le.
refusal-no-warning = L’entraîneur n’a rien signalé.
refusal-nothing-to-undo = Il n’y a aucun coup à reprendre.
refusal-nothing-to-redo = Il n’y a aucun coup à rejouer.
refusal-not-thinking = Ferz ne réfléchit pas : c’est à toi.
refusal-no-offer = Personne n’a proposé la nulle.
refusal-no-claim = Pour réclamer la nulle, il faut trois fois la même position, ou cinquante coups sans prise ni coup de pion.
refusal-which-side = Lequel de vous deux ?
refusal-not-your-side = C’est Ferz qui joue ce camp.
refusal-overtaken = La partie avait déjà avancé. Regarde à nouveau.

## News

play-declined = Ferz refuse la nulle et préfère continuer.
play-changed-elsewhere = Cette partie a été modifiée ailleurs : elle continue ici sous le numéro { $id }.
play-branched = La partie { $id } est conservée avec son résultat. Celle-ci est une nouvelle partie.
play-crash-move = Ferz a dû jouer sans réfléchir : { $cause }.
play-crash-coach = L’entraîneur n’a pas pu vérifier ce coup : { $cause }.
play-crash-offer = Ferz n’a pas pu examiner ta proposition et continue : { $cause }.
play-crash-hint = Il n’y a pas d’indice : { $cause }.
play-crash-evaluation = Il n’y a pas d’évaluation : { $cause }.
