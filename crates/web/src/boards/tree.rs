//! A game's tree, with a name for each node that lasts.

use std::iter::successors;

use ferz_chess::{Move, Position};
use ferz_formats::pgn::{Game, Node, NodeId, Playable};
use ferz_locale::message;
use ferz_store::{Board, BoardId, Store};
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
        // A PGN may have the same move more than once in one place.
        let siblings = node.parent().into_iter().flat_map(|parent| parent.children());
        let repeat = siblings.take_while(|it| it.id() != node.id()).filter(|it| it.mv() == node.mv()).count();
        self.after(node.mv(), repeat)
    }

    /// The key that a move from here has or will have, if `repeat` siblings before it are the same move.
    pub(super) fn after(self, mv: Option<Move>, repeat: usize) -> Self {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let step = (repeat as u64 + 1) << 16 | u64::from(mv.map_or(0, Move::to_bits));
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

/// A board, with the key and the position of each of its nodes.
pub(super) struct Tree {
    pub(super) board: Board,
    places: FxHashMap<NodeId, (NodeKey, Position)>,
    ids: FxHashMap<NodeKey, NodeId>,
}

impl Tree {
    pub(super) fn new(board: Board) -> Self {
        let (mut places, mut ids) = (FxHashMap::default(), FxHashMap::default());
        let mut waiting = vec![(board.game.root(), NodeKey::default(), *board.game.start())];
        while let Some((node, key, position)) = waiting.pop() {
            places.insert(node.id(), (key, position));
            ids.insert(key, node.id());
            waiting
                .extend(node.children().map(|child| (child, key.child(child), position.advance(child.mv()))));
        }
        Self { board, places, ids }
    }

    /// The board as the store has it now. Of `earlier`, all is used again that nobody has changed since.
    pub(super) fn read(store: &Store, id: BoardId, earlier: Option<Self>) -> Answer<Self> {
        let Some(Self { board, places, ids }) = earlier.filter(|earlier| earlier.board.id == id) else {
            return Ok(Self::new(store.board(id)?));
        };
        let (revision, board) = (board.revision, store.board_again(board)?);
        Ok(if board.revision == revision { Self { board, places, ids } } else { Self::new(board) })
    }

    pub(super) fn find(&self, key: NodeKey) -> Option<Node<'_>> {
        self.ids.get(&key).map(|&id| self.board.game.node(id))
    }

    pub(super) fn key(&self, node: Node) -> NodeKey {
        self.places[&node.id()].0
    }

    pub(super) fn position(&self, node: Node) -> Position {
        self.places[&node.id()].1
    }

    /// In no order.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.places.keys().map(|&id| self.board.game.node(id))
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
