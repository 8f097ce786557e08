"""Checks games against python-chess (antichess) or pyffish (Chaturanga).

Each line of input is `FEN;LEGAL MOVES;MOVE;SAN`, and a game's last is `FEN;LEGAL MOVES;;RESULT`.
"""

import sys

import chess.variant
import pyffish

NAME = "chaturanga"
START = pyffish.start_fen(NAME)


def check_antichess(rows):
    board = chess.variant.AntichessBoard()
    for fen, legal, move, last in rows:
        assert (board.fen(), sorted(move.uci() for move in board.legal_moves)) == (fen, legal.split()), fen
        is_drawn = board.is_repetition(3) or board.is_fifty_moves()
        result = "1/2-1/2" if is_drawn and not board.is_game_over() else board.result()
        assert result == ("*" if move else last), fen
        if move:
            assert board.san_and_push(chess.Move.from_uci(move)) == last, fen


def result_after(moves, fen, is_stuck):
    is_over, score = pyffish.is_optional_game_end(NAME, START, moves)
    if is_stuck:
        is_over, score = True, pyffish.game_result(NAME, START, moves)
    white_score = score if " w " in fen else -score
    return "*" if not is_over else "1/2-1/2" if score == 0 else "1-0" if white_score > 0 else "0-1"


def check_chaturanga(rows):
    """Each call of pyffish takes milliseconds, so there is one for a position and a few for a game."""
    moves, (fen, legal, _, result) = [row[2] for row in rows[:-1]], rows[-1]
    assert pyffish.get_san_moves(NAME, START, moves) == [row[3] for row in rows[:-1]], fen
    assert pyffish.get_fen(NAME, START, moves) == fen
    assert (result_after(moves[:-1], rows[-2][0], False), result_after(moves, fen, not legal)) == ("*", result), fen
    for fen, legal, _, _ in rows:
        assert sorted(pyffish.legal_moves(NAME, fen, [])) == legal.split(), fen


check = {"antichess": check_antichess, "chaturanga": check_chaturanga}[sys.argv[1]]
games, rows = 0, []
for line in sys.stdin:
    rows.append(line.rstrip("\n").split(";"))
    if not rows[-1][2]:
        check(rows)
        games, rows = games + 1, []
print(games, "games agree")
