//! Correction histories: how far the evaluation has been from search results in like positions.
//!
//! All threads share them. Two may learn at once and lose one lesson, which costs less than a lock.

use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

use bytemuck::Zeroable;
use ferz_chess::{Color, Position, Role};
use ferz_nn::internals::prefetch;

use super::history::{NO_PLACEMENT, PLACEMENTS, nudge, scatter};
use crate::bounded::Depth;
use crate::tunables as tuned;

const SIZE: usize = 65_536;
const CAP: i32 = 1_024;

#[derive(Zeroable)]
pub(crate) struct Corrections {
    /// By pawns, White's pieces, Black's pieces, and minor pieces; then by side to move.
    by_pieces: [[[AtomicI16; 2]; SIZE]; 4],
    /// By the placements of the last two moves.
    by_moves: [[AtomicI16; PLACEMENTS]; PLACEMENTS],
}

/// A position's place in each table.
#[derive(Clone, Copy, Default)]
pub(super) struct CorrectionKeys {
    pieces: [u16; 4],
    moves: [u16; 2],
    turn: u8,
}

impl CorrectionKeys {
    #[inline(always)]
    pub(super) fn new(position: &Position, last_moves: [usize; 2]) -> Self {
        let (pawns, white) = (position.by_role(Role::Pawn), position.by_color(Color::White));
        let (knights, kings) = (position.by_role(Role::Knight), position.by_role(Role::King));
        let sets = [knights, position.diagonal_sliders(), position.orthogonal_sliders(), kings];
        let army = |color| scatter(sets.map(|set| set & position.by_color(color)), SIZE);
        let minors = knights | position.by_role(Role::Bishop) | kings;
        let pieces = [
            scatter([pawns & white, pawns & !white], SIZE),
            army(Color::White),
            army(Color::Black),
            scatter([minors & white, minors & !white, knights], SIZE),
        ];
        Self {
            pieces: pieces.map(|index| index as u16),
            moves: last_moves.map(|placement| placement as u16),
            turn: position.turn().index() as u8,
        }
    }
}

impl Corrections {
    /// A position's entry in each table, that by moves last.
    #[inline(always)]
    fn entries(&self, keys: &CorrectionKeys) -> [&AtomicI16; 5] {
        let by_pieces = |table: usize| {
            &self.by_pieces[table][usize::from(keys.pieces[table])][usize::from(keys.turn) % 2]
        };
        let by_moves = &self.by_moves[usize::from(keys.moves[1])][usize::from(keys.moves[0])];
        [by_pieces(0), by_pieces(1), by_pieces(2), by_pieces(3), by_moves]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, keys: &CorrectionKeys) {
        self.entries(keys).into_iter().for_each(prefetch);
    }

    /// What to add to the evaluation.
    #[inline(always)]
    pub(super) fn get(&self, keys: &CorrectionKeys) -> i32 {
        let [pawns, white, black, minors, moves] = self.entries(keys);
        let read = |entry: &AtomicI16| i32::from(entry.load(Relaxed));
        let sum = read(pawns) * tuned::pawn_correction()
            + (read(white) + read(black)) * tuned::piece_correction()
            + read(minors) * tuned::minor_correction()
            + read(moves) * tuned::move_correction();
        sum / CAP
    }

    /// Learns that a search of `depth` scored `gap` above the corrected evaluation.
    #[inline(always)]
    pub(super) fn learn(&self, keys: &CorrectionKeys, gap: i32, depth: Depth) {
        let bonus = (gap * depth.get() * tuned::correction_bonus_per_depth() / 1024).clamp(-CAP / 4, CAP / 4);
        let learn = |entry: &AtomicI16| {
            let mut correction = entry.load(Relaxed);
            nudge(&mut correction, bonus, CAP);
            entry.store(correction, Relaxed);
        };
        let [by_pieces @ .., by_moves] = self.entries(keys);
        by_pieces.into_iter().for_each(learn);
        if !keys.moves.contains(&(NO_PLACEMENT as u16)) {
            learn(by_moves);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{START, after_moves};
    use super::*;

    #[test]
    fn a_lesson_carries_over_in_part_to_the_same_pawns_and_not_to_the_other_side() {
        after_moves(START, "", |worker, start| {
            let keys = |position: &Position| CorrectionKeys::new(position, [NO_PLACEMENT; 2]);
            let after = |position: &Position, uci| position.after(position.parse_uci(uci).unwrap());
            worker.corrections.learn(&keys(start), 200, Depth::new(10));
            let knight_out = after(start, "g1f3");
            let [same, other_side, alike] = [*start, knight_out, after(&knight_out, "g8f6")]
                .map(|position| worker.corrections.get(&keys(&position)));
            assert!(same > alike && alike > 0 && other_side == 0, "{same} {alike} {other_side}");
        });
    }
}
