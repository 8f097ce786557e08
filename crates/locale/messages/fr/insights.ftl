insights-too-few = Le bilan commence à { $least } parties analysées. Pour l’instant : { $count }.
insights-get-games = Ajouter tes parties
insights-how = Chaque chiffre ouvre les parties dont il vient. S’il y en a trop peu, il est omis.
insights-no-games = Aucune partie ne correspond plus à ce chiffre.
insights-all = Toutes les parties
insights-newer = Plus récentes
insights-older = Plus anciennes
insights-which = Quelles parties
insights-last = Les { $count } dernières
insights-any-speed = Toutes les cadences
insights-any-colour = Les deux couleurs
insights-as = Avec { WORD($side, form: "the") }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapide
        [classical] Classique
       *[daily] En différé ou sans pendule
    }
insights-by-colour = Par couleur
insights-by-speed = Par cadence
insights-score = Score
insights-results = Victoires : { $wins }, nulles : { $draws }, défaites : { $losses }
insights-error-rate = Erreurs en 100 coups
insights-moves =
    { $count } { $count ->
        [one] coup
       *[other] coups
    }
insights-errors =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
insights-time-trouble = À moins de 30 secondes
insights-tactics = La tactique derrière tes erreurs
insights-allowed-title = { $tactic } : permis
insights-missed-title = { $tactic } : manqué
insights-chances = Positions gagnantes et perdantes
insights-chances-means = Gagnante veut dire au moins 75 % de chances de gain, soit environ trois pions.
insights-won = Position gagnante
insights-unconverted = Positions gagnantes non converties
insights-lost = Position perdante
insights-saved = Positions perdantes sauvées
insights-trend = La tendance
insights-period = Période { $number }
insights-trend-up = Ta précision dans la moitié récente de ces parties est plus haute de { $points } points.
insights-trend-down = Ta précision dans la moitié récente de ces parties est plus basse de { $points } points.
insights-trend-flat = Ces parties ne montrent pas de changement net de ta précision.

insights-advice = Ce qu’il faut travailler
insights-no-advice = Aucune faiblesse ne ressort encore. D’autres parties le diront.
advice-see = Voir les parties
advice-allowed = À éviter : { $tactic }
advice-allowed-why = Tu l’as permis dans { $count } parties sur { $total }. Avant chaque coup, cherche les échecs et les prises de l’adversaire.
advice-missed = À repérer : { $tactic }
advice-missed-why = Tu l’as manqué dans { $count } parties sur { $total }. Après chaque coup adverse, demande-toi ce qu’il a laissé sans défense.
advice-clock = Garde plus de temps à la pendule
advice-clock-why = À moins de 30 secondes, { $here } % de tes coups sont des erreurs, contre { $elsewhere } % sinon.
advice-phase = Ta phase faible : { $phase }
advice-phase-why = { $here } % de tes coups y sont des erreurs, contre { $elsewhere } % dans le reste de la partie.
advice-opening = Travaille cette ouverture : { $opening }
advice-opening-why = Tu y marques { $here } % des points, contre { $elsewhere } % dans tes autres parties.
advice-convert = Conclus les parties gagnantes
advice-convert-why = Tu avais le gain dans { $total } parties, et { $count } t’ont échappé. Quand tu mènes, échange des pièces et surveille la pendule.
