//! Fits the classical evaluation to the results of games.

use ferz_chess::Position;
use ferz_formats::pgn::Game;
use ferz_nn::Network;
use ferz_nn::internals::{Classical, OPENING, TERMS, phase, visit_terms};

use crate::TrainError;
use crate::historical::quiet_positions;
use crate::tapered;

/// One game in so many is kept out of training.
const HELD_OUT: usize = 20;

/// A position, and the mover's points.
type Example = (Position, f32);

impl tapered::Example for Example {
    /// The positions of a game share one result.
    const ALIKE: f32 = 50.0;

    fn points(&self) -> f32 {
        self.1
    }

    fn opening(&self) -> f32 {
        phase(&self.0) as f32 / OPENING as f32
    }

    fn visit(&self, each: impl FnMut(usize, i32)) {
        visit_terms(&self.0, each);
    }
}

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
        self.fit_weights(seed, &mut progress)
    }

    /// Not generic, so that it is compiled here, with optimisation.
    fn fit_weights(&self, seed: u64, progress: &mut dyn FnMut(usize, usize)) -> Result<Fitted, TrainError> {
        if self.training.is_empty() {
            return Err(TrainError::Unworkable("no game has a result and enough moves".into()));
        }
        let weights = tapered::fit::<_, TERMS>(&self.training, seed, progress);
        Ok(Fitted {
            evaluation: Classical { weights: weights.map(|pair| pair.map(|weight| weight.round() as i16)) }
                .into(),
            losses: tapered::losses(&weights, &self.held_out),
        })
    }
}
