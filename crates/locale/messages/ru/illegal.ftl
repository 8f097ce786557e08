## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } на { $square }
       *[theirs] { WORD($other) } на { $square }
    }
illegal-empty-square = На { $square } нет фигуры.
illegal-not-yours = { CAPITAL(WORD($piece)) } на { $square } принадлежит { WORD($owner, form: "dat") }, а сейчас ход { WORD($mover, form: "gen") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } уже стоит на { $square }.
illegal-own-piece = Свои фигуры брать нельзя: на { $square } стоит { WORD($other, form: "your") }.
illegal-jump = { CAPITAL(WORD($piece)) } не умеет прыгать: на пути стоит { illegal-blocker }.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } на { $square } не умеет прыгать, а путь занят.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Конь ходит буквой «Г»: на два поля прямо и на одно в сторону.
        [bishop] Слон ходит только по диагонали.
        [rook] Ладья ходит только по прямой: вперёд, назад или вбок.
        [queen] Ферзь ходит только по прямой или по диагонали.
        [elephant] Слон прыгает ровно на два поля по диагонали.
        [ferz] Советник ходит на одно поле по диагонали.
        [pawn] Пешка ходит на одно поле вперёд, никогда на два, а бьёт по диагонали.
       *[king] Король ходит только на одно поле.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Пешка идёт на один ряд вперёд или на один уровень к сопернику, а бьёт на шаг по диагонали в ту же сторону.
        [knight] Конь прыгает на две клетки по одной оси и на одну по другой.
        [bishop] Слон одинаково меняет две координаты из трёх: уровень, вертикаль, горизонталь.
        [rook] Ладья меняет что-то одно: уровень, вертикаль или горизонталь.
        [queen] Ферзь ходит как ладья, слон или единорог.
        [unicorn] Единорог сразу и одинаково меняет уровень, вертикаль и горизонталь.
       *[king] Король делает один шаг в любую сторону.
    }
illegal-pawn-backwards = Пешка никогда не ходит назад.
illegal-pawn-sideways = Пешка никогда не ходит вбок.
illegal-pawn-double-step = На два поля пешка может пойти только с начальной позиции.
illegal-pawn-too-far = Это слишком далеко. Пешка ходит на одно поле вперёд, а с начальной позиции — и на два.
illegal-pawn-blocked =
    Твоей пешке мешает { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Пешка бьёт только по диагонали.
    }
illegal-en-passant = Взять на проходе можно только сразу после того, как эта пешка пошла на два поля.
illegal-pawn-no-capture = По диагонали пешка только бьёт, а на { $square } никого нет.
illegal-pawn-astray = Пешка ходит прямо вперёд, а бьёт на одно поле вперёд по диагонали.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] ферзя, ладью, слона, коня или короля
        [raumschach] ферзя, ладью, слона, коня или единорога
        [chaturanga] советника
       *[chess] ферзя, ладью, слона или коня
    }
illegal-promotion-needed = Укажи, в кого превратить пешку: в { illegal-promotions }, например { $example }.
illegal-promotion-choice = Пешку можно превратить только в { illegal-promotions }.
illegal-promotion-early = Превращается только пешка, дошедшая до последней горизонтали.

## The king

illegal-kings-touch = Два короля не могут стоять рядом.
illegal-protected = Твой король попадёт под шах: { WORD($enemy) } на { $from } защищает { WORD($other, form: "acc") } на { $square }.
illegal-into-check = Твой король попадёт под шах { WORD($enemy, form: "gen") } на { $from }.
illegal-double-check = Твой король останется под шахом: от двойного шаха можно только уйти королём.
illegal-still-in-check = Твой король останется под шахом { WORD($enemy, form: "gen") } на { $from }.
illegal-pinned = Твой король окажется под шахом: { WORD($enemy) } на { $from } связывает { WORD($piece, form: "your-acc") }.
illegal-in-check = Твой король окажется под шахом.

## Castling

illegal-castling-rook-moved = В эту сторону рокировать нельзя: ладья уже ходила или её нет.
illegal-castling-no-right = Рокировать нельзя: твой король уже ходил, или обе ладьи ходили либо взяты.
illegal-castling-blocked = Рокировать пока нельзя: мешает { illegal-blocker }.
illegal-castling-in-check = Нельзя рокировать, пока твой король под шахом.
illegal-castling-into-check = Нельзя рокировать под шах: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-through-check = Нельзя рокировать через битое поле: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-in-variant = В варианте «{ WORD($variant) }» нет рокировки.
illegal-must-capture = Брать обязательно: { WORD($piece, form: "your") } на { $square } может сыграть { $example }.

## Typed moves

illegal-unreadable = Это не ход. Напиши, например, { $example }, Nf3 или g1f3.
illegal-unreadable-in-space = Это не ход. Назови обе клетки, например Bc2 Cc2.
illegal-ambiguous = На { $square } могут пойти разные { WORD($piece, form: "plural") }: напиши { $others } или { $last }.
illegal-none-reaches = Твои { WORD($piece, form: "plural") } не достают до { $square }. { $rule }
illegal-none-on-file = У тебя нет { WORD($piece, form: "gen") } на вертикали { $file }.
illegal-none-there = Там у тебя нет { WORD($piece, form: "gen") }.
illegal-none = У тебя нет { WORD($piece, form: "gen") }.
illegal-none-for-square = У тебя нет { WORD($piece, form: "gen") } для хода на { $square }.
