## Rated puzzles

tactics-task = Trouve le meilleur coup pour { WORD($side, form: "the") }
tactics-after = Ton adversaire a joué { $move }.
tactics-go-on = Bien ! La réponse est { $reply }. Continue.
tactics-solved = { $move }, c’est résolu !
tactics-skip = Passer
tactics-analyse = Analyser
tactics-rated = Problème { $id }, coté { $rating }
tactics-rated-about = Problème { $id }, coté environ { $rating }
tactics-unrated = Tu l’as déjà essayé : ton classement ne change pas.
tactics-rating = Ton classement
tactics-provisional = Il faut quelques problèmes de plus pour en être sûr.
tactics-was-solved = Problème { $id }, résolu
tactics-was-failed = Problème { $id }, non résolu
tactics-theme = Thème
tactics-themes = Thèmes des problèmes
tactics-any-theme = Tous les thèmes
tactics-level = Difficulté
tactics-level-name =
    { $level ->
        [easiest] Très facile
        [easier] Plus facile
        [harder] Plus difficile
        [hardest] Très difficile
       *[normal] Normale
    }
tactics-sources = Quels problèmes
tactics-source =
    { $source ->
        [shipped] De Ferz
        [made] De tes fichiers
        [imported] Importés
       *[all] Tous
    }
tactics-group =
    { $group ->
        [motif] Motifs
        [mate] Mats
        [phase] Phases
        [length] Longueur
        [goal] Objectifs
       *[origin] Parties
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
tactics-solved-of = Résolus : { $solved } sur { $attempted }
tactics-no-such = Ce problème n’existe pas.
tactics-none = Il n’y a pas encore de problème de ce genre.
tactics-add = Plus de problèmes
tactics-add-about = Ferz trouve des problèmes dans tout fichier PGN de parties, et lit ceux de lichess dans un fichier CSV.
tactics-choose-file = Choisir un fichier
tactics-stop = Arrêter
tactics-solve-them = Les résoudre
tactics-searched = Parties examinées : { $games }
tactics-added = Nouveaux problèmes : { $added }. Déjà présents : { $known }. Illisibles : { $bad }.
tactics-bad-line = La ligne { $line } n’est pas un problème avec une position et des coups légaux.
tactics-wrong-file = Ce fichier ne contient ni parties en PGN ni problèmes en CSV.
tactics-too-large = Ce fichier est trop gros pour le navigateur. Utilise "ferz puzzles import" ou "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Pion avancé
theme-attackingF2F7 = Attaque sur f2 ou f7
theme-attraction = Attraction
theme-capturingDefender = Élimination du défenseur
theme-castling = Roque
theme-clearance = Dégagement
theme-collinearMove = Coup sur la même ligne
theme-defensiveMove = Coup défensif
theme-deflection = Déviation
theme-discoveredAttack = Attaque à la découverte
theme-discoveredCheck = Échec à la découverte
theme-doubleCheck = Échec double
theme-enPassant = Prise en passant
theme-exposedKing = Roi exposé
theme-fork = Fourchette
theme-hangingPiece = Pièce en prise
theme-interference = Interception
theme-intermezzo = Coup intermédiaire
theme-kingsideAttack = Attaque à l’aile roi
theme-pin = Clouage
theme-promotion = Promotion
theme-queensideAttack = Attaque à l’aile dame
theme-quietMove = Coup tranquille
theme-sacrifice = Sacrifice
theme-skewer = Enfilade
theme-trappedPiece = Pièce enfermée
theme-underPromotion = Sous-promotion
theme-xRayAttack = Rayons X
theme-zugzwang = Zugzwang
theme-mate = Échec et mat
theme-mateIn1 = Mat en 1
theme-mateIn2 = Mat en 2
theme-mateIn3 = Mat en 3
theme-mateIn4 = Mat en 4
theme-mateIn5 = Mat en 5 ou plus
theme-anastasiaMate = Mat d’Anastasie
theme-arabianMate = Mat des Arabes
theme-backRankMate = Mat du couloir
theme-balestraMate = Mat de l’arbalète
theme-blindSwineMate = Mat des cochons aveugles
theme-bodenMate = Mat de Boden
theme-cornerMate = Mat dans le coin
theme-doubleBishopMate = Mat des deux fous
theme-dovetailMate = Mat de Cozio
theme-epauletteMate = Mat des épaulettes
theme-hookMate = Mat du hameçon
theme-killBoxMate = Mat de la boîte
theme-morphysMate = Mat de Morphy
theme-operaMate = Mat de l’Opéra
theme-pillsburysMate = Mat de Pillsbury
theme-smotheredMate = Mat à l’étouffée
theme-swallowstailMate = Mat du guéridon
theme-triangleMate = Mat du triangle
theme-vukovicMate = Mat de Vuković
theme-opening = Ouverture
theme-middlegame = Milieu de partie
theme-endgame = Finale
theme-pawnEndgame = Finale de pions
theme-knightEndgame = Finale de cavaliers
theme-bishopEndgame = Finale de fous
theme-rookEndgame = Finale de tours
theme-queenEndgame = Finale de dames
theme-queenRookEndgame = Finale de dame et tour
theme-oneMove = Un coup
theme-short = Deux coups
theme-long = Trois coups
theme-veryLong = Quatre coups ou plus
theme-equality = Égalité
theme-advantage = Avantage
theme-crushing = Avantage écrasant
theme-master = Partie d’un maître
theme-masterVsMaster = Maître contre maître
theme-superGM = L’élite mondiale
