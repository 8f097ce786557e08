"""Times Ferz's Python package beside python-chess and PettingZoo. docs/design/speed.md has the figures."""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess
import chess.pgn
import ferz
import numpy as np
from pettingzoo.classic.chess import chess as zoo

ROUNDS = 5


def random_games(new_board: Callable[[], Any], games: int) -> int:
    rng, moves = random.Random(1), 0
    for _ in range(games):
        board = new_board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            moves += 1
    return moves


def our_reading(path: Path) -> int:
    return sum(len(game.mainline_moves()) for game in ferz.read_games(path) if game.headers)


def their_reading(path: Path) -> int:
    with path.open(encoding="utf-8", errors="replace") as file:
        return sum(len(list(game.mainline_moves())) for game in iter(lambda: chess.pgn.read_game(file), None))


def our_steps(games: int = 256, steps: int = 500) -> int:
    # As many positions as PettingZoo shows.
    environment = ferz.Environment(games, seed=1, history=8)
    for _ in range(steps):
        environment.step(environment.random_actions())
    return games * steps


def their_steps(steps: int = 1000) -> int:
    environment, rng = zoo.raw_env(), np.random.default_rng(1)
    environment.reset()
    for _ in range(steps):
        mask = environment.observe(environment.agent_selection)["action_mask"]
        environment.step(int(rng.choice(np.flatnonzero(mask))))
        if any(environment.terminations.values()):
            environment.reset()
    return steps


def rate(work: Callable[[], int]) -> float:
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def compare(name: str, ours: Callable[[], int], theirs: Callable[[], int]) -> None:
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    fast, slow = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratios = sorted(first / second for first, second in rounds)
    print(f"| {name} | {fast:,.0f} | {slow:,.0f} | {fast / slow:.0f} ({ratios[0]:.0f} to {ratios[-1]:.0f}) |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path)
    path = parser.parse_args().pgn
    print("| Moves a second | Ferz | The other | Times |\n|---|--:|--:|--:|")
    compare("Random games", lambda: random_games(ferz.Board, 500), lambda: random_games(chess.Board, 25))
    compare("Reading PGN", lambda: our_reading(path), lambda: their_reading(path))
    compare("The environment", our_steps, their_steps)


if __name__ == "__main__":
    main()
