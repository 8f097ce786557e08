//! Trains a policy to foresee what a value network thinks of each move.

mod learner;

use std::sync::Arc;

use fastrand::Rng;
use ferz_chess::{Game, Position};
use ferz_nn::internals::policy::softmax;
use ferz_nn::{Network, Policy};
use ferz_search::internals::TreeSearch;
use rayon::prelude::*;

pub(crate) use self::learner::{Lesson, PolicyLearner};
use crate::{Status, TrainError};

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.006;
const FRESH_PER_ROUND: usize = 1 << 16;
/// How often each position is trained on.
const REUSE: usize = 5;
const POOL: usize = 1 << 21;
/// A move that scores this much less, in the network's units, is to be e times less likely.
const TARGET_TEMPERATURE: f32 = 45.0;
/// The same for the moves of the games.
const PLAY_TEMPERATURE: f32 = 25.0;
/// Differences count for half in a position that is this lopsided.
const LOPSIDED: f32 = 1200.0;
const HOPELESS: i32 = 1500;
const RANDOM_MOVE_ONE_IN: u32 = 40;
const PLAYED_OUT_ONE_IN: u32 = 10;
const LONGEST_GAME: usize = 240;

/// Distils a policy from a network, on the threads of the present `rayon` pool.
///
/// Each legal move is scored by the network once captures are played out, and the policy learns the softmax
/// of those scores. The games that supply the positions are played by the same scores.
pub struct PolicyFit {
    learner: PolicyLearner,
    players: Vec<(TreeSearch, Rng)>,
    pool: Vec<Lesson>,
    random: Rng,
    done: u64,
    positions: u64,
}

impl PolicyFit {
    /// A run over this many positions.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(network: &Arc<Network>, positions: u64, seed: u64) -> Result<Self, TrainError> {
        let (mut random, learner) = (Rng::with_seed(seed), PolicyLearner::new(seed));
        let unused = Arc::new(learner.policy());
        let player = |_| Ok((TreeSearch::new(network, unused.clone(), 1)?, random.fork()));
        let players = (0..rayon::current_num_threads()).map(player).collect::<Result<_, TrainError>>()?;
        Ok(Self { learner, players, pool: Vec::new(), random, done: 0, positions })
    }

    /// Whether every position has been made and trained on.
    pub fn is_finished(&self) -> bool {
        self.done >= self.positions
    }

    /// The policy as it stands.
    pub fn policy(&self) -> Policy {
        self.learner.policy()
    }

    /// Works for some seconds. The status counts positions, and its losses are cross-entropies.
    pub fn run_round(&mut self) -> Status {
        let wanted = self.positions.saturating_sub(self.done).clamp(1, FRESH_PER_ROUND as u64) as usize;
        let share = wanted.div_ceil(self.players.len());
        let play = |(search, random): &mut (TreeSearch, Rng)| {
            let mut lessons = Vec::new();
            while lessons.len() < share {
                play_game(search, random, &mut lessons);
            }
            lessons
        };
        let fresh: Vec<Lesson> = self.players.par_iter_mut().flat_map_iter(play).collect();
        let held_out_loss = self.learner.loss(&fresh.iter().step_by(4).collect::<Vec<_>>());
        for lesson in fresh {
            if self.pool.len() < POOL {
                self.pool.push(lesson);
            } else {
                self.pool[self.random.usize(..POOL)] = lesson;
            }
        }
        let (steps, mut loss) = ((wanted * REUSE).div_ceil(BATCH), 0.0);
        for step in 0..steps {
            let progress = (self.done as f32 + (wanted * step / steps) as f32) / self.positions as f32;
            let batch: Vec<_> =
                (0..BATCH).map(|_| &self.pool[self.random.usize(..self.pool.len())]).collect();
            loss += self.learner.step(&batch, FIRST_RATE * (1.0 - progress).max(0.0));
        }
        self.done += wanted as u64;
        Status { samples: self.done, training_loss: loss / steps as f64, held_out_loss }
    }
}

/// An index, each as likely as its weight says.
pub(crate) fn draw(weights: &[f32], random: &mut Rng) -> usize {
    let mut left = random.f32() * weights.iter().sum::<f32>();
    let is_reached = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(is_reached).unwrap_or(0)
}

fn play_game(search: &mut TreeSearch, random: &mut Rng, lessons: &mut Vec<Lesson>) {
    const CHESS960_ONE_IN: u32 = 12;
    let shuffled = Position::chess960(random.u32(..960)).filter(|_| random.u32(..CHESS960_ONE_IN) == 0);
    let mut game = Game::new(shuffled.unwrap_or(Position::START));
    let is_played_out = random.u32(..PLAYED_OUT_ONE_IN) == 0;
    while game.ply() < LONGEST_GAME && game.outcome_with_claims().is_none() {
        let (position, moves) = (*game.position(), game.position().legal_moves());
        let scores = search.glance(&position, &moves);
        let best = scores.iter().copied().max().unwrap_or(0);
        let chances = |temperature: f32| {
            let mut chances: Vec<f32> = scores.iter().map(|&score| score as f32).collect();
            softmax(&mut chances, temperature * (1.0 + (best.abs() as f32 / LOPSIDED).min(3.0)));
            chances
        };
        let weights = chances(TARGET_TEMPERATURE).into_iter().map(|chance| (chance * 1000.0).round() as u16);
        if moves.len() > 1 {
            lessons.push(Lesson { position, moves: moves.iter().copied().zip(weights).collect() });
        }
        let chosen = match random.u32(..RANDOM_MOVE_ONE_IN) {
            0 => random.usize(..moves.len()),
            _ => draw(&chances(PLAY_TEMPERATURE), random),
        };
        if best < -HOPELESS && !is_played_out || game.play(moves[chosen]).is_err() {
            return;
        }
    }
}
