//! One thread's playouts with Ferz's own networks.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use crossbeam_utils::CachePadded;
use ferz_chess::cpu::Portable;
use ferz_chess::{Game, MoveFilter, MoveList, Position};
use ferz_nn::Policy;
use ferz_nn::internals::{Simd, SimdTask, policy::softmax};

use super::root::Root;
use super::tree::{Node, Tree};
use super::value::{Judge, value_of};
use super::walk::{Rules, Walk, select};
use crate::tunables as tuned;

const PLAYOUTS_BETWEEN_POLLS: u64 = 32;

/// What the threads of one search share, beside the tree.
pub(super) struct Shared<'a> {
    pub(super) game: &'a Game,
    pub(super) root: Root,
    pub(super) rules: Rules<'a>,
    pub(super) policy: &'a Policy,
    pub(super) is_pure: bool,
    pub(super) most_playouts: u64,
    pub(super) playouts: CachePadded<AtomicU64>,
    pub(super) longest_line: CachePadded<AtomicUsize>,
    pub(super) halt: AtomicBool,
}

/// Plays out until the search is halted or the tree is full.
pub(super) struct Worker<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) tree: &'a Tree,
    pub(super) judge: &'a mut Judge,
    /// Asked now and then whether to halt.
    pub(super) poll: &'a mut dyn FnMut() -> bool,
}

impl SimdTask for Worker<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { shared, tree, judge, poll } = self;
        let (mut walk, mut longest) = (Walk::new(shared.game), 0);
        while !shared.halt.load(Relaxed) && !tree.is_full() {
            let claim = |done: u64| {
                (done < shared.most_playouts)
                    .then(|| (done + PLAYOUTS_BETWEEN_POLLS).min(shared.most_playouts))
            };
            let Ok(first) = shared.playouts.fetch_update(Relaxed, Relaxed, claim) else { return };
            for number in first..claim(first).unwrap_or(first) {
                walk.restart(tree, shared.game.position());
                let value = play_out(simd, shared, tree, judge, &mut walk, shared.root.select(tree, number));
                walk.back_up(tree, &shared.rules, value);
                longest = longest.max(walk.plies());
            }
            shared.longest_line.fetch_max(longest, Relaxed);
            if poll() {
                shared.halt.store(true, Relaxed);
            }
        }
    }
}

/// A leaf is judged on its first visit and gets children on its second, which most leaves never have.
#[inline(always)]
fn play_out<S: Simd>(
    simd: S,
    shared: &Shared,
    tree: &Tree,
    judge: &mut Judge,
    walk: &mut Walk,
    mut next: usize,
) -> f32 {
    loop {
        if let Some(value) = walk.descend(tree, &shared.rules, next) {
            return value;
        }
        let leaf = walk.leaf(tree);
        if leaf.visits() > 0
            && expand(tree, leaf, &walk.position, shared.policy)
            && let Some(child) = select(tree, leaf)
        {
            next = child;
            continue;
        }
        if let Some(value) = walk.settle(simd, tree, &shared.rules) {
            return value;
        }
        let position = &walk.position;
        return -value_of(if shared.is_pure {
            judge.raw(simd, position)
        } else {
            judge.quiet(simd, position)
        });
    }
}

#[inline(always)]
pub(super) fn expand(tree: &Tree, node: &Node, position: &Position, policy: &Policy) -> bool {
    let mut moves = MoveList::new();
    position.visit_moves(Portable, MoveFilter::All, &mut moves);
    let priors = &mut [0.0; MoveList::CAPACITY][..moves.len()];
    policy.logits(position, &moves, priors);
    softmax(priors, tuned::tree_temperature_percent() as f32 * 0.01);
    !moves.is_empty() && tree.expand(node, &moves, priors)
}
