## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } auf { $square }
       *[theirs] { WORD($other, form: "the") } auf { $square }
    }
illegal-empty-square = Auf { $square } steht keine Figur.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } auf { $square } gehört { WORD($owner) }, und { WORD($mover) } ist am Zug.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } steht schon auf { $square }.
illegal-own-piece = Du kannst { WORD($other, form: "your-acc") } auf { $square } nicht selbst schlagen.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } kann nicht springen: { illegal-blocker } steht im Weg.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } auf { $square } kann nicht springen, und etwas steht im Weg.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Ein Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite.
        [bishop] Ein Läufer zieht nur diagonal.
        [rook] Ein Turm zieht nur gerade: vor, zurück oder seitwärts.
        [queen] Eine Dame zieht nur gerade oder diagonal.
        [elephant] Ein Elefant springt genau zwei Felder diagonal.
        [ferz] Der Fers zieht ein Feld diagonal.
        [pawn] Ein Bauer zieht ein Feld vor, nie zwei, und schlägt diagonal.
       *[king] Ein König zieht immer nur ein Feld weit.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Ein Bauer zieht eine Reihe vor oder eine Ebene auf den Gegner zu und schlägt einen Schritt schräg in diese Richtung.
        [knight] Ein Springer springt zwei Zellen entlang einer Achse und eine entlang einer anderen.
        [bishop] Ein Läufer ändert zwei von Ebene, Linie und Reihe um gleich viel.
        [rook] Ein Turm ändert nur die Ebene, nur die Linie oder nur die Reihe.
        [queen] Eine Dame zieht wie ein Turm, ein Läufer oder ein Einhorn.
        [unicorn] Ein Einhorn ändert Ebene, Linie und Reihe zugleich um gleich viel.
       *[king] Ein König macht einen Schritt in jede Richtung.
    }
illegal-pawn-backwards = Ein Bauer zieht nie rückwärts.
illegal-pawn-sideways = Ein Bauer zieht nie seitwärts.
illegal-pawn-double-step = Zwei Felder darf ein Bauer nur von seinem Startfeld aus ziehen.
illegal-pawn-too-far = Das ist zu weit. Ein Bauer zieht ein Feld vor, vom Startfeld aus auch zwei.
illegal-pawn-blocked =
    Vor deinem Bauern steht { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Ein Bauer schlägt nur diagonal.
    }
illegal-en-passant = En passant geht nur sofort, nachdem dieser Bauer zwei Felder gezogen ist.
illegal-pawn-no-capture = Diagonal zieht ein Bauer nur zum Schlagen, und auf { $square } steht nichts.
illegal-pawn-astray = Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] Dame, Turm, Läufer, Springer oder König
        [raumschach] Dame, Turm, Läufer, Springer oder Einhorn
        [chaturanga] Fers
       *[chess] Dame, Turm, Läufer oder Springer
    }
illegal-promotion-needed = Gib an, was aus dem Bauern wird: { illegal-promotions }, etwa { $example }.
illegal-promotion-choice = Ein Bauer kann nur { illegal-promotions } werden.
illegal-promotion-early = Umgewandelt wird nur ein Bauer, der die letzte Reihe erreicht.

## The king

illegal-kings-touch = Zwei Könige dürfen nie nebeneinander stehen.
illegal-protected = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } deckt { WORD($other, form: "the-acc") } auf { $square }.
illegal-into-check = Dort würde { WORD($enemy, form: "the") } auf { $from } deinem König Schach geben.
illegal-double-check = Dein König bliebe im Schach: Bei einem Doppelschach muss er selbst ziehen.
illegal-still-in-check = Dein König bliebe im Schach durch { WORD($enemy, form: "the-acc") } auf { $from }.
illegal-pinned = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } fesselt { WORD($piece, form: "your-acc") }.
illegal-in-check = Dein König stünde dann im Schach.

## Castling

illegal-castling-rook-moved = Auf dieser Seite kannst du nicht rochieren: Der Turm hat schon gezogen oder ist weg.
illegal-castling-no-right = Du kannst nicht rochieren: Dein König hat schon gezogen, oder beide Türme haben gezogen oder sind weg.
illegal-castling-blocked = Du kannst noch nicht rochieren: { illegal-blocker } steht im Weg.
illegal-castling-in-check = Du kannst nicht rochieren, solange dein König im Schach steht.
illegal-castling-into-check = Du kannst nicht ins Schach rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-through-check = Du kannst nicht über ein bedrohtes Feld rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-in-variant = Die Variante { WORD($variant) } kennt keine Rochade.
illegal-must-capture = Wer schlagen kann, muss schlagen: { WORD($piece, form: "your") } auf { $square } hat { $example }.

## Typed moves

illegal-unreadable = Das ist kein Zug. Schreibe etwa { $example }, Nf3 oder g1f3.
illegal-unreadable-in-space = Das ist kein Zug. Nenne beide Zellen, etwa Bc2 Cc2.
illegal-ambiguous = Mehr als { WORD($piece, form: "a") } kann nach { $square } ziehen: Schreibe { $others } oder { $last }.
illegal-none-reaches = Du hast { WORD($piece, form: "no-acc") } in Reichweite von { $square }. { $rule }
illegal-none-on-file = Du hast { WORD($piece, form: "no-acc") } auf der { $file }-Linie.
illegal-none-there = Dort hast du { WORD($piece, form: "no-acc") }.
illegal-none = Du hast { WORD($piece, form: "no-acc") }.
illegal-none-for-square = Du hast { WORD($piece, form: "no-acc") } für den Zug nach { $square }.
