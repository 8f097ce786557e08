//! A stored tree of analysis that extends itself.
//!
//! Every position of a [`Tree`] has been searched, and holds one scored move more than has been followed: the best
//! of the rest. So a position's score is always the best of all its moves, and when a line is refuted the next is
//! at hand. To [`grow`] is to follow the move whose line gives up least, for both sides, and to search where it leads.

mod backup;
mod export;
mod growth;
mod planning;
mod tree;

pub use growth::{Budget, DEFAULT_NODES, Error, Progress, grow};
pub use tree::{Branch, Tree};
