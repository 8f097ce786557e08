### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Твой репертуар за белых
repertoire-title-black = Твой репертуар за чёрных
repertoire-side = Твой цвет
repertoire-positions =
    { $count ->
        [one] { $count } позиция
        [few] { $count } позиции
       *[many] { $count } позиций
    }
repertoire-practise = Учить
repertoire-analyse = Анализ
repertoire-start = Начало
repertoire-usual-start = К начальной позиции
repertoire-views = Что показать
repertoire-tab-moves = Ходы
repertoire-tab-chapters = Главы
repertoire-tab-gaps = Пробелы
repertoire-tab-games = Партии
repertoire-tab-engine = Движок
repertoire-empty = Разыграй свои дебюты на доске и добавь их или импортируй файл PGN либо студию lichess. Файл можно перетащить сюда.
repertoire-own-moves = Твой ход
repertoire-reply-moves = Разобранные ответы
repertoire-own-none = Пока нет. Сделай ход и добавь его.
repertoire-reply-none = Пока нет.
repertoire-others = Ещё встречалось в партиях
repertoire-transposes = Перестановкой ведёт к твоим вариантам.
repertoire-warning = Оставлен как предостережение и не заучивается.
repertoire-add =
    { $count ->
        [one] Добавить { $count } ход
        [few] Добавить { $count } хода
       *[many] Добавить { $count } ходов
    }
repertoire-add-none = Добавить вариант
repertoire-comment = Заметка
repertoire-save = Сохранить
repertoire-delete = Удалить: { $name }
repertoire-deleted = Удалено: { $name }.
repertoire-rename = Переименовать: { $name }
repertoire-read = Открыть на доске анализа: { $name }
repertoire-new-chapter = Новая глава из этого варианта
repertoire-chapter-name = Название главы
repertoire-unnamed = Глава без названия
repertoire-more = Показать ещё
repertoire-import-added =
    { $count ->
        [one] Импортирована { $count } глава.
        [few] Импортировано { $count } главы.
       *[many] Импортировано { $count } глав.
    }
repertoire-import-extended =
    { $count ->
        [one] Дополнена { $count } глава.
        [few] Дополнено { $count } главы.
       *[many] Дополнено { $count } глав.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } глава уже была.
        [few] { $count } главы уже были.
       *[many] { $count } глав уже было.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } глава пропущена.
        [few] { $count } главы пропущены.
       *[many] { $count } глав пропущено.
    }
repertoire-changed = Репертуар изменился в другом месте, и теперь это видно. Посмотри и попробуй снова.
repertoire-full = Ничего не добавлено: у репертуара есть пределы. Глав: { $chapters }. Ходов: { $moves }. Файл с целыми партиями импортируй в разделе «Партии».
repertoire-unreadable = Одна из глав повреждена или слишком велика, поэтому ничего не изменилось.

## Beside the stored games and the engine

repertoire-source = Какие партии учитывать
repertoire-own-games = Твои партии
repertoire-gaps-about = Самые частые ходы, на которые у тебя нет ответа.
repertoire-gaps-none = В сохранённых партиях нет ходов, которых не хватает твоим вариантам.
repertoire-sample = Учтены только последние добавленные партии: { $count }.
repertoire-share = { $share } в позиции
repertoire-player = Твоё имя в партиях
repertoire-games-none = Ни одна твоя партия этим цветом не совпала с репертуаром. Введи своё имя выше или загрузи партии:
repertoire-by-player = твоё отклонение
repertoire-by-opponent = отклонение соперника
repertoire-by-end = до конца варианта
repertoire-left-player = Твой ход { $move } вместо { $expected }
repertoire-left-opponent = Ход соперника { $move } вместо { $expected }
repertoire-left-end = Вариант закончился перед { $move }
repertoire-never-left = Партия закончилась в пределах репертуара
repertoire-newer = Новее
repertoire-older = Старше
repertoire-checked = Проверено ходов: { $checked } из { $moves }
repertoire-check = Проверить движком
repertoire-stop = Стоп
repertoire-sound = Среди проверенных ходов движок не нашёл плохих.
repertoire-fault = { $score } после { $refutation }. Лучше { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Подготовка к сопернику
prepare-about = По его сохранённым партиям: что он играет, где ошибается и где это пересекается с твоим репертуаром. Сначала импортируй его партии в разделе «Партии».
prepare-name = Имя соперника
prepare-side = Цвет соперника
prepare-all-games = Все сохранённые партии
prepare-since = С какого года (необязательно)
prepare-go = Подготовиться
prepare-change = Изменить
prepare-none-white = Нет партий, где «{ $name }» играет белыми.
prepare-none-black = Нет партий, где «{ $name }» играет чёрными.
prepare-as-white = { $name } белыми
prepare-as-black = { $name } чёрными
prepare-score = набирает { $share }
prepare-theirs = Что здесь играет соперник
prepare-against = Что здесь играли против него
prepare-no-moves = В первых двадцати ходах ни одна его партия отсюда не продолжается.
prepare-kept = Есть в твоём репертуаре
prepare-findings = Выводы
prepare-openings = Как он начинает
prepare-lines = Главные варианты
prepare-weaknesses = Где он набирает мало
prepare-weaknesses-about = Заметно ниже его обычного результата, от пяти партий. Что-то из этого случайно.
prepare-novelties = Где он уходит от теории
prepare-novelties-about = Теория — это дебюты с названиями и любая позиция из трёх других сохранённых партий.
prepare-faults = Привычки, которые не одобряет движок
prepare-uncovered = Чего не хватает твоему репертуару
prepare-surprises = Твои ходы, которых он не встречал
prepare-no-repertoire = Создай репертуар, чтобы увидеть, где он пересекается с его партиями.

## The tree that grows under a position

tree-none = Вырасти дерево из этой позиции: Ferz продлевает самые важные варианты и сохраняет всё найденное. Работа продолжится, даже если закрыть вкладку.
tree-not-here = Здесь у дерева пока нет ходов.
tree-grow = Растить
tree-time = Как долго
tree-effort = Усилие на позицию
tree-quick = Быстро
tree-normal = Обычно
tree-deep = Глубоко
tree-growing = Растёт: +{ $count }, ещё { $time }.
tree-root = К корню
tree-positions =
    { $count ->
        [one] Изучена { $count } позиция
        [few] Изучено { $count } позиции
       *[many] Изучено { $count } позиций
    }
tree-preferred = Предпочесть { $move }
tree-ignored = Не учитывать { $move }
tree-add-line = Добавить этот вариант в дерево
