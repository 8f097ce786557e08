## Today's practice

practice-title = Занятие на сегодня
practice-card =
    { $kind ->
        [mistake] Из твоей партии
        [repertoire] Твой репертуар
       *[puzzle] Задача
    }
practice-kind =
    { $kind ->
        [mistake] Твои ошибки
        [repertoire] Репертуар
       *[puzzle] Задачи
    }
practice-column =
    { $column ->
        [due] Повторить
        [new] Новые
       *[done] Готово
    }
practice-all = Заниматься всем
practice-new = новое
practice-left = Осталось: { $left }
practice-to-move = Ход { WORD($side, form: "gen") }
practice-your-move = { WORD($side) } ходят. Как ты здесь играешь?
practice-played-against = В партии (соперник: { $name }) было { $move } – найди ход лучше.
practice-right = { $move } — твой ход
practice-again =
    { $days ->
        [0] Повторим сегодня.
        [1] Повторим завтра.
        [one] Повторим через { $days } день.
        [few] Повторим через { $days } дня.
       *[many] Повторим через { $days } дней.
    }
practice-next-due =
    { $days ->
        [1] Следующее повторение завтра.
        [one] Следующее повторение через { $days } день.
        [few] Следующее повторение через { $days } дня.
       *[many] Следующее повторение через { $days } дней.
    }
practice-drop = Больше не спрашивать
practice-dropped = Эта позиция больше не появится.
practice-finished = На сегодня всё. Молодец!
practice-nothing = На сегодня заданий нет
practice-get-mistake = Загрузи свои партии и поработай над ошибками
practice-get-repertoire = Составь репертуар и повторяй дебюты
practice-more = Ещё новые позиции
practice-puzzles = Решать задачи
