//! The puzzles themselves, of which there may be millions.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::{halves, themes_of};
use crate::error::Fallible;
use crate::{Error, Store};

/// Ratings are grouped in bands of this width.
pub const BAND: u16 = 25;
const ANY_THEME: i64 = -1;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSource {
    /// It comes with Ferz, and is not in the store.
    Shipped,
    /// It was made from the user's PGN.
    Made,
    /// It was read from a CSV file.
    Imported,
}

impl PuzzleSource {
    /// Every source.
    pub const ALL: [Self; 3] = [Self::Shipped, Self::Made, Self::Imported];

    /// Its name in the file and in JSON.
    pub const fn name(self) -> &'static str {
        ["shipped", "made", "imported"][self as usize]
    }
}

/// A puzzle as the file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRow {
    /// No other has it.
    pub name: String,
    /// Where it comes from.
    pub source: PuzzleSource,
    /// The hash of the position that the solver faces.
    pub position: u64,
    /// How hard it is.
    pub rating: u16,
    /// A bit for each theme.
    pub themes: u128,
    /// The position before the opponent's move.
    pub fen: String,
    /// That move and the solution, in UCI.
    pub moves: String,
}

/// The puzzles of one band and source that have all of these themes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub struct Wanted {
    pub source: PuzzleSource,
    pub band: u16,
    pub themes: u128,
}

impl Store {
    /// Adds those of these puzzles that are not there, and says how many. One whose name is another position's gets a
    /// longer name.
    pub fn add_puzzles(&mut self, rows: &mut [PuzzleRow]) -> Result<usize, Error> {
        self.write(|connection| add(connection, rows))
    }

    /// As [`add_puzzles`](Self::add_puzzles), noting that they are all that a game gives.
    pub fn add_puzzles_of_game(&mut self, fingerprint: u64, rows: &mut [PuzzleRow]) -> Result<usize, Error> {
        self.write(|connection| {
            let added = add(connection, rows)?;
            let names = rows.iter().map(|row| row.name.as_str()).collect::<Vec<_>>().join(" ");
            let sql = "INSERT OR REPLACE INTO puzzle_games VALUES (?, ?)";
            connection.execute(sql, params![fingerprint.cast_signed(), names])?;
            Ok(added)
        })
    }

    /// The puzzles of a game, if it has been searched.
    pub fn puzzles_of_game(&self, fingerprint: u64) -> Result<Option<Vec<PuzzleRow>>, Error> {
        self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT names FROM puzzle_games WHERE fingerprint = ?")?;
            let names: Option<String> =
                select.query_row([fingerprint.cast_signed()], |row| row.get(0)).optional()?;
            let rows = |names: String| {
                names.split_whitespace().filter_map(|name| named(connection, name).transpose()).collect()
            };
            names.map(rows).transpose()
        })
    }

    /// Removes all the puzzles of a source, and says how many. The attempts at them stay.
    pub fn remove_puzzles(&mut self, source: PuzzleSource) -> Result<usize, Error> {
        self.write(|connection| {
            if source == PuzzleSource::Made {
                connection.execute("DELETE FROM puzzle_games", [])?;
            }
            connection.execute("DELETE FROM puzzle_counts WHERE source = ?", [source.name()])?;
            Ok(connection.execute("DELETE FROM puzzles WHERE source = ?", [source.name()])?)
        })
    }

    /// The puzzle of this name.
    pub fn puzzle(&self, name: &str) -> Result<Option<PuzzleRow>, Error> {
        self.read(|connection| named(connection, name))
    }

    /// The next puzzles that have all these themes, in the order in which they came. `cursor` starts at 0.
    pub fn next_puzzles(&self, cursor: &mut i64, themes: u128) -> Result<Vec<PuzzleRow>, Error> {
        let sql = "SELECT * FROM puzzles WHERE id > ?1 AND themes_low & ?2 = ?2 AND themes_high & ?3 = ?3
                   ORDER BY id LIMIT 2000";
        let ([low, high], start) = (halves(themes), *cursor);
        self.read(|connection| {
            let next = |row: &Row| {
                *cursor = row.get("id")?;
                read(row)
            };
            Ok(connection
                .prepare_cached(sql)?
                .query_map([start, low, high], next)?
                .collect::<Result<_, _>>()?)
        })
    }

    /// How many puzzles of a source each band has, with the theme of this bit or with any.
    pub fn puzzle_bands(&self, source: PuzzleSource, theme: Option<u8>) -> Result<Vec<(u16, u32)>, Error> {
        let sql = "SELECT band, count FROM puzzle_counts WHERE theme = ? AND source = ?";
        let terms = params![theme.map_or(ANY_THEME, i64::from), source.name()];
        self.read(|connection| {
            Ok(connection
                .prepare_cached(sql)?
                .query_map(terms, |row| row.try_into())?
                .collect::<Result<_, _>>()?)
        })
    }

    /// How many puzzles of a source have each theme's bit, and how many there are in all.
    pub fn puzzle_counts(&self, source: PuzzleSource) -> Result<Vec<(Option<u8>, u32)>, Error> {
        let sql = "SELECT nullif(theme, ?), sum(count) FROM puzzle_counts WHERE source = ? GROUP BY theme";
        let terms = params![ANY_THEME, source.name()];
        self.read(|connection| {
            Ok(connection
                .prepare_cached(sql)?
                .query_map(terms, |row| row.try_into())?
                .collect::<Result<_, _>>()?)
        })
    }

    /// One of the wanted puzzles, chosen by the number `luck`, but not the one of the position `except`. If `fresh`,
    /// it is one that was never attempted.
    pub fn pick_puzzle(
        &self,
        wanted: Wanted,
        luck: u32,
        except: u64,
        fresh: bool,
    ) -> Result<Option<PuzzleRow>, Error> {
        let sql = "SELECT * FROM puzzles WHERE id = (
                       SELECT id FROM puzzles AS own INDEXED BY puzzle_bands
                       WHERE source = ?1 AND band = ?2 AND id >= ?3 AND themes_low & ?4 = ?4 AND themes_high & ?5 = ?5
                       AND position != ?6
                       AND NOT (?7 AND EXISTS (SELECT 1 FROM puzzle_attempts WHERE position = own.position))
                       ORDER BY id LIMIT 1)";
        let (source, [low, high]) = (wanted.source.name(), halves(wanted.themes));
        self.read(|connection| {
            let end = |which: &str| -> Fallible<i64> {
                let sql =
                    format!("SELECT coalesce({which}(id), 0) FROM puzzles WHERE source = ? AND band = ?");
                Ok(connection
                    .prepare_cached(&sql)?
                    .query_row(params![source, wanted.band], |row| row.get(0))?)
            };
            let (first, last) = (end("min")?, end("max")?);
            for start in [first + i64::from(luck) % (last - first + 1), first] {
                let terms = params![source, wanted.band, start, low, high, except.cast_signed(), fresh];
                if let Some(row) = connection.prepare_cached(sql)?.query_row(terms, read).optional()? {
                    return Ok(Some(row));
                }
            }
            Ok(None)
        })
    }
}

