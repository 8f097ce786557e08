"""Asks another engine about a sample of the shipped puzzles. docs/design/puzzles.md has the figures."""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
from chess.engine import Limit, Score, SimpleEngine

SHIPPED = Path(__file__).parent.parent / "crates/puzzles/data/shipped.csv"
# In points of the judge's winning chance, on lichess's curve.
WINNING, CLEAR = 65, 15
OTHER_MOVE, NO_WIN, RIVAL = "prefers another move", "sees no win", "finds a second move nearly as good"


def chance(score: Score) -> float:
    return 100 * score.wdl(model="lichess").expectation()


def faults(row: dict[str, str], judge: SimpleEngine, nodes: int) -> Iterator[tuple[str, str]]:
    """Each objection to one of the solver's moves, with the position."""
    board = chess.Board(row["FEN"])
    for index, move in enumerate(map(chess.Move.from_uci, row["Moves"].split())):
        is_asked = index % 2 == 1 and board.legal_moves.count() > 1
        board.push(move)
        # Any mate ends a puzzle, so a mate is asked about only where it is the whole puzzle.
        if not is_asked or (board.is_checkmate() and index > 1):
            continue
        asked = board.copy(stack=1)
        asked.pop()
        best, second = judge.analyse(asked, Limit(nodes=nodes), multipv=2, game=object())
        own, rival = (chance(line["score"].relative) for line in (best, second))
        is_lesser_promotion = move.promotion and second["pv"][0].uci()[:4] == move.uci()[:4]
        where = f"{asked.fen()}: {move}; {best['pv'][0]} {own:.0f}%, {second['pv'][0]} {rival:.0f}%"
        if best["pv"][0] != move:
            yield OTHER_MOVE, where
        elif own < WINNING:
            yield NO_WIN, where
        elif own - rival < CLEAR and not (is_lesser_promotion and index > 1):
            yield RIVAL, where


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=Path, default=SHIPPED)
    parser.add_argument("--judge", default="stockfish")
    parser.add_argument("--nodes", type=int, default=100_000)
    parser.add_argument("--share", type=float, default=0.05, help="the chance of each puzzle to be asked about")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with options.puzzles.open(encoding="utf-8") as file:
        # Each puzzle throws its own dice, so the sample stays as the set grows.
        dice = [(random.Random(f"{options.seed}{row['PuzzleId']}").random(), row) for row in csv.DictReader(file)]
    rows = [row for throw, row in dice if throw < options.share]
    counts, agreed = Counter[str](), 0
    with SimpleEngine.popen_uci(options.judge) as judge:
        print(judge.id["name"])
        for row in rows:
            found = dict(faults(row, judge, options.nodes))
            counts.update(found.keys())
            agreed += not found
            for fault, where in found.items():
                print(f"{row['PuzzleId']}: {fault}: {where}", flush=True)
    for fault in (OTHER_MOVE, NO_WIN, RIVAL):
        print(f"{counts[fault]} of {len(rows)}: the judge {fault}")
    print(f"{agreed} of {len(rows)}: the judge agrees with every move")


if __name__ == "__main__":
    main()
