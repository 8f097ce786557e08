//! One node of the alpha-beta search, as a sequence of steps. The rules live in the modules they name.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;
use ferz_chess::{Move, Position};
use ferz_nn::internals::Simd;

use crate::extensions::Singularity;
use crate::history::placement;
use crate::picker::{Picker, is_tactical};
use crate::score::{INFINITE, MATE, MAX_PLY, NONE, is_decisive, is_loss};
use crate::table::{EXACT, Entry, LOWER, Slot, UPPER};
use crate::threats::Threats;
use crate::tunables as tuned;
use crate::worker::{Stopped, Worker};

/// Specialises the search at compile time.
pub(crate) trait NodeType {
    /// The window may be open, and the best line is kept.
    const PV: bool;
    const ROOT: bool = false;
}

pub(crate) struct Root;
pub(crate) struct Pv;
pub(crate) struct NonPv;

impl NodeType for Root {
    const PV: bool = true;
    const ROOT: bool = true;
}

impl NodeType for Pv {
    const PV: bool = true;
}

impl NodeType for NonPv {
    const PV: bool = false;
}

pub(crate) type Searched = Result<i32, Stopped>;

/// What the steps of one node share.
pub(crate) struct Node<'a> {
    pub(crate) position: &'a Position,
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
    pub(crate) depth: i32,
    /// A beta cutoff is expected.
    pub(crate) expects_cut: bool,
    pub(crate) in_check: bool,
    pub(crate) excluded: Option<Move>,
    pub(crate) entry: Entry,
    pub(crate) slot: Slot<'a>,
    /// The node is on the principal variation, or once was.
    pub(crate) was_pv: bool,
    pub(crate) table_move_is_tactical: bool,
    pub(crate) raw_eval: i32,
    pub(crate) correction: i32,
    /// The corrected evaluation; `NONE` in check.
    pub(crate) eval: i32,
    /// The same, or the table's score where that is known to be nearer the truth.
    pub(crate) estimate: i32,
    /// The evaluation is above that of our last turn.
    pub(crate) improving: bool,
    pub(crate) best_score: i32,
    pub(crate) best_move: Option<Move>,
}

/// A move about to be searched.
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    /// The position after it.
    pub(crate) child: Position,
    pub(crate) gives_check: bool,
    /// From 1.
    pub(crate) number: i32,
    pub(crate) tactical: bool,
    pub(crate) history: i32,
}

/// The first moves that were searched and did not turn out best.
#[derive(Default)]
pub(crate) struct Tried {
    pub(crate) quiet: ArrayVec<Move, 32>,
    pub(crate) tactical: ArrayVec<Move, 32>,
}

impl<'a, S: Simd> Worker<'a, S> {
    /// The fail-soft score of the position that ends the line.
    #[inline(always)]
    pub(crate) fn search<N: NodeType>(
        &mut self,
        position: &Position,
        (alpha, beta): (i32, i32),
        depth: i32,
        expects_cut: bool,
    ) -> Searched {
        if depth <= 0 {
            return if N::PV {
                self.quiescence::<Pv>(position, alpha, beta)
            } else {
                self.quiescence::<NonPv>(position, alpha, beta)
            };
        }
        self.simd.run(
            #[inline(always)]
            move || self.search_node::<N>(position, alpha, beta, depth.min(MAX_PLY as i32 - 1), expects_cut),
        )
    }

