//! Rules for searching less deeply: late move reductions (LMR), internal iterative reductions (IIR) and hindsight.

use ferz_nn::internals::Simd;

use super::node::{Candidate, Node, NodeType};
use super::worker::Worker;
use crate::bounded::{Depth, Value};
use crate::tunables as tuned;

/// Reductions are summed in fractions of a ply.
pub(super) const PLY: i32 = 1024;

/// 64 times the natural logarithm, by its series, so that every platform has the same numbers.
static LOGARITHMS: [i32; 256] = {
    let mut table = [0; 256];
    let (mut number, mut logarithm) = (2, 0.0);
    while number < table.len() {
        // ln(n) - ln(n - 1) = 2 atanh(1 / (2n - 1))
        let x = 1.0 / (2 * number - 1) as f64;
        logarithm += 2.0 * (x + x * x * x / 3.0);
        table[number] = (logarithm * 64.0 + 0.5) as i32;
        number += 1;
    }
    table
};

#[inline(always)]
pub(super) fn logarithm(number: i32) -> i32 {
    LOGARITHMS[number.min(255) as usize % 256]
}

#[inline(always)]
pub(super) fn when(condition: bool, amount: i32) -> i32 {
    i32::from(condition) * amount
}

/// The reduction for lateness alone.
#[inline(always)]
pub(super) fn base_reduction(depth: Depth, candidate: &Candidate) -> i32 {
    let base =
        if candidate.tactical { tuned::tactical_reduction_base() } else { tuned::quiet_reduction_base() };
    base + logarithm(depth.get()) * logarithm(candidate.number) * tuned::reduction_slope() / (64 * 64)
}

