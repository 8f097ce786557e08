### What surrounds every page, and the board.

shell-play = Игра
shell-learn = Уроки
shell-coach = Тренер
shell-coach-coach = Главная
shell-coach-practice = Занятие
shell-coach-insights = Статистика
shell-coach-puzzles = Задачи
shell-coach-repertoire = Репертуар
shell-analysis = Анализ
shell-games = Партии
shell-new-game = Новая партия
shell-you = Ты
shell-settings = Настройки
shell-language = Язык
shell-language-auto = Как в браузере
shell-model-written = Переводы написаны языковой моделью и могут содержать ошибки.
shell-theme = Тема
shell-theme-auto = Как в системе
shell-theme-light = Светлая
shell-theme-dark = Тёмная
shell-sound = Звук
shell-close = Закрыть
shell-cancel = Отмена
shell-undo = Отменить
shell-back = Назад
shell-retry = Повторить
shell-loading = Загрузка…
shell-error = Не получилось
shell-no-such-page = Такой страницы нет.
shell-not-sent = Ferz не смог это прочитать.
shell-unexpected = На странице произошёл сбой. Обнови её: твоя работа сохранена.
shell-connection-lost = Нет связи… «ferz serve» ещё работает?
shell-connection-locked = Открой полный адрес, который показал «ferz serve».

## The board

board-label = Шахматная доска. Стрелки выбирают поле, Enter берёт и ставит фигуру.
board-cube-label = Пять уровней. Стрелки выбирают поле, Page Up и Page Down меняют уровень.
board-cube-legend = A — низ куба, E — верх. Укажи на поле, чтобы увидеть поля над ним и под ним.
board-level = Уровень { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = Превратить в { WORD($piece, form: "acc") }
board-picked-up = Выбрана фигура на { $square }
board-flip = Перевернуть доску
board-first = Начало партии
board-previous = Предыдущий ход
board-next = Следующий ход
board-last = Последний ход
board-moves = Ходы
board-type-move = Введи ход
