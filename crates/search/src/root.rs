//! Iterative deepening with aspiration windows, for one line or several.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ferz_chess::{Game, Move};
use ferz_nn::internals::Simd;

use crate::clock::Confidence;
use crate::evaluation::expand;
use crate::node::{Candidate, Node, Root};
use crate::report::{Analysis, Bound, Line, Progress};
use crate::score::{INFINITE, LOWEST_MATE, MATE, MAX_PLY, Score, is_decisive, is_loss};
use crate::tablebases::Verdict;
use crate::tunables as tuned;
use crate::worker::{Shared, Stopped, Worker};

/// Current moves and failed windows are reported only after this long, to spare the GUI.
const CHATTY_AFTER: Duration = Duration::from_secs(2);
/// With one legal move on the clock, this depth is enough for a score and a move to ponder on.
const FORCED_MOVE_DEPTH: i32 = 5;
/// Reductions can hide a mate, so the search for one goes this much deeper than its length before giving up.
const MATE_SEARCH_SLACK: u32 = 20;

#[derive(Clone)]
pub(crate) struct RootMove {
    pub(crate) mv: Move,
    pub(crate) verdict: Option<Verdict>,
    /// What orders the moves: `-INFINITE` unless this move led in the latest window.
    rank_score: i32,
    /// The latest score of `line`.
    pub(crate) score: i32,
    bound: Bound,
    pub(crate) depth: i32,
    selective_depth: usize,
    line: Vec<Move>,
    /// A running average of the scores, on which windows are centred.
    average: Option<i32>,
    nodes: u64,
}

impl RootMove {
    pub(crate) fn new(mv: Move, verdict: Option<Verdict>) -> Self {
        Self {
            mv,
            verdict,
            rank_score: -INFINITE,
            score: 0,
            bound: Bound::Exact,
            depth: 0,
            selective_depth: 0,
            line: vec![mv],
            average: None,
            nodes: 0,
        }
    }

    pub(crate) fn table_rank(&self) -> i32 {
        self.verdict.map_or(0, |verdict| verdict.rank)
    }

    fn to_line(&self, game: &Game) -> Line {
        let known = self.verdict.filter(|_| self.score.abs() < LOWEST_MATE);
        let mut played = game.clone();
        // The tree goes on past a draw that could be claimed; the line that is shown does not.
        let before_the_end = |&mv: &Move| {
            (played.ply() == game.ply() || played.claimable_draw().is_none()) && played.play(mv).is_ok()
        };
        Line {
            moves: self.line.iter().copied().take_while(before_the_end).collect(),
            score: Score::from_units(known.map_or(expand(self.score), |verdict| verdict.score)),
            bound: if known.is_some() { Bound::Exact } else { self.bound },
            depth: self.depth as u32,
            selective_depth: self.selective_depth as u32,
        }
    }
}

/// After a stop, a move that has beaten the old best stands, and so does a mate that may yet be shortened.
/// An upper bound proves nothing, and nor does a loss while other moves are unsearched.
fn salvage(root_moves: &mut [RootMove], candidates: Range<usize>, before: RootMove) {
    root_moves[candidates].sort_by_key(|root_move| Reverse(root_move.rank_score));
    let best = &root_moves[0];
    if before.depth > 0
        && (best.bound == Bound::Upper || is_loss(best.score))
        && let Some(index) = root_moves.iter().position(|root_move| root_move.mv == before.mv)
    {
        root_moves[index] = before;
        root_moves[..=index].rotate_right(1);
    }
}

impl Shared<'_> {
    pub(crate) fn line_count(&self, root_moves: &[RootMove]) -> usize {
        self.limits.lines.max(1).min(root_moves.len())
    }

    pub(crate) fn analysis(&self, root_moves: &[RootMove]) -> Analysis {
        let best = &root_moves[..self.line_count(root_moves)];
        Analysis {
            lines: best.iter().map(|root_move| root_move.to_line(self.game)).collect(),
            statistics: Vec::new(),
            nodes: self.nodes.load(Relaxed),
            time: self.signals.elapsed(),
            hash_permille: self.table.permille_used(),
            tablebase_hits: self.tablebase_hits.load(Relaxed),
        }
    }
}

