//! What positions are worth: the tree's values, from -1 to 1, and the network's judgement of a leaf.

use std::sync::Arc;

use arrayvec::ArrayVec;
use ferz_chess::cpu::Portable;
use ferz_chess::{Move, MoveFilter, MoveList, Position, Role};
use ferz_nn::Network;
use ferz_nn::internals::{Evaluator, Simd};

use crate::evaluation::adjust;
use crate::probes::victim_value;
use crate::score::{INFINITE, LOWEST_WIN, MATE};

/// The proof of a draw.
pub(super) const DRAWN: i32 = 1;
/// The score whose value is a half. The curve has long tails, so that won positions stay in order.
const HALF_VALUE: f32 = 800.0;
const QUIESCENCE_PLIES: usize = 8;
/// A capture is skipped if twice the victim's worth and this would still fall short.
const FUTILITY: i32 = 500;

#[inline(always)]
pub(super) fn value_of(score: i32) -> f32 {
    score as f32 / (score.abs() as f32 + HALF_VALUE)
}

/// The score, in the network's units, that a value stands for.
pub fn score_of(value: f32) -> i32 {
    ((HALF_VALUE * value / (1.0 - value.abs()).max(1e-3)).round() as i32)
        .clamp(1 - LOWEST_WIN, LOWEST_WIN - 1)
}

/// One thread's means of judging leaves.
pub(super) struct Judge {
    evaluator: Evaluator,
}

impl Judge {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self { evaluator: Evaluator::new(network, QUIESCENCE_PLIES + 1) }
    }

    /// The network's own score for the side to move.
    #[inline(always)]
    pub(super) fn raw<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        self.evaluator.reset(simd, position);
        self.evaluator.evaluate(simd, position)
    }

    /// The score once captures are played out.
    #[inline(always)]
    pub(super) fn quiet<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        self.evaluator.reset(simd, position);
        self.resolve(simd, position, (-INFINITE, INFINITE), QUIESCENCE_PLIES)
    }

    /// The same for the mover after each of `moves`.
    #[inline(always)]
    pub(super) fn each<S: Simd>(&mut self, simd: S, position: &Position, moves: &[Move]) -> Vec<i32> {
        self.evaluator.reset(simd, position);
        let mut scores = Vec::with_capacity(moves.len());
        for &mv in moves {
            scores.push(self.try_move(simd, position, mv, (-INFINITE, INFINITE), QUIESCENCE_PLIES));
        }
        scores
    }

    #[inline(always)]
    fn try_move<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        mv: Move,
        window: (i32, i32),
        plies: usize,
    ) -> i32 {
        let (child, role) = (position.after(mv), position.role_at(mv.from()).unwrap_or(Role::Pawn));
        self.evaluator.push(position, mv, role.of(position.turn()), &child);
        let score = -self.resolve(simd, &child, (-window.1, -window.0), plies);
        self.evaluator.pop();
        score
    }

    #[inline(always)]
    fn resolve<S: Simd>(&mut self, simd: S, position: &Position, window: (i32, i32), plies: usize) -> i32 {
        simd.run(
            #[inline(always)]
            move || self.resolve_node(simd, position, window, plies),
        )
    }

    #[inline(always)]
    fn resolve_node<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        (alpha, beta): (i32, i32),
        plies: usize,
    ) -> i32 {
        let must_move = plies > 0 && position.is_check();
        let standing =
            if must_move { -MATE } else { adjust(position, self.evaluator.evaluate(simd, position), 0) };
        if standing >= beta || plies == 0 {
            return standing;
        }
        let mut moves = MoveList::new();
        position.visit_moves(
            Portable,
            if must_move { MoveFilter::All } else { MoveFilter::Tactical },
            &mut moves,
        );
        let mut ranked = ArrayVec::<(i32, Move), { MoveList::CAPACITY }>::new();
        for &mv in moves.iter() {
            let gain = victim_value(position, mv);
            let is_hopeless = match mv.promotion() {
                Some(role) => role != Role::Queen,
                None => standing + 2 * gain + FUTILITY <= alpha,
            };
            if must_move || !is_hopeless && position.exchange_at_least(mv, 1) {
                ranked.push((position.role_at(mv.from()).map_or(0, |role| role.index() as i32) - gain, mv));
            }
        }
        ranked.sort_unstable_by_key(|&(rank, mv)| (rank, mv.to_bits()));
        let mut best = standing;
        for &(_, mv) in &ranked {
            best = best.max(self.try_move(simd, position, mv, (alpha.max(best), beta), plies - 1));
            if best >= beta {
                break;
            }
        }
        best
    }
}
