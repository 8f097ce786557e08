//! The two chess engine protocols, [`uci`] and WinBoard ([`xboard`]), as typed messages.
//!
//! Each has a `Command`, from the GUI to the engine, and a `Reply`, from the engine to the GUI. Both parse from
//! one line with [`str::parse`] and print as one line, without its ending, with [`Display`](std::fmt::Display).
//! A line break inside a text field prints as a space, so no value can smuggle in a second message.
//!
//! The crate opens no file or process, and knows no rules of chess: moves and FENs stay text. An engine can
//! leave the order of commands and answers to a [`uci::Session`].
//!
//! ```
//! use ferz_protocol::uci::{Command, Reply};
//!
//! let Command::Go(go) = "go wtime 900 btime -40".parse()? else { unreachable!() };
//! assert_eq!(go.btime, Some(-40));
//!
//! let reply = Reply::BestMove { best: Some("e2e4".into()), ponder: None };
//! assert_eq!(reply.to_string(), "bestmove e2e4");
//! # Ok::<(), ferz_protocol::ParseError>(())
//! ```

mod input;
mod option;
mod text;
pub mod uci;
pub mod xboard;

pub use input::Input;
pub use option::{OptionKind, OptionSpec};

/// An evaluation, from the view of the engine that reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// Hundredths of a pawn.
    Cp(i32),
    /// Mate in this many moves, not plies. Zero or less: the engine is the one that is mated.
    Mate(i32),
}

/// Whether a [`Score`] is the search's result, or only a limit on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Bound {
    /// The score is the result.
    #[default]
    Exact,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
}

/// Why a line is not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The line is blank. Both protocols let the reader pass over it.
    #[error("the line is empty")]
    Empty,
    /// The line, whose first word this is, is no message of the protocol.
    #[error("unknown command `{0}`")]
    Unknown(String),
    /// The line ends too soon.
    #[error("`{keyword}` needs {expected}")]
    Missing {
        /// The word that lacks its argument.
        keyword: String,
        /// What should follow it.
        expected: &'static str,
    },
    /// An argument has the wrong form.
    #[error("`{keyword}` needs {expected}, not `{found}`")]
    Invalid {
        /// The word whose argument is wrong.
        keyword: String,
        /// What should follow it.
        expected: &'static str,
        /// What does follow it.
        found: String,
    },
}

impl ParseError {
    fn missing(keyword: &str, expected: &'static str) -> Self {
        Self::Missing { keyword: keyword.into(), expected }
    }

    fn invalid(keyword: &str, expected: &'static str, found: &str) -> Self {
        Self::Invalid { keyword: keyword.into(), expected, found: found.into() }
    }
}
