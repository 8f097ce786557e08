//! One rating for each of many engines, by maximum likelihood under the logistic model.

use super::{ELO_PER_LOGIT, Z_95};

/// One or two games between the same engines from the same opening.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub players: [usize; 2],
    pub games: f64,
    /// The first player's points.
    pub points: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub elo: f64,
    /// Half the width of the 95% interval, of the difference from the anchor or from the mean.
    pub error: f64,
}

/// Each engine is given this much of a drawn game against a common opponent, so that a clean sweep is finite.
const PRIOR_GAMES: f64 = 0.5;
/// The variance of this many level games without draws is mixed into the measured one, which may be zero.
const PRIOR_SPREAD_GAMES: f64 = 2.0;
/// The longest step of Newton's method, in log-odds.
const LONGEST_STEP: f64 = 1.0;
const MOST_STEPS: usize = 200;
const TOLERANCE: f64 = 1e-9;

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Ratings relative to the `anchor`, or with a mean of zero.
pub(crate) fn rate(players: usize, samples: &[Sample], anchor: Option<usize>) -> Vec<Rating> {
    let mut strengths = vec![0.0; players];
    let mut covariance = Vec::new();
    for _ in 0..MOST_STEPS {
        let mut slope = vec![0.0; players];
        let mut information = vec![vec![0.0; players]; players];
        for (player, &strength) in strengths.iter().enumerate() {
            let chance = expected(strength);
            slope[player] = PRIOR_GAMES * (0.5 - chance);
            information[player][player] = PRIOR_GAMES * chance * (1.0 - chance);
        }
        for &Sample { players: [a, b], games, points } in samples {
            let chance = expected(strengths[a] - strengths[b]);
            for (player, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[player] += sign * (points - games * chance);
                information[player][player] += games * chance * (1.0 - chance);
                information[player][other] -= games * chance * (1.0 - chance);
            }
        }
        covariance = invert(information);
        let step: Vec<f64> = covariance.iter().map(|row| dot(row, &slope)).collect();
        let longest = step.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        strengths
            .iter_mut()
            .zip(step)
            .for_each(|(strength, step)| *strength += step / (longest / LONGEST_STEP).max(1.0));
        if longest < TOLERANCE {
            break;
        }
    }

    let dispersion = dispersion(samples, &strengths);
    let share = |player| anchor.map_or(1.0 / players as f64, |anchor| f64::from(player == anchor));
    let rating = |player| {
        let contrast: Vec<f64> =
            (0..players).map(|other| f64::from(other == player) - share(other)).collect();
        let variance: f64 =
            covariance.iter().zip(&contrast).map(|(row, weight)| weight * dot(row, &contrast)).sum();
        let error = Z_95 * ELO_PER_LOGIT * (dispersion * variance.max(0.0)).sqrt();
        Rating { elo: ELO_PER_LOGIT * dot(&contrast, &strengths), error }
    };
    (0..players).map(rating).collect()
}

/// How much the pairs really vary, against independent games without draws. Draws and shared openings lower it.
fn dispersion(samples: &[Sample], strengths: &[f64]) -> f64 {
    let (mut seen, mut modelled) = (0.0, 0.0);
    for &Sample { players: [a, b], games, points } in samples {
        let chance = expected(strengths[a] - strengths[b]);
        seen += (points - games * chance).powi(2);
        modelled += games * chance * (1.0 - chance);
    }
    // Fitting the ratings has used up part of the variation.
    let unfitted = (1.0 - (strengths.len() - 1) as f64 / samples.len().max(1) as f64).max(0.0);
    let prior = PRIOR_SPREAD_GAMES / 4.0;
    (seen + prior) / (modelled * unfitted + prior)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for k in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[k]);
        let pivot = std::mem::replace(&mut pivot_row[k], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[k]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[k] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(counts: [usize; 5]) -> Vec<Sample> {
        let pair =
            |half_points: usize| Sample { players: [0, 1], games: 2.0, points: half_points as f64 / 2.0 };
        (0..5).flat_map(|half_points| vec![pair(half_points); counts[half_points]]).collect()
    }

    #[test]
    fn two_engines_are_rated_as_in_a_match() {
        let ratings = rate(2, &pairs([5, 20, 40, 30, 5]), Some(1));
        assert!((ratings[0].elo - 17.4).abs() < 0.1 && (ratings[0].error - 32.3).abs() < 0.7, "{ratings:?}");
        assert_eq!(ratings[1], Rating { elo: 0.0, error: 0.0 });
    }

    #[test]
    fn a_sweep_and_an_engine_with_no_games_are_finite() {
        let ratings = rate(3, &pairs([0, 0, 0, 0, 5]), None);
        assert!(ratings[0].elo > ratings[2].elo && ratings[2].elo > ratings[1].elo);
        assert!(ratings.iter().all(|rating| (100.0..2000.0).contains(&rating.error)), "{ratings:?}");
    }
}
