//! Static exchange evaluation.

use crate::{Bitboard, Color, Move, Position, Role, Square, attacks};

impl Role {
    /// The worth in an exchange: 100, 300, 300, 500 and 900, and 0 for the king, which is never taken.
    #[inline(always)]
    pub const fn exchange_value(self) -> i32 {
        [100, 300, 300, 500, 900, 0][self.index()]
    }
}

impl Position {
    /// What a legal move wins, in [`Role::exchange_value`]s, if both sides go on taking on its square with
    /// their cheapest piece for as long as it pays.
    ///
    /// A piece pinned to its king stays out of it, and only the move itself may promote.
    ///
    /// ```
    /// let position: ferz_chess::Position = "4k3/2p5/3p4/8/8/8/8/3RK3 w - - 0 1".parse()?;
    /// assert_eq!(position.exchange_value(position.parse_san("Rxd6")?), 100 - 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exchange_value(&self, mv: Move) -> i32 {
        const STEP: i32 = Role::Pawn.exchange_value();
        let mut value = self.immediate_gain(mv);
        // Every outcome is a whole number of pawns, and none is below losing a queen.
        while !self.exchange_at_least(mv, value) {
            value -= STEP;
        }
        value
    }

    #[inline(always)]
    fn immediate_gain(&self, mv: Move) -> i32 {
        self.captured(mv).map_or(0, Role::exchange_value)
            + mv.promotion().map_or(0, |role| role.exchange_value() - Role::Pawn.exchange_value())
    }

    /// Whether [`exchange_value`](Self::exchange_value) reaches `threshold`, which is quicker to find.
    #[inline(always)]
    pub fn exchange_at_least(&self, mv: Move, threshold: i32) -> bool {
        let (from, to) = (mv.from(), mv.to());
        // How far the side that has just taken would be above its goal, if it lost nothing.
        let mut surplus = self.immediate_gain(mv).saturating_sub(threshold);
        if surplus < 0 || mv.is_castle() {
            return surplus >= 0;
        }
        surplus -= mv.promotion().or(self.role_at(from)).map_or(0, Role::exchange_value);
        if surplus >= 0 {
            return true;
        }

        let mut occupied = self.occupied() & !from.bitboard() & !to.bitboard();
        if mv.is_en_passant() {
            occupied ^= from.on_file(to.file());
        }
        let mut attackers = self.attackers(to, occupied) & occupied;
        let mut side = !self.turn;
        loop {
            let mut able = attackers & self.by_color(side);
            if able.any() {
                able &= !self.pinned_away_from(side, to, occupied);
            }
            let Some((role, square)) = self.cheapest(able) else { break };
            if role == Role::King {
                if (attackers & self.by_color(!side)).is_empty() {
                    side = !side;
                }
                break;
            }
            side = !side;
            surplus = -surplus - 1 - role.exchange_value();
            if surplus >= 0 {
                break;
            }
            occupied ^= square;
            attackers |= attacks::bishop(to, occupied) & self.diagonal_sliders()
                | attacks::rook(to, occupied) & self.orthogonal_sliders();
            attackers &= occupied;
        }
        side != self.turn
    }

    #[inline(always)]
    fn cheapest(&self, pieces: Bitboard) -> Option<(Role, Square)> {
        pieces.first()?;
        for role in Role::ALL {
            if let Some(square) = (pieces & self.by_role(role)).first() {
                return Some((role, square));
            }
        }
        None
    }

    /// The pieces that a pin keeps from going to `target`, once only `occupied` is left.
    #[inline(always)]
    fn pinned_away_from(&self, color: Color, target: Square, occupied: Bitboard) -> Bitboard {
        let king = self.king(color);
        let mut pinned = Bitboard::EMPTY;
        for sniper in self.snipers(color) & occupied & !attacks::line(king, target) {
            let blockers = attacks::between(king, sniper) & occupied;
            pinned |= if blockers.several() { Bitboard::EMPTY } else { blockers };
        }
        pinned
    }
}
