//! Fits what calculation and the openings add to the network, on games that the network has not seen.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferz_nn::internals::policy::softmax;
use rayon::prelude::*;

use super::Progress;
use super::sample::Sample;
use crate::calculation::{KNOTS, SIGNS, SignWeights, correction, signs};
use crate::{Model, Predictor, Rating, Study};

/// The samples that are searched in each band of ratings, which evens the bands out.
const SAMPLES_IN_BAND: usize = 3000;
const BAND: u32 = 200;
/// The figures are for moves after this one, as is usual.
const LAST_OPENING_MOVE: u32 = 5;
const ROUNDS: usize = 150;
const RATE: f32 = 0.06;
/// Draws each weight towards nothing, as so many samples would.
const CAUTION: f32 = 1.0;
const WORTHS_IN_GAMES: [f32; 7] = [2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0];

/// One choice, among the candidates and the rest.
struct Case {
    rating: Rating,
    /// For each candidate, and then for all the other moves together.
    logits: Vec<f32>,
    signs: Vec<[f32; SIGNS]>,
    played: usize,
    /// If the move played is among the others, its share of them; and the largest share.
    shares_of_rest: [f32; 2],
    /// In a known opening, the games with the move played, and all the games.
    games: Option<[f32; 2]>,
    is_in_opening: bool,
}

impl Case {
    fn new(predictor: &mut Predictor, model: &Model, sample: Sample) -> Self {
        let (position, rating) = (sample.game.position(), Rating::nearest(sample.rating));
        let mut study = Study {
            game: &sample.game,
            moves: position.legal_moves(),
            glances: sample.glances,
            candidates: Vec::new(),
        };
        predictor.calculate(&mut study);
        let mut chances = predictor.logits(&study, rating);
        let signs = signs(&study.candidates, &chances);
        softmax(&mut chances, 1.0);
        let mut logits: Vec<f32> = study
            .candidates
            .iter()
            .map(|candidate| std::mem::take(&mut chances[candidate.index]).ln())
            .collect();
        let rest = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        logits.push(rest.ln());
        let played = study.candidates.iter().position(|candidate| candidate.index == sample.played);
        let games = model.openings.games(position, &study.moves, rating);
        Self {
            rating,
            logits,
            played: played.unwrap_or(signs.len()),
            signs,
            shares_of_rest: [
                played.map_or(chances[sample.played] / rest, |_| 1.0),
                chances.iter().copied().fold(0.0, f32::max) / rest,
            ],
            games: games.map(|games| [games[sample.played], games.iter().sum()]),
            is_in_opening: position.fullmove_number() <= LAST_OPENING_MOVE,
        }
    }

    fn chances(&self, weights: &SignWeights) -> Vec<f32> {
        let mut chances = self.logits.clone();
        chances
            .iter_mut()
            .zip(&self.signs)
            .for_each(|(logit, signs)| *logit += correction(weights, signs, self.rating));
        softmax(&mut chances, 1.0);
        chances
    }

    /// The chance of the move played, and whether no other is likelier.
    fn outcome(&self, weights: &SignWeights) -> (f32, bool) {
        let mut chances = self.chances(weights);
        let played = chances[self.played] * self.shares_of_rest[0];
        chances[self.signs.len()] *= self.shares_of_rest[1];
        (played, chances.iter().all(|&chance| chance <= played))
    }
}

/// Completes `model`, whose network is trained. Nothing if it was stopped.
pub(super) fn calibrate(model: Model, held_out: &[u8], stop: &AtomicBool) -> Option<(Model, Progress)> {
    let mut samples: Vec<_> = Sample::split(held_out).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut samples);
    let mut counts = HashMap::new();
    let has_room = |sample: &Sample| {
        let count = counts.entry(Rating::nearest(sample.rating).get() / BAND).or_insert(0);
        *count += 1;
        *count <= SAMPLES_IN_BAND
    };
    let samples: Vec<_> = samples.into_iter().filter_map(Sample::read).filter(has_room).collect();
    let (model, share) = (Arc::new(model), samples.len().div_ceil(rayon::current_num_threads()).max(1));
    let cases = samples.into_par_iter().with_min_len(share).map_init(
        || Predictor::with_model(model.clone()),
        |predictor, sample| (!stop.load(Relaxed)).then(|| Case::new(predictor, &model, sample)),
    );
    let cases: Vec<Case> = cases.collect::<Option<_>>()?;
    let mut model = Arc::into_inner(model)?;
    model.calculation = fit_calculation(&cases);

    let known: Vec<_> =
        cases.iter().filter_map(|case| Some((case.games?, case.outcome(&model.calculation).0))).collect();
    let likelihood = |worth: f32| {
        known
            .iter()
            .map(|([played, all], chance)| ((chance * worth + played) / (worth + all)).ln())
            .sum::<f32>()
    };
    model.worth_in_games =
        WORTHS_IN_GAMES.into_iter().max_by(|&a, &b| likelihood(a).total_cmp(&likelihood(b)))?;

    let judged: Vec<_> = cases.iter().filter(|case| !case.is_in_opening).collect();
    let mean = |measure: fn((f32, bool)) -> f64| {
        let total = |weights| judged.iter().map(|case| measure(case.outcome(weights))).sum::<f64>();
        [total(&SignWeights::default()), total(&model.calculation)]
            .map(|total| total / judged.len().max(1) as f64)
    };
    let (shares, losses) =
        (mean(|(_, is_likeliest)| is_likeliest.into()), mean(|(chance, _)| -f64::from(chance).ln()));
    Some((model, Progress::HeldOut { moves: judged.len(), shares, losses }))
}

/// A logistic regression, by Adam on all the cases at once.
fn fit_calculation(cases: &[Case]) -> SignWeights {
    let [mut weights, mut momenta, mut squares] = [SignWeights::default(); 3];
    for round in 0..ROUNDS {
        let mut slopes = weights.map(|weights| weights.map(|weight| CAUTION * weight));
        for case in cases.iter().filter(|case| !case.signs.is_empty()) {
            for (index, (chance, signs)) in case.chances(&weights).into_iter().zip(&case.signs).enumerate() {
                let error = chance - f32::from(index == case.played);
                for (slopes, share) in slopes.iter_mut().zip(case.rating.shares(KNOTS)) {
                    slopes.iter_mut().zip(signs).for_each(|(slope, sign)| *slope += error * share * sign);
                }
            }
        }
        let rate = RATE * (1.0 - round as f32 / ROUNDS as f32);
        let state = momenta.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
        for ((weight, slope), (momentum, square)) in
            weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened()).zip(state)
        {
            *momentum += 0.1 * (slope - *momentum);
            *square += 0.05 * (slope * slope - *square);
            *weight -= rate * *momentum / (square.sqrt() + 1e-3);
        }
    }
    weights
}
