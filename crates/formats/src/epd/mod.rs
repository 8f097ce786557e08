//! Lists of positions: EPD with its operations, or plain FENs, one a line.
//!
//! ```
//! use ferz_formats::{Input, epd};
//!
//! let text = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4 Kd2; id \"first\";\n4k3/8/8/8/8/8/4P3/4K3 b - - 12 40\n";
//! let records: Vec<_> = epd::Reader::new(Input::from_text(text)).collect::<Result<_, _>>()?;
//! assert_eq!(records[0].id(), Some("first"));
//! assert_eq!(records[0].best_moves().len(), 2);
//! assert_eq!(records[1].position().fullmove_number(), 40);
//! println!("{}", records[0]);
//! # Ok::<(), epd::Error>(())
//! ```

mod reader;
mod record;
mod syntax;

use std::io;

use ferz_chess::{FenError, MoveError};

pub use reader::Reader;
pub use record::Record;
pub use syntax::Operation;

use crate::Located;

/// The most bytes in one line. A longer one is an error, and reading goes on after it.
pub const LINE_BYTES: usize = 64 << 10;

/// A bad line, or a failure to read on.
pub type Error = Located<Cause>;

/// Something that was passed over or mended.
pub type Warning = Located<Oddity>;

/// Why a line is not a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The position is not one of the variant.
    #[error("bad position: {0}")]
    VariantPosition(ferz_variants::FenError),
    /// The file cannot be read any further.
    #[error(transparent)]
    Io(io::Error),
    /// The line is longer than [`LINE_BYTES`].
    #[error("the line is longer than the limit of {LINE_BYTES} bytes")]
    LongLine,
    /// The line, which starts with this text, does not start with a board.
    #[error("expected a FEN or EPD position, found `{0}`")]
    NoPosition(String),
    /// The position is not valid.
    #[error("bad position: {0}")]
    Position(FenError),
    /// A string has no closing quote.
    #[error("a quote is never closed")]
    OpenQuote,
    /// An operation starts with this text, which is not a name.
    #[error("`{0}` is not an operation's name")]
    Opcode(String),
    /// An operand is not a legal move.
    #[error("{opcode}: `{text}`: {error}")]
    Move {
        /// The operation.
        opcode: String,
        /// The operand.
        text: String,
        /// What is wrong with it.
        error: MoveError,
    },
    /// An operation has the wrong kind or number of operands.
    #[error("{opcode} needs {expected}")]
    Operands {
        /// The operation.
        opcode: String,
        /// What it takes.
        expected: &'static str,
    },
}

/// What a [`Warning`] is about.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Oddity {
    /// The text above the first position, which starts like this.
    #[error("skipped the text above the first position: `{0}`")]
    Title(String),
    /// A castling right or an en passant square was dropped, for this reason.
    #[error("mended the position: {0}")]
    Mended(FenError),
    /// An operation that the position does not depend on is wrong, for this reason. It stays as it was written.
    #[error("{0}; the operation is kept as it is")]
    Operation(String),
}

impl From<ferz_variants::FenError> for Cause {
    fn from(error: ferz_variants::FenError) -> Self {
        match error {
            ferz_variants::FenError::Chess(error) => Self::Position(error),
            other => Self::VariantPosition(other),
        }
    }
}
