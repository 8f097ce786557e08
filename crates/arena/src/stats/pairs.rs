//! What a set of game pairs says of the difference in strength.

use std::f64::consts::SQRT_2;

use serde::Serialize;

use super::{NELO_PER_DEVIATION, PAIR_SCORES, Z_95, elo_of, mean_and_variance};

/// How many pairs of games ended with 0, ½, 1, 1½ and 2 points for the first engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pentanomial(pub [u64; 5]);

/// The first engine's lead. Every field is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Its share of the points, from 0 to 1.
    pub score: f64,
    /// The lead in logistic Elo.
    pub elo: f64,
    /// Half the width of the 95% interval of `elo`.
    pub error: f64,
    /// The lead in normalised Elo, which allows for the draw rate.
    pub nelo: f64,
    /// Half the width of the 95% interval of `nelo`.
    pub nelo_error: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub los: f64,
}

/// A few like results do not prove that results never vary: the variance is at least this, over the pairs.
const LEAST_VARIANCE: f64 = 0.25;

/// A clean sweep has no finite Elo, so a score stays this share of one pair's points away from 0 and 1.
const SWEEP_MARGIN: f64 = 0.125;

impl Pentanomial {
    /// The number of pairs.
    pub fn pairs(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The estimate, once there is a pair.
    pub fn estimate(&self) -> Option<Estimate> {
        let pairs = Some(self.pairs()).filter(|&pairs| pairs > 0)? as f64;
        let shares = self.0.map(|count| count as f64 / pairs);
        let (score, variance) = mean_and_variance(&shares);
        let deviation = variance.max(LEAST_VARIANCE / pairs).sqrt();
        let standard_error = deviation / pairs.sqrt();
        let lead = (score - 0.5) / deviation;
        // The deviation is itself an estimate, which in a rout widens the interval of their ratio.
        let influence = |x: f64| {
            let z = (x - score) / deviation;
            z - lead * (z * z - 1.0) / 2.0
        };
        let lead_variance: f64 =
            shares.iter().zip(PAIR_SCORES).map(|(share, x)| share * influence(x).powi(2)).sum();
        let margin = SWEEP_MARGIN / pairs;
        let elo = |score: f64| elo_of(score.clamp(margin, 1.0 - margin));
        Some(Estimate {
            score,
            elo: elo(score),
            error: (elo(score + Z_95 * standard_error) - elo(score - Z_95 * standard_error)) / 2.0,
            nelo: lead * NELO_PER_DEVIATION,
            nelo_error: Z_95 * (lead_variance.max(1.0) / pairs).sqrt() * NELO_PER_DEVIATION,
            los: 0.5 * libm::erfc((0.5 - score) / standard_error / SQRT_2),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_give_the_known_figures() {
        let Estimate { score, elo, error, nelo, los, .. } =
            Pentanomial([5, 20, 40, 30, 5]).estimate().unwrap();
        assert_eq!(
            format!("{score:.3} {elo:.1} {error:.1} {nelo:.1} {los:.3}"),
            "0.525 17.4 32.3 26.0 0.855"
        );
    }

    #[test]
    fn uniform_results_give_finite_figures_and_admit_doubt() {
        assert_eq!(Pentanomial::default().estimate(), None);
        for counts in [[0, 0, 0, 0, 5], [0, 0, 5, 0, 0], [1, 0, 0, 0, 0]] {
            let Estimate { elo, error, nelo, los, .. } = Pentanomial(counts).estimate().unwrap();
            assert!([elo, error, nelo, los].iter().all(|figure| figure.is_finite()), "{counts:?}");
            assert!(error > 100.0, "{counts:?}");
        }
    }
}
