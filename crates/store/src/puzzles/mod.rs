//! Puzzles that were made or imported, and the user's progress in puzzles.

mod attempts;
mod shelf;

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

pub use self::attempts::{Attempt, SolverRating};
pub use self::shelf::{BAND, PuzzleRow, PuzzleSource, Wanted};
use crate::error::Fallible;
use crate::names::now;
use crate::{Error, Store};

/// How far the user has come with a puzzle, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PuzzleOutcome {
    /// A wrong move was tried, or a hint taken.
    Tried,
    /// The solution was asked for.
    Shown,
    /// It was solved after one of those.
    Helped,
    /// It was solved at the first try.
    Solved,
}

impl PuzzleOutcome {
    const NAMED: [(Self, &str); 4] =
        [(Self::Tried, "tried"), (Self::Shown, "shown"), (Self::Helped, "helped"), (Self::Solved, "solved")];
}

fn outcome(connection: &Connection, position: &str) -> Fallible<Option<PuzzleOutcome>> {
    let mut select = connection.prepare_cached("SELECT outcome FROM puzzle_progress WHERE position = ?")?;
    let name: Option<String> = select.query_row([position], |row| row.get(0)).optional()?;
    let named = PuzzleOutcome::NAMED.into_iter().find(|&(_, known)| Some(known) == name.as_deref());
    Ok(named.map(|(outcome, _)| outcome))
}

impl Store {
    /// Keeps `reached` for the puzzle of this position, unless the user has come further already.
    pub fn record_puzzle(&mut self, position: &str, reached: PuzzleOutcome) -> Result<(), Error> {
        self.write(|connection| {
            if outcome(connection, position)? < Some(reached) {
                let (_, name) = PuzzleOutcome::NAMED[reached as usize];
                let sql = "INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?)";
                connection.execute(sql, params![position, name, now()])?;
            }
            Ok(())
        })
    }

    /// The outcomes of those of these puzzles that have been tried.
    pub fn puzzle_outcomes<'a>(
        &self,
        positions: impl IntoIterator<Item = &'a str>,
    ) -> Result<BTreeMap<String, PuzzleOutcome>, Error> {
        self.read(|connection| {
            let mut known = BTreeMap::new();
            for position in positions {
                known.extend(outcome(connection, position)?.map(|outcome| (position.into(), outcome)));
            }
            Ok(known)
        })
    }
}

/// A set of themes as the columns `themes_low` and `themes_high`.
fn halves(themes: u128) -> [i64; 2] {
    [themes as u64, (themes >> 64) as u64].map(u64::cast_signed)
}

fn themes_of(row: &rusqlite::Row) -> rusqlite::Result<u128> {
    let half = |name| row.get(name).map(|bits: i64| u128::from(bits.cast_unsigned()));
    Ok(half("themes_low")? | half("themes_high")? << 64)
}
