"""The exceptions. Each is a ValueError, as python-chess's are."""


class InvalidFenError(ValueError):
    """The text is no FEN, or its position is not one of chess."""


class InvalidMoveError(ValueError):
    """The text is no move at all."""


class IllegalMoveError(ValueError):
    """The move or action is well formed, and is not legal here."""


class AmbiguousMoveError(ValueError):
    """Several legal moves fit the text."""


class GameOverError(ValueError):
    """A move was asked for where there is none."""


class PgnError(ValueError):
    """A game or a file of games cannot be read."""


class NetworkError(ValueError):
    """The file of a network or a policy cannot be read."""


class EvaluatorError(ValueError):
    """An evaluator's answer does not fit the question."""


class PgnWarning(UserWarning):
    """A game was skipped or is damaged, or a file's encoding is in doubt."""
