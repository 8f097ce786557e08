"""Measures the rating of each of Ferz's levels. docs/design/levels.md has the method and the figures.

Every match is kept in the folder given, so a stopped run goes on where it was. After changing a level, delete
the files of its matches.
"""

import argparse
import itertools
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ANCHORS = (1500, 2000, 2500)
STEP = 200
TOLERANCE = 100
# From this level up, a won game is not played out.
CONVERTS_WINS = 2000
ADJUDICATION = ["--resign", "700,4", "--draw", "10,10,50"]


@dataclass
class Result:
    """A match, from the first engine's view."""

    games: str
    elo: float
    error: float


def level(ferz: str, elo: int) -> str:
    return f'"{ferz}",name=Ferz {elo},option.UCI_LimitStrength=true,option.UCI_Elo={elo}'


def below(elo: int) -> int:
    """The next lower level of the chain."""
    return (elo - 1) // STEP * STEP


def play(options: argparse.Namespace, kind: str, elo: int, opponent: str, terms: list[str]) -> Result:
    name = f"{kind}-{elo}"
    command = [options.ferz, "match", "--json", "--openings", options.openings, "--shuffle", *terms]
    command += ["--state", str(options.folder / f"{name}.state"), "--seed", str(elo)]
    command += ["--engine", level(options.ferz, elo), "--engine", opponent]
    command += ADJUDICATION if elo >= CONVERTS_WINS else []
    kept = options.folder / f"{name}.json"
    if not kept.exists():
        print(name, file=sys.stderr)
        output = subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout
        kept.write_text(output.splitlines()[-1])
    last = json.loads(kept.read_text())
    return Result(f"+{last['wins']} ={last['draws']} -{last['losses']}", last["elo"], last["error"])


def interpolate(points: list[tuple[float, float]], x: float) -> float:
    """Straight between the points, and with a slope of one beyond them."""
    if x <= points[0][0]:
        return points[0][1] + x - points[0][0]
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return points[-1][1] + x - points[-1][0]


def report(steps: dict[int, Result], anchors: dict[int, Result], weakest: int) -> bool:
    """Prints the tables, and says whether every level is near its label."""
    heights = {weakest: 0.0}
    for elo, step in steps.items():
        heights[elo] = heights[below(elo)] + step.elo
    # Where each Stockfish stands in the chain, and the rating that it is taken to have.
    ties = [(heights[elo] - result.elo, float(elo)) for elo, result in anchors.items()]

    print("| Level and Stockfish | Ferz's games | Ferz's lead | Stockfish in the chain |\n|--:|---|--:|--:|")
    for (elo, result), (place, _) in zip(anchors.items(), ties, strict=True):
        print(f"| {elo} | {result.games} | {result.elo:+.0f} ± {result.error:.0f} | {place:.0f} |")
    print("\n| Level | Against | Games | Lead | Chain | Rating |\n|--:|--:|---|--:|--:|--:|")
    for elo, height in heights.items():
        match = steps.get(elo)
        games = f"{below(elo)} | {match.games} | {match.elo:.0f} ± {match.error:.0f}" if match else " | | "
        print(f"| {elo} | {games} | {height:.0f} | {interpolate(ties, height):.0f} |")
    worst = max(abs(interpolate(ties, height) - elo) for elo, height in heights.items())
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
    weakest, strongest = int(words[-3]), int(words[-1])
    levels = sorted({*range(weakest + STEP, strongest + 1, STEP), *ANCHORS})

    shared = ["--concurrency", options.concurrency]
    timed = [*shared, "--games", options.anchor_games, "--tc", "10+0.1"]
    stockfish = f'"{options.stockfish}",option.UCI_LimitStrength=true,option.UCI_Elo='
    anchors = {elo: play(options, "anchor", elo, f"{stockfish}{elo}", timed) for elo in ANCHORS}
    # A level limits its own nodes, so the chain needs no clock and no idle machine.
    untimed = [*shared, "--games", options.games, "--nodes", "100000000", "--hash", "2"]
    steps = {elo: play(options, "step", elo, level(options.ferz, below(elo)), untimed) for elo in levels}
    return 0 if report(steps, anchors, weakest) else 1


if __name__ == "__main__":
    sys.exit(main())
