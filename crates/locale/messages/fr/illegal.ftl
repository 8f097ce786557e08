## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } en { $square }
       *[theirs] { WORD($other, form: "the") } en { $square }
    }
illegal-empty-square = Il n’y a pas de pièce en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } en { $square } est { WORD($owner, form: "to") }, et le trait est { WORD($mover, form: "to") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } est déjà en { $square }.
illegal-own-piece = Tu ne peux pas prendre { WORD($other, form: "your") } en { $square } : c’est une pièce de ton camp.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } ne peut pas sauter : { illegal-blocker } barre le chemin.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } en { $square } ne peut pas sauter, et une pièce barre le chemin.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Le cavalier se déplace en L : deux cases dans un sens, puis une de côté.
        [bishop] Le fou ne se déplace qu’en diagonale.
        [rook] La tour ne se déplace qu’en ligne droite : en avant, en arrière ou de côté.
        [queen] La dame ne se déplace qu’en ligne droite ou en diagonale.
        [elephant] L’éléphant saute exactement deux cases en diagonale.
        [ferz] Le fers fait un pas en diagonale.
        [pawn] Le pion avance d’une case, jamais de deux, et prend en diagonale.
       *[king] Le roi ne se déplace que d’une case à la fois.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Le pion avance d’une rangée ou d’un niveau vers l’adversaire, et prend d’un pas en diagonale dans ce sens.
        [knight] Le cavalier saute de deux cases sur un axe et d’une sur un autre.
        [bishop] Le fou change d’autant deux de ces trois choses : niveau, colonne et rangée.
        [rook] La tour change seulement de niveau, de colonne ou de rangée.
        [queen] La dame se déplace comme une tour, un fou ou une licorne.
        [unicorn] La licorne change à la fois, et d’autant, de niveau, de colonne et de rangée.
       *[king] Le roi fait un pas dans n’importe quelle direction.
    }
illegal-pawn-backwards = Un pion ne recule jamais.
illegal-pawn-sideways = Un pion ne va jamais de côté.
illegal-pawn-double-step = Un pion ne peut avancer de deux cases que depuis sa case de départ.
illegal-pawn-too-far = C’est trop loin. Un pion avance d’une case, ou de deux depuis sa case de départ.
illegal-pawn-blocked =
    Ton pion est bloqué par { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Un pion ne prend qu’en diagonale.
    }
illegal-en-passant = La prise en passant n’est permise que juste après que ce pion a avancé de deux cases.
illegal-pawn-no-capture = Un pion ne va en diagonale que pour prendre, et il n’y a rien en { $square }.
illegal-pawn-astray = Un pion avance tout droit, et prend d’une case en diagonale vers l’avant.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dame, tour, fou, cavalier ou roi
        [raumschach] dame, tour, fou, cavalier ou licorne
        [chaturanga] fers
       *[chess] dame, tour, fou ou cavalier
    }
illegal-promotion-needed = Indique ce que devient le pion : { illegal-promotions }, par exemple { $example }.
illegal-promotion-choice = Un pion ne peut devenir que { illegal-promotions }.
illegal-promotion-early = Seul un pion qui atteint la dernière rangée est promu.

## The king

illegal-kings-touch = Deux rois ne peuvent jamais se toucher.
illegal-protected = Ton roi serait en échec : { WORD($enemy, form: "the") } en { $from } protège { WORD($other, form: "the") } en { $square }.
illegal-into-check = Ton roi serait mis en échec par { WORD($enemy, form: "the") } en { $from }.
illegal-double-check = Ton roi resterait en échec : sur un échec double, c’est le roi qui doit bouger.
illegal-still-in-check = Ton roi resterait sous l’échec { WORD($enemy, form: "of") } en { $from }.
illegal-pinned = Ton roi serait en échec : { WORD($enemy, form: "the") } en { $from } cloue { WORD($piece, form: "your") }.
illegal-in-check = Ton roi serait en échec.

## Castling

illegal-castling-rook-moved = Tu ne peux pas roquer de ce côté : la tour a déjà bougé ou n’est plus là.
illegal-castling-no-right = Tu ne peux pas roquer : ton roi a déjà bougé, ou les deux tours ont bougé ou ne sont plus là.
illegal-castling-blocked = Tu ne peux pas encore roquer : { illegal-blocker } barre le chemin.
illegal-castling-in-check = Tu ne peux pas roquer quand ton roi est en échec.
illegal-castling-into-check = Tu ne peux pas roquer pour te mettre en échec : { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-through-check = Tu ne peux pas roquer en traversant une case attaquée : { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-in-variant = Il n’y a pas de roque dans la variante { WORD($variant) }.
illegal-must-capture = La prise est obligatoire : { WORD($piece, form: "your") } en { $square } peut jouer { $example }.

## Typed moves

illegal-unreadable = Ce n’est pas un coup. Écris par exemple { $example }, Nf3 ou g1f3.
illegal-unreadable-in-space = Ce n’est pas un coup. Indique les deux cases, par exemple Bc2 Cc2.
illegal-ambiguous = Plusieurs { WORD($piece, form: "plural") } peuvent aller en { $square } : écris { $others } ou { $last }.
illegal-none-reaches = Tu n’as pas de { WORD($piece) } qui puisse atteindre { $square }. { $rule }
illegal-none-on-file = Tu n’as pas de { WORD($piece) } sur la colonne { $file }.
illegal-none-there = Tu n’as pas de { WORD($piece) } à cet endroit.
illegal-none = Tu n’as pas de { WORD($piece) }.
illegal-none-for-square = Tu n’as pas { WORD($piece, form: "a") } qui puisse aller en { $square }.
