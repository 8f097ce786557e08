//! How a game's tree is stored: in flat vectors, so that no depth can overflow the stack.

use super::Nag;

/// Names a node of one [`Game`](super::Game) for as long as that game lives. Used with another, it may panic.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The node before the first move.
    pub const ROOT: Self = Self(0);

    /// Whether this node was made before `other`.
    pub(super) fn precedes(self, other: Self) -> bool {
        self.0 < other.0
    }

    /// The root is nobody's child or sibling, so in those links it stands for none.
    pub(super) fn link(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Links<M> {
    pub mv: Option<M>,
    pub parent: NodeId,
    pub first_child: NodeId,
    pub last_child: NodeId,
    pub next_sibling: NodeId,
    /// Notes are numbered from 1, and 0 is none.
    pub first_note: u32,
    pub last_note: u32,
}

impl<M> Links<M> {
    #[inline(always)]
    pub(super) fn new(mv: Option<M>, parent: NodeId) -> Self {
        let none = NodeId::ROOT;
        Self {
            mv,
            parent,
            first_child: none,
            last_child: none,
            next_sibling: none,
            first_note: 0,
            last_note: 0,
        }
    }

    pub(super) fn convert<N>(self, convert: impl FnOnce(M) -> Option<N>) -> Links<N> {
        let Self { mv, parent, first_child, last_child, next_sibling, first_note, last_note } = self;
        Links {
            mv: mv.and_then(convert),
            parent,
            first_child,
            last_child,
            next_sibling,
            first_note,
            last_note,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Note {
    pub remark: Remark,
    pub next: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Remark {
    Nag(Nag),
    /// With the variation that it follows, if it stands after one and not straight after the move.
    Comment(Span, Option<NodeId>),
    /// A comment before the first move of a variation.
    Preface(Span),
    Removed,
}

/// A stretch of a game's text.
#[derive(Debug, Clone, Copy)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}
