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
games-newer = Новее
games-older = Старее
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
