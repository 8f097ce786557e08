## Sections

lesson-section-tactics = Tactique
lesson-section-patterns = Schémas de mat
lesson-section-opening = L’ouverture
lesson-section-pawn-endings = Roi et pion
lesson-section-rook-endings = Finales de tours

## Tactics

lesson-forks = Fourchettes
lesson-forks-summary = Attaque deux pièces à la fois
lesson-forks-1 = Dans une fourchette, une pièce en attaque deux à la fois. Les Noirs ne peuvent en sauver qu’une. Attaque le roi et la tour, puis prends la tour.
lesson-forks-2 = Même un pion peut faire une fourchette. Attaque deux pièces avec un pion, et gagnes-en une.
lesson-forks-3 = Cherche une pièce que rien ne protège. Attaque-la avec ta dame, en faisant échec du même coup.
lesson-forks-4 = S’il n’y a pas encore de fourchette, crées-en une. Donne ta dame pour attirer le roi, et ton cavalier regagnera davantage.
lesson-pins = Clouages
lesson-pins-summary = Une pièce qui ne peut pas fuir
lesson-pins-1 = Une pièce qui abrite son roi d’une attaque est clouée : elle ne peut pas quitter la ligne. Cloue la tour, puis prends-la.
lesson-pins-2 = La dame et le roi sont sur la même ligne. Cloue la dame avec une pièce protégée, et gagne-la.
lesson-pins-3 = La tour est clouée, mais un pion la protège. Ne te presse pas : attaque-la encore, avec quelque chose qui vaut moins, et gagne-la.
lesson-skewers = Enfilades
lesson-skewers-summary = Gagne la pièce de derrière
lesson-skewers-1 = L’enfilade est un clouage à l’envers : le roi est devant, et doit s’écarter. Fais échec, puis prends ce qui était derrière lui.
lesson-skewers-2 = Le fou fait une enfilade en diagonale. Trouve celle où sont à la fois le roi et la tour.
lesson-discoveries = Attaques à la découverte
lesson-discoveries-summary = Un coup, deux attaquants
lesson-discoveries-1 = Quand ton cavalier bouge, la tour derrière lui fait échec. Saute donc là où il attaque la dame, et gagne-la.
lesson-discoveries-2 = Ton fou est entre ta tour et la dame. Déplace-le en faisant échec, même si cela te coûte le fou.
lesson-discoveries-3 = Dans un échec double, deux pièces attaquent le roi à la fois, et seul un coup de roi peut y répondre. Mate en un coup.

## Mating patterns

lesson-back-rank = Le mat du couloir
lesson-back-rank-summary = Enfermé par ses propres pions
lesson-back-rank-1 = Une tour garde la dernière rangée des Noirs, mais tu en as deux. Mate en deux coups.
lesson-back-rank-2 = Le mat vaut plus que n’importe quelle pièce, même la dame. Mate en deux coups.
lesson-back-rank-3 = Ce roi a une sortie. Pousse-le d’abord dans le coin. Mate en trois coups.
lesson-ladder = L’escalier
lesson-ladder-summary = Il marche aussi de côté
lesson-ladder-1 = L’escalier marche vers n’importe quel bord. Laisse la tour qui coupe le roi, et fais échec avec l’autre. Mate en deux coups.
lesson-ladder-2 = La dame et la tour le montent aussi. Fais échec avec l’une puis l’autre, et mate en trois coups.
lesson-smothered-mate = Mat à l’étouffée
lesson-smothered-mate-summary = Un cavalier suffit
lesson-smothered-mate-1 = Force les Noirs à boucher la dernière case libre de leur roi, et ton cavalier fera le reste. Mate en deux coups.
lesson-smothered-mate-2 = Maintenant, un coup plus tôt. Commence par un échec double, et mate en trois coups.
lesson-named-mates = Les mats célèbres
lesson-named-mates-summary = Trois images à retenir
lesson-named-mates-1 = Le mat des Arabes : dans le coin, le cavalier protège la tour et garde la dernière case libre. Mate en un coup.
lesson-named-mates-2 = Le mat de l’Opéra : le fou protège la tour et garde la case devant le roi. Mate en un coup.
lesson-named-mates-3 = Le mat des épaulettes : le roi a ses propres tours aux épaules, et la dame n’a pas besoin d’aide. Mate en un coup.
lesson-sacrifices = Sacrifices célèbres
lesson-sacrifices-summary = Ouvre une ligne vers le roi
lesson-sacrifices-1 = Le mat de Boden est donné par deux fous dont les diagonales se croisent. Ouvre la voie au second. Mate en deux coups.
lesson-sacrifices-2 = Le mat de Greco : ton fou retient le roi dans le coin. Ouvre la colonne h pour ta dame. Mate en deux coups.
lesson-sacrifices-3 = Le mat d’Anastasie : un cavalier enferme le roi au bord, et une tour mate sur la colonne h. Mate en trois coups.
lesson-sacrifices-4 = Le mat de Damiano : ta dame veut aller en h7, près de ton pion. Donne la tour pour qu’elle arrive avec échec. Mate en trois coups.

