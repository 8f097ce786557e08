import copy
import pickle
import random
from xml.etree import ElementTree

import chess
import chess.polyglot
import ferz
import pytest

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def described(outcome):
    return outcome and (outcome.termination.name, outcome.result())


def assert_same(ours, theirs, rng):
    assert ours.fen() == theirs.fen()
    assert str(ours) == str(theirs)
    assert (ours.turn, ours.ep_square, ours.ply()) == (theirs.turn, theirs.ep_square, theirs.ply())
    assert ours.castling_rights == theirs.castling_rights
    assert sorted(map(str, ours.legal_moves)) == sorted(map(str, theirs.legal_moves))
    for name in ("is_check", "is_checkmate", "is_stalemate", "is_insufficient_material", "is_repetition", "result"):
        assert getattr(ours, name)() == getattr(theirs, name)(), name
    assert described(ours.outcome()) == described(theirs.outcome())
    square, color, kind = rng.randrange(64), rng.choice(list(ferz.Color)), rng.choice(list(ferz.PieceType))
    assert str(ours.piece_at(square)) == str(theirs.piece_at(square))
    assert ours.attackers_mask(color, square) == theirs.attackers_mask(bool(color), square)
    assert ours.pieces_mask(kind, color) == theirs.pieces_mask(kind, bool(color))
    assert ours.legal_moves.count() == theirs.legal_moves.count()
    assert ours.king(color) == theirs.king(bool(color))


@pytest.mark.parametrize("seed", range(60))
def test_random_games_agree_with_python_chess(seed):
    rng = random.Random(seed)
    if seed % 3 == 0:
        number = rng.randrange(960)
        ours, theirs = ferz.Board.from_chess960_pos(number), chess.Board.from_chess960_pos(number)
    else:
        fen = KIWIPETE if seed % 3 == 1 else ferz.STARTING_FEN
        ours, theirs = ferz.Board(fen), chess.Board(fen)
    while not theirs.is_game_over():
        move = rng.choice(ours.legal_moves)
        twin = chess.Move.from_uci(move.uci())
        for name in ("san", "is_capture", "is_castling", "is_en_passant", "gives_check"):
            assert getattr(ours, name)(move) == getattr(theirs, name)(twin), name
        squares = rng.sample(range(64), 2)
        for name in ("is_legal", "is_capture", "is_castling", "is_en_passant"):
            assert getattr(ours, name)(ferz.Move(*squares)) == getattr(theirs, name)(chess.Move(*squares)), name
        loose = rng.choice(list(theirs.pseudo_legal_moves))
        assert ours.gives_check(ferz.Move.from_uci(loose.uci())) == theirs.gives_check(loose)
        assert ours.chess960 or ours.zobrist_hash() == chess.polyglot.zobrist_hash(theirs)
        assert ours.parse_san(theirs.san(twin)) == move
        ours.push(move)
        theirs.push(twin)
        assert_same(ours, theirs, rng)
    while theirs.move_stack:
        assert ours.pop().uci() == theirs.pop().uci()
    assert_same(ours, theirs, rng)


@pytest.mark.parametrize("fen", [ferz.STARTING_FEN, "4k1n1/p7/8/8/8/8/P7/4K1N1 w - - 97 60"])
def test_claims_agree_with_python_chess(fen):
    ours, theirs = ferz.Board(fen), chess.Board(fen)
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] * 4:
        ours.push_san(san)
        theirs.push_san(san)
        assert ours.can_claim_draw() == theirs.can_claim_draw()
        assert described(ours.outcome(claim_draw=True)) == described(theirs.outcome(claim_draw=True))
    assert ours.outcome().termination == ferz.Termination.FIVEFOLD_REPETITION


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, ferz.Board.copy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_keep_the_moves_and_stand_alone(duplicate):
    board = ferz.Board(KIWIPETE, chess960=True)
    for san in ("O-O", "O-O-O"):
        board.push_san(san)
    twin = duplicate(board)
    assert twin == board and twin.chess960
    assert twin.pop() == ferz.Move.from_uci("e8a8")
    assert twin != board and len(board.move_stack) == 2


