//! What the opponent attacks, for ordering and remembering quiet moves.

use ferz_chess::{Bitboard, Color, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub(crate) struct Threats {
    /// By role: the squares attacked by a cheaper piece.
    pub(crate) by_lesser: [Bitboard; 6],
    pub(crate) all: Bitboard,
    /// The mover's pieces that a cheaper one attacks.
    pub(crate) outranked: Bitboard,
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
        let mut all = by_rooks | attacks::king(position.king(them));
        for from in position.pieces(them, Role::Queen) {
            all |= attacks::queen(from, occupied);
        }
        let by_lesser = [Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, Bitboard::EMPTY];
        let mut outranked = Bitboard::EMPTY;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            outranked |= position.by_role(role) & by_lesser[role.index()];
        }
        Self { by_lesser, all, outranked: outranked & position.us() }
    }

    /// The mover's pieces and pawns that are en prise: outranked, or attacked and not defended.
    #[inline(always)]
    pub(crate) fn en_prise(&self, position: &Position) -> Bitboard {
        let mut en_prise = self.outranked;
        for square in self.all & position.us() & !en_prise {
            if position.attackers_of(position.turn(), square, position.occupied()).is_empty() {
                en_prise |= square.bitboard();
            }
        }
        en_prise
    }
}

/// By role: the squares from which the mover would attack a dearer piece or one outside `defended`, or be near promotion.
#[inline(always)]
pub(crate) fn attacking_squares(position: &Position, defended: Bitboard) -> [Bitboard; 6] {
    const TWO_RANKS: u64 = 0xFFFF;
    let (them, occupied) = (!position.turn(), position.occupied());
    let [knights, bishops, rooks, queens] =
        [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(|role| position.pieces(them, role));
    let near_promotion = Bitboard(TWO_RANKS << if them == Color::Black { 40 } else { 8 });
    let by_pawn = attacks::pawns(them, knights | bishops | rooks | queens) | near_promotion;
    let [mut by_knight, mut by_bishop, mut by_rook, mut by_queen] = [Bitboard::EMPTY; 4];
    for victim in bishops & !defended | rooks | queens {
        by_knight |= attacks::knight(victim);
    }
    for victim in knights & !defended | rooks | queens {
        let diagonals = attacks::bishop(victim, occupied);
        by_bishop |= diagonals;
        by_queen |= if (defended | queens).contains(victim) { Bitboard::EMPTY } else { diagonals };
    }
    for victim in (knights | bishops) & !defended | queens {
        let lines = attacks::rook(victim, occupied);
        by_rook |= lines;
        by_queen |= if queens.contains(victim) { Bitboard::EMPTY } else { lines };
    }
    [by_pawn, by_knight, by_bishop, by_rook, by_queen, Bitboard::EMPTY]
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
        assert!(threats.all.contains(Square::F7));
    }

    #[test]
    fn a_piece_is_en_prise_to_a_cheaper_one_or_when_undefended() {
        let position = "2r1k2r/8/8/p7/1R5N/2B5/3P4/4K3 w - - 0 1".parse().unwrap();
        let threats = Threats::new(&position);
        assert_eq!(threats.outranked, Square::B4.bitboard());
        assert_eq!(threats.en_prise(&position), Square::B4.bitboard());
        let position = "2r1k2r/8/8/8/7N/2B5/3P4/4K3 w - - 0 1".parse().unwrap();
        assert_eq!(Threats::new(&position).en_prise(&position), Square::H4.bitboard());
    }

    #[test]
    fn a_knight_threatens_a_rook_always_and_a_bishop_only_when_loose() {
        let position = "r3k3/8/8/8/8/8/8/4K2b w - - 0 1".parse().unwrap();
        let by_knight = |defended| attacking_squares(&position, defended)[Role::Knight.index()];
        assert_eq!(by_knight(Bitboard::FULL), attacks::knight(Square::A8));
        assert_eq!(by_knight(Bitboard::EMPTY), attacks::knight(Square::A8) | attacks::knight(Square::H1));
    }
}
