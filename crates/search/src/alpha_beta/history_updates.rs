//! What a node's result teaches the history tables.

use ferz_chess::{Move, Position};
use ferz_nn::internals::Simd;

use super::history::placement;
use super::node::{Candidate, Node, NodeType, Tried};
use super::picker::is_tactical;
use super::worker::{Frame, Worker};
use crate::bounded::{Depth, Value};
use crate::report::Bound;
use crate::threats::Threats;
use crate::tunables as tuned;

#[inline(always)]
fn bonus(depth: Depth) -> i32 {
    (tuned::bonus_per_depth() * depth.get() - tuned::bonus_offset()).min(tuned::bonus_cap())
}

#[inline(always)]
fn malus(depth: Depth) -> i32 {
    -(tuned::malus_per_depth() * depth.get() - tuned::malus_offset()).min(tuned::malus_cap())
}

impl Frame {
    #[inline(always)]
    fn quiet_move(&self) -> Option<Move> {
        self.mv.filter(|_| !self.tactical)
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Rewards the best move and penalises those tried before it; with no best move, rewards the opponent's.
    #[inline(always)]
    pub(super) fn learn_from_node<N: NodeType>(&mut self, node: &Node, tried: &Tried) {
        let (position, turn, context) = (node.position, node.position.turn(), self.back(0).context);
        let Some(best) = node.best_move else { return self.learn_from_fail_low::<N>(node) };
        let depth = node.depth + i32::from(node.best_score - node.beta > tuned::bonus_surplus_margin());
        if is_tactical(position, best) {
            self.history.reward_tactical(position, context.threatened, best, bonus(depth));
        } else {
            self.history.reward_quiet(turn, &context, best, placement(position, best), bonus(depth));
            // The later a move was tried, the less its place in the order was a mistake.
            let mut penalty = malus(depth);
            for &mv in &tried.quiet {
                self.history.reward_quiet(turn, &context, mv, placement(position, mv), penalty);
                penalty = penalty * tuned::malus_decay_percent() / 100;
            }
        }
        for &mv in &tried.tactical {
            self.history.reward_tactical(position, context.threatened, mv, malus(depth));
        }
        self.penalise_refuted_favourite(node.depth);
    }

    /// The opponent's first choice has been refuted.
    #[inline(always)]
    fn penalise_refuted_favourite(&mut self, depth: Depth) {
        let parent = self.back(1);
        if parent.quiet_move().is_some() && parent.move_number == 1 {
            let (context, placement) = (parent.context, parent.placement);
            self.history.reward_continuations(&context, placement, malus(depth) / 2);
        }
    }

    #[inline(always)]
    fn learn_from_fail_low<N: NodeType>(&mut self, node: &Node) {
        let parent = self.back(1);
        let Some(mv) = parent.quiet_move().filter(|_| node.excluded.is_none()) else { return };
        let margin = tuned::fail_low_surprise_margin();
        let surprises = i32::from(N::PV || node.cut_node)
            + i32::from(parent.move_number > 8)
            + i32::from(node.eval.is_some_and(|eval| eval - node.best_score > margin))
            + i32::from(parent.eval.is_some_and(|theirs| -theirs - node.best_score > margin));
        if surprises > 0 {
            let bonus = bonus(node.depth) * surprises * tuned::fail_low_bonus_percent() / 100;
            let (context, placement) = (parent.context, parent.placement);
            self.history.reward_quiet(!node.position.turn(), &context, mv, placement, bonus);
        }
    }

    #[inline(always)]
    pub(super) fn learn_from_tt_cutoff(&mut self, node: &Node) {
        // Refuting a late move is too easy to be worth a reward.
        if self.back(1).move_number > tuned::table_cutoff_learning_moves() {
            return;
        }
        let position = node.position;
        if let Some(mv) =
            node.entry.mv.filter(|mv| !node.tt_move_is_tactical && position.us().contains(mv.from()))
        {
            let context = self.context(position, Threats::new(position).all);
            self.history.reward_quiet(
                position.turn(),
                &context,
                mv,
                placement(position, mv),
                bonus(node.depth),
            );
        }
        self.penalise_refuted_favourite(node.depth);
    }

    /// A reduced quiet move has been searched again in full. Called from the child's ply.
    #[inline(always)]
    pub(super) fn learn_from_research(&mut self, node: &Node, candidate: &Candidate, score: Value) {
        if !candidate.tactical && (score >= node.beta || score <= node.alpha) {
            let (context, placement) = (self.back(1).context, self.back(1).placement);
            let change = if score >= node.beta { bonus(node.depth) } else { malus(node.depth) };
            self.history.reward_continuations(&context, placement, change);
        }
    }

    /// A quiet move that raised the evaluation is worth trying early next time.
    #[inline(always)]
    pub(super) fn learn_from_eval_swing(&mut self, position: &Position, ours: Value) {
        let parent = self.back(1);
        if let (Some(mv), Some(theirs)) = (parent.quiet_move(), parent.eval) {
            let context = parent.context;
            self.history.learn_gain(!position.turn(), &context, mv, -ours - theirs);
        }
    }

    #[inline(always)]
    pub(super) fn learn_correction(&mut self, node: &Node, score: Value, bound: Bound) {
        if let Some(eval) = node.eval
            && !score.is_decisive()
            && !node.best_move.is_some_and(|mv| is_tactical(node.position, mv))
            && bound != if score > eval { Bound::Upper } else { Bound::Lower }
        {
            let keys = self.back(0).correction_keys;
            self.corrections.learn(&keys, score - eval, node.depth);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::node::NonPv;
    use super::super::testing::{START, after_moves, node};
    use super::*;

    #[test]
    fn the_best_move_rises_and_those_tried_before_it_fall() {
        after_moves(START, "e2e4", |worker, position| {
            let moves = ["e7e5", "a7a6", "h7h6"].map(|uci| position.parse_uci(uci).unwrap());
            let node = Node { best_move: Some(moves[0]), ..node(worker, position, [0, 0, 5]) };
            worker.learn_from_node::<NonPv>(
                &node,
                &Tried { quiet: [moves[1]].into_iter().collect(), ..Tried::default() },
            );
            let context = worker.back(0).context;
            let history = |mv| worker.history.quiet(position, &context, mv).signum();
            assert_eq!(moves.map(history), [1, -1, 0]);
        });
    }

    #[test]
    fn a_move_is_scored_by_what_it_has_lately_added_to_the_evaluation() {
        after_moves(START, "e2e4", |worker, position| {
            let (start, parent) = (Position::START, worker.parent_frame());
            parent.eval = Some(Value::ZERO);
            let (mv, context) = (parent.mv.unwrap(), parent.context);
            for (eval, sign) in [(-5000, 1), (5000, -1), (-5000, 1)] {
                (0..4).for_each(|_| worker.learn_from_eval_swing(position, Value::new(eval)));
                assert_eq!(worker.history.quiet(&start, &context, mv).signum(), sign);
            }
        });
    }

    #[test]
    fn a_bound_corrects_the_evaluation_only_in_the_direction_that_it_proves() {
        for (bound, sign) in [(Bound::Lower, 1), (Bound::Upper, 0)] {
            after_moves(START, "e2e4", |worker, position| {
                let node = node(worker, position, [0, 0, 8]);
                worker.learn_correction(&node, Value::new(300), bound);
                assert_eq!(worker.corrections.get(&worker.back(0).correction_keys).signum(), sign);
            });
        }
    }
}
