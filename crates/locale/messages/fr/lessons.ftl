## Sections

lesson-section-pieces = La marche des pièces
lesson-section-king = Échec et mat
lesson-section-rules = Les règles spéciales
lesson-section-mates = Tes premiers mats

## How the pieces move

lesson-rook = La tour
lesson-rook-summary = Elle va en ligne droite
lesson-rook-1 = La tour se déplace en ligne droite, aussi loin qu’elle veut. Touche la tour, puis l’étoile.
lesson-rook-2 = Elle va en haut, en bas, à gauche ou à droite. Ramasse toutes les étoiles.
lesson-rook-3 = Elle ne peut pas sauter par-dessus une pièce. Elle prend une pièce adverse en se posant à sa place. Prends les deux pièces noires.
lesson-bishop = Le fou
lesson-bishop-summary = Il va en diagonale
lesson-bishop-1 = Le fou se déplace en diagonale, aussi loin qu’il veut. Va sur l’étoile.
lesson-bishop-2 = Un fou reste toujours sur la même couleur : il te faut donc les deux pour ramasser ces étoiles.
lesson-bishop-3 = Comme la tour, il ne peut pas sauter. Prends les deux pièces noires.
lesson-queen = La dame
lesson-queen-summary = Une tour et un fou à la fois
lesson-queen-1 = La dame est la pièce la plus forte. Elle va en ligne droite ou en diagonale. Ramasse les étoiles.
lesson-queen-2 = Prends toutes les pièces noires.
lesson-king = Le roi
lesson-king-summary = Un pas à la fois
lesson-king-1 = Le roi se déplace d’une case dans n’importe quelle direction. Ramasse les étoiles.
lesson-king-2 = Le roi ne peut jamais aller là où il pourrait être pris. Prends le cavalier qui n’est pas protégé.
lesson-knight = Le cavalier
lesson-knight-summary = Il saute en L
lesson-knight-1 = Le cavalier se déplace en L : deux cases dans un sens, puis une de côté. Ramasse les étoiles.
lesson-knight-2 = C’est la seule pièce qui saute par-dessus les autres. Ramasse les étoiles.
lesson-knight-3 = Il ne prend que sur la case où il se pose. Prends toutes les pièces noires.
lesson-pawn = Le pion
lesson-pawn-summary = En avant, jamais en arrière
lesson-pawn-1 = Le pion avance d’une case. À son premier coup, il peut avancer de deux. Va sur l’étoile.
lesson-pawn-2 = Le pion prend d’une case en diagonale vers l’avant, jamais tout droit. Prends tous les pions noirs.

## Check and mate

lesson-check = L’échec
lesson-check-summary = Attaque le roi, et sauve le tien
lesson-check-1 = Attaquer le roi, c’est faire échec. Fais échec avec ta tour.
lesson-check-2 = Tu es en échec et dois en sortir tout de suite. Il y a trois façons. La première : déplace ton roi.
lesson-check-3 = La deuxième façon : interpose une pièce. Choisis une case où ton roi la protège.
lesson-check-4 = La troisième façon : prends la pièce qui fait échec.
lesson-checkmate = L’échec et mat
lesson-checkmate-summary = Comment gagner une partie
lesson-checkmate-1 = Un échec sans issue est un échec et mat, et gagne la partie. Ce roi est enfermé par ses propres pions. Mate-le.
lesson-checkmate-2 = Un roi ne peut pas prendre une pièce protégée. Mate avec ta dame.
lesson-checkmate-3 = Ta dame et ton fou visent la même case. Mate en un coup.
lesson-checkmate-4 = Même un cavalier peut mater, si le roi n’a pas de place.

## Special rules

lesson-castling = Le roque
lesson-castling-summary = Le roi et une tour bougent ensemble
lesson-castling-1 = Le roque met ton roi à l’abri. Déplace le roi de deux cases vers la tour, qui saute par-dessus lui.
lesson-castling-2 = Aucune des deux pièces ne doit avoir bougé, et les cases entre elles doivent être vides. Roque.
lesson-castling-3 = Le roi ne peut pas roquer s’il est en échec, s’il s’y met, ou s’il traverse une case attaquée. Roque du côté où c’est permis.
lesson-promotion = La promotion
lesson-promotion-summary = Un pion devient une dame
lesson-promotion-1 = Un pion qui atteint l’autre bord devient dame, tour, fou ou cavalier. Promeus le tien.
lesson-promotion-2 = La dame est presque toujours le meilleur choix, mais pas ici. Choisis la pièce qui fait échec et mat.
lesson-en-passant = La prise en passant
lesson-en-passant-summary = Prendre un pion au passage
lesson-en-passant-1 = Le pion noir vient d’avancer de deux cases et s’est posé à côté du tien. Tu peux le prendre comme s’il n’avait avancé que d’une. Fais-le.
lesson-en-passant-2 = Ce n’est permis qu’au coup suivant. Prends le pion qui vient de bouger.
lesson-draws = La partie nulle
lesson-draws-summary = Quand personne ne gagne
lesson-draws-1 = Un joueur qui n’est pas en échec mais n’a aucun coup permis est pat : la partie est nulle. Méfie-t’en quand tu gagnes ! Mets les Noirs pat.
lesson-draws-2 = Un roi avec un seul cavalier ou un seul fou ne peut jamais mater un roi seul : la partie est nulle. Termine celle-ci par la nulle en un coup.
lesson-draws-3 = Quand la même position revient trois fois, on peut réclamer la nulle. Les Noirs ont une tour de plus : sauve-toi en faisant échec sans arrêt.
lesson-draws-4 = Après cinquante coups de chaque camp sans prise ni coup de pion, on peut aussi réclamer la nulle. On peut également en convenir. Voici le cinquantième : joue n’importe quel coup.

## Your first mates

lesson-two-rooks = Deux tours
lesson-two-rooks-summary = Le mat de l’escalier
lesson-two-rooks-1 = Une tour garde une rangée, et l’autre fait échec sur la dernière. Mate en un coup.
lesson-two-rooks-2 = Fais échec avec chaque tour à tour de rôle pour pousser le roi au bord. S’il s’approche d’une tour, éloigne-la sur sa rangée.
lesson-king-and-queen = Roi et dame
lesson-king-and-queen-summary = Resserre la cage
lesson-king-and-queen-1 = La dame ne peut pas mater seule. Elle a enfermé le roi : approche le tien, puis mate. Attention au pat.
lesson-king-and-queen-2 = Garde ta dame à un saut de cavalier du roi pour le pousser au bord. Là, laisse-lui deux cases, sinon gare au pat. Amène ton roi, et mate.
lesson-king-and-rook = Roi et tour
lesson-king-and-rook-summary = Le roi doit aider
lesson-king-and-rook-1 = Quand les rois se font face, un échec de la tour le long du bord fait mat.
lesson-king-and-rook-2 = Fais échec de côté quand les rois se font face : les Noirs doivent reculer. Sinon, suis avec ton roi ou joue un coup d’attente avec la tour.
