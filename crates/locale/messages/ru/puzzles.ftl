## Rated puzzles

tactics-task = { WORD($side) } начинают. Найди лучший ход
tactics-after = Соперник сыграл { $move }.
tactics-go-on = Верно! Ответ: { $reply }. Продолжай.
tactics-solved = { $move } — решено!
tactics-skip = Пропустить
tactics-analyse = Анализировать
tactics-rated = Задача { $id }, рейтинг { $rating }
tactics-rated-about = Задача { $id }, рейтинг около { $rating }
tactics-unrated = Эта задача уже встречалась, поэтому рейтинг не изменится.
tactics-rating = Твой рейтинг
tactics-provisional = Для точности нужно решить ещё несколько задач.
tactics-was-solved = Задача { $id }, решена
tactics-was-failed = Задача { $id }, не решена
tactics-theme = Тема
tactics-themes = Темы задач
tactics-any-theme = Любая тема
tactics-level = Сложность
tactics-level-name =
    { $level ->
        [easiest] Самые лёгкие
        [easier] Полегче
        [harder] Потруднее
        [hardest] Самые трудные
       *[normal] Обычная
    }
tactics-sources = Какие задачи
tactics-source =
    { $source ->
        [shipped] От Ferz
        [made] Из твоих файлов
        [imported] Импортированные
       *[all] Все
    }
tactics-group =
    { $group ->
        [motif] Приёмы
        [mate] Маты
        [phase] Стадии
        [length] Длина
        [goal] Цели
       *[origin] Партии
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
tactics-solved-of = Решено: { $solved } из { $attempted }
tactics-no-such = Такой задачи нет.
tactics-none = Таких задач пока нет.
tactics-add = Больше задач
tactics-add-about = Ferz находит задачи в любом PGN-файле с партиями и читает задачи lichess из CSV-файла.
tactics-choose-file = Выбрать файл
tactics-stop = Остановить
tactics-solve-them = Решать их
tactics-searched = Просмотрено партий: { $games }
tactics-added = Новых задач: { $added }. Уже были: { $known }. Не прочитано: { $bad }.
tactics-bad-line = В строке { $line } нет задачи с позицией и допустимыми ходами.
tactics-wrong-file = В этом файле нет ни партий в PGN, ни задач в CSV.
tactics-too-large = Файл слишком велик для браузера. Используй "ferz puzzles import" или "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Продвинутая пешка
theme-attackingF2F7 = Атака на f2 или f7
theme-attraction = Завлечение
theme-capturingDefender = Уничтожение защитника
theme-castling = Рокировка
theme-clearance = Освобождение линии или поля
theme-collinearMove = Ход по той же линии
theme-defensiveMove = Защитный ход
theme-deflection = Отвлечение
theme-discoveredAttack = Вскрытое нападение
theme-discoveredCheck = Вскрытый шах
theme-doubleCheck = Двойной шах
theme-enPassant = Взятие на проходе
theme-exposedKing = Открытый король
theme-fork = Вилка
theme-hangingPiece = Фигура под боем
theme-interference = Перекрытие
theme-intermezzo = Промежуточный ход
theme-kingsideAttack = Атака на королевском фланге
theme-pin = Связка
theme-promotion = Превращение
theme-queensideAttack = Атака на ферзевом фланге
theme-quietMove = Тихий ход
theme-sacrifice = Жертва
theme-skewer = Сквозной удар
theme-trappedPiece = Ловля фигуры
theme-underPromotion = Слабое превращение
theme-xRayAttack = Рентген
theme-zugzwang = Цугцванг
theme-mate = Мат
theme-mateIn1 = Мат в 1 ход
theme-mateIn2 = Мат в 2 хода
theme-mateIn3 = Мат в 3 хода
theme-mateIn4 = Мат в 4 хода
theme-mateIn5 = Мат в 5 и более ходов
theme-anastasiaMate = Мат Анастасии
theme-arabianMate = Арабский мат
theme-backRankMate = Мат по последней горизонтали
theme-balestraMate = Мат «балестра»
theme-blindSwineMate = Мат ладьями по предпоследней
theme-bodenMate = Мат Бодена
theme-cornerMate = Мат в углу
theme-doubleBishopMate = Мат двумя слонами
theme-dovetailMate = Мат Коцио
theme-epauletteMate = Эполетный мат
theme-hookMate = Мат «крюк»
theme-killBoxMate = Мат «коробка»
theme-morphysMate = Мат Морфи
theme-operaMate = Оперный мат
theme-pillsburysMate = Мат Пильсбери
theme-smotheredMate = Спёртый мат
theme-swallowstailMate = Мат «ласточкин хвост»
theme-triangleMate = Мат «треугольник»
theme-vukovicMate = Мат Вуковича
theme-opening = Дебют
theme-middlegame = Миттельшпиль
theme-endgame = Эндшпиль
theme-pawnEndgame = Пешечный эндшпиль
theme-knightEndgame = Коневой эндшпиль
theme-bishopEndgame = Слоновый эндшпиль
theme-rookEndgame = Ладейный эндшпиль
theme-queenEndgame = Ферзевый эндшпиль
theme-queenRookEndgame = Эндшпиль с ферзём и ладьёй
theme-oneMove = Один ход
theme-short = Два хода
theme-long = Три хода
theme-veryLong = Четыре хода и больше
theme-equality = Уравнение
theme-advantage = Перевес
theme-crushing = Решающий перевес
theme-master = Партия мастера
theme-masterVsMaster = Мастер против мастера
theme-superGM = Мировая элита
