"""Takes one chess.com player through sync, review and insights, and counts every figure again with python-chess.

A mock on this computer serves the games. Of Ferz's work the count takes only the engine's word on each move.
"""

import argparse
import csv
import json
import math
import os
import resource
import sqlite3
import statistics
import subprocess
import tempfile
import threading
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import chess
import chess.pgn

OPENINGS = Path(__file__).parent.parent / "crates/formats/data/openings.tsv"
PHASES = ["opening", "middlegame", "endgame"]
CLOCK_BOUNDS = [10, 30, 60, 180, 600]
SPEEDS = [(180, "bullet"), (480, "blitz"), (1500, "rapid"), (math.inf, "classical")]
LEAST_GAMES, LEAST_MOVES, LEAST_SLIPPED_GAMES = 5, 50, 3
WON = 75
# Ferz rounds each game's accuracy, and then their mean.
ROUNDING = 0.11


@dataclass
class Move:
    topics: set[str]
    accuracy: float
    is_error: bool


@dataclass
class Played:
    topics: set[str]
    moment: tuple[str, str]
    score: float
    accuracy: float
    moves: list[Move]


def serve(games: list[chess.pgn.Game]) -> HTTPServer:
    months = defaultdict(list)
    for number, game in enumerate(games):
        months[game.headers["Date"][:7].replace(".", "/")].append({"url": str(number), "pgn": str(game)})

    class Archives(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            answer = {"status": "basic", "archives": list(months), "games": months.get(self.path[-7:], [])}
            self.wfile.write(json.dumps(answer).encode())

        def log_message(self, *_: object) -> None:
            pass

    server = HTTPServer(("127.0.0.1", 0), Archives)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def families() -> dict[str, str]:
    named = {}
    with OPENINGS.open(encoding="utf-8") as file:
        for _, name, moves in (row for row in csv.reader(file, delimiter="\t") if row[0] != "eco"):
            board = chess.Board()
            for san in (word for word in moves.split() if not word.endswith(".")):
                board.push_san(san)
            named[board.epd()] = name.replace(",", ":").split(":")[0]
    return named


def phase_of(board: chess.Board) -> int:
    pieces = (board.occupied & ~board.pawns & ~board.kings).bit_count()
    homes = [board.occupied_co[chess.WHITE] & chess.BB_RANK_1, board.occupied_co[chess.BLACK] & chess.BB_RANK_8]
    return 2 if pieces <= 6 else int(pieces <= 10 or any(home.bit_count() < 4 for home in homes))


def speed_of(control: str) -> str:
    base, _, increment = control.partition("+")
    return "daily" if "/" in base else next(n for top, n in SPEEDS if int(base) + 40 * int(increment or 0) < top)


def game_accuracy(verdicts: list[dict[str, Any]], own: dict[int, float]) -> float:
    """Lichess's: the mean of the harmonic mean, and a mean weighted by how much the chances swing."""
    chances = [100 / (1 + math.exp(-0.00368208 * verdicts[0]["best_score"]["cp"]))] + [v["chance"] for v in verdicts]
    size = min(max(len(verdicts) // 10, 2), 8)
    weights = [min(max(statistics.pstdev(chances[max(ply + 2 - size, 0) :][:size]), 0.5), 12) for ply in own]
    harmonic = statistics.harmonic_mean([max(accuracy, 1) for accuracy in own.values()])
    return (statistics.fmean(own.values(), weights) + harmonic) / 2


def replay(game: chess.pgn.Game, verdicts: list[dict[str, Any]], player: str, named: dict[str, str]) -> Played:
    side, board, speed = game.headers["White"] == player, game.board(), speed_of(game.headers["TimeControl"])
    score = {"1-0": float(side), "0-1": float(not side), "1/2-1/2": 0.5}[game.headers["Result"]]
    topics, moves, phase, family = {"all", f"colour:{chess.COLOR_NAMES[side]}", f"speed:{speed}"}, {}, 0, None
    for ply, (node, verdict) in enumerate(zip(game.mainline(), verdicts, strict=True)):
        phase = max(phase, phase_of(board))
        if board.turn == side:
            accuracy = min(max(103.1668 * math.exp(-0.04354 * verdict["loss"]) - 2.1669, 0), 100)
            move = moves[ply] = Move({f"phase:{PHASES[phase]}"}, accuracy, verdict["verdict"] in ("mistake", "blunder"))
            if (left := node.clock()) is not None and speed != "daily":
                move.topics.add(f"clock:{sum(left >= bound for bound in CLOCK_BOUNDS)}")
            if move.is_error and verdict["tactic"]:
                move.topics.add(f"{'missed' if verdict['missed'] else 'allowed'}:{verdict['tactic']}")
            chance = verdict["chance"] if side else 100 - verdict["chance"]
            topics |= move.topics
            topics |= {"won"} | ({"unconverted"} if score < 1 else set()) if chance >= WON else set()
            topics |= {"lost"} | ({"saved"} if score > 0 else set()) if chance <= 100 - WON else set()
        board.push(node.move)
        family = named.get(board.epd(), family)
    topics |= {f"opening:{chess.COLOR_NAMES[side]}:{family}"} if family else set()
    moment = game.headers["Date"], game.headers.get("UTCTime", game.headers["EndTime"]).zfill(12)
    accuracy = game_accuracy(verdicts, {ply: move.accuracy for ply, move in moves.items()})
    return Played(topics, moment, score, accuracy, list(moves.values()))


def count(topic: str, played: list[Played]) -> dict[str, float]:
    games = [game for game in played if topic in game.topics]
    is_of_moves = topic.startswith(("phase", "clock", "allowed", "missed"))
    moves = [move for game in games for move in game.moves if not is_of_moves or topic in move.topics]
    errors, scores = sum(move.is_error for move in moves), [game.score for game in games]
    counts: dict[str, float] = {"games": len(games), "moves": len(moves), "errors": errors, "count": errors}
    counts |= {"wins": scores.count(1), "draws": scores.count(0.5), "losses": scores.count(0)}
    if games:
        accuracies = [move.accuracy for move in moves] if is_of_moves else [game.accuracy for game in games]
        counts |= {"score": 100 * statistics.fmean(scores), "accuracy": statistics.fmean(accuracies)}
        counts["error_rate"] = 100 * errors / len(moves)
    return counts


def is_due(topic: str, played: list[Played]) -> bool:
    """Whether there are enough games for the topic to be shown."""
    kind, _, rest = topic.partition(":")
    if kind in ("allowed", "missed"):
        return sum(bool({f"allowed:{rest}", f"missed:{rest}"} & game.topics) for game in played) >= LEAST_SLIPPED_GAMES
    counts = count({"unconverted": "won", "saved": "lost"}.get(topic, topic), played)
    return counts["games"] >= LEAST_GAMES and (kind not in ("phase", "clock") or counts["moves"] >= LEAST_MOVES)


def figures(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "topic" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from figures(inner)


def compare(insights: dict[str, Any], played: list[Played]) -> tuple[int, list[str]]:
    played.sort(key=lambda game: game.moment)
    periods = min(len(played) // LEAST_GAMES, 12)
    for number, game in enumerate(played if periods >= 3 else []):
        game.topics.add(f"period:{number * periods // len(played) + 1}")
    shown, compared, faults = list(figures({**insights, "advice": None})), 0, []
    for figure in shown:
        for name, value in count(figure["topic"], played).items():
            compared += name in figure
            if name in figure and abs(figure[name] - value) > ROUNDING:
                faults.append(f"{figure['topic']}: {name} is {figure[name]}, and counted {value}")
    due = {topic for game in played for topic in game.topics if is_due(topic, played)}
    odd = due ^ {figure["topic"] for figure in shown if figure["games"]}
    return compared, faults + [f"{topic} is {'missing' if topic in due else 'shown'}" for topic in sorted(odd)]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def check(binary: str, games: list[chess.pgn.Game], home: Path) -> bool:
    def ferz(*arguments: str) -> str:
        environment = {**os.environ, "FERZ_HOME": str(home), "FERZ_PROFILE": ""}
        return subprocess.check_output([binary, *arguments], env=environment, text=True)

    player = Counter(game.headers[side] for game in games for side in ("White", "Black")).most_common(1)[0][0]
    address = f"http://127.0.0.1:{serve(games).server_port}"
    print(ferz("games", "sync", "chess.com", player, "--server", address), end="")
    before = cpu_seconds()
    print(ferz("games", "review"), end="")
    seconds, plies = cpu_seconds() - before, sum(len(list(game.mainline())) for game in games)
    print(f"{plies} plies in {seconds:.1f} CPU-seconds, or {80 * seconds / plies:.2f} for 40 moves")

    packed = sqlite3.connect(home / "games.sqlite").execute("SELECT packed FROM review_moves").fetchall()
    reviews = [json.loads(zlib.decompress(blob, wbits=-15))[-1] for (blob,) in packed]
    by_moves = {tuple(verdict["move"] for verdict in verdicts): verdicts for verdicts in reviews}
    named, played = families(), []
    for game in games:
        line = tuple(node.uci() for node in game.mainline())
        played += [replay(game, by_moves[line], player, named)] if len(line) >= 4 else []
    compared, faults = compare(json.loads(ferz("insights", "--json")), played)
    print(*faults, f"{compared} numbers compared, {len(faults)} differ", sep="\n")
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="one player's games from chess.com")
    parser.add_argument("--ferz", default="target/release/ferz")
    parser.add_argument("--home", type=Path, help="keep the store in this folder")
    arguments = parser.parse_args()
    with arguments.pgn.open(encoding="utf-8") as file, tempfile.TemporaryDirectory() as folder:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
        raise SystemExit(not check(arguments.ferz, games, arguments.home or Path(folder)))


if __name__ == "__main__":
    main()
