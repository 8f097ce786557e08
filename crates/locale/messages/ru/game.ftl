### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Ничья из-за пата: ходов нет, и шаха нет
    [insufficient_material] Ничья: ни у кого не хватает фигур для победы
    [dead_position] Ничья: никто уже не может поставить мат
    [resignation] Ничья: одна сторона сдалась, но другая не могла выиграть
    [fifty_moves] Ничья: пятьдесят ходов без взятий и ходов пешкой
    [seventy_five_moves] Ничья: семьдесят пять ходов без взятий и ходов пешкой
    [threefold_repetition] Ничья: позиция повторилась три раза
    [fivefold_repetition] Ничья: позиция повторилась пять раз
    [seventy_moves] Ничья: семьдесят ходов без взятий и ходов пешкой
    [agreement] Ничья по соглашению
    [time] Ничья: время вышло, но другая сторона не могла выиграть
    [adjudication] Ничья по решению судьи
   *[other] Ничья
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] выиграли: мат
    [stalemate] выиграли: пат
    [all_pieces_lost] выиграли, отдав все фигуры
    [resignation] выиграли: { WORD($loser, form: "the") } сдались
    [time] выиграли: у { WORD($loser, form: "gen") } вышло время
    [forfeit] выиграли: { WORD($loser, form: "the") } нарушили правила
    [abandoned] выиграли: { WORD($loser, form: "the") } покинули партию
    [adjudication] выиграли по решению судьи
   *[other] выиграли
}

## Why a command did nothing

refusal-game-over = Партия окончена.
refusal-not-your-turn = Сейчас не твой ход.
refusal-coach-is-waiting = Сначала ответь тренеру: верни ход или оставь его.
refusal-no-warning = Тренер ни о чём не предупреждал.
refusal-nothing-to-undo = Нет хода, который можно вернуть.
refusal-nothing-to-redo = Нет хода, который можно повторить.
refusal-not-thinking = Ferz не думает: сейчас твой ход.
refusal-no-offer = Ничью никто не предлагал.
refusal-no-claim = Потребовать ничью можно, если позиция повторилась три раза или сделано пятьдесят ходов без взятий и ходов пешкой.
refusal-which-side = Кто из вас это делает?
refusal-not-your-side = За эту сторону играет Ferz.
refusal-overtaken = Позиция уже изменилась. Посмотри ещё раз.

## News

play-declined = Ferz отклоняет ничью и хочет играть дальше.
play-changed-elsewhere = Эту партию изменили в другом месте, поэтому здесь она продолжается под номером { $id }.
play-branched = Партия { $id } сохранена вместе с результатом. Это новая партия.
play-crash-move = Ferz сделал ход не подумав: { $cause }.
play-crash-coach = Тренер не смог проверить этот ход: { $cause }.
play-crash-offer = Ferz не смог оценить предложение и играет дальше: { $cause }.
play-crash-hint = Подсказки нет: { $cause }.
play-crash-evaluation = Оценки нет: { $cause }.
