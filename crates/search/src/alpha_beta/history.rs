//! How well moves have done: butterfly, continuation, pattern and capture histories.

use bytemuck::Zeroable;
use ferz_chess::{Bitboard, Color, Move, Piece, Position, Role, Square};

use super::context::{Context, PATTERN_ROWS, PATTERNS, QuietRows, Row, danger, squares};
use crate::tunables as tuned;

/// A piece with a square.
pub(super) const PLACEMENTS: usize = 12 * 64;
/// The placement of a null move or of the root: a white pawn on a1, which no move can produce.
pub(super) const NO_PLACEMENT: usize = 0;

const BUTTERFLY_CAP: i32 = 8_192;
const CONTINUATION_CAP: i32 = 16_384;
const PATTERN_CAP: i32 = 8_192;
const CAPTURE_CAP: i32 = 12_288;
const GAIN_SCALE: i32 = 64;

/// History gravity: moves a score towards `±cap`, the more slowly the closer it is.
#[inline(always)]
pub(super) fn nudge(score: &mut i16, bonus: i32, cap: i32) {
    let (old, bonus) = (i32::from(*score), bonus.clamp(-cap, cap));
    *score = (old + bonus - old * bonus.abs() / cap) as i16;
}

/// Spreads the bits of some bitboards over an index below `size`, a power of two.
#[inline(always)]
pub(super) fn scatter<const N: usize>(sets: [Bitboard; N], size: usize) -> usize {
    const MULTIPLIERS: [u64; 4] =
        [0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F, 0xD6E8_FEB8_6659_FD93, 0xA076_1D64_78BD_642F];
    let mut mixed = 0u64;
    for (set, multiplier) in sets.into_iter().zip(MULTIPLIERS) {
        mixed = mixed.wrapping_add((set.0 ^ set.0 >> 29).wrapping_mul(multiplier));
    }
    (mixed >> (64 - size.trailing_zeros())) as usize
}

#[inline(always)]
pub(super) fn moving_role(position: &Position, mv: Move) -> Role {
    position.role_at(mv.from()).unwrap_or(Role::Pawn)
}

/// The piece that moves, with its destination.
#[inline(always)]
pub(super) fn placement(position: &Position, mv: Move) -> usize {
    moving_role(position, mv).of(position.turn()).index() * 64 + mv.to().index()
}

/// What is known of a move from one square to another.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Butterfly {
    pub(super) score: i16,
    /// What it has lately added to the evaluation, in [`GAIN_SCALE`]ths.
    pub(super) gain: i16,
}

#[derive(Zeroable)]
#[repr(align(64))]
pub(super) struct History {
    /// By side, whether the origin and the destination are attacked, and the two squares.
    butterfly: [[[Butterfly; 64 * 64]; 4]; 2],
    /// By whether an earlier move was tactical and its placement, then by side.
    continuation: [[Row; 2]; 2 * PLACEMENTS],
    /// By the hash of a pattern. Rows collide, but a depth-first search soon returns to the same ones.
    patterns: [[Row; PATTERN_ROWS]; PATTERNS],
    /// By placement, whether the destination is defended, and victim.
    capture: [[[i16; 6]; 2]; PLACEMENTS],
}

#[inline(always)]
fn victim_index(victim: Option<Role>) -> usize {
    // A promotion that takes nothing is filed under the king.
    victim.unwrap_or(Role::King).index()
}

