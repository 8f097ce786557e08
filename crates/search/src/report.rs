//! What a search tells its caller.

use std::time::Duration;

use ferz_chess::Move;

use crate::Score;

/// How a score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is the score.
    Exact,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
}

/// One line of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The moves; none if the game is over.
    pub moves: Vec<Move>,
    /// The score for the side to move.
    pub score: Score,
    /// Whether that is exact.
    pub bound: Bound,
    /// The iteration that found it.
    pub depth: u32,
    /// The longest line looked at.
    pub selective_depth: u32,
}

/// The state of a search, or its result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best lines, the best first. There is always one.
    pub lines: Vec<Line>,
    /// Moves made, by all threads.
    pub nodes: u64,
    /// Time since the start.
    pub time: Duration,
    /// How much of the hash table this search has filled, in thousandths.
    pub hash_permille: u32,
    /// Positions found in the tablebases.
    pub tablebase_hits: u64,
}

impl Analysis {
    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The reply that is expected.
    pub fn ponder_move(&self) -> Option<Move> {
        self.lines.first()?.moves.get(1).copied()
    }
}

/// News from a running search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// New best lines. The last of these is the search's result.
    Lines(&'a Analysis),
    /// In a long search, the first move that is now being tried.
    CurrentMove {
        /// The iteration.
        depth: u32,
        /// The move.
        mv: Move,
        /// Its place in the order, from 1.
        number: u32,
    },
}
