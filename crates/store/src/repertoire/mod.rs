//! The repertoires, as chapters of PGN with their earlier versions, and what the engine says of single moves.

mod checks;

use ferz_chess::Color;
use rusqlite::{Connection, OptionalExtension, params};

pub use self::checks::MoveCheck;
use crate::cards::{self, Card, CardKind};
use crate::error::Fallible;
use crate::names::now;
use crate::{Error, Store};

/// How many changes can be undone.
pub const UNDO_STEPS: i64 = 100;

/// Where a repertoire is in its history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    revision: i64,
    step: i64,
    first_step: i64,
    last_step: i64,
}

impl Standing {
    /// A number that no other state of the repertoire has had.
    pub fn revision(self) -> i64 {
        self.revision
    }

    /// Where undoing leads, if anything can be undone.
    pub fn undone(self) -> Option<Self> {
        (self.step > self.first_step).then_some(Self { step: self.step - 1, ..self })
    }

    /// Where redoing leads, if anything has been undone.
    pub fn redone(self) -> Option<Self> {
        (self.step < self.last_step).then_some(Self { step: self.step + 1, ..self })
    }

    /// Where a new change leads.
    pub fn changed(self) -> Self {
        let step = self.step + 1;
        Self { step, first_step: self.first_step.max(step - UNDO_STEPS), last_step: step, ..self }
    }
}

/// One version of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredChapter {
    /// Its number, which is also its place.
    pub id: i64,
    /// What a later import knows it by.
    pub origin: String,
    /// Its text, or none if it is deleted.
    pub pgn: Option<String>,
}

/// One step of a repertoire, with what follows for its cards.
#[derive(Debug)]
pub struct Step<Cards> {
    /// Where it leads, from the standing that it was made on.
    pub to: Standing,
    /// The chapters that it changes. An undo or a redo has none.
    pub chapters: Vec<StoredChapter>,
    /// The cards that are new or have changed.
    pub cards: Cards,
    /// The keys of those that go.
    pub withdrawn: Vec<String>,
}

fn standing(connection: &Connection, side: Color) -> Fallible<Standing> {
    let sql = "SELECT revision, step, first_step, last_step FROM repertoires WHERE side = ?";
    let row = connection.prepare_cached(sql)?.query_row([name(side)], |row| row.try_into()).optional()?;
    let (revision, step, first_step, last_step) = row.unwrap_or_default();
    Ok(Standing { revision, step, first_step, last_step })
}

fn name(side: Color) -> &'static str {
    side.pick("white", "black")
}

impl Store {
    /// Where a colour's repertoire stands.
    pub fn repertoire_standing(&self, side: Color) -> Result<Standing, Error> {
        self.read(|connection| standing(connection, side))
    }

    /// The chapters that there are at a standing, in their order.
    pub fn repertoire_chapters(&self, side: Color, at: Standing) -> Result<Vec<StoredChapter>, Error> {
        self.read(|connection| {
            let sql = "SELECT chapter, origin, pgn FROM repertoire_chapters AS this
                       WHERE side = ?1 AND step = (SELECT max(step) FROM repertoire_chapters
                                                   WHERE side = ?1 AND chapter = this.chapter AND step <= ?2)
                       AND pgn IS NOT NULL ORDER BY chapter";
            let mut select = connection.prepare_cached(sql)?;
            let rows = select.query_map(params![name(side), at.step], |row| {
                row.try_into().map(|(id, origin, pgn)| StoredChapter { id, origin, pgn })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Takes a step, and says where the repertoire then stands. If another has been taken since this one was made,
    /// it does nothing and says none.
    pub fn step_repertoire(
        &mut self,
        side: Color,
        step: Step<impl Iterator<Item = Card>>,
    ) -> Result<Option<Standing>, Error> {
        self.write(|connection| {
            let Step { to, chapters, cards: mut changed_cards, withdrawn } = step;
            if standing(connection, side)?.revision != to.revision {
                return Ok(None);
            }
            let to = Standing { revision: now().max(to.revision + 1), ..to };
            let row = params![name(side), to.revision, to.step, to.first_step, to.last_step];
            connection.execute("INSERT OR REPLACE INTO repertoires VALUES (?, ?, ?, ?, ?)", row)?;
            if !chapters.is_empty() {
                write_chapters(connection, side, to, &chapters)?;
            }
            cards::remove(connection, CardKind::Repertoire, &withdrawn)?;
            changed_cards.try_for_each(|card| cards::put(connection, &[card]))?;
            Ok(Some(to))
        })
    }
}

fn write_chapters(
    connection: &Connection,
    side: Color,
    at: Standing,
    chapters: &[StoredChapter],
) -> Fallible<()> {
    // What was undone goes, and so does each version that no step within reach shows.
    let forget = "DELETE FROM repertoire_chapters AS this WHERE side = ?1 AND (step >= ?2 OR step <
                  (SELECT max(step) FROM repertoire_chapters WHERE side = ?1 AND chapter = this.chapter AND step <= ?3))";
    connection.execute(forget, params![name(side), at.step, at.first_step])?;
    let mut insert = connection.prepare_cached("INSERT INTO repertoire_chapters VALUES (?, ?, ?, ?, ?)")?;
    for StoredChapter { id, origin, pgn } in chapters {
        insert.execute(params![name(side), id, at.step, origin, pgn])?;
    }
    Ok(())
}
