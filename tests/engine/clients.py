"""Drives Ferz with python-chess, as lichess-bot and other programs do."""

import sys

import chess
import chess.engine

FERZ, TABLES = sys.argv[1:]
OPPONENT = chess.engine.Opponent(name="some one", title="BOT", rating=2100, is_engine=True)
# The stock options of lichess-bot, whose folder of tables need not exist.
BOT_OPTIONS = {"Move Overhead": 100, "Threads": 4, "Hash": 512, "SyzygyPath": "./syzygy/", "UCI_ShowWDL": True}


def play_game(engine, board, limit):
    game = object()
    while not board.is_game_over(claim_draw=True):
        result = engine.play(board, limit, game=game, ponder=True, opponent=OPPONENT, info=chess.engine.INFO_ALL)
        assert result.move in board.legal_moves
        board.push(result.move)
    assert board.ply() > 20


def analyse(engine):
    board = chess.Board("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
    info = engine.analyse(board, chess.engine.Limit(depth=10))
    assert info["score"].relative == chess.engine.Mate(2) and len(info["pv"]) == 3, info


with chess.engine.SimpleEngine.popen_uci(FERZ, timeout=60) as uci:
    uci.configure(BOT_OPTIONS)
    assert "wdl" in uci.analyse(chess.Board(), chess.engine.Limit(nodes=5000))
    uci.configure({"Threads": 1, "Hash": 8, "SyzygyPath": TABLES})
    play_game(uci, chess.Board(), chess.engine.Limit(nodes=1000))
    play_game(uci, chess.Board.from_chess960_pos(7), chess.engine.Limit(white_clock=0.2, black_clock=0.2))
    analyse(uci)

with chess.engine.SimpleEngine.popen_xboard(FERZ, timeout=60) as xboard:
    xboard.configure({"memory": 32, "cores": 1, "MoveOverhead": 5})
    play_game(xboard, chess.Board(), chess.engine.Limit(depth=4))
    play_game(xboard, chess.Board.from_chess960_pos(7), chess.engine.Limit(nodes=1000))
    analyse(xboard)
