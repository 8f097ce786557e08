//! The Universal Chess Interface, as specified in April 2006, with the additions that are customary today.
//!
//! As the specification asks, words before the first known one are passed over. Numbers that are out of range
//! are clamped, not refused.

mod command;
mod info;
mod reply;
mod session;

pub use command::{Command, Go};
pub use info::Info;
pub use reply::{Reply, Status};
pub use session::{Backend, Search, Session};

use crate::ParseError;
use crate::text::Words;

/// How the protocol spells an empty string.
const EMPTY: &str = "<empty>";

fn unless_empty(text: &str) -> String {
    if text == EMPTY { String::new() } else { text.into() }
}

fn or_empty(text: &str) -> &str {
    if text.is_empty() { EMPTY } else { text }
}

/// Parses from the first word that `message` knows.
fn first_known<T>(
    line: &str,
    message: impl Fn(&str, &mut Words) -> Result<Option<T>, ParseError>,
) -> Result<T, ParseError> {
    let mut words = Words::new(line);
    let first = words.peek().ok_or(ParseError::Empty)?;
    while let Some(word) = words.next() {
        if let Some(message) = message(word, &mut words)? {
            return Ok(message);
        }
    }
    Err(ParseError::Unknown(first.into()))
}