## The opening

lesson-centre = Le centre
lesson-centre-summary = Les quatre meilleures cases
lesson-centre-1 = Le centre, c’est d4, e4, d5 et e5. Un pion y gagne de l’espace et laisse sortir tes pièces. Mets-en un là.
lesson-centre-2 = Si les Noirs te laissent faire, mets un deuxième pion au centre.
lesson-development = Le développement
lesson-development-summary = Cavaliers et fous d’abord
lesson-development-1 = Les pièces restées chez elles ne font pas grand-chose. Sors un cavalier ou un fou. La dame peut attendre.
lesson-development-2 = Ne joue pas deux fois la même pièce sans raison. Sors-en une nouvelle.
lesson-development-3 = Une dame sortie trop tôt peut être chassée. Sors une pièce, de préférence en l’attaquant.
lesson-king-safety = Un roi à l’abri
lesson-king-safety-summary = Roque tôt, et ouvre l’œil
lesson-king-safety-1 = Le milieu de l’échiquier va bientôt s’ouvrir. Éloignes-en ton roi : roque.
lesson-king-safety-2 = Avant chaque coup, demande-toi ce que menacent les Noirs. Ici, la dame et le fou visent f2. Empêche le mat sans perdre de pièce.
lesson-king-safety-3 = Joue maintenant toute une ouverture contre Ferz. Sors tes deux cavaliers et tes deux fous, et roque, sans faire de gaffe.

## King and pawn

lesson-square = Le carré du pion
lesson-square-summary = Le roi peut-il le rattraper ?
lesson-square-1 = Imagine un carré dont le côté est le chemin du pion jusqu’à la dernière rangée. Un roi qui ne peut pas y entrer ne rattrape pas le pion. Mène le tien à la promotion.
lesson-square-2 = À toi de poursuivre. Entre dans le carré du pion noir, et rattrape-le pour faire nulle.
lesson-square-3 = Un pion sur sa case de départ peut avancer de deux cases : son carré est plus petit qu’il n’en a l’air. Mène-le à la promotion.
lesson-opposition = L’opposition
lesson-opposition-summary = Oblige l’autre roi à céder
lesson-opposition-1 = Quand les rois se font face avec une case entre eux, celui qui a le trait doit céder. Fais face au roi noir devant ton pion, contourne-le, et va à la promotion.
lesson-opposition-2 = À toi de défendre. Recule tout droit, pour pouvoir faire face au roi de quelque côté qu’il vienne. Tiens la nulle.
lesson-opposition-3 = Reste devant le pion, et fais face au roi chaque fois qu’il avance. Tiens la nulle.
lesson-key-squares = Les cases clés
lesson-key-squares-summary = Le roi passe devant
lesson-key-squares-1 = Les cases clés de ce pion sont deux rangées devant lui : d4, e4 et f4. Si ton roi en atteint une et que le pion est en sûreté, tu peux gagner. Vas-y, puis va à la promotion.
lesson-key-squares-2 = Ici, ce sont b5, c5 et d5. Laisse le pion où il est, et cours avec ton roi vers l’une d’elles. Puis va à la promotion.
lesson-key-squares-3 = Un pion du bord, c’est différent : un roi qui atteint le coin devant lui ne peut pas en être chassé. Cours-y, et tiens la nulle.

