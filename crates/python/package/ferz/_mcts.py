"""Tree search with a network of your own."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import EvaluatorError, GameOverError
from ._native import ACTIONS, Board, Move, Tree
from ._values import Analysis

Evaluator = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]


class Mcts:
    """PUCT with proven wins and losses. The tree, of `hash` megabytes, is kept from move to move.

    `evaluator(observations, masks)` gets up to `batch_size` positions. It returns logits of shape (N, 4672), of which
    only the legal ones are read, and N values from -1 to 1 for the side to move.
    """

    def __init__(self, evaluator: Evaluator, *, batch_size: int = 32, history: int = 1, hash: int = 64) -> None:
        self._evaluator = evaluator
        self._tree = Tree(batch_size, history, hash)

    def analyse(self, board: Board, *, playouts: int = 800) -> Analysis:
        """Adds so many playouts, or fewer if the position is solved."""
        return self._tree.search(board, playouts, self._evaluate)

    def play(self, board: Board, *, playouts: int = 800) -> Move:
        """The best move. The board is not changed."""
        move = self.analyse(board, playouts=playouts).best_move
        if move is None:
            raise GameOverError(f"there is no legal move in {board.fen()}")
        return move

    def clear(self) -> None:
        """Forgets the tree, as is needed when the network has changed."""
        self._tree.clear()

    def _evaluate(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        count = len(masks)
        answer = self._evaluator(observations, masks)
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise EvaluatorError("the evaluator must return a pair: the logits and the values")
        logits, values = (np.require(np.asarray(part), np.float32, "A") for part in answer)
        if logits.shape != (count, ACTIONS) or values.shape not in ((count,), (count, 1)):
            shapes = f"{logits.shape} and {values.shape}, not {(count, ACTIONS)} and {(count,)}"
            raise EvaluatorError(f"the evaluator gave the shapes {shapes}")
        return logits, values.reshape(count)
