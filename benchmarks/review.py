"""Measures `ferz review` on a file of lichess games. docs/design/review.md has the figures.

The games that carry lichess's own evaluations are for tuning. The test is a stretch of the others.
"""

import argparse
import json
import math
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import chess
import chess.pgn
from chess.engine import Limit, Score, SimpleEngine

# The stretch whose scores by the judge are in judged.jsonl.
TEST_START, TEST_END = 78, 200
JUDGE_NODES = 300_000
SLOPE = 0.00368208
CEILING = 1000
# Lichess counts the start position as this many centipawns.
START_CENTIPAWNS = 15
# Ferz's centipawns are scaled only beyond this.
KNEE = 300
# In points of winning chance.
MISTAKE = 10
ERRORS = ("mistake", "blunder")

Json = dict[str, Any]


def read_games(path: Path, evaluated: bool) -> dict[int, chess.pgn.Game]:
    """The games with moves, by their numbers from 1."""
    games = {}
    with path.open(encoding="utf-8") as file:
        for number, game in enumerate(iter(lambda: chess.pgn.read_game(file), None), 1):
            if game.next() and ("%eval" in str(game)) == evaluated:
                games[number] = game
    return games


def review(games: list[chess.pgn.Game], options: argparse.Namespace) -> list[Json]:
    command = [options.ferz, "review", "-", "--json"]
    command += [f"--{flag}={value}" for flag in ("nodes", "jobs", "out") if (value := getattr(options, flag))]
    text = "".join(f"{game}\n\n" for game in games).encode()
    output = subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def fields(score: Score) -> Json:
    return {"mate": score.mate()} if score.is_mate() else {"cp": score.score()}


def chance(score: Json, far_scale: float = 1) -> float:
    """The winning chance of the side that has this score; a mate in 0 is against it."""
    if "mate" in score:
        centipawns = CEILING if score["mate"] > 0 else -CEILING
    else:
        near = max(-KNEE, min(KNEE, score["cp"]))
        centipawns = near + (score["cp"] - near) * far_scale
    return 100 / (1 + math.exp(-SLOPE * max(-CEILING, min(CEILING, centipawns))))


def label(engine: SimpleEngine, game: chess.pgn.Game) -> list[Json]:
    """The judge's score for the side to move in each position."""
    rows: list[Json] = []
    board = game.board()
    for move in [*game.mainline_moves(), None]:
        if board.is_checkmate() or board.is_stalemate():
            rows.append({"mate": 0} if board.is_check() else {"cp": 0})
        else:
            info = engine.analyse(board, Limit(nodes=JUDGE_NODES), game=game)
            rows.append(fields(info["score"].relative))
        if move:
            board.push(move)
    return rows


def judged_chances(games: dict[int, chess.pgn.Game], cache: Path, judge: str) -> list[list[float]]:
    """White's chance in each position of each game. Labelling takes an hour, so each game is cached."""
    rows = [json.loads(line) for line in cache.read_text().splitlines()] if cache.exists() else []
    known = {(row["game"], row["site"]): row["positions"] for row in rows}
    keys = [(number, game.headers["Site"]) for number, game in games.items()]
    if missing := [key for key in keys if key not in known]:
        with SimpleEngine.popen_uci(judge) as engine, cache.open("a") as file:
            for number, site in missing:
                known[number, site] = label(engine, games[number])
                row = {"game": number, "site": site, "positions": known[number, site]}
                file.write(json.dumps(row, separators=(",", ":")) + "\n")
                file.flush()
    return [[100 - chance(row) if ply % 2 else chance(row) for ply, row in enumerate(known[key])] for key in keys]


def lichess_chances(game: chess.pgn.Game) -> list[float]:
    """The same from the game's own evaluations, as far as they go."""
    chances = [chance({"cp": START_CENTIPAWNS})]
    for node in game.mainline():
        if (score := node.eval()) is None:
            break
        chances.append(chance(fields(score.white())))
    return chances


def losses(chances: list[float]) -> list[float]:
    """The points that the mover loses at each ply, if White moves first."""
    return [(chances[ply] - chances[ply + 1]) * (-1 if ply % 2 else 1) for ply in range(len(chances) - 1)]


