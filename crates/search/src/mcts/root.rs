//! The moves at the root: which to visit, which is best, and what to report.

use std::cmp::Reverse;

use ferz_chess::{Game, Move, Position};

use super::tree::{Node, Tree};
use super::value::{DRAWN, score_of};
use super::walk::Appeal;
use crate::report::{Bound, Line, MoveStatistics};
use crate::score::{LOWEST_MATE, MATE, is_decisive, is_win, to_score};
use crate::tablebases::Verdict;
use crate::tunables as tuned;

pub(super) struct Candidate {
    /// Its place among the root's children, which survives compaction.
    place: usize,
    /// The policy's prior, flattened and perhaps with noise.
    pub(super) prior: f32,
    verdict: Option<Verdict>,
}

pub(super) struct Root {
    pub(super) candidates: Vec<Candidate>,
    /// The lines that are wanted.
    lines: usize,
    /// Every move gets a few visits, however bad it looks, so that a short sacrifice is not missed for ever.
    pub(super) is_thorough: bool,
}

/// A candidate as it stood at one moment. Other threads go on changing its node, so only this is compared.
struct Standing<'a> {
    candidate: &'a Candidate,
    node: &'a Node,
    merit: (i32, i32),
    score: i32,
}

/// Orders moves: proofs first, then the mean less a margin for how little it rests on.
fn merit(node: &Node) -> (i32, i32) {
    let margin = tuned::tree_doubt_percent() as f32 * 0.01 * (1.05 - node.value().abs());
    let cautious = match node.visits() {
        0 => node.prior() - 10.0,
        visits => node.value() - margin / (visits as f32).sqrt(),
    };
    (if is_decisive(node.proof()) { node.proof() } else { 0 }, (cautious * 1e6) as i32)
}

impl Root {
    /// The root must have its children. `allowed` comes with the tablebases' best first.
    pub(super) fn new(
        tree: &Tree,
        position: &Position,
        allowed: &[(Move, Option<Verdict>)],
        lines: usize,
    ) -> Self {
        let rank = |verdict: Option<Verdict>| verdict.map(|verdict| verdict.rank);
        let lines = lines.clamp(1, allowed.len());
        let lowest_rank = rank(allowed[lines - 1].1);
        let mut candidates = Vec::new();
        for (place, child) in tree.children(&tree.nodes[tree.root]).iter().enumerate() {
            let Some(&(mv, verdict)) = allowed.iter().find(|(mv, _)| *mv == child.mv()) else { continue };
            if position.after(mv).is_checkmate() {
                child.prove(MATE - 1);
            }
            if rank(verdict) >= lowest_rank {
                // The square root is a temperature of two.
                candidates.push(Candidate { place, prior: child.prior().sqrt(), verdict });
            }
        }
        if candidates.is_empty() {
            candidates.push(Candidate { place: 0, prior: 1.0, verdict: None });
        }
        let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
        candidates.iter_mut().for_each(|candidate| candidate.prior /= total);
        Self { lines: lines.min(candidates.len()), candidates, is_thorough: false }
    }

    #[inline(always)]
    fn nodes<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = (&'a Candidate, &'a Node)> {
        let children = tree.children(&tree.nodes[tree.root]);
        self.candidates.iter().map(|candidate| (candidate, &children[candidate.place]))
    }

    /// The node to visit in the playout of this number. With several lines, every second playout goes to the
    /// least visited of them.
    #[inline(always)]
    pub(super) fn select(&self, tree: &Tree, playout: u64) -> usize {
        let root = &tree.nodes[tree.root];
        if self.lines > 1 && playout % 2 == 1 {
            let open = self.ranked(tree).into_iter().take(self.lines).filter(|line| line.node.proof() == 0);
            if let Some(Standing { candidate, .. }) = open.min_by_key(|line| line.node.visits()) {
                return root.children().start + candidate.place;
            }
        }
        let appeal = Appeal::among_children_of(root, tuned::tree_root_exploration_percent());
        let (mut best, mut highest) = (self.candidates[0].place, f32::MIN);
        let fewest_visits = (root.visits() as f32).sqrt() as u32 / tuned::tree_root_floor_divisor() as u32;
        for (candidate, node) in self.nodes(tree) {
            if self.is_thorough && node.visits() + node.pending() < fewest_visits && node.proof() == 0 {
                return root.children().start + candidate.place;
            }
            let score = appeal.of(node, candidate.prior);
            if score > highest && !is_win(node.proof()) {
                (best, highest) = (candidate.place, score);
            }
        }
        root.children().start + best
    }

    fn ranked<'a>(&'a self, tree: &'a Tree) -> Vec<Standing<'a>> {
        let standing =
            |(candidate, node)| Standing { candidate, node, merit: merit(node), score: score(node) };
        let mut ranked: Vec<_> = self.nodes(tree).map(standing).collect();
        let rank = |standing: &Standing| standing.candidate.verdict.map(|verdict| verdict.rank);
        ranked.sort_by_key(|standing| Reverse((rank(standing), standing.merit)));
        ranked[..self.lines].sort_by_key(|standing| Reverse((rank(standing), standing.score)));
        ranked
    }

    /// Whether more playouts could change nothing. Only a score of `enough` or more counts as a win.
    pub(super) fn is_solved(&self, tree: &Tree, enough: i32) -> bool {
        self.nodes(tree).filter(|(_, node)| node.proof() >= enough).count() >= self.lines
            || self.nodes(tree).all(|(_, node)| node.proof() != 0)
    }

    /// The best move's share of the visits.
    pub(super) fn agreement(&self, tree: &Tree) -> f64 {
        let best = self.nodes(tree).map(|(_, node)| node).max_by_key(|node| merit(node));
        f64::from(best.map_or(0, Node::visits)) / f64::from(tree.nodes[tree.root].visits().max(1))
    }

    pub(super) fn statistics(&self, tree: &Tree) -> Vec<MoveStatistics> {
        let of = |Standing { node, .. }| {
            let value = if is_decisive(node.proof()) { node.proof().signum() as f32 } else { node.value() };
            MoveStatistics::new(node.mv(), node.visits().into(), node.prior(), value)
        };
        self.ranked(tree).into_iter().map(of).collect()
    }

    pub(super) fn lines(&self, tree: &Tree, game: &Game, depth: u32, selective_depth: u32) -> Vec<Line> {
        let line = |Standing { candidate, node, score, .. }| {
            let known = candidate.verdict.filter(|_| score.abs() < LOWEST_MATE);
            let score = to_score(known.map_or(score, |verdict| verdict.score));
            Line::new(best_play(tree, node, game), score, Bound::Exact, depth, selective_depth)
        };
        self.ranked(tree).into_iter().take(self.lines).map(line).collect()
    }
}

fn score(node: &Node) -> i32 {
    match node.proof() {
        0 | DRAWN => score_of(node.value()),
        proof => proof,
    }
}

fn best_play(tree: &Tree, first: &Node, game: &Game) -> Vec<Move> {
    let (mut moves, mut position, mut next) = (Vec::new(), *game.position(), Some(first));
    while let Some(node) = next {
        moves.push(node.mv());
        position = position.after(node.mv());
        let tried = tree.children(node).iter().filter(|child| child.visits() > 0);
        next = tried.max_by_key(|child| merit(child));
        if next.is_none() && node.proof() == 2 - MATE {
            moves.extend(position.legal_moves().iter().find(|&&mv| position.after(mv).is_checkmate()));
        }
    }
    moves
}