impl Node<'_> {
    /// The plies by which to reduce a late move; negative for a promising one.
    #[inline(always)]
    pub(super) fn late_move_reduction<N: NodeType>(&self, candidate: &Candidate, child_cutoffs: i32) -> i32 {
        let plies = self.reduction::<N>(candidate, child_cutoffs) / PLY;
        if N::ROOT && self.seeks_mate { plies.min(tuned::reduction_root_cap()) } else { plies }
    }

    /// A ply off a first move that is not the table's, where a later one would lose many.
    #[inline(always)]
    pub(super) fn first_move_reduction<N: NodeType>(&self, candidate: &Candidate, child_cutoffs: i32) -> i32 {
        i32::from(
            self.entry.mv.is_none()
                && self.depth.get() > 2
                && self.reduction::<N>(candidate, child_cutoffs) > tuned::first_move_reduction_threshold(),
        )
    }

    #[inline(always)]
    fn reduction<N: NodeType>(&self, candidate: &Candidate, child_cutoffs: i32) -> i32 {
        let history_per_ply = if candidate.tactical {
            tuned::reduction_capture_history_per_ply()
        } else {
            tuned::reduction_quiet_history_per_ply()
        };
        let table_failed_low = self.entry.score.is_some_and(|known| known.value <= self.alpha);
        let cap = tuned::reduction_deficit_cap();
        let deficit = self.estimate.map_or(0, |estimate| (self.alpha - estimate).clamp(-cap, cap));
        let ignores_threat = !candidate.tactical && (self.outranked & !candidate.mv.from().bitboard()).any();
        // Where many moves win, depth finds the mate sooner than breadth.
        let is_decided = self.seeks_mate && self.alpha.get().abs() >= tuned::decided_lead();
        let gap = (self.singular_lead - tuned::reduction_gap_margin()) * tuned::reduction_per_gap();
        base_reduction(self.depth, candidate) - candidate.history * PLY / history_per_ply
            + when(self.cut_node, tuned::reduction_cut_node())
            + when(self.cut_node && self.entry.mv.is_none(), tuned::reduction_no_table_move())
            + when(!self.is_improving, tuned::reduction_not_improving())
            + when(self.tt_move_is_tactical && !candidate.tactical, tuned::reduction_table_tactical())
            + when(child_cutoffs > 2, tuned::reduction_child_cutoffs())
            + when(self.tt_pv && table_failed_low, tuned::reduction_table_failed_low())
            + when(!candidate.tactical, deficit * tuned::reduction_per_deficit())
            + when(is_decided && !candidate.gives_check, tuned::decided_reduction())
            + when(candidate.hangs, tuned::reduction_hanging())
            + when(ignores_threat, tuned::reduction_ignored_threat())
            + gap.clamp(0, tuned::reduction_gap_cap())
            + self.jitter
            - when(N::PV, tuned::reduction_pv())
            - when(self.tt_pv, tuned::reduction_was_pv())
            - when(self.tt_pv && self.table_is_deep(), tuned::reduction_table_deep())
            - when(candidate.gives_check, tuned::reduction_check())
            - self.correction.abs() * tuned::reduction_per_correction()
    }

    /// A ply more for a reduced move that did very well, or one less if it barely beat the best.
    #[inline(always)]
    pub(super) fn research_adjustment(&self, score: Value, depth: Depth, reduced: Depth) -> i32 {
        let lead = score - self.best_score;
        let deeper = reduced < depth && lead > tuned::deeper_base() + tuned::deeper_per_depth() * depth.get();
        let shallower = depth > Depth::ONE && lead < tuned::shallower_margin();
        i32::from(deeper) - i32::from(shallower)
    }

    /// With a good move in hand, the rest need less depth to be shown worse.
    #[inline(always)]
    pub(super) fn reduce_after_raising_alpha(&mut self) {
        if (3..=tuned::raised_alpha_max_depth()).contains(&self.depth.get()) && !self.alpha.is_decisive() {
            self.depth -= 1;
        }
    }

    /// With no move from the table, the ordering is too poor for full depth.
    #[inline(always)]
    pub(super) fn internal_iterative_reduction<N: NodeType>(&mut self) {
        let should_have_move = N::PV || self.cut_node;
        if should_have_move
            && self.entry.mv.is_none()
            && self.depth.get() >= tuned::internal_reduction_depth()
        {
            self.depth -= 1;
        }
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Up to a sixteenth of a ply either way, on a helper.
    #[inline(always)]
    pub(super) fn jitter(&self) -> i32 {
        const SPAN: i32 = PLY / 8;
        if self.reporter.is_none() { (self.nodes % SPAN as u64) as i32 - SPAN / 2 } else { 0 }
    }

    /// Second thoughts on the parent's reduction, now that its move has been evaluated.
    #[inline(always)]
    pub(super) fn hindsight_adjustment(&self, node: &mut Node) {
        let parent = self.back(1);
        let (Some(ours), Some(theirs)) = (node.eval, parent.eval) else { return };
        let their_loss = ours - -theirs;
        if parent.reduction >= tuned::hindsight_extend_reduction() && their_loss < 0 {
            node.depth += 1;
        } else if parent.reduction >= 1
            && node.depth > Depth::ONE
            && their_loss > tuned::hindsight_reduce_margin()
        {
            node.depth -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::node::{NonPv, Pv};
    use super::super::testing::{START, after_moves, candidate, node};
    use super::*;

    #[test]
    fn the_logarithms_are_right_to_one_step() {
        for (number, &found) in LOGARITHMS.iter().enumerate().skip(1) {
            assert!((f64::from(found) - 64.0 * (number as f64).ln()).abs() < 1.0, "{number}");
        }
    }

    #[test]
    fn a_move_is_reduced_more_when_late_and_less_with_a_good_history_or_on_the_best_line() {
        after_moves(START, "e2e4", |worker, position| {
            let (node, late) = (node(worker, position, [0, 0, 20]), candidate(position, "a7a6", 30));
            let usual = node.late_move_reduction::<NonPv>(&late, 0);
            assert!(node.late_move_reduction::<NonPv>(&candidate(position, "a7a6", 2), 0) < usual);
            assert!(node.late_move_reduction::<NonPv>(&Candidate { history: 20_000, ..late }, 0) < usual);
            assert!(Node { tt_pv: true, ..node }.late_move_reduction::<Pv>(&late, 0) < usual);
        });
    }

    #[test]
    fn the_search_for_a_mate_reduces_more_in_a_decided_game_alone_and_never_a_check() {
        after_moves(START, "e2e4 f7f6", |worker, position| {
            let mut added = |uci, score| {
                let (node, late) = (node(worker, position, [score, score, 20]), candidate(position, uci, 9));
                let usual = node.reduction::<NonPv>(&late, 0);
                Node { seeks_mate: true, ..node }.reduction::<NonPv>(&late, 0) - usual
            };
            assert!(added("a2a3", 2000) > 0 && added("a2a3", -2000) > 0);
            assert_eq!([added("a2a3", 0), added("d1h5", 2000)], [0; 2]);
        });
    }
}
