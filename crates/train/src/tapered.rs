//! Fits a sum of terms, each with a weight for the opening and one for the endgame, to expected points.

use rayon::prelude::*;

/// The lead, in centipawns, at which the odds of winning are e to 1.
pub(crate) const SCALE: f32 = 160.0;
/// The first five terms are the men, from pawn to queen.
const PIECE_VALUES: [f32; 5] = [100.0, 300.0, 300.0, 500.0, 900.0];
/// A weight is drawn back to where it began as if that were known to within about this many centipawns. It
/// keeps a small collection from fitting its own accidents.
const PRIOR_SPREAD: f32 = 40.0;
const STEPS: usize = 1500;
const BATCH: usize = 8192;
/// Sums are taken over chunks of this size and then in order, so any number of threads gets the same result.
const CHUNK: usize = 1024;
/// Adam's largest step, in centipawns, and its two memories.
const RATE: f32 = 1.0;
const DECAYS: [f32; 2] = [0.9, 0.99];

pub(crate) type Weights<const TERMS: usize> = [[f32; 2]; TERMS];

pub(crate) trait Example: Sync {
    /// This many positions count as one piece of evidence.
    const ALIKE: f32;

    /// The mover's points.
    fn points(&self) -> f32;
    /// From 1 in the opening to 0 in the endgame.
    fn opening(&self) -> f32;
    /// Gives each term that applies, with its count for the mover.
    fn visit(&self, each: impl FnMut(usize, i32));
}

/// The expected points, and how the opening's and the endgame's weights count towards them.
fn predict(weights: &[[f32; 2]], example: &impl Example) -> (f32, [f32; 2]) {
    let opening = example.opening();
    let (shares, mut score) = ([opening, 1.0 - opening], 0.0);
    example.visit(|term, count| {
        score += count as f32 * (weights[term][0] * shares[0] + weights[term][1] * shares[1]);
    });
    (crate::loss::sigmoid(score / SCALE), shares)
}

/// The summed slope of the cross-entropy.
fn gradient<const TERMS: usize>(weights: &Weights<TERMS>, examples: &[&impl Example]) -> Weights<TERMS> {
    let mut sums = [[0.0; 2]; TERMS];
    for &example in examples {
        let (expected, shares) = predict(weights, example);
        let error = expected - example.points();
        example.visit(|term, count| {
            for (sum, share) in sums[term].iter_mut().zip(shares) {
                *sum += error * share * count as f32 / SCALE;
            }
        });
    }
    sums
}

fn prior<const TERMS: usize>() -> Weights<TERMS> {
    std::array::from_fn(|term| [PIECE_VALUES.get(term).copied().unwrap_or(0.0); 2])
}

/// `training` must not be empty. `progress` is told the steps done and the steps in all.
pub(crate) fn fit<E: Example, const TERMS: usize>(
    training: &[E],
    seed: u64,
    mut progress: impl FnMut(usize, usize),
) -> Weights<TERMS> {
    let prior = prior::<TERMS>();
    let pull = E::ALIKE / (training.len() as f32 * PRIOR_SPREAD * PRIOR_SPREAD);
    let (mut weights, mut moments, mut rng) =
        (prior, [[[0.0_f32; 2]; 2]; TERMS], fastrand::Rng::with_seed(seed));
    let size = BATCH.min(training.len());
    for step in 0..STEPS {
        let batch: Vec<&E> =
            (0..size).map(|_| &training[rng.u64(..training.len() as u64) as usize]).collect();
        let parts: Vec<Weights<TERMS>> =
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
    weights
}

/// The mean squared error in points, with the usual piece values alone and with `weights`.
pub(crate) fn losses<const TERMS: usize>(
    weights: &Weights<TERMS>,
    held_out: &[impl Example],
) -> Option<[f32; 2]> {
    let loss = |weights: &Weights<TERMS>| {
        let errors =
            held_out.iter().map(|example| f64::from(predict(weights, example).0 - example.points()).powi(2));
        (errors.sum::<f64>() / held_out.len() as f64) as f32
    };
    (!held_out.is_empty()).then(|| [loss(&prior()), loss(weights)])
}
