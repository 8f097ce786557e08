//! Alpha-beta for chess: principal variation search (PVS) with iterative deepening, on many threads by Lazy SMP.
//!
//! [`search`] reads as the steps of one node, and each kind of rule has a file of its own.

mod context;
mod correction;
mod draws;
mod extensions;
mod foresight;
mod history;
mod history_updates;
mod move_pruning;
mod node;
mod ordering;
#[cfg(target_family = "wasm")]
mod pausing;
mod picker;
mod pruning;
mod quiescence;
mod reductions;
mod root;
mod root_move;
mod search;
#[cfg(test)]
mod testing;
mod worker;

use std::cmp::Reverse;

use ferz_nn::Level;
use ferz_nn::internals::{Simd, SimdTask};

pub(crate) use self::correction::Corrections;
pub(crate) use self::root_move::RootMove;
use self::worker::Worker;
pub(crate) use self::worker::{Memory, Shared};
use crate::bounded::Depth;
use crate::helpers::Helpers;
use crate::report::{Analysis, Progress, Reporter};

impl Shared<'_> {
    /// Searches with one thread for each of `memories`, the first of which is the caller's.
    pub(crate) fn search(
        &self,
        (level, helpers): (Level, &Helpers),
        memories: &mut [Memory],
        root_moves: &[RootMove],
        mut reporter: Option<Reporter>,
    ) -> Analysis {
        let (main, others) = memories.split_at_mut(1);
        let wants_help =
            self.signals.is_pondering() || self.budget.is_none_or(|budget| budget.affords_helpers());
        let others = if wants_help { others } else { &mut [] };
        let help = |memory| level.run(Deepen { shared: self, memory, root_moves, reporter: None });
        let (own, mut results) = helpers.run(others, help, &self.finished, || {
            let mut forward =
                |progress: Progress<'_>| reporter.iter_mut().for_each(|report| report(progress));
            level.run(Deepen { shared: self, memory: &mut main[0], root_moves, reporter: Some(&mut forward) })
        });
        results.insert(0, own);
        let may_vote = self.limits.lines <= 1 && self.limits.depth.is_none() && self.limits.mate.is_none();
        let best = results.swap_remove(if may_vote { vote(&results) } else { 0 });
        main[0].last_score = Some(best[0].score);
        self.analysis(&best)
    }
}

/// The thread whose move has the most support, weighed by depth and score. A proven result outranks votes.
fn vote(results: &[Vec<RootMove>]) -> usize {
    /// What the most pessimistic thread's vote weighs.
    const BASE_WEIGHT: i32 = 14;
    let bests = || results.iter().map(|root_moves| &root_moves[0]).filter(|best| best.depth > Depth::ZERO);
    let lowest = bests().map(|best| best.score).min().unwrap_or_default();
    let weight = |best: &RootMove| i64::from(best.score - lowest + BASE_WEIGHT) * i64::from(best.depth.get());
    let support = |index: &usize| {
        let best = &results[*index][0];
        let votes: i64 = bests().filter(|other| other.mv == best.mv).map(weight).sum();
        let proof = if best.score.is_win() { best.score.get() } else { -i32::from(best.score.is_loss()) };
        (best.depth > Depth::ZERO, proof, votes, weight(best), Reverse(*index))
    };
    (0..results.len()).max_by_key(support).unwrap_or(0)
}

struct Deepen<'a> {
    shared: &'a Shared<'a>,
    memory: &'a mut Memory,
    root_moves: &'a [RootMove],
    reporter: Option<Reporter<'a>>,
}

impl SimdTask for Deepen<'_> {
    type Output = Vec<RootMove>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<RootMove> {
        let last_score = self.memory.last_score;
        let mut worker = Worker::new(simd, self.shared, self.memory, self.root_moves.to_vec(), self.reporter);
        worker.deepen(last_score);
        worker.root_moves
    }
}
