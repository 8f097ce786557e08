//! The inputs that the moves of one piece share.

use ferz_chess::{Role, Square, attacks};

use super::control::{ATTACKERS, EN_PRISE, PERILS, bit};
use super::inputs::{Writer, step};
use super::{Scene, distance, flag};

impl Scene<'_> {
    /// Where the piece on `from` stands, what it does there, and what may drive it away.
    #[inline(always)]
    pub(super) fn piece(&self, from: Square, out: &mut Writer) {
        let (position, controls) = (self.position, &self.controls);
        let kind = position.role_at(from).unwrap_or(Role::Pawn);
        let (role, peril) = ((kind.index(), 6), controls.peril(from));
        let reach = attacks::piece(kind.of(self.us), from, position.occupied());
        out.one([role, self.square(from)]);
        out.one([role, (controls.theirs.first_attacker(from), ATTACKERS), (controls.ours.count(from), 3)]);
        out.one([role, (self.age(from), 5)]);
        out.one([role, distance(from, position.king(self.us))]);
        out.one([role, distance(from, position.king(!self.us))]);
        out.when(kind == Role::Pawn && self.is_passed(from), [(self.square(from).0 / 8, 8)]);

        let (last, peril_before) =
            (self.played(1), self.controls_before[0].as_ref().map_or(peril, |before| before.peril(from)));
        let by_last = last.is_some_and(|last| {
            attacks::piece(last.role.of(!self.us), last.to, position.occupied()).contains(from)
        });
        out.one([role, (peril / 2, PERILS / 2), flag(peril_before / 2 < peril / 2), flag(by_last)]);
        out.when(last.is_some(), [distance(from, last.map_or(from, |last| last.to))]);

        let (mut safe_moves, mut best) = (0, i16::MIN);
        for (mv, glance) in self.moves.iter().zip(self.glances) {
            if mv.from() == from {
                (safe_moves, best) = (safe_moves + i32::from(glance.exchange >= 0), best.max(glance.settled));
            }
        }
        out.one([role, (step(safe_moves, 1), 6), flag(peril >= EN_PRISE)]);
        out.one([(step(i32::from(self.best.settled) - i32::from(best), 25), 14)]);

        // A piece that alone guards something attacked, or that shields a piece from a slider, has a duty.
        let touches = out.family(6 * 12 * 3);
        for square in reach & position.occupied() {
            let piece = self.piece_on(position, square);
            let pressure = match piece {
                ..6 => bit(controls.theirs.once, square) * (2 - bit(controls.ours.twice, square)),
                _ => controls.peril(square) / 2,
            };
            out.push(touches + (role.0 * 12 + piece) * 3 + pressure);
        }
        let shields = out.family(2 * 12);
        let (diagonal, straight) =
            (attacks::bishop(from, position.occupied()), attacks::rook(from, position.occupied()));
        for slider in diagonal & position.diagonal_sliders() | straight & position.orthogonal_sliders() {
            let behind = attacks::line(slider, from)
                & (diagonal | straight)
                & position.occupied()
                & !slider.bitboard();
            if let Some(square) = behind.first() {
                out.push(shields + bit(position.us(), slider) * 12 + self.piece_on(position, square));
            }
        }
    }
}
