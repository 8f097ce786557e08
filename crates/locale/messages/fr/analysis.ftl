analysis-untitled = Échiquier sans nom
analysis-empty = Déplace les pièces, ou colle ou dépose un FEN ou un PGN.
analysis-boards = Échiquiers
analysis-new = Nouveau
analysis-new-board = Nouvel échiquier
analysis-open = Ouvrir
analysis-save = Enregistrer
analysis-edit = Modifier
analysis-play = Jouer d’ici
analysis-done = Terminé
analysis-redo = Rétablir
analysis-notes = Notes
analysis-comment = Commenter
analysis-comment-on = Commentaire sur { $move }
analysis-comment-before = Commentaire avant { $move }
analysis-comment-start = Commentaire sur la position de départ
analysis-promote = Promouvoir la variante
analysis-main-line = Principale
analysis-make-main-line = En faire la ligne principale
analysis-delete = Supprimer
analysis-delete-from-here = Supprimer à partir d’ici
analysis-deleted =
    { $count ->
        [one] { $count } coup supprimé.
       *[other] { $count } coups supprimés.
    }
analysis-previous-kept = Ton autre analyse reste dans « Échiquiers ».
analysis-changed = Cet échiquier a changé ailleurs et il est maintenant à jour. Regarde, puis réessaie.
analysis-played = Cette partie reste telle qu’elle a été jouée. Tu peux changer ses coups dans une copie.
analysis-twin = Cette même partie est déjà dans tes parties.
analysis-too-large = C’est plus qu’une partie ne peut contenir : rien n’a été changé.
analysis-full = Un échiquier contient au plus { $most } coups, variantes comprises.
analysis-unkept = Cet échiquier disparaîtra à l’arrêt de Ferz : télécharge ce dont tu as besoin. { $why }
analysis-no-board = Cet échiquier n’existe pas. S’il a été supprimé, regarde dans « Échiquiers ».
analysis-no-boards = Chaque échiquier sur lequel tu travailles est gardé ici.
analysis-find-board = Chercher un échiquier
analysis-board-open = Ouvert
analysis-board-stored = Dans tes parties
analysis-board-deleted = L’échiquier a été supprimé.
analysis-open-title = Ouvrir une position ou une partie
analysis-paste = Colle un FEN ou un PGN
analysis-choose-file = Choisir un fichier…
analysis-which-game = Quelle partie ?
analysis-first-games = Voici les { $shown } premières sur { $total }. Pour toutes les voir, importe le fichier dans « Parties ».
analysis-save-title = Enregistrer ou partager
analysis-kept-as-board = Chaque changement est gardé dans « Échiquiers ». Parmi tes parties, il serait trouvé par les recherches et compté par l’explorateur.
analysis-kept-as-game = C’est une de tes parties. Chaque changement y est enregistré.
analysis-store = Ajouter à mes parties
analysis-make-copy = Faire une copie
analysis-copy-fen = Copier le FEN
analysis-copy-pgn = Copier le PGN
analysis-download = Télécharger
analysis-details = Nom et détails

## Tags

tag-event = Nom ou tournoi
tag-white = Blancs
tag-black = Noirs
tag-whiteelo = Elo des Blancs
tag-blackelo = Elo des Noirs
tag-date = Date
tag-site = Lieu
tag-round = Ronde
tag-result = Résultat
tag-no-result = Aucun
tag-too-long = Un nom peut avoir au plus { $most } lettres.
tag-bad-date = Écris la date en commençant par l’année, comme 2024.12.31. L’année seule suffit.
tag-bad-rating = Un Elo est un nombre entier, comme 1500.
tag-result-forced = La partie se termine sur l’échiquier, ce qui fixe son résultat.

## The engine and the explorer

engine-switch = Moteur
engine-threat = Menace
engine-lines = Lignes
engine-line-count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
engine-every-move = Toutes
engine-thinking = Calcul…
engine-over = La partie est terminée.
engine-depth = Profondeur { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = en mémoire
engine-deeper = Approfondir
engine-threat-is-check = En échec, la menace est l’échec lui-même.
engine-not-kept = ces lignes ne peuvent pas être gardées
explorer-title = Explorateur
explorer-none = Aucune de tes parties ne continue à partir d’ici.
explorer-list = Voir ces parties
explorer-results = Victoires des Blancs : { $white }. Nulles : { $draws }. Victoires des Noirs : { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Bon coup
glyph-2 = Erreur
glyph-3 = Coup brillant
glyph-4 = Gaffe
glyph-5 = Coup intéressant
glyph-6 = Coup douteux
glyph-7 = Seul coup
glyph-22 = Zugzwang
glyph-10 = Position égale
glyph-13 = Position incertaine
glyph-14 = Léger avantage aux Blancs
glyph-15 = Léger avantage aux Noirs
glyph-16 = Avantage aux Blancs
glyph-17 = Avantage aux Noirs
glyph-18 = Les Blancs gagnent
glyph-19 = Les Noirs gagnent
glyph-146 = Nouveauté
glyph-32 = Avance de développement
glyph-36 = Initiative
glyph-40 = Attaque
glyph-132 = Contre-jeu
glyph-138 = Zeitnot
glyph-44 = Avec compensation
glyph-140 = Avec l’idée

## The drawer, and drawing

drawer-title = Ce que l’on sait de cette position
drawer-explorer = Parties
drawer-people = Humains
drawer-tree = Arbre
draw-switch = Dessiner des flèches et des cercles
draw-help = Glisse, ou choisis deux cases, pour une flèche. Choisis-en une deux fois pour un cercle.
draw-board = Échiquier pour dessiner. Les touches fléchées changent de case ; Entrée commence et termine une flèche.
draw-green = Vert
draw-red = Rouge
draw-blue = Bleu
draw-yellow = Jaune
draw-clear = Effacer
draw-begun = Dessin depuis { $square }
draw-arrow = Flèche de { $from } à { $to }
draw-circle = Cercle en { $square }
draw-erased = Effacé
