//! The tree in memory, and its best lines.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use ferz_chess::{Move, Position};
use ferz_search::{Bound, Line, Score};
use ferz_store::Store;
use ferz_store::tree::{Mark, TreeKey, TreeMove};

use crate::backup::{Choices, Value, back_up};

pub(crate) const ROOT: usize = 0;
/// The plies without a capture or a pawn's move after which either side can claim a draw.
const FIFTY_MOVES: u32 = 100;

/// All that is stored under one position.
#[derive(Debug)]
pub struct Tree {
    pub(crate) nodes: Vec<Node>,
    by_key: HashMap<TreeKey, usize>,
    /// For each node, as of the last [`settle`](Self::settle).
    values: Vec<Value>,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub key: TreeKey,
    pub position: Position,
    /// The result, if the game is over.
    pub ending: Option<Score>,
    pub edges: Vec<Edge>,
}

#[derive(Debug)]
pub(crate) struct Edge {
    pub stored: TreeMove,
    pub to: usize,
}

/// One of the root's moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    pub mv: Move,
    /// The user's mark.
    pub mark: Mark,
    /// Its best line and score, unless the user added it and it has yet to be searched. The depth is that of the
    /// last search on the line, plus the plies that lead there.
    pub line: Option<Line>,
    /// The searched positions under it.
    pub positions: usize,
}

impl Edge {
    pub fn is_ignored(&self) -> bool {
        self.stored.mark == Mark::Ignored
    }

    /// Whether a search chose it, and the user has not ruled it out.
    pub fn is_scored(&self) -> bool {
        self.stored.searched.is_some() && !self.is_ignored()
    }
}

impl Node {
    fn new(key: TreeKey, position: Position) -> Self {
        let is_drawn = position.outcome().is_some() || position.halfmove_clock() >= FIFTY_MOVES;
        let ending = if position.is_checkmate() {
            Some(Score::Mate(0))
        } else {
            is_drawn.then_some(Score::Centipawns(0))
        };
        Self { key, position, ending, edges: Vec::new() }
    }

    /// The user's own moves are not enough, since they need not be the best.
    pub fn has_value(&self) -> bool {
        self.ending.is_some() || self.edges.iter().any(Edge::is_scored)
    }

    pub fn is_searched(&self) -> bool {
        self.edges.iter().any(|edge| edge.stored.searched.is_some())
    }
}

impl Tree {
    /// Reads the tree under `root`, which may be empty, and backs its scores up.
    pub fn load(store: &Store, root: &Position) -> Result<Self, ferz_store::Error> {
        let mut tree = Self { nodes: Vec::new(), by_key: HashMap::new(), values: Vec::new() };
        tree.node_for(TreeKey::of(root), *root);
        store.tree_under(root, |_| false)?.into_iter().for_each(|stored| tree.insert(stored));
        tree.settle();
        Ok(tree)
    }

    /// The position that it grows under.
    pub fn root(&self) -> &Position {
        &self.nodes[ROOT].position
    }

    /// How many of its positions have been searched.
    pub fn positions(&self) -> usize {
        self.nodes.iter().filter(|node| node.is_searched()).count()
    }

    /// The root's moves: the best first, then those without a score, then those that are ignored.
    pub fn branches(&self) -> Vec<Branch> {
        let branch = |edge: &Edge| Branch {
            mv: edge.stored.mv,
            mark: edge.stored.mark,
            line: self.line(edge),
            positions: self
                .reach(edge.to, |_| true)
                .into_iter()
                .filter(|&node| self.nodes[node].is_searched())
                .count(),
        };
        self.ranked(ROOT).into_iter().map(branch).collect()
    }

    /// Takes a move that has just been searched, and whatever another tree has stored beyond it.
    pub(crate) fn add(&mut self, store: &Store, searched: TreeMove) -> Result<(), ferz_store::Error> {
        let Some(&from) = self.by_key.get(&searched.from) else { return Ok(()) };
        let after = self.nodes[from].position.after(searched.mv);
        let beyond = store.tree_under(&after, |key| self.by_key.contains_key(&key))?;
        [searched].into_iter().chain(beyond).for_each(|stored| self.insert(stored));
        Ok(())
    }

