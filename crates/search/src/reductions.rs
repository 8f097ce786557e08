//! Rules for searching less deeply.

use ferz_nn::internals::Simd;

use crate::node::{Candidate, Node, NodeType};
use crate::score::{NONE, is_decisive};
use crate::tunables as tuned;
use crate::worker::Worker;

/// Reductions are summed in fractions of a ply.
pub(crate) const PLY: i32 = 1024;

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

/// The reduction for lateness alone.
#[inline(always)]
pub(crate) fn base_reduction(depth: i32, candidate: &Candidate) -> i32 {
    let base =
        if candidate.tactical { tuned::tactical_reduction_base() } else { tuned::quiet_reduction_base() };
    let logarithm = |number: i32| LOGARITHMS[number.min(255) as usize % 256];
    base + logarithm(depth) * logarithm(candidate.number) * tuned::reduction_slope() / (64 * 64)
}

impl Node<'_> {
    /// The plies by which to reduce a late move; negative for a promising one.
    #[inline(always)]
    pub(crate) fn reduction<N: NodeType>(&self, candidate: &Candidate, child_cutoffs: i32) -> i32 {
        let history_per_ply = if candidate.tactical {
            tuned::reduction_capture_history_per_ply()
        } else {
            tuned::reduction_quiet_history_per_ply()
        };
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let table_is_deep = self.entry.bound != 0 && self.entry.depth >= self.depth;
        let sum = base_reduction(self.depth, candidate) - candidate.history * PLY / history_per_ply
            + when(self.expects_cut, tuned::reduction_cut_node())
            + when(self.expects_cut && self.entry.mv.is_none(), tuned::reduction_no_table_move())
            + when(!self.improving, tuned::reduction_not_improving())
            + when(self.table_move_is_tactical && !candidate.tactical, tuned::reduction_table_tactical())
            + when(child_cutoffs > 2, tuned::reduction_child_cutoffs())
            - when(N::PV, tuned::reduction_pv())
            - when(self.was_pv, tuned::reduction_was_pv())
            - when(self.was_pv && table_is_deep, tuned::reduction_table_deep())
            - when(candidate.gives_check, tuned::reduction_check())
            - self.correction.abs() * tuned::reduction_per_correction();
        if N::ROOT { (sum / PLY).min(tuned::reduction_root_cap()) } else { sum / PLY }
    }

    /// A ply more for a reduced move that did very well, or one less if it barely beat the best.
    #[inline(always)]
    pub(crate) fn research_adjustment(&self, score: i32, depth: i32, reduced: i32) -> i32 {
        let deeper = reduced < depth
            && score > self.best_score + tuned::deeper_base() + tuned::deeper_per_depth() * depth;
        let shallower = depth > 1 && score < self.best_score + tuned::shallower_margin();
        i32::from(deeper) - i32::from(shallower)
    }

    /// With a good move in hand, the rest need less depth to be shown worse.
    #[inline(always)]
    pub(crate) fn reduce_after_raising_alpha(&mut self) {
        if (3..=tuned::raised_alpha_max_depth()).contains(&self.depth) && !is_decisive(self.alpha) {
            self.depth -= 1;
        }
    }

    /// Internal iterative reduction: with no move from the table, the ordering is too poor for full depth.
    #[inline(always)]
    pub(crate) fn reduce_if_unexplored<N: NodeType>(&mut self) {
        let should_have_move = N::PV || self.expects_cut;
        if should_have_move && self.entry.mv.is_none() && self.depth >= tuned::internal_reduction_depth() {
            self.depth -= 1;
        }
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Second thoughts on the parent's reduction, now that its move has been evaluated.
    #[inline(always)]
    pub(crate) fn revise_depth(&self, node: &mut Node) {
        let parent = self.back(1);
        if node.in_check || parent.eval == NONE {
            return;
        }
        let their_loss = node.eval + parent.eval;
        if parent.reduction >= tuned::hindsight_extend_reduction() && their_loss < 0 {
            node.depth += 1;
        } else if parent.reduction >= 1 && node.depth >= 2 && their_loss > tuned::hindsight_reduce_margin() {
            node.depth -= 1;
        }
    }
}
