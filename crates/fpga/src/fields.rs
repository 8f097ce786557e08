//! Chess as the logic writes it: the types of rtl/chess.sv.

use ferz_chess::{CastlingSide, Color, Move, Position, Role, Square, attacks};

pub(crate) const MATE: i32 = 32_000;
pub(crate) const MATE_BOUND: i32 = 31_900;
pub(crate) const FIFTY_MOVES: u32 = 100;

/// A move's two squares, in twelve bits. Zero is no move.
pub(crate) type Path = u16;

pub(crate) fn path(mv: Move) -> Path {
    (mv.from().index() << 6 | mv.destination().index()) as Path
}

pub(crate) fn role_code(role: Option<Role>) -> u64 {
    role.map_or(0, |role| role.index() as u64 + 1)
}

/// The piece on the square moved to, so nothing for en passant.
pub(crate) fn victim(position: &Position, mv: Move) -> Option<Role> {
    position.board().role_at(mv.destination())
}

/// The square just skipped, if a pawn stands ready to capture there, even a pinned one.
pub(crate) fn en_passant(position: &Position) -> Option<Square> {
    let pawns = position.board().pieces(position.turn(), Role::Pawn);
    position.skipped_square().filter(|&square| (attacks::pawn(!position.turn(), square) & pawns).any())
}

/// `rights_t` without its clock.
pub(crate) fn rights(position: &Position) -> u64 {
    let may_castle = |color, side| u64::from(position.castling_rook(color, side).is_some());
    let castling =
        |color| may_castle(color, CastlingSide::KingSide) | may_castle(color, CastlingSide::QueenSide) << 1;
    let file = en_passant(position).map_or(0, |square| 8 | u64::from(square.file()));
    file << 4 | castling(Color::Black) << 2 | castling(Color::White)
}