fn add(connection: &Connection, rows: &mut [PuzzleRow]) -> Fallible<usize> {
    let mut insert = connection
        .prepare_cached("INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let mut holder = connection.prepare_cached("SELECT position FROM puzzles WHERE name = ?")?;
    let (mut counts, mut added) = (BTreeMap::<_, [u32; 129]>::new(), 0);
    for row in rows {
        let (position, band, [low, high]) =
            (row.position.cast_signed(), row.rating / BAND, halves(row.themes));
        let mut put = |row: &PuzzleRow| {
            insert.execute(params![
                row.name,
                row.source.name(),
                position,
                band,
                row.rating,
                low,
                high,
                row.fen,
                row.moves
            ])
        };
        let mut is_new = put(row)? > 0;
        if !is_new && holder.query_row([&row.name], |found| found.get::<_, i64>(0))? != position {
            row.name = format!("{}-{:x}", row.name, row.position);
            is_new = put(row)? > 0;
        }
        if is_new {
            added += 1;
            // The first is for any theme.
            let counts = counts.entry((row.source, band)).or_insert([0; _]);
            counts[0] += 1;
            let mut themes = row.themes;
            while themes != 0 {
                counts[themes.trailing_zeros() as usize + 1] += 1;
                themes &= themes - 1;
            }
        }
    }
    let sql =
        "INSERT INTO puzzle_counts VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET count = count + ?4";
    let mut raise = connection.prepare_cached(sql)?;
    for ((source, band), counts) in counts {
        for (theme, count) in (ANY_THEME..).zip(counts).filter(|&(_, count)| count > 0) {
            raise.execute(params![theme, source.name(), band, count])?;
        }
    }
    Ok(added)
}

fn named(connection: &Connection, name: &str) -> Fallible<Option<PuzzleRow>> {
    Ok(connection
        .prepare_cached("SELECT * FROM puzzles WHERE name = ?")?
        .query_row([name], read)
        .optional()?)
}

fn read(row: &Row) -> rusqlite::Result<PuzzleRow> {
    let is_made = row.get::<_, String>("source")? == PuzzleSource::Made.name();
    Ok(PuzzleRow {
        name: row.get("name")?,
        source: if is_made { PuzzleSource::Made } else { PuzzleSource::Imported },
        position: row.get::<_, i64>("position")?.cast_unsigned(),
        rating: row.get("rating")?,
        themes: themes_of(row)?,
        fen: row.get("fen")?,
        moves: row.get("moves")?,
    })
}
