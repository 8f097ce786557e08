//! How well moves have done: butterfly, continuation, pawn and capture histories.

use bytemuck::Zeroable;
use ferz_chess::{Bitboard, Color, Move, Piece, Position, Role, Square};
use ferz_nn::internals::prefetch;

/// A piece with a square.
pub(super) const PLACEMENTS: usize = 12 * 64;
/// The placement of a null move or of the root: a white pawn on a1, which no move can produce.
pub(super) const NO_PLACEMENT: usize = 0;
const PAWN_STRUCTURES: usize = 512;

const BUTTERFLY_CAP: i32 = 8_192;
const CONTINUATION_CAP: i32 = 16_384;
const PAWN_CAP: i32 = 8_192;
const CAPTURE_CAP: i32 = 12_288;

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

/// The parts of a position and of the line to it under which its quiet moves are remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) threatened: Bitboard,
    pub(super) pawns: usize,
    /// Rows of the continuation table for the moves 1, 2 and 4 plies back.
    pub(super) earlier: [usize; 3],
}

impl Context {
    #[inline(always)]
    pub(super) fn pawn_index(position: &Position) -> usize {
        scatter(Color::ALL.map(|color| position.pieces(color, Role::Pawn)), PAWN_STRUCTURES)
    }
}

#[derive(Zeroable)]
#[repr(align(64))]
pub(super) struct History {
    /// By side, whether the origin and the destination are attacked, and the two squares.
    butterfly: [[[i16; 64 * 64]; 4]; 2],
    /// By whether an earlier move was tactical and its placement, then this move's placement.
    continuation: [[i16; PLACEMENTS]; 2 * PLACEMENTS],
    pawn: [[i16; PLACEMENTS]; PAWN_STRUCTURES],
    /// By placement, whether the destination is defended, and victim.
    capture: [[[i16; 6]; 2]; PLACEMENTS],
}

#[inline(always)]
fn danger(threatened: Bitboard, mv: Move) -> usize {
    usize::from(threatened.contains(mv.from())) * 2 + usize::from(threatened.contains(mv.to()))
}

/// The origin first, so that the moves of one piece share two cache lines.
#[inline(always)]
fn squares(mv: Move) -> usize {
    mv.from().index() * 64 + mv.to().index()
}

#[inline(always)]
fn victim_index(victim: Option<Role>) -> usize {
    // A promotion that takes nothing is filed under the king.
    victim.unwrap_or(Role::King).index()
}

/// One node's part of each table of quiet moves.
pub(super) struct QuietRows<'a> {
    threatened: Bitboard,
    butterfly: &'a [[i16; 64 * 64]; 4],
    near: [&'a [i16; PLACEMENTS / 2]; 2],
    distant: &'a [i16; PLACEMENTS / 2],
    pawn: &'a [i16; PLACEMENTS / 2],
}

impl QuietRows<'_> {
    /// The sum that quiet moves are ordered by.
    #[inline(always)]
    pub(super) fn order(&self, role: Role, mv: Move) -> i32 {
        let at = role.index() * 64 + mv.to().index();
        i32::from(self.butterfly[danger(self.threatened, mv)][squares(mv)])
            + i32::from(self.near[0][at])
            + i32::from(self.near[1][at])
            + i32::from(self.distant[at] >> 1)
            + i32::from(self.pawn[at])
    }
}

impl History {
    /// Weakens the one table that has no context, since the root has moved on.
    #[inline(always)]
    pub(super) fn fade(&mut self) {
        let kept = crate::tunables::butterfly_kept_percent() * 256 / 100;
        for score in self.butterfly.as_flattened_mut().as_flattened_mut() {
            *score = (i32::from(*score) * kept / 256) as i16;
        }
    }

    /// The sum that pruning and reductions go by.
    #[inline(always)]
    pub(super) fn quiet(&self, turn: Color, context: &Context, mv: Move, placement: usize) -> i32 {
        i32::from(self.butterfly[turn.index()][danger(context.threatened, mv)][squares(mv)])
            + i32::from(self.continuation[context.earlier[0]][placement])
            + i32::from(self.continuation[context.earlier[1]][placement])
            + i32::from(self.continuation[context.earlier[2]][placement] >> 1)
    }

    /// Starts to fetch the one row that a node does not share with its siblings.
    #[inline(always)]
    pub(super) fn prefetch_quiet_rows(&self, turn: Color, context: &Context) {
        const PER_CACHE_LINE: usize = 32;
        self.quiet_rows(turn, context).near[0].iter().step_by(PER_CACHE_LINE).for_each(prefetch);
    }

    #[inline(always)]
    pub(super) fn quiet_rows<'a>(&'a self, turn: Color, context: &Context) -> QuietRows<'a> {
        let ours = |row: &'a [i16; PLACEMENTS]| &row.as_chunks().0[turn.index()];
        QuietRows {
            threatened: context.threatened,
            butterfly: &self.butterfly[turn.index()],
            near: [
                ours(&self.continuation[context.earlier[0]]),
                ours(&self.continuation[context.earlier[1]]),
            ],
            distant: ours(&self.continuation[context.earlier[2]]),
            pawn: ours(&self.pawn[context.pawns % PAWN_STRUCTURES]),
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
    pub(super) fn reward_butterfly(&mut self, turn: Color, threatened: Bitboard, mv: Move, bonus: i32) {
        nudge(&mut self.butterfly[turn.index()][danger(threatened, mv)][squares(mv)], bonus, BUTTERFLY_CAP);
    }

    #[inline(always)]
    pub(super) fn reward_continuations(&mut self, context: &Context, placement: usize, bonus: i32) {
        let distant = bonus * crate::tunables::distant_history_percent() / 100;
        for (row, bonus) in context.earlier.into_iter().zip([bonus, bonus, distant]) {
            if row != NO_PLACEMENT {
                nudge(&mut self.continuation[row][placement], bonus, CONTINUATION_CAP);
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
        self.reward_butterfly(turn, context.threatened, mv, bonus);
        self.reward_continuations(context, placement, bonus);
        nudge(&mut self.pawn[context.pawns % PAWN_STRUCTURES][placement], bonus, PAWN_CAP);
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
