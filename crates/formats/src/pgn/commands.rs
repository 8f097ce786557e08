//! The `[%name value]` commands that programs put in comments: clocks, evaluations, arrows.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use ferz_chess::Square;

/// An evaluation from White's view, as in `[%eval 0.24]` and `[%eval #-3]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Eval {
    /// In hundredths of a pawn.
    Centipawns(i32),
    /// Mate in this many moves: by White if positive, by Black if negative.
    Mate(i32),
}

/// The colour of an arrow or of a marked square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

/// An arrow on the board (`[%cal Ge2e4]`) or, if both ends are the same, a marked square (`[%csl Rh5]`).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    /// Its colour.
    pub brush: Brush,
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
}

const BRUSHES: [(char, Brush); 4] =
    [('G', Brush::Green), ('R', Brush::Red), ('Y', Brush::Yellow), ('B', Brush::Blue)];

/// Each command in a comment: where it stands, its name and its value.
pub(super) fn commands(comment: &str) -> impl Iterator<Item = (Range<usize>, &str, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + comment[at..].find("[%")?;
        at = start + comment[start..].find(']')? + 1;
        let inside = &comment[start + 2..at - 1];
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        Some((start..at, name, value.trim()))
    })
}

/// Reads `H:MM:SS`, `M:SS` or seconds, each with an optional fraction.
pub(super) fn parse_time(value: &str) -> Option<Duration> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, "0"));
    let mut parts = whole.split(':');
    let seconds = parts
        .by_ref()
        .take(3)
        .try_fold(0, |sum, part| Some(60 * sum + u64::from(part.parse::<u32>().ok()?)))?;
    if parts.next().is_some() || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Duration::new(seconds, format!("{fraction:0<9.9}").parse().ok()?))
}

/// Writes `H:MM:SS` and as much of the milliseconds as is not zero.
pub(super) fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl Eval {
    /// A depth may follow the score after a comma.
    pub(super) fn parse(value: &str) -> Option<Self> {
        let score = value.split(',').next()?.trim();
        match score.strip_prefix('#') {
            Some(moves) => moves.parse().ok().map(Self::Mate),
            None => {
                let pawns = score.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Some(Self::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Centipawns(score) => write!(f, "{:.2}", f64::from(score) / 100.0),
            Self::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

impl Arrow {
    pub(super) fn parse(value: &str) -> Option<Self> {
        let value = value.trim();
        let (_, brush) = BRUSHES.into_iter().find(|&(letter, _)| value.starts_with(letter))?;
        let (from, to) = value[1..].split_at_checked(2)?;
        let from = from.parse().ok()?;
        Some(Self { brush, from, to: if to.is_empty() { from } else { to.parse().ok()? } })
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", BRUSHES[self.brush as usize].0, self.from)?;
        if self.to == self.from { Ok(()) } else { write!(f, "{}", self.to) }
    }
}
