//! The statistics of matches. Two games with one opening are not independent, so the unit is the pair.
//!
//! ```
//! use ferz_arena::stats::Pentanomial;
//!
//! let estimate = Pentanomial([5, 20, 40, 30, 5]).estimate().unwrap();
//! assert_eq!(format!("{:.1} ± {:.1}", estimate.elo, estimate.error), "17.4 ± 32.3");
//! ```

mod pairs;
mod ratings;
mod sprt;

pub use pairs::{Estimate, Pentanomial};
pub(crate) use ratings::{Sample, rate};
pub use sprt::{Hypothesis, Model, Sprt};

use std::f64::consts::LN_10;

/// Standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// Elo points for one unit of log-odds.
const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

/// Normalised Elo for a lead of one standard deviation of a pair's score.
const NELO_PER_DEVIATION: f64 = 2.0 * ELO_PER_LOGIT / std::f64::consts::SQRT_2;

fn elo_of(score: f64) -> f64 {
    ELO_PER_LOGIT * (score / (1.0 - score)).ln()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + (-elo / ELO_PER_LOGIT).exp())
}

/// A pair's possible scores, as shares of its two points.
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

fn mean_and_variance(chances: &[f64; 5]) -> (f64, f64) {
    let expect =
        |value: &dyn Fn(f64) -> f64| chances.iter().zip(PAIR_SCORES).map(|(p, x)| p * value(x)).sum();
    let mean: f64 = expect(&|x| x);
    (mean, expect(&|x| (x - mean).powi(2)))
}

#[cfg(test)]
mod simulation;