    fn node_for(&mut self, key: TreeKey, position: Position) -> usize {
        *self.by_key.entry(key).or_insert_with(|| {
            self.nodes.push(Node::new(key, position));
            self.nodes.len() - 1
        })
    }

    fn insert(&mut self, stored: TreeMove) {
        let Some(&from) = self.by_key.get(&stored.from) else { return };
        if let Some(known) = self.nodes[from].edges.iter_mut().find(|edge| edge.stored.mv == stored.mv) {
            known.stored.searched = stored.searched;
        } else if self.nodes[from].ending.is_none() {
            let to = self.node_for(stored.to, self.nodes[from].position.after(stored.mv));
            self.nodes[from].edges.push(Edge { stored, to });
        }
    }

    /// Brings the values up to date.
    pub(crate) fn settle(&mut self) {
        let has_value: Vec<_> = self.nodes.iter().map(Node::has_value).collect();
        let choices = |node: &Node| {
            let mut choices = Choices { exit: node.ending.map(Value::from), next: Vec::new() };
            for edge in node.edges.iter().filter(|edge| !edge.is_ignored()) {
                match has_value[edge.to] {
                    true => choices.next.push(edge.to),
                    false => {
                        choices.exit =
                            choices.exit.max(edge.stored.searched.as_ref().map(|it| it.score.into()))
                    }
                }
            }
            choices
        };
        self.values = back_up(&self.nodes.iter().map(choices).collect::<Vec<_>>());
    }

    /// For the mover.
    pub(crate) fn value(&self, edge: &Edge) -> Option<Value> {
        match self.nodes[edge.to].has_value() {
            true => Some(self.values[edge.to].of_move()),
            false => edge.stored.searched.as_ref().map(|searched| searched.score.into()),
        }
    }

    pub(crate) fn ranked(&self, node: usize) -> Vec<&Edge> {
        let mut edges = Vec::from_iter(&self.nodes[node].edges);
        edges.sort_by_key(|edge| {
            let first_score = edge.stored.searched.as_ref().map(|searched| searched.score);
            (edge.is_ignored(), Reverse((self.value(edge), first_score)), edge.stored.mv.to_bits())
        });
        edges
    }

    /// The nodes that edges which are `open` lead to from `start`, and that one.
    pub(crate) fn reach(&self, start: usize, is_open: impl Fn(&Edge) -> bool) -> Vec<usize> {
        let (mut found, mut is_found, mut done) = (vec![start], vec![false; self.nodes.len()], 0);
        is_found[start] = true;
        while let Some(&node) = found.get(done) {
            let next = self.nodes[node].edges.iter().filter(|edge| is_open(edge)).map(|edge| edge.to);
            found.extend(next.filter(|&next| !std::mem::replace(&mut is_found[next], true)));
            done += 1;
        }
        found
    }

    /// Best play from one of the root's moves, to the end of the last search's line or to a repetition.
    fn line<'a>(&'a self, mut edge: &'a Edge) -> Option<Line> {
        let score = self.value(edge)?.into();
        let (mut moves, mut seen) = (Vec::new(), HashSet::from([ROOT]));
        loop {
            let next = self.ranked(edge.to).into_iter().next().filter(|_| self.nodes[edge.to].has_value());
            let is_new = seen.insert(edge.to);
            if let Some(next) = next.filter(|_| is_new) {
                moves.push(edge.stored.mv);
                edge = next;
                continue;
            }
            let searched = edge.stored.searched.as_ref();
            let depth = moves.len() as u32 + searched.map_or(1, |searched| searched.depth);
            match searched.filter(|_| !self.nodes[edge.to].has_value()) {
                Some(searched) => moves.extend(&searched.line),
                None => moves.push(edge.stored.mv),
            }
            return Some(Line::new(moves, score, Bound::Exact, depth, depth));
        }
    }
}
