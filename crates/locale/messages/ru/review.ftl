### Разбор партии, задачи из неё и отчёты без сервера.

review-working = Идёт разбор партии…
review-stopped = Разбор остановлен.
review-nothing = Пока нет партии для разбора.
review-no-moves = В этой партии нет ходов.
review-help = Листай стрелками или выбери ход или точку на графике.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = точность
review-graph = Шансы белых на победу по ходу партии
review-phase =
    { $phase ->
        [opening] Дебют
        [middlegame] Миттельшпиль
       *[endgame] Эндшпиль
    }
review-remarks = Оценка хода
review-count-brilliant =
    { $count } { $count ->
        [one] блестящий ход
        [few] блестящих хода
       *[many] блестящих ходов
    }
review-count-great =
    { $count } { $count ->
        [one] сильный ход
        [few] сильных хода
       *[many] сильных ходов
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] неточность
        [few] неточности
       *[many] неточностей
    }
review-count-mistake =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
review-count-blunder =
    { $count } { $count ->
        [one] зевок
        [few] зевка
       *[many] зевков
    }
review-is-book = { $move } — ход из теории
review-is-forced = { $move } — вынужденный ход
review-is-brilliant = { $move } — блестящий ход
review-is-great = { $move } — сильный ход
review-is-best = { $move } — лучший ход
review-is-good = { $move } — хороший ход
review-is-inaccuracy = { $move } — неточность
review-is-mistake = { $move } — ошибка
review-is-blunder = { $move } — зевок
review-was-best = Лучшим ходом был { $move } ({ $score }).
review-cost =
    { $move } снижает шансы на победу на { $count } { $count ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }.
review-line-why = Почему
review-line-better = Лучше
review-next-fault = К ошибке
review-practise = Задачи за { WORD($side, form: "gen") }
review-analyse = Анализ
review-download = Скачать

## Задачи

puzzle-title = Учись на своих ошибках
puzzle-working = Составляем задачи…
puzzle-none = Из этой партии задач не получилось: ни в одной из ошибок лучший ход не давал явной победы или спасения.
puzzle-back = Назад к разбору
puzzle-goal-win = { WORD($side) } начинают и выигрывают
puzzle-goal-save = { WORD($side) } начинают и спасаются
puzzle-task = В партии было { $move } – найди ход лучше.
puzzle-best = { $move } — лучший ход
puzzle-as-good = { $move } — тоже хороший ход
puzzle-wrong = { $move } не подходит. Попробуй ещё.
puzzle-same = { $move } — это ход из партии. Попробуй ещё.
puzzle-illegal = Такого хода здесь нет, или запись неоднозначна.
puzzle-hint = Подсказка
puzzle-hint-given = Пойди фигурой с { $square }.
puzzle-solution = Решение
puzzle-next = Дальше
puzzle-game = Посмотреть в партии
puzzle-game-against = Посмотреть в партии (соперник: { $name })
puzzle-number = Задача { $number } из { $total }
puzzle-solved = решено: { $count }
puzzle-all-solved = все решены!
puzzle-outcome =
    Задача { $number }: { $outcome ->
        [solved] решена
        [helped] решена с помощью
        [shown] решение показано
        [tried] начата
       *[new] новая
    }

## Отчёты

report-credit = Разбор: { $engine }. Доска — chessground, фигуры — Colin M. L. Burnett, лицензия GPL.
report-all-games = Все партии
report-games = Разобранные партии
report-habits-of = { $name }: привычки и задачи
report-game = Партия
report-game-count = Партии
report-players = Белые и чёрные
report-result = Итог
report-accuracy = Точность
report-faults =
    { $fault ->
        [inaccuracy] Неточности
        [mistake] Ошибки
       *[blunder] Зевки
    }
report-course = Ход игры
report-opening = Дебют
report-record =
    { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = средняя точность { $accuracy }
report-costliest = Это самые дорогие ошибки из { $total }.
report-error-means = Здесь учтены ошибки и зевки.
report-by-cause = По причинам
report-by-phase = По стадиям
report-by-clock = По остатку времени
report-by-opening = По дебютам
report-allowed = Допущено
report-missed = Упущено
report-moves = Ходы
report-errors = Ошибки
report-rate = На 100 ходов
report-tactic =
    { $tactic ->
        [hanging_piece] Фигура под боем
        [hanging_pawn] Пешка под боем
        [bad_trade] Невыгодный размен
        [fork] Вилка
        [pin] Связка
        [skewer] Сквозной удар
        [discovered_attack] Вскрытое нападение
        [double_check] Двойной шах
        [trapped_piece] Ловля фигуры
        [removed_defender] Уничтожение защитника
        [back_rank_mate] Мат по последней горизонтали
        [mate] Мат
        [promotion] Превращение
        [stalemate] Пат
       *[material] Другой выигрыш материала
    }
report-flaw =
    { $flaw ->
        [threat] Незамеченная угроза
        [king_safety] Безопасность короля
        [passed_pawn] Проходная пешка
        [weak_pawn] Слабая пешка
        [passive_piece] Пассивная фигура
        [active_piece] Сильное поле
       *[exchange] Ошибочный размен
    }
report-unexplained = Причина не найдена
report-time-left =
    { $range ->
        [0] Меньше 10 секунд
        [1] От 10 до 30 секунд
        [2] От 30 до 60 секунд
        [3] От 1 до 3 минут
        [4] От 3 до 10 минут
       *[5] 10 минут и больше
    }
report-opening-as = { $opening }, { WORD($side, form: "ins") }
report-no-opening = Дебют без названия
