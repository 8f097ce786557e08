### What people of each rating play, and the level that adapts.

people-rating = Игроки с рейтингом
people-none = Здесь нет ходов.
people-note = Прогноз по партиям с lichess.org.
people-bad-rating = Выбери рейтинг от { $least } до { $most }.
people-fault = { $degree ->
    [high] Частая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
    [middle] Нередкая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
   *[low] Редкая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
}
people-best = { $degree ->
    [high] Ход { $best } было легко найти: его находят { $percent }%.
    [middle] Ход { $best } надо было поискать: его находят { $percent }%.
   *[low] Ход { $best } было трудно найти: его находят { $percent }%.
}
people-found = Этот ход находят { $percent }% игроков с рейтингом { $rating }.
people-first = Сначала разбери эти ходы
people-first-why = Большинство игроков чуть сильнее этих ошибок не делает.

setup-adaptive = Подстраивать уровень под мои результаты
setup-resigns = Ferz сдаётся в проигранных позициях и предлагает ничью
rating-guess = Начни с примерной оценки. После каждой шахматной партии из начальной позиции уровень следует за твоим рейтингом.
rating-yours = Твой рейтинг — { $rating } после { $count } { $count ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}. Ferz играет на этом уровне.
rating-now = Твой рейтинг теперь { $rating } ({ $change }).
