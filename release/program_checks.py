"""The main jobs of an installed `ferz`, as its users run them."""

import json
import os
import signal
import subprocess
import sys
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine
import chess.variant
import yaml
from common import ROOT, VERSION, run

# A signal reaches one child alone only if that leads a group, where Ctrl-Break stands for Ctrl-C.
if sys.platform == "win32":
    OWN_GROUP, INTERRUPT = subprocess.CREATE_NEW_PROCESS_GROUP, signal.CTRL_BREAK_EVENT
else:
    OWN_GROUP, INTERRUPT = 0, signal.SIGINT
PATIENCE_SECONDS = 120


@dataclass
class Program:
    path: Path
    folder: Path
    runner: list[str]

    @property
    def command(self) -> list[str]:
        return [*self.runner, str(self.path)]

    @property
    def env(self) -> dict[str, str]:
        return {**os.environ, "FERZ_HOME": str(self.folder / "mes données")}

    def __call__(self, *arguments: str | Path, stdin: str = "") -> str:
        return run(*self.command, *arguments, env=self.env, cwd=self.folder, stdin=stdin)

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        command = [*self.command, *arguments]
        return subprocess.Popen(
            command, env=self.env, cwd=self.folder, stdout=subprocess.PIPE, encoding="utf-8", creationflags=OWN_GROUP
        )


def plays_as_a_lichess_bot(ferz: Program) -> None:
    """lichess-bot drives an engine through python-chess, in this way."""
    config = yaml.safe_load((ROOT / "release/lichess-bot/config.yml").read_text("utf-8"))
    clock = chess.engine.Limit(white_clock=10, black_clock=10, white_inc=0, black_inc=0)
    with chess.engine.SimpleEngine.popen_uci(ferz.command, timeout=PATIENCE_SECONDS, env=ferz.env) as engine:
        assert engine.id["name"] == f"Ferz {VERSION}"
        engine.configure(config["engine"]["uci_options"])
        for board in [chess.Board(), chess.Board.from_chess960_pos(7), chess.variant.AntichessBoard()]:
            for _ in range(4):
                board.push(engine.play(board, clock, ponder=True).move or chess.Move.null())
            assert all(board.move_stack)
        mated = engine.analyse(chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), chess.engine.Limit(depth=5))
        assert mated["score"].white().mate() == 1


def plays_a_match_and_stores_it(ferz: Program) -> None:
    engine, games = f'"{ferz.path}"', "parties d'été.pgn"
    said = ferz(
        "match", "--engine", engine, "--engine", engine, "--nodes", "300", "--games", "2", "--pgn", games, "--json"
    )
    assert sum(json.loads(said.splitlines()[-1])[key] for key in ["wins", "draws", "losses"]) == 2
    ferz("games", "import", games)
    assert len(ferz("games", "list", "--json").splitlines()) == 2


def serves_until_interrupted(ferz: Program) -> None:
    server = ferz.start("serve", "--port", "0", "--no-open")
    try:
        assert server.stdout
        address = server.stdout.readline().strip()
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        assert b"app.js" in browser.open(address).read()
        assert len(browser.open(address.split("?")[0] + "app.js").read()) > 100_000
        server.send_signal(INTERRUPT)
        assert server.wait(PATIENCE_SECONDS) == 0
    finally:
        server.kill()


def check(ferz: Program) -> None:
    assert ferz("--version").split() == ["ferz", VERSION]
    assert ferz("perft", "4").split()[-1] == "197281"
    plays_as_a_lichess_bot(ferz)
    # An emulated Arm program cannot start another.
    if not any("qemu" in word for word in ferz.runner):
        plays_a_match_and_stores_it(ferz)
    serves_until_interrupted(ferz)
