//! Rules for giving up on a node without a full search: reverse futility pruning (RFP), razoring, null move
//! pruning (NMP) and ProbCut.

use ferz_chess::{Bitboard, Position, Role};
use ferz_nn::internals::Simd;

use super::node::{Node, NonPv, Stopped};
use super::picker::Picker;
use super::reductions::{PLY, when};
use super::worker::Worker;
use crate::bounded::{Depth, Value};
use crate::probes::{has_piece_en_prise, is_king_trapped, mates_at_once, see_at_least};
use crate::report::Bound;
use crate::table::{Entry, TtScore};
use crate::tunables as tuned;

type Pruned = Result<Option<Value>, Stopped>;

/// With only king and pawns, zugzwang is common and every move counts.
#[inline(always)]
pub(super) fn has_pieces(position: &Position) -> bool {
    (position.us() & !position.by_role(Role::Pawn)).several()
}

impl<S: Simd> Worker<'_, S> {
    /// The score of a node off the principal variation, if it can be had cheaply.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node) -> Pruned {
        if let Some((eval, estimate)) = node.eval.zip(node.estimate) {
            if self.faces_mate_after_sacrifice(node, estimate) || self.is_in_mating_net(node, estimate) {
                return Ok(node.tt_probcut());
            }
            if let Some(score) = node.reverse_futility(estimate) {
                return Ok(Some(score));
            }
            if node.razors(estimate) && !mates_at_once(self.simd, node.position) {
                return self.quiescence::<NonPv>(node.position, node.alpha, node.beta).map(Some);
            }
            if let Some(score) = self.null_move(node, eval, estimate)? {
                return Ok(Some(score));
            }
            if node.depth.get() >= tuned::probcut_depth()
                && let Some(score) = self.simd.run(
                    #[inline(always)]
                    || self.probcut(node, eval),
                )?
            {
                return Ok(Some(score));
            }
        }
        Ok(node.tt_probcut())
    }

    /// A large lead may be a sacrifice that is about to pay, which neither the evaluation nor a pass into
    /// quiescence would notice.
    #[inline(always)]
    fn faces_mate_after_sacrifice(&self, node: &Node, estimate: Value) -> bool {
        node.depth.get() >= tuned::mate_threat_depth()
            && estimate - node.beta >= tuned::mate_threat_lead()
            && node.position.after_null().is_some_and(|passed| mates_at_once(self.simd, &passed))
    }

    /// Material is no safety for a side that is short of moves, or whose king has none.
    #[inline(always)]
    fn is_in_mating_net(&self, node: &Node, estimate: Value) -> bool {
        node.seeks_mate
            && estimate >= node.beta
            && (node.position.count_moves() as i32 <= tuned::cornered_moves()
                || node.depth.get() >= tuned::mate_threat_depth()
                    && is_king_trapped(self.simd, node.position))
    }

    /// If even passing holds beta, some move surely does.
    #[inline(always)]
    fn null_move(&mut self, node: &Node, eval: Value, estimate: Value) -> Pruned {
        let Node { position, beta, depth, entry, .. } = *node;
        let margin = tuned::null_base()
            - tuned::null_per_depth() * depth.get()
            - node.parent_lateness * tuned::null_per_lateness() / 64
            - tuned::null_improving() * i32::from(node.is_improving);
        let worth_trying = node.cut_node
            && estimate >= beta
            && eval - beta >= margin
            && self.back(1).mv.is_some()
            && self.ply.get() >= self.first_null_ply
            && has_pieces(position)
            && !beta.is_loss()
            && !entry.score.is_some_and(|known| known.bound == Bound::Upper && known.value < beta)
            && (eval - beta >= margin + tuned::null_en_prise() || !has_piece_en_prise(self.simd, position));
        let Some(child) = worth_trying.then(|| position.after_null()).flatten() else { return Ok(None) };

        let surplus = ((estimate - beta) / tuned::null_surplus_per_ply()).min(tuned::null_surplus_plies());
        let reduced = depth
            - (tuned::null_reduction() + tuned::null_reduction_per_depth() * depth.get()) / PLY
            - surplus;
        self.make_null(&child);
        let score = -self.search::<NonPv>(&child, (-beta, -beta + 1), reduced, false)?;
        self.unmake_null();
        if score < beta {
            return Ok(None);
        }
        let score = if score.is_win() { beta } else { score };
        if score.is_win() {
            return Ok(None);
        }
        if depth.get() < tuned::null_verify_depth() || self.first_null_ply > 0 {
            return Ok(Some(score));
        }
        self.first_null_ply = self.ply.get() + 3 * reduced.get().max(2) / 4;
        let verified = self.search::<NonPv>(position, beta.null_window(), reduced, false);
        self.first_null_ply = 0;
        Ok((verified? >= beta).then_some(score))
    }

    /// A capture that beats beta by a wide margin in a shallow search would beat it in a deep one.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, eval: Value) -> Pruned {
        let Node { position, beta, depth, entry, .. } = *node;
        let target =
            beta + (tuned::probcut_margin() - tuned::probcut_improving() * i32::from(node.is_improving));
        if beta.is_decisive() || entry.score.is_some_and(|known| known.value < target) {
            return Ok(None);
        }
        let needed = (target - eval) * 100 / tuned::victim_value_percent();
        let tt_move = entry.mv.filter(|&mv| {
            node.tt_move_is_tactical && see_at_least(self.simd, position, Bitboard::FULL, mv, needed)
        });
        let mut picker = Picker::new(tt_move);
        picker.require_exchange(needed);
        while let Some(mv) = picker.next_good(self.simd, position, self.history, Bitboard::FULL) {
            let child = self.look_ahead(position, mv);
            self.make(position, mv, &child, child.is_check());
            let mut score = -self.quiescence::<NonPv>(&child, -target, -target + 1)?;
            // The further quiescence passes the target, the less depth it takes to confirm that.
            let spared = ((score - target) / tuned::probcut_surplus_per_ply())
                .clamp(0, tuned::probcut_surplus_plies());
            let reduced = depth - (tuned::probcut_reduction() + spared);
            if score >= target && reduced > Depth::ZERO {
                score = -self.search::<NonPv>(&child, (-target, -target + 1), reduced, !node.cut_node)?;
            }
            self.unmake();
            if score >= target {
                let known = Some(TtScore { value: score, bound: Bound::Lower, depth: reduced + 1 });
                let entry = Entry { mv: Some(mv), score: known, raw_eval: node.raw_eval, tt_pv: node.tt_pv };
                node.slot.store(entry, self.ply);
                return Ok(Some(if score.is_decisive() { score } else { score - (target - beta) }));
            }
        }
        Ok(None)
    }
}

