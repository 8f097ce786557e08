//! Filters on chess games, and the recognition of duplicates.
//!
//! A [`Filter`] says which games are wanted. The store answers it from its index, and a [`Sieve`] from a stream of
//! PGN, by the same rules.

mod bad;
mod date;
pub mod duplicates;
mod filter;
mod material;
mod pawns;
mod players;
mod sieve;
mod spool;
#[doc(hidden)]
pub mod tags;
#[doc(hidden)]
pub mod words;

pub use bad::{BadFilter, nearest};
pub use date::{Date, Dates};
pub use filter::{Filter, Outcome, rating};
pub use material::{Fewest, Material};
pub use pawns::Pawns;
pub use players::{Players, Roles};
pub use sieve::{Sieve, Sifted};
pub use words::EventName;
