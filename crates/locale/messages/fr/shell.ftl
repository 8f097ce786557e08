### What surrounds every page, and the board.

shell-play = Jouer
shell-learn = Apprendre
shell-coach = Coach
shell-coach-coach = Accueil
shell-coach-practice = Révision
shell-coach-insights = Bilan
shell-coach-puzzles = Problèmes
shell-coach-repertoire = Répertoire
shell-analysis = Analyse
shell-games = Parties
shell-new-game = Nouvelle partie
shell-you = Toi
shell-settings = Réglages
shell-language = Langue
shell-language-auto = Celle du navigateur
shell-model-written = Les traductions ont été écrites par un modèle de langage et peuvent contenir des erreurs.
shell-theme = Thème
shell-theme-auto = Celui du système
shell-theme-light = Clair
shell-theme-dark = Sombre
shell-sound = Son
shell-close = Fermer
shell-cancel = Annuler
shell-undo = Annuler
shell-back = Retour
shell-retry = Réessayer
shell-loading = Chargement…
shell-error = Ça n’a pas marché
shell-no-such-page = Cette page n’existe pas.
shell-not-sent = Ferz n’a pas pu lire cela.
shell-unexpected = La page a un défaut. Recharge-la : ton travail est enregistré.
shell-connection-lost = Reconnexion… « ferz serve » tourne-t-il encore ?
shell-connection-locked = Ouvre l’adresse complète affichée par « ferz serve ».

## The board

board-label = Échiquier. Les flèches changent de case ; Entrée prend et pose une pièce.
board-cube-label = Cinq niveaux. Les flèches changent de case ; Page précédente et Page suivante, de niveau.
board-cube-legend = A est le bas du cube, et E le haut. Pointe une case pour voir celles du dessus et du dessous.
board-level = Niveau { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Promouvoir en { WORD($piece) }
board-picked-up = Pièce prise en { $square }
board-flip = Retourner l’échiquier
board-first = Début de la partie
board-previous = Coup précédent
board-next = Coup suivant
board-last = Dernier coup
board-moves = Coups
board-type-move = Saisis un coup
