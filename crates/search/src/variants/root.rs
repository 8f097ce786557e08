//! Iterative deepening for the variants, and when it stops.

use std::cmp::Reverse;

use ferz_variants::Move;
use ferz_variants::internals::VariantPosition;

use super::node::{Stopped, Worker};
use super::terms::Evaluated;
use crate::bounded::{Ply, Value};
use crate::clock::Confidence;
use crate::score::{INFINITE, to_score};
use crate::{Analysis, Bound, Line};

const DEEPEST: u32 = 120;
const ASPIRATION_DEPTH: i32 = 5;
const ASPIRATION_WINDOW: i32 = 30;
/// On a clock, an only move is searched this deep for its score, and a mate this much beyond twice its length.
const SETTLED_DEPTH: i32 = 4;
/// A search for a mate gives up this many plies beyond its length.
const MATE_SEARCH_SLACK: u32 = 20;
/// Root moves after so many are first searched a ply shallower.
const EARLY_MOVES: usize = 4;

#[derive(Clone)]
struct RootMove {
    line: Vec<Move>,
    score: Value,
    depth: i32,
    nodes: u64,
}

impl<R: Evaluated> Worker<'_, R> {
    pub fn deepen(
        &mut self,
        position: &VariantPosition<R>,
        report: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let limits = self.task.limits;
        let mut moves = self.task.position.legal_moves();
        if moves.is_empty() {
            return Analysis::of_ended(
                position.outcome_without_moves().winner.map(|winner| winner == position.turn),
            );
        } else if moves.iter().any(|mv| limits.root_moves.contains(mv)) {
            moves.retain(|mv| limits.root_moves.contains(mv));
        }
        let mut moves: Vec<_> = moves
            .into_iter()
            .map(|mv| RootMove { line: vec![mv], score: Value::ZERO, depth: 0, nodes: 0 })
            .collect();
        let (lines, mut stable_iterations) = (limits.lines.clamp(1, moves.len()), 0);
        for depth in 1..=limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST) as i32 {
            self.root_depth = depth;
            let before = moves[0].clone();
            if (0..lines).try_for_each(|line| self.aspirate(position, &mut moves[line..])).is_err() {
                break;
            }
            moves[..lines].sort_by_key(|root_move| Reverse(root_move.score));
            stable_iterations = if moves[0].line[0] == before.line[0] { stable_iterations + 1 } else { 0 };
            let effort = moves[0].nodes as f64 / self.nodes.max(1) as f64;
            let confidence = Confidence {
                effort,
                stable_iterations,
                lead_changes: 0,
                score_drop: before.score - moves[0].score,
            };
            if Some(depth as u32) == limits.depth || self.has_searched_enough(&moves, &confidence) {
                break;
            }
            report(&self.analysis(&moves[..lines]));
        }
        self.memory.last_score = moves[0].score.get();
        self.analysis(&moves[..lines])
    }

    /// Brings the best of `moves` to the front. It widens a narrow window until the score falls inside.
    fn aspirate(&mut self, position: &VariantPosition<R>, moves: &mut [RootMove]) -> Result<(), Stopped> {
        let is_steady = self.root_depth >= ASPIRATION_DEPTH && !moves[0].score.is_decisive();
        let mut width = if is_steady { ASPIRATION_WINDOW } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (moves[0].score - width, moves[0].score + width);
        loop {
            let score = self.search_root(position, moves, alpha, beta)?;
            width *= 2;
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Ok(());
            }
        }
    }

    fn search_root(
        &mut self,
        position: &VariantPosition<R>,
        moves: &mut [RootMove],
        mut alpha: Value,
        beta: Value,
    ) -> Result<Value, Stopped> {
        let mut best = Value::MIN;
        for index in 0..moves.len() {
            let (mv, nodes) = (moves[index].line[0], self.nodes);
            self.frames[0].arrival = self.memory.histories.arrival(position, mv);
            let (depth, reduction) = (self.root_depth - 1, i32::from(index >= EARLY_MOVES));
            let score = self.probe_then_search(
                &position.after(mv),
                (alpha, beta),
                depth,
                reduction,
                index == 0,
                Ply::ROOT,
            )?;
            moves[index].nodes += self.nodes - nodes;
            best = best.max(score);
            if score > alpha {
                self.extend_line(mv, Ply::ROOT);
                let found = &mut moves[index];
                found.line.clone_from(&self.frames[0].line);
                found.score = score;
                found.depth = self.root_depth;
                moves[..=index].rotate_right(1);
                alpha = score;
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    pub fn must_stop(&self) -> bool {
        let (limits, signals) = (self.task.limits, self.task.signals);
        let allowed = limits.move_time.into_iter().chain(self.budget.map(|budget| budget.hard)).min();
        signals.pause();
        signals.is_stopped()
            || limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
            || allowed.is_some_and(|allowed| signals.on_our_clock().is_some_and(|spent| spent >= allowed))
    }

    fn has_searched_enough(&self, moves: &[RootMove], confidence: &Confidence) -> bool {
        let (limits, signals) = (self.task.limits, self.task.signals);
        let mate_plies = moves[0].score.plies_to_mate();
        let ends_mate_search = |length: u32| {
            let plies = length.saturating_mul(2);
            moves[0].score.is_win() && mate_plies.is_some_and(|found| found as u32 <= plies)
                || self.root_depth as u32 >= plies.saturating_add(MATE_SEARCH_SLACK)
        };
        let is_due = self.budget.is_some_and(|budget| {
            signals.elapsed() >= budget.soft.mul_f64(confidence.time_factor())
                || moves.len() == 1 && self.root_depth >= SETTLED_DEPTH
                || mate_plies.is_some_and(|plies| self.root_depth > 2 * plies + SETTLED_DEPTH)
        });
        is_due && !signals.is_pondering()
            || limits.soft_nodes.is_some_and(|nodes| self.nodes >= nodes)
            || limits.mate.is_some_and(ends_mate_search)
            || self.must_stop()
    }

    fn analysis(&self, best: &[RootMove]) -> Analysis<Move> {
        let line = |RootMove { line, score, depth, .. }: &RootMove| {
            let deepest = self.deepest.max(line.len()) as u32;
            Line::new(line.clone(), to_score(score.get()), Bound::Exact, *depth as u32, deepest)
        };
        let mut analysis =
            Analysis::new(best.iter().map(line).collect(), self.nodes, self.task.signals.elapsed());
        analysis.hash_permille = self.memory.table.permille_used();
        analysis
    }
}
