## Today's practice

practice-title = La révision du jour
practice-card =
    { $kind ->
        [mistake] De ta partie
        [repertoire] Ton répertoire
       *[puzzle] Problème
    }
practice-kind =
    { $kind ->
        [mistake] Tes erreurs
        [repertoire] Répertoire
       *[puzzle] Problèmes
    }
practice-column =
    { $column ->
        [due] À revoir
        [new] Nouveaux
       *[done] Faits
    }
practice-all = Tout réviser
practice-new = nouveau
practice-left = Encore { $left }
practice-to-move = Trait { WORD($side, form: "to") }
practice-your-move = Que joues-tu ici avec { WORD($side, form: "the") } ?
practice-played-against = Contre { $name }, tu as joué { $move } – trouve un meilleur coup.
practice-right = { $move } est bien ton coup
practice-again =
    { $days ->
        [0] Tu le reverras aujourd’hui.
        [1] Tu le reverras demain.
        [one] Tu le reverras dans { $days } jour.
       *[other] Tu le reverras dans { $days } jours.
    }
practice-next-due =
    { $days ->
        [1] La prochaine révision est demain.
        [one] La prochaine révision est dans { $days } jour.
       *[other] La prochaine révision est dans { $days } jours.
    }
practice-drop = Ne plus me le demander
practice-dropped = Cette position ne reviendra plus.
practice-finished = C’est fini pour aujourd’hui. Bravo !
practice-nothing = Rien à réviser aujourd’hui
practice-get-mistake = Importe tes parties et travaille tes propres erreurs
practice-get-repertoire = Construis un répertoire et révise tes ouvertures
practice-more = D’autres positions
practice-puzzles = Résoudre des problèmes
