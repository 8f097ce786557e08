"""Measures the constants of centipawns and chances, from the PGN of a match of Ferz against itself."""

import argparse
import math
import random
import re
from collections import Counter
from pathlib import Path

import chess
import chess.pgn
from chess.engine import Limit, SimpleEngine

COMPARED_POSITIONS = 1000
COMPARED_NODES = 30_000
# Beyond this the two scales part ways, and the result is no longer in doubt.
LARGEST_CENTIPAWNS = 300
# In a level position, the size of a score is mostly its engine's error.
SMALLEST_CENTIPAWNS = 50


def read_moves(path: Path) -> list[tuple[str, int, float]]:
    """For each move: the FEN before it, the mover's centipawns, and the mover's points in the end."""
    moves = []
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            white_points = {"1-0": 1.0, "0-1": 0.0}.get(game.headers["Result"], 0.5)
            board = game.board()
            for node in game.mainline():
                if score := re.match(r"([-+]?\d+\.\d+)/", " ".join(node.comments)):
                    points = white_points if board.turn == chess.WHITE else 1 - white_points
                    moves.append((board.fen(), round(float(score[1]) * 100), points))
                board.push(node.move)
    return [move for move in moves if abs(move[1]) <= LARGEST_CENTIPAWNS]


def fit_chances(outcomes: Counter[tuple[int, float]]) -> tuple[int, int]:
    """The likeliest centre and spread of the logistic curve of wins."""

    def likelihood(curve: tuple[int, int]) -> float:
        total = 0.0
        for (lead, points), count in outcomes.items():
            win, loss = (1 / (1 + math.exp((curve[0] - side) / curve[1])) for side in (lead, -lead))
            total += count * math.log({1.0: win, 0.0: loss}.get(points, 1 - win - loss))
        return total

    return max(((centre, spread) for centre in range(30, 200, 2) for spread in range(14, 90, 2)), key=likelihood)


def scale_against(reference: str, moves: list[tuple[str, int, float]]) -> float:
    """How many of Ferz's centipawns make one of the reference engine's."""
    ours = theirs = 0
    with SimpleEngine.popen_uci(reference) as engine:
        for fen, centipawns, _ in random.Random(1).sample(moves, COMPARED_POSITIONS):
            score = engine.analyse(chess.Board(fen), Limit(nodes=COMPARED_NODES))["score"].relative.score()
            if score is None or abs(score) > 2 * LARGEST_CENTIPAWNS:
                continue
            if abs(centipawns + score) / 2 >= SMALLEST_CENTIPAWNS:
                ours, theirs = ours + abs(centipawns), theirs + abs(score)
    return ours / theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--reference", default="stockfish")
    options = parser.parse_args()
    moves = read_moves(options.games)
    scale = scale_against(options.reference, moves)
    centre, spread = fit_chances(Counter((round(centipawns / scale), points) for _, centipawns, points in moves))
    print(f"{len(moves)} moves: multiply UNITS_PER_PAWN by {scale:.3f}; HALF_WON {centre}; SPREAD {spread}")


if __name__ == "__main__":
    main()
