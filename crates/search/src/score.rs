//! Scores: the search's own numbers, and what they mean to a user.

use std::fmt;

/// The longest line that is searched.
pub(crate) const MAX_PLY: usize = 240;

pub(crate) const INFINITE: i32 = 32_001;
pub(crate) const MATE: i32 = 32_000;
/// Mates lie from here up, and tablebase wins just below.
pub(crate) const LOWEST_MATE: i32 = MATE - MAX_PLY as i32;
pub(crate) const TABLE_WIN: i32 = LOWEST_MATE - 1;
pub(crate) const LOWEST_WIN: i32 = TABLE_WIN - MAX_PLY as i32;

pub(crate) const fn is_win(score: i32) -> bool {
    score >= LOWEST_WIN
}

pub(crate) const fn is_loss(score: i32) -> bool {
    score <= -LOWEST_WIN
}

pub(crate) const fn is_decisive(score: i32) -> bool {
    score.abs() >= LOWEST_WIN
}

// docs/design/strength.md says how these three are measured.
/// The search's units in a pawn of Stockfish's scale, which other tools assume.
const UNITS_PER_PAWN: f64 = 255.0;
/// The centipawns at which Ferz wins half of its games against itself.
const HALF_WON: f64 = 100.0;
/// The width of that logistic curve, in centipawns.
const SPREAD: f64 = 52.0;
/// Tablebase wins are shown as this many centipawns less the plies to reach the tables, as is customary.
pub(crate) const TABLE_WIN_CENTIPAWNS: i32 = 20_000;

/// Centipawns in the search's units, held well short of any win.
pub(crate) fn to_units(centipawns: i32) -> i32 {
    const MOST_CENTIPAWNS: i32 = 2000;
    (f64::from(centipawns.clamp(-MOST_CENTIPAWNS, MOST_CENTIPAWNS)) * UNITS_PER_PAWN / 100.0).round() as i32
}

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// Hundredths of a pawn, on Stockfish's scale. Tablebase wins are close below 20,000.
    Centipawns(i32),
    /// Mate in this many moves; zero or negative when the side to move is mated.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_units(units: i32) -> Self {
        match units.abs() {
            size if size >= LOWEST_MATE => Self::Mate(units.signum() * ((MATE - size + 1) / 2)),
            size if size >= LOWEST_WIN => {
                Self::Centipawns(units.signum() * (TABLE_WIN_CENTIPAWNS - TABLE_WIN + size))
            }
            _ => Self::Centipawns((f64::from(units) * 100.0 / UNITS_PER_PAWN).round() as i32),
        }
    }

    /// The chances that this score stands for in `position`, between engines of Ferz's strength. They are measured
    /// in chess, and are only a guess in a variant.
    pub fn win_draw_loss(self, position: &(impl Copy + Into<ferz_variants::Position>)) -> WinDrawLoss {
        if (*position).into().outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            return WinDrawLoss { win: 0, draw: 1000, loss: 0 };
        }
        let lead = f64::from(match self {
            Self::Centipawns(centipawns) => centipawns,
            Self::Mate(moves) => {
                if moves > 0 {
                    MATE
                } else {
                    -MATE
                }
            }
        });
        let chance = |lead: f64| (1000.0 / (1.0 + ((HALF_WON - lead) / SPREAD).exp())).round() as u32;
        let (win, loss) = (chance(lead), chance(-lead));
        WinDrawLoss { win, draw: 1000u32.saturating_sub(win + loss), loss }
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
