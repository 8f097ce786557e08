"""Times the store on a large file of games, beside Scid and pgn-extract. docs/design/database.md has the figures."""

import argparse
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 3
NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"
MIDDLEGAME = "KQRRBNPPPPPPvKQRRBBPPPPPP"


@dataclass
class Run:
    """Times are in seconds."""

    cpu: float
    wall: float
    megabytes: float
    output: str


@dataclass
class Question:
    """`scid` is Tcl for an open base `$b`. `extract` are pgn-extract's flags, where FILE holds `criteria`."""

    name: str
    ferz: list[str]
    scid: str = ""
    extract: tuple[str, ...] = ()
    criteria: str = ""


def run(command: list[str], home: Path) -> Run:
    began, environment = time.perf_counter(), os.environ | {"FERZ_HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as child:
        output = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Run(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / 1024, output)


def best(command: list[str], home: Path) -> Run:
    runs = [run(command, home) for _ in range(ROUNDS)]
    return Run(min(it.cpu for it in runs), min(it.wall for it in runs), runs[0].megabytes, runs[0].output)


def scid(script: str, home: Path) -> Run:
    path = home / "script.tcl"
    path.write_text(f"proc progressCallBack {{args}} {{}}\n{script}\n")
    return run(["tkscid", str(path)], home)


def ask_scid(question: str, home: Path) -> tuple[float, float, str]:
    """The CPU time of the question with the base open, that of the whole process, and the games in the filter."""
    clock = "proc cpu {} {after 1; return [lindex [read [open /proc/thread-self/schedstat]] 0]}"
    script = f"{clock}\nset b [sc_base open {home}/scid]\nset t [cpu]\n{question}\n"
    runs = [scid(script + 'puts "[expr [cpu] - $t] [sc_filter count $b dbfilter]"', home) for _ in range(ROUNDS)]
    return min(int(it.output.split()[-2]) for it in runs) / 1e9, min(it.cpu for it in runs), runs[0].output.split()[-1]


def by_material(material: str) -> Question:
    sides = material.lower().split("v")
    counts = [
        f"-{c}{p} {{{side.count(p)} {side.count(p)}}}" for c, side in zip("wb", sides, strict=True) for p in "qrbnp"
    ]
    ending = " ".join("".join(f"{piece}{side.count(piece)}" for piece in "qrbnp") for side in sides)
    search = f"sc_search material {' '.join(counts)} -flip 1 -filter 2 -range {{1 999}} -length 1"
    return Question(f"Material {material}", ["find", "--material", material], search, ("-zFILE",), f"0 {ending}")


def questions(ferz: str, home: Path) -> list[Question]:
    some = run([ferz, "games", "find", "--json", "--limit", "2000"], home).output.splitlines()
    player = Counter(json.loads(line)["white"] for line in some).most_common(1)[0][0]
    game = json.loads(run([ferz, "games", "show", "--json", "5000"], home).output)
    deep = " ".join(move["san"] for move in game["moves"][:40])
    header, board = "sc_filter search $b dbfilter header -filter", "sc_filter search $b dbfilter board"
    tree, rated = "sc_tree stats $b dbfilter", "-welo {1800 4000} -belo {1800 4000} -date {2010 2020.12.31}"

    def by_position(name: str, moves: str) -> Question:
        return Question(name, ["find", "--moves", moves], f"sc_move addSan {moves}\n{board}", ("-xFILE",), moves)

    return [
        Question("Explorer, the start", ["explore"], tree),
        Question("Explorer, 1. e4 c5", ["explore", "--moves", "e4 c5"], f"sc_move addSan e4 c5\n{board}\n{tree}"),
        Question(
            "Explorer, by rating and date",
            ["explore", "--min-elo=1800", "--date=2010..2020"],
            f"{header} RESET {rated}\n{tree}",
        ),
        Question("Explorer, by player", ["explore", "--white", player], f"{header} RESET -white {{{player}}}\n{tree}"),
        Question("Explorer, by pawns", ["explore", "--pawns", "iqp"]),
        Question("Player", ["find", "--player", player], f"{header} RESET -player {{{player}}}", (f"-Tp{player}",)),
        Question("Player, misspelt", ["find", "--player", player[:2] + "q" + player[2 : player.find(",")]]),
        by_position("Position after 1. e4", "e4"),
        by_position("Position, the Najdorf", NAJDORF),
        by_position("Position at move 20", deep),
        by_material("KRPvKR"),
        by_material(MIDDLEGAME),
        Question("All, sorted by White", ["find", "--sort", "white"]),
    ]


def waits(store: Path, importing: Future[Run]) -> list[float]:
    """How long a game in play would wait for the lock during an import. It tries again as often as Ferz does."""
    found: list[float] = []
    while not store.exists() and not importing.done():
        time.sleep(1)
    with closing(sqlite3.connect(store, timeout=0)) as connection:
        while not importing.done():
            began = time.perf_counter()
            while not connection.in_transaction:
                with suppress(sqlite3.OperationalError):
                    connection.execute("BEGIN IMMEDIATE")
                time.sleep(0 if connection.in_transaction else 0.005)
            found.append(time.perf_counter() - began)
            connection.rollback()
            time.sleep(0.2)
    return sorted(found)


def imports(ferz: str, games: Path, home: Path) -> None:
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(run, [ferz, "games", "import", "--json", "--jobs", "2", str(games)], home)
        waited, ours = waits(home / "games.sqlite", importing) or [0.0], importing.result()
    print(
        f"Another writer waited {1000 * waited[len(waited) // 2]:.0f} ms, and at most {1000 * waited[-1]:.0f} ms.\n",
        flush=True,
    )
    count = json.loads(ours.output)["imported"]
    theirs = scid(f"set b [sc_base create SCID4 {home}/scid]\nsc_base import $b {{{games}}}\nsc_base close $b", home)
    print(f"| Import of {count:,} games | CPU s | Wall s | Games a second | MB of memory | Bytes a game |")
    print("|---" + "|--:" * 5 + "|")
    for name, it, files in [("Ferz", ours, "games.sqlite*"), ("Scid", theirs, "scid.*")]:
        size = sum(file.stat().st_size for file in home.glob(files)) / count
        print(f"| {name} | {it.cpu:.1f} | {it.wall:.1f} | {count / it.wall:,.0f} | {it.megabytes:.0f} | {size:,.0f} |")


def searches(ferz: str, asked: list[Question], home: Path) -> None:
    print("\n| Search | Games | Ferz, CPU ms | Wall ms | Scid, open | Ferz / that | Scid, from its start | Its games |")
    print("|---" + "|--:" * 7 + "|")
    for question in asked:
        is_list, command = question.ferz[0] == "find", [ferz, "games", *question.ferz]
        order = [] if "--sort" in command else ["--sort", "date"]
        ours = best(command + (["--limit", "25", *order] if is_list else []), home)
        count = run([*command, "--count"], home).output.strip() if is_list else ""
        theirs = "| | | | |"
        if question.scid:
            asking, whole, its_count = ask_scid(question.scid, home)
            theirs = f"| {1000 * asking:.0f} | {ours.cpu / asking:.2f} | {1000 * whole:.0f} | {count and its_count} |"
        print(f"| {question.name} | {count} | {1000 * ours.cpu:.0f} | {1000 * ours.wall:.0f} {theirs}", flush=True)


def streams(ferz: str, asked: list[Question], games: Path, count: int, home: Path) -> None:
    part, criteria, out = home / "part.pgn", home / "criteria", home / "out.pgn"
    with games.open() as whole, part.open("w") as file:
        for line in whole:
            count -= line.startswith("[Event ")
            if count < 0:
                break
            file.write(line)
    print("\n| Stream | Games | Ferz, CPU s | pgn-extract | Ferz / that | Its games |\n|---" + "|--:" * 5 + "|")
    for question in [*(it for it in asked if it.extract), Question("Duplicates", ["", "--dedupe"], "", ("-D",))]:
        criteria.write_text(question.criteria + "\n")
        ours = run([ferz, "pgn", str(part), "--to", "pgn", "--jobs", "1", *question.ferz[1:]], home)
        flags = [flag.replace("FILE", str(criteria)) for flag in question.extract]
        theirs = run(["pgn-extract", "--quiet", "-s", *flags, f"-o{out}", str(part)], home)
        found, its = (len(re.findall(r"^\[Event ", text, re.MULTILINE)) for text in (ours.output, out.read_text()))
        print(
            f"| {question.name} | {found} | {ours.cpu:.2f} | {theirs.cpu:.2f} | {ours.cpu / theirs.cpu:.2f} | {its} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ferz")
    parser.add_argument("games", type=Path, help="a file of PGN with at least 5,000 games")
    parser.add_argument("--stream", type=int, default=50_000, help="how many of them the filters on a stream get")
    parser.add_argument(
        "--keep", type=Path, help="a folder to keep the bases in; if it has them, they are not made again"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = (arguments.keep or Path(folder)).resolve()
        home.mkdir(exist_ok=True)
        if not (home / "games.sqlite").exists():
            imports(arguments.ferz, arguments.games, home)
        asked = questions(arguments.ferz, home)
        searches(arguments.ferz, asked, home)
        streams(arguments.ferz, asked, arguments.games, arguments.stream, home)


if __name__ == "__main__":
    main()
