//! The user's first attempt at each puzzle, and the rating that follows from them.

use std::time::Duration;

use rusqlite::{OptionalExtension, Row, params};

use super::{PuzzleRow, halves, themes_of};
use crate::cards::{self, Card};
use crate::names::{from_millis, now};
use crate::{Error, Store};

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "these are Glicko-2's own terms")]
pub struct SolverRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A first attempt at a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// The puzzle's name.
    pub name: String,
    /// The hash of its position.
    pub position: u64,
    /// A bit for each of its themes.
    pub themes: u128,
    /// Whether it was solved with no wrong move and no help.
    pub is_solved: bool,
    /// The solver's rating after it.
    pub rating: SolverRating,
    /// How long ago it was.
    pub age: Duration,
}

impl Store {
    /// Keeps an attempt, unless the position has had one, and says whether it did. `rate` gives the new rating from
    /// the attempt before, and the cards are added with it.
    pub fn add_attempt(
        &mut self,
        puzzle: &PuzzleRow,
        is_solved: bool,
        cards: &[Card],
        rate: impl FnOnce(Option<Attempt>) -> SolverRating,
    ) -> Result<bool, Error> {
        self.write(|connection| {
            let sql = "SELECT * FROM puzzle_attempts ORDER BY id DESC LIMIT 1";
            let SolverRating { rating, deviation, volatility } =
                rate(connection.query_row(sql, [], read).optional()?);
            let (position, [low, high]) = (puzzle.position.cast_signed(), halves(puzzle.themes));
            let sql = "INSERT OR IGNORE INTO puzzle_attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            let terms =
                params![position, puzzle.name, now(), is_solved, low, high, rating, deviation, volatility];
            let is_first = connection.execute(sql, terms)? > 0;
            cards::put(connection, if is_first { cards } else { &[] })?;
            Ok(is_first)
        })
    }

    /// The latest attempts, the newest first.
    pub fn attempts(&self, most: u32) -> Result<Vec<Attempt>, Error> {
        let sql = "SELECT * FROM puzzle_attempts ORDER BY id DESC LIMIT ?";
        self.read(|connection| {
            Ok(connection.prepare_cached(sql)?.query_map([most], read)?.collect::<Result<_, _>>()?)
        })
    }

    /// How many puzzles have been attempted, and how many of those solved.
    pub fn attempt_counts(&self) -> Result<(u32, u32), Error> {
        let sql = "SELECT count(*), coalesce(sum(is_solved), 0) FROM puzzle_attempts";
        self.read(|connection| Ok(connection.query_row(sql, [], |row| row.try_into())?))
    }

    /// Whether the puzzle with this hash of its position has had an attempt.
    pub fn is_attempted(&self, position: u64) -> Result<bool, Error> {
        let sql = "SELECT 1 FROM puzzle_attempts WHERE position = ?";
        self.read(|connection| Ok(connection.prepare_cached(sql)?.exists([position.cast_signed()])?))
    }
}

fn read(row: &Row) -> rusqlite::Result<Attempt> {
    Ok(Attempt {
        name: row.get("name")?,
        position: row.get::<_, i64>("position")?.cast_unsigned(),
        themes: themes_of(row)?,
        is_solved: row.get("is_solved")?,
        rating: SolverRating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        age: from_millis(now().saturating_sub(row.get("moment")?)),
    })
}
