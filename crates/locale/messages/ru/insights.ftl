insights-too-few = Статистика появится после { $least } разобранных партий. Пока их: { $count }.
insights-get-games = Добавить свои партии
insights-how = Каждое число открывает партии, на которых оно основано. Если их слишком мало, оно не показывается.
insights-no-games = За этим числом сейчас нет ни одной партии.
insights-all = Все партии
insights-newer = Новее
insights-older = Старее
insights-which = Какие партии
insights-last = Последние { $count }
insights-any-speed = Любой контроль
insights-any-colour = Оба цвета
insights-as = { CAPITAL(WORD($side, form: "ins")) }
insights-speed =
    { $speed ->
        [bullet] Пуля
        [blitz] Блиц
        [rapid] Рапид
        [classical] Классика
       *[daily] Заочно или без часов
    }
insights-by-colour = По цвету
insights-by-speed = По контролю времени
insights-score = Очки
insights-results = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
insights-error-rate = Ошибок на 100 ходов
insights-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
insights-errors =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
insights-time-trouble = Когда осталось меньше 30 секунд
insights-tactics = Тактика в твоих ошибках
insights-allowed-title = { $tactic }: допущено
insights-missed-title = { $tactic }: упущено
insights-chances = Выигранные и проигранные позиции
insights-chances-means = Выигранная — это шансы от 75 %, то есть около трёх пешек.
insights-won = Было выиграно
insights-unconverted = Нереализованный перевес
insights-lost = Было проиграно
insights-saved = Спасённые партии
insights-trend = Динамика
insights-period = Период { $number }
insights-trend-up = В новой половине этих партий твоя точность выше на { $points } п. п.
insights-trend-down = В новой половине этих партий твоя точность ниже на { $points } п. п.
insights-trend-flat = По этим партиям явных изменений точности не видно.

insights-advice = Над чем работать
insights-no-advice = Пока явных слабостей не видно. Нужно больше партий.
advice-see = Посмотреть партии
advice-allowed = Берегись: { $tactic }
advice-allowed-why = Партий, где это допущено: { $count } из { $total }. Перед каждым ходом ищи шахи и взятия соперника.
advice-missed = Учись замечать: { $tactic }
advice-missed-why = Партий, где это упущено: { $count } из { $total }. После каждого хода соперника спрашивай себя, что он ослабил.
advice-clock = Береги время на часах
advice-clock-why = Когда остаётся меньше 30 секунд, ошибки — { $here } % твоих ходов, а обычно — { $elsewhere } %.
advice-phase = Твоя слабая стадия: { $phase }
advice-phase-why = Здесь ошибки — { $here } % твоих ходов, а в остальной партии — { $elsewhere } %.
advice-opening = Изучи этот дебют: { $opening }
advice-opening-why = В нём ты набираешь { $here } % очков, а в остальных партиях — { $elsewhere } %.
advice-convert = Доводи выигранные партии до победы
advice-convert-why = Выигранных позиций: { $total }, из них не доведено до победы: { $count }. С перевесом меняй фигуры и следи за часами.
