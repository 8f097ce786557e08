//! Singular extensions: searching more deeply a move that has no rival. Double, triple and negative extensions
//! and multi-cut come from the same test.

use ferz_nn::internals::Simd;

use super::node::{Candidate, Node, NodeType, NonPv, Stopped};
use super::worker::Worker;
use crate::bounded::{Depth, Value};
use crate::report::Bound;
use crate::table::TtScore;
use crate::tunables as tuned;

#[derive(Debug, PartialEq)]
pub(super) enum Extension {
    /// Plies to add to the move's depth, or to take off.
    Plies(i32),
    /// Another move beats beta too, so the node is settled with this score.
    MultiCut(Value),
}

impl<S: Simd> Worker<'_, S> {
    /// Extensions stop at twice the root's depth, so that every line ends.
    #[inline(always)]
    fn may_extend(&self) -> bool {
        self.ply.get() < 2 * self.root_depth.get()
    }

    #[inline(always)]
    pub(super) fn extension<N: NodeType>(
        &mut self,
        node: &mut Node,
        candidate: &Candidate,
    ) -> Result<Extension, Stopped> {
        if N::ROOT || !self.may_extend() {
            return Ok(Extension::Plies(0));
        }
        let is_favourite = Some(candidate.mv) == node.entry.mv
            && node.excluded.is_none()
            // In a decided game, plain depth finds the mate sooner.
            && node.beta.get().abs() < tuned::winning_lead();
        let Some(known) = node.entry.lower_bound().filter(|known| is_favourite && !known.value.is_decisive())
        else {
            return Ok(Extension::Plies(node.is_forcing_check(candidate).into()));
        };
        if node.depth.get() < tuned::singular_depth()
            || node.depth - known.depth > tuned::singular_table_slack()
        {
            return Ok(Extension::Plies(node.is_saved_by(known).into()));
        }
        self.test_singularity::<N>(node, candidate, known)
    }

    /// Searches the node without the table's move, to see whether anything else comes near its `known` score.
    #[inline(always)]
    fn test_singularity<N: NodeType>(
        &mut self,
        node: &mut Node,
        candidate: &Candidate,
        known: TtScore,
    ) -> Result<Extension, Stopped> {
        let Node { depth, beta, .. } = *node;
        // An exact score needs less allowance for error than a bound.
        let per_depth = tuned::singular_margin_per_depth() / (1 + i32::from(known.bound == Bound::Exact))
            + tuned::singular_was_pv_per_depth() * i32::from(node.tt_pv && !N::PV);
        let bar = known.value - per_depth * depth.get() / 64;
        self.frame().excluded = Some(candidate.mv);
        let half = Depth::new((depth.get() - 1) / 2);
        let rival = self.search::<NonPv>(node.position, bar.null_window(), half, node.cut_node);
        self.frame().excluded = None;
        let rival = rival?;
        node.singular_lead = known.value - rival;

        Ok(Extension::Plies(if rival < bar {
            let lead = bar - rival - tuned::double_extension_pv() * i32::from(N::PV);
            let triple = !candidate.tactical && lead > tuned::triple_extension_margin();
            1 + i32::from(lead > tuned::double_extension_margin()) + i32::from(triple)
        } else if !N::PV && rival >= beta && !rival.is_decisive() {
            let overstated = (rival - beta) * tuned::multi_cut_blend_percent() / 100;
            return Ok(Extension::MultiCut(rival - overstated));
        } else if known.value >= beta {
            -tuned::negative_extension()
        } else if node.cut_node {
            -tuned::cut_node_negative_extension()
        } else {
            0
        }))
    }

    /// Whether the table knows more of this best line, which then should not end in quiescence.
    #[inline(always)]
    pub(super) fn continues_known_line(&self, node: &Node, candidate: &Candidate) -> bool {
        Some(candidate.mv) == node.entry.mv
            && node.entry.score.is_some_and(|known| known.depth > Depth::ONE)
            && self.root_depth.get() > tuned::line_extension_root_depth()
            && self.may_extend()
    }
}

impl Node<'_> {
    #[inline(always)]
    fn is_forcing_check(&self, candidate: &Candidate) -> bool {
        self.seeks_mate
            && candidate.gives_check
            && candidate.child.count_moves() as i32 <= tuned::forcing_check_replies()
    }

    /// Where it is too shallow to test: a move that lifts a poor evaluation above beta is probably the only one.
    #[inline(always)]
    fn is_saved_by(&self, known: TtScore) -> bool {
        self.cut_node
            && known.bound == Bound::Lower
            && self.depth.get() <= tuned::shallow_extension_depth()
            && self.eval.is_some_and(|eval| self.alpha - eval >= tuned::shallow_extension_deficit())
    }

    /// If so clear a favourite fails, the position is critical, and the other moves deserve a ply too.
    #[inline(always)]
    pub(super) fn extend_rivals(&mut self, favourites_extension: i32) {
        if favourites_extension >= 2 && self.depth.get() < tuned::rival_extension_depth() {
            self.depth += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{HANGING_QUEEN, after_moves, candidate, node};
    use super::*;

    /// The verdict on a move for which the table has a deep lower bound of `value`.
    fn verdict(uci: &str, value: i32, beta: i32) -> Extension {
        after_moves(HANGING_QUEEN, "", |worker, position| {
            let (mut node, candidate) = (node(worker, position, [0, beta, 7]), candidate(position, uci, 1));
            node.entry.mv = Some(candidate.mv);
            node.entry.score =
                Some(TtScore { value: Value::new(value), bound: Bound::Lower, depth: node.depth });
            let (_, slot) = worker.table.probe(position, worker.ply);
            slot.store(node.entry, worker.ply);
            worker.frame().eval = node.eval;
            worker.extension::<NonPv>(&mut node, &candidate).unwrap()
        })
    }

    #[test]
    fn the_only_move_that_wins_a_queen_is_extended() {
        assert!(matches!(verdict("f3h4", 1400, 1000), Extension::Plies(1..)));
    }

    #[test]
    fn a_move_with_a_rival_above_beta_settles_the_node() {
        assert!(matches!(verdict("d2d3", 100, 0), Extension::MultiCut(score) if score > Value::ZERO));
    }
}
