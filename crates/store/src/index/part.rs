//! The index as a search reads it: one part for each sealed block, and one for all loose games.

use std::cell::OnceCell;

use ferz_chess::{Move, Position};
use ferz_query::Date;
use ferz_query::duplicates::Sketch;
use rusqlite::{Connection, Rows};

use super::blocks::{self, FIRST_SHARD, GAMES_IN_BLOCK, LONG_GAMES};
use super::facts::{self, COLUMNS, Column, Facts, NO_GAME, SKETCH_WORDS, bad_index};
use super::line::Line;
use super::positions;
use crate::GameId;
use crate::error::Fallible;

/// Looking one row up costs as much as stepping over so many.
const STEPS_PER_LOOKUP: i64 = 8;

/// A game of a part that is still in the running.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub row: u32,
    /// Its move from the position that is asked for.
    pub next: Option<Move>,
    /// Whether it is known to reach that position.
    pub is_sure: bool,
}

impl Hit {
    pub fn possible(row: u32) -> Self {
        Self { row, next: None, is_sure: false }
    }
}

enum Games {
    /// A block's number, and those of its rows that are out of date.
    Sealed(i64, Vec<usize>),
    Loose(Vec<GameId>),
}

/// Games in the order of their numbers. A column is read when it is first asked for.
pub(crate) struct Part<'a> {
    connection: &'a Connection,
    games: Games,
    columns: [OnceCell<Vec<u32>>; COLUMNS],
}

