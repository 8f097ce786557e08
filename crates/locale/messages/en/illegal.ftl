## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } on { $square }
       *[theirs] { WORD($other, form: "the") } on { $square }
    }
illegal-empty-square = There is no piece on { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } on { $square } is { WORD($owner) }'s, and it is { WORD($mover) }'s move.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } is already on { $square }.
illegal-own-piece = You cannot capture your own { WORD($other) } on { $square }.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } cannot jump: { illegal-blocker } is in the way.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } on { $square } cannot jump, and something is in the way.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] A knight moves in an L: two squares one way, then one to the side.
        [bishop] A bishop moves only along diagonals.
        [rook] A rook moves only in straight lines: up, down or sideways.
        [queen] A queen moves only in straight lines or along diagonals.
        [elephant] An elephant leaps exactly two squares diagonally.
        [ferz] The ferz steps one square diagonally.
        [pawn] A pawn steps one square forward, never two, and captures diagonally.
       *[king] A king moves only one square at a time.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] A pawn steps one rank forward or one level towards the enemy, and captures one step diagonally that way.
        [knight] A knight leaps two cells along one axis and one along another.
        [bishop] A bishop changes two of level, file and rank, by the same amount.
        [rook] A rook changes just one of level, file and rank.
        [queen] A queen moves as a rook, a bishop or a unicorn.
        [unicorn] A unicorn changes level, file and rank all at once, by the same amount.
       *[king] A king takes one step in any direction.
    }
illegal-pawn-backwards = A pawn never moves backwards.
illegal-pawn-sideways = A pawn never moves sideways.
illegal-pawn-double-step = A pawn may move two squares only from its starting square.
illegal-pawn-too-far = That is too far. A pawn moves one square forward, or two from its starting square.
illegal-pawn-blocked =
    Your pawn is blocked by { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}A pawn captures only diagonally.
    }
illegal-en-passant = En passant is allowed only at once, after that pawn has moved two squares.
illegal-pawn-no-capture = A pawn moves diagonally only to capture, and there is nothing on { $square }.
illegal-pawn-astray = A pawn moves straight forward, and captures one square diagonally forward.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] a queen, rook, bishop, knight or king
        [raumschach] a queen, rook, bishop, knight or unicorn
        [chaturanga] a ferz
       *[chess] a queen, rook, bishop or knight
    }
illegal-promotion-needed = Say what the pawn becomes: { illegal-promotions }, as in { $example }.
illegal-promotion-choice = A pawn can become only { illegal-promotions }.
illegal-promotion-early = Only a pawn that reaches the last rank is promoted.

## The king

illegal-kings-touch = Two kings may never stand next to each other.
illegal-protected = That would put your king in check: { WORD($enemy, form: "the") } on { $from } protects { WORD($other, form: "the") } on { $square }.
illegal-into-check = That would put your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-double-check = That would leave your king in check: in a double check, the king itself must move.
illegal-still-in-check = That would leave your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-pinned = That would leave your king in check: { WORD($piece, form: "your") } is pinned by { WORD($enemy, form: "the") } on { $from }.
illegal-in-check = That would leave your king in check.

## Castling

illegal-castling-rook-moved = You cannot castle on that side: the rook has moved or gone.
illegal-castling-no-right = You cannot castle: your king has moved, or both rooks have moved or gone.
illegal-castling-blocked = You cannot castle yet: { illegal-blocker } is in the way.
illegal-castling-in-check = You cannot castle while your king is in check.
illegal-castling-into-check = You cannot castle into check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-through-check = You cannot castle through check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-in-variant = There is no castling in { WORD($variant) }.
illegal-must-capture = You must capture when you can: { WORD($piece, form: "your") } on { $square } has { $example }.

## Typed moves

illegal-unreadable = That is not a move. Write one like { $example }, Nf3 or g1f3.
illegal-unreadable-in-space = That is not a move. Name both cells, as in Bc2 Cc2.
illegal-ambiguous = More than one { WORD($piece) } can go to { $square }: write { $others } or { $last }.
illegal-none-reaches = No { WORD($piece) } of yours can reach { $square }. { $rule }
illegal-none-on-file = You have no { WORD($piece) } on the { $file }-file.
illegal-none-there = You have no { WORD($piece) } there.
illegal-none = You have no { WORD($piece) }.
illegal-none-for-square = You have no { WORD($piece) } that could go to { $square }.
