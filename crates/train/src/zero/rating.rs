//! How good a generation is: against the one before it, and on the ladder of Ferz's levels.

use std::sync::Arc;

use fastrand::Rng;
use ferz_chess::{Color, Game, Move};
use ferz_nn::{Network, Policy};
use ferz_player::{Player, Strength};
use ferz_search::internals::{Noise, TreeSearch};
use ferz_search::{Limits, Searcher, Signals};
use rayon::prelude::*;

use super::selfplay::LONGEST_GAME;
use crate::TrainError;

const TREE_MEGABYTES: usize = 8;
const RANDOM_PLIES: usize = 4;
/// A score beyond this says too little, so the match is played again on another rung.
const TELLING: f64 = 0.8;
const MOST_RUNGS: u64 = 4;

/// The two networks of one generation.
#[derive(Clone)]
pub(super) struct Networks {
    pub(super) network: Arc<Network>,
    pub(super) policy: Arc<Policy>,
}

impl Networks {
    pub(super) fn search(&self) -> Result<TreeSearch, TrainError> {
        Ok(TreeSearch::new(&self.network, self.policy.clone(), TREE_MEGABYTES)?)
    }
}

/// A match with one of Ferz's levels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LadderMatch {
    /// The level.
    pub level: u32,
    /// The games played.
    pub games: u32,
    /// The learner's share of the points.
    pub score: f64,
}

impl LadderMatch {
    /// The rating that the score stands for. A whitewash counts as if half a point had been dropped.
    pub fn rating(&self) -> f64 {
        let least = 0.5 / f64::from(self.games.max(2));
        let score = self.score.clamp(least, 1.0 - least);
        f64::from(self.level) + 400.0 * (score / (1.0 - score)).log10()
    }
}

type Mover = Box<dyn FnMut(&Game) -> Option<Move>>;

fn learner(networks: &Networks, playouts: u64) -> Result<Mover, TrainError> {
    let mut search = networks.search()?;
    Ok(Box::new(move |game| search.search_purely(game, playouts, Noise::default()).best_move()))
}

fn level(elo: u32, seed: u64) -> Result<Mover, TrainError> {
    let (mut searcher, mut player) = (Searcher::new(), Player::new(Strength::Elo(elo)));
    searcher.set_hash_megabytes(1)?;
    player.seed = seed;
    let limits = Limits::default();
    Ok(Box::new(move |game| player.choose(&mut searcher, game, &limits, &Signals::new(), |_| {}).best_move()))
}

/// The first mover's share of the points, over pairs of games from random openings.
fn play_match(
    games: u32,
    seed: u64,
    movers: impl Fn(u64) -> Result<[Mover; 2], TrainError> + Sync,
) -> Result<f64, TrainError> {
    let play = |number: u32| {
        let mut random = Rng::with_seed(seed.wrapping_add(u64::from(number / 2)));
        let (mut movers, first) = (movers(random.u64(..))?, Color::ALL[number as usize % 2]);
        let mut game = Game::default();
        while game.outcome_with_claims().is_none() && game.ply() < LONGEST_GAME {
            let mv = match game.ply() {
                ..RANDOM_PLIES => random.choice(game.position().legal_moves().to_vec()),
                _ => movers[usize::from(game.position().turn() != first)](&game),
            };
            game.play(mv.expect("the game is not over")).expect("the search offers legal moves");
        }
        Ok(game
            .outcome()
            .and_then(|outcome| outcome.winner)
            .map_or(1, |winner| 2 * u32::from(winner == first)))
    };
    let half_points = (0..games).into_par_iter().map(play).sum::<Result<u32, TrainError>>()?;
    Ok(f64::from(half_points) / f64::from(2 * games.max(1)))
}

pub(super) fn compare(
    [new, old]: [&Networks; 2],
    games: u32,
    playouts: u64,
    seed: u64,
) -> Result<f64, TrainError> {
    play_match(games, seed, |_| Ok([learner(new, playouts)?, learner(old, playouts)?]))
}

/// Plays the level nearest to `guess`, and then others until one is a fair opponent.
pub(super) fn climb(
    networks: &Networks,
    mut guess: f64,
    games: u32,
    playouts: u64,
    seed: u64,
) -> Result<LadderMatch, TrainError> {
    let (weakest, strongest) = Strength::ELO_RANGE.into_inner();
    let nearest = |rating: f64| (((rating / 100.0).round() * 100.0) as u32).clamp(weakest, strongest);
    let mut rungs = 0;
    loop {
        let elo = nearest(guess);
        let score = play_match(games, seed, |seed| Ok([learner(networks, playouts)?, level(elo, seed)?]))?;
        let result = LadderMatch { level: elo, games, score };
        (guess, rungs) = (result.rating(), rungs + 1);
        if (1.0 - TELLING..=TELLING).contains(&score) || nearest(guess) == elo || rungs == MOST_RUNGS {
            return Ok(result);
        }
    }
}
