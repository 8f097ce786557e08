//! Numeric game records: each move and event as one signed 32-bit integer, after Bill McEachen's 2006 draft
//! "Aspects of Chess Engine Programming".
//!
//! A move is `±(WW × 100000 + X × 10000 + YY × 100 + ZZ)`, negative for Black. `YY` and `ZZ` are the squares, each
//! `10 × rank + file`. `WW` is 0 for a quiet move, the [`Identity`] of a captured piece, or 9 for a special move;
//! `X` is the mover's identity, or which special move it is.
//!
//! ```
//! use ferz_formats::codes::{EventFlags, Record};
//!
//! let mut record = Record::from_game(&"1. e4 Nf6 0-1".parse()?)?;
//! record.event = Some(EventFlags::SWISS | EventFlags::BLITZ);
//! assert_eq!(record.to_string(), "event 200001\n12545 -58766 1100000\n\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod event;
mod games;
mod preamble;
mod reader;
mod record;

use std::io;

use ferz_chess::FenError;

pub use code::{Code, Filter, Identity, Kind};
pub use event::Event;
pub use preamble::{EngineFlags, EventFlags, UnknownFlag};
pub use reader::Reader;
pub use record::Record;

use crate::Located;

/// The version of the file format. A record with no `version` line is of version 1.
pub const VERSION: u32 = 1;

/// The most codes in one record of a file.
pub const MOST_CODES: usize = 1 << 20;

/// The most bytes in one line of a file.
pub const LINE_BYTES: usize = 16 << 20;

/// A bad record, or a failure to read on.
pub type Error = Located<Cause>;

/// Something that was passed over.
pub type Warning = Located<Oddity>;

/// Why there is no record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The game is of a variant that has no codes.
    #[error("there are codes only for chess and Chess960, and this game is {}", .0.title())]
    Variant(ferz_variants::Variant),
    /// The game is not [playable](crate::pgn::Game::is_playable).
    #[error("the game has no valid position or no known rules, so it can only be written as PGN")]
    Unplayable,
    /// The file cannot be read any further.
    #[error(transparent)]
    Io(io::Error),
    /// The record is past [`MOST_CODES`] or [`LINE_BYTES`].
    #[error("the record is larger than the limit of {MOST_CODES} codes, or of {LINE_BYTES} bytes a line")]
    Large,
    /// The record is of this version, which is not [`VERSION`].
    #[error("the record is of version `{0}`, and this program reads version {VERSION}")]
    Version(String),
    /// The `fen` line is not a valid position.
    #[error("bad position: {0}")]
    Position(FenError),
    /// A preamble cannot be read.
    #[error(transparent)]
    Flags(#[from] UnknownFlag),
    /// This word is not a code.
    #[error("`{0}` is not a move code or an event")]
    Invalid(String),
    /// No legal move has this code's side and squares.
    #[error("{0} is an illegal move")]
    Illegal(Code),
    /// The squares are those of a legal move, but the pieces or the kind of move are not.
    #[error("{found} does not fit the position, where that move is {expected}")]
    Mismatch {
        /// The code given.
        found: Code,
        /// The code of the legal move.
        expected: Code,
    },
    /// The game has a null move, at this ply, counted from 1.
    #[error("ply {0} is a null move, which has no code")]
    NullMove(usize),
}

/// What a [`Warning`] is about.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Oddity {
    /// The text above the first record, which starts like this.
    #[error("skipped the text above the first record: `{0}`")]
    Title(String),
}
