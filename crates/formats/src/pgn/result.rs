//! Results, as the standard has them and as people and arbiters write them.

use std::fmt;

use ferz_chess::{Color, Outcome};

/// How a game ended. For a score that only an arbiter gives, see [`Game::result_text`](super::Game::result_text).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: not finished, not known, or none of the three.
    #[default]
    Unknown,
}

impl GameResult {
    /// A win for `color`.
    pub const fn win(color: Color) -> Self {
        color.pick(Self::WhiteWins, Self::BlackWins)
    }

    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// The result as PGN writes it.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Draw, Self::win)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a written result says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Score {
    pub result: GameResult,
    /// Whether it says more than `result` does, as `1/2-0` and the forfeit `+:-` do. Then its text must be kept.
    pub is_ruling: bool,
}

/// A side's share in half points, and whether it tells of a forfeit. A spelling comes before any that is its prefix.
#[rustfmt::skip]
const SHARES: [(&str, u8, bool); 10] = [
    ("1/2", 1, false), ("½", 1, false), ("0.5", 1, false), ("0,5", 1, false),
    ("1F", 2, true), ("0F", 0, true), ("1", 2, false), ("0", 0, false), ("O", 0, false), ("=", 1, false),
];
const DASHES: [&str; 8] = ["-", " - ", "–", " – ", "—", "−", ":", " : "];
/// Among moves, those without a colon are glyphs.
const FORFEITS: [(GameResult, &[&str]); 3] = [
    (GameResult::WhiteWins, &["+:-", "+/-", "+--", "+-"]),
    (GameResult::BlackWins, &["-:+", "-/+", "--+", "-+"]),
    (GameResult::Unknown, &["-:-"]),
];

impl Score {
    pub const UNKNOWN: Self = Self { result: GameResult::Unknown, is_ruling: false };

    /// The score that `text` starts with, and its length in bytes.
    pub fn from_prefix(text: &str) -> Option<(Self, usize)> {
        let share = |text: &str| SHARES.into_iter().find(|(spelling, ..)| text.starts_with(spelling));
        let Some((first, white, is_forfeit)) = share(text) else { return Self::forfeit(text) };
        let second =
            DASHES.into_iter().find_map(|dash| Some((dash, share(text[first.len()..].strip_prefix(dash)?)?)));
        let Some((dash, (second, black, also_forfeit))) = second else {
            let draw = Self { result: GameResult::Draw, is_ruling: false };
            return matches!(first, "1/2" | "½").then_some((draw, first.len()));
        };
        let result = match (white, black) {
            (2, 0) => GameResult::WhiteWins,
            (0, 2) => GameResult::BlackWins,
            (1, 1) => GameResult::Draw,
            _ => GameResult::Unknown,
        };
        let is_ruling = is_forfeit || also_forfeit || result == GameResult::Unknown;
        Some((Self { result, is_ruling }, first.len() + dash.len() + second.len()))
    }

    fn forfeit(text: &str) -> Option<(Self, usize)> {
        FORFEITS.into_iter().find_map(|(result, spellings)| {
            let spelling = spellings.iter().find(|spelling| text.starts_with(*spelling))?;
            Some((Self { result, is_ruling: true }, spelling.len()))
        })
    }

    /// Nothing, if the value of a `Result` tag does not start with a score.
    pub fn from_tag(value: &str) -> Option<Self> {
        let value = value.trim();
        let (score, length) = Self::from_prefix(value)?;
        Some(Self { is_ruling: score.is_ruling || length < value.len(), ..score })
    }
}

/// Whether the value of a `Result` tag says something that the standard's four results cannot.
pub(super) fn is_ruling(value: &str) -> bool {
    !matches!(value.trim(), "" | "?" | "*") && Score::from_tag(value).is_none_or(|score| score.is_ruling)
}
