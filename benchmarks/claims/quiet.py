"""Claims about kings, pawns and passive pieces. Each function is named after its message, and gets its variables."""

import chess

from .tactics import enemies, exchange
from .told import Json, Told, need, pieces, to_move

rank_of, file_of = chess.square_rank, chess.square_file


def subject(told: Told, args: Json, is_actors: bool) -> tuple[chess.Board, chess.Square, chess.Color]:
    """The position after the quoted moves, and the piece that is named, which must be the right side's."""
    board, color = told.after(args), told.actor == is_actors
    [square] = pieces(board, args["piece"])
    need(board.color_at(square) == color, "whose piece it is")
    return board, square, color


def height(square: chess.Square, color: chess.Color) -> int:
    return rank_of(square) if color else 7 - rank_of(square)


def opposing(board: chess.Board, square: chess.Square, color: chess.Color, files: tuple[int, ...]) -> bool:
    """Whether an enemy pawn is ahead of the square, on a file this far from it."""
    return any(
        abs(file_of(pawn) - file_of(square)) in files and height(pawn, color) > height(square, color)
        for pawn in board.pieces(chess.PAWN, not color)
    )


def is_passed(told: Told, args: Json) -> None:
    board, square, color = subject(told, args, True)
    need(not opposing(board, square, color, (0, 1)), "it is passed")
    need(args.get("count", 7 - height(square, color)) == 7 - height(square, color), "its steps from promotion")


def is_besieged(told: Told, args: Json) -> None:
    board, king, color = subject(told, args, False)
    aiming = {piece for square in board.attacks(king) for piece in board.attackers(not color, square)}
    roles = [role for square in aiming if (role := board.piece_type_at(square)) not in (chess.PAWN, chess.KING)]
    need(len(roles) == args["count"] and chess.QUEEN in roles, "the attackers")


def is_bare(told: Told, args: Json) -> None:
    board, king, color = subject(told, args, False)
    file = chess.FILE_NAMES.index(args["file"])
    near = [pawn for pawn in board.pieces(chess.PAWN, color) if chess.square_distance(pawn, king) <= 2]
    need(abs(file - file_of(king)) <= 1 and all(file_of(pawn) != file for pawn in near), "no pawn covers it there")


def pawns_beside(told: Told, args: Json, files: int) -> int:
    board, square, color = subject(told, args, False)
    return sum(abs(file_of(pawn) - file_of(square)) == files for pawn in board.pieces(chess.PAWN, color))


def is_doubled(told: Told, args: Json) -> None:
    need(pawns_beside(told, args, 0) > 1, "it is doubled")


def is_isolated(told: Told, args: Json) -> None:
    need(pawns_beside(told, args, 1) == 0, "it is isolated")


def is_shut_in(told: Told, args: Json) -> None:
    board, square, color = subject(told, args, False)
    board = to_move(board, color)
    moves = board.generate_legal_moves(chess.BB_SQUARES[square])
    need(sum(exchange(board, move) >= 0 for move in moves) <= 1, "at most one safe move")


def has_entered(told: Told, args: Json) -> None:
    _, square, color = subject(told, args, True)
    need(height(square, color) >= 4, "it is in the enemy's half")


def is_outpost(told: Told, args: Json) -> None:
    board, square, color = subject(told, args, True)
    is_hit = enemies(board, square) & board.pieces(chess.PAWN, not color)
    need(height(square, color) >= 4 and not is_hit and not opposing(board, square, color, (1,)), "no pawn can hit it")


def has_pair(told: Told, args: Json) -> None:
    board, color = told.after(args), args["side"] == "white"
    need(len(board.pieces(chess.BISHOP, color)) > 1 >= len(board.pieces(chess.BISHOP, not color)), "the pair")


def checks(told: Told, args: Json) -> None:
    first, last = (board.ply() - told.start.ply() for board in told.span(args["line"]))
    need(sum(board.is_check() and board.turn == told.mover for board in told.boards[first : last + 1]) > 1, "checks")


def no_castling(told: Told, args: Json) -> None:
    has_castled = any(
        san.startswith("O-O") for san in told.move["line"][: told.after(args).ply() - told.start.ply() : 2]
    )
    is_lost = told.start.has_castling_rights(told.mover) and not told.after(args).has_castling_rights(told.mover)
    need(is_lost and not has_castled, "the right is lost")


def pawn_ending(told: Told, args: Json) -> None:
    before, after = (board.occupied == board.pawns | board.kings for board in (told.start, told.after(args)))
    need(after and not before, "a pawn ending arises")


def queen_trade(told: Told, args: Json) -> None:
    need(chess.popcount(told.start.queens) > 1 and not told.after(args).queens, "the queens come off")


CLAIMS = {
    **{
        check.__name__: check
        for check in (
            *(is_passed, is_besieged, is_bare, is_doubled, is_isolated, is_shut_in, has_entered, is_outpost, has_pair),
            *(checks, no_castling, pawn_ending, queen_trade),
        )
    },
    "is_far": is_passed,
}
