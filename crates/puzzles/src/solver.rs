//! The solver's Glicko-2 rating. Each first attempt is a game against the puzzle.

use std::time::{Duration, SystemTime};

use ferz_store::puzzles::{Attempt, PuzzleSource, SolverRating};
use ferz_store::{Error, Store};
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use ts_rs::TS;

use crate::Puzzle;

/// The deviation of a rating that lichess's solvers have settled, and of one that Ferz has estimated.
const MEASURED: f64 = 80.0;
const ESTIMATED: f64 = 250.0;
/// A rating with more deviation than this is shown with a question mark, as at lichess.
const PROVISIONAL: f64 = 110.0;
/// A rating grows less sure with each such pause.
const PERIOD: Duration = Duration::from_secs(5 * 24 * 3600);
/// After so many it is as unsure as a newcomer's.
const MOST_PERIODS: u64 = 1200;
const LOWEST: f64 = 100.0;
/// The attempts that are shown.
const SHOWN: u32 = 12;

/// Where the user stands in puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PuzzleSolver")]
#[non_exhaustive]
pub struct Solver {
    /// It starts at 1500.
    pub rating: i32,
    /// Glicko-2's measure of doubt.
    pub deviation: i32,
    /// Whether the rating is still a guess.
    pub is_provisional: bool,
    /// The puzzles attempted.
    pub attempted: u32,
    /// Those solved at the first try.
    pub solved: u32,
    /// The last few, the newest last: each one's name, whether it was solved, and the points that it brought.
    pub latest: Vec<(String, bool, i32)>,
}

impl Solver {
    /// Reads it from the store.
    pub fn of(store: &Store) -> Result<Self, Error> {
        let (attempts, (attempted, solved)) = (store.attempts(SHOWN + 1)?, store.attempt_counts()?);
        let now = rating_after(attempts.first());
        let points = |attempt: Option<&Attempt>| rating_after(attempt).rating.round() as i32;
        let shown = attempts.iter().enumerate().take(SHOWN as usize).rev().map(|(index, attempt)| {
            (attempt.name.clone(), attempt.is_solved, points(Some(attempt)) - points(attempts.get(index + 1)))
        });
        Ok(Self {
            rating: points(attempts.first()),
            deviation: now.deviation.round() as i32,
            is_provisional: now.deviation > PROVISIONAL,
            attempted,
            solved,
            latest: shown.collect(),
        })
    }
}

fn rating_after(attempt: Option<&Attempt>) -> Glicko2Rating {
    attempt.map_or_else(Glicko2Rating::new, |attempt| {
        let SolverRating { rating, deviation, volatility } = attempt.rating;
        let periods = (attempt.age.as_secs() / PERIOD.as_secs()).min(MOST_PERIODS);
        (0..periods)
            .fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
    })
}

/// Rates the user's first attempt at a puzzle, and says whether this was it. A failed puzzle goes into practice.
pub fn attempt(store: &mut Store, puzzle: &Puzzle, is_solved: bool) -> Result<bool, Error> {
    let mut card = puzzle.card();
    card.priority = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs().cast_signed());
    let deviation = if puzzle.source == PuzzleSource::Imported { MEASURED } else { ESTIMATED };
    let opponent = Glicko2Rating { rating: puzzle.rating.into(), deviation, ..Glicko2Rating::new() };
    let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    store.add_attempt(&puzzle.row(), is_solved, (!is_solved).then_some(card).as_slice(), |last| {
        let (own, _) = glicko2(&rating_after(last.as_ref()), &opponent, &outcome, &Glicko2Config::new());
        SolverRating { rating: own.rating.max(LOWEST), deviation: own.deviation, volatility: own.volatility }
    })
}
