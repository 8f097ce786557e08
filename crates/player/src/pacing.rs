//! How long a person takes over a move.

use std::time::Duration;

use fastrand::Rng;
use ferz_human::{Predictor, Rating};
use ferz_search::{Analysis, Clock};
use ferz_variants::{Game, Move};

use crate::Strength;

/// Seconds for an ordinary move without a clock: long enough to follow, and too short to bore.
const UNTIMED: f64 = 1.5;
/// On a clock an ordinary move takes this share of it and this share of the increment, up to `LONGEST_USUAL`.
const CLOCK_SHARE: f64 = 1.0 / 90.0;
const INCREMENT_SHARE: f64 = 0.3;
const LONGEST_USUAL: f64 = 3.0;
/// No move takes more of the clock than this.
const MOST_OF_CLOCK: f64 = 0.05;
/// The share of the usual time for an only move, a recapture and the first move of the game.
const AT_ONCE: f64 = 0.35;
/// The same where people all make one move, and what is added where no move is likely: as in their games.
const WHEN_SURE: f64 = 0.5;
const FOR_DOUBT: f64 = 1.0;
/// Moves get slower until this one.
const END_OF_OPENING: f64 = 10.0;

pub(super) fn thinking_time(
    strength: Strength,
    game: &Game,
    choice: &Analysis<Move>,
    clock: Option<Clock>,
    rng: &mut Rng,
) -> Duration {
    let position = game.position();
    let (usual, most) = clock.map_or((UNTIMED, f64::MAX), |clock| {
        let [left, increment] = [clock.remaining, clock.increment].map(|time| time.as_secs_f64());
        ((left * CLOCK_SHARE + increment * INCREMENT_SHARE).min(LONGEST_USUAL), left * MOST_OF_CLOCK)
    });
    let recaptures =
        choice.best_move().zip(game.moves().last()).is_some_and(|(mv, last)| mv.to() == last.to());
    let progress = (f64::from(position.fullmove_number()) / END_OF_OPENING).min(1.0);
    let pondering = match (strength, game.to_chess()) {
        (Strength::Elo(elo), Some(game)) => WHEN_SURE + FOR_DOUBT * doubt(&game, Rating::nearest(elo)),
        _ if recaptures || position.count_moves() <= 1 => AT_ONCE,
        _ => 1.0,
    };
    let difficulty = AT_ONCE + (pondering - AT_ONCE) * progress;
    // Mostly a little quicker than usual, and now and then a long think.
    let mood = 0.6 + 1.6 * rng.f64().powi(3);
    Duration::from_secs_f64((usual * difficulty * mood).min(most))
}

/// The share of people who do not make the likeliest move.
fn doubt(game: &ferz_chess::Game, rating: Rating) -> f64 {
    Predictor::shared(|predictor| {
        let study = predictor.glance(game);
        predictor.choices(&study, rating).first().map_or(0.0, |choice| 1.0 - f64::from(choice.probability))
    })
}
