//! One node of the alpha-beta search, as a sequence of steps. The rules live in the modules they name.

use std::sync::atomic::Ordering::Relaxed;

use ferz_chess::{Bitboard, Position};
use ferz_nn::internals::Simd;

use super::extensions::Extension;
use super::foresight::Foresight;
use super::node::{Candidate, Node, NodeType, NonPv, Pv, Searched, Stopped, Tried};
use super::picker::{Picker, is_tactical};
use super::reductions::logarithm;
use super::worker::Worker;
use crate::bounded::{Depth, Value};
use crate::report::Bound;
use crate::table::{Entry, TtScore};
use crate::threats::Threats;
use crate::tunables as tuned;

impl<'a, S: Simd> Worker<'a, S> {
    /// The fail-soft score of the position that ends the line.
    #[inline(always)]
    pub(super) fn search<N: NodeType>(
        &mut self,
        position: &Position,
        (alpha, beta): (Value, Value),
        depth: Depth,
        cut_node: bool,
    ) -> Searched {
        #[cfg(target_family = "wasm")]
        if self.may_pause {
            return self.search_with_pauses::<N>(position, (alpha, beta), depth, cut_node);
        }
        if depth == Depth::ZERO {
            return if N::PV {
                self.quiescence::<Pv>(position, alpha, beta)
            } else {
                self.quiescence::<NonPv>(position, alpha, beta)
            };
        }
        self.simd.run(
            #[inline(always)]
            move || self.search_node::<N>(position, alpha, beta, depth, cut_node),
        )
    }

    #[inline(always)]
    pub(super) fn search_node<N: NodeType>(
        &mut self,
        position: &Position,
        mut alpha: Value,
        mut beta: Value,
        depth: Depth,
        cut_node: bool,
    ) -> Searched {
        if let Some(score) = self.enter_node::<N>(position, &mut alpha, &mut beta)? {
            return Ok(score);
        }
        let mut node = self.open_node::<N>(position, (alpha, beta), depth, cut_node);
        if !N::PV
            && let Some(score) = self.tt_cutoff(&node)
        {
            return Ok(score);
        }
        let mut ceiling = Value::MAX;
        if !N::ROOT
            && let Some(score) = self.probe_tablebases::<N>(&mut node, &mut ceiling)
        {
            return Ok(score);
        }
        self.evaluate_node(&mut node);
        if !N::ROOT && node.excluded.is_none() {
            if let Some(eval) = node.eval {
                self.learn_from_eval_swing(position, eval);
            }
            self.hindsight_adjustment(&mut node);
            if !N::PV
                && let Some(score) = self.prune_node(&node)?
            {
                return Ok(score);
            }
            node.internal_iterative_reduction::<N>();
        }

        let threats = Threats::new(position);
        let context = self.context(position, threats.all);
        self.history.quiet_rows(position.turn(), &context).prefetch();
        node.outranked = threats.outranked;
        self.frame().context = context;
        let mut picker = Picker::new(node.entry.mv);
        let mut tried = Tried::default();
        let mut number = 0;
        let foresight = (node.depth.get() >= tuned::foresight_depth())
            .then_some(Foresight { table: self.table, alpha: node.alpha });
        while let Some(mv) = picker.next(self.simd, position, self.history, &context, &threats, foresight) {
            if Some(mv) == node.excluded || N::ROOT && !self.begin_root_move(mv, number) {
                continue;
            }
            number += 1;
            let child = position.after(mv);
            let tactical = is_tactical(position, mv);
            let history = if tactical {
                self.history.tactical(position, threats.all, mv)
            } else {
                self.history.quiet(position, &context, mv)
            };
            let candidate = Candidate {
                mv,
                child,
                number,
                tactical,
                history,
                gives_check: child.is_check(),
                hangs: picker.is_on_hanging_move(),
            };
            if !N::ROOT
                && !node.best_score.is_loss()
                && node.prunes_move(self.simd, &candidate, threats.all, &mut picker)
            {
                continue;
            }
            self.table.prefetch(&child);
            let extension = match self.extension::<N>(&mut node, &candidate)? {
                Extension::Plies(plies) => plies,
                Extension::MultiCut(score) => return Ok(score),
            };

            let nodes_before = self.nodes;
            let score = self.search_move::<N>(&node, &candidate, extension)?;
            if !N::PV {
                node.extend_rivals(extension);
            }
            if N::ROOT {
                self.finish_root_move(&node, &candidate, score, self.nodes - nodes_before);
            }
            node.best_score = node.best_score.max(score);
            if score > node.alpha {
                node.best_move = Some(mv);
                if N::PV {
                    self.extend_line(mv);
                }
                if score >= node.beta {
                    self.frame().cutoffs += 1;
                    break;
                }
                node.alpha = score;
                node.reduce_after_raising_alpha();
            } else {
                let _ = if tactical { &mut tried.tactical } else { &mut tried.quiet }.try_push(mv);
            }
        }

        if number == 0 {
            let end = if position.is_check() { -Value::mate_at(self.ply) } else { self.draw_score(position) };
            return Ok(if node.excluded.is_some() { node.alpha } else { end });
        }
        node.best_score = node.best_score.min(ceiling);
        self.learn_from_node::<N>(&node, &tried);
        Ok(self.close_node::<N>(&node))
    }

