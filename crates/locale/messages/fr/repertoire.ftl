### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Ton répertoire avec les Blancs
repertoire-title-black = Ton répertoire avec les Noirs
repertoire-side = Ton camp
repertoire-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
repertoire-practise = Réviser
repertoire-analyse = Analyser
repertoire-start = Début
repertoire-usual-start = Vers la position initiale
repertoire-views = Affichage
repertoire-tab-moves = Coups
repertoire-tab-chapters = Chapitres
repertoire-tab-gaps = Lacunes
repertoire-tab-games = Parties
repertoire-tab-engine = Moteur
repertoire-empty = Joue tes ouvertures sur l’échiquier et ajoute-les, ou importe un fichier PGN ou une étude lichess. Tu peux le déposer sur cette page.
repertoire-own-moves = Ton coup
repertoire-reply-moves = Réponses prévues
repertoire-own-none = Aucun pour l’instant. Joues-en un et ajoute-le.
repertoire-reply-none = Aucune pour l’instant.
repertoire-others = Aussi joué dans les parties enregistrées
repertoire-transposes = Transpose dans tes lignes.
repertoire-warning = Gardé comme mise en garde, sans être révisé.
repertoire-add =
    { $count ->
        [one] Ajouter { $count } coup
       *[other] Ajouter { $count } coups
    }
repertoire-add-none = Ajouter la ligne
repertoire-comment = Commentaire
repertoire-save = Enregistrer
repertoire-delete = Supprimer { $name }
repertoire-deleted = Supprimé : { $name }.
repertoire-rename = Renommer { $name }
repertoire-read = Ouvrir { $name } sur l’échiquier d’analyse
repertoire-new-chapter = Nouveau chapitre avec cette ligne
repertoire-chapter-name = Nom du chapitre
repertoire-unnamed = Chapitre sans nom
repertoire-more = Afficher plus
repertoire-import-added =
    { $count ->
        [one] { $count } chapitre importé.
       *[other] { $count } chapitres importés.
    }
repertoire-import-extended =
    { $count ->
        [one] { $count } chapitre complété.
       *[other] { $count } chapitres complétés.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } chapitre était déjà là.
       *[other] { $count } chapitres étaient déjà là.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } chapitre a été écarté.
       *[other] { $count } chapitres ont été écartés.
    }
repertoire-changed = Ton répertoire a changé ailleurs, et l’affiche maintenant. Regarde, puis réessaie.
repertoire-full = Rien n’a été ajouté, car un répertoire a des limites. Chapitres : { $chapters }. Coups : { $moves }. Un fichier de parties entières va dans Parties.
repertoire-unreadable = Un chapitre est abîmé ou trop grand, donc rien n’a été changé.

## Beside the stored games and the engine

repertoire-source = Parties à compter
repertoire-own-games = Tes parties
repertoire-gaps-about = Les coups les plus courants auxquels tu n’as pas de réponse.
repertoire-gaps-none = Aucune partie enregistrée n’a de coup qui manque à tes lignes.
repertoire-sample = Seules les dernières parties ajoutées comptent : { $count }.
repertoire-share = { $share } à ce stade
repertoire-player = Ton nom dans les parties
repertoire-games-none = Aucune de tes parties avec cette couleur ne passe par ton répertoire. Écris ton nom ci-dessus, ou récupère tes parties :
repertoire-by-player = tu as dévié
repertoire-by-opponent = l’adversaire a dévié
repertoire-by-end = suivies jusqu’au bout
repertoire-left-player = Tu as joué { $move } au lieu de { $expected }
repertoire-left-opponent = Ton adversaire a joué { $move } au lieu de { $expected }
repertoire-left-end = Ta ligne s’arrêtait avant { $move }
repertoire-never-left = La partie s’est finie dans tes lignes
repertoire-newer = Plus récentes
repertoire-older = Plus anciennes
repertoire-checked = Coups vérifiés : { $checked } sur { $moves }
repertoire-check = Vérifier avec le moteur
repertoire-stop = Arrêter
repertoire-sound = Le moteur ne critique aucun des coups vérifiés.
repertoire-fault = { $score } après { $refutation }. { $best } est meilleur ({ $bestScore }).

## Preparing for an opponent

prepare-title = Se préparer contre un adversaire
prepare-about = D’après ses parties enregistrées : ce qu’il joue, où il se trompe et où cela croise ton répertoire. Importe d’abord ses parties dans Parties.
prepare-name = Nom de l’adversaire
prepare-side = Ton adversaire aura
prepare-all-games = Toutes les parties enregistrées
prepare-since = Depuis l’année (facultatif)
prepare-go = Préparer
prepare-change = Changer
prepare-none-white = « { $name } » n’a les Blancs dans aucune de ces parties.
prepare-none-black = « { $name } » n’a les Noirs dans aucune de ces parties.
prepare-as-white = { $name } avec les Blancs
prepare-as-black = { $name } avec les Noirs
prepare-score = marque { $share }
prepare-theirs = Ce que ton adversaire joue ici
prepare-against = Ce qu’on lui a joué ici
prepare-no-moves = Aucune de ses parties ne continue d’ici dans les vingt premiers coups.
prepare-kept = Dans ton répertoire
prepare-findings = Constats
prepare-openings = Comment il ouvre
prepare-lines = Lignes principales
prepare-weaknesses = Où il marque peu
prepare-weaknesses-about = Nettement sous son score habituel, en cinq parties ou plus. Le hasard y a sa part.
prepare-novelties = Où il quitte la théorie
prepare-novelties-about = La théorie, ce sont les ouvertures nommées et toute position de trois autres parties enregistrées.
prepare-faults = Habitudes que le moteur critique
prepare-uncovered = Ce qui manque à ton répertoire
prepare-surprises = Tes coups qu’il n’a pas rencontrés
prepare-no-repertoire = Crée un répertoire pour voir où il croise ses parties.

## The tree that grows under a position

tree-none = Fais pousser un arbre sous cette position : Ferz prolonge les lignes qui comptent le plus et garde tout ce qu’il trouve. Il continue si tu fermes cet onglet.
tree-not-here = L’arbre n’a pas encore de coup ici.
tree-grow = Pousser
tree-time = Durée
tree-effort = Effort par position
tree-quick = Rapide
tree-normal = Normal
tree-deep = Profond
tree-growing = Il pousse : +{ $count }, encore { $time }.
tree-root = Aller à sa racine
tree-positions =
    { $count ->
        [one] { $count } position analysée
       *[other] { $count } positions analysées
    }
tree-preferred = Privilégier { $move }
tree-ignored = Ignorer { $move }
tree-add-line = Ajouter cette ligne à l’arbre