    #[inline(always)]
    fn search_node<N: NodeType>(
        &mut self,
        position: &Position,
        mut alpha: i32,
        mut beta: i32,
        depth: i32,
        expects_cut: bool,
    ) -> Searched {
        if let Some(score) = self.enter_node::<N>(position, &mut alpha, &mut beta)? {
            return Ok(score);
        }
        let mut node = self.open_node::<N>(position, alpha, beta, depth, expects_cut);
        if !N::PV && self.table_cutoff(&node) {
            return Ok(node.entry.score);
        }
        let mut ceiling = INFINITE;
        if !N::ROOT
            && let Some(score) = self.probe_tablebases::<N>(&mut node, &mut ceiling)
        {
            return Ok(score);
        }
        self.evaluate_node(&mut node);
        if !N::ROOT && node.excluded.is_none() {
            self.learn_from_eval_swing(&node);
            self.revise_depth(&mut node);
            if !N::PV
                && let Some(score) = self.prune_node(&node)?
            {
                return Ok(score);
            }
            node.reduce_if_unexplored::<N>();
        }

        let threats = Threats::new(position);
        let context = self.context(position, threats.all);
        self.history.prefetch_quiet_rows(position.turn(), &context);
        self.frame().context = context;
        let mut picker = Picker::new(node.entry.mv);
        let mut tried = Tried::default();
        let mut number = 0;
        while let Some(mv) = picker.next(self.simd, position, self.history, &context, &threats) {
            if Some(mv) == node.excluded || N::ROOT && !self.begin_root_move(mv, number) {
                continue;
            }
            number += 1;
            let child = self.look_ahead(position, mv);
            let tactical = is_tactical(position, mv);
            let history = if tactical {
                self.history.tactical(position, threats.all, mv)
            } else {
                self.history.quiet(position.turn(), &context, mv, placement(position, mv))
            };
            let candidate = Candidate { mv, child, number, tactical, history, gives_check: child.is_check() };
            if !N::ROOT
                && !is_loss(node.best_score)
                && node.prunes_move(self.simd, &candidate, threats.all, &mut picker)
            {
                continue;
            }
            let extension = match self.test_singularity::<N>(&node, &candidate)? {
                Singularity::Extend(plies) => plies,
                Singularity::ManyCut(score) => return Ok(score),
            };

            let nodes_before = self.nodes;
            let score = self.search_move::<N>(&node, &candidate, extension)?;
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
            let end = if node.in_check { self.ply as i32 - MATE } else { self.draw_score(position) };
            return Ok(if node.excluded.is_some() { node.alpha } else { end });
        }
        node.best_score = node.best_score.min(ceiling);
        self.learn_from_node::<N>(&node, &tried);
        Ok(self.close_node::<N>(&node))
    }

    /// Ends the node at once if the rules or the distance to mate decide it, and otherwise narrows the window.
    #[inline(always)]
    pub(crate) fn enter_node<N: NodeType>(
        &mut self,
        position: &Position,
        alpha: &mut i32,
        beta: &mut i32,
    ) -> Result<Option<i32>, Stopped> {
        self.check_limits()?;
        if N::PV {
            self.lines[self.ply].clear();
            self.selective_depth = self.selective_depth.max(self.ply);
        }
        if N::ROOT {
            return Ok(None);
        }
        let draw = self.draw_score(position);
        if self.is_draw(position) || self.ply >= MAX_PLY - 1 {
            return Ok(Some(draw));
        }
        if *alpha < draw && self.can_repeat(position) {
            *alpha = draw;
        }
        *alpha = (*alpha).max(self.ply as i32 - MATE);
        *beta = (*beta).min(MATE - self.ply as i32 - 1);
        Ok((*alpha >= *beta).then_some(*alpha))
    }

