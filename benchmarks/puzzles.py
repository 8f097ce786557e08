"""Asks another engine about the puzzles in a puzzles.pgn. docs/design/review.md has the figures."""

import argparse
import math
from collections import Counter
from pathlib import Path

import chess.pgn
from chess.engine import Limit, SimpleEngine

# Lichess's curve of winning chances.
SLOPE = 0.00368208
CEILING = 1000
# In points of winning chance.
AS_GOOD, BLUNDER, NOT_LOST = 2, 15, 35
RIVALS = 5


def faults(puzzle: chess.pgn.Game, engine: SimpleEngine, nodes: int) -> dict[str, list[str]]:
    """The moves that break each rule."""
    board = puzzle.board()

    def chances(moves: list[chess.Move] | None, count: int) -> dict[chess.Move, float]:
        lines = engine.analyse(board, Limit(nodes=nodes), multipv=count, root_moves=moves)
        scores = {line["pv"][0]: line["score"].relative.score(mate_score=10 * CEILING) for line in lines}
        return {move: 100 / (1 + math.exp(-SLOPE * max(-CEILING, min(CEILING, cp)))) for move, cp in scores.items()}

    accepted = [node.move for node in puzzle.variations if not node.nags]
    rivals, own = chances(None, RIVALS), chances(accepted, len(accepted))
    best, top = max(rivals, key=lambda move: rivals[move]), max(rivals.values())
    broken = {
        "the judge's best move is refused": [best] if best not in accepted else [],
        f"a move within {AS_GOOD} points of it is refused": [
            move for move, chance in rivals.items() if top - chance < AS_GOOD and move not in accepted
        ],
        f"a move that loses {BLUNDER} points is accepted": [move for move in own if top - own[move] >= BLUNDER],
        f"the solution leaves a chance under {NOT_LOST}%": accepted[:1] if own[accepted[0]] < NOT_LOST else [],
    }
    return {rule: [board.san(move) for move in moves] for rule, moves in broken.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--judge", default="stockfish")
    parser.add_argument("--nodes", type=int, default=500_000)
    options = parser.parse_args()
    total, counts = 0, Counter[str]()
    with SimpleEngine.popen_uci(options.judge) as engine, options.puzzles.open(encoding="utf-8") as file:
        for puzzle in iter(lambda: chess.pgn.read_game(file), None):
            total += 1
            for rule, moves in faults(puzzle, engine, options.nodes).items():
                counts[rule] += bool(moves)
                if moves:
                    print(f"{puzzle.board().fen()}: {rule}: {' '.join(moves)}")
    for rule, count in counts.items():
        print(f"{count} of {total}: {rule}")


if __name__ == "__main__":
    main()
