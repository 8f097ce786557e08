### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partie en cours
setup-resume = Reprendre
setup-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
setup-variant = Variante
setup-play-as = Jouer avec
setup-either = Au hasard
setup-two-people = À deux
setup-level = Niveau
setup-level-is = Niveau : { $level }
setup-level-random = coups au hasard
setup-level-first = premières parties
setup-level-beginner = débutant
setup-level-casual = joueur occasionnel
setup-level-club = joueur de club
setup-level-strong = fort joueur de club
setup-level-master = maître
setup-level-beyond = au-delà de la plupart des maîtres
setup-level-full = pleine force
setup-clock = Pendule : minutes + secondes par coup
setup-no-clock = Aucune
setup-own-clock = Autre cadence
setup-coach = Entraîneur : signaler mes gaffes
setup-evaluation = Montrer qui a l’avantage
setup-more = Plus d’options
setup-start = Partir d’une FEN ou d’un PGN
setup-name = Ton nom
setup-white-name = Nom des Blancs
setup-black-name = Nom des Noirs
setup-odds = Handicap
setup-odds-none = Sans handicap
setup-odds-pawn = Les Blancs rendent un pion
setup-odds-pawn-and-move = Les Noirs rendent un pion
setup-odds-knight = Les Blancs rendent un cavalier
setup-odds-rook = Les Blancs rendent une tour
setup-odds-queen = Les Blancs rendent la dame
setup-draws = Ferz et la nulle
setup-draws-best = Joue le meilleur coup
setup-draws-avoid = Évite la nulle
setup-draws-seek = Joue la nulle
setup-paced = Ferz prend son temps, comme une personne
setup-ponder = À pleine force, Ferz réfléchit sur mon temps
setup-play = Jouer
setup-new-to-chess = Tu débutes aux échecs ?
setup-learn-first = Apprends d’abord les déplacements.
setup-bad-clock = Écris la cadence ainsi : 15+10 pour 15 minutes et 10 secondes par coup, 40/90 pour 40 coups en 90 minutes, ou 30s pour 30 secondes.
setup-already-over = Il n’y a plus rien à jouer. { $ending }.
setup-null-move = Un camp passe son tour dans cette partie : on ne peut pas la continuer.
setup-other-variant = Le départ est d’une autre variante : { WORD($start) }, et non { WORD($chosen) }.
setup-odds-with-start = Un handicap a sa propre position de départ. Choisis le handicap ou ta position, pas les deux.
setup-fen-cube = Une FEN de Raumschach a cinq niveaux de cinq rangées de cinq cases, séparés par une barre verticale.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } doivent avoir un roi, et un seul.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } sont en échec, mais n’ont pas le trait.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } n’ont plus de pièce, mais n’ont pas le trait.
setup-fen-pawn = Un pion ne peut pas être en { $square }.

## A game

play-clock = Pendule { WORD($colour, form: "of") }
play-captures = A gagné : { $pieces }
play-depth = prof. { $depth }
play-your-move = À toi de jouer.
play-to-move = Trait { WORD($colour, form: "to") }.
play-check = Échec ! { $turn }
play-thinking = Ferz réfléchit…
play-coach-looks = L’entraîneur regarde…
play-hint-is = Indice : { $san }
play-earlier = Tu regardes un coup précédent.
play-back-to-game = Revenir à la partie
play-disconnected = La partie attend le retour de Ferz.
play-unsaved = Cette partie n’est pas enregistrée. { $cause }
play-reopened = La partie terminée est conservée. Jouer un coup en commence une nouvelle.
play-are-you-sure = Vraiment ?
play-take-it-back = Reprendre mon coup
play-keep-move = Garder mon coup
play-ferz-offers = Ferz propose la nulle.
play-offers = { CAPITAL(WORD($colour, form: "the")) } proposent la nulle.
play-accept = Accepter
play-decline = Refuser
play-may-claim = Tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-may-claim-with = Avec { $san }, tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-claim = Réclamer la nulle
play-you-win = Tu as gagné !
play-ferz-wins = Ferz a gagné.
play-review = Bilan
play-analyse = Analyser
play-again = Rejouer
play-take-back = Reprendre
play-redo = Refaire
play-hint = Indice
play-move-now = Joue !
play-draw = Nulle
play-resign = Abandonner
play-resign-question = Abandonner cette partie ?
play-who-resigns = Qui abandonne ?
play-who-offers = Qui propose la nulle ?
play-coach = Entraîneur
play-evaluation = Évaluation
