//! The inputs that all the moves of a position share.

use ferz_chess::{CastlingSide, Color, Role};

use super::control::PERILS;
use super::inputs::{Writer, signed_step, squash, step};
use super::{Scene, flag, victim};
use crate::Rating;
use crate::glance::best_gain;

/// The rating is given on a line, and by its nearness to each of these.
const RATING_KNOTS: [u32; 5] = [800, 1200, 1600, 2000, 2400];

impl Scene<'_> {
    /// The rating, the stage of the game, and what is at stake.
    #[inline(always)]
    pub(super) fn situation(&self, rating: Rating, out: &mut Writer) {
        let (position, best) = (self.position, &self.best);
        out.scaled((rating.get() as f32 - 1600.0) / 250.0);
        for share in rating.shares(RATING_KNOTS) {
            out.scaled(share / 2.0);
        }
        let officers = position.occupied() & !position.by_role(Role::Pawn);
        out.one([(officers.count() as usize - 2, 15)]);
        out.one([(step(position.fullmove_number() as i32, 1), 11), flag(self.us == Color::White)]);
        out.one([(step(position.halfmove_clock() as i32, 1), 9)]);
        let count = |color, role| position.pieces(color, role).count() as i32;
        let lead = |role: Role| (count(self.us, role) - count(!self.us, role)) * role.exchange_value();
        out.one([signed_step(Role::ALL.map(lead).iter().sum(), 100, 6)]);
        out.one([signed_step(best.settled.into(), 100, 10)]);
        out.scaled(2.0 * squash(best.settled.into(), 800));
        out.one([(best.exchange.max(0) as usize, 10)]);
        // What they would win if we passed. The last row is for check.
        out.one([(position.after_null().map_or(13, |passed| best_gain(&passed) as usize), 14)]);
        out.one([(step(self.moves.len() as i32, 2), 9)]);
        let last = self.played(1);
        out.when(
            last.is_some(),
            [(last.map_or(0, |last| last.role.index()), 6), victim(last.and_then(|last| last.victim))],
        );
        out.one([victim(self.played(2).and_then(|ours| ours.victim))]);
        out.one([flag(count(self.us, Role::Queen) > 0), flag(count(!self.us, Role::Queen) > 0)]);
    }

    /// Where everything stands, and what has just moved.
    #[inline(always)]
    pub(super) fn board(&self, out: &mut Writer) {
        let position = self.position;
        let (placements, perils) = (out.family(12 * 64), out.family(12 * PERILS));
        for square in position.occupied() {
            let (piece, peril) = (self.piece_on(position, square), self.controls.peril(square));
            out.push(placements + piece * 64 + self.square(square).0);
            if peril > 1 {
                out.push(perils + piece * PERILS + peril);
            }
        }
        for played in [self.played(1), self.played(2)] {
            let (role, to) =
                played.map_or((0, (0, 64)), |played| (played.role.index(), self.square(played.to)));
            out.when(played.is_some(), [(role, 6), to]);
        }
        for color in [self.us, !self.us] {
            out.one(CastlingSide::ALL.map(|side| flag(position.castling_rook(color, side).is_some())));
        }
    }
}
