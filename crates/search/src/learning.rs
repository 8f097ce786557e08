//! What a node's result teaches the history tables.

use ferz_nn::internals::Simd;

use crate::history::placement;
use crate::node::{Candidate, Node, NodeType, Tried};
use crate::picker::is_tactical;
use crate::score::{NONE, is_decisive};
use crate::table::{LOWER, UPPER};
use crate::threats::Threats;
use crate::tunables as tuned;
use crate::worker::{Frame, Worker};

#[inline(always)]
fn bonus(depth: i32) -> i32 {
    (tuned::bonus_per_depth() * depth - tuned::bonus_offset()).min(tuned::bonus_cap())
}

#[inline(always)]
fn malus(depth: i32) -> i32 {
    -(tuned::malus_per_depth() * depth - tuned::malus_offset()).min(tuned::malus_cap())
}

impl Frame {
    #[inline(always)]
    fn quiet_move(&self) -> Option<ferz_chess::Move> {
        self.mv.filter(|_| !self.tactical)
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Rewards the best move and penalises those tried before it; with no best move, rewards the opponent's.
    #[inline(always)]
    pub(crate) fn learn_from_node<N: NodeType>(&mut self, node: &Node, tried: &Tried) {
        let (position, turn, context) = (node.position, node.position.turn(), self.back(0).context);
        let Some(best) = node.best_move else { return self.learn_from_fail_low::<N>(node) };
        let depth = node.depth + i32::from(node.best_score > node.beta + tuned::bonus_surplus_margin());
        if is_tactical(position, best) {
            self.history.reward_tactical(position, context.threatened, best, bonus(depth));
        } else {
            self.history.reward_quiet(turn, &context, best, placement(position, best), bonus(depth));
            for &mv in &tried.quiet {
                self.history.reward_quiet(turn, &context, mv, placement(position, mv), malus(depth));
            }
        }
        for &mv in &tried.tactical {
            self.history.reward_tactical(position, context.threatened, mv, malus(depth));
        }
        self.penalise_refuted_favourite(node.depth);
    }

    /// The opponent's first choice has been refuted.
    #[inline(always)]
    fn penalise_refuted_favourite(&mut self, depth: i32) {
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
        let surprises = i32::from(N::PV || node.expects_cut)
            + i32::from(parent.move_number > 8)
            + i32::from(!node.in_check && node.best_score < node.eval - margin)
            + i32::from(parent.eval != NONE && node.best_score < -parent.eval - margin);
        if surprises > 0 {
            let bonus = bonus(node.depth) * surprises * tuned::fail_low_bonus_percent() / 100;
            let (context, placement) = (parent.context, parent.placement);
            self.history.reward_quiet(!node.position.turn(), &context, mv, placement, bonus);
        }
    }

    #[inline(always)]
    pub(crate) fn learn_from_table_cutoff(&mut self, node: &Node) {
        let position = node.position;
        if let Some(mv) =
            node.entry.mv.filter(|mv| !node.table_move_is_tactical && position.us().contains(mv.from()))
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
    pub(crate) fn learn_from_research(&mut self, node: &Node, candidate: &Candidate, score: i32) {
        if !candidate.tactical && (score >= node.beta || score <= node.alpha) {
            let (context, placement) = (self.back(1).context, self.back(1).placement);
            let change = if score >= node.beta { bonus(node.depth) } else { malus(node.depth) };
            self.history.reward_continuations(&context, placement, change);
        }
    }

    /// A quiet move that raised the evaluation is worth trying early next time.
    #[inline(always)]
    pub(crate) fn learn_from_eval_swing(&mut self, node: &Node) {
        let parent = self.back(1);
        if let Some(mv) = parent.quiet_move().filter(|_| !node.in_check && parent.eval != NONE) {
            let cap = tuned::eval_swing_cap();
            let bonus = (-(node.eval + parent.eval) * tuned::eval_swing_bonus()).clamp(-cap, cap);
            self.history.reward_butterfly(!node.position.turn(), parent.context.threatened, mv, bonus);
        }
    }

    #[inline(always)]
    pub(crate) fn learn_correction(&mut self, node: &Node, score: i32, bound: u8) {
        let is_informative = !node.in_check
            && !is_decisive(score)
            && !node.best_move.is_some_and(|mv| is_tactical(node.position, mv))
            && bound & if score > node.eval { LOWER } else { UPPER } != 0;
        if is_informative {
            let keys = self.back(0).correction_keys;
            self.corrections.learn(&keys, score - node.eval, node.depth);
        }
    }
}