impl<S: Simd> Worker<'_, S> {
    /// Deepens until a limit is reached, and leaves the root moves sorted.
    #[inline(always)]
    pub(crate) fn deepen(&mut self, last_search_score: Option<i32>) {
        let deepest = MAX_PLY as u32 - 1;
        let limit =
            self.shared.limits.depth.filter(|_| self.reporter.is_some()).unwrap_or(deepest).clamp(1, deepest);
        let mut stable_iterations = 0;
        for depth in 1..=limit as i32 {
            self.root_depth = depth;
            let before = self.root_moves[0].clone();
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
                score_drop: (recent + last_search_score.unwrap_or(recent)) / 2 - best.score,
            };
            if self.reporter.is_some() && (depth == limit as i32 || self.has_searched_enough(&confidence)) {
                break;
            }
            self.report();
        }
        self.total_nodes();
    }

    fn has_searched_enough(&mut self, confidence: &Confidence) -> bool {
        let Shared { limits, signals, budget, .. } = self.shared;
        let mate_plies = MATE - self.root_moves[0].score.abs();
        if limits.soft_nodes.is_some_and(|limit| self.total_nodes() >= limit)
            || limits.mate.is_some_and(|moves| {
                let plies = moves.saturating_mul(2);
                self.root_moves[0].score >= LOWEST_MATE && mate_plies as u32 <= plies
                    || self.root_depth as u32 >= plies.saturating_add(MATE_SEARCH_SLACK)
            })
        {
            return true;
        }
        let Some(budget) = budget else { return false };
        self.move_is_due = signals.elapsed() >= budget.soft.mul_f64(confidence.time_factor())
            || self.root_moves.len() == 1 && self.root_depth >= FORCED_MOVE_DEPTH
            || self.root_depth > 2 * mate_plies + FORCED_MOVE_DEPTH;
        self.move_is_due && !signals.is_pondering()
    }

    #[inline(always)]
    fn iterate(&mut self) -> Result<(), Stopped> {
        for line in 0..self.shared.line_count(&self.root_moves) {
            // Moves that the tablebases rank lower never compete with those they rank higher.
            let rank = self.root_moves[line].table_rank();
            let peers = self.root_moves[line..].iter().take_while(|other| other.table_rank() == rank).count();
            self.candidates = line..line + peers;
            self.selective_depth = 0;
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
        let centre = expected.filter(|_| self.root_depth >= tuned::aspiration_depth());
        let mut width = match centre {
            Some(score) => tuned::aspiration_window() + score * score / tuned::aspiration_square_divisor(),
            None => 2 * INFINITE,
        };
        let centre = centre.unwrap_or(0);
        let (mut alpha, mut beta) = ((centre - width).max(-INFINITE), (centre + width).min(INFINITE));
        let mut fail_highs = 0;
        loop {
            let candidates = self.candidates.clone();
            self.root_moves[candidates.clone()]
                .iter_mut()
                .for_each(|root_move| root_move.rank_score = -INFINITE);
            let depth = (self.root_depth - fail_highs).max(1);
            let score = self.search::<Root>(self.shared.game.position(), (alpha, beta), depth, false)?;
            self.root_moves[candidates].sort_by_key(|root_move| Reverse(root_move.rank_score));
            if score <= alpha {
                (alpha, beta, fail_highs) = ((score - width).max(-INFINITE), (alpha + beta) / 2, 0);
            } else if score >= beta {
                beta = (score + width).min(INFINITE);
                fail_highs += i32::from(!is_decisive(score));
            } else {
                return Ok(());
            }
            width = (width + width * tuned::aspiration_growth_percent() / 100 + 1).min(2 * INFINITE);
            if self.shared.limits.lines <= 1 && self.is_chatty() {
                self.report();
            }
        }
    }

    /// Whether `mv` is to be searched, after `searched` others.
    pub(crate) fn begin_root_move(&mut self, mv: Move, searched: i32) -> bool {
        let wanted = self.root_moves[self.candidates.clone()].iter().any(|root_move| root_move.mv == mv);
        if wanted
            && self.is_chatty()
            && let Some(reporter) = &mut self.reporter
        {
            let number = searched as u32 + self.candidates.start as u32 + 1;
            reporter(Progress::CurrentMove { depth: self.root_depth as u32, mv, number });
        }
        wanted
    }

    pub(crate) fn finish_root_move(&mut self, node: &Node, candidate: &Candidate, score: i32, nodes: u64) {
        let Some(root_move) = self.root_moves.iter_mut().find(|root_move| root_move.mv == candidate.mv)
        else {
            return;
        };
        root_move.nodes += nodes;
        if candidate.number > 1 && score <= node.alpha {
            return;
        }
        root_move.average = Some(match root_move.average {
            Some(average) if !is_decisive(average) && !is_decisive(score) => (average + score) / 2,
            _ => score,
        });
        (root_move.rank_score, root_move.score) = (score, score);
        (root_move.depth, root_move.selective_depth) = (self.root_depth, self.selective_depth);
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
    use ferz_chess::Square;

    use super::*;

    const OLD: Move = Move::new(Square::E2, Square::E4);
    const NEW: Move = Move::new(Square::D2, Square::D4);

    /// The move and score left when a search that had `OLD` at 30 is stopped with this result for `NEW`.
    fn after_a_stop(score: i32, bound: Bound) -> (Move, i32) {
        let before = RootMove { score: 30, depth: 5, ..RootMove::new(OLD, None) };
        let latest = RootMove { score, rank_score: score, bound, depth: 6, ..RootMove::new(NEW, None) };
        let mut root_moves = [before.clone(), latest];
        salvage(&mut root_moves, 0..2, before);
        (root_moves[0].mv, root_moves[0].score)
    }

    #[test]
    fn a_stop_keeps_a_better_move_and_a_proven_mate() {
        assert_eq!(after_a_stop(80, Bound::Lower), (NEW, 80));
        assert_eq!(after_a_stop(MATE - 9, Bound::Lower), (NEW, MATE - 9));
    }

    #[test]
    fn a_stop_drops_what_is_unproven() {
        assert_eq!(after_a_stop(10, Bound::Upper), (OLD, 30));
        assert_eq!(after_a_stop(8 - MATE, Bound::Exact), (OLD, 30));
    }
}
