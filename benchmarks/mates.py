"""Measures an engine's mates: the elementary ones against a defender, or those of an EPD suite."""

import argparse
import random
import re
from pathlib import Path

import chess
import chess.engine

ENDINGS = ["R", "BB", "BN"]
LIMIT = chess.engine.Limit(time=0.1)


def random_ending(pieces: str, rng: random.Random) -> chess.Board:
    """White to move and win: the king cannot take a piece, and two bishops differ in colour."""
    while True:
        board = chess.Board(None)
        for letter, square in zip(f"kK{pieces}", rng.sample(chess.SQUARES, 2 + len(pieces)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        king = board.king(chess.BLACK) or 0
        is_safe = all(chess.square_distance(king, man) > 2 for man in chess.SquareSet(board.occupied_co[True]))
        if board.is_valid() and is_safe and not board.is_game_over():
            return board


def play_endings(engine: chess.engine.SimpleEngine, defender: chess.engine.SimpleEngine, games: int) -> None:
    rng = random.Random(1)
    for pieces in ENDINGS:
        lengths = []
        for game in range(games):
            board = random_ending(pieces, rng)
            while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                player = engine if board.turn == chess.WHITE else defender
                board.push(player.play(board, LIMIT, game=(pieces, game)).move or chess.Move.null())
            if board.is_checkmate():
                lengths.append(board.fullmove_number)
            else:
                print(f"drawn: {board.root().fen()}")
        mean, most = sum(lengths) / max(len(lengths), 1), max(lengths, default=0)
        print(f"K{pieces}: {len(lengths)} of {games} mated, in {mean:.1f} moves on average and {most} at most")


def is_false(board: chess.Board, line: list[chess.Move], announced: int, shortest: int) -> bool:
    """Whether the wrong side mates, or sooner than is known to be possible, or a whole line ends in none."""
    if announced * shortest <= 0 or abs(announced) < abs(shortest):
        return True
    end = board.copy()
    for move in line:
        end.push(move)
    plies = 2 * abs(announced) - (announced > 0)
    return len(line) >= plies and not end.is_checkmate()


def solve(engine: chess.engine.SimpleEngine, suite: Path) -> None:
    problems = re.findall(r"^(.*) bm #(-?\d+)", suite.read_text(), re.MULTILINE)
    found = false = 0
    for fen, shortest in problems:
        board = chess.Board(fen)
        info = engine.analyse(board, LIMIT, game=fen)
        announced = info["score"].relative.mate()
        if announced is None:
            continue
        if is_false(board, info.get("pv", []), announced, int(shortest)):
            print(f"mate {announced} against {shortest}: {fen}")
            false += 1
        else:
            found += 1
    print(f"{found} of {len(problems)} found, {false} false")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--suite", type=Path, help="an EPD file with bm #N")
    task.add_argument("--defender", help="the engine that plays the bare king")
    parser.add_argument("--games", type=int, default=10, help="for each ending")
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        if arguments.suite:
            solve(engine, arguments.suite)
        else:
            with chess.engine.SimpleEngine.popen_uci(arguments.defender) as defender:
                play_endings(engine, defender, arguments.games)


if __name__ == "__main__":
    main()
