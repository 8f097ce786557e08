## The page

learn-title = Уроки
learn-heading = Учись шахматам, играя
learn-stars =
    { $solved } { $solved ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    } из { $total }
learn-begin = Начать: { $lesson }
learn-continue = Продолжить: { $lesson }
learn-other-games = Другие игры
learn-all-lessons = Все уроки
learn-tasks = Задания
learn-task = Задание { $number }
learn-task-solved = Задание { $number }, решено
learn-stars-at = Звёзды: { $squares }.
learn-hint = Подсказка
learn-again = Ещё раз
learn-take-back = Вернуть ход
learn-next = Дальше
learn-next-lesson = Дальше: { $lesson }
learn-first-game = Сыграй свою первую партию
learn-no-lesson = Такого урока нет.
learn-unsaved = Твои звёзды не удаётся сохранить. { $why }

## Hints and refusals

learn-hint-move = Сходи { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-hint-promotion = Сходи пешкой с { $from } на { $to } и преврати её в { WORD($piece, form: "acc") }.
learn-other-piece = В этом уроке ходи { WORD($piece, form: "ins") }.
learn-over = Эта попытка окончена.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Чёрные сходили { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-well-done = Отлично!
learn-enough = Ходов уже слишком много. Начни сначала.
learn-pawn-past = Пешка не ходит назад, поэтому взять все уже не получится.
learn-no-capture = Этот ход ничего не берёт.
learn-check = Шах!
learn-no-check = Этот ход не нападает на короля.
learn-escaped = Шаха больше нет. Отлично!
learn-mated = Так ходить можно, но тогда чёрные ставят мат.
learn-checkmate = Мат! Отлично.
learn-way-out = Это шах, но у чёрных есть защита.
learn-mate-needs-check = Это не шах, а значит, и не мат.
learn-stalemated = Пат: шаха чёрным нет, а ходить нечем, так что это лишь ничья.
learn-castled = Рокировка сделана. Отлично!
learn-not-castled = Это не рокировка. Передвинь короля на два поля в сторону ладьи.
learn-promoted = Пешка превратилась. Отлично!
learn-promoted-weakly = Пешка превратилась! Но король с одним { WORD($piece, form: "ins") } мат не поставит. В партии здесь выбирай ферзя.
learn-not-promoted = Превращения не было. Поставь пешку на последнюю горизонталь.
learn-en-passant = Это и есть взятие на проходе!
learn-not-en-passant = Это не взятие на проходе. Сходи пешкой по диагонали на поле, через которое прошла чёрная пешка.
learn-stalemate = Пат: ничья.
learn-can-move = У чёрных ещё есть ход.
learn-drawn = Ничья. Отлично!
learn-not-drawn = Партия ещё не окончена: у чёрных осталась пешка.
learn-repeated = Позиция повторилась три раза: ничья. Партия спасена!
learn-free-move = Это не шах: чёрные получают свободный ход и выигрывают. Объявляй шах каждым ходом.
learn-piece-taken = Чёрные берут { WORD($piece, form: "your-acc") }. Держи фигуры под защитой или подальше от ударов.
learn-piece-doomed = Теперь не получится поставить мат и сохранить все фигуры.
learn-in-circles = Позиция повторилась три раза, и чёрные требуют ничью.
learn-too-slow = Слишком медленно: теперь чёрные продержатся до конца пятидесяти ходов, а это ничья.
learn-no-hint = Эту попытку уже не спасти. Верни ход или начни сначала.