impl History {
    /// Weakens the one table that has no context, since the root has moved on.
    #[inline(always)]
    pub(super) fn fade(&mut self) {
        let kept = tuned::butterfly_kept_percent() * 256 / 100;
        for Butterfly { score, .. } in self.butterfly.as_flattened_mut().as_flattened_mut() {
            *score = (i32::from(*score) * kept / 256) as i16;
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&self, position: &Position, context: &Context, mv: Move) -> i32 {
        self.quiet_rows(position.turn(), context).score_one(moving_role(position, mv), mv)
    }

    #[inline(always)]
    pub(super) fn quiet_rows<'a>(&'a self, turn: Color, context: &Context) -> QuietRows<'a> {
        QuietRows {
            threatened: context.threatened,
            butterfly: &self.butterfly[turn.index()],
            continuations: context.earlier.map(|row| &self.continuation[row][turn.index()]),
            patterns: std::array::from_fn(|table| {
                &self.patterns[table][usize::from(context.patterns[table]) % PATTERN_ROWS]
            }),
        }
    }

    #[inline(always)]
    pub(super) fn capture(
        &self,
        piece: Piece,
        to: Square,
        threatened: Bitboard,
        victim: Option<Role>,
    ) -> i32 {
        self.capture[piece.index() * 64 + to.index()][usize::from(threatened.contains(to))]
            [victim_index(victim)]
        .into()
    }

    #[inline(always)]
    pub(super) fn tactical(&self, position: &Position, threatened: Bitboard, mv: Move) -> i32 {
        self.capture(
            moving_role(position, mv).of(position.turn()),
            mv.to(),
            threatened,
            position.captured(mv),
        )
    }

    #[inline(always)]
    fn butterfly(&mut self, turn: Color, context: &Context, mv: Move) -> &mut Butterfly {
        &mut self.butterfly[turn.index()][danger(context.threatened, mv)][squares(mv)]
    }

    /// Moves a running mean towards what a quiet move has just added to the evaluation.
    #[inline(always)]
    pub(super) fn learn_gain(&mut self, turn: Color, context: &Context, mv: Move, gain: i32) {
        // An ordinary move loses a little, since the evaluation before it counts on a good one.
        let gain = gain.clamp(-tuned::gain_floor(), tuned::gain_cap()) + tuned::gain_offset();
        let mean = &mut self.butterfly(turn, context, mv).gain;
        *mean += ((gain * GAIN_SCALE - i32::from(*mean)) * tuned::gain_rate_percent() / 100) as i16;
    }

    #[inline(always)]
    pub(super) fn reward_continuations(&mut self, context: &Context, placement: usize, bonus: i32) {
        for row in context.earlier {
            if row != NO_PLACEMENT {
                nudge(&mut self.continuation[row].as_flattened_mut()[placement], bonus, CONTINUATION_CAP);
            }
        }
    }

    #[inline(always)]
    pub(super) fn reward_quiet(
        &mut self,
        turn: Color,
        context: &Context,
        mv: Move,
        placement: usize,
        bonus: i32,
    ) {
        nudge(&mut self.butterfly(turn, context, mv).score, bonus, BUTTERFLY_CAP);
        self.reward_continuations(context, placement, bonus);
        let bonus = bonus * tuned::pattern_bonus_percent() / 100;
        for (table, row) in self.patterns.iter_mut().zip(context.patterns) {
            nudge(
                &mut table[usize::from(row) % PATTERN_ROWS][placement % (PLACEMENTS / 2)],
                bonus,
                PATTERN_CAP,
            );
        }
    }

    #[inline(always)]
    pub(super) fn reward_tactical(
        &mut self,
        position: &Position,
        threatened: Bitboard,
        mv: Move,
        bonus: i32,
    ) {
        let defended = usize::from(threatened.contains(mv.to()));
        nudge(
            &mut self.capture[placement(position, mv)][defended][victim_index(position.captured(mv))],
            bonus,
            CAPTURE_CAP,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_nears_its_cap_and_never_passes_it() {
        let mut score = 0;
        for (bonus, end) in [(1900, CONTINUATION_CAP), (-100_000, -CONTINUATION_CAP)] {
            for _ in 0..200 {
                nudge(&mut score, bonus, CONTINUATION_CAP);
                assert!(i32::from(score).abs() <= CONTINUATION_CAP);
            }
            assert!((i32::from(score) - end).abs() < 10, "{score}");
        }
    }
}
