//! What a search says, as plain values: for code that stores or shows an analysis, and needs no search.
//! `ferz-search` exports the same types.

mod analysis;
mod score;

pub use analysis::{Analysis, Bound, Line, MoveStatistics};
pub use score::{Score, TABLE_WIN_CENTIPAWNS, WinDrawLoss};