impl<'a> Part<'a> {
    /// Between them they have every game once.
    pub fn all(connection: &'a Connection) -> Fallible<Vec<Self>> {
        let numbers = |sql| -> Fallible<Vec<i64>> {
            Ok(connection.prepare_cached(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        };
        let loose = numbers("SELECT game FROM loose ORDER BY game")?;
        let sealed = numbers("SELECT number FROM blocks ORDER BY number DESC")?.into_iter().map(|block| {
            let first = block * GAMES_IN_BLOCK;
            let rows = loose[loose.partition_point(|&id| id < first)..].iter().map(|id| id - first);
            let stale = rows.take_while(|&row| row < GAMES_IN_BLOCK).map(|row| row as usize).collect();
            Self { connection, games: Games::Sealed(block, stale), columns: Default::default() }
        });
        let sql = "SELECT game, facts FROM loose CROSS JOIN main_lines USING (game) ORDER BY loose.game";
        let loose = Self::of_rows(connection, connection.prepare_cached(sql)?.query([])?)?;
        Ok([loose].into_iter().chain(sealed).collect())
    }

    /// The games with numbers above `last`.
    pub fn after(connection: &'a Connection, last: GameId) -> Fallible<Self> {
        let mut select = connection.prepare_cached("SELECT game, facts FROM main_lines WHERE game > ?")?;
        Self::of_rows(connection, select.query([last.0])?)
    }

    fn of_rows(connection: &'a Connection, mut rows: Rows) -> Fallible<Self> {
        let (mut ids, mut columns) = (Vec::new(), <[Vec<u32>; COLUMNS]>::default());
        while let Some(row) = rows.next()? {
            ids.push(GameId(row.get(0)?));
            let facts = Facts::from_bytes(row.get_ref(1)?.as_blob().unwrap_or_default())?;
            columns.iter_mut().zip(facts.0).for_each(|(column, fact)| column.push(fact));
        }
        Ok(Self { connection, games: Games::Loose(ids), columns: columns.map(OnceCell::from) })
    }

    #[inline]
    pub fn id(&self, row: u32) -> GameId {
        match &self.games {
            Games::Sealed(block, _) => GameId(block * GAMES_IN_BLOCK + i64::from(row)),
            Games::Loose(ids) => ids[row as usize],
        }
    }

    /// It has a value for every row. Those whose shelf is [`NO_GAME`] mean nothing.
    pub fn column(&self, column: Column) -> Fallible<&[u32]> {
        self.numbered_column(column as usize)
    }

    fn numbered_column(&self, number: usize) -> Fallible<&[u32]> {
        let cell = &self.columns[number];
        if let (None, Games::Sealed(block, stale)) = (cell.get(), &self.games) {
            let mut values = blocks::segment(self.connection, *block, number, facts::from_bytes)?;
            values.resize(GAMES_IN_BLOCK as usize, NO_GAME);
            stale.iter().for_each(|&row| values[row] = NO_GAME);
            cell.get_or_init(|| values);
        }
        Ok(cell.get().map_or(&[], Vec::as_slice))
    }

    /// The imported games of a shelf.
    pub fn sketches(&self, shelf: u32) -> Fallible<Vec<(Sketch, GameId)>> {
        let shelves = self.column(Column::Shelf)?;
        if !shelves.contains(&shelf) {
            return Ok(Vec::new());
        }
        let words = (0..SKETCH_WORDS).map(|word| self.numbered_column(Column::Sketch as usize + word));
        let (words, dates) = (words.collect::<Fallible<Vec<_>>>()?, self.column(Column::Date)?);
        let rows = (0..shelves.len()).filter(|&row| shelves[row] == shelf);
        let worded = rows.map(|row| (row, std::array::from_fn(|word| words[word][row])));
        let imported = worded.filter(|(_, words)| *words != Sketch::default().to_words());
        Ok(imported
            .map(|(row, words)| (Sketch::from_words(words, Date(dates[row])), self.id(row as u32)))
            .collect())
    }

    /// In order, the rows that may have `position`, which without one are all.
    pub fn hits(&self, position: Option<&Position>) -> Fallible<Vec<Hit>> {
        let (Games::Sealed(block, _), Some(key)) = (&self.games, position.map(Position::zobrist)) else {
            return Ok((0..self.column(Column::Shelf)?.len() as u32).map(Hit::possible).collect());
        };
        let look_up =
            |shard: &[u8]| if shard.is_empty() { Some(Vec::new()) } else { positions::look_up(shard, key) };
        let hits = blocks::segment(self.connection, *block, FIRST_SHARD + positions::shard_of(key), look_up)?;
        let mut hits = hits.ok_or_else(bad_index)?;
        let long_games = blocks::segment(self.connection, *block, LONG_GAMES, facts::from_bytes)?;
        hits.extend(long_games.into_iter().map(Hit::possible));
        if hits.last().is_some_and(|hit| !hit.is_sure) {
            hits.sort_by_key(|hit| hit.row);
            hits.dedup_by_key(|hit| hit.row);
        }
        Ok(hits)
    }

    /// Of the hits that `need` their moves looked at, keeps those that `keep` then says.
    pub fn sift_by_line(
        &self,
        hits: &mut Vec<Hit>,
        need: impl Fn(&Hit) -> bool,
        mut keep: impl FnMut(&mut Hit, Line) -> bool,
    ) -> Fallible<()> {
        const DROPPED: u32 = u32::MAX;
        let mut select =
            self.connection.prepare_cached("SELECT game, line FROM main_lines WHERE game BETWEEN ? AND ?")?;
        let mut wanted: Vec<_> =
            hits.iter_mut().filter(|hit| need(hit)).map(|hit| (self.id(hit.row).0, hit)).collect();
        for run in wanted.chunk_by_mut(|one, next| next.0 - one.0 <= STEPS_PER_LOOKUP) {
            let mut rows = select.query([run[0].0, run[run.len() - 1].0])?;
            for (id, hit) in run {
                let is_kept = loop {
                    let row = rows.next()?.ok_or_else(bad_index)?;
                    if row.get::<_, i64>(0)? == *id {
                        let line = row.get_ref(1)?.as_blob().ok().and_then(Line::unpack);
                        break line.is_some_and(|line| keep(hit, line));
                    }
                };
                if !is_kept {
                    hit.row = DROPPED;
                }
            }
        }
        hits.retain(|hit| hit.row != DROPPED);
        Ok(())
    }
}