    /// Ends the node at once if the rules or mate distance pruning decide it, and otherwise narrows the window.
    #[inline(always)]
    pub(super) fn enter_node<N: NodeType>(
        &mut self,
        position: &Position,
        alpha: &mut Value,
        beta: &mut Value,
    ) -> Result<Option<Value>, Stopped> {
        self.check_limits()?;
        if N::PV {
            self.lines[self.ply.index()].clear();
            self.selective_depth = self.selective_depth.max(self.ply);
        }
        if N::ROOT {
            return Ok(None);
        }
        let draw = self.draw_score(position);
        if self.is_draw(position) || self.ply.is_last() {
            return Ok(Some(draw));
        }
        if *alpha < draw && self.can_repeat(position) {
            *alpha = draw;
        }
        *alpha = (*alpha).max(-Value::mate_at(self.ply));
        *beta = (*beta).min(Value::mate_at(self.ply.next()));
        Ok((*alpha >= *beta).then_some(*alpha))
    }

    #[inline(always)]
    pub(super) fn open_node<'n, N: NodeType>(
        &mut self,
        position: &'n Position,
        (alpha, beta): (Value, Value),
        depth: Depth,
        cut_node: bool,
    ) -> Node<'n>
    where
        'a: 'n,
    {
        let (mut entry, slot) = self.table.probe(position, self.ply);
        if N::ROOT {
            entry.mv = Some(self.root_moves[self.candidates.start].mv);
        }
        self.ahead(2).cutoffs = 0;
        let parent_lateness = logarithm(self.back(1).move_number);
        let frame = self.frame();
        frame.move_number = 0;
        if frame.excluded.is_none() {
            frame.tt_pv = N::PV || entry.tt_pv;
        }
        Node {
            position,
            alpha,
            beta,
            depth,
            cut_node,
            excluded: frame.excluded,
            entry,
            slot,
            tt_pv: frame.tt_pv,
            tt_move_is_tactical: entry.mv.is_some_and(|mv| is_tactical(position, mv)),
            raw_eval: None,
            correction: 0,
            eval: None,
            estimate: None,
            is_improving: false,
            parent_lateness,
            outranked: Bitboard::EMPTY,
            singular_lead: 0,
            seeks_mate: self.seeks_mate,
            jitter: self.jitter(),
            best_score: Value::MIN,
            best_move: None,
        }
    }

    /// The node's result, if the transposition table already has it.
    #[inline(always)]
    fn tt_cutoff(&mut self, node: &Node) -> Option<Value> {
        let known = node.entry.settling(node.beta)?;
        let fails_high = known.value >= node.beta;
        let cuts = node.excluded.is_none()
            && known.depth - node.depth >= i32::from(fails_high)
            && (node.cut_node == fails_high || node.depth.get() > tuned::table_any_node_depth())
            && (node.position.halfmove_clock() as i32) < tuned::table_cutoff_max_clock();
        if cuts && fails_high {
            self.learn_from_tt_cutoff(node);
        }
        cuts.then_some(known.value)
    }

    /// The tablebases' verdict, if it ends the node. On the principal variation it may only bound the score.
    #[inline(always)]
    fn probe_tablebases<N: NodeType>(&mut self, node: &mut Node, ceiling: &mut Value) -> Option<Value> {
        /// Stored this much deeper than the node, since no search would improve on it.
        const CERTAINTY: i32 = 6;
        let tablebases = self.shared.tablebases.filter(|_| node.excluded.is_none())?;
        let value = Value::new(tablebases.score_in_tree(node.position, self.ply.index())?);
        self.shared.tablebase_hits.fetch_add(1, Relaxed);
        let (value, bound, ends_node) = match value {
            _ if value.is_win() => (value, Bound::Lower, value >= node.beta),
            _ if value.is_loss() => (value, Bound::Upper, value <= node.alpha),
            _ => (self.draw_score(node.position) + value.get(), Bound::Exact, true),
        };
        if ends_node {
            let score = Some(TtScore { value, bound, depth: node.depth + CERTAINTY });
            node.slot.store(Entry { score, tt_pv: node.tt_pv, ..Entry::EMPTY }, self.ply);
            return Some(value);
        }
        if N::PV && bound == Bound::Lower {
            node.best_score = value;
            node.alpha = node.alpha.max(value);
        } else if N::PV {
            *ceiling = value;
        }
        None
    }

    #[inline(always)]
    fn evaluate_node(&mut self, node: &mut Node) {
        if !self.back(0).in_check {
            node.correction = self.corrections.get(&self.back(0).correction_keys);
            node.raw_eval = node.entry.raw_eval;
            if node.excluded.is_some() {
                node.eval = self.back(0).eval;
            } else {
                let raw_eval = match node.raw_eval {
                    Some(known) => known,
                    None => self.evaluate(node.position),
                };
                if node.raw_eval.is_none() && node.entry.score.is_none() {
                    node.slot.store(Entry::of_eval(raw_eval, node.tt_pv), self.ply);
                }
                node.raw_eval = Some(raw_eval);
                node.eval = Some(self.shared.assess(node.position, raw_eval, node.correction));
            }
            node.estimate = node.eval.map(|eval| node.entry.settling(eval).map_or(eval, |known| known.value));
            let earlier = self.back(2).eval.or(self.back(4).eval);
            node.is_improving = node.eval.zip(earlier).is_none_or(|(eval, earlier)| eval > earlier);
        }
        self.frame().eval = node.eval;
    }

    /// Searches one move: reduced (LMR) and with a null window at first, and again more fully while it beats alpha.
    #[inline(always)]
    fn search_move<N: NodeType>(&mut self, node: &Node, candidate: &Candidate, extension: i32) -> Searched {
        self.frame().move_number = candidate.number;
        let child_cutoffs = self.ahead(1).cutoffs;
        let child = &candidate.child;
        self.make(node.position, candidate.mv, child, candidate.gives_check);
        let null_window = (-node.alpha).null_window();
        let mut depth = node.depth + (extension - 1);
        let mut score = Value::MAX;
        if node.depth > Depth::ONE && candidate.number > 1 + i32::from(N::ROOT) {
            let reduction = node.late_move_reduction::<N>(candidate, child_cutoffs);
            let reduced = (depth - reduction.max(-1)).max(Depth::ONE);
            self.parent_frame().reduction = depth - reduced;
            score = -self.search::<NonPv>(child, null_window, reduced, true)?;
            self.parent_frame().reduction = 0;
            if score > node.alpha {
                depth += node.research_adjustment(score, depth, reduced);
                if depth > reduced {
                    score = -self.search::<NonPv>(child, null_window, depth, !node.cut_node)?;
                    self.learn_from_research(node, candidate, score);
                }
            }
        } else if !N::PV || candidate.number > 1 {
            let reduced = depth - node.first_move_reduction::<N>(candidate, child_cutoffs);
            score = -self.search::<NonPv>(child, null_window, reduced, !node.cut_node)?;
        }
        if N::PV && score > node.alpha {
            if self.continues_known_line(node, candidate) {
                depth = depth.max(Depth::ONE);
            }
            score = -self.search::<Pv>(child, (-node.beta, -node.alpha), depth, false)?;
        }
        self.unmake();
        Ok(score)
    }

    /// Stores the node's result, and returns its score.
    #[inline(always)]
    fn close_node<N: NodeType>(&mut self, node: &Node) -> Value {
        let Node { best_score: mut value, best_move, beta, depth, raw_eval, .. } = *node;
        let bound = match best_move {
            _ if value >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        if !N::ROOT && bound == Bound::Lower && !value.is_decisive() && !beta.is_decisive() {
            // A shallow fail-high overstates its margin.
            value = Value::new((value.get() * depth.get() + beta.get()) / (depth.get() + 1));
        }
        if node.excluded.is_none() && !(N::ROOT && self.candidates.start > 0) {
            // A refuted child of a former best line may matter again.
            let tt_pv = node.tt_pv || bound == Bound::Upper && depth.get() > 3 && self.back(1).tt_pv;
            let score = Some(TtScore { value, bound, depth });
            node.slot.store(Entry { mv: best_move, score, raw_eval, tt_pv }, self.ply);
            self.learn_correction(node, value, bound);
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::after_moves;
    use super::*;
    use crate::bounded::Ply;

    fn score(fen: &str, moves: &str) -> Value {
        after_moves(fen, moves, |worker, position| {
            worker.search::<Pv>(position, (Value::MIN, Value::MAX), Depth::new(3), false).unwrap()
        })
    }

    #[test]
    fn a_mate_is_counted_from_the_root() {
        assert_eq!(score("7k/6pp/8/8/8/8/8/R3K3 b - - 0 1", "h8g8 e1e2 g8h8"), Value::mate_at(Ply::at(4)));
    }

    #[test]
    fn having_no_move_is_mate_in_check_and_a_draw_out_of_it() {
        let fen = "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1";
        assert_eq!([score(fen, "g5g7"), score(fen, "g5g6")], [-Value::mate_at(Ply::at(1)), Value::ZERO]);
    }
}
