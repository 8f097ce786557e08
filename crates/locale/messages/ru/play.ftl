### The browser's pages for playing.


## The form for a new game

setup-unfinished = Незаконченная партия
setup-resume = Продолжить
setup-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
setup-variant = Вариант
setup-play-as = Цвет
setup-either = Жребий
setup-two-people = Вдвоём
setup-level = Уровень
setup-level-is = Уровень: { $level }
setup-level-random = случайные ходы
setup-level-first = первые партии
setup-level-beginner = новичок
setup-level-casual = любитель
setup-level-club = клубный игрок
setup-level-strong = сильный клубный игрок
setup-level-master = мастер
setup-level-beyond = сильнее большинства мастеров
setup-level-full = в полную силу
setup-clock = Часы: минуты + секунды на ход
setup-no-clock = Без часов
setup-own-clock = Другой контроль
setup-coach = Тренер: предупреждать о зевках
setup-evaluation = Показывать, у кого перевес
setup-more = Ещё настройки
setup-start = Начать с FEN или PGN
setup-name = Твоё имя
setup-white-name = Кто играет белыми
setup-black-name = Кто играет чёрными
setup-odds = Фора
setup-odds-none = Без форы
setup-odds-pawn = Белые без пешки
setup-odds-pawn-and-move = Чёрные без пешки
setup-odds-knight = Белые без коня
setup-odds-rook = Белые без ладьи
setup-odds-queen = Белые без ферзя
setup-draws = Ferz и ничьи
setup-draws-best = Делает лучший ход
setup-draws-avoid = Избегает ничьей
setup-draws-seek = Играет на ничью
setup-paced = Ferz думает не спеша, как человек
setup-ponder = В полную силу Ferz думает и в моё время
setup-play = Играть
setup-new-to-chess = Только начинаешь?
setup-learn-first = Сначала узнай, как ходят фигуры.
setup-bad-clock = Запиши контроль так: 15+10 — это 15 минут и 10 секунд на ход, 40/90 — 40 ходов за 90 минут, 30s — 30 секунд.
setup-already-over = Играть уже нечего. { $ending }.
setup-null-move = В этой партии есть пропуск хода, поэтому продолжить её нельзя.
setup-other-variant = Начальная позиция — из другого варианта: { WORD($start) }, а не { WORD($chosen) }.
setup-odds-with-start = У форы своя начальная позиция. Выбери что-то одно: фору или свою позицию.
setup-fen-cube = В FEN для раумшаха пять уровней по пять рядов из пяти полей, а между уровнями — вертикальная черта.
setup-fen-kings = У { WORD($colour, form: "gen") } должен быть ровно один король.
setup-fen-check = { WORD($colour) } под шахом, но ход не их.
setup-fen-no-pieces = У { WORD($colour, form: "gen") } нет фигур, но ход не их.
setup-fen-pawn = Пешка не может стоять на { $square }.

## A game

play-clock = Часы { WORD($colour, form: "gen") }
play-captures = Выиграно: { $pieces }
play-depth = глубина { $depth }
play-your-move = Твой ход.
play-to-move = Ход { WORD($colour, form: "gen") }.
play-check = Шах! { $turn }
play-thinking = Ferz думает…
play-coach-looks = Тренер смотрит…
play-hint-is = Подсказка: { $san }
play-earlier = Это один из прошлых ходов.
play-back-to-game = Вернуться к партии
play-disconnected = Партия ждёт, пока Ferz вернётся.
play-unsaved = Эта партия не сохраняется. { $cause }
play-reopened = Законченная партия сохранена. Если сделать ход, начнётся новая.
play-are-you-sure = Точно?
play-take-it-back = Вернуть ход
play-keep-move = Оставить ход
play-ferz-offers = Ferz предлагает ничью.
play-offers = { WORD($colour) } предлагают ничью.
play-accept = Согласиться
play-decline = Отказаться
play-may-claim = Можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-may-claim-with = Ходом { $san } можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-claim = Потребовать ничью
play-you-win = Победа!
play-ferz-wins = Выиграл Ferz.
play-review = Разбор
play-analyse = Анализ
play-again = Ещё раз
play-take-back = Вернуть
play-redo = Повтор
play-hint = Совет
play-move-now = Ходи!
play-draw = Ничья
play-resign = Сдаться
play-resign-question = Сдать эту партию?
play-who-resigns = Кто сдаётся?
play-who-offers = Кто предлагает ничью?
play-coach = Тренер
play-evaluation = Оценка
