//! Misjudging each move a little: how a level errs where people's games cannot show it.

use fastrand::Rng;
use ferz_search::{Line, Score};

use super::level::Level;

/// A mate counts as this many centipawns, less `PER_MOVE_TO_MATE` for each move.
const MATE: f64 = 30_000.0;
const PER_MOVE_TO_MATE: f64 = 100.0;

/// Puts `lines` in the order in which `level` prefers them.
pub(super) fn blur<M>(lines: &mut [Line<M>], level: &Level, rng: &mut Rng) {
    lines.sort_by_cached_key(|line| -(centipawns(line.score) + level.blur * bell_curve(rng)) as i64);
}

pub(super) fn centipawns(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => centipawns.into(),
        Score::Mate(moves) if moves > 0 => MATE - PER_MOVE_TO_MATE * f64::from(moves),
        Score::Mate(moves) => -MATE - PER_MOVE_TO_MATE * f64::from(moves),
    }
}

/// Nearly normal, with a deviation of 1 and never beyond 3, so that no fluke throws a queen away. It uses
/// only sums, which every platform rounds alike.
fn bell_curve(rng: &mut Rng) -> f64 {
    2.0 * (rng.f64() + rng.f64() + rng.f64()) - 3.0
}
