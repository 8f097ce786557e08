"""Checks the filters of `ferz games find`, `ferz games explore` and `ferz pgn` against python-chess."""

import argparse
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.pgn

SAMPLES = 6
POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass
class Game:
    """`nexts` has each position with the move from its first visit. `pawns` are White's and Black's."""

    tags: dict[str, str]
    nexts: dict[str, str | None]
    materials: list[str]
    pawns: set[tuple[int, int]]

    def rating(self, side: str) -> int:
        text = self.tags.get(f"{side}Elo", "")
        return int(text) if text.isdigit() else 0

    def year(self) -> int:
        dates = (self.tags.get(name, "")[:4] for name in ("Date", "UTCDate"))
        return next((int(year) for year in dates if year.isdigit()), 0)


Test = Callable[[Game], bool]


def material(board: chess.Board) -> str:
    def of(side: chess.Color) -> str:
        return "".join(name * len(board.pieces(chess.PIECE_SYMBOLS.index(name), side)) for name in "kqrbnp").upper()

    return f"{of(chess.WHITE)}v{of(chess.BLACK)}"


def read(path: Path) -> Iterator[Game]:
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            board, found = game.board(), Game(dict(game.headers), {}, [], set())
            for move in [*game.mainline_moves(), None]:
                found.nexts.setdefault(board.epd(), move.uci() if move else None)
                if board.halfmove_clock == 0 or not found.materials:
                    found.materials.append(material(board))
                    found.pawns.add((board.pieces_mask(chess.PAWN, True), board.pieces_mask(chess.PAWN, False)))
                if move is not None:
                    board.push(move)
            yield found


def has_isolani(game: Game) -> bool:
    def of_white(own: int, other: int) -> bool:
        return bool(own & chess.BB_D4) and not own & (chess.BB_FILE_C | chess.BB_FILE_E) and not other & chess.BB_FILE_D

    flip = chess.flip_vertical
    return any(of_white(white, black) or of_white(flip(black), flip(white)) for white, black in game.pawns)


def played(game: Game, name: str, side: str) -> bool:
    return name.lower() in re.split(r"[^a-z0-9']+", game.tags[side].lower())


def cases_about(model: Game, lots: random.Random) -> Iterator[tuple[list[str], Test]]:
    """Flags that one real game passes, mostly, each with what it means."""
    epd, one = lots.choice(list(model.nexts)[: lots.choice([12, 200])]), lots.choice(model.materials)
    mirrored, year, event = "v".join(reversed(one.split("v"))), model.year() or 2000, model.tags["Event"]
    low, pawns = model.rating("White") - 50 if model.rating("White") else 2000, lots.choice(sorted(model.pawns))
    skeleton = chess.BaseBoard.empty()
    for side, squares in zip(chess.COLORS, pawns, strict=True):
        for square in chess.SquareSet(squares):
            skeleton.set_piece_at(square, chess.Piece(chess.PAWN, side))
    yield ["--fen", epd], lambda game: epd in game.nexts
    yield ["--material", one], lambda game: one in game.materials or mirrored in game.materials
    yield ["--pawns", skeleton.board_fen()], lambda game: pawns in game.pawns
    yield ["--date", f"{year - 3}..{year}"], lambda game: year - 3 <= game.year() <= year
    yield (
        ["--min-elo", str(low), "--max-elo", str(low + 150), "--result", model.tags["Result"]],
        lambda game: (
            all(low <= game.rating(side) <= low + 150 for side in ("White", "Black"))
            and game.tags["Result"] == model.tags["Result"]
        ),
    )
    for word in re.findall(r"[A-Za-z]{5,}", event)[:1]:
        yield ["--event", word], lambda game, word=word: word.lower() in game.tags["Event"].lower()  # type: ignore[misc]
    white, black = (re.split(r"[^A-Za-z0-9']+", model.tags[side])[0] for side in ("White", "Black"))
    if min(len(white), len(black)) > 3:
        yield (
            ["--player", white, "--player", black, "--result", "loss"],
            lambda game: any(
                played(game, white, own) and played(game, black, other) and game.tags["Result"] == lost
                for own, other, lost in [("White", "Black", "0-1"), ("Black", "White", "1-0")]
            ),
        )


