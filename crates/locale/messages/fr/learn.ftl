## The page

learn-title = Apprendre
learn-heading = Apprends les échecs en jouant
learn-stars =
    { $solved } { $solved ->
        [one] étoile
       *[other] étoiles
    } sur { $total }
learn-begin = Commencer : { $lesson }
learn-continue = Continuer : { $lesson }
learn-other-games = Autres jeux
learn-all-lessons = Toutes les leçons
learn-tasks = Exercices
learn-task = Exercice { $number }
learn-task-solved = Exercice { $number }, réussi
learn-stars-at = Étoiles : { $squares }.
learn-hint = Indice
learn-again = Recommencer
learn-take-back = Reprendre le coup
learn-next = Suivant
learn-next-lesson = Suivant : { $lesson }
learn-first-game = Joue ta première partie
learn-no-lesson = Cette leçon n’existe pas.
learn-unsaved = Tes étoiles ne peuvent pas être enregistrées. { $why }

## Hints and refusals

learn-hint-move = Déplace { WORD($piece, form: "your") } de { $from } en { $to }.
learn-hint-promotion = Déplace ton pion de { $from } en { $to }, et fais-en { WORD($piece, form: "a") }.
learn-other-piece = Dans cette leçon, déplace { WORD($piece, form: "your") }.
learn-over = Cet essai est terminé.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Les Noirs ont joué { WORD($piece, form: "the") } de { $from } en { $to }.
learn-well-done = Bravo !
learn-enough = Cela fait assez de coups. Recommence du début.
learn-pawn-past = Un pion ne recule jamais : il ne peut donc plus tous les prendre.
learn-no-capture = Ce coup ne prend rien.
learn-check = Échec !
learn-no-check = Cela n’attaque pas le roi.
learn-escaped = Tu n’es plus en échec. Bravo !
learn-mated = C’est permis, mais les Noirs font alors échec et mat.
learn-checkmate = Échec et mat ! Bravo.
learn-way-out = C’est un échec, mais les Noirs ont une parade.
learn-mate-needs-check = Ce n’est pas un échec, donc ce n’est pas un mat.
learn-stalemated = Pat : les Noirs ne sont pas en échec mais n’ont aucun coup, donc la partie est seulement nulle.
learn-castled = Tu as roqué. Bravo !
learn-not-castled = Ce n’est pas un roque. Déplace le roi de deux cases vers une tour.
learn-promoted = Pion promu. Bravo !
learn-promoted-weakly = Pion promu ! Mais un roi et { WORD($piece, form: "a") } seuls ne peuvent pas mater. Dans une partie, choisis ici la dame.
learn-not-promoted = Aucun pion n’a été promu. Avance le pion sur la dernière rangée.
learn-en-passant = Voilà la prise en passant !
learn-not-en-passant = Ce n’est pas une prise en passant. Joue ton pion en diagonale, sur la case que le pion noir a sautée.
learn-stalemate = Pat : partie nulle.
learn-can-move = Les Noirs peuvent encore jouer.
learn-drawn = Partie nulle. Bravo !
learn-not-drawn = La partie n’est pas encore finie, car les Noirs ont encore un pion.
learn-repeated = Trois fois la même position : partie nulle. Ouf !
learn-free-move = Ce n’est pas un échec : les Noirs ont les mains libres et sont gagnants. Fais échec à chaque coup.
learn-piece-taken = Les Noirs prennent { WORD($piece, form: "your") }. Garde tes pièces protégées, ou hors de portée.
learn-piece-doomed = Tu ne peux plus mater en gardant toutes tes pièces.
learn-in-circles = La même position est revenue trois fois : les Noirs réclament la nulle.
learn-too-slow = C’est trop lent : les Noirs peuvent maintenant tenir jusqu’aux cinquante coups, et la partie sera nulle.
learn-no-hint = Aucun coup ne sauve cet essai. Reprends un coup, ou recommence.
