//! What the steps of one node share.

use arrayvec::ArrayVec;
use ferz_chess::{Bitboard, Move, Position};

use crate::bounded::{Depth, Value};
use crate::table::{Entry, Slot};

/// The search was cut short, so no score can be had.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// Specialises the search at compile time.
pub(super) trait NodeType {
    /// The window may be open, and the best line is kept.
    const PV: bool;
    const ROOT: bool = false;
}

pub(super) struct Root;
pub(super) struct Pv;
pub(super) struct NonPv;

impl NodeType for Root {
    const PV: bool = true;
    const ROOT: bool = true;
}

impl NodeType for Pv {
    const PV: bool = true;
}

impl NodeType for NonPv {
    const PV: bool = false;
}

pub(super) type Searched = Result<Value, Stopped>;

pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) alpha: Value,
    pub(super) beta: Value,
    pub(super) depth: Depth,
    /// A beta cutoff is expected.
    pub(super) cut_node: bool,
    pub(super) excluded: Option<Move>,
    pub(super) entry: Entry,
    pub(super) slot: Slot<'a>,
    /// The node is on the principal variation, or once was.
    pub(super) tt_pv: bool,
    pub(super) tt_move_is_tactical: bool,
    pub(super) raw_eval: Option<i32>,
    pub(super) correction: i32,
    /// The static evaluation, corrected. There is none in check.
    pub(super) eval: Option<Value>,
    /// The table's score where that is known to be nearer the truth, and otherwise the evaluation.
    pub(super) estimate: Option<Value>,
    /// The evaluation is above that of our last turn.
    pub(super) is_improving: bool,
    /// The [`logarithm`](super::reductions::logarithm) of the number of the move that led here. A late one is easy to refute.
    pub(super) parent_lateness: i32,
    /// Our pieces that a cheaper one attacks.
    pub(super) outranked: Bitboard,
    /// How far the table's move beat the others in the test for a singular extension.
    pub(super) singular_lead: i32,
    /// See [`Worker::seeks_mate`](super::worker::Worker::seeks_mate).
    pub(super) seeks_mate: bool,
    /// Added to reductions, so that helpers search other trees than the main thread and each other.
    pub(super) jitter: i32,
    pub(super) best_score: Value,
    pub(super) best_move: Option<Move>,
}

impl Node<'_> {
    /// Whether the table's score is from a search at least as deep as this one.
    #[inline(always)]
    pub(super) fn table_is_deep(&self) -> bool {
        self.entry.score.is_some_and(|known| known.depth >= self.depth)
    }
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// The position after it.
    pub(super) child: Position,
    pub(super) gives_check: bool,
    /// It is quiet, and loses the piece in an exchange.
    pub(super) hangs: bool,
    /// From 1.
    pub(super) number: i32,
    pub(super) tactical: bool,
    pub(super) history: i32,
}

/// The first moves that were searched and did not turn out best.
#[derive(Default)]
pub(super) struct Tried {
    pub(super) quiet: ArrayVec<Move, 32>,
    pub(super) tactical: ArrayVec<Move, 32>,
}
