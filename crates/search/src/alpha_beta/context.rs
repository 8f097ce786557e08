//! What a node's quiet moves are remembered under, and how those memories are weighed.

use ferz_chess::{Bitboard, Move, Position, Role};
use ferz_nn::internals::prefetch;

use super::history::{Butterfly, PLACEMENTS, scatter};
use super::worker::Frame;
use crate::tunables as tuned;

/// The last two moves, the opponent's pieces, the pawns, the kings, and our pieces that are attacked.
pub(super) const PATTERNS: usize = 5;
pub(super) const PATTERN_ROWS: usize = 2_048;
/// The tables' weights are in 64ths, and below 128.
const WEIGHT_BITS: u32 = 6;
/// Rows are summed at a quarter of their size, so that the sum fits 16 bits.
const SUM_SHIFT: u32 = 2;

/// Scores by the role that moves and its destination.
pub(super) type Row = [i16; PLACEMENTS / 2];

/// The parts of a position and of the line to it under which its quiet moves are remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) threatened: Bitboard,
    /// Rows of the continuation table for the moves 1 and 2 plies back.
    pub(super) earlier: [usize; 2],
    /// A row of each pattern's table.
    pub(super) patterns: [u16; PATTERNS],
    /// The move that would take back our last.
    pub(super) reversal: Option<Move>,
}

impl Context {
    #[inline(always)]
    pub(super) fn new(position: &Position, threatened: Bitboard, earlier: [&Frame; 2]) -> Self {
        let reversal = earlier[1].mv.map(|last| Move::new(last.to(), last.from()));
        let earlier = earlier.map(|frame| frame.placement + usize::from(frame.tactical) * PLACEMENTS);
        let (us, them) = (position.us(), position.them());
        let (pawns, kings) = (position.by_role(Role::Pawn), position.by_role(Role::King));
        let turn = Bitboard(position.turn().index() as u64);
        let patterns = [
            [Bitboard((earlier[0] << 16 | earlier[1]) as u64), turn],
            [them & !pawns, turn],
            [pawns & us, pawns & them],
            [kings & us, kings & them],
            [threatened & us & !pawns, turn],
        ];
        Self {
            threatened,
            earlier,
            patterns: patterns.map(|sets| scatter(sets, PATTERN_ROWS) as u16),
            reversal,
        }
    }
}

/// What a continuation counts for, then each pattern in the order of [`Context::new`].
#[inline(always)]
fn row_weights() -> [i32; PATTERNS + 1] {
    [
        tuned::continuation_weight(),
        tuned::move_pair_weight(),
        tuned::enemy_pieces_weight(),
        tuned::pawns_weight(),
        tuned::kings_weight(),
        tuned::attacked_pieces_weight(),
    ]
}

#[inline(always)]
pub(super) fn danger(threatened: Bitboard, mv: Move) -> usize {
    usize::from(threatened.contains(mv.from())) * 2 + usize::from(threatened.contains(mv.to()))
}

/// The origin first, so that the moves of one piece share two cache lines.
#[inline(always)]
pub(super) fn squares(mv: Move) -> usize {
    mv.from().index() * 64 + mv.to().index()
}

/// One node's part of each table of quiet moves.
pub(super) struct QuietRows<'a> {
    pub(super) threatened: Bitboard,
    pub(super) butterfly: &'a [[Butterfly; 64 * 64]; 4],
    pub(super) continuations: [&'a Row; 2],
    pub(super) patterns: [&'a Row; PATTERNS],
}

/// A score times its weight, written so that it compiles to one vector instruction.
#[inline(always)]
fn weighted(score: i16, weight: i32) -> i16 {
    ((i32::from(score) * i32::from((weight << (16 - WEIGHT_BITS - SUM_SHIFT)) as i16)) >> 16) as i16
}

impl QuietRows<'_> {
    #[inline(always)]
    fn sum_at(&self, at: usize, weights: [i32; PATTERNS + 1]) -> i16 {
        let mut sum = 0i16;
        for row in self.continuations {
            sum = sum.wrapping_add(weighted(row[at], weights[0]));
        }
        for (row, &weight) in self.patterns.iter().zip(&weights[1..]) {
            sum = sum.wrapping_add(weighted(row[at], weight));
        }
        sum
    }

    /// The sum of the rows for every placement, which vectors make faster than a lookup for each move.
    #[inline(always)]
    pub(super) fn sum(&self) -> Row {
        let (mut sum, weights) = ([0; PLACEMENTS / 2], row_weights());
        for (at, sum) in sum.iter_mut().enumerate() {
            *sum = self.sum_at(at, weights);
        }
        sum
    }

    /// What ordering, pruning and reductions go by, given [`sum`](Self::sum).
    #[inline(always)]
    pub(super) fn score(&self, sum: &Row, role: Role, mv: Move) -> i32 {
        self.with_butterfly(sum[role.index() * 64 + mv.to().index()], mv)
    }

    /// The same for a single move.
    #[inline(always)]
    pub(super) fn score_one(&self, role: Role, mv: Move) -> i32 {
        self.with_butterfly(self.sum_at(role.index() * 64 + mv.to().index(), row_weights()), mv)
    }

    #[inline(always)]
    fn with_butterfly(&self, sum: i16, mv: Move) -> i32 {
        let butterfly = self.butterfly[danger(self.threatened, mv)][squares(mv)];
        let own = i32::from(butterfly.score) * tuned::butterfly_weight()
            + i32::from(butterfly.gain) * tuned::gain_weight();
        (own >> WEIGHT_BITS) + (i32::from(sum) << SUM_SHIFT)
    }

    /// Starts to fetch the row of the last move, which a node does not share with its siblings.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        const PER_CACHE_LINE: usize = 32;
        self.continuations[0].iter().step_by(PER_CACHE_LINE).for_each(prefetch);
    }
}

#[cfg(test)]
mod tests {
    use super::super::history::{moving_role, placement};
    use super::super::testing::{START, after_moves};

    #[test]
    fn the_summed_rows_give_each_move_its_own_score_even_at_the_caps() {
        after_moves(START, "e2e4 e7e5 g1f3", |worker, position| {
            let context = worker.context(position, position.them());
            for (mv, bonus) in position.legal_moves().into_iter().zip([99_000, -99_000, 700].repeat(9)) {
                worker.history.reward_quiet(position.turn(), &context, mv, placement(position, mv), bonus);
                let (rows, role) =
                    (worker.history.quiet_rows(position.turn(), &context), moving_role(position, mv));
                let score = rows.score(&rows.sum(), role, mv);
                assert_eq!((score, score.signum()), (rows.score_one(role, mv), bonus.signum()), "{mv}");
            }
        });
    }

    #[test]
    fn only_the_way_back_of_our_last_move_is_its_reversal() {
        let reversal = |moves| {
            after_moves(START, moves, |worker, position| worker.context(position, position.them()).reversal)
        };
        assert_eq!(reversal("g1f3 g8f6").map(|mv| mv.to_string()).as_deref(), Some("f3g1"));
        assert_eq!(reversal("g1f3"), None);
    }
}
