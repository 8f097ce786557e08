//! Games in Portable Game Notation: a streaming [`Reader`], and a [`Game`] tree that prints as PGN again.
//!
//! ```
//! use std::time::Duration;
//!
//! use ferz_formats::pgn::{Game, Nag};
//!
//! let game: Game = "[White \"Tal\"]\n\n1. e4! {[%clk 0:02:59.9]} (1. d4) 1... e5 *".parse()?;
//! let e4 = game.main_line().next().unwrap();
//! assert_eq!(game.tag("White"), Some("Tal"));
//! assert_eq!(e4.nags().next(), Some(Nag::GOOD));
//! assert_eq!(e4.clock(), Some(Duration::from_millis(179_900)));
//! assert_eq!(game.root().children().count(), 2);
//! # Ok::<(), ferz_formats::pgn::Error>(())
//! ```

mod bounds;
mod buffer;
mod commands;
mod game;
mod header;
mod lexer;
pub mod limits;
mod links;
mod main_line;
mod movetext;
mod nag;
mod parallel;
mod parser;
mod problem;
mod reader;
mod reading;
mod result;
mod scan;
mod tags;
mod tree;
mod writer;

pub use commands::{Arrow, Brush, Eval};
pub use ferz_variants::Playable;
pub use game::Game;
pub use links::NodeId;
pub use nag::Nag;
pub use parallel::Item;
pub use problem::{Cause, Error, Fault, Oddity, Warning};
pub use reader::Reader;
pub use reading::Keep;
pub use result::GameResult;
pub use tree::Node;
#[cfg(feature = "convert")]
pub(crate) use writer::escaped;

/// A game of any variant, which [`Reader::with_variants`] reads.
pub type AnyGame = Game<ferz_variants::Position>;
