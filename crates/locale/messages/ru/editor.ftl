editor-title = Редактор позиции
editor-help = Перетащи фигуру на доску или выбери её и нажимай на поля. Чтобы убрать фигуру, утащи её с доски.
editor-hand = Двигать фигуры
editor-remove = Убирать фигуры
editor-analyse = Анализ
editor-find = Найти партии
editor-turn = Очередь хода
editor-en-passant = Взятие на проходе
editor-castling = Рокировка
editor-start = Начальная позиция
editor-empty = Очистить
editor-impossible = В партии такого не бывает. { $why }

## Positions

position-no-king = У { WORD($side, form: "gen") } нет короля.
position-many-kings = У { WORD($side, form: "gen") } больше одного короля.
position-many-pieces = У { WORD($side, form: "gen") } больше 16 фигур и пешек.
position-kings-touch = Короли не могут стоять рядом.
position-pawn-on-edge = Пешка не может стоять на { $square }, на первой или последней горизонтали.
position-opponent-in-check = Король { WORD($side, form: "gen") } под шахом, но ход у другой стороны.
position-castling = Рокировка с ладьёй на { $square } здесь невозможна.
position-en-passant = Ни одна пешка не могла только что пройти через { $square }.
position-invalid = Правила не допускают такой позиции.
position-many-pawns = У { WORD($side, form: "gen") } { $count } пешек, а в начале их только 8.
position-many-promoted = У { WORD($side, form: "gen") } больше лишних фигур, чем могло получиться из недостающих пешек.
position-pawn-files = Чтобы попасть на свои вертикали, пешкам { WORD($side, form: "gen") } нужно больше взятий, чем потеряно фигур у соперника.
position-many-checks = Королю { WORD($side, form: "gen") } объявлен шах от { $count } фигур, а одним ходом можно дать только двойной шах.
position-impossible-check = Никаким ходом нельзя было дать { WORD($side, form: "dat") } такой шах.

## FEN

fen-character = В FEN есть знак «{ $letter }», а это не фигура.
fen-rank-length = На горизонтали { $rank } в FEN не 8 полей.
fen-rank-count = В FEN не 8 горизонталей.
fen-turn = Очередь хода в FEN обозначается w или b.
fen-castling = Рокировки в FEN обозначаются буквами из KQkq, вертикалями или дефисом.
fen-en-passant = Взятие на проходе в FEN обозначается полем или дефисом.
fen-counter = FEN заканчивается двумя числами от 0 до 65535.
fen-extra = В FEN больше шести частей.
