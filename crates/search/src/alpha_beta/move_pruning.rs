//! Rules for skipping one of a node's moves: a quiet one that promises too little, a futile capture, and a move
//! that loses too much in the static exchange (SEE).

use ferz_chess::Bitboard;
use ferz_nn::internals::Simd;

use super::node::{Candidate, Node};
use super::picker::Picker;
use super::pruning::has_pieces;
use super::reductions::{PLY, base_reduction, logarithm, when};
use crate::bounded::Value;
use crate::probes::{see_at_least, victim_value};
use crate::tunables as tuned;

impl Node<'_> {
    /// Whether to skip a move. It may also tell `picker` that no later quiet move is worth a look.
    /// What a futile move might have scored goes into the best score, so that this stays an upper bound.
    #[inline(always)]
    pub(super) fn prunes_move<S: Simd>(
        &mut self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        picker: &mut Picker,
    ) -> bool {
        if !has_pieces(self.position) {
            return false;
        }
        if self.alpha.is_win() {
            // Only a quicker mate would do, of which the evaluation knows nothing.
            let late =
                (tuned::mate_late_move_base() + self.depth.get().pow(2)) / (2 - i32::from(self.is_improving));
            return candidate.number >= late && !candidate.tactical && !candidate.gives_check;
        }
        if candidate.gives_check && self.seeks_mate && self.depth.get() >= tuned::spared_check_depth() {
            return false;
        }
        if candidate.gives_check && !candidate.tactical {
            // Neither the evaluation nor history can judge a check, but it may give away only so much.
            let allowed_loss = tuned::capture_exchange_per_depth() * self.depth.get();
            return candidate.hangs
                && !see_at_least(simd, self.position, threatened, candidate.mv, -allowed_loss);
        }
        let reduction = base_reduction(self.depth, candidate)
            + tuned::reduction_not_improving() * i32::from(!self.is_improving);
        let likely_depth = self.depth.get() - reduction / PLY;
        if candidate.tactical {
            self.prunes_tactical(simd, candidate, threatened, likely_depth, picker)
        } else {
            self.prunes_quiet(simd, candidate, threatened, likely_depth, picker)
        }
    }

    #[inline(always)]
    fn prunes_tactical<S: Simd>(
        &mut self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        likely_depth: i32,
        picker: &Picker,
    ) -> bool {
        let Candidate { mv, history, .. } = *candidate;
        let gain = if picker.is_on_losing_moves() { 0 } else { victim_value(self.position, mv) };
        let hope = tuned::capture_futility_base()
            + tuned::capture_futility_per_depth() * likely_depth.max(0)
            + gain
            + history * tuned::capture_futility_history() / 1024;
        let may_be_futile = likely_depth < tuned::capture_futility_depth()
            && mv.promotion().is_none()
            && !candidate.gives_check;
        if may_be_futile && self.falls_short(hope) {
            return true;
        }
        let allowed_loss = tuned::capture_exchange_per_depth() * self.depth.get()
            + history / tuned::capture_exchange_history_divisor();
        !see_at_least(simd, self.position, threatened, mv, -allowed_loss.max(0))
    }

    /// Whether a move that gains `hope` still misses alpha. If so, the node may be worth that much.
    #[inline(always)]
    fn falls_short(&mut self, hope: i32) -> bool {
        let best_case = self.eval.map(|eval| eval + hope).filter(|&best_case| best_case <= self.alpha);
        self.best_score = self.best_score.max(best_case.unwrap_or(Value::MIN));
        best_case.is_some()
    }

    #[inline(always)]
    fn prunes_quiet<S: Simd>(
        &mut self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        likely_depth: i32,
        picker: &mut Picker,
    ) -> bool {
        let Candidate { mv, history, .. } = *candidate;
        let depth = (likely_depth + history / tuned::pruning_history_per_ply()).max(0);
        if self.promise(candidate.number, picker.last_score().unwrap_or(history)) < self.least_promise() {
            self.falls_short(tuned::futility_base() + tuned::futility_per_depth() * depth);
            picker.skip_quiets_but_checks();
            return true;
        }
        candidate.hangs
            && !see_at_least(
                simd,
                self.position,
                threatened,
                mv,
                -tuned::quiet_exchange_per_depth_squared() * depth * depth,
            )
    }

    /// The log-odds, in 1024ths and plus a constant, that a quiet move of this `number` and score in the ordering beats
    /// alpha. No later one has more. It does the work of late move (LMP), futility and history pruning.
    #[inline(always)]
    pub(super) fn promise(&self, number: i32, order: i32) -> i32 {
        order * tuned::promise_per_order() / 1024 - logarithm(number) * tuned::promise_per_lateness() / 64
            + self.promise_of_evaluation()
            + when(self.is_improving, tuned::promise_improving())
            + when(self.cut_node, tuned::promise_cut_node())
            + when(self.tt_pv, tuned::promise_was_pv())
            + self.parent_lateness * tuned::promise_parent_lateness() / 64
            - when(self.table_is_deep(), tuned::promise_table_deep())
            - when(self.outranked.any(), tuned::promise_threatened())
            + self.position.occupied().count() as i32 * tuned::promise_per_piece()
    }

    /// It falls steeply near alpha, and slowly beyond, where only a tactic can help.
    #[inline(always)]
    fn promise_of_evaluation(&self) -> i32 {
        let Some((eval, estimate)) = self.eval.zip(self.estimate) else { return tuned::promise_in_check() };
        let deficit = self.alpha - eval.midpoint(estimate);
        // After a sacrifice every quiet move looks futile, and so does the one that justifies it.
        let may_justify_sacrifice = self.seeks_mate
            && self.depth.get() >= tuned::sacrifice_depth()
            && deficit > tuned::sacrifice_deficit();
        if may_justify_sacrifice {
            return 0;
        }
        let near = deficit.clamp(-tuned::promise_near_deficit(), tuned::promise_near_deficit());
        -(near * tuned::promise_per_near_deficit()
            + (deficit - near).max(0) * tuned::promise_per_far_deficit())
            / 16
    }

    /// What a move must promise to be searched. The deeper the node, the more a missed move costs.
    #[inline(always)]
    pub(super) fn least_promise(&self) -> i32 {
        let depth = self.depth.get();
        -tuned::promise_base()
            - (tuned::promise_per_depth() + tuned::promise_per_depth_squared() * depth) * depth
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{HANGING_QUEEN, after_moves, candidate, node};
    use super::*;

    #[test]
    fn a_futile_move_raises_the_bound_to_what_it_might_have_scored() {
        after_moves(HANGING_QUEEN, "", |worker, position| {
            let (mut node, futile) = (node(worker, position, [-900, 0, 1]), candidate(position, "d2d3", 2));
            assert!(node.prunes_move(worker.simd, &futile, Bitboard::FULL, &mut Picker::new(None)));
            assert!(node.best_score > Value::new(-900) && node.best_score <= node.alpha);
        });
    }

    #[test]
    fn a_quiet_move_needs_a_better_score_when_late_shallow_or_far_below_alpha() {
        after_moves(HANGING_QUEEN, "", |worker, position| {
            let mut least_order = |number, eval, depth| {
                let node = node(worker, position, [eval, 0, depth]);
                (-200..200).find(|order| node.promise(number, order * 1000) >= node.least_promise()).unwrap()
            };
            let usual = least_order(5, -50, 3);
            assert!(
                [least_order(9, -50, 3), least_order(5, -300, 3), least_order(5, -50, 2)]
                    .iter()
                    .all(|&order| order > usual)
            );
        });
    }

    #[test]
    fn late_futile_and_losing_moves_are_pruned() {
        after_moves(HANGING_QUEEN, "", |worker, position| {
            let mut prunes = |uci, eval| {
                let (mut node, candidate) =
                    (node(worker, position, [eval, 0, 1]), candidate(position, uci, 2));
                node.prunes_move(worker.simd, &candidate, Bitboard::FULL, &mut Picker::new(None))
            };
            assert!(!prunes("d2d3", 0) && !prunes("f3h4", -900));
            assert!(prunes("d2d3", -900) && prunes("f3e5", 0));
        });
    }
}
