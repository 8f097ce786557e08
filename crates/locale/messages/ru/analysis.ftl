analysis-untitled = Доска без названия
analysis-empty = Двигай фигуры или вставь FEN либо PGN.
analysis-boards = Доски
analysis-new = Новая
analysis-new-board = Новая доска
analysis-open = Открыть
analysis-save = Сохранить
analysis-edit = Редактор
analysis-play = Играть отсюда
analysis-done = Готово
analysis-redo = Повторить
analysis-notes = Заметки
analysis-comment = Комментировать
analysis-comment-on = Комментарий к { $move }
analysis-comment-before = Комментарий перед { $move }
analysis-comment-start = Комментарий к начальной позиции
analysis-promote = Повысить вариант
analysis-main-line = Главным
analysis-make-main-line = Сделать главным вариантом
analysis-delete = Удалить
analysis-delete-from-here = Удалить с этого хода
analysis-deleted =
    { $count ->
        [one] Удалён { $count } ход.
        [few] Удалено { $count } хода.
       *[many] Удалено { $count } ходов.
    }
analysis-previous-kept = Прежний анализ остался в разделе «Доски».
analysis-changed = Эту доску изменили в другом месте, и теперь она обновлена. Посмотри и попробуй ещё раз.
analysis-played = Эта партия останется такой, какой была сыграна. Её ходы можно изменить в копии.
analysis-twin = Точно такая же партия уже сохранена.
analysis-too-large = Столько в партию не поместится, поэтому ничего не изменилось.
analysis-full = На доске помещается не больше { $most } ходов вместе с вариантами.
analysis-unkept = Эта доска сохранится только до остановки Ferz, поэтому скачай всё нужное. { $why }
analysis-no-board = Такой доски нет. Если её удалили, поищи в разделе «Доски».
analysis-no-boards = Здесь хранятся все доски, с которыми ты работаешь.
analysis-find-board = Найти доску
analysis-board-open = Открыта
analysis-board-stored = В твоих партиях
analysis-board-deleted = Доска удалена.
analysis-open-title = Открыть позицию или партию
analysis-paste = Вставь FEN или PGN
analysis-choose-file = Выбрать файл…
analysis-which-game = Какую партию открыть?
analysis-first-games = Показаны первые { $shown } из { $total }. Чтобы увидеть все, импортируй файл в разделе «Партии».
analysis-save-title = Сохранить или поделиться
analysis-kept-as-board = Каждое изменение сохраняется в разделе «Доски». Если добавить анализ к партиям, он появится в поиске и в базе дебютов.
analysis-kept-as-game = Это одна из твоих партий. Каждое изменение сохраняется в ней.
analysis-store = Добавить к моим партиям
analysis-make-copy = Создать копию
analysis-copy-fen = Копировать FEN
analysis-copy-pgn = Копировать PGN
analysis-download = Скачать
analysis-details = Название и сведения

## Tags

tag-event = Название или турнир
tag-white = Белые
tag-black = Чёрные
tag-whiteelo = Рейтинг белых
tag-blackelo = Рейтинг чёрных
tag-date = Дата
tag-site = Место
tag-round = Тур
tag-result = Результат
tag-no-result = Нет
tag-too-long = В названии может быть не больше { $most } знаков.
tag-bad-date = Пиши дату, начиная с года, например 2024.12.31. Можно указать только год.
tag-bad-rating = Рейтинг — это целое число, например 1500.
tag-result-forced = Партия закончилась на доске, и это определяет её результат.

## The engine and the explorer

engine-switch = Движок
engine-threat = Угроза
engine-lines = Варианты
engine-line-count =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }
engine-every-move = Все ходы
engine-thinking = Думает…
engine-over = Партия окончена.
engine-depth = Глубина { $depth }
engine-speed = { $millions } млн позиций/с
engine-remembered = из памяти
engine-deeper = Глубже
engine-threat-is-check = При шахе угроза — сам шах.
engine-not-kept = эти варианты не удаётся сохранить
explorer-title = Дебюты
explorer-none = Ни одна из твоих партий не продолжается из этой позиции.
explorer-list = Показать эти партии
explorer-results = Побед белых: { $white }. Ничьих: { $draws }. Побед чёрных: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Хороший ход
glyph-2 = Ошибка
glyph-3 = Блестящий ход
glyph-4 = Грубая ошибка
glyph-5 = Интересный ход
glyph-6 = Сомнительный ход
glyph-7 = Единственный ход
glyph-22 = Цугцванг
glyph-10 = Равная позиция
glyph-13 = Неясная позиция
glyph-14 = У белых немного лучше
glyph-15 = У чёрных немного лучше
glyph-16 = У белых лучше
glyph-17 = У чёрных лучше
glyph-18 = У белых выиграно
glyph-19 = У чёрных выиграно
glyph-146 = Новинка
glyph-32 = Перевес в развитии
glyph-36 = Инициатива
glyph-40 = Атака
glyph-132 = Контригра
glyph-138 = Цейтнот
glyph-44 = С компенсацией
glyph-140 = С идеей

## The drawer, and drawing

drawer-title = Что известно об этой позиции
drawer-explorer = Партии
drawer-people = Люди
drawer-tree = Дерево
draw-switch = Рисовать стрелки и кружки
draw-help = Проведи или выбери два поля, чтобы нарисовать стрелку. Одно поле дважды даст кружок.
draw-board = Доска для рисования. Клавиши со стрелками выбирают поле; Enter начинает и заканчивает стрелку.
draw-green = Зелёный
draw-red = Красный
draw-blue = Синий
draw-yellow = Жёлтый
draw-clear = Стереть
draw-begun = Рисуем от { $square }
draw-arrow = Стрелка с { $from } на { $to }
draw-circle = Кружок на { $square }
draw-erased = Стёрто
