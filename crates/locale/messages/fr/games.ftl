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
games-newer = Plus récentes
games-older = Plus anciennes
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