    #[inline(always)]
    fn open_node<'n, N: NodeType>(
        &mut self,
        position: &'n Position,
        alpha: i32,
        beta: i32,
        depth: i32,
        expects_cut: bool,
    ) -> Node<'n>
    where
        'a: 'n,
    {
        let (mut entry, slot) = self.table.probe(position, self.ply);
        if N::ROOT {
            entry.mv = Some(self.root_moves[self.candidates.start].mv);
        }
        self.ahead(2).cutoffs = 0;
        let frame = self.frame();
        frame.move_number = 0;
        if frame.excluded.is_none() {
            frame.was_pv = N::PV || entry.was_pv;
        }
        Node {
            position,
            alpha,
            beta,
            depth,
            expects_cut,
            in_check: position.is_check(),
            excluded: frame.excluded,
            entry,
            slot,
            was_pv: frame.was_pv,
            table_move_is_tactical: entry.mv.is_some_and(|mv| is_tactical(position, mv)),
            raw_eval: NONE,
            correction: 0,
            eval: NONE,
            estimate: NONE,
            improving: false,
            best_score: -INFINITE,
            best_move: None,
        }
    }

    /// Whether the table already has this node's result.
    #[inline(always)]
    fn table_cutoff(&mut self, node: &Node) -> bool {
        let fails_high = node.entry.score >= node.beta;
        let cuts = node.excluded.is_none()
            && node.entry.settles(node.beta)
            && node.entry.depth >= node.depth + i32::from(fails_high)
            && (node.expects_cut == fails_high || node.depth > tuned::table_any_node_depth())
            && (node.position.halfmove_clock() as i32) < tuned::table_cutoff_max_clock();
        if cuts && fails_high {
            self.learn_from_table_cutoff(node);
        }
        cuts
    }

    /// The tablebases' verdict, if it ends the node. On the principal variation it may only bound the score.
    #[inline(always)]
    fn probe_tablebases<N: NodeType>(&mut self, node: &mut Node, ceiling: &mut i32) -> Option<i32> {
        /// Stored this much deeper than the node, since no search would improve on it.
        const CERTAINTY: i32 = 6;
        let tablebases = self.shared.tablebases.filter(|_| node.excluded.is_none())?;
        let score = tablebases.score_in_tree(node.position, self.ply)?;
        let score = if is_decisive(score) { score } else { score + self.draw_score(node.position) };
        self.shared.tablebase_hits.fetch_add(1, Relaxed);
        let bound = if !is_decisive(score) {
            EXACT
        } else if score > 0 {
            LOWER
        } else {
            UPPER
        };
        let depth = (node.depth + CERTAINTY).min(MAX_PLY as i32);
        let entry = Entry { score, bound, depth, was_pv: node.was_pv, ..Entry::EMPTY };
        if bound == EXACT || if bound == LOWER { score >= node.beta } else { score <= node.alpha } {
            node.slot.store(entry, self.ply);
            return Some(score);
        }
        if N::PV && bound == LOWER {
            (node.best_score, node.alpha) = (score, node.alpha.max(score));
        } else if N::PV {
            *ceiling = score;
        }
        None
    }

    #[inline(always)]
    fn evaluate_node(&mut self, node: &mut Node) {
        if !node.in_check {
            node.correction = self.corrections.get(&self.back(0).correction_keys);
            node.raw_eval = node.entry.raw_eval;
            if node.excluded.is_some() {
                node.eval = self.back(0).eval;
            } else {
                if node.raw_eval == NONE {
                    node.raw_eval = self.evaluate(node.position);
                    if node.entry.bound == 0 {
                        node.slot
                            .store(Entry { raw_eval: node.raw_eval, was_pv: node.was_pv, ..Entry::EMPTY }, 0);
                    }
                }
                node.eval = self.shared.assess(node.position, node.raw_eval, node.correction);
            }
            node.estimate = if node.entry.settles(node.eval) { node.entry.score } else { node.eval };
            let earlier = if self.back(2).eval != NONE { self.back(2).eval } else { self.back(4).eval };
            node.improving = earlier == NONE || node.eval > earlier;
        }
        self.frame().eval = node.eval;
    }

    /// Searches one move: reduced and with a null window at first, and again more fully while it beats alpha.
    #[inline(always)]
    fn search_move<N: NodeType>(&mut self, node: &Node, candidate: &Candidate, extension: i32) -> Searched {
        self.frame().move_number = candidate.number;
        let child_cutoffs = self.ahead(1).cutoffs;
        let child = &candidate.child;
        self.make(node.position, candidate.mv, child);
        let null_window = (-node.alpha - 1, -node.alpha);
        let mut depth = node.depth - 1 + extension;
        let mut score = INFINITE;
        if node.depth >= 2 && candidate.number > 1 + i32::from(N::ROOT) {
            let reduction = node.reduction::<N>(candidate, child_cutoffs);
            let reduced = (depth - reduction).min(depth + 1).max(1);
            self.set_parent_reduction(depth - reduced);
            score = -self.search::<NonPv>(child, null_window, reduced, true)?;
            self.set_parent_reduction(0);
            if score > node.alpha {
                depth += node.research_adjustment(score, depth, reduced);
                if depth > reduced {
                    score = -self.search::<NonPv>(child, null_window, depth, !node.expects_cut)?;
                    self.learn_from_research(node, candidate, score);
                }
            }
        } else if !N::PV || candidate.number > 1 {
            score = -self.search::<NonPv>(child, null_window, depth, !node.expects_cut)?;
        }
        if N::PV && score > node.alpha {
            score = -self.search::<Pv>(child, (-node.beta, -node.alpha), depth, false)?;
        }
        self.unmake();
        Ok(score)
    }

    #[inline(always)]
    fn set_parent_reduction(&mut self, plies: i32) {
        self.ply -= 1;
        self.frame().reduction = plies;
        self.ply += 1;
    }

    /// Stores the node's result, and returns its score.
    #[inline(always)]
    fn close_node<N: NodeType>(&mut self, node: &Node) -> i32 {
        let mut score = node.best_score;
        let bound = match node.best_move {
            _ if score >= node.beta => LOWER,
            Some(_) => EXACT,
            None => UPPER,
        };
        if !N::ROOT && bound == LOWER && !is_decisive(score) && !is_decisive(node.beta) {
            // A shallow fail-high overstates its margin.
            score = (score * node.depth + node.beta) / (node.depth + 1);
        }
        if node.excluded.is_none() && !(N::ROOT && self.candidates.start > 0) {
            // A refuted child of a former best line may matter again.
            let was_pv = node.was_pv || bound == UPPER && node.depth > 3 && self.back(1).was_pv;
            let entry = Entry {
                mv: node.best_move,
                score,
                raw_eval: node.raw_eval,
                depth: node.depth,
                bound,
                was_pv,
            };
            node.slot.store(entry, self.ply);
            self.learn_correction(node, score, bound);
        }
        score
    }
}
