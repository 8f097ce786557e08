"""The plain values that the native classes take and return."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._native import Move

STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
SQUARES = list(range(64))
SQUARE_NAMES = [file + rank for rank in "12345678" for file in "abcdefgh"]


def parse_square(name: str) -> int:
    """The number of a square: 0 for a1, 7 for h1 and 63 for h8."""
    if name not in SQUARE_NAMES:
        raise ValueError(f"{name!r} is no square")
    return SQUARE_NAMES.index(name)


def square_name(square: int) -> str:
    """The name of a square, such as "e4"."""
    if square not in SQUARES:
        raise ValueError(f"a square is from 0 to 63, not {square!r}")
    return SQUARE_NAMES[square]


class Color(enum.IntEnum):
    """A side. `~color` is the other one. White equals True and Black False, as in python-chess."""

    BLACK = 0
    WHITE = 1

    def __str__(self) -> str:
        return f"Color.{self.name}"

    def __invert__(self) -> Color:
        return BLACK if self else WHITE


class PieceType(enum.IntEnum):
    """A kind of piece."""

    PAWN = 1
    KNIGHT = 2
    BISHOP = 3
    ROOK = 4
    QUEEN = 5
    KING = 6


WHITE, BLACK = Color.WHITE, Color.BLACK
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = PieceType


@dataclass(frozen=True)
class Piece:
    """A kind of piece with its side."""

    piece_type: PieceType
    color: Color

    def symbol(self) -> str:
        """Its letter in a FEN."""
        return ("PNBRQK" if self.color else "pnbrqk")[self.piece_type - 1]

    def __str__(self) -> str:
        return self.symbol()


class LegalMoves(list["Move"]):
    """The legal moves of a board, at the time of asking."""

    __slots__ = ()

    def count(self, move: Move | None = None, /) -> int:
        """How many there are, as in python-chess, or how many equal `move`."""
        return len(self) if move is None else super().count(move)


class Termination(enum.Enum):
    """Why a game is over."""

    CHECKMATE = 1
    STALEMATE = 2
    INSUFFICIENT_MATERIAL = 3
    SEVENTYFIVE_MOVES = 4
    FIVEFOLD_REPETITION = 5
    FIFTY_MOVES = 6
    THREEFOLD_REPETITION = 7


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    termination: Termination
    winner: Color | None

    def result(self) -> str:
        """As PGN writes it."""
        return "1/2-1/2" if self.winner is None else "1-0" if self.winner else "0-1"


@dataclass(frozen=True)
class Score:
    """Centipawns or the moves to mate, and the chances to win, draw and lose in thousandths, all for `color`."""

    color: Color
    cp: int | None
    mate: int | None
    wdl: tuple[int, int, int]

    def pov(self, color: Color) -> Score:
        """The same score as `color` sees it. A mate that has been given is 0 for both."""
        if bool(color) == bool(self.color):
            return self
        return Score(~self.color, self.cp and -self.cp, self.mate and -self.mate, self.wdl[::-1])

    def white(self) -> Score:
        """The same score as White sees it."""
        return self.pov(WHITE)

    def __str__(self) -> str:
        return f"#{self.mate}" if self.cp is None else f"{self.cp / 100:+.2f}"


@dataclass(frozen=True)
class Line:
    """A line of best play, with its score for the side to move."""

    pv: list[Move]
    score: Score
    depth: int


@dataclass(frozen=True)
class MoveStatistics:
    """What a tree search knows of a move. The value is for the mover, from -1 to 1."""

    move: Move
    visits: int
    prior: float
    value: float


@dataclass(frozen=True)
class Analysis:
    """A search's lines and, from a tree search, its moves, each with the best first. `time` is in seconds."""

    lines: list[Line]
    moves: list[MoveStatistics]
    nodes: int
    time: float

    @property
    def best_move(self) -> Move | None:
        """None if there is no legal move."""
        return next(iter(self.lines[0].pv), None)

    @property
    def score(self) -> Score:
        """That of the best line."""
        return self.lines[0].score


class Step(NamedTuple):
    """A row for each game. Where one has ended, the observation and the mask are of the next."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@dataclass(frozen=True)
class Batch:
    """A row for each position: the action played, the result for the mover (NaN if unknown), and where it is from."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    results: NDArray[np.float32]
    games: NDArray[np.int64]
    plies: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.actions)
