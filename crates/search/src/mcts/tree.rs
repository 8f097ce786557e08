//! The tree: nodes in one block of memory that threads share, with the children of a node side by side.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI16, AtomicI64, AtomicU8, AtomicU16, AtomicU32, AtomicUsize};

use bytemuck::Zeroable;
use crossbeam_utils::CachePadded;
use ferz_chess::{Game, Move};
use ferz_nn::OutOfMemory;
use ferz_nn::internals::HugeSlice;

/// Only positions that no game can reach have more moves. They lose their least likely ones.
pub(super) const MOST_CHILDREN: usize = u8::MAX as usize;
const VALUE_ONE: f32 = (1 << 24) as f32;
const PRIOR_ONE: f32 = u16::MAX as f32;
/// In `first`: a thread is writing the children.
const EXPANDING: u32 = u32::MAX;

/// A move, and what is known of the position after it. Values and proofs are for the side that made it.
#[derive(Zeroable)]
pub(super) struct Node {
    sum: AtomicI64,
    visits: AtomicU32,
    /// The first child; 0 if there is none yet.
    first: AtomicU32,
    mv: AtomicU16,
    prior: AtomicU16,
    proof: AtomicI16,
    count: AtomicU8,
    /// Playouts that have gone through it and are not back yet.
    pending: AtomicU8,
}

impl Node {
    #[inline(always)]
    pub(super) fn mv(&self) -> Move {
        Move::from_bits(self.mv.load(Relaxed)).expect("every node below the root has a move")
    }

    #[inline(always)]
    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn pending(&self) -> u32 {
        self.pending.load(Relaxed).into()
    }

    #[inline(always)]
    pub(super) fn prior(&self) -> f32 {
        f32::from(self.prior.load(Relaxed)) * (1.0 / PRIOR_ONE)
    }

    #[inline(always)]
    pub(super) fn sum(&self) -> f32 {
        self.sum.load(Relaxed) as f32 * (1.0 / VALUE_ONE)
    }

    /// The mean of its playouts, from -1 to 1.
    #[inline(always)]
    pub(super) fn value(&self) -> f32 {
        (self.sum() / self.visits().max(1) as f32).clamp(-1.0, 1.0)
    }

    /// A decisive score, [`DRAWN`](super::value::DRAWN), or 0 if nothing is proven.
    #[inline(always)]
    pub(super) fn proof(&self) -> i32 {
        self.proof.load(Relaxed).into()
    }

    pub(super) fn prove(&self, proof: i32) {
        self.proof.store(proof as i16, Relaxed);
    }

    #[inline(always)]
    pub(super) fn children(&self) -> Range<usize> {
        match self.first.load(Acquire) {
            0 | EXPANDING => 0..0,
            first => first as usize..first as usize + usize::from(self.count.load(Relaxed)),
        }
    }

    /// Makes other playouts shy of this node until [`leave`](Self::leave).
    #[inline(always)]
    pub(super) fn enter(&self) {
        let _ = self.pending.fetch_update(Relaxed, Relaxed, |pending| pending.checked_add(1));
    }

    #[inline(always)]
    pub(super) fn leave(&self) {
        let _ = self.pending.fetch_update(Relaxed, Relaxed, |pending| pending.checked_sub(1));
    }

    /// Counts a playout. A lone thread is spared the locked instructions.
    #[inline(always)]
    pub(super) fn add(&self, value: f32, is_shared: bool) {
        let value = (value * VALUE_ONE) as i64;
        if is_shared {
            self.sum.fetch_add(value, Relaxed);
            self.visits.fetch_add(1, Relaxed);
        } else {
            self.sum.store(self.sum.load(Relaxed) + value, Relaxed);
            self.visits.store(self.visits() + 1, Relaxed);
        }
    }

    #[inline(always)]
    fn reset(&self, mv: u16, prior: u16) {
        self.sum.store(0, Relaxed);
        self.visits.store(0, Relaxed);
        self.first.store(0, Relaxed);
        self.mv.store(mv, Relaxed);
        self.prior.store(prior, Relaxed);
        self.proof.store(0, Relaxed);
        self.pending.store(0, Relaxed);
    }
}

pub(super) struct Tree {
    pub(super) nodes: HugeSlice<Node>,
    /// Beyond the capacity once an expansion has found no room.
    used: CachePadded<AtomicUsize>,
    pub(super) root: usize,
    /// The plies of the game that leads to the root, and its fingerprint.
    origin: Option<(usize, u64)>,
}

/// Draws depend on the whole history, so a tree is good only for the game that it grew in.
fn fingerprint(game: &Game, ply: usize) -> u64 {
    let mix = |key: u64, next: u64| (key ^ next).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23);
    let hashes = game.positions()[..=ply].iter().map(|position| position.zobrist());
    hashes.fold(game.start().halfmove_clock().into(), mix)
}

