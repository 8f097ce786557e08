//! Iterative deepening with aspiration windows, for one line or several (MultiPV).

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ferz_chess::Move;
use ferz_nn::internals::Simd;

use super::node::{Candidate, Node, Root, Stopped};
use super::root_move::{RootMove, salvage};
use super::worker::{Shared, Worker};
use crate::bounded::{Depth, Ply, Value};
use crate::clock::Confidence;
use crate::report::{Analysis, Bound, Progress};
use crate::tunables as tuned;

/// Current moves and failed windows are reported only after this long, to spare the GUI.
const CHATTY_AFTER: Duration = Duration::from_secs(2);
/// With one legal move on the clock, this depth is enough for a score and a move to ponder on.
const FORCED_MOVE_DEPTH: i32 = 5;
/// Reductions can hide a mate, so the search for one goes this much deeper than its length before giving up.
const MATE_SEARCH_SLACK: u32 = 20;

impl Shared<'_> {
    pub(super) fn line_count(&self, root_moves: &[RootMove]) -> usize {
        self.limits.lines.max(1).min(root_moves.len())
    }

    pub(super) fn analysis(&self, root_moves: &[RootMove]) -> Analysis {
        let best = &root_moves[..self.line_count(root_moves)];
        let lines = best.iter().map(|root_move| root_move.to_line(self.game)).collect();
        let mut analysis = Analysis::new(lines, self.nodes.load(Relaxed), self.signals.elapsed());
        analysis.hash_permille = self.table.permille_used();
        analysis.tablebase_hits = self.tablebase_hits.load(Relaxed);
        analysis
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Deepens until a limit is reached, and leaves the root moves sorted.
    #[inline(always)]
    pub(super) fn deepen(&mut self, last_search_score: Option<Value>) {
        let asked = self.shared.limits.depth.filter(|_| self.reporter.is_some());
        let limit =
            asked.and_then(|depth| depth.try_into().ok()).map_or(Depth::MAX, Depth::new).max(Depth::ONE);
        let mut stable_iterations = 0;
        for depth in (1..=limit.get()).map(Depth::new) {
            let before = self.root_moves[0].clone();
            (self.root_depth, self.lead_changes) = (depth, 0);
            self.seeks_mate = self.shared.limits.mate.is_some()
                || before.average.is_some_and(|score| self.is_settled(score));
            if self.iterate().is_err() {
                self.return_to_root();
                salvage(&mut self.root_moves, self.candidates.clone(), before);
                break;
            }
            let best = &self.root_moves[0];
            stable_iterations = if best.mv == before.mv { stable_iterations + 1 } else { 0 };
            let recent = before.average.unwrap_or(best.score);
            let confidence = Confidence {
                effort: best.nodes as f64 / self.nodes.max(1) as f64,
                stable_iterations,
                lead_changes: self.lead_changes,
                score_drop: recent.midpoint(last_search_score.unwrap_or(recent)) - best.score,
            };
            if self.reporter.is_some() && (depth == limit || self.has_searched_enough(&confidence)) {
                break;
            }
            self.report();
        }
        self.total_nodes();
    }

    /// Whether only a mate could still change the game: one side is winning, or every line ends in a draw by rule.
    fn is_settled(&self, score: Value) -> bool {
        let from_draw = score - self.draw_score(self.shared.game.position());
        score.get().abs() >= tuned::decided_lead()
            || from_draw.abs() <= tuned::dead_draw_margin()
                && self.root_depth.get() >= tuned::dead_draw_depth()
    }

    fn has_searched_enough(&mut self, confidence: &Confidence) -> bool {
        let Shared { limits, signals, budget, .. } = self.shared;
        let (score, depth) = (self.root_moves[0].score, self.root_depth.get());
        if limits.soft_nodes.is_some_and(|limit| self.total_nodes() >= limit)
            || limits.mate.is_some_and(|moves| {
                let plies = moves.saturating_mul(2);
                score.is_win() && score.plies_to_mate().is_some_and(|found| found as u32 <= plies)
                    || depth as u32 >= plies.saturating_add(MATE_SEARCH_SLACK)
            })
        {
            return true;
        }
        let Some(budget) = budget else { return false };
        self.move_is_due = signals.elapsed() >= budget.soft.mul_f64(confidence.time_factor())
            || self.root_moves.len() == 1 && depth >= FORCED_MOVE_DEPTH
            || score.plies_to_mate().is_some_and(|plies| depth > 2 * plies + FORCED_MOVE_DEPTH);
        self.move_is_due && !signals.is_pondering()
    }

    #[inline(always)]
    fn iterate(&mut self) -> Result<(), Stopped> {
        for line in 0..self.shared.line_count(&self.root_moves) {
            // Moves that the tablebases rank lower never compete with those they rank higher.
            let rank = self.root_moves[line].table_rank();
            let peers = self.root_moves[line..].iter().take_while(|other| other.table_rank() == rank).count();
            self.candidates = line..line + peers;
            self.selective_depth = Ply::ROOT;
            self.aspirate()?;
            self.root_moves[..=line]
                .sort_by_key(|root_move| Reverse((root_move.table_rank(), root_move.score)));
        }
        Ok(())
    }

    /// Searches in a narrow window round the expected score, and widens it until the score falls inside.
    #[inline(always)]
    fn aspirate(&mut self) -> Result<(), Stopped> {
        let expected = self.root_moves[self.candidates.start].average;
        let centre = expected.filter(|_| self.root_depth.get() >= tuned::aspiration_depth());
        let widest = Value::MAX - Value::MIN;
        let mut width = centre.map_or(widest, |score| {
            tuned::aspiration_window() + score.get().pow(2) / tuned::aspiration_square_divisor()
        });
        let centre = centre.unwrap_or(Value::ZERO);
        let (mut alpha, mut beta) = (centre - width, centre + width);
        let mut fail_highs = 0;
        loop {
            let candidates = self.candidates.clone();
            self.root_moves[candidates.clone()].iter_mut().for_each(|root_move| root_move.rank_score = None);
            let depth = (self.root_depth - fail_highs).max(Depth::ONE);
            let score = self.search::<Root>(self.shared.game.position(), (alpha, beta), depth, false)?;
            self.root_moves[candidates].sort_by_key(|root_move| Reverse(root_move.rank_score));
            if score <= alpha {
                beta = alpha;
                alpha = score - width;
                fail_highs = 0;
            } else if score >= beta {
                alpha = alpha.max(beta - width);
                beta = score + width;
                fail_highs += i32::from(!score.is_decisive());
            } else {
                return Ok(());
            }
            width = (width + width * tuned::aspiration_growth_percent() / 100 + 1).min(widest);
            if self.shared.limits.lines <= 1 && self.is_chatty() {
                self.report();
            }
        }
    }

    /// Whether `mv` is to be searched, after `searched` others.
    pub(super) fn begin_root_move(&mut self, mv: Move, searched: i32) -> bool {
        let wanted = self.root_moves[self.candidates.clone()].iter().any(|root_move| root_move.mv == mv);
        if wanted
            && self.is_chatty()
            && let Some(reporter) = &mut self.reporter
        {
            let number = searched as u32 + self.candidates.start as u32 + 1;
            reporter(Progress::CurrentMove { depth: self.root_depth.get() as u32, mv, number });
        }
        wanted
    }

    pub(super) fn finish_root_move(&mut self, node: &Node, candidate: &Candidate, score: Value, nodes: u64) {
        let Some(root_move) = self.root_moves.iter_mut().find(|root_move| root_move.mv == candidate.mv)
        else {
            return;
        };
        root_move.nodes += nodes;
        if candidate.number > 1 && score <= node.alpha {
            return;
        }
        self.lead_changes += i32::from(candidate.number > 1 && self.candidates.start == 0);
        root_move.average = Some(match root_move.average {
            Some(average) if !average.is_decisive() && !score.is_decisive() => average.midpoint(score),
            _ => score,
        });
        root_move.rank_score = Some(score);
        root_move.score = score;
        root_move.depth = self.root_depth;
        root_move.selective_depth = self.selective_depth;
        root_move.bound = match score {
            _ if score <= node.alpha => Bound::Upper,
            _ if score >= node.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        root_move.line.truncate(1);
        root_move.line.extend(&self.lines[1]);
    }

    fn is_chatty(&self) -> bool {
        /// Spares short searches the cost of reading the clock.
        const FEWEST_NODES: u64 = 100_000;
        self.reporter.is_some() && self.nodes > FEWEST_NODES && self.shared.signals.elapsed() >= CHATTY_AFTER
    }

    fn report(&mut self) {
        self.total_nodes();
        if let Some(reporter) = self.reporter.as_mut().filter(|_| self.shared.wants_progress) {
            reporter(Progress::Lines(&self.shared.analysis(&self.root_moves)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{START, after_moves};
    use super::*;

    #[test]
    fn a_game_is_settled_by_a_large_lead_or_by_a_draw_that_outlasts_the_first_depths() {
        after_moves(START, "", |worker, _| {
            let mut settled = |depth| {
                worker.root_depth = Depth::new(depth);
                [-2000, 0, 100, 2000].map(|score| worker.is_settled(Value::new(score)))
            };
            assert_eq!([settled(3), settled(20)], [[true, false, false, true], [true, true, false, true]]);
        });
    }
}
