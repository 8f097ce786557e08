### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Draw by stalemate: no legal move, and no check
    [insufficient_material] Draw: neither side has the pieces to win
    [dead_position] Draw: neither side can ever give checkmate
    [resignation] Draw: one side resigned, but the other could never have won
    [fifty_moves] Draw: fifty moves without a capture or a pawn move
    [seventy_five_moves] Draw: seventy-five moves without a capture or a pawn move
    [threefold_repetition] Draw: the same position three times
    [fivefold_repetition] Draw: the same position five times
    [seventy_moves] Draw: seventy moves without a capture or a pawn move
    [agreement] Draw by agreement
    [time] Draw: time ran out, but the other side could never have won
    [adjudication] Draw by adjudication
   *[other] Draw
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] wins by checkmate
    [stalemate] wins by stalemate
    [all_pieces_lost] wins by losing every piece
    [resignation] wins: { WORD($loser) } resigned
    [time] wins: { WORD($loser) } ran out of time
    [forfeit] wins: { WORD($loser) } broke a rule
    [abandoned] wins: { WORD($loser) } left the game
    [adjudication] wins by adjudication
   *[other] wins
}

## Why a command did nothing

refusal-game-over = The game is over.
refusal-not-your-turn = It is not your move yet.
refusal-coach-is-waiting = First answer the coach: take the move back, or keep it.
refusal-no-warning = The coach has not warned of anything.
refusal-nothing-to-undo = There is no move to take back.
refusal-nothing-to-redo = There is no move to play again.
refusal-not-thinking = Ferz is not thinking: it is your move.
refusal-no-offer = No draw has been offered.
refusal-no-claim = To claim a draw you need the same position three times, or fifty moves with no capture or pawn move.
refusal-which-side = Which of you does that?
refusal-not-your-side = Ferz plays that side.
refusal-overtaken = The game had already moved on. Look again.

## News

play-declined = Ferz declines the draw, and would like to play on.
play-changed-elsewhere = This game was changed elsewhere, so it goes on here as game { $id }.
play-branched = Game { $id } is kept with its result. This is a new game.
play-crash-move = Ferz had to move without thinking: { $cause }.
play-crash-coach = The coach could not check that move: { $cause }.
play-crash-offer = Ferz could not weigh your offer, and plays on: { $cause }.
play-crash-hint = There is no hint: { $cause }.
play-crash-evaluation = There is no evaluation: { $cause }.
