//! A player's opening repertoire, and where their games left it.
//!
//! A [`Repertoire`] is a list of [`Chapter`]s, each one game of PGN with all its variations and notes. Their
//! [`Lines`] are one graph of positions, in which transpositions meet. It is changed through a [`Draft`], which also
//! keeps the cards for practice in step.

mod cards;
mod chapter;
mod draft;
mod faults;
mod games;
mod lines;
mod merging;
mod repertoire;
mod route;

pub use chapter::Chapter;
pub use draft::{Draft, MOST_CHAPTERS, MOST_MOVES, Taken};
pub use faults::{DEFAULT_NODES, Fault, check_move, unchecked};
pub use games::{Departure, Games, Gap, Outing};
pub use lines::{Lines, Place, Stop};
pub use repertoire::{Error, Repertoire};
pub use route::{Route, written};
