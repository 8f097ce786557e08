"""Claims about attacks, mates and draws. Each function is named after its message, and gets its variables."""

import chess

from .told import WORTH, Json, Told, need, passed, pieces, taken, to_gain, to_move


def worth(board: chess.Board, square: chess.Square) -> int:
    return WORTH[board.piece_type_at(square) or chess.PAWN]


def guards(board: chess.Board, square: chess.Square) -> chess.SquareSet:
    return board.attackers(bool(board.color_at(square)), square)


def enemies(board: chess.Board, square: chess.Square) -> chess.SquareSet:
    return board.attackers(not board.color_at(square), square)


def uncovered(board: chess.Board, front: chess.Square, behind: chess.Square) -> chess.SquareSet:
    """The enemy pieces that would attack `behind` but for the piece of its own colour in `front`."""
    without = board.copy(stack=False)
    without.remove_piece_at(front)
    need(board.color_at(front) == board.color_at(behind), "one side's pieces")
    return enemies(without, behind) - enemies(board, behind)


def exchange(board: chess.Board, move: chess.Move) -> int:
    """What a move wins if both sides go on taking on its square while that pays."""
    gain, after = taken(board, move), board.copy(stack=False)
    after.push(move)
    replies = after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    return gain - max([0, *(exchange(after, reply) for reply in replies)])


def mate(told: Told, args: Json) -> None:
    end, plies = told.boards[-1], 2 * args["count"] - 1
    if end.is_checkmate():
        need(end.turn != told.actor, "who mates")
    if plies <= 9 and "starting" not in told.move["reason"]:
        need(end.is_checkmate() and end.ply() - told.opening.ply() == plies, "the line ends in that mate")
    found = told.search(told.opening)[0].mate()
    told.agree(found is not None and 0 < found <= args["count"], "the mate is forced")


def back_rank_mate(told: Told, args: Json) -> None:
    mate(told, args)
    end = told.boards[-1]
    rank = chess.SquareSet(chess.BB_RANK_1 if end.turn else chess.BB_RANK_8)
    need(
        end.is_checkmate() and end.pieces(chess.KING, end.turn) & rank and end.checkers() & rank,
        "mate along the back rank",
    )


def draw(told: Told, args: Json) -> None:
    end = told.boards[-1]
    rules = {"stalemate": end.is_stalemate, "repetition": end.is_repetition, "fifty": end.is_fifty_moves}
    need(rules.get(args["rule"], end.is_insufficient_material)(), "the line ends in that draw")


def stalemate(told: Told, _: Json) -> None:
    need(told.boards[1].is_stalemate(), "stalemate")


def motif(told: Told, args: Json) -> None:
    if args["tactic"] == "promotion":
        need(any(board.peek().promotion and board.turn != told.actor for board in told.boards[1:]), "a promotion")


def attacks(told: Told, args: Json) -> None:
    board = told.after(args)
    attacker = board.peek().to_square
    need("attacker" not in args or pieces(board, args["attacker"]) == [attacker], "the piece that moved attacks")
    need(all(attacker in enemies(board, target) for target in pieces(board, args["targets"])), "it attacks them")


def fork(told: Told, args: Json) -> None:
    attacks(told, args)
    need(len(pieces(told.after(args), args["targets"])) > 1, "two targets")


def pin(told: Told, args: Json) -> None:
    board = told.after(args)
    [pinned], [behind] = pieces(board, args["pinned"]), pieces(board, args["behind"])
    need(any(worth(board, slider) < worth(board, behind) for slider in uncovered(board, pinned, behind)), "a pin")


def pinned_guard(told: Told, args: Json) -> None:
    pin(told, args)
    board = told.after(args)
    [pinned], square = pieces(board, args["pinned"]), chess.parse_square(args["square"])
    can_take = any(board.generate_legal_moves(chess.BB_SQUARES[pinned], chess.BB_SQUARES[square]))
    need(pinned in enemies(board, square) and not can_take, "only the pin forbids the capture")


def skewer(told: Told, args: Json) -> None:
    board = told.after(args)
    [front], [behind] = pieces(board, args["front"]), pieces(board, args["behind"])
    sliders = uncovered(board, front, behind)
    need(pieces(board, args["attacker"])[0] in sliders and worth(board, front) > worth(board, behind), "a skewer")


