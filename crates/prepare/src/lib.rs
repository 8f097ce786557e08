//! Preparation for an opponent, from their stored games.
//!
//! Their [`Habits`] with one colour are the openings of those games as one graph, in which transpositions meet. A
//! [`Report`] picks out what is worth knowing, and is written as PGN to study.

mod export;
mod habits;
mod meetings;
mod openings;
mod report;
mod theory;

pub use habits::{Habits, Tally};
pub use report::{Finding, Report};
