"""Measures the rating of each of Ferz's levels. docs/levels.md has the method and the figures.

Every match keeps its state in the folder given, so a stopped run goes on where it was.
"""

import argparse
import itertools
import json
import math
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ANCHORS = (1500, 2000, 2500)
STEP = 200
TOLERANCE = 100


@dataclass
class Result:
    """A match, from the first engine's view."""

    games: str
    elo: float
    error: float


def level(ferz: str, elo: int) -> str:
    return f'"{ferz}",name=Ferz {elo},option.UCI_LimitStrength=true,option.UCI_Elo={elo}'


def play(options: argparse.Namespace, name: str, engines: list[str], terms: list[str]) -> Result:
    command = [options.ferz, "match", "--json", "--openings", options.openings, "--shuffle", *terms]
    command += ["--state", str(options.folder / f"{name}.state"), "--seed", name.split("-")[-1]]
    command += [part for engine in engines for part in ("--engine", engine)]
    lines = subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout.splitlines()
    last = json.loads(lines[-1])
    print(f"{name}: {lines[-1]}", file=sys.stderr)
    return Result(f"+{last['wins']} ={last['draws']} -{last['losses']}", last["elo"], last["error"])


def interpolate(points: list[tuple[float, float]], x: float) -> float:
    """Straight between the points, and with a slope of one beyond them."""
    if x <= points[0][0]:
        return points[0][1] + x - points[0][0]
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return points[-1][1] + x - points[-1][0]


def report(levels: list[int], steps: list[Result], anchors: dict[int, Result]) -> bool:
    """Prints the tables, and says whether every level is near its label."""
    heights = [0.0, *itertools.accumulate(step.elo for step in steps)]
    chain = [(float(elo), height) for elo, height in zip(levels, heights, strict=True)]
    # Where each Stockfish stands in the chain, and the rating that it is taken to have.
    ties = [(interpolate(chain, elo) - result.elo, float(elo)) for elo, result in anchors.items()]

    print("| Level and Stockfish | Ferz's games | Ferz's lead | Stockfish's place in the chain |\n|--:|---|--:|--:|")
    for (elo, result), (place, _) in zip(anchors.items(), ties, strict=True):
        print(f"| {elo} | {result.games} | {result.elo:+.0f} ± {result.error:.0f} | {place:.0f} |")
    print("\n| Level | Against the level below | Lead | Chain | Rating |\n|--:|---|--:|--:|--:|")
    worst = 0.0
    for elo, height, step in zip(levels, heights, [None, *steps], strict=True):
        rating = interpolate(ties, height)
        worst = max(worst, abs(rating - elo))
        # The error of the nearest anchor, and of the steps that lead to it.
        nearest = min(anchors, key=lambda anchor: abs(anchor - elo))
        low, high = sorted((elo, nearest))
        shares = [max(0, min(high, top) - max(low, top - STEP)) / STEP for top in levels[1:]]
        error = math.hypot(anchors[nearest].error, *(s.error * share for s, share in zip(steps, shares, strict=True)))
        games = f"{step.games} | {step.elo:.0f} ± {step.error:.0f}" if step else " | "
        print(f"| {elo} | {games} | {height:.0f} | {rating:.0f} ± {error:.0f} |")
    print(f"\nThe furthest level is {worst:.0f} from its label.")
    return worst <= TOLERANCE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openings", help="an EPD file")
    parser.add_argument("folder", type=Path, help="where the matches are kept")
    parser.add_argument("--ferz", default="ferz")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--games", default="200", help="for each step of the chain")
    parser.add_argument("--anchor-games", default="100", help="against each Stockfish")
    parser.add_argument("--concurrency", default="2")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    declared = subprocess.run([options.ferz], input="uci\n", check=True, text=True, stdout=subprocess.PIPE).stdout
    words = next(line for line in declared.splitlines() if "UCI_Elo" in line).split()
    levels = list(range(int(words[-3]), int(words[-1]) + 1, STEP))

    shared = ["--concurrency", options.concurrency]
    # A level limits its own nodes, so the chain needs no clock and no idle machine.
    untimed = [*shared, "--games", options.games, "--nodes", "100000000", "--hash", "2"]
    steps = [
        play(options, f"step-{upper}", [level(options.ferz, upper), level(options.ferz, lower)], untimed)
        for lower, upper in itertools.pairwise(levels)
    ]
    timed = [*shared, "--games", options.anchor_games, "--tc", "10+0.1"]
    anchors = {}
    for elo in ANCHORS:
        stockfish = f'"{options.stockfish}",option.UCI_LimitStrength=true,option.UCI_Elo={elo}'
        anchors[elo] = play(options, f"anchor-{elo}", [level(options.ferz, elo), stockfish], timed)
    return 0 if report(levels, steps, anchors) else 1


if __name__ == "__main__":
    sys.exit(main())
