"""Claims that material is won. They are counted at the end of the quoted line, which must be quiet."""

from collections import Counter

import chess

from .told import WORTH, Json, Told, material, need, to_gain

# The plies of the other engine's own play for which a gain must last.
CONTINUATION = 4


def named(phrase: Json | None) -> Counter[int]:
    """The worth of each piece in a phrase such as "a rook for two pawns", with those given away counted below 0."""
    if phrase is None:
        return Counter()
    args = phrase["args"]
    if phrase["id"] in ("reason-one", "reason-several"):
        return Counter({chess.PIECE_NAMES.index(args["piece"]): args.get("count", 1)})
    counts = named(args.get("won") or args.get("first"))
    counts.update(named(args.get("second")))
    counts.subtract(named(args.get("given")))
    return counts


def captured(end: chess.Board, plies: int, winner: chess.Color) -> tuple[Counter[int], list[bool]]:
    """What the last plies took, with a knight for a bishop struck out; and whether each promotion is the winner's."""
    board, counts, promotions = end.copy(), Counter[int](), []
    for _ in range(plies):
        move = board.pop()
        if board.is_capture(move):
            counts[board.piece_type_at(move.to_square) or chess.PAWN] += 1 if board.turn == winner else -1
        if move.promotion:
            promotions.append(board.turn == winner)
    while counts[chess.KNIGHT] * counts[chess.BISHOP] < 0:
        step = 1 if counts[chess.KNIGHT] > 0 else -1
        counts.update({chess.KNIGHT: -step, chess.BISHOP: step})
    return counts, promotions


def exchange_start(start: chess.Board) -> chess.Board:
    """The position before the captures on one square that led to this one."""
    board, square = start.copy(), start.peek().to_square
    while board.move_stack and board.peek().to_square == square:
        move = board.pop()
        if not board.is_capture(move):
            board.push(move)
            break
    return board


def settled(board: chess.Board, winner: chess.Color) -> int:
    return material(board, winner) + to_gain(board.copy()) * (1 if board.turn == winner else -1)


def check(told: Told, sentence: Json) -> None:
    args, winner = sentence["args"], sentence["args"]["side"] == "white"
    need(winner == told.actor and (args["mood"] == "would") == told.move["missed"], "who wins it, and whether")
    is_counting = any(other["id"] == "reason-counting" for other in told.move["sentences"])
    start, end = exchange_start(told.start) if is_counting else told.start, told.after(args)
    gain = material(end, winner) - material(start, winner)
    need(gain > 0, "material is won")
    if args.get("won", {}).get("id") == "reason-some-material":
        least = 1
    else:
        counts, promotions = captured(end, end.ply() - start.ply(), winner)
        claimed = named(args.get("won"))
        claimed.subtract(named(args.get("given")))
        need(counts == claimed, "the pieces named are those taken")
        need(promotions == ([] if sentence["id"] == "reason-wins" else [True]), "the promotions")
        # A piece is still won if a pawn then falls.
        least = gain - 1 if gain >= WORTH[chess.KNIGHT] else gain
    least += material(start, winner)
    need(not end.is_check() and settled(end, winner) >= least, "the line ends quietly")

    later = end.copy()
    score, line = told.search(end)
    for move in line[:CONTINUATION]:
        later.push(move)
    mates = score.is_mate() and ((score.mate() or 0) > 0) == (end.turn == winner)
    told.agree(mates or settled(later, winner) >= least, "the gain lasts")
