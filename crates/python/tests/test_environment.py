import ferz
import numpy as np
import pytest
from pettingzoo.classic.chess import chess as zoo
from pettingzoo.classic.chess import chess_utils

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.mark.parametrize("seed", range(12))
def test_actions_are_those_of_pettingzoo(seed):
    ours, theirs = ferz.Environment(1, seed=seed), zoo.raw_env()
    _, masks = ours.reset()
    theirs.reset()
    while not any(theirs.terminations.values()):
        assert (masks[0] == theirs.observe(theirs.agent_selection)["action_mask"]).all()
        board = ours.board(0)
        for move in board.legal_moves:
            action = board.encode_move(move)
            assert board.decode_action(action) == move
            assert chess_utils.action_to_move(theirs.board, action, int(not board.turn)).uci() == move.uci()
        actions = ours.random_actions()
        _, masks, _, terminated, _ = ours.step(actions)
        theirs.step(int(actions[0]))
        if terminated[0]:
            assert ours.finished_board(0).fen() == theirs.board.fen()
            assert any(theirs.terminations.values())


def test_a_mate_is_rewarded_and_the_game_starts_again():
    games, board = ferz.Environment(2, fens=[MATE_IN_ONE], max_steps=2), ferz.Board(MATE_IN_ONE)
    step = games.step([board.encode_move(board.parse_san(san)) for san in ("Ra8#", "Ra2")])
    assert (step.rewards.tolist(), step.terminated.tolist()) == ([1, 0], [True, False])
    assert games.finished_board(0).is_checkmate() and games.finished_board(1) is None
    planes, mask = board.observe()
    assert (step.observations[0] == planes).all() and (step.masks[0] == mask).all()
    assert games.step(games.random_actions()).truncated.tolist() == [False, True]


def test_black_sees_its_own_pieces_at_the_bottom():
    board = ferz.Board()
    board.push_san("e4")
    planes, mask = board.observe(history=2)
    assert (planes.shape, planes.dtype, mask.sum()) == ((34, 8, 8), np.uint8, 20)
    assert planes[8, 1].all() and planes[14, 4, 4] and planes[27, 6].all()


def test_a_seed_repeats_the_games_and_arrays_are_not_reused():
    def run(seed):
        games = ferz.Environment(8, seed=seed, chess960=True, random_plies=4)
        return np.stack([games.step(games.random_actions()).observations for _ in range(400)])

    first = run(1)
    assert (first == run(1)).all() and (first != run(2)).any() and (first[0] != first[1]).any()


def test_a_bad_step_plays_nothing():
    games = ferz.Environment(2)
    legal = int(games.random_actions()[0])
    for error, actions in [
        (ferz.IllegalMoveError, [legal, 0]),
        (ferz.IllegalMoveError, np.array([legal, 2**64 - 1], np.uint64)),
        (ValueError, [legal]),
        (TypeError, [legal, 0.5]),
        (TypeError, [[legal, legal]]),
        (TypeError, None),
    ]:
        with pytest.raises(error):
            games.step(actions)
    assert games.board(0) == ferz.Board()
    with pytest.raises(IndexError):
        games.board(2)


@pytest.mark.parametrize(
    "settings", [{"games": 0}, {"games": 10**12}, {"games": 1, "fens": []}, {"games": 1, "fens": ["x"]}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValueError):
        ferz.Environment(**settings)
