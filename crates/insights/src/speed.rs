//! The kinds of time control.

use std::str::FromStr;

use ferz_formats::TimeControlTag;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// As on lichess, a game is reckoned to have this many moves, and each kind ends at these seconds for a side.
const USUAL_MOVES: u32 = 40;
const BOUNDS: [(u64, Speed); 3] = [(180, Speed::Bullet), (480, Speed::Blitz), (1500, Speed::Rapid)];
/// A shorter fixed time for each move is an engine's.
const DAILY_SECONDS: u64 = 3600;

/// A kind of time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    /// Days for each move, or no clock.
    Daily,
}

impl Speed {
    /// Every kind, the quickest first.
    pub const ALL: [Self; 5] = [Self::Bullet, Self::Blitz, Self::Rapid, Self::Classical, Self::Daily];

    /// Its name in JSON and in the catalogue.
    pub const fn name(self) -> &'static str {
        ["bullet", "blitz", "rapid", "classical", "daily"][self as usize]
    }

    /// The kind of PGN's `TimeControl` tag, if it tells.
    pub(crate) fn of(tag: &str) -> Option<Self> {
        match TimeControlTag::read(tag) {
            TimeControlTag::Untimed => Some(Self::Daily),
            TimeControlTag::PerMove(time) => (time.as_secs() >= DAILY_SECONDS).then_some(Self::Daily),
            TimeControlTag::Unknown => tag.to_lowercase().contains("day").then_some(Self::Daily),
            other => {
                let first = other.periods().first()?;
                let seconds = (first.base + first.increment * USUAL_MOVES).as_secs();
                Some(
                    BOUNDS
                        .iter()
                        .find(|&&(below, _)| seconds < below)
                        .map_or(Self::Classical, |&(_, speed)| speed),
                )
            }
        }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|speed| speed.name().eq_ignore_ascii_case(text));
        found.ok_or("it is bullet, blitz, rapid, classical or daily")
    }
}

#[cfg(test)]
mod tests {
    use super::Speed::*;
    use super::*;

    #[test]
    fn the_increment_counts_for_forty_moves() {
        let tags = ["120+1", "120+2", "180", "600", "900+15", "40/7200:3600", "1/259200", "-"];
        assert_eq!(
            tags.map(Speed::of),
            [Bullet, Blitz, Blitz, Rapid, Classical, Classical, Daily, Daily].map(Some)
        );
        assert_eq!(["?", "", "1/5"].map(Speed::of), [None; 3]);
    }
}
