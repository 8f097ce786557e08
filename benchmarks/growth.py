"""Shows how the CPU time of importing, analysing a game and building a book grows with ten times the input."""

import argparse
import os
import random
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import chess

GROWTH = 10
MOVES = 30
LINES = 1000
MIRROR = str.maketrans("123", "876")


def quiet_line(chance: random.Random) -> list[str]:
    """White's moves within three ranks, with the king at home. They are legal whichever such line Black plays."""
    board, home = chess.Board(), chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3
    sans: list[str] = []
    while len(sans) < MOVES:
        sans.append(board.san_and_push(chance.choice(list(board.generate_legal_moves(~board.kings, home)))))
        board.push(chess.Move.null())
    return sans


def games(count: int) -> str:
    """Games that share openings and players, as a real collection does, and then go their own ways."""
    chance, written = random.Random(1), []
    whites = [quiet_line(chance) for _ in range(LINES)]
    blacks = [[san.translate(MIRROR) for san in line] for line in whites]
    for pair in chance.sample(range(LINES * LINES), count):
        moves = " ".join(f"{w} {b}" for w, b in zip(whites[pair // LINES], blacks[pair % LINES], strict=True))
        white, black = chance.sample(range(max(2, count // 20)), 2)
        result = chance.choice(["1-0", "0-1", "1/2-1/2"])
        tags = f'[White "Player {white}"]\n[Black "Player {black}"]\n[Result "{result}"]\n'
        written.append(f"{tags}\n{moves} {result}\n\n")
    return "".join(written)


def long_game(plies: int) -> str:
    """The worst case: with no capture or pawn move, every earlier position could come again."""
    return "Nf3 Nf6 Ng1 Ng8\n" * (plies // 4) + "*\n"


def cpu_seconds(command: list[str], source: Path) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory() as folder:
        before, environment = used(), {**os.environ, "FERZ_HOME": folder}
        subprocess.run([*command, source], cwd=folder, env=environment, check=True, capture_output=True)
        return used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ferz", type=Path, help="a release build")
    parser.add_argument("--games", type=int, default=20_000, help="the usual number of games")
    parser.add_argument("--plies", type=int, default=1_000, help="the usual length of the analysed game")
    parser.add_argument("--runs", type=int, default=3, help="the least time of this many counts")
    arguments = parser.parse_args()
    jobs: list[tuple[str, Callable[[int], str], int]] = [
        ("games import", games, arguments.games),
        ("book build --out book.bin", games, arguments.games),
        ("analyse --depth 1 --hash 1", long_game, arguments.plies),
    ]
    print(f"| Command | Size | CPU | CPU at {GROWTH} times the size | Growth |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, make, usual in jobs:
            command, times = [str(arguments.ferz.resolve()), *name.split()], []
            for size in usual, usual * GROWTH:
                source = Path(scratch) / f"{make.__name__}-{size}.pgn"
                if not source.exists():
                    source.write_text(make(size), encoding="utf-8")
                times.append(min(cpu_seconds(command, source) for _ in range(arguments.runs)))
            small, large = times
            print(f"| `{name}` | {usual:,} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |", flush=True)


if __name__ == "__main__":
    main()