impl Tree {
    pub(super) fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        let capacity = (megabytes.max(1).saturating_mul(1 << 20) / size_of::<Node>()).min(EXPANDING as usize);
        Ok(Self {
            nodes: HugeSlice::try_zeroed(capacity)?,
            used: AtomicUsize::new(1).into(),
            root: 0,
            origin: None,
        })
    }

    pub(super) fn clear(&mut self) {
        self.nodes[0].reset(0, 0);
        (*self.used.get_mut(), self.root, self.origin) = (1, 0, None);
    }

    pub(super) fn is_full(&self) -> bool {
        self.used.load(Relaxed).saturating_add(MOST_CHILDREN) > self.nodes.len()
    }

    pub(super) fn permille_used(&self) -> u32 {
        (self.used.load(Relaxed) as u64 * 1000 / self.nodes.len() as u64).min(1000) as u32
    }

    #[inline(always)]
    pub(super) fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[node.children()]
    }

    /// Moves the root to the game's present position, and keeps what is known below it.
    pub(super) fn follow(&mut self, game: &Game) {
        let child =
            |index: usize, mv: &Move| self.nodes[index].children().find(|&at| self.nodes[at].mv() == *mv);
        let known = self.origin.filter(|&(ply, key)| ply <= game.ply() && fingerprint(game, ply) == key);
        match known.and_then(|(ply, _)| game.moves()[ply..].iter().try_fold(self.root, child)) {
            Some(root) => self.root = root,
            None => self.clear(),
        }
        self.origin = Some((game.ply(), fingerprint(game, game.ply())));
        if self.is_full() {
            self.compact();
        }
    }

    /// Gives a node its children, the likeliest first; unless there is no room or another thread was quicker.
    #[inline(always)]
    pub(super) fn expand(&self, node: &Node, moves: &[Move], priors: &[f32]) -> bool {
        if node.first.compare_exchange(0, EXPANDING, Relaxed, Relaxed).is_err() {
            return false;
        }
        let mut keys = arrayvec::ArrayVec::<u32, { ferz_chess::MoveList::CAPACITY }>::new();
        for (mv, prior) in moves.iter().zip(priors) {
            keys.push(((prior * PRIOR_ONE) as u32).max(1) << 16 | u32::from(mv.to_bits()));
        }
        keys.sort_unstable();
        let count = keys.len().min(MOST_CHILDREN);
        let first = self.used.fetch_add(count, Relaxed);
        let Some(children) = self.nodes.get(first..first + count) else {
            node.first.store(0, Relaxed);
            return false;
        };
        for (child, &key) in children.iter().zip(keys.iter().rev()) {
            child.reset(key as u16, (key >> 16) as u16);
        }
        node.count.store(count as u8, Relaxed);
        node.first.store(first as u32, Release);
        true
    }

    /// Frees half of the memory or more: all that is not below the root, and then the least visited branches.
    pub(super) fn compact(&mut self) {
        let fewest_visits = self.visits_worth_keeping();
        self.nodes.swap(0, self.root);
        // Children lie after their parents, so moving the lowest block first never overwrites a live one.
        let (mut waiting, mut used) = (BinaryHeap::from([Reverse((self.nodes[0].children().start, 0))]), 1);
        while let Some(Reverse((_, parent))) = waiting.pop() {
            let children = self.nodes[parent].children();
            *self.nodes[parent].first.get_mut() = if children.is_empty() { 0 } else { used as u32 };
            for old in children {
                self.nodes.swap(used, old);
                let first = self.nodes[used].children().start;
                if first != 0 && u64::from(self.nodes[used].visits()) >= fewest_visits {
                    waiting.push(Reverse((first, used)));
                } else {
                    *self.nodes[used].first.get_mut() = 0;
                }
                used += 1;
            }
        }
        (self.root, *self.used.get_mut()) = (0, used);
    }

    fn visits_worth_keeping(&self) -> u64 {
        let (mut by_magnitude, mut waiting) = ([0; u32::BITS as usize], vec![&self.nodes[self.root]]);
        while let Some(node) = waiting.pop() {
            by_magnitude[node.visits().max(1).ilog2() as usize] += node.children().len();
            waiting.extend(self.children(node).iter().filter(|child| !child.children().is_empty()));
        }
        let mut kept = 0;
        let overflows = by_magnitude.iter().rposition(|count| {
            kept += count;
            kept > self.nodes.len() / 2
        });
        overflows.map_or(0, |magnitude| 2 << magnitude)
    }
}
