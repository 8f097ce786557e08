### Почему ход хорош или плох.

## Части предложений

reason-piece =
    { $case ->
       *[subject] { WORD($piece) }
        [object] { WORD($piece, form: "acc") }
    } на { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } и { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, начиная с { $line }.
reason-stance =
    { $stance ->
       *[allows] Допускает
        [misses] Упускает
        [finds] Находит
    } { $what }

## Оценки

reason-level = позиция равная ({ $score })
reason-lead =
    у { WORD($side, form: "gen") } { $degree ->
       *[slight] небольшой перевес
        [clear] явный перевес
        [winning] выигранная позиция
    } ({ $score })
reason-forced-mate = у { WORD($side, form: "gen") } форсированный мат
reason-with = После { $line } { $standing }.
reason-now = Теперь { $standing }.
reason-best = Лучшим ходом был { $line }.

## Мат и ничья

reason-mate =
    мат в { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
reason-back-rank-mate = { reason-mate } по последней горизонтали
reason-draw =
    Допускает ничью { $rule ->
        [stalemate] патом
        [repetition] повторением позиции
        [fifty] по правилу пятидесяти ходов
       *[dead] в позиции, где мат невозможен
    }
reason-stalemate = Пат: { WORD($side, form: "dat") } не объявлен шах, и у них нет ходов.

## Тактика

reason-motif =
    { $tactic ->
        [fork] вилку
        [pin] связку
        [skewer] сквозной удар
        [discovered_attack] вскрытое нападение
        [double_check] двойной шах
        [removed_defender] уничтожение защитника
       *[promotion] превращение пешки
    }
reason-trap =
    { $stance ->
       *[allows] Позволяет поймать фигуру
        [misses] Упускает возможность поймать фигуру
        [finds] Находит способ поймать фигуру
    }
reason-material =
    { $stance ->
       *[allows] Теряет материал
        [misses] Упускает выигрыш материала
        [finds] Находит выигрыш материала
    }
reason-fork = после { $line } { $attacker } нападает на { $targets }
reason-pin = после { $line } { $pinned } под связкой, ведь позади стоит { $behind }
reason-pinned-guard = после { $line } { $pinned } не может бить на { $square }, ведь позади стоит { $behind }
reason-skewer = после { $line } { $attacker } нападает на { $front }, а позади стоит { $behind }
reason-discovery = после { $line } { $attacker } по открывшейся линии нападает на { $target }
reason-double-check = после { $line } { $checkers } шахуют одновременно
reason-trapped = после { $line } { $piece } под боем, и отступать некуда
reason-takes-guard = { $line } забирает фигуру, которая защищает { $guarded }
reason-threatens = после { $line } грозит { $mate }
reason-attacks = { $line } нападает на { $targets }
reason-attacks-shield = { $line } нападает на { $front }, а позади стоит { $behind }
reason-deflects = { $line } отвлекает { $guard } и оставляет { $guarded } без этого защитника
reason-free =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что { $piece } без защиты.
reason-takeable =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что можно выгодно взять { $piece }.
reason-hangs = Подставляет { $piece }: защиты там нет.
reason-undefended = Оставляет { $piece } без защиты.
reason-cheaper = Теперь { $attacker } берёт { $piece }.
reason-outnumbered = Оставляет { $piece } без достаточной защиты.
reason-bad-trade = Невыгодный размен на { $square }.
reason-no-recapture = Не бьёт в ответ: { $line } забирает { $piece }.

## Что выигрывается

reason-one = { WORD($piece, form: "acc") }
reason-several =
    { $piece ->
        [pawn]
            { $count } { $count ->
                [one] пешку
                [few] пешки
               *[many] пешек
            }
       *[other] { $count } { WORD($piece, form: "gen") }
    }
reason-for = { $won } за { $given }
reason-some-material = материал
reason-wins =
    { WORD($side) } { $mood ->
        [would] выиграли бы
       *[does] выигрывают
    } { $won }: { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку: { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку, отдав { $given }: { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] провели бы пешку и выиграли
       *[does] проводят пешку и выигрывают
    } { $won }: { $line }.
reason-counting = Это с учётом только что взятого.
reason-anyway = { WORD($side) } получают это и после { $line }, но в итоге выигрывают меньше.

## Тихие ошибки

reason-threat = Не замечает угрозу { $line }.
reason-better-plan = Упускает более сильный план
reason-king-attack = Допускает атаку на короля
reason-is-besieged =
    после { $line } { $piece } в опасности: на соседние поля нацелены { $count } { $count ->
        [one] фигура
        [few] фигуры
       *[many] фигур
    }, включая ферзя
reason-weak-king = Ослабляет короля
reason-is-bare = после { $line } { $piece } не прикрыт пешкой по вертикали «{ $file }»
reason-checks = Подставляет короля под шахи
reason-no-castling = Теряет право на рокировку
reason-passed-pawn = Допускает проходную пешку
reason-is-passed = после { $line } { $piece } становится проходной
reason-runner = Даёт ход проходной пешке
reason-is-far =
    после { $line } { $piece } в { $count ->
        [one] одном шаге
        [few] { $count } шагах
       *[many] { $count } шагах
    } от превращения
reason-weak-pawn = Ослабляет пешки
reason-is-doubled = после { $line } { $piece } сдвоена
reason-is-isolated = после { $line } { $piece } изолирована
reason-into-pin = Допускает связку
reason-passive = Оставляет фигуру пассивной
reason-is-shut-in = после { $line } { $piece } имеет не больше одного безопасного хода
reason-tempo = Позволяет прогнать фигуру
reason-invasion = Допускает вторжение
reason-has-entered = после { $line } { $piece } стоит в лагере соперника
reason-outpost = Отдаёт сильное поле
reason-is-outpost = после { $line } { $piece } недосягаем для пешек
reason-bishop-pair = Отдаёт пару слонов
reason-has-pair = после { $line } два слона только у { WORD($side, form: "gen") }
reason-pawn-ending = Переходит в пешечный эндшпиль
reason-queen-trade = Допускает размен ферзей

## Похвала

reason-sacrifice = Жертвует { $piece }: после { $line } { $standing }.
reason-mating-sacrifice = Жертвует { $piece }, и принятие жертвы ведёт к мату: { $line }.
reason-only-move = Единственный хороший ход: после следующего по силе, { $line }, { $standing }.
