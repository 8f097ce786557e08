games-import = Importer un PGN…
games-export = Exporter en PGN
games-importing = Importation…
games-imported =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
games-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
games-bad =
    { $count ->
        [one] { $count } a été laissée de côté.
       *[other] { $count } ont été laissées de côté.
    }
games-by-player = Joueur
games-by-opening = Ouverture
games-by-fen = Position (FEN)
games-set-up = Placer une position
games-order = Ordre
games-order-date = Les plus récentes
games-order-added = Les dernières ajoutées
games-none = Chaque partie que tu joues est gardée ici. Tu peux aussi déposer un fichier PGN sur cette page.
games-no-match = Aucune partie ne correspond.
games-similar = Tu cherches peut-être :
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-range = { $first }–{ $last } sur { $total }
games-untitled = Partie sans nom
games-resume = Reprendre
games-review = Bilan
games-delete = Supprimer { $title }
games-deleted = Partie supprimée : { $title }.
games-only-chess = L’échiquier d’analyse et le bilan sont réservés aux échecs et aux échecs 960.
trash-title = Supprimé récemment ({ $count })
trash-kept = Ce que tu supprimes reste ici 30 jours.
trash-restore = Restaurer
trash-empty = Supprimer pour de bon
trash-empty-question = Tout supprimer pour de bon ? Ce sera définitif.

## What was wrong with a file

read-in-game = Partie { $game }, ligne { $line } : { $problem }
read-at-line = Ligne { $line } : { $problem }
read-nothing = Il n’y a là ni FEN ni PGN.
read-no-games = Il n’y a là aucune partie.
read-broken-file = Le fichier est abîmé ou n’est pas du texte, et la suite est illisible.
read-encoding = Le fichier n’est pas en UTF-8 : des noms peuvent être déformés. Dans ce cas, enregistre-le en UTF-8 et réessaie.
read-no-start = La partie n’a pas de position de départ.
read-unreadable = « { $text } » est illisible.
read-large-game = La partie est trop grande.
read-variant = La partie est de la variante « { $name } », que l’échiquier d’analyse ne peut pas montrer. Tu peux l’importer dans « Parties ».
read-skipped =
    { $count ->
        [one] { $count } ligne de texte hors des parties a été ignorée.
       *[other] { $count } lignes de texte hors des parties ont été ignorées.
    }
read-repeated-tag = La balise { $name } figure deux fois. La première est gardée en commentaire.
read-mended = La position a été corrigée. { $why }
read-move-number = Le coup { $expected } porte le numéro { $found } : il manque peut-être des coups.
read-no-result = Les coups se terminent sans résultat : la partie est peut-être tronquée.
read-two-results = Le résultat est donné comme { $tag } et comme { $moves }. Le premier est gardé.
read-damaged = « { $text } » ne peut pas être joué ou lu, et reste en commentaire.
read-language = Les lettres des pièces ont été lues dans une autre langue que l’anglais.
read-impossible-result = Le résultat { $result } ne correspond pas à la position finale.
read-unchecked = Ferz ne peut pas rejouer cette partie et la garde telle qu’elle est écrite.

games-filters = Filtres
games-filters-set = Filtres ({ $set })
games-by-opponent = Adversaire
games-by-colour = Couleur du joueur
games-by-result = Résultat
games-by-min-elo = Elo minimal des deux
games-by-max-elo = Elo maximal des deux
games-by-date = Années ou dates
games-by-event = Tournoi
games-by-material = Matériel
games-by-pawns = Structure de pions
games-any = Peu importe
games-result-win = Le joueur a gagné
games-result-loss = Le joueur a perdu
games-result-none = Inachevée
games-bad-filter =
    { $field ->
        [date] Les dates s’écrivent ainsi : 2020, 2015..2020 ou 2024.06.01..
        [material] Le matériel est le roi (K) de chaque camp et ses Q, R, B, N et P, avec un v entre les camps.
        [pawns] Une structure de pions est un nom, un FEN ou des cases comme dans « d4 no-c no-e v e6 ».
        [result] Un résultat est 1-0, 0-1, 1/2-1/2 ou *.
       *[rating] Un classement est un nombre entier jusqu’à 4000, et le plus bas vient en premier.
    } Voulais-tu dire « { $nearest } » ?
games-use = Utiliser cela
games-clear = Effacer
games-done = Terminé
games-searching = Recherche…
games-stop = Arrêter
games-stopped = La recherche a été arrêtée.
games-search-all = Chercher dans toutes les parties
games-order-elo = Les mieux classées
games-column-white = Blancs
games-column-black = Noirs
games-column-white-elo = Elo des Blancs
games-column-black-elo = Elo des Noirs
games-column-result = Résultat
games-column-date = Date
games-column-moves = Coups
games-column-opening = Ouverture
games-column-event = Tournoi
games-elo = Elo
games-previous = Précédentes
games-next = Suivantes
games-prepare = Préparer un adversaire

games-collection = Collection
games-collections = Collections
games-collections-open = Collections…
games-collections-about = Une collection sépare les parties de référence des tiennes. Tu peux y chercher et l’explorer, et l’entraîneur n’en tient pas compte.
games-mine = Mes parties
games-all = Toutes les parties
games-collection-name = Nom d’une collection, nouvelle ou existante
games-import-there = Y importer un PGN…
games-move-there = Y déplacer les parties de la liste
games-move-mine = Déplacer la liste vers mes parties
games-moved =
    { $count ->
        [one] { $count } partie importée déplacée.
       *[other] { $count } parties importées déplacées.
    }
games-rename = Renommer { $name }
games-save = Enregistrer
games-collection-deleted = Collection supprimée : { $name }.
trash-collection = Collection : { $name }
games-no-collection = Il n’y a pas de collection « { $name } ».
games-collection-exists = Il y a déjà une collection « { $name } ».
games-collection-bad-name = Le nom d’une collection tient sur une ligne, d’une longueur de 1 à { $most }.
games-merge = Fusionner les doublons
games-merging = Fusion…
games-no-duplicates = Il n’y a pas de doublons.
games-merged-stored =
    { $count ->
        [one] { $count } doublon fusionné. La copie en trop est dans Supprimé récemment.
       *[other] { $count } doublons fusionnés. Les copies en trop sont dans Supprimé récemment.
    }
games-merged =
    { $count ->
        [one] { $count } d’entre elles a gagné des coups, des notes ou des informations.
       *[other] { $count } d’entre elles ont gagné des coups, des notes ou des informations.
    }
games-import-stopped = L’importation a été arrêtée. Importe à nouveau le fichier pour avoir le reste.
games-import-interrupted = L’importation a été interrompue. Importe à nouveau le fichier pour avoir le reste.
games-import-busy = Une autre importation est en cours. Réessaie quand elle sera finie.

explorer-about = En savoir plus sur { $move }
explorer-games = Parties
explorer-score = Score
explorer-rating = Elo moyen
explorer-performance = Performance
explorer-performance-short = Perf.
explorer-last = Dernière fois
explorer-last-short = Année
explorer-top = Meilleures parties
explorer-trend = Part des parties, par année
explorer-trend-most = (au plus { $share })
explorer-year = { $year } : { $games }, { $share } du total, score { $score }
