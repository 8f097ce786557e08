//! When a tree search has done enough.

use super::root::Root;
use super::tree::Tree;
use crate::clock::Budget;
use crate::limits::{Limits, Signals};
use crate::score::{LOWEST_MATE, LOWEST_WIN, MATE};
use crate::tunables as tuned;

/// Depth 1 stands for twice this many playouts, and each further one for twice as many again.
const PLAYOUTS_AT_DEPTH_ZERO: u64 = 16;
/// The search for a mate gives up after this many playouts for each of its moves.
const PLAYOUTS_PER_MATE_MOVE: u64 = 1_000_000;
/// With one legal move on the clock, this is enough for a score and a move to ponder on.
const FORCED_MOVE_PLAYOUTS: u64 = 256;
/// A node's counter must not overflow.
pub(super) const MOST_VISITS: u32 = 1 << 31;

pub(super) fn depth_of(playouts: u64) -> u32 {
    (playouts / PLAYOUTS_AT_DEPTH_ZERO).max(2).ilog2()
}

pub(super) struct Pace<'a> {
    limits: &'a Limits,
    signals: &'a Signals,
    budget: Option<Budget>,
    pub(super) most_playouts: u64,
}

impl<'a> Pace<'a> {
    pub(super) fn new(limits: &'a Limits, signals: &'a Signals, move_number: u32) -> Self {
        let by_depth = limits.depth.map(|depth| PLAYOUTS_AT_DEPTH_ZERO << depth.clamp(1, 40));
        let by_mate = limits.mate.map(|moves| PLAYOUTS_PER_MATE_MOVE * u64::from(moves));
        let counts = [limits.nodes, limits.soft_nodes, by_depth, by_mate];
        Self {
            limits,
            signals,
            budget: limits.clock.map(|clock| Budget::new(&clock, move_number)),
            most_playouts: counts.into_iter().flatten().min().unwrap_or(u64::MAX).max(1),
        }
    }

    pub(super) fn is_done(&self, tree: &Tree, root: &Root, playouts: u64) -> bool {
        let mate = |moves: u32| (MATE - 2 * moves.min(1000) as i32).max(LOWEST_MATE);
        self.signals.pause();
        playouts >= self.most_playouts
            || self.signals.is_stopped()
            || tree.nodes[tree.root].visits() >= MOST_VISITS
            || root.is_solved(tree, self.limits.mate.map_or(LOWEST_WIN, mate))
            || self.is_time_up(tree, root, playouts)
    }

    fn is_time_up(&self, tree: &Tree, root: &Root, playouts: u64) -> bool {
        let Some(spent) = self.signals.on_our_clock() else { return false };
        let is_due = |budget: Budget| {
            let (open, settled) = (tuned::tree_time_open_percent(), tuned::tree_time_settled_percent());
            let percent = f64::from(open) - f64::from(open - settled) * root.agreement(tree).min(1.0);
            spent >= budget.hard
                || self.signals.elapsed() >= budget.soft.mul_f64(percent / 100.0)
                || root.candidates.len() == 1 && playouts >= FORCED_MOVE_PLAYOUTS
        };
        self.limits.move_time.is_some_and(|limit| spent >= limit) || self.budget.is_some_and(is_due)
    }
}