def explored(games: list[Game], epd: str) -> dict[str, list[object]]:
    own, other = ("White", "Black") if epd.split()[1] == "w" else ("Black", "White")
    table: dict[str, list[object]] = {}
    for move in {move for game in games if (move := game.nexts.get(epd))}:
        its = [game for game in games if game.nexts.get(epd) == move]
        results, ratings = (
            Counter(game.tags["Result"] for game in its),
            [it for game in its if (it := game.rating(own))],
        )
        rated = [game for game in its if game.rating(other) and game.tags["Result"] in POINTS]
        performance = None
        if rated:
            score = sum(abs(POINTS[game.tags["Result"]] - (own == "Black")) for game in rated) / len(rated)
            lead = 400 * math.log10(max(score, 1e-9) / max(1 - score, 1e-9))
            performance = int(sum(game.rating(other) for game in rated) / len(rated) + max(-800, min(lead, 800)) + 0.5)
        mean = int(sum(ratings) / len(ratings) + 0.5) if ratings else None
        years = Counter(game.year() for game in its if game.year())
        table[move] = [len(its), *(results[result] for result in POINTS), mean, performance, dict(years)]
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ferz", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    arguments, lots, verdicts = parser.parse_args(), random.Random(1), Counter[bool]()
    with tempfile.TemporaryDirectory() as home:

        def ferz(*words: str | Path) -> list[str]:
            command, environment = [arguments.ferz, *words], os.environ | {"FERZ_HOME": home}
            return subprocess.run(
                command, env=environment, capture_output=True, check=True, text=True
            ).stdout.splitlines()

        def compare(what: list[str], ours: object, theirs: object) -> None:
            verdicts[ours == theirs] += 1
            if ours != theirs:
                print(f"{what}: Ferz has {ours}, python-chess {theirs}")

        # After this, game N of the store is game N of the file, and there are no duplicates to count apart.
        path = Path(home) / "all.pgn"
        print(*ferz("games", "import", *arguments.files))
        ferz("games", "export", "--out", path)
        games = list(read(path))
        cases = [case for model in lots.sample(games, SAMPLES) for case in cases_about(model, lots)]
        cases += [
            (["--pawns", "iqp"], has_isolani),
            (["--result", "draw"], lambda game: game.tags["Result"] == "1/2-1/2"),
        ]
        for flags, test in cases:
            wanted = [number for number, game in enumerate(games, 1) if test(game)]
            compare(
                flags, [json.loads(line)["id"] for line in ferz("games", "find", "--json", "--reverse", *flags)], wanted
            )
            passed = [json.loads(line)["tags"] for line in ferz("pgn", path, "--to", "json", *flags)]
            names = ("White", "Black", "Date", "Round")
            compare(
                ["pgn", *flags],
                [[tags[name] for name in names] for tags in passed],
                [[games[number - 1].tags[name] for name in names] for number in wanted],
            )
            epd = flags[1] if flags[0] == "--fen" else chess.Board().epd()
            moves = [json.loads(line) for line in ferz("games", "explore", "--json", *flags)]
            keys = ("games", "white", "draws", "black", "mean_rating", "performance")
            ours = {
                it["move"]: [*(it[key] for key in keys), {y["year"]: y["games"] for y in it["years"]}] for it in moves
            }
            compare(["explore", *flags], ours, explored([games[number - 1] for number in wanted], epd))
    print(f"{verdicts[True]} agree, {verdicts[False]} differ")
    sys.exit(verdicts[False] > 0)


if __name__ == "__main__":
    main()
