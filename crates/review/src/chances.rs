//! Winning chances and accuracy, by lichess's formulas.

use ferz_search::Score;

/// The slope of lichess's curve, for each of its centipawns.
const SLOPE: f64 = 0.003_682_08;
/// The curve is flat beyond this, and a mate counts as this.
pub(crate) const CEILING: f64 = 1000.0;
/// Up to here Ferz's centipawns are lichess's.
const KNEE: f64 = 300.0;
/// Beyond it, each of Ferz's is this many of lichess's; docs/design/review.md says how that is measured.
const FAR_SCALE: f64 = 0.55;

/// The score in lichess's centipawns, with no ceiling. A mate is infinite.
pub(crate) fn centipawns(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => {
            let (ours, near) = (f64::from(centipawns), f64::from(centipawns).clamp(-KNEE, KNEE));
            near + (ours - near) * FAR_SCALE
        }
        Score::Mate(1..) => f64::INFINITY,
        Score::Mate(_) => f64::NEG_INFINITY,
    }
}

fn curve(centipawns: f64) -> f64 {
    100.0 / (1.0 + (-SLOPE * centipawns.clamp(-CEILING, CEILING)).exp())
}

/// The winning chance of the side that has this score, from 0 to 100, on the scale of lichess's reviews.
pub fn winning_chance(score: Score) -> f64 {
    curve(centipawns(score))
}

/// The points of winning chance between the best move and another.
pub(crate) fn loss(best: Score, other: Score) -> f64 {
    (winning_chance(best) - winning_chance(other)).max(0.0)
}

pub(crate) fn move_accuracy(loss: f64) -> f64 {
    // Lichess's code adds the 1, which its published formula omits.
    (103.1668 * (-0.04354 * loss).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

/// One side's accuracy. `chances` are White's, at the start and after each ply; `losses` are that side's,
/// each with the index of its ply.
pub(crate) fn game_accuracy(chances: &[f64], losses: impl Iterator<Item = (usize, f64)>) -> Option<f64> {
    let window = (chances.len().saturating_sub(1) / 10).clamp(2, 8).min(chances.len());
    let (mut count, mut weights, mut weighted, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
    for (index, loss) in losses {
        let first = (index + 2).saturating_sub(window);
        let weight = deviation(&chances[first..first + window]).clamp(0.5, 12.0);
        let accuracy = move_accuracy(loss);
        count += 1.0;
        weights += weight;
        weighted += weight * accuracy;
        reciprocals += 1.0 / accuracy.max(1.0);
    }
    (count > 0.0).then(|| tenths((weighted / weights + count / reciprocals) / 2.0))
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}

/// Rounds to one decimal, which JSON gives back exactly.
pub(crate) fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_give_lichess_values() {
        for (centipawns, chance) in [(0.0, 50.0), (100.0, 59.10), (300.0, 75.11), (5000.0, 97.54)] {
            assert!((curve(centipawns) - chance).abs() < 0.005, "{centipawns}");
        }
        for (loss, accuracy) in [(0.0, 100.0), (5.0, 80.82), (10.0, 64.58), (15.0, 51.52)] {
            assert!((move_accuracy(loss) - accuracy).abs() < 0.01, "{loss}");
        }
    }

    #[test]
    fn accuracy_averages_the_weighted_and_the_harmonic_mean() {
        // The weights are 0.5 and 5, so the means are 67.80 and 78.48.
        let accuracy = game_accuracy(&[50.0, 50.0, 50.0, 40.0], [(0, 0.0), (2, 10.0)].into_iter());
        assert_eq!(accuracy, Some(73.1));
        assert_eq!(game_accuracy(&[50.0], std::iter::empty()), None);
    }
}
