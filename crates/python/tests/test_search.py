import _thread
import signal
import threading

import ferz
import numpy as np
import pytest

MATE_IN_TWO = "7r/8/8/8/8/2k5/8/K7 b - - 0 1"
MATED = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"


def no_idea(observations, masks):
    return np.zeros(masks.shape), np.zeros(len(masks))


@pytest.mark.parametrize("search", ["alphabeta", "mcts"])
def test_the_engine_finds_a_mate_and_says_whose_it_is(search):
    found = ferz.Engine(search=search).analyse(ferz.Board(MATE_IN_TWO), nodes=50_000)
    assert (found.score.mate, found.score.color, found.score.white().mate) == (2, ferz.BLACK, -2)
    assert found.score.white().wdl == (0, 0, 1000)


def test_analysis_is_repeatable_and_has_several_lines():
    engine = ferz.Engine()
    first = engine.analyse(ferz.Board(), depth=6, multipv=3)
    engine.clear()
    assert engine.analyse(ferz.Board(), depth=6, multipv=3).lines == first.lines
    assert len({line.pv[0] for line in first.lines}) == 3


def test_the_tree_search_reports_each_move():
    moves = ferz.Engine(search="mcts").analyse(ferz.Board(), nodes=500).moves
    assert len(moves) == 20 and sum(move.prior for move in moves) == pytest.approx(1, abs=0.01)


def test_a_search_beats_a_beginner():
    board, engine = ferz.Board(), ferz.Engine(seed=1)
    while not board.is_game_over():
        board.push(engine.play(board, nodes=3000) if board.turn else engine.play(board, level=400))
    assert board.result() == "1-0"


def test_a_search_leaves_the_gil_and_can_be_interrupted():
    # A shell starts a background job with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = ferz.Engine()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, _thread.interrupt_main).start()
        engine.analyse(ferz.Board(), depth=200)
    assert engine.analyse(ferz.Board(), depth=2).best_move in ferz.Board().legal_moves


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda: ferz.Engine().analyse(ferz.Board())),
        (ValueError, lambda: ferz.Engine().analyse(ferz.Board(), time=float("nan"))),
        (ValueError, lambda: ferz.Engine(search="best")),
        (MemoryError, lambda: ferz.Engine(hash=30_000_000)),
        (ferz.NetworkError, lambda: ferz.Engine(eval_file=__file__)),
        (ferz.NetworkError, lambda: ferz.Engine(policy_file="missing")),
        (ferz.GameOverError, lambda: ferz.Engine().play(ferz.Board(MATED), depth=1)),
        (ferz.GameOverError, lambda: ferz.Mcts(no_idea).play(ferz.Board(MATED))),
    ],
)
def test_bad_requests_are_refused(error, call):
    with pytest.raises(error):
        call()


def test_an_evaluator_with_no_idea_still_proves_a_mate():
    assert ferz.Mcts(no_idea).analyse(ferz.Board(MATE_IN_TWO), playouts=5000).score.mate == 2


def test_the_search_follows_the_evaluators_policy_in_batches():
    board, sizes = ferz.Board(), []
    board.push_san("e4")
    favourite = board.parse_san("h5")

    def evaluate(observations, masks):
        sizes.append(len(observations))
        logits, values = no_idea(observations, masks)
        logits[:, ferz.Board(board.fen()).encode_move(favourite)] = 8
        return logits, values

    assert ferz.Mcts(evaluate, batch_size=16).play(board, playouts=200) == favourite
    assert max(sizes) == 16


def test_the_search_follows_the_evaluators_value():
    def material(observations, masks):
        counts = observations.sum((2, 3), dtype=int)
        return np.zeros(masks.shape), np.tanh(counts[:, 8:14].sum(1) - counts[:, 14:20].sum(1))

    board = ferz.Board("4k3/pp6/8/3n4/4P3/8/P7/4K3 w - - 0 1")
    assert board.san(ferz.Mcts(material).play(board, playouts=400)) == "exd5"


@pytest.mark.parametrize(
    ("error", "evaluator"),
    [
        (ZeroDivisionError, lambda _, masks: 1 / 0),
        (ferz.EvaluatorError, lambda _, masks: None),
        (ferz.EvaluatorError, lambda _, masks: (np.zeros((len(masks), 1858)), np.zeros(len(masks)))),
        (ferz.EvaluatorError, lambda _, masks: (np.zeros(masks.shape), np.full(len(masks), 2))),
        (ferz.EvaluatorError, lambda _, masks: (np.full(masks.shape, np.nan), np.zeros(len(masks)))),
    ],
)
def test_a_bad_evaluator_is_an_error(error, evaluator):
    with pytest.raises(error):
        ferz.Mcts(evaluator).play(ferz.Board())


def test_predict_gives_what_people_play() -> None:
    choices = ferz.Engine().predict(ferz.Board(), 1200)
    assert (len(choices), choices[0][0].uci()) == (20, "e2e4")
    assert sum(chance for _, chance in choices) == pytest.approx(1, abs=1e-3)
    with pytest.raises(ValueError, match="rating"):
        ferz.Engine().predict(ferz.Board(), 3000)
