//! The owner's rating, from their games against the level that adapts.
//!
//! Only the results are kept, so deleting a game, or bringing it back, mends the rating by itself.

use std::f64::consts::LN_10;

use rusqlite::params;

use crate::names::now;
use crate::{Error, GameId, Store};

/// Glickman's deviation of a rating. It starts wide, so that a wrong first guess is soon left, and stays wide enough
/// to follow a learner: a game then moves the rating by about 25.
const FIRST_DEVIATION: f64 = 300.0;
const LEAST_DEVIATION: f64 = 95.0;
/// No level is weaker, so a lower rating would only be slow to climb back.
const LOWEST: f64 = 200.0;

/// A rating on the scale of the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OwnRating {
    /// The rating.
    pub rating: u32,
    /// What the last game added to it.
    pub change: i32,
    /// The games that it rests on.
    pub games: u32,
}

/// Glicko, a game at a time. It starts from the level that was chosen for the first.
fn rate(results: &[(u32, u32)]) -> Option<OwnRating> {
    const SLOPE: f64 = LN_10 / 400.0;
    let (mut rating, mut variance) = (f64::from(results.first()?.0), FIRST_DEVIATION.powi(2));
    let mut before = rating;
    for &(level, half_points) in results {
        let expected = 1.0 / (1.0 + (SLOPE * (f64::from(level) - rating)).exp());
        variance = (1.0 / variance + SLOPE * SLOPE * expected * (1.0 - expected))
            .recip()
            .max(LEAST_DEVIATION.powi(2));
        before = rating;
        rating = (rating + SLOPE * variance * (f64::from(half_points) / 2.0 - expected)).max(LOWEST);
    }
    let change = (rating.round() - before.round()) as i32;
    Some(OwnRating { rating: rating.round() as u32, change, games: results.len() as u32 })
}

impl Store {
    /// The owner's rating, once they have finished a game against the level that adapts.
    pub fn own_rating(&self) -> Result<Option<OwnRating>, Error> {
        self.read(|connection| {
            let mut select = connection
                .prepare_cached("SELECT level, half_points FROM rated_games ORDER BY moment, game")?;
            let results: Vec<_> = select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            Ok(rate(&results))
        })
    }

    /// Counts a game against `level` in which the owner won these half points, and says whether it had not counted yet.
    pub fn rate_game(&mut self, game: GameId, level: u32, half_points: u32) -> Result<bool, Error> {
        let sql = "INSERT OR IGNORE INTO rated_games VALUES (?, ?, ?, ?)";
        self.write(|connection| {
            Ok(connection.execute(sql, params![game.0, now(), level, half_points.min(2)])? > 0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_first_guess_is_left_within_ten_games() {
        let mut results = vec![(600, 2)];
        for _ in 0..9 {
            let level = rate(&results).unwrap().rating;
            results.push((level, if level < 1200 { 2 } else { 0 }));
        }
        assert!(rate(&results).unwrap().rating.abs_diff(1200) < 80);
    }

    #[test]
    fn an_old_rating_still_moves_and_has_a_floor() {
        let settled = rate(&[[(1000, 1); 200].as_slice(), &[(1000, 2)]].concat()).unwrap();
        assert_eq!((settled.rating, settled.change, settled.games), (1026, 26, 201));
        assert_eq!(rate(&[(200, 0); 5]).unwrap().rating, 200);
        assert_eq!(rate(&[]), None);
    }
}
