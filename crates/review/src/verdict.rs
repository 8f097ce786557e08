//! What a move can be called.

use std::fmt;

use ferz_formats::pgn::Nag;
use ferz_search::Score;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chances::{CEILING, centipawns, loss};

// Points of winning chance, as on lichess.
pub(crate) const INACCURACY: f64 = 5.0;
pub(crate) const MISTAKE: f64 = 10.0;
pub(crate) const BLUNDER: f64 = 15.0;
/// Beyond these centipawns the game was decided anyway, so a mate allowed or missed is less than a blunder.
const DECIDED: f64 = 700.0;
/// A longer mate counts only as a very large lead, since a search cannot tell it from one.
const SHORT_MATE: i32 = 5;

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A move of a named opening.
    Book,
    /// The only legal move.
    Forced,
    /// A sound sacrifice.
    Brilliant,
    /// The only good move.
    Great,
    /// No move was found to be better.
    Best,
    /// It loses less than 5 points of winning chance.
    Good,
    /// It loses 5 points or more.
    Inaccuracy,
    /// It loses 10 points or more.
    Mistake,
    /// It loses 15 points or more.
    Blunder,
}

impl Verdict {
    /// The fault, if it is one, of a move that scores `played` where the best scores `best`.
    pub fn of_fault(best: Score, played: Score) -> Option<Self> {
        let (before, after) = (centipawns(best), centipawns(played));
        let lead_anyway = match (best, played) {
            (Score::Centipawns(_), Score::Mate(moves @ ..0)) if -moves <= SHORT_MATE => Some(-before),
            (Score::Mate(1..=SHORT_MATE), Score::Centipawns(_)) => Some(after),
            _ => None,
        };
        match (lead_anyway, loss(best, played)) {
            (Some(CEILING..), _) => None,
            (Some(DECIDED..), _) => Some(Self::Mistake),
            (Some(_), _) | (_, BLUNDER..) => Some(Self::Blunder),
            (_, MISTAKE..) => Some(Self::Mistake),
            (_, INACCURACY..) => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    /// The points that a move with this verdict has lost at the least.
    pub(crate) fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => INACCURACY,
            Self::Mistake => MISTAKE,
            Self::Blunder => BLUNDER,
            _ => 0.0,
        }
    }

    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub fn is_fault(self) -> bool {
        self == Self::Inaccuracy || self.is_error()
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// The mark that follows the move, such as `?!`; most verdicts have none.
    pub fn mark(self) -> &'static str {
        self.annotation().map_or("", |(mark, _)| mark)
    }

    pub(crate) fn annotation(self) -> Option<(&'static str, Nag)> {
        match self {
            Self::Brilliant => Some(("!!", Nag::BRILLIANT)),
            Self::Great => Some(("!", Nag::GOOD)),
            Self::Inaccuracy => Some(("?!", Nag::DUBIOUS)),
            Self::Mistake => Some(("?", Nag::MISTAKE)),
            Self::Blunder => Some(("??", Nag::BLUNDER)),
            Self::Book | Self::Forced | Self::Best | Self::Good => None,
        }
    }
}

/// The name with a capital, such as `Blunder`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Centipawns, Mate};

    #[test]
    fn faults_follow_the_fall_in_chances_and_the_rules_for_mates() {
        let least_score = |lead| (0..10_000).find(|&ours| centipawns(Centipawns(ours)) >= lead).unwrap();
        let (decided, ceiling) = (least_score(DECIDED), least_score(CEILING));
        for (best, played, verdict) in [
            (Centipawns(20), Centipawns(0), None),
            (Centipawns(0), Centipawns(-70), Some(Verdict::Inaccuracy)),
            (Centipawns(0), Centipawns(-300), Some(Verdict::Blunder)),
            (Centipawns(2000), Centipawns(1200), None),
            (Centipawns(-300), Mate(-2), Some(Verdict::Blunder)),
            (Centipawns(1 - decided), Mate(-2), Some(Verdict::Blunder)),
            (Centipawns(-decided), Mate(-2), Some(Verdict::Mistake)),
            (Centipawns(-ceiling), Mate(-2), None),
            (Mate(2), Centipawns(ceiling), None),
            (Mate(2), Centipawns(ceiling - 1), Some(Verdict::Mistake)),
            (Mate(2), Centipawns(decided), Some(Verdict::Mistake)),
            (Mate(2), Centipawns(decided - 1), Some(Verdict::Blunder)),
            (Mate(9), Centipawns(ceiling - 1), None),
            (Mate(2), Mate(-1), Some(Verdict::Blunder)),
            (Mate(2), Mate(9), None),
            (Mate(-9), Mate(-1), None),
        ] {
            assert_eq!(Verdict::of_fault(best, played), verdict, "{best} to {played}");
        }
    }
}
