//! Who attacks and who defends a piece.

use ferz_chess::{Bitboard, Move, MoveFilter, Position, Role, San, Square, attacks};

use crate::line::Step;

/// The worth of the piece on a square, with the king above all.
pub fn worth(position: &Position, square: Square) -> i32 {
    match position.role_at(square) {
        Some(Role::King) => i32::MAX,
        role => role.map_or(0, Role::exchange_value),
    }
}

/// The enemy pieces that the piece on `square` attacks.
pub fn targets(position: &Position, square: Square) -> Bitboard {
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| {
        attacks::piece(piece, square, position.occupied()) & position.by_color(!piece.color)
    })
}

/// The enemy pieces that attack the piece on `square`.
pub fn attackers(position: &Position, square: Square) -> Bitboard {
    let of_enemy = |color: ferz_chess::Color| position.attackers_of(!color, square, position.occupied());
    position.piece_at(square).map_or(Bitboard::EMPTY, |piece| of_enemy(piece.color))
}

/// The pieces that defend the one on `square`.
pub fn defenders(position: &Position, square: Square) -> Bitboard {
    position
        .piece_at(square)
        .map_or(Bitboard::EMPTY, |piece| position.attackers_of(piece.color, square, position.occupied()))
}

/// The mate in one that the mover would have after this move, if the opponent passed.
pub fn mate_threat(step: Step<'_>) -> Option<San> {
    let again = step.after.after_null()?;
    again.legal_moves().into_iter().find(|&mv| again.after(mv).is_checkmate()).map(|mv| again.san(mv))
}

/// Whether nothing defends the piece on `square`, even from behind an attacker.
pub fn is_loose(position: &Position, square: Square) -> bool {
    let occupied = position.occupied() & !attackers(position, square);
    position
        .piece_at(square)
        .is_some_and(|piece| position.attackers_of(piece.color, square, occupied).is_empty())
}

/// Whether the piece on `square` is attacked while loose, or by a cheaper one.
pub fn is_in_danger(position: &Position, square: Square) -> bool {
    let is_loose = is_loose(position, square);
    attackers(position, square)
        .into_iter()
        .any(|from| is_loose || worth(position, from) < worth(position, square))
}

/// The enemy slider that would attack `behind` if the piece on `square` left their line.
pub fn pinner(position: &Position, square: Square, behind: Square) -> Option<Square> {
    let without = position.occupied() & !square.bitboard();
    let uncovered = position.attackers_of(!position.piece_at(square)?.color, behind, without);
    uncovered.into_iter().find(|&slider| attacks::between(slider, behind).contains(square))
}

/// The capture that wins the most for the side to move, and how much, if any wins something.
pub fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let captures = position.moves(MoveFilter::Captures).into_iter();
    captures
        .map(|mv| (mv, position.exchange_value(mv)))
        .filter(|&(_, gain)| gain > 0)
        .max_by_key(|&(_, gain)| gain)
}
