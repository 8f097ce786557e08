//! The WinBoard (XBoard, CECP) protocol, version 2.
//!
//! On the wire its times are in minutes, seconds or hundredths, by command. Here they are all [`Duration`]s, or
//! milliseconds where they can be negative.

mod command;
mod feature;
pub mod raumschach;
mod reply;
mod thinking;

use std::fmt;
use std::time::Duration;

pub use command::{Command, Edit};
pub use feature::{Feature, Flag};
pub use reply::{Audience, Reply};
pub use thinking::Thinking;

use crate::text::number;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`.
    WhiteWins,
    /// `0-1`.
    BlackWins,
    /// `1/2-1/2`.
    Draw,
    /// `*`.
    Unfinished,
}

impl GameResult {
    fn word(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        }
    }

    /// Reads `RESULT {COMMENT}`.
    fn read(text: &str) -> Option<(Self, String)> {
        let (word, comment) = text.split_at(text.find([' ', '\t', '{']).unwrap_or(text.len()));
        let all = [Self::WhiteWins, Self::BlackWins, Self::Draw, Self::Unfinished];
        let result = all.into_iter().find(|result| result.word() == word)?;
        let comment = comment.trim_ascii();
        let inner = comment.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
        Some((result, inner.unwrap_or(comment).into()))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

const CENTISECOND_MS: u64 = 10;

fn from_centiseconds(word: &str) -> Option<Duration> {
    number::<u64>(word).map(|time| Duration::from_millis(time.saturating_mul(CENTISECOND_MS)))
}

fn centiseconds(time: Duration) -> u128 {
    time.as_millis() / u128::from(CENTISECOND_MS)
}
