//! Scores: the search's own numbers, and what they mean to a user.

use ferz_score::TABLE_WIN_CENTIPAWNS;
pub use ferz_score::{Score, WinDrawLoss};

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

// docs/design/strength.md says how it is measured.
/// The search's units in a pawn of Stockfish's scale, which other tools assume.
const UNITS_PER_PAWN: f64 = 255.0;

/// Centipawns in the search's units, held well short of any win.
pub(crate) fn to_units(centipawns: i32) -> i32 {
    const MOST_CENTIPAWNS: i32 = 2000;
    (f64::from(centipawns.clamp(-MOST_CENTIPAWNS, MOST_CENTIPAWNS)) * UNITS_PER_PAWN / 100.0).round() as i32
}

/// The search's units as a user sees them.
pub(crate) fn to_score(units: i32) -> Score {
    match units.abs() {
        size if size >= LOWEST_MATE => Score::Mate(units.signum() * ((MATE - size + 1) / 2)),
        size if size >= LOWEST_WIN => {
            Score::Centipawns(units.signum() * (TABLE_WIN_CENTIPAWNS - TABLE_WIN + size))
        }
        _ => Score::Centipawns((f64::from(units) * 100.0 / UNITS_PER_PAWN).round() as i32),
    }
}
