//! Ratings, on the scale of lichess.org.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ferz_chess::Color;
use ferz_formats::pgn::{self, Playable};

/// Anything else in a rating's tag is a placeholder or a slip.
const PLAUSIBLE: RangeInclusive<u32> = 100..=3500;

/// A rating that the model knows about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u32);

/// The number or the text is no [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from {} to {}: there are too few games of others to learn from", Rating::RANGE.start(), Rating::RANGE.end())]
pub struct RatingError;

impl Rating {
    /// All of them.
    pub const RANGE: RangeInclusive<u32> = 600..=2600;

    /// This rating, or the nearest in [`RANGE`](Self::RANGE).
    pub fn nearest(rating: u32) -> Self {
        Self(rating.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// How near it is to each of `knots`, which are evenly spaced. The shares add up to 1.
    pub(crate) fn shares<const N: usize>(self, knots: [u32; N]) -> [f32; N] {
        let (rating, spacing) = (self.0.clamp(knots[0], knots[N - 1]), (knots[1] - knots[0]) as f32);
        knots.map(|knot| (1.0 - rating.abs_diff(knot) as f32 / spacing).max(0.0))
    }
}

impl TryFrom<u32> for Rating {
    type Error = RatingError;

    fn try_from(rating: u32) -> Result<Self, RatingError> {
        Self::RANGE.contains(&rating).then_some(Self(rating)).ok_or(RatingError)
    }
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        text.trim().parse::<u32>().map_err(|_| RatingError)?.try_into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The rating that a game's tags give one side.
pub fn rating_of<P: Playable>(game: &pgn::Game<P>, side: Color) -> Option<u32> {
    let tag = game.tag(side.pick("WhiteElo", "BlackElo"))?;
    tag.trim().parse().ok().filter(|rating| PLAUSIBLE.contains(rating))
}
