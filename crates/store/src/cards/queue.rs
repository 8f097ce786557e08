//! Which cards are due, and what their answers change.

use ferz_chess::Color;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::{Card, CardKind, side_name};
use crate::error::Fallible;
use crate::{Error, ErrorKind, GameId, Store};

/// Time zones span 26 hours, so travel can put the date back by this many days and no more.
const TRAVEL_DAYS: i32 = 2;

/// The started cards of a deck, for the parameters kind and side.
const STARTED: &str = "FROM cards INDEXED BY due_cards
    WHERE state = 'active' AND due IS NOT NULL AND kind = ?1 AND side = coalesce(?2, side)";
/// With the parameters today and the last day that travel explains. An answer of a later day was given under another
/// clock, and one of the two is wrong; so its card is asked again rather than left for years.
const IS_DUE: &str = "(due <= ?3 OR last_day > ?4 OR (due <= last_day AND last_day > ?3))";
/// The cards never asked. The same mistake in several games is practised as one.
const NEW: &str = "FROM cards AS fresh INDEXED BY new_cards
    WHERE state = 'active' AND due IS NULL AND kind = ?1 AND side = coalesce(?2, side)
    AND (?1 != 'mistake' OR NOT EXISTS (
        SELECT 1 FROM cards INDEXED BY met_positions
        WHERE (due IS NOT NULL OR state = 'dismissed') AND kind = ?1 AND position = fresh.position
        AND state != 'withdrawn'))";

/// A date where the user is, in days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

/// A card's number in its store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CardId(pub i64);

/// The cards of one kind, for one side or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub struct Deck {
    pub kind: CardKind,
    pub side: Option<Color>,
}

/// How well a card is known, in FSRS's terms, and when it is next asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// The days after which nine in ten would still know it.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    /// The day of the last answer.
    pub last_day: Day,
    /// The day on which it is asked again.
    pub due: Day,
}

/// A card with its past.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StoredCard {
    /// Its number.
    pub id: CardId,
    /// What it asks.
    pub card: Card,
    /// How often it has been answered.
    pub answers: u32,
    /// Higher for a card whose last answer came later.
    pub turn: Option<i64>,
    /// None until the first answer.
    pub schedule: Option<Schedule>,
}

/// The state of a deck on a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardCounts {
    /// Cards that were answered before.
    pub known: u32,
    /// Those of them that are due.
    pub due: u32,
    /// Cards never asked.
    pub new: u32,
    /// Cards that were first answered today, of either side.
    pub begun: u32,
    /// Cards that were answered today and are not due again.
    pub done: u32,
    /// The next day on which a card that is not due yet will be.
    pub next: Option<Day>,
}

impl Store {
    /// Counts a deck's cards.
    pub fn card_counts(&self, Deck { kind, side }: Deck, today: Day) -> Result<CardCounts, Error> {
        let each = if kind == CardKind::Mistake { "DISTINCT position" } else { "*" };
        let (kind, side) = (kind.name(), side.map(side_name));
        let terms = params![kind, side, today.0, today.0 + TRAVEL_DAYS];
        self.read(|connection| {
            let sql = format!(
                "SELECT count(*), count(*) FILTER (WHERE {IS_DUE}),
                 count(*) FILTER (WHERE last_day >= ?3 AND NOT {IS_DUE}),
                 min(due) FILTER (WHERE NOT {IS_DUE}) {STARTED}"
            );
            let (known, due, done, next): (u32, u32, u32, Option<i32>) =
                connection.prepare_cached(&sql)?.query_row(terms, |row| row.try_into())?;
            let count = |sql: &str, terms: &[&dyn rusqlite::ToSql]| -> Fallible<u32> {
                Ok(connection.prepare_cached(sql)?.query_row(terms, |row| row.get(0))?)
            };
            let sql = "SELECT count(*) FROM cards INDEXED BY answered_cards
                       WHERE last_day BETWEEN ?3 AND ?4 AND first_day BETWEEN ?3 AND ?4 AND kind = ?1";
            let (begun, new) =
                (count(sql, terms)?, count(&format!("SELECT count({each}) {NEW}"), &terms[..2])?);
            Ok(CardCounts { known, due, new, begun, done, next: next.map(Day) })
        })
    }

