### Une partie analysée, ses problèmes et les rapports hors ligne.

review-working = Bilan de la partie en cours…
review-stopped = Le bilan a été interrompu.
review-nothing = Il n’y a pas encore de partie à examiner.
review-no-moves = Cette partie n’a aucun coup.
review-help = Avance avec les flèches, ou choisis un coup ou un point du graphique.
review-side = { WORD($side) }
review-percent = { $number } %
review-accuracy = précision
review-graph = Les chances de gain des Blancs au fil de la partie
review-phase =
    { $phase ->
        [opening] Ouverture
        [middlegame] Milieu de partie
       *[endgame] Finale
    }
review-remarks = Le verdict
review-count-brilliant =
    { $count } { $count ->
        [one] coup brillant
       *[other] coups brillants
    }
review-count-great =
    { $count } { $count ->
        [one] très bon coup
       *[other] très bons coups
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprécision
       *[other] imprécisions
    }
review-count-mistake =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
review-count-blunder =
    { $count } { $count ->
        [one] gaffe
       *[other] gaffes
    }
review-is-book = { $move } est un coup théorique
review-is-forced = { $move } est forcé
review-is-brilliant = { $move } est brillant
review-is-great = { $move } est un très bon coup
review-is-best = { $move } est le meilleur coup
review-is-good = { $move } est bon
review-is-inaccuracy = { $move } est une imprécision
review-is-mistake = { $move } est une erreur
review-is-blunder = { $move } est une gaffe
review-was-best = Le meilleur coup était { $move } ({ $score }).
review-cost =
    { $move } coûte { $count } { $count ->
        [one] point
       *[other] points
    } de chances de gain.
review-line-why = Pourquoi
review-line-better = Mieux
review-next-fault = Faute suivante
review-practise = Problèmes : { WORD($side) }
review-analyse = Analyser
review-download = Télécharger

## Problèmes

puzzle-title = Apprends de tes erreurs
puzzle-working = Création des problèmes…
puzzle-none = Cette partie ne donne aucun problème : à aucune des erreurs un meilleur coup ne l’aurait nettement gagnée ou sauvée.
puzzle-back = Retour au bilan
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } jouent et gagnent
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } jouent et sauvent la partie
puzzle-task = La partie a continué par { $move } – trouve un meilleur coup.
puzzle-best = { $move } est le meilleur coup
puzzle-as-good = { $move } est bon aussi
puzzle-wrong = Ce n’est pas { $move }. Réessaie.
puzzle-same = { $move } est le coup de la partie. Réessaie.
puzzle-illegal = Ce coup n’est pas légal ici, ou il est ambigu.
puzzle-hint = Indice
puzzle-hint-given = Joue la pièce en { $square }.
puzzle-solution = Solution
puzzle-next = Suivant
puzzle-game = Voir dans la partie
puzzle-game-against = Voir dans la partie contre { $name }
puzzle-number = Problème { $number } sur { $total }
puzzle-solved =
    { $count } { $count ->
        [one] résolu
       *[other] résolus
    }
puzzle-all-solved = tous résolus !
puzzle-outcome =
    Problème { $number } : { $outcome ->
        [solved] résolu
        [helped] résolu avec de l’aide
        [shown] solution vue
        [tried] commencé
       *[new] nouveau
    }

## Rapports

report-credit = Bilan de { $engine }. L’échiquier est chessground, avec les pièces de Colin M. L. Burnett, sous GPL.
report-all-games = Toutes les parties
report-games = Parties examinées
report-habits-of = Habitudes et problèmes de { $name }
report-game = Partie
report-game-count = Parties
report-players = Blancs et Noirs
report-result = Résultat
report-accuracy = Précision
report-faults =
    { $fault ->
        [inaccuracy] Imprécisions
        [mistake] Erreurs
       *[blunder] Gaffes
    }
report-course = Déroulement
report-opening = Ouverture
report-record =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = précision moyenne { $accuracy }
report-costliest = Ce sont les plus coûteux sur { $total }.
report-error-means = On compte ici les erreurs et les gaffes.
report-by-cause = Par cause
report-by-phase = Par phase
report-by-clock = Par temps restant
report-by-opening = Par ouverture
report-allowed = Permis
report-missed = Manqués
report-moves = Coups
report-errors = Erreurs
report-rate = En 100 coups
report-tactic =
    { $tactic ->
        [hanging_piece] Pièce en prise
        [hanging_pawn] Pion en prise
        [bad_trade] Mauvais échange
        [fork] Fourchette
        [pin] Clouage
        [skewer] Enfilade
        [discovered_attack] Attaque à la découverte
        [double_check] Échec double
        [trapped_piece] Pièce enfermée
        [removed_defender] Élimination du défenseur
        [back_rank_mate] Mat du couloir
        [mate] Mat
        [promotion] Promotion
        [stalemate] Pat
       *[material] Autre gain de matériel
    }
report-flaw =
    { $flaw ->
        [threat] Menace négligée
        [king_safety] Sécurité du roi
        [passed_pawn] Pion passé
        [weak_pawn] Pion faible
        [passive_piece] Pièce passive
        [active_piece] Case forte
       *[exchange] Échange à éviter
    }
report-unexplained = Aucune cause trouvée
report-time-left =
    { $range ->
        [0] Moins de 10 secondes
        [1] 10 à 30 secondes
        [2] 30 à 60 secondes
        [3] 1 à 3 minutes
        [4] 3 à 10 minutes
       *[5] 10 minutes ou plus
    }
report-opening-as = { $opening }, avec { WORD($side, form: "the") }
report-no-opening = Ouverture sans nom
