import gzip
import os
import pickle
import warnings
from pathlib import Path

import chess.pgn
import ferz
import numpy as np
import pytest

GAMES = """[White "Zoë"]
[WhiteElo "2100"]
[BlackElo "2050"]
[Result "0-1"]

1. f3 {why?} e5 (1... d5) 2. g4 Qh4# 0-1

[White "B"]

1. e4 c5 2. Nf3 *
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games.pgn").write_text(GAMES, encoding="utf-8")
    return tmp_path / "games.pgn"


@pytest.mark.parametrize("data", [GAMES.encode("cp1252"), GAMES.encode("utf-16"), gzip.compress(GAMES.encode())])
def test_games_are_read_however_they_were_saved(path, data):
    path.write_bytes(data)
    first, second = ferz.read_games(path)
    assert (first.headers["White"], second.number, len(second.mainline_moves())) == ("Zoë", 1, 3)
    assert first.final_board().is_checkmate()
    assert "d5" in str(first) and str(pickle.loads(pickle.dumps(first))) == str(first)


def test_games_can_be_chosen(path):
    assert [game.number for game in ferz.read_games([path, str(path)], shard=1, shards=2)] == [1, 3]
    assert [game.number for game in ferz.read_games(path, min_elo=2050)] == [0]


def test_batches_hold_each_position_with_its_move_and_result(path):
    first, last = ferz.read_batches(path, 5)
    assert (len(first), len(last), last.plies.tolist(), last.games.tolist()) == (5, 2, [1, 2], [1, 1])
    assert first.results[:4].tolist() == [-1, 1, -1, 1] and np.isnan(last.results).all()
    board = ferz.Board()
    for row, san in enumerate(["f3", "e5", "g4", "Qh4#"]):
        assert (first.observations[row] == board.observe()[0]).all()
        assert board.decode_action(first.actions[row]) == board.push_san(san)


def test_shuffling_loses_nothing_and_follows_its_seed(path):
    def order(seed):
        batches = ferz.read_batches([path] * 10, 8, shuffle=30, seed=seed)
        return [place for batch in batches for place in zip(batch.games, batch.plies, strict=True)]

    assert order(1) == order(1) != order(2)
    assert len(set(order(1))) == len(order(1)) == 70


def test_a_damaged_game_is_named_and_keeps_its_legal_moves():
    text = GAMES.replace("g4", "g5")
    with pytest.warns(ferz.PgnWarning, match="g5"):
        assert [len(game.mainline_moves()) for game in ferz.parse_games(text)] == [2, 3]
    with pytest.raises(ferz.PgnError, match="g5"):
        list(ferz.parse_games(text, strict=True))


def test_an_encoding_can_be_named(path):
    path.write_bytes('[White "Иванов"]\n\n1. e4 *'.encode("cp1251"))
    assert next(ferz.read_games(path, encoding="cp1251")).headers["White"] == "Иванов"
    assert len(next(ferz.read_batches(path, encoding="cp1251"))) == 1
    with pytest.warns(ferz.PgnWarning, match="encoding="):
        list(ferz.read_games(path))
    with pytest.raises(LookupError):
        ferz.read_games(path, encoding="klingon")


def test_changing_the_headers_changes_the_game():
    game = ferz.Game('[ECO "B00"]\n\n1. e4 -- *')
    game.headers["White"] = "Ada"
    game.headers.update(Result="1-0")
    del game.headers["ECO"]
    assert str(game).endswith('[White "Ada"]\n[Black "?"]\n[Result "1-0"]\n\n1. e4 -- 1-0\n\n')
    assert pickle.loads(pickle.dumps(game)).headers == game.headers
    game.headers["FEN"] = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    assert game.final_board().fen() == "4k3/8/8/8/4P3/8/8/4K3 w - - 1 2"
    game.headers["FEN"] = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
    with pytest.raises(ferz.PgnError, match="e4"):
        str(game)


def test_a_diagram_is_passed_through():
    (game,) = ferz.parse_games('[FEN "8/pp6/8/8/8/8/PP6/8 w - - 0 1"]\n\n{Skeleton} *')
    assert "{Skeleton}" in str(pickle.loads(pickle.dumps(game)))
    with pytest.raises(ferz.InvalidFenError):
        game.board()


def test_a_bad_file_is_an_error(path):
    with pytest.raises(FileNotFoundError):
        ferz.read_games([path, path.with_name("missing.pgn")])
    path.write_bytes(gzip.compress(GAMES.encode())[:-20])
    with warnings.catch_warnings(), pytest.raises(ferz.PgnError, match="games.pgn"):
        warnings.simplefilter("ignore")
        list(ferz.read_games(path))


@pytest.mark.skipif("FERZ_TEST_DATA" not in os.environ, reason="needs FERZ_TEST_DATA/pgn")
@pytest.mark.parametrize("name", ["lichess/database-sample.pgn", "pychess/chess960rwch.pgn"])
def test_real_games_agree_with_python_chess(name):
    source = Path(os.environ["FERZ_TEST_DATA"]) / "pgn" / name
    with source.open(encoding="utf-8") as file:
        for ours, theirs in zip(ferz.read_games(source), iter(lambda: chess.pgn.read_game(file), None), strict=True):
            assert ours.headers["White"] == theirs.headers["White"]
            assert list(map(str, ours.mainline_moves())) == list(map(str, theirs.mainline_moves()))
            assert ours.final_board().fen() == theirs.end().board().fen()
