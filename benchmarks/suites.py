"""Scores any UCI engine on EPD suites of best moves, so that Ferz can be set beside another."""

import argparse
from pathlib import Path

import chess
import chess.engine


def score(engine: chess.engine.SimpleEngine, suite: Path, limit: chess.engine.Limit) -> str:
    records = [line for line in suite.read_text(encoding="utf-8").splitlines() if line.strip()]
    solved = 0
    for record in records:
        board, operations = chess.Board.from_epd(record)
        # A new game for each position empties the hash table.
        move = engine.play(board, limit, game=record).move
        best, avoid = operations.get("bm"), operations.get("am")
        is_best = not isinstance(best, list) or move in best
        is_avoided = isinstance(avoid, list) and move in avoid
        solved += is_best and not is_avoided
    return f"{suite.name}: {solved} of {len(records)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("suites", type=Path, nargs="+")
    parser.add_argument("--movetime", type=int, default=100, help="milliseconds for each position")
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        for suite in arguments.suites:
            print(score(engine, suite, chess.engine.Limit(time=arguments.movetime / 1000)), flush=True)


if __name__ == "__main__":
    main()
