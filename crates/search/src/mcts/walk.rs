//! One playout's way down the tree by PUCT, and back up with a value or a proof.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crossbeam_utils::CachePadded;
use ferz_chess::{Game, Position};
use ferz_nn::internals::Simd;

use super::tree::{MOST_CHILDREN, Node, Tree};
use super::value::DRAWN;
use crate::probes::mates_at_once;
use crate::score::{MATE, MAX_PLY, is_loss, is_win};
use crate::tablebases::Tablebases;
use crate::tunables as tuned;

/// What ends a line without a network's help.
pub(super) struct Rules<'a> {
    pub(super) tablebases: Option<&'a Tablebases>,
    pub(super) tablebase_hits: CachePadded<AtomicU64>,
    /// The value of a draw to White.
    pub(super) draw_for_white: f32,
    /// Several playouts are under way at once.
    pub(super) is_shared: bool,
}

#[derive(Clone)]
pub(super) struct Walk {
    /// The nodes from the root on.
    path: Vec<usize>,
    /// The hashes of the game since its last capture or pawn move, and then of the path.
    hashes: Vec<u64>,
    played: usize,
    /// Where the path ends.
    pub(super) position: Position,
}

/// How a node's children compete.
pub(super) struct Appeal {
    exploration: f32,
    /// What a move that has not been tried is taken to be worth.
    untried: f32,
}

impl Appeal {
    #[inline(always)]
    pub(super) fn among_children_of(parent: &Node, exploration_percent: i32) -> Self {
        /// Values crowd together near a win or a loss, so exploration shrinks there, down to this share.
        const DECIDED_SHARE: f32 = 0.05;
        let (visits, value) = ((parent.visits() + parent.pending()).max(1), parent.value());
        let doublings = (visits / tuned::tree_growth_visits() as u32 + 1).ilog2() as i32;
        let percent = exploration_percent * (100 + doublings * tuned::tree_growth_percent());
        let room = (1.0 - value.abs()).max(DECIDED_SHARE);
        Self {
            exploration: percent as f32 * 1e-4 * room * (visits as f32).sqrt(),
            untried: -value - tuned::tree_untried_percent() as f32 * 0.01 * room,
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, child: &Node, prior: f32) -> f32 {
        let (pending, bonus) = (child.pending(), self.exploration * prior);
        let tries = (child.visits() + pending) as f32;
        if is_loss(child.proof()) {
            f32::MIN
        } else if tries == 0.0 {
            self.untried + bonus
        } else {
            // A playout that is under way counts as a loss, which sends the next one elsewhere.
            ((child.sum() - pending as f32) * (tries + 1.0) + bonus * tries) / (tries * (tries + 1.0))
        }
    }
}

impl Walk {
    pub(super) fn new(game: &Game) -> Self {
        let recent =
            game.positions().iter().rev().take(game.position().halfmove_clock().min(100) as usize + 1);
        let hashes: Vec<u64> = recent.rev().map(Position::zobrist).collect();
        Self { path: Vec::new(), played: hashes.len(), hashes, position: *game.position() }
    }

    pub(super) fn plies(&self) -> usize {
        self.path.len() - 1
    }

