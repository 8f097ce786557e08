"""A reviewed move, and the means to replay what its reason quotes."""

import re
from dataclasses import dataclass
from typing import Any

import chess
from chess.engine import Limit, Score, SimpleEngine

Json = dict[str, Any]
WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 100}
DEEPEST_EXCHANGE = 8


class Untrue(Exception):
    """A claim does not hold."""


def need(condition: object, claim: str) -> None:
    if not condition:
        raise Untrue(claim)


def material(board: chess.Board, side: chess.Color) -> int:
    return sum(WORTH[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def to_gain(board: chess.Board, least: int = 0, most: int = 100, depth: int = DEEPEST_EXCHANGE) -> int:
    """The pawns that the side to move can win by captures, anywhere on the board, against the best captures back."""
    least = max(least, 0)
    captures = sorted(board.generate_legal_captures(), key=lambda move: -taken(board, move)) if depth else []
    for move in captures:
        gain = taken(board, move)
        if least >= most or gain <= least:
            break
        board.push(move)
        least = max(least, gain - to_gain(board, gain - most, gain - least, depth - 1))
        board.pop()
    return least


def taken(board: chess.Board, move: chess.Move) -> int:
    return WORTH[board.piece_type_at(move.to_square) or chess.PAWN] if board.is_capture(move) else 0


def passed(board: chess.Board) -> chess.Board:
    other = board.copy(stack=False)
    other.push(chess.Move.null())
    other.clear_stack()
    return other


def to_move(board: chess.Board, side: chess.Color) -> chess.Board:
    return board.copy(stack=False) if board.turn == side else passed(board)


def replay(start: chess.Board, sans: list[str]) -> list[chess.Board]:
    """The start, and the position after each move."""
    boards = [start]
    for san in sans:
        boards.append(boards[-1].copy())
        boards[-1].push_san(san)
    return boards


def pieces(board: chess.Board, phrase: Json) -> list[chess.Square]:
    """The squares in a phrase such as "the rook on a8 and the king on e8", which must hold those pieces."""
    args = phrase["args"]
    if phrase["id"] != "reason-piece":
        return pieces(board, args["first"]) + pieces(board, args["second"])
    square = chess.parse_square(args["square"])
    need(
        board.piece_type_at(square) == chess.PIECE_NAMES.index(args["piece"]), f"a {args['piece']} on {args['square']}"
    )
    return [square]


@dataclass
class Told:
    move: Json
    # The position before the move, with the game's moves on its stack.
    start: chess.Board
    engine: SimpleEngine
    nodes: int

    def __post_init__(self) -> None:
        self.mover = self.start.turn
        self.boards = replay(self.start, self.move["line"])
        self.is_own = self.move["missed"] or self.move["verdict"] in ("great", "brilliant")
        # The side whose doing the reason tells, and the position before its first move.
        self.actor = self.mover if self.is_own else not self.mover
        self.opening = self.boards[0 if self.is_own else 1]
        # What holds on the board, but not in the other engine's opinion.
        self.disputes: list[str] = []

    def span(self, quoted: str) -> tuple[chess.Board, chess.Board]:
        """The positions before and after some quoted moves, which must be a stretch of the move's line."""
        number, dots, *_ = re.split(r"(\.+)", quoted, maxsplit=1)
        first = 2 * (int(number) - 1) + (dots != ".") - self.start.ply()
        sans = [word for word in quoted.split() if not word.endswith(".")]
        need(first >= 0 and self.move["line"][first : first + len(sans)] == sans, f"{quoted} is in the line")
        return self.boards[first], self.boards[first + len(sans)]

    def after(self, args: Json) -> chess.Board:
        return self.span(args["line"])[1]

    def search(self, board: chess.Board, only: chess.Move | None = None) -> tuple[Score, list[chess.Move]]:
        info = self.engine.analyse(board, Limit(nodes=self.nodes), root_moves=[only] if only else None)
        return info["score"].relative, info.get("pv", [])

    def agree(self, condition: object, claim: str) -> None:
        if not condition:
            self.disputes.append(claim)
