//! Tuning a variant's evaluation on its own games.

use std::sync::Arc;

use fastrand::Rng;
use ferz_search::internals::{VariantSearch, Weights};
use ferz_search::{Limits, Signals};
use ferz_variants::{Game, Position, Variant};
use rayon::prelude::*;

use crate::TrainError;

/// The score that multiplies the odds of winning by e.
const SCALE: f32 = 400.0;
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 2..=9;
const LONGEST_GAME: usize = 400;
/// A game is given up at this score.
const WON: i32 = 3000;
/// A position's label is this much of the next one's, and the rest is its own search score.
const FORESIGHT: f32 = 0.93;
const GAMES_PER_SEARCHER: usize = 16;
/// The oldest positions make way beyond this many.
const MOST_SAMPLES: usize = 1_500_000;
const PASSES: usize = 3;
const FIRST_RATE: f32 = 25.0;
/// Keeps the first steps of a rare term small.
const RATE_DAMPING: f32 = 0.5;

/// Rounds of self-play, each followed by a fit to the games so far. The same seed gives the same games on any
/// number of threads.
pub struct VariantFit {
    weights: Arc<Weights>,
    samples: Vec<(Position, f32)>,
    rng: Rng,
}

impl VariantFit {
    /// Starts from material alone or, with `from_embedded`, from the weights that Ferz plays with.
    pub fn new(variant: Variant, from_embedded: bool, seed: u64) -> Result<Self, TrainError> {
        if variant.is_chess() {
            return Err(TrainError::Unworkable(
                "chess is evaluated by the network: see `ferz train fit`".into(),
            ));
        }
        let weights =
            if from_embedded { Weights::embedded(variant) } else { Weights::untrained(variant).into() };
        Ok(Self { weights, samples: Vec::new(), rng: Rng::with_seed(seed) })
    }

    /// Plays games at so many nodes a move, and fits. Returns the loss on those games before and after.
    pub fn round(&mut self, games: usize, nodes: u64) -> Result<[f32; 2], TrainError> {
        let seeds: Vec<_> = (0..games).map(|_| self.rng.u64(..)).collect();
        let play_some = |seeds: &[u64]| {
            let mut search = VariantSearch::new(self.weights.clone(), 1)?;
            let play = |&seed| play(&mut search, self.weights.variant(), nodes, seed);
            Ok(seeds.iter().flat_map(play).collect::<Vec<_>>())
        };
        let fresh = seeds
            .par_chunks(GAMES_PER_SEARCHER)
            .map(play_some)
            .collect::<Result<Vec<_>, TrainError>>()?
            .concat();
        self.samples.extend(&fresh);
        self.samples.drain(..self.samples.len().saturating_sub(MOST_SAMPLES));

        let mut pairs: Vec<_> =
            self.weights.pairs.iter().map(|pair| pair.map(|weight| weight as f32)).collect();
        let before = loss(&pairs, &fresh);
        self.descend(&mut pairs);
        Arc::make_mut(&mut self.weights).pairs =
            pairs.iter().map(|pair| pair.map(|weight| weight.round() as i32)).collect();
        Ok([before, loss(&pairs, &fresh)])
    }

    /// AdaGrad, which lets rare terms learn as well as common ones.
    fn descend(&mut self, pairs: &mut [[f32; 2]]) {
        let (mut squares, mut terms) = (vec![[RATE_DAMPING; 2]; pairs.len()], Vec::new());
        let steps = PASSES * self.samples.len();
        for step in 0..steps {
            let (position, label) = &self.samples[self.rng.usize(..self.samples.len())];
            let (chance, shares) = predict(pairs, position, &mut terms);
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            for (&(term, count), half) in terms.iter().flat_map(|term| [(term, 0), (term, 1)]) {
                let gradient = (chance - label) * count * shares[half];
                squares[term][half] += gradient * gradient;
                pairs[term][half] -= rate * gradient / squares[term][half].sqrt();
            }
        }
    }

    /// The number of positions that it is fitted to.
    pub fn positions(&self) -> usize {
        self.samples.len()
    }

    /// The weights, in the form of the files that Ferz embeds.
    pub fn text(&self) -> String {
        self.weights.to_string()
    }
}

fn winning_chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

/// The mover's chance, and the shares of the two weights of a pair. It leaves the position's terms in `terms`.
fn predict(pairs: &[[f32; 2]], position: &Position, terms: &mut Vec<(usize, f32)>) -> (f32, [f32; 2]) {
    terms.clear();
    let full =
        Weights::terms(position, |term, count| terms.extend((count != 0).then_some((term, count as f32))));
    let worth =
        |&(term, count): &(usize, f32)| count * (pairs[term][0] * full + pairs[term][1] * (1.0 - full));
    (winning_chance(terms.iter().map(worth).sum()), [full, 1.0 - full])
}

fn loss(pairs: &[[f32; 2]], samples: &[(Position, f32)]) -> f32 {
    let mut terms = Vec::new();
    let errors = samples
        .iter()
        .map(|(position, label)| f64::from(predict(pairs, position, &mut terms).0 - label).powi(2));
    (errors.sum::<f64>() / samples.len().max(1) as f64) as f32
}

/// The quiet positions of one game, each with the mover's chance as the rest of the game showed it.
fn play(search: &mut VariantSearch, variant: Variant, nodes: u64, seed: u64) -> Vec<(Position, f32)> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::walk(variant.start(), rng.usize(RANDOM_PLIES), |game| {
        rng.choice(game.position().legal_moves())
    });
    let mut limits = Limits::nodes(8 * nodes);
    limits.soft_nodes = Some(nodes);
    // For White.
    let mut chances = Vec::new();
    while game.ply() < LONGEST_GAME && !game.is_over() {
        let position = *game.position();
        let Some(mv) = search.search(&game, &limits, &Signals::new(), &mut |_| {}).best_move() else { break };
        let is_quiet = !position.is_check() && position.captured(mv).is_none();
        let score = position.turn().pick(1, -1) * search.last_score;
        chances.push((position, is_quiet, winning_chance(score as f32)));
        if score.abs() >= WON || game.play(mv).is_err() {
            break;
        }
    }
    let result = game.outcome().map(|outcome| outcome.winner.map_or(0.5, |winner| winner.pick(1.0, 0.0)));
    let mut later = result.or(chances.last().map(|last| last.2)).unwrap_or(0.5);
    let label = |(position, is_quiet, chance): (Position, bool, f32)| {
        later = FORESIGHT * later + (1.0 - FORESIGHT) * chance;
        is_quiet.then(|| (position, position.turn().pick(later, 1.0 - later)))
    };
    chances.into_iter().rev().filter_map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_of_each_variant_lowers_the_loss_and_repeats() {
        for variant in [Variant::Antichess, Variant::Chaturanga, Variant::Raumschach] {
            let run = || {
                let mut fit = VariantFit::new(variant, false, 1).unwrap();
                let [before, after] = fit.round(6, 200).unwrap();
                assert!(after < before, "{variant}: {before} {after}");
                fit.text()
            };
            assert_eq!(run(), run());
        }
    }
}
