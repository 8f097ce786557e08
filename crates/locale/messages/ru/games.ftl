games-import = Импорт PGN…
games-export = Экспорт PGN
games-importing = Идёт импорт…
games-imported =
    { $count ->
        [one] Импортирована { $count } партия.
        [few] Импортировано { $count } партии.
       *[many] Импортировано { $count } партий.
    }
games-known =
    { $count ->
        [one] { $count } партия уже была.
        [few] { $count } партии уже были.
       *[many] { $count } партий уже было.
    }
games-bad =
    { $count ->
        [one] { $count } партия пропущена.
        [few] { $count } партии пропущены.
       *[many] { $count } партий пропущено.
    }
games-by-player = Игрок
games-by-opening = Дебют
games-by-fen = Позиция (FEN)
games-set-up = Расставить позицию
games-order = Порядок
games-order-date = Сначала новые
games-order-added = Недавно добавленные
games-none = Здесь хранятся все твои партии. Сюда можно и перетащить файл PGN.
games-no-match = Подходящих партий нет.
games-similar = Может быть:
games-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
games-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
games-range = { $first }–{ $last } из { $total }
games-untitled = Партия без названия
games-resume = Продолжить
games-review = Разбор
games-delete = Удалить: { $title }
games-deleted = Удалена партия: { $title }.
games-only-chess = Доска анализа и разбор работают только для шахмат и шахмат-960.
trash-title = Недавно удалённое ({ $count })
trash-kept = Удалённое хранится здесь 30 дней.
trash-restore = Вернуть
trash-empty = Удалить навсегда
trash-empty-question = Удалить всё это навсегда? Отменить это будет нельзя.

## What was wrong with a file

read-in-game = Партия { $game }, строка { $line }. { $problem }
read-at-line = Строка { $line }. { $problem }
read-nothing = Здесь нет ни FEN, ни PGN.
read-no-games = Здесь нет партий.
read-broken-file = Файл повреждён или это не текст, и читать его дальше нельзя.
read-encoding = Файл не в кодировке UTF-8, поэтому имена могут выглядеть неверно. Тогда сохрани его в UTF-8 и попробуй ещё раз.
read-no-start = У партии нет начальной позиции.
read-unreadable = Не удаётся прочитать «{ $text }».
read-large-game = Партия слишком большая.
read-variant = Это партия в вариант «{ $name }», доска анализа его не показывает. Её можно импортировать в разделе «Партии».
read-skipped =
    { $count ->
        [one] Пропущена { $count } строка текста вне партий.
        [few] Пропущено { $count } строки текста вне партий.
       *[many] Пропущено { $count } строк текста вне партий.
    }
read-repeated-tag = Тег { $name } указан дважды. Первый сохранён как комментарий.
read-mended = Позиция исправлена. { $why }
read-move-number = У хода { $expected } стоит номер { $found }, так что ходы могли потеряться.
read-no-result = После ходов нет результата, так что партия может быть неполной.
read-two-results = Указаны два результата: { $tag } и { $moves }. Сохранён первый.
read-damaged = «{ $text }» нельзя сыграть или прочитать, поэтому это сохранено как комментарий.
read-language = Буквы фигур прочитаны не как английские.
read-impossible-result = Результат { $result } не соответствует последней позиции.
read-unchecked = Ferz не может воспроизвести эту партию и хранит её так, как она записана.

games-filters = Фильтры
games-filters-set = Фильтры ({ $set })
games-by-opponent = Соперник
games-by-colour = Цвет игрока
games-by-result = Результат
games-by-min-elo = Рейтинг обоих от
games-by-max-elo = Рейтинг обоих до
games-by-date = Годы или даты
games-by-event = Турнир
games-by-material = Материал
games-by-pawns = Пешечная структура
games-any = Любой
games-result-win = Игрок выиграл
games-result-loss = Игрок проиграл
games-result-none = Не закончена
games-bad-filter =
    { $field ->
        [date] Даты пишутся так: 2020, 2015..2020 или 2024.06.01..
        [material] Материал — это король (K) каждой стороны и её Q, R, B, N и P, а между сторонами стоит v.
        [pawns] Пешечная структура — это название, FEN или поля, как в «d4 no-c no-e v e6».
        [result] Результат — это 1-0, 0-1, 1/2-1/2 или *.
       *[rating] Рейтинг — целое число до 4000, и меньший идёт первым.
    } Может быть, «{ $nearest }»?
games-use = Подставить
games-clear = Очистить
games-done = Готово
games-searching = Идёт поиск…
games-stop = Остановить
games-stopped = Поиск остановлен.
games-search-all = Искать во всех партиях
games-order-elo = Сначала сильнейшие
games-column-white = Белые
games-column-black = Чёрные
games-column-white-elo = Рейтинг белых
games-column-black-elo = Рейтинг чёрных
games-column-result = Итог
games-column-date = Дата
games-column-moves = Ходы
games-column-opening = Дебют
games-column-event = Турнир
games-elo = Эло
games-previous = Назад
games-next = Дальше
games-prepare = Подготовка к сопернику

games-collection = Коллекция
games-collections = Коллекции
games-collections-open = Коллекции…
games-collections-about = Коллекция хранит чужие партии отдельно от твоих. В ней можно искать и изучать дебюты, а тренер её не учитывает.
games-mine = Мои партии
games-all = Все партии
games-collection-name = Название новой или существующей коллекции
games-import-there = Импортировать в неё PGN…
games-move-there = Перенести в неё партии из списка
games-move-mine = Перенести список в мои партии
games-moved =
    { $count ->
        [one] Перенесена { $count } импортированная партия.
        [few] Перенесены { $count } импортированные партии.
       *[many] Перенесено { $count } импортированных партий.
    }
games-rename = Переименовать: { $name }
games-save = Сохранить
games-collection-deleted = Удалена коллекция: { $name }.
trash-collection = Коллекция: { $name }
games-no-collection = Коллекции «{ $name }» нет.
games-collection-exists = Коллекция «{ $name }» уже есть.
games-collection-bad-name = Название коллекции — одна строка длиной от 1 до { $most }.
games-merge = Объединить дубликаты
games-merging = Идёт объединение…
games-no-duplicates = Дубликатов нет.
games-merged-stored =
    { $count ->
        [one] Объединён { $count } дубликат. Лишние копии — в недавно удалённом.
        [few] Объединены { $count } дубликата. Лишние копии — в недавно удалённом.
       *[many] Объединено { $count } дубликатов. Лишние копии — в недавно удалённом.
    }
games-merged =
    { $count ->
        [one] { $count } из них дополнена ходами, примечаниями или данными.
        [few] { $count } из них дополнены ходами, примечаниями или данными.
       *[many] { $count } из них дополнено ходами, примечаниями или данными.
    }
games-import-stopped = Импорт остановлен. Чтобы добавить остальное, импортируй файл ещё раз.
games-import-interrupted = Импорт прервался. Чтобы добавить остальное, импортируй файл ещё раз.
games-import-busy = Другой импорт ещё идёт. Попробуй снова, когда он закончится.

explorer-about = Подробнее о { $move }
explorer-games = Партии
explorer-score = Очки
explorer-rating = Средний рейтинг
explorer-performance = Перформанс
explorer-performance-short = Перф.
explorer-last = Последний раз
explorer-last-short = Год
explorer-top = Сильнейшие партии
explorer-trend = Доля партий по годам
explorer-trend-most = (до { $share })
explorer-year = { $year }: { $games }, { $share } от всех, очки { $score }