impl Node<'_> {
    /// So far above beta that the plies left will not bring it down.
    #[inline(always)]
    fn reverse_futility(&self, estimate: Value) -> Option<Value> {
        let depth = self.depth.get();
        let (per_depth_squared, deepest) = match self.seeks_mate {
            true => (tuned::mate_futility_per_depth_squared(), tuned::mate_futility_depth()),
            false => (tuned::reverse_futility_per_depth_squared(), tuned::reverse_futility_depth()),
        };
        let margin = tuned::reverse_futility_base()
            + (tuned::reverse_futility_per_depth() + per_depth_squared * depth) * depth;
        let lead = estimate - self.beta;
        let prunes = !self.tt_pv
            && depth <= deepest
            && lead >= tuned::reverse_futility_floor()
            && self.assurance(estimate) >= margin
            && !estimate.is_decisive()
            && !self.beta.is_decisive();
        prunes.then(|| estimate - lead * tuned::reverse_futility_blend_percent() / 100)
    }

    /// The lead over beta, with what else makes a cutoff likely converted into more of it.
    #[inline(always)]
    fn assurance(&self, estimate: Value) -> i32 {
        let lead = estimate - self.beta;
        let has_failed_low = self.entry.score.is_some_and(|known| known.bound == Bound::Upper);
        lead + lead.min(tuned::reverse_futility_near_lead()) * tuned::reverse_futility_near_percent() / 100
            + self.parent_lateness * tuned::reverse_futility_per_lateness() / 64
            + when(self.is_improving, tuned::reverse_futility_improving())
            + when(self.cut_node, tuned::reverse_futility_cut_node())
            + when(self.entry.mv.is_some(), tuned::reverse_futility_table_move())
            - when(has_failed_low, tuned::reverse_futility_table_failed_low())
            - estimate.get().abs() * tuned::reverse_futility_eval_percent() / 100
            - self.correction.abs() * tuned::reverse_futility_correction_percent() / 100
    }

    /// So far below alpha that only a capture could help.
    #[inline(always)]
    fn razors(&self, estimate: Value) -> bool {
        let margin = tuned::razor_base() + tuned::razor_per_depth_squared() * self.depth.get().pow(2);
        // Quiescence would not try the quiet move that has done well here before.
        let has_quiet_move = self.entry.mv.is_some() && !self.tt_move_is_tactical;
        let margin = if self.seeks_mate { margin * tuned::mate_razor_multiple() } else { margin };
        self.alpha - estimate > margin && !self.alpha.is_decisive() && !has_quiet_move
    }

    /// A somewhat shallower search has already beaten beta by far.
    #[inline(always)]
    fn tt_probcut(&self) -> Option<Value> {
        let known = self.entry.lower_bound()?;
        let prunes = self.depth - known.depth <= tuned::probcut_reduction()
            && known.value - self.beta >= tuned::table_probcut_margin()
            && !known.value.is_decisive()
            && !self.beta.is_decisive();
        prunes.then(|| self.beta + tuned::table_probcut_margin())
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{START, after_moves, node};
    use super::*;

    fn pruned(fen: &str, moves: &str, numbers: [i32; 3]) -> Option<Value> {
        after_moves(fen, moves, |worker, position| {
            let node = node(worker, position, numbers);
            worker.prune_node(&node).unwrap()
        })
    }

    #[test]
    fn a_node_far_above_beta_is_cut_unless_mate_threatens() {
        assert!(pruned(START, "e2e4", [900, 0, 2]) > Some(Value::ZERO));
        assert_eq!(pruned(START, "e2e4", [10, 0, 2]), None);
        assert_eq!(pruned(START, "e2e4 e7e5 f1c4 b8c6 d1h5", [900, 0, 2]), None);
    }

    #[test]
    fn a_node_far_below_alpha_is_left_to_quiescence_unless_it_can_mate() {
        assert!(pruned(START, "e2e4", [0, 3000, 1]).is_some_and(|score| score < Value::new(3000)));
        assert_eq!(pruned(START, "f2f3 e7e5 g2g4", [0, 3000, 1]), None);
    }

    #[test]
    fn margins_are_wider_in_the_search_for_a_mate_and_hold_at_any_depth() {
        after_moves(START, "e2e4", |worker, position| {
            let mut cuts = |depth, seeks_mate| {
                let node = Node { seeks_mate, ..node(worker, position, [0, 0, depth]) };
                [node.reverse_futility(Value::new(600)).is_some(), node.razors(Value::new(-5000))]
            };
            assert_eq!([cuts(4, false), cuts(4, true)], [[true; 2], [false; 2]]);
            assert_eq!(cuts(Depth::MAX.get(), true), [false; 2]);
        });
    }

    #[test]
    fn the_search_for_a_mate_trusts_no_lead_of_a_side_with_few_moves_or_a_trapped_king() {
        let is_cut = |fen, seeks_mate| {
            after_moves(fen, "", |worker, position| {
                let node = Node { seeks_mate, ..node(worker, position, [1400, 0, 2]) };
                worker.prune_node(&node).unwrap().is_some()
            })
        };
        let few_moves = "7k/8/8/8/8/8/PP6/K7 w - - 0 1";
        let trapped_king = "7k/8/8/8/2Q5/8/PP6/KN6 w - - 0 1";
        for fen in [few_moves, trapped_king] {
            assert!(is_cut(fen, false) && !is_cut(fen, true), "{fen}");
        }
        assert!(is_cut("7k/8/8/8/2Q5/8/PP6/K7 w - - 0 1", true));
    }

    #[test]
    fn a_smaller_lead_is_enough_against_a_late_move() {
        after_moves(START, "e2e4", |worker, position| {
            let mut cuts = |number| {
                worker.parent_frame().move_number = number;
                let node = node(worker, position, [0, 0, 3]);
                (1..1000).find(|&lead| node.reverse_futility(Value::new(lead)).is_some()).unwrap()
            };
            assert!(cuts(20) < cuts(3) && cuts(3) < cuts(1));
        });
    }
}