    #[inline(always)]
    pub(super) fn leaf<'t>(&self, tree: &'t Tree) -> &'t Node {
        &tree.nodes[self.path[self.path.len() - 1]]
    }

    #[inline(always)]
    pub(super) fn restart(&mut self, tree: &Tree, root: &Position) {
        self.path.clear();
        self.path.push(tree.root);
        self.hashes.truncate(self.played);
        self.position = *root;
    }

    /// Goes to `next` and on down. Returns the value, for the last mover, of a line that has ended; and
    /// nothing at a node without children.
    #[inline(always)]
    pub(super) fn descend(&mut self, tree: &Tree, rules: &Rules, mut next: usize) -> Option<f32> {
        loop {
            let node = &tree.nodes[next];
            if rules.is_shared {
                node.enter();
            }
            self.position = self.position.after(node.mv());
            self.path.push(next);
            self.hashes.push(self.position.zobrist());
            if self.is_drawn_by_history() {
                return Some(self.worth(DRAWN, rules));
            } else if node.proof() != 0 {
                return Some(self.worth(node.proof(), rules));
            } else if self.path.len() >= MAX_PLY - 2 {
                return Some(node.value());
            }
            next = select(tree, node)?;
        }
    }

    /// A repetition after the root counts at once, since the players could repeat again. These draws are
    /// not stored as proofs, because they change as the root moves on.
    #[inline(always)]
    fn is_drawn_by_history(&self) -> bool {
        let (clock, last) = (self.position.halfmove_clock() as usize, self.hashes.len() - 1);
        let (mut plies, mut seen) = (4, false);
        while plies <= clock.min(last) {
            if self.hashes[last - plies] == self.hashes[last] {
                if plies < self.plies() || seen {
                    return true;
                }
                seen = true;
            }
            plies += 2;
        }
        clock >= 100 && !self.position.is_checkmate()
    }

    #[inline(always)]
    fn worth(&self, proof: i32, rules: &Rules) -> f32 {
        if proof == DRAWN {
            self.position.turn().pick(-1.0, 1.0) * rules.draw_for_white
        } else {
            proof.signum() as f32
        }
    }

    /// Proves a new leaf by the rules or the tablebases if that can be done, and returns its value then.
    #[inline(always)]
    pub(super) fn settle<S: Simd>(&self, simd: S, tree: &Tree, rules: &Rules) -> Option<f32> {
        let position = &self.position;
        let proof = if position.count_moves() == 0 {
            if position.is_check() { MATE - 1 } else { DRAWN }
        } else if position.is_insufficient_material() {
            DRAWN
        } else if mates_at_once(simd, position) {
            2 - MATE
        } else {
            let score = -rules.tablebases?.score_in_tree(position, 1)?;
            rules.tablebase_hits.fetch_add(1, Relaxed);
            if is_win(score.abs()) { score } else { DRAWN }
        };
        self.leaf(tree).prove(proof);
        Some(self.worth(proof, rules))
    }

    /// Adds the last mover's value to every node of the path, and carries a proof as far up as it holds.
    #[inline(always)]
    pub(super) fn back_up(&self, tree: &Tree, rules: &Rules, mut value: f32) {
        let mut below = 0;
        for &index in self.path[1..].iter().rev() {
            let node = &tree.nodes[index];
            if is_win(below) || is_loss(below) {
                prove_from_children(tree, node);
            }
            below = node.proof();
            node.add(value, rules.is_shared);
            if rules.is_shared {
                node.leave();
            }
            value = -value;
        }
        tree.nodes[tree.root].add(value, rules.is_shared);
    }

    /// The game that leads to the leaf.
    pub(super) fn game(&self, tree: &Tree, to_root: &Game) -> Game {
        let mut game = to_root.clone();
        for &index in &self.path[1..] {
            game.play(tree.nodes[index].mv()).expect("the tree holds legal moves");
        }
        game
    }

    /// Gives up a playout that has no value.
    pub(super) fn abandon(&self, tree: &Tree) {
        self.path[1..].iter().for_each(|&index| tree.nodes[index].leave());
    }
}

/// The child to visit. They are sorted by prior, so only the first untried one needs a look.
#[inline(always)]
pub(super) fn select(tree: &Tree, parent: &Node) -> Option<usize> {
    let children = parent.children();
    if children.is_empty() {
        return None;
    }
    let appeal = Appeal::among_children_of(parent, tuned::tree_exploration_percent());
    let (mut best, mut highest) = (children.start, f32::MIN);
    for (index, child) in children.clone().zip(&tree.nodes[children]) {
        let score = appeal.of(child, child.prior());
        if score > highest {
            (best, highest) = (index, score);
        }
        if child.visits() + child.pending() == 0 {
            break;
        }
    }
    Some(best)
}

/// One winning reply refutes a move, and a move wins if every reply loses.
#[cold]
fn prove_from_children(tree: &Tree, node: &Node) {
    let children = tree.children(node);
    let best = children.iter().map(Node::proof).max().unwrap_or(0);
    if is_win(best) || is_loss(best) && children.len() < MOST_CHILDREN {
        node.prove(best.signum() - best);
    }
}