def accuracy(chances: list[float], side: int) -> float:
    """Lichess's accuracy, for White (0) or Black (1)."""
    window = max(2, min(8, (len(chances) - 1) // 10))
    scores, weights = [], []
    for ply, loss in list(enumerate(losses(chances)))[side::2]:
        first = max(0, ply + 2 - window)
        weights.append(max(0.5, min(12, statistics.pstdev(chances[first : first + window]))))
        scores.append(max(0, min(100, 103.1668 * math.exp(-0.04354 * loss) - 3.1669 + 1)))
    return (statistics.fmean(scores, weights) + statistics.harmonic_mean([max(1, score) for score in scores])) / 2


def compare(reviews: list[Json], references: list[list[float]]) -> None:
    games = list(zip(reviews, references, strict=True))
    moves = [pair for ours, theirs in games for pair in zip(ours["moves"], losses(theirs), strict=False)]
    nodes = sum(ours["nodes"] for ours in reviews) / sum(len(ours["moves"]) for ours in reviews)
    print(f"{len(games)} games, {len(moves)} moves, {nodes:.0f} nodes a move")
    large = [move for move, loss in moves if loss >= 20]
    small = [move for move, loss in moves if loss < 2]
    for name, chosen in (("20 points or more", large), ("under 2 points", small)):
        called = sum(move["verdict"] in ERRORS for move in chosen)
        print(f"lose {name}: {called} of {len(chosen)} called mistakes or blunders, {called / len(chosen):.2%}")
    gaps = [
        ours["accuracy"][name] - accuracy(theirs, side)
        for ours, theirs in games
        for side, name in enumerate(("white", "black"))
        if len(theirs) > side + 1
    ]
    mean, size = statistics.fmean(gaps), statistics.fmean(map(abs, gaps))
    print(f"accuracy less the reference's, for {len(gaps)} players: mean {mean:+.1f}, mean size {size:.1f}")


def fit_scale(reviews: list[Json], references: list[list[float]]) -> None:
    """The factor on Ferz's large scores that brings its winning chances closest to the reference's."""
    pairs = [
        (move["score"], reference)
        for ours, theirs in zip(reviews, references, strict=True)
        for move, reference in zip(ours["moves"], theirs[1:], strict=False)
    ]

    def error(scale: float) -> float:
        return statistics.fmean(abs(chance(score, scale) - reference) for score, reference in pairs)

    best = min((percent / 100 for percent in range(30, 151)), key=error)
    print(f"FAR_SCALE {best}: chances differ by {error(best):.2f} points on average, and by {error(1):.2f} unscaled")


def print_mistakes(games: list[chess.pgn.Game], references: list[list[float]]) -> None:
    """Each move that the judge calls a mistake, as a game of its own, after the move before if that was a capture."""
    for game, chances in zip(games, references, strict=True):
        nodes = list(game.mainline())
        for ply in (ply for ply, loss in enumerate(losses(chances)) if loss >= MISTAKE):
            first = ply - 1 if ply and "x" in nodes[ply - 1].san() else ply
            excerpt = chess.pgn.Game({"White" if ply % 2 == 0 else "Black": "Player"})
            excerpt.setup(nodes[first].parent.board())
            excerpt.add_line(node.move for node in nodes[first : ply + 1])
            print(excerpt, end="\n\n")


def distinct_games(games: list[chess.pgn.Game]) -> Iterator[str]:
    """Goes round the games, a move shorter each time so that none is resumed. One player has White in all."""
    for game in cycle(games):
        game.headers["White"] = "Player"
        yield f"{game}\n\n"
        if parent := game.end().parent:
            parent.variations.clear()


def peak_memory(games: list[chess.pgn.Game], options: argparse.Namespace) -> None:
    """Needs Linux. The peak that `wait` reports would include this script's own memory."""
    texts = list(islice(distinct_games(games), 1000))
    for count in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "games.pgn"
            path.write_text("".join(texts[:count]), encoding="utf-8")
            command = [options.ferz, "review", str(path), "--out", folder, "--player=Player"]
            command += [f"--nodes={options.nodes or 50}", f"--jobs={options.jobs or 2}"]
            process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
            while process.poll() is None:
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak = int(found[1]) if (found := re.search(r"VmHWM:\s*(\d+)", status)) else peak
                time.sleep(0.02)
            print(f"{count} games: status {process.returncode}, peak {peak / 1024:.1f} MB")


def time_games(games: dict[int, chess.pgn.Game], options: argparse.Namespace) -> None:
    """Times the whole command, reports included, on each game of 40 moves alone."""
    for number, game in games.items():
        if game.end().ply() in (79, 80):
            with tempfile.TemporaryDirectory() as folder:
                before, start = os.times(), time.perf_counter()
                [result] = review([game], argparse.Namespace(**{**vars(options), "out": folder}))
                seconds, after = time.perf_counter() - start, os.times()
            used = after.children_user + after.children_system - before.children_user - before.children_system
            print(f"game {number}: {result['nodes']} nodes, {seconds:.2f} s, {used:.2f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["tune", "test", "mistakes", "time", "memory"])
    parser.add_argument("games", type=Path)
    parser.add_argument("--ferz", default="target/release/ferz")
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", help="keep the reviews in this folder, and resume from it")
    parser.add_argument("--count", type=int, default=TEST_END, help="take this many of the games")
    parser.add_argument("--skip", type=int, default=TEST_START, help="how many of those to leave out at the start")
    parser.add_argument("--judge", default="stockfish")
    parser.add_argument("--cache", type=Path, default=Path(__file__).with_name("judged.jsonl"))
    options = parser.parse_args()
    games = read_games(options.games, evaluated=options.measure == "tune")
    if options.measure == "tune":
        reviews, references = review(list(games.values()), options), [lichess_chances(game) for game in games.values()]
        compare(reviews, references)
        fit_scale(reviews, references)
    elif options.measure == "test":
        games = dict(islice(games.items(), options.skip, options.count))
        compare(review(list(games.values()), options), judged_chances(games, options.cache, options.judge))
    elif options.measure == "mistakes":
        games = dict(islice(games.items(), options.skip, options.count))
        print_mistakes(list(games.values()), judged_chances(games, options.cache, options.judge))
    elif options.measure == "time":
        time_games(games, options)
    else:
        peak_memory(list(games.values()), options)


if __name__ == "__main__":
    main()