def attacks_shield(told: Told, args: Json) -> None:
    board = told.after(args)
    [front], [behind] = pieces(board, args["front"]), pieces(board, args["behind"])
    need(board.peek().to_square in enemies(board, front) and uncovered(board, front, behind), "a shield is attacked")


def discovery(told: Told, args: Json) -> None:
    board = told.after(args)
    [attacker], [target] = pieces(board, args["attacker"]), pieces(board, args["target"])
    before = board.copy()
    moved = before.pop()
    is_new = attacker != moved.to_square and target not in before.attacks(attacker)
    need(attacker in enemies(board, target) and is_new, "the move opens the line")


def double_check(told: Told, args: Json) -> None:
    board = told.after(args)
    need(len(board.checkers()) == 2 and set(board.checkers()) == set(pieces(board, args["checkers"])), "both check")


def trapped(told: Told, args: Json) -> None:
    board = told.after(args)
    [square] = pieces(board, args["piece"])
    moves = board.generate_legal_moves(chess.BB_SQUARES[square])
    need(enemies(board, square) and all(exchange(board, move) < 0 for move in moves), "no safe square")


def takes_guard(told: Told, args: Json) -> None:
    before = told.after(args).copy()
    [guarded], capture = pieces(before, args["guarded"]), before.pop()
    need(capture.to_square in guards(before, guarded), "a defender is taken")


def deflects(told: Told, args: Json) -> None:
    board = told.after(args)
    [guard], [guarded] = pieces(board, args["guard"]), pieces(board, args["guarded"])
    replied = told.boards[board.ply() - told.start.ply() + 1]
    reply, before = replied.peek(), told.span(args["line"])[0]
    is_drawn = reply.from_square == guard and reply.to_square not in guards(replied, guarded)
    need(guard in guards(before, guarded) and is_drawn, "a defender is drawn away")


def threatens(told: Told, args: Json) -> None:
    board = passed(told.after(args))
    board.push_san(args["mate"])
    need(board.is_checkmate(), "mate is threatened")


def first_capture(told: Told, args: Json) -> chess.Move:
    """The actor's first move, which must take the piece named at a profit."""
    move = told.boards[told.opening.ply() - told.start.ply() + 1].peek()
    need(pieces(told.opening, args["piece"]) == [move.to_square], "the line takes that piece")
    need(exchange(told.opening, move) > 0, "taking it pays")
    return move


def undefended(told: Told, args: Json) -> None:
    need(not guards(told.opening, first_capture(told, args).to_square), "nothing defends it")


def cheaper(told: Told, args: Json) -> None:
    move, board = first_capture(told, args), told.opening
    need(pieces(board, args["attacker"]) == [move.from_square], "that piece takes it")


def bad_trade(told: Told, args: Json) -> None:
    move = told.boards[1].peek()
    is_there = told.start.is_capture(move) and move.to_square == chess.parse_square(args["square"])
    need(is_there and exchange(told.start, move) < 0, "the trade loses material")


def no_recapture(told: Told, args: Json) -> None:
    before = told.start.copy()
    theirs, ours = before.pop(), told.after(args).peek()
    is_there = pieces(told.start, args["piece"]) == [theirs.to_square] == [ours.to_square]
    need(before.is_capture(theirs) and is_there, "it takes back")


def threat(told: Told, args: Json) -> None:
    move, board = told.after(args).peek(), passed(told.start)
    need(board.is_legal(move), "the move was already possible")
    gained = told.search(board, move)[0].score(mate_score=10_000) + told.search(told.start)[0].score(mate_score=10_000)
    told.agree(gained >= 50, "the threat was worth half a pawn")


def sacrifice(told: Told, args: Json) -> None:
    offered = told.boards[1]
    need(pieces(offered, args["piece"]) == [told.boards[2].peek().to_square], "the line takes that piece")
    need(to_gain(to_move(offered, not told.mover)) > 0, "it can be won")
    need("standing" in args or told.after(args).is_checkmate(), "taking it is mated")


CLAIMS = {
    **{
        check.__name__: check
        for check in (
            *(mate, back_rank_mate, draw, stalemate, motif, attacks, fork, pin, pinned_guard, skewer, attacks_shield),
            *(discovery, double_check, trapped, takes_guard, deflects, threatens, undefended, cheaper, bad_trade),
            *(no_recapture, threat, sacrifice),
        )
    },
    "free": undefended,
    "hangs": undefended,
    "takeable": first_capture,
    "outnumbered": first_capture,
    "mating_sacrifice": sacrifice,
}
