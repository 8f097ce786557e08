//! The generalised sequential probability ratio test, as Michel Van den Bergh applied it to game pairs.
//!
//! For each hypothesis it finds the distribution of pair scores that satisfies the hypothesis and best explains
//! the games, and compares the two likelihoods.

use std::str::FromStr;

use serde::Serialize;

use super::{NELO_PER_DEVIATION, PAIR_SCORES, Pentanomial, mean_and_variance, score_of};
use crate::Error;

/// The scale of an SPRT's bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Model {
    /// Normalised Elo, with which a test's length does not depend on the draw rate.
    #[default]
    Normalized,
    /// Ordinary Elo.
    Logistic,
}

impl FromStr for Model {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "normalized" | "normalised" => Ok(Self::Normalized),
            "logistic" => Ok(Self::Logistic),
            _ => Err(Error::Settings(format!("`{text}` is not `normalized` or `logistic`"))),
        }
    }
}

/// What an SPRT can accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    /// The lead is nearer the lower bound: the test fails.
    H0,
    /// The lead is nearer the upper bound: the test passes.
    H1,
}

/// A test of whether the first engine leads by `elo0` or by `elo1`, which stops as soon as the games tell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    alpha: f64,
    beta: f64,
    model: Model,
}

/// Stands in for a count of zero, so that every outcome stays possible.
const UNSEEN: f64 = 1e-3;
const WIDEST_BOUND: f64 = 400.0;
const MOST_STEPS: usize = 100;
const TOLERANCE: f64 = 1e-10;

impl Sprt {
    /// A test that passes with chance `alpha` if the lead is `elo0`, and fails with chance `beta` if it is `elo1`.
    pub fn new(elo0: f64, elo1: f64, alpha: f64, beta: f64, model: Model) -> Result<Self, Error> {
        if !(-WIDEST_BOUND <= elo0 && elo0 < elo1 && elo1 <= WIDEST_BOUND) {
            let cause = format!("the SPRT's bounds {elo0},{elo1} must rise, and lie within ±{WIDEST_BOUND}");
            return Err(Error::Settings(cause));
        }
        if !(alpha > 0.0 && alpha < 0.5 && beta > 0.0 && beta < 0.5) {
            return Err(Error::Settings("the SPRT's alpha and beta must lie between 0 and 0.5".into()));
        }
        Ok(Self { elo0, elo1, alpha, beta, model })
    }

    /// The log-likelihood ratios at which the test accepts H0 and H1.
    pub fn thresholds(&self) -> (f64, f64) {
        ((self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln())
    }

    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(&self, results: &Pentanomial) -> f64 {
        let counts = results.0.map(|count| (count as f64).max(UNSEEN));
        let total: f64 = counts.iter().sum();
        let seen = counts.map(|count| count / total);
        let [null, alternative] = [self.elo0, self.elo1].map(|elo| match self.model {
            Model::Logistic => likeliest_with_zero_mean(&seen, PAIR_SCORES.map(|x| x - score_of(elo))),
            Model::Normalized => likeliest_with_lead(&seen, elo / NELO_PER_DEVIATION),
        });
        (0..5).map(|i| results.0[i] as f64 * (alternative[i] / null[i]).ln()).sum()
    }

    /// The hypothesis that a log-likelihood ratio proves, if any.
    pub fn decide(&self, llr: f64) -> Option<Hypothesis> {
        let (lower, upper) = self.thresholds();
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }
}

impl std::fmt::Display for Sprt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let unit = if self.model == Model::Normalized { "nElo" } else { "Elo" };
        write!(f, "[{}, {}] {unit}", self.elo0, self.elo1)
    }
}

/// The distribution that best explains `seen` among those under which `values` average zero.
///
/// It is `seen / (1 + θ·value)`, where the multiplier θ is the root of a falling function.
fn likeliest_with_zero_mean(seen: &[f64; 5], values: [f64; 5]) -> [f64; 5] {
    let mut low = -1.0 / values.into_iter().fold(TOLERANCE, f64::max);
    let mut high = -1.0 / values.into_iter().fold(-TOLERANCE, f64::min);
    let mut theta = 0.0;
    for _ in 0..MOST_STEPS {
        let (mut mean, mut slope) = (0.0, 0.0);
        for i in 0..5 {
            let x = values[i] / (1.0 + theta * values[i]);
            (mean, slope) = (mean + seen[i] * x, slope + seen[i] * x * x);
        }
        if mean.abs() < TOLERANCE {
            break;
        }
        *(if mean > 0.0 { &mut low } else { &mut high }) = theta;
        let newton = theta + mean / slope;
        theta = if low < newton && newton < high { newton } else { low.midpoint(high) };
    }
    let chances: [f64; 5] = std::array::from_fn(|i| seen[i] / (1.0 + theta * values[i]));
    let total: f64 = chances.iter().sum();
    chances.map(|chance| chance / total)
}

/// The distribution that best explains `seen` among those whose mean is `lead` standard deviations above ½.
///
/// The condition is not linear, so it is linearised at the last answer until that settles.
fn likeliest_with_lead(seen: &[f64; 5], lead: f64) -> [f64; 5] {
    let mut chances = [0.2; 5];
    for _ in 0..MOST_STEPS {
        let (mean, variance) = mean_and_variance(&chances);
        let values =
            PAIR_SCORES.map(|x| x - 0.5 - lead * (variance + (x - mean).powi(2)) / (2.0 * variance.sqrt()));
        let last = std::mem::replace(&mut chances, likeliest_with_zero_mean(seen, values));
        if last.iter().zip(chances).all(|(last, now)| (last - now).abs() < TOLERANCE) {
            break;
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    fn llr(model: Model, counts: [u64; 5]) -> f64 {
        Sprt::new(0.0, 5.0, 0.05, 0.05, model).unwrap().llr(&Pentanomial(counts))
    }

    /// The expected values are from SciPy's SLSQP, maximising each likelihood under its constraint directly.
    #[test]
    fn the_ratio_agrees_with_a_general_optimiser() {
        let cases = [
            ([5, 20, 40, 30, 5], 0.1922, 0.2705),
            ([39, 2226, 31451, 2412, 40], 2.8479, -68.7187),
            ([1, 3, 10, 40, 60], 1.8669, 1.5884),
        ];
        for (counts, normalized, logistic) in cases {
            assert!((llr(Model::Normalized, counts) - normalized).abs() < 1e-3, "{counts:?}");
            assert!((llr(Model::Logistic, counts) - logistic).abs() < 1e-3, "{counts:?}");
        }
    }

    #[test]
    fn uniform_results_move_the_test_the_right_way() {
        for model in [Model::Normalized, Model::Logistic] {
            assert_eq!(llr(model, [0; 5]), 0.0);
            assert!(llr(model, [0, 0, 0, 0, 5]) > 0.0 && llr(model, [0, 0, 0, 0, 500]) > 2.95);
            assert!(llr(model, [5, 0, 0, 0, 0]) < 0.0 && llr(model, [500, 0, 0, 0, 0]) < -2.95);
            assert!(llr(model, [0, 0, 5, 0, 0]) < 0.0 && llr(model, [0, 0, 50_000, 0, 0]) < -2.95);
        }
    }

    #[test]
    fn senseless_bounds_are_refused() {
        for (elo0, elo1, alpha) in
            [(5.0, 0.0, 0.05), (0.0, f64::NAN, 0.05), (0.0, 5.0, 0.0), (0.0, 1e9, 0.05)]
        {
            assert!(Sprt::new(elo0, elo1, alpha, 0.05, Model::Logistic).is_err());
        }
    }
}
