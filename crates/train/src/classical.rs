//! Fits the classical evaluation to the results of games.

use ferz_chess::Position;
use ferz_formats::pgn::Game;
use ferz_nn::Network;
use ferz_nn::internals::{Classical, OPENING, TERMS, phase, visit_terms};
use rayon::prelude::*;

use crate::TrainError;
use crate::historical::quiet_positions;

/// The lead, in centipawns, at which the odds of winning are e to 1.
const SCALE: f32 = 160.0;
const PIECE_VALUES: [f32; 5] = [100.0, 300.0, 300.0, 500.0, 900.0];
/// A weight is drawn back to where it began as if that were known to within about this many centipawns. It
/// keeps a small collection from fitting its own accidents.
const PRIOR_SPREAD: f32 = 40.0;
/// The positions of a game share one result, so this many count as one piece of evidence.
const POSITIONS_PER_GAME: f32 = 50.0;
const STEPS: usize = 1500;
const BATCH: usize = 8192;
/// Sums are taken over chunks of this size and then in order, so any number of threads gets the same result.
const CHUNK: usize = 1024;
/// Adam's largest step, in centipawns, and its two memories.
const RATE: f32 = 1.0;
const DECAYS: [f32; 2] = [0.9, 0.99];
/// One game in so many is kept out of training.
const HELD_OUT: usize = 20;

type Weights = [[f32; 2]; TERMS];
/// A position, and the mover's points.
type Example = (Position, f32);

/// Collects games, and fits a classical tapered evaluation to their results.
#[derive(Debug, Default)]
pub struct ClassicalFit {
    games: usize,
    training: Vec<Example>,
    held_out: Vec<Example>,
}

/// What a [`ClassicalFit`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fitted {
    /// The evaluation. Its [bytes](Network::to_bytes) are text.
    pub evaluation: Network,
    /// The mean squared error in points on the held-out games, if there were enough games for any: with
    /// the usual piece values alone, and with the fitted weights.
    pub losses: Option<[f32; 2]>,
}

/// The expected points, and how the opening's and the endgame's weights count towards them.
fn predict(weights: &Weights, position: &Position) -> (f32, [f32; 2]) {
    let opening = phase(position) as f32 / OPENING as f32;
    let (shares, mut score) = ([opening, 1.0 - opening], 0.0);
    visit_terms(position, |term, count| {
        score += count as f32 * (weights[term][0] * shares[0] + weights[term][1] * shares[1]);
    });
    (crate::loss::sigmoid(score / SCALE), shares)
}

/// The summed slope of the cross-entropy.
fn gradient(weights: &Weights, examples: &[&Example]) -> Weights {
    let mut sums = [[0.0; 2]; TERMS];
    for (position, points) in examples {
        let (expected, shares) = predict(weights, position);
        visit_terms(position, |term, count| {
            for (sum, share) in sums[term].iter_mut().zip(shares) {
                *sum += (expected - points) * share * count as f32 / SCALE;
            }
        });
    }
    sums
}

impl ClassicalFit {
    /// Takes a game's quiet positions after the first `skip_plies`, and says whether it has a result.
    pub fn add(&mut self, game: &Game, skip_plies: usize) -> bool {
        let Some((positions, winner)) = quiet_positions(game, skip_plies) else { return false };
        self.games += 1;
        let examples =
            if self.games.is_multiple_of(HELD_OUT) { &mut self.held_out } else { &mut self.training };
        examples.extend(
            positions.map(|position| {
                (position, winner.map_or(0.5, |winner| f32::from(winner == position.turn())))
            }),
        );
        true
    }

    /// The number of positions taken.
    pub fn positions(&self) -> usize {
        self.training.len() + self.held_out.len()
    }

    /// Fits the weights, and tells `progress` the steps done and the steps in all.
    ///
    /// # Errors
    /// If there is no position.
    pub fn fit(&self, seed: u64, mut progress: impl FnMut(usize, usize)) -> Result<Fitted, TrainError> {
        if self.training.is_empty() {
            return Err(TrainError::Unworkable("no game has a result and enough moves".into()));
        }
        let prior: Weights = std::array::from_fn(|term| [PIECE_VALUES.get(term).copied().unwrap_or(0.0); 2]);
        let pull = POSITIONS_PER_GAME / (self.training.len() as f32 * PRIOR_SPREAD * PRIOR_SPREAD);
        let (mut weights, mut moments, mut rng) =
            (prior, [[[0.0_f32; 2]; 2]; TERMS], fastrand::Rng::with_seed(seed));
        let size = BATCH.min(self.training.len());
        for step in 0..STEPS {
            let batch: Vec<&Example> =
                (0..size).map(|_| &self.training[rng.u64(..self.training.len() as u64) as usize]).collect();
            let parts: Vec<Weights> =
                batch.par_chunks(CHUNK).map(|chunk| gradient(&weights, chunk)).collect();
            let rate = RATE * (1.0 - step as f32 / STEPS as f32);
            for (term, stage) in (0..TERMS).flat_map(|term| [(term, 0), (term, 1)]) {
                let (weight, [mean, square]) = (&mut weights[term][stage], &mut moments[term][stage]);
                let slope = parts.iter().map(|part| part[term][stage]).sum::<f32>() / size as f32
                    + pull * (*weight - prior[term][stage]);
                *mean += (1.0 - DECAYS[0]) * (slope - *mean);
                *square += (1.0 - DECAYS[1]) * (slope * slope - *square);
                *weight -= rate * *mean / (*square + f32::MIN_POSITIVE).sqrt();
            }
            progress(step + 1, STEPS);
        }
        let loss = |weights: &Weights| {
            let errors = self
                .held_out
                .iter()
                .map(|(position, points)| f64::from(predict(weights, position).0 - points).powi(2));
            (errors.sum::<f64>() / self.held_out.len() as f64) as f32
        };
        Ok(Fitted {
            evaluation: Classical { weights: weights.map(|pair| pair.map(|weight| weight.round() as i16)) }
                .into(),
            losses: (!self.held_out.is_empty()).then(|| [loss(&prior), loss(&weights)]),
        })
    }
}
