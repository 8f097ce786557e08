//! Where the tree matters most: at the ends of the lines in which the two sides together give up least.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use ferz_chess::{Move, Position};
use ferz_search::Score;
use ferz_store::tree::{Mark, TreeKey};

use crate::backup::Value;
use crate::tree::{Edge, Node, ROOT, Tree};

/// What each ply costs a line, in centipawns. Less makes the tree deeper, and more makes it broader.
const PLY_COST: u64 = 8;
/// Beyond about this many centipawns the game is decided, and a further one matters ever less.
const DECIDED: f64 = 400.0;

/// One search: for the best of some moves.
#[derive(Debug)]
pub(crate) struct Question {
    pub key: TreeKey,
    pub position: Position,
    pub moves: Vec<Move>,
}

/// Searches that are stored together or not at all.
#[derive(Debug)]
pub(crate) struct Task {
    pub questions: Vec<Question>,
    /// Whether it adds a position to the tree, and not only a move.
    pub is_new: bool,
}

/// Centipawns, but for a curve that flattens in won and lost positions.
fn weight(value: Value) -> f64 {
    let centipawns = match value.into() {
        Score::Centipawns(centipawns) => f64::from(centipawns),
        Score::Mate(1..) => f64::INFINITY,
        Score::Mate(_) => f64::NEG_INFINITY,
    };
    DECIDED * (centipawns / DECIDED).atan()
}

/// The search of the moves that have no score yet, if there are any.
fn question(node: &Node) -> Option<Question> {
    let is_settled =
        |mv| node.edges.iter().any(|it| it.stored.mv == mv && (it.is_scored() || it.is_ignored()));
    let moves: Vec<_> = node.position.legal_moves().iter().copied().filter(|&mv| !is_settled(mv)).collect();
    (node.ending.is_none() && !moves.is_empty()).then_some(Question {
        key: node.key,
        position: node.position,
        moves,
    })
}

impl Tree {
    /// At most `count` tasks, the most pressing first. Their positions join those that are `in_hand`.
    pub(crate) fn plan(&self, count: usize, in_hand: &mut HashSet<TreeKey>) -> Vec<Task> {
        let mut waiting: BinaryHeap<_> = self.sources().map(|(node, via)| Reverse((0, node, via))).collect();
        let (mut tasks, mut is_done) = (Vec::new(), vec![false; self.nodes.len()]);
        while tasks.len() < count
            && let Some(Reverse((cost, index, via))) = waiting.pop()
        {
            if std::mem::replace(&mut is_done[index], true) {
                continue;
            }
            tasks.extend(self.task(index, via, in_hand));
            let edges = || self.nodes[index].edges.iter().filter(|edge| !edge.is_ignored());
            let best = edges().filter_map(|edge| self.value(edge)).max();
            for edge in edges() {
                let loss = best.zip(self.value(edge)).map_or(0.0, |(best, this)| weight(best) - weight(this));
                waiting.push(Reverse((cost + PLY_COST + loss.round() as u64, edge.to, Some(index))));
            }
        }
        tasks
    }

    /// Where lines start at no cost, each with the node before: at the root, after each preferred move, and at each
    /// position of the user's lines that has yet to be searched.
    fn sources(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        let is_source = move |edge: &&Edge| {
            let after = &self.nodes[edge.to];
            let is_users = edge.stored.searched.is_none() || !after.edges.is_empty();
            edge.stored.mark == Mark::Preferred || !edge.is_ignored() && is_users && !after.has_value()
        };
        let after = move |node: usize| {
            self.nodes[node].edges.iter().filter(is_source).map(move |edge| (edge.to, Some(node)))
        };
        self.reach(ROOT, |edge| !edge.is_ignored()).into_iter().flat_map(after).chain([(ROOT, None)])
    }

    /// Whether, `followed` apart, the node has a scored move that has not been followed.
    fn has_spare_move(&self, node: usize, followed: Option<usize>) -> bool {
        let is_spare =
            |edge: &Edge| edge.is_scored() && Some(edge.to) != followed && !self.nodes[edge.to].has_value();
        self.nodes[node].edges.iter().any(is_spare)
    }

    fn task(&self, index: usize, via: Option<usize>, in_hand: &mut HashSet<TreeKey>) -> Option<Task> {
        let node = &self.nodes[index];
        if in_hand.contains(&node.key) || self.has_spare_move(index, None) {
            return None;
        }
        let mut questions = vec![question(node)?];
        // Following the parent's spare move leaves it in need of another.
        let parent = via.filter(|&parent| !node.has_value() && !self.has_spare_move(parent, Some(index)));
        let parent = parent.map(|parent| &self.nodes[parent]);
        questions.extend(parent.filter(|it| it.has_value() && !in_hand.contains(&it.key)).and_then(question));
        in_hand.extend(questions.iter().map(|question| question.key));
        Some(Task { questions, is_new: !node.is_searched() })
    }
}
