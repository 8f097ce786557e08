//! Antichess, Chaturanga and Raumschach, and chess at odds.
//!
//! A [`Position`] holds any of these games, or chess itself, so that one program can serve them all. The types
//! and their methods are named as in [`ferz_chess`], which is quicker where only chess is needed.
//!
//! ```
//! use ferz_variants::{Game, Variant};
//!
//! let mut game = Game::new(Variant::Antichess.start());
//! game.play_san("e3")?;
//! game.play_san("b5")?;
//! // A capture is compulsory.
//! assert_eq!(game.position().legal_moves().len(), 1);
//! assert_eq!(Variant::Raumschach.start().perft(2), 3615);
//! # Ok::<(), ferz_chess::MoveError>(())
//! ```
//!
//! # Adding a variant
//!
//! 1. Write its rules as `chaturanga.rs` does: how the pieces attack, and how the game ends.
//! 2. Name it in `variant.rs`, and list it in `position.rs`: `Kind`, `either!`, `mend_fen` and `start`.
//! 3. In `ferz-search`, give it terms in `variants/terms.rs` and a line in `Weights::embedded`.
//!    `ferz train variant` then finds the weights.
//!
//! Games, PGN, EPD, the search, the levels and the matches follow from that. WinBoard's names are in `ferz-engine`
//! (`xboard/variants.rs`), and the browser's boards in `ferz-web` (`page/src/variants`).

mod antichess;
mod board;
mod chaturanga;
mod fen;
mod moves;
mod notation;
mod odds;
mod piece;
mod playable;
mod position;
mod raumschach;
mod rules;
mod square;
mod variant;
mod variant_position;

pub use fen::FenError;
pub use moves::{Move, UciMove};
pub use odds::{Odds, OddsError};
pub use piece::{Piece, Role};
pub use playable::{Game, Playable};
pub use position::Position;
pub use square::Square;
pub use variant::{Variant, VariantError};

/// What Ferz's search shares with this crate. It is no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::antichess::Antichess;
    pub use crate::board::Cells;
    pub use crate::chaturanga::Chaturanga;
    pub use crate::position::Kind;
    pub use crate::raumschach::Raumschach;
    pub use crate::rules::{Rules, Stalemate};
    pub use crate::variant_position::VariantPosition;
}
