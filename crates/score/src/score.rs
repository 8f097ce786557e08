//! A score as a user sees it.

use std::cmp::Ordering;
use std::fmt;

use ferz_chess::Color;
use ferz_formats::pgn::Eval;
use serde::{Deserialize, Serialize};

// docs/design/strength.md says how these two are measured.
/// The centipawns at which Ferz wins half of its games against itself.
const HALF_WON: f64 = 100.0;
/// The width of that logistic curve, in centipawns.
const SPREAD: f64 = 36.0;
/// Tablebase wins are shown as this many centipawns less the plies to reach the tables, as is customary.
pub const TABLE_WIN_CENTIPAWNS: i32 = 20_000;

/// A score for the side to move. A greater one is better. In JSON it is `{"cp": 35}` or `{"mate": -2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    /// Hundredths of a pawn, on Stockfish's scale. Tablebase wins are close below 20,000.
    #[serde(rename = "cp")]
    Centipawns(i32),
    /// Mate in this many moves; zero or negative when the side to move is mated.
    #[serde(rename = "mate")]
    Mate(i32),
}

impl Score {
    /// The centipawns, unless it is a mate.
    pub fn centipawns(self) -> Option<i32> {
        if let Self::Centipawns(centipawns) = self { Some(centipawns) } else { None }
    }

    /// The moves to mate, if it is one.
    pub fn mate(self) -> Option<i32> {
        if let Self::Mate(moves) = self { Some(moves) } else { None }
    }

    /// White's view of a score that is `side`'s.
    #[must_use]
    pub fn for_white(self, side: Color) -> Self {
        side.pick(self, -self)
    }

    /// The score of a move, as PGN's evaluation of the position after it. Checkmate is a mate in 0.
    pub fn after_move(self, mover: Color) -> Eval {
        let after = if let Self::Mate(moves @ 1..) = self { Self::Mate(moves - 1) } else { self };
        after.for_white(mover).into()
    }

    /// The chances that this score stands for in `position`, between engines of Ferz's strength. They are measured
    /// in chess, and are only a guess in a variant.
    pub fn win_draw_loss(self, position: &(impl Copy + Into<ferz_variants::Position>)) -> WinDrawLoss {
        if (*position).into().outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            return WinDrawLoss { win: 0, draw: 1000, loss: 0 };
        }
        let lead = match self {
            Self::Centipawns(centipawns) => f64::from(centipawns),
            Self::Mate(1..) => f64::INFINITY,
            Self::Mate(_) => f64::NEG_INFINITY,
        };
        let chance = |lead: f64| (1000.0 / (1.0 + ((HALF_WON - lead) / SPREAD).exp())).round() as u32;
        let (win, loss) = (chance(lead), chance(-lead));
        WinDrawLoss { win, draw: 1000u32.saturating_sub(win + loss), loss }
    }
}

/// The opponent's view of the same position.
impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(centipawns.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

/// A quicker mate is better, and being mated later is less bad.
impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |score| match score {
            Self::Centipawns(centipawns) => (0, i64::from(centipawns)),
            Self::Mate(moves) => (if moves > 0 { 1 } else { -1 }, -i64::from(moves)),
        };
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// White's score.
impl From<Eval> for Score {
    fn from(eval: Eval) -> Self {
        match eval {
            Eval::Centipawns(centipawns) => Self::Centipawns(centipawns),
            Eval::Mate(moves) => Self::Mate(moves),
        }
    }
}

/// The score must be White's.
impl From<Score> for Eval {
    fn from(score: Score) -> Self {
        match score {
            Score::Centipawns(centipawns) => Self::Centipawns(centipawns),
            Score::Mate(moves) => Self::Mate(moves),
        }
    }
}

/// `+0.35`, `#3` or `#-2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Centipawns(centipawns) => format!("{:+.2}", f64::from(centipawns) / 100.0),
            Self::Mate(moves) => format!("#{moves}"),
        })
    }
}

/// The chances of the side to move, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinDrawLoss {
    /// Of winning.
    pub win: u32,
    /// Of drawing.
    pub draw: u32,
    /// Of losing.
    pub loss: u32,
}

#[cfg(test)]
mod tests {
    use super::Score::{Centipawns, Mate};
    use super::*;

    #[test]
    fn scores_sort_from_mated_to_mating() {
        let scores = [Mate(0), Mate(-1), Mate(-9), Centipawns(-20_000), Centipawns(5), Mate(9), Mate(1)];
        assert!(scores.is_sorted_by(|worse, better| worse < better));
    }

    #[test]
    fn a_score_is_one_field_in_json() {
        let (scores, json) = ([Centipawns(35), Mate(-2)], r#"[{"cp":35},{"mate":-2}]"#);
        assert_eq!(serde_json::to_string(&scores).unwrap(), json);
        assert_eq!(serde_json::from_str::<[Score; 2]>(json).unwrap(), scores);
    }

    #[test]
    fn a_move_brings_only_its_own_mate_nearer() {
        let evals = [Mate(3), Mate(-3), Centipawns(35)].map(|score| score.after_move(Color::Black));
        assert_eq!(evals, [Eval::Mate(-2), Eval::Mate(3), Eval::Centipawns(-35)]);
    }
}
