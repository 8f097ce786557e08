//! A game's tree, with a name for each node that lasts.

use std::iter::successors;

use ferz_chess::{Move, Position};
use ferz_formats::pgn::{Game, Node, NodeId, Playable};
use ferz_locale::message;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::{Answer, Failure};

pub(super) const MOST_MOVES: usize = 10_000;

/// A hash of the moves that lead to a node. It is the same in every tab, and whatever is done to other lines, so
/// a request that comes late or twice still means the move that the user saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
pub(crate) struct NodeKey(u64);

impl NodeKey {
    pub(super) fn of(node: Node) -> Self {
        let line = Vec::from_iter(ancestry(node));
        line.iter().rev().skip(1).fold(Self::default(), |key, &node| key.child(node))
    }

    fn child(self, node: Node) -> Self {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        // A PGN may have the same move more than once in one place.
        let siblings = node.parent().into_iter().flat_map(|parent| parent.children());
        let repeat = siblings.take_while(|it| it.id() != node.id()).filter(|it| it.mv() == node.mv()).count();
        let step = (repeat as u64 + 1) << 16 | u64::from(node.mv().map_or(0, Move::to_bits));
        let spread = |bits: u64| (bits ^ bits >> 32).wrapping_mul(GOLDEN_RATIO);
        Self(spread(spread(spread(self.0) ^ step)))
    }
}

impl From<NodeKey> for String {
    fn from(key: NodeKey) -> Self {
        format!("{:x}", key.0)
    }
}

impl TryFrom<String> for NodeKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

pub(super) struct Tree<'a> {
    pub(super) game: &'a Game,
    places: FxHashMap<NodeId, (NodeKey, Position)>,
    ids: FxHashMap<NodeKey, NodeId>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let mut tree = Self { game, places: FxHashMap::default(), ids: FxHashMap::default() };
        let mut waiting = vec![(game.root(), NodeKey::default(), *game.start())];
        while let Some((node, key, position)) = waiting.pop() {
            tree.places.insert(node.id(), (key, position));
            tree.ids.insert(key, node.id());
            waiting
                .extend(node.children().map(|child| (child, key.child(child), position.advance(child.mv()))));
        }
        tree
    }

    pub(super) fn find(&self, key: NodeKey) -> Option<Node<'a>> {
        self.ids.get(&key).map(|&id| self.game.node(id))
    }

    pub(super) fn key(&self, node: Node) -> NodeKey {
        self.places[&node.id()].0
    }

    pub(super) fn position(&self, node: Node) -> Position {
        self.places[&node.id()].1
    }

    /// In no order.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.places.keys().map(|&id| self.game.node(id))
    }
}

/// A node, and then each before it up to the root.
pub(super) fn ancestry(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(Some(node), Node::parent)
}

pub(super) fn check_size(game: &Game) -> Answer<()> {
    let (mut waiting, mut moves) = (Vec::from_iter(game.root().children()), 0);
    while let Some(node) = waiting.pop() {
        moves += 1;
        if moves > MOST_MOVES {
            return Err(Failure::new(message!("analysis-full", most = MOST_MOVES)));
        }
        waiting.extend(node.children());
    }
    Ok(())
}