def test_a_pickle_of_version_1_opens():
    stored = b"cferz\nBoard\n(V" + ferz.STARTING_FEN.encode() + b"\ntR(I1\nI00\nVe2e4 e7e5\ntb."
    assert [move.uci() for move in pickle.loads(stored).move_stack] == ["e2e4", "e7e5"]
    with pytest.raises(ValueError, match="version"):
        pickle.loads(stored.replace(b"(I1\n", b"(I2\n"))


def test_a_pickle_keeps_the_rights_of_chess960():
    board = ferz.Board("4k3/8/8/8/8/8/8/R5K1 w Q - 0 1", chess960=True)
    board.push_san("O-O-O")
    assert pickle.loads(pickle.dumps(board)) == board


@pytest.mark.parametrize(
    "fen",
    [
        None,
        "8/8/8/8/8/8/8/8 b - - 0 7",
        "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1",
        "k7/2K5/8/2B5/8/8/8/8 b - - 0 1",
    ],
)
def test_odd_positions_agree_with_python_chess(fen):
    ours, theirs = ferz.Board(fen), chess.Board(fen)
    assert_same(ours, theirs, random.Random(1))
    assert pickle.loads(pickle.dumps(ours)) == ours
    ours.reset()
    assert ours == ferz.Board()


def test_false_rights_are_dropped_as_python_chess_does():
    fen = "r4rk1/pppq1ppp/8/8/8/8/PPPQ1PPP/R5K1 w KQkq - 0 1"
    assert (ferz.Board(fen).fen(), ferz.Board(fen).chess960) == (chess.Board(fen).fen(), False)


def test_null_moves_agree_with_python_chess():
    ours, theirs = ferz.Board(), chess.Board()
    for san in ["e4", "--", "d4", "Nf6", "--", "Ng8", "--", "--"]:
        assert ours.push_san(san).uci() == theirs.push_san(san).uci()
        assert_same(ours, theirs, random.Random(1))
    assert not ours.peek() and ours.peek() == ferz.Move.null() and ours.san(ferz.Move.null()) == "--"
    assert list(map(str, ours.copy(stack=4).move_stack)) == list(map(str, theirs.copy(stack=4).move_stack))
    assert pickle.loads(pickle.dumps(ours)).move_stack == ours.move_stack
    while theirs.move_stack:
        assert (ours.pop().uci(), ours.fen()) == (theirs.pop().uci(), theirs.fen())


def test_moves_are_values():
    move = ferz.Move(ferz.parse_square("e7"), ferz.parse_square("e8"), ferz.QUEEN)
    assert {move, ferz.Move.from_uci("e7e8q"), pickle.loads(pickle.dumps(move))} == {move}
    assert (ferz.square_name(move.from_square), move.promotion) == ("e7", ferz.QUEEN)
    assert move != "e7e8q"


def test_the_picture_shows_each_piece():
    picture = ElementTree.fromstring(ferz.Board(KIWIPETE)._repr_svg_())
    symbols = {f"#{symbol.get('id')}" for symbol in picture.findall("{*}symbol")}
    used = [use.get("href") for use in picture.findall("{*}use")]
    assert len(used) == 32 and set(used) == symbols


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ferz.InvalidFenError, lambda board: board.set_fen("8/8/8/8/8/8/8/K7 w - - 0 1")),
        (ferz.InvalidFenError, lambda board: board.set_fen("\0♞")),
        (ferz.InvalidMoveError, lambda board: board.push_san("")),
        (ferz.InvalidMoveError, lambda board: board.push_uci("e2é4")),
        (ferz.IllegalMoveError, lambda board: board.push_san("Qh5")),
        (ferz.IllegalMoveError, lambda board: board.push(ferz.Move(0, 9))),
        (ferz.IllegalMoveError, lambda board: board.decode_action(-1)),
        (ferz.AmbiguousMoveError, lambda board: board.push_san("Rd1")),
        (ferz.InvalidMoveError, lambda board: ferz.Move.from_uci("a1a1")),
        (IndexError, lambda board: board.pop()),
        (ValueError, lambda board: board.piece_at(64)),
        (ValueError, lambda board: board.observe(history=0)),
        (TypeError, lambda board: board.push("a1a2")),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(error, call):
    fen = "4k3/8/8/8/8/8/4K3/R6R w - - 0 1"
    board = ferz.Board(fen)
    with pytest.raises(error):
        call(board)
    assert board.fen() == fen
