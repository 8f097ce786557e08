"""Labels every position of a PGN file with the engine's score and best move, over a Ray cluster.

    python ray_label.py games.pgn.zst labels [--address auto]

Only this machine needs the file and the folder; the others need `ferz` installed. Ray runs a chunk again if its worker
dies. If this script dies, the same command goes on with the chunks that have no file yet.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import ferz
import ray

GAMES_IN_A_CHUNK = 20


def label(games: list[ferz.Game], nodes: int) -> str:
    """A line of JSON for each position. The engine is new, so a second try gives the same lines."""
    engine, lines = ferz.Engine(), []
    for game in games:
        board = game.board()
        try:
            moves = game.mainline_moves()
        except ferz.IllegalMoveError as error:
            print(f"skipped: {error}", file=sys.stderr)
            continue
        for move in moves:
            found = engine.analyse(board, nodes=nodes)
            score = found.score.white()
            place = {"game": game.number, "fen": board.fen(), "played": move.uci()}
            lines.append(json.dumps({**place, "best": str(found.best_move), "cp": score.cp, "mate": score.mate}) + "\n")
            board.push(move)
    return "".join(lines)


def missing_chunks(pgn: Path, folder: Path) -> Iterator[tuple[Path, list[ferz.Game]]]:
    games = ferz.read_games(pgn)
    for number in count():
        if not (chunk := list(islice(games, GAMES_IN_A_CHUNK))):
            return
        if not (path := folder / f"{number:08}.jsonl").exists():
            yield path, chunk


def claim(folder: Path, job: str) -> None:
    """Keeps the chunks of two jobs out of one folder."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / "job.txt"
    if record.exists() and record.read_text(encoding="utf-8") != job:
        sys.exit(f"{folder} holds the labels of another job: see {record}")
    record.write_text(job, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--address", default="local", help="of a running cluster; by default one is started here")
    options = parser.parse_args()
    claim(options.folder, f"{options.pgn.name}, {options.pgn.stat().st_size} bytes, at {options.nodes} nodes\n")
    ray.init(address=options.address)
    remote_label = ray.remote(label).options(max_retries=10)
    chunks = missing_chunks(options.pgn, options.folder)
    running: dict[ray.ObjectRef, Path] = {}
    while True:
        # Two chunks for each core keep the cluster busy without reading the whole file into it.
        room = 2 * int(ray.cluster_resources().get("CPU", 1)) - len(running)
        for path, games in islice(chunks, max(room, 0)):
            running[remote_label.remote(games, options.nodes)] = path
        if not running:
            return
        [done], _ = ray.wait(list(running))
        path = running.pop(done)
        path.with_suffix(".part").write_text(ray.get(done), encoding="utf-8")
        path.with_suffix(".part").replace(path)
        print(path, flush=True)


if __name__ == "__main__":
    main()