## Rook endings

lesson-rook-and-pawn = Tours et pions
lesson-rook-and-pawn-summary = Deux astuces qui gagnent
lesson-rook-and-pawn-1 = Dresse sur la cinquième rangée un mur que le roi noir ne peut pas franchir. Si le pion court seul, ta tour peut l’attraper. Gagne-le.
lesson-rook-and-pawn-2 = Ta tour gêne son propre pion. Place-la de sorte que, si les Noirs prennent le pion, une enfilade gagne leur tour.
lesson-lucena = Le pont de Lucena
lesson-lucena-summary = Gagner avec un pion de plus
lesson-lucena-1 = La tour noire fait échec sans arrêt. Interpose ta tour là où ton roi la protège : c’est le pont. Puis va à la promotion.
lesson-lucena-2 = Maintenant, en entier. Éloigne le roi noir par un échec, mets ta tour sur la quatrième rangée, et sors ton roi vers elle. Va à la promotion, ou gagne la tour.
lesson-philidor = La défense de Philidor
lesson-philidor-summary = Tenir avec un pion de moins
lesson-philidor-1 = Garde ton roi devant le pion, et ta tour sur la troisième rangée, pour barrer la route au roi noir. Si le pion y arrive, fais échec par-derrière. Tiens douze coups.
lesson-philidor-2 = Le pion a avancé, et le roi noir n’a plus d’abri par-derrière. Emmène ta tour tout au fond, et fais échec de là. Tiens douze coups.
lesson-philidor-3 = Contre un pion de la colonne g, il suffit d’attendre, le roi devant lui et la tour sur la première rangée. Tiens douze coups.

## The page

learn-courses = Cours
learn-course-1 = Premiers pas
learn-course-2 = Pour aller plus loin
learn-on-to-puzzles = Résous des problèmes

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Bien joué ! { $reply }
learn-defended = Les Noirs ont une défense : ce n’est donc pas un mat en { $count }.
learn-win-gone = Le gain s’est envolé : avec les meilleurs coups, les Noirs ne perdent pas.
learn-only-better = Tu es encore mieux, mais les Noirs s’en tirent à bon compte. Cherche un coup qui gagne davantage.
learn-won-material = Tu as gagné du matériel, et ta position est gagnante. Bravo !
learn-king-left = Les Noirs n’ont plus que leur roi, et tu peux le mater. Bravo !
learn-draw-gone = La nulle s’est envolée : les Noirs peuvent forcer le gain.
learn-held = Tu as tenu jusqu’au coup { $count }, et c’est toujours nul. Bravo !
learn-pawn-gone = Les Noirs n’ont plus de pion, et ne peuvent pas forcer le gain. Bravo !
learn-saved-by-stalemate = Pat : c’est nul. Sauvé !
learn-blunder = C’est une gaffe : les Noirs sont maintenant bien mieux.
learn-centre = Ce pion est au centre. Bravo !
learn-not-centre = Ce coup ne met aucun nouveau pion en d4, e4, d5 ou e5.
learn-developed = Une pièce de plus est en jeu. Bravo !
learn-not-developed = Ce coup ne sort aucun nouveau cavalier ni fou.
learn-knight-on-edge = Au bord, un cavalier atteint au plus quatre cases, et huit plus près du centre.
learn-parried = Tu as empêché le mat. Bravo !
learn-mobilised = Tu as roqué, et il ne reste ni cavalier ni fou à la maison. Bravo !
learn-cannot-castle = Maintenant, tu ne peux plus roquer.
