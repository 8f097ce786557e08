//! What the opponent attacks, for ordering and remembering quiet moves.

use ferz_chess::{Bitboard, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub(crate) struct Threats {
    /// By role: the squares attacked by a cheaper piece.
    pub(crate) by_lesser: [Bitboard; 6],
    pub(crate) by_all_but_king: Bitboard,
    pub(crate) all: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        let (them, occupied) = (!position.turn(), position.occupied());
        let by_pawns = attacks::pawns(them, position.pieces(them, Role::Pawn));
        let mut by_minors = by_pawns;
        for from in position.pieces(them, Role::Knight) {
            by_minors |= attacks::knight(from);
        }
        for from in position.pieces(them, Role::Bishop) {
            by_minors |= attacks::bishop(from, occupied);
        }
        let mut by_rooks = by_minors;
        for from in position.pieces(them, Role::Rook) {
            by_rooks |= attacks::rook(from, occupied);
        }
        let mut by_all_but_king = by_rooks;
        for from in position.pieces(them, Role::Queen) {
            by_all_but_king |= attacks::queen(from, occupied);
        }
        Self {
            by_lesser: [Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, Bitboard::EMPTY],
            by_all_but_king,
            all: by_all_but_king | attacks::king(position.king(them)),
        }
    }
}

/// By role: the squares outside `threatened` from which the mover would threaten to win material.
#[inline(always)]
pub(crate) fn attacking_squares(position: &Position, threatened: Bitboard) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let (rooks, queens) = (position.pieces(them, Role::Rook), position.pieces(them, Role::Queen));
    let bishops = position.pieces(them, Role::Bishop);
    let loose_bishops = bishops & !threatened;
    let by_pawn = attacks::pawns(them, position.pieces(them, Role::Knight) | bishops | rooks | queens);
    let [mut by_knight, mut by_bishop, mut by_queen] = [Bitboard::EMPTY; 3];
    for victim in loose_bishops | rooks | queens {
        by_knight |= attacks::knight(victim);
    }
    for victim in rooks {
        let diagonals = attacks::bishop(victim, occupied);
        by_bishop |= diagonals;
        by_queen |= if threatened.contains(victim) { Bitboard::EMPTY } else { diagonals };
    }
    for victim in loose_bishops {
        by_queen |= attacks::rook(victim, occupied);
    }
    let safe = !threatened;
    [by_pawn & safe, by_knight & safe, by_bishop & safe, Bitboard::EMPTY, by_queen & safe, Bitboard::EMPTY]
}

/// By role: the squares from which a piece of the mover's would give direct check.
#[inline(always)]
pub(crate) fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let them = !position.turn();
    let king = position.king(them);
    let (diagonal, straight) =
        (attacks::bishop(king, position.occupied()), attacks::rook(king, position.occupied()));
    [
        attacks::pawn(them, king),
        attacks::knight(king),
        diagonal,
        straight,
        diagonal | straight,
        Bitboard::EMPTY,
    ]
}

#[cfg(test)]
mod tests {
    use ferz_chess::Square;

    use super::*;

    #[test]
    fn a_square_is_unsafe_for_the_pieces_that_are_dearer_than_its_attacker() {
        let threats = Threats::new(&"4k3/8/2n5/8/8/8/8/4K3 w - - 0 1".parse().unwrap());
        assert_eq!(
            threats.by_lesser.map(|squares| squares.contains(Square::D4)),
            [false, false, false, true, true, false]
        );
        assert!(threats.all.contains(Square::F7) && !threats.by_all_but_king.contains(Square::F7));
    }

    #[test]
    fn a_knight_attacks_a_rook_only_from_a_safe_square() {
        let position = "r3k3/8/8/p7/8/8/8/4K3 w - - 0 1".parse().unwrap();
        let [_, by_knight, ..] = attacking_squares(&position, Square::C7.bitboard());
        assert_eq!(by_knight, Square::B6.bitboard());
    }
}
