//! Singular extensions: searching more deeply a move that has no rival.

use ferz_nn::internals::Simd;

use crate::node::{Candidate, Node, NodeType, NonPv};
use crate::score::is_decisive;
use crate::table::LOWER;
use crate::tunables as tuned;
use crate::worker::{Stopped, Worker};

pub(crate) enum Singularity {
    /// Plies to add to the move's depth, or to take off.
    Extend(i32),
    /// Another move beats beta too, so the node is settled with this score.
    ManyCut(i32),
}

impl<S: Simd> Worker<'_, S> {
    /// Searches the node without the table's move, to see whether anything else comes near it.
    #[inline(always)]
    pub(crate) fn test_singularity<N: NodeType>(
        &mut self,
        node: &Node,
        candidate: &Candidate,
    ) -> Result<Singularity, Stopped> {
        let Node { entry, depth, beta, .. } = *node;
        let worth_testing = !N::ROOT
            && Some(candidate.mv) == entry.mv
            && depth >= tuned::singular_depth()
            && node.excluded.is_none()
            && entry.bound & LOWER != 0
            && entry.depth >= depth - tuned::singular_table_slack()
            && !is_decisive(entry.score)
            // In a decided game, plain depth finds the mate sooner.
            && beta.abs() < tuned::winning_lead()
            && (self.ply as i32) < 2 * self.root_depth;
        if !worth_testing {
            return Ok(Singularity::Extend(0));
        }

        let per_depth = tuned::singular_margin_per_depth()
            + tuned::singular_was_pv_per_depth() * i32::from(node.was_pv && !N::PV);
        let bar = entry.score - per_depth * depth / 64;
        self.frame().excluded = Some(candidate.mv);
        let rival = self.search::<NonPv>(node.position, (bar - 1, bar), (depth - 1) / 2, node.expects_cut);
        self.frame().excluded = None;
        let rival = rival?;

        Ok(Singularity::Extend(if rival < bar {
            let lead = bar - rival - tuned::double_extension_pv() * i32::from(N::PV);
            let triple = !candidate.tactical && lead > tuned::triple_extension_margin();
            1 + i32::from(lead > tuned::double_extension_margin()) + i32::from(triple)
        } else if !N::PV && rival >= beta && !is_decisive(rival) {
            return Ok(Singularity::ManyCut(rival));
        } else if entry.score >= beta {
            -tuned::negative_extension()
        } else if node.expects_cut {
            -tuned::cut_node_negative_extension()
        } else {
            0
        }))
    }
}
