//! What a search tells its caller.

use ferz_chess::Move;
pub use ferz_score::{Analysis, Bound, Line, MoveStatistics};

pub(crate) type Reporter<'a> = &'a mut dyn FnMut(Progress<'_>);

/// News from a running search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a, M = Move> {
    /// New best lines. The last of these is the search's result.
    Lines(&'a Analysis<M>),
    /// In a long search, the first move that is now being tried.
    CurrentMove {
        /// The iteration.
        depth: u32,
        /// The move.
        mv: M,
        /// Its place in the order, from 1.
        number: u32,
    },
}

impl<M: Copy> Progress<'_, M> {
    /// Passes the news on with another type of move.
    pub fn convert<N: From<M>>(self, report: impl FnOnce(Progress<'_, N>)) {
        match self {
            Self::Lines(analysis) => report(Progress::Lines(&analysis.convert())),
            Self::CurrentMove { depth, mv, number } => {
                report(Progress::CurrentMove { depth, mv: mv.into(), number })
            }
        }
    }
}
