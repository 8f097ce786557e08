"""Plays two UCI engines with python-chess as the referee: a check that shares no code with Ferz."""

import argparse
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess
from chess.engine import EngineError, Limit, SimpleEngine

STALL_SECONDS = 10


def play(options: argparse.Namespace, fen: str, first_is_white: bool) -> tuple[str, str]:
    """The result for the first engine, and how the game ended."""
    board = chess.Board(fen)
    base, increment = map(float, options.tc.split("+"))
    clocks = {chess.WHITE: base, chess.BLACK: base}
    with SimpleEngine.popen_uci(options.first) as first, SimpleEngine.popen_uci(options.second) as second:
        for engine in (first, second):
            engine.timeout = STALL_SECONDS
            if "Threads" in engine.options:
                engine.configure({"Threads": options.threads})
            engine.ping()
        while not (board.outcome() or board.is_repetition() or board.is_fifty_moves()):
            is_first = board.turn == first_is_white
            forfeit = "loss" if is_first else "win"
            limit = Limit(
                white_clock=clocks[chess.WHITE],
                black_clock=clocks[chess.BLACK],
                white_inc=increment,
                black_inc=increment,
            )
            started = time.perf_counter()
            try:
                move = (first if is_first else second).play(board, limit).move
            except (EngineError, TimeoutError):
                return forfeit, "crash or illegal move"
            clocks[board.turn] -= time.perf_counter() - started
            if move is None or not board.is_legal(move):
                return forfeit, "crash or illegal move"
            if clocks[board.turn] < 0:
                return forfeit, "time"
            clocks[board.turn] += increment
            board.push(move)
    if not board.is_checkmate():
        return "draw", "rules"
    return ("loss" if board.turn == first_is_white else "win"), "mate"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("openings", type=Path, help="one FEN a line")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--tc", default="2+0.02")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--concurrency", type=int, default=1)
    options = parser.parse_args()
    fens = options.openings.read_text().splitlines()
    with ThreadPoolExecutor(options.concurrency) as pool:
        ends = Counter(pool.map(lambda game: play(options, fens[game // 2], game % 2 == 0), range(options.games)))
    for (result, cause), games in sorted(ends.items()):
        print(f"{games:5} {result} by {cause}")


if __name__ == "__main__":
    main()