    /// The card that has been due longest; but those that were failed today come last, in the order of their answers.
    pub fn due_card(&self, Deck { kind, side }: Deck, today: Day) -> Result<Option<StoredCard>, Error> {
        let sql = format!(
            "SELECT id {STARTED} AND {IS_DUE} ORDER BY last_day BETWEEN ?3 AND ?4, min(due, ?3), turn LIMIT 1"
        );
        let (side, latest) = (side.map(side_name), today.0 + TRAVEL_DAYS);
        self.read(|connection| first(connection, &sql, params![kind.name(), side, today.0, latest]))
    }

    /// The first of the cards that were never asked.
    pub fn new_card(&self, Deck { kind, side }: Deck) -> Result<Option<StoredCard>, Error> {
        let sql = format!("SELECT id {NEW} ORDER BY priority DESC, id LIMIT 1");
        self.read(|connection| first(connection, &sql, params![kind.name(), side.map(side_name)]))
    }

    /// A card, unless it is gone.
    pub fn card(&self, id: CardId) -> Result<Option<StoredCard>, Error> {
        self.read(|connection| load(connection, id))
    }

    /// Keeps the schedule that follows from an answer, if the card has had just `answers` before; so the same answer
    /// counts once, however often it is sent. Says whether it counted.
    pub fn answer_card(&mut self, id: CardId, answers: u32, schedule: Schedule) -> Result<bool, Error> {
        let sql =
            "UPDATE cards SET stability = ?3, difficulty = ?4, first_day = min(coalesce(first_day, ?5), ?5),
                   last_day = ?5, due = ?6, answers = answers + 1,
                   turn = (SELECT coalesce(max(turn), 0) + 1 FROM cards WHERE turn IS NOT NULL)
                   WHERE id = ?1 AND answers = ?2";
        let Schedule { stability, difficulty, last_day, due } = schedule;
        self.write(|connection| {
            Ok(connection.execute(sql, params![id.0, answers, stability, difficulty, last_day.0, due.0])? > 0)
        })
    }

    /// Takes a card out of practice at the user's wish, or puts it back.
    pub fn dismiss_card(&mut self, id: CardId, is_dismissed: bool) -> Result<(), Error> {
        let sql =
            "UPDATE cards SET state = iif(?2, 'dismissed', 'active') WHERE id = ?1 AND state != 'withdrawn'";
        self.write(|connection| Ok(connection.execute(sql, params![id.0, is_dismissed]).map(drop)?))
    }
}

fn first(connection: &Connection, sql: &str, terms: impl rusqlite::Params) -> Fallible<Option<StoredCard>> {
    let id = connection.prepare_cached(sql)?.query_row(terms, |row| row.get(0)).optional()?;
    id.map_or(Ok(None), |id| load(connection, CardId(id)))
}

fn load(connection: &Connection, id: CardId) -> Fallible<Option<StoredCard>> {
    let mut select = connection.prepare_cached("SELECT * FROM cards WHERE id = ?")?;
    let mut rows = select.query([id.0])?;
    rows.next()?.map(|row| read(id, row)).transpose()
}

fn read(id: CardId, row: &Row) -> Fallible<StoredCard> {
    let (name, key, contents): (String, String, String) =
        (row.get("kind")?, row.get("key")?, row.get("contents")?);
    let game = row.get::<_, Option<i64>>("game")?.map(GameId);
    let kind = CardKind::ALL.into_iter().find(|kind| kind.name() == name);
    let card = kind
        .and_then(|kind| Card::from_contents(kind, key, game, serde_json::from_str(&contents).ok()?))
        .ok_or_else(|| ErrorKind::Damaged(format!("card {} cannot be read", id.0)))?;
    let schedule = match row.get::<_, Option<i32>>("due")? {
        Some(due) => Some(Schedule {
            stability: row.get("stability")?,
            difficulty: row.get("difficulty")?,
            last_day: Day(row.get("last_day")?),
            due: Day(due),
        }),
        None => None,
    };
    let card = Card { priority: row.get("priority")?, ..card };
    Ok(StoredCard { id, card, answers: row.get("answers")?, turn: row.get("turn")?, schedule })
}
