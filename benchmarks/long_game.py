"""Prints a seeded game of 2,000 moves with 400 variations, for crates/web/page/benchmarks/moves.spec.ts."""

import random
import sys

import chess
import chess.pgn

PLIES = 4000
VARIATION_EVERY = 10
VARIATION_PLIES = 6
# A capture or a pawn's move comes only this late, so that the pieces last.
QUIET_PLIES = 80


def choose(board: chess.Board, rng: random.Random) -> chess.Move:
    """A random move after which the game goes on."""
    moves = list(board.legal_moves)
    rng.shuffle(moves)
    moves.sort(key=lambda move: board.is_zeroing(move) != (board.halfmove_clock >= QUIET_PLIES))
    for move in moves:
        after = board.copy(stack=False)
        after.push(move)
        if not after.is_check() and not after.is_game_over():
            return move
    return moves[0]


def main() -> None:
    sys.setrecursionlimit(4 * PLIES)
    rng, board, game = random.Random(1), chess.Board(), chess.pgn.Game()
    node: chess.pgn.GameNode = game
    for ply in range(1, PLIES + 1):
        move = choose(board, rng)
        following = node.add_variation(move)
        if ply % VARIATION_EVERY == 0:
            side = board.copy(stack=False)
            for _ in range(VARIATION_PLIES):
                node = node.add_variation(side_move := choose(side, rng))
                side.push(side_move)
            node.nags.add(chess.pgn.NAG_UNCLEAR_POSITION)
        board.push(move)
        node = following
    print(game)


if __name__ == "__main__":
    main()
