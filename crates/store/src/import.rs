//! Adding games from PGN.

use ferz_formats::pgn::{AnyGame, Game, Playable};
use rusqlite::{Connection, params};

use crate::error::Fallible;
use crate::index::{self, Heading, Visit};
use crate::{Error, GameId, Source, Store};

/// A game made ready for [`Store::import`]. Making it needs no store, so many threads can share that work.
#[derive(Clone, Debug)]
pub struct Import {
    heading: Heading,
    text: String,
    visits: Vec<Visit>,
}

impl Import {
    /// A good number of games for one call of [`Store::import`]. Fewer are slower; more keep other writers
    /// waiting, and take more memory. An [`Importer`] also minds their size.
    pub const BATCH: usize = 5000;

    /// The game with its tags, comments and variations. Only its main line is indexed.
    pub fn new<P: Playable>(game: &Game<P>) -> Self {
        let heading = Heading::new(game, Source::Import, None);
        Self { heading, text: game.to_string(), visits: index::visits(game) }
    }

    fn bytes(&self) -> usize {
        // The heading repeats some of the text.
        2 * self.text.len() + size_of_val(self.visits.as_slice())
    }
}

/// What became of one imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Its number.
    pub id: GameId,
    /// False if the very same game, tags and comments included, had been imported before.
    pub is_new: bool,
}

impl Store {
    /// Adds all of these games, or none. Importing a game twice stores it once.
    pub fn import(&mut self, games: &[Import]) -> Result<Vec<Imported>, Error> {
        self.write(|connection| import(connection, games))
    }
}

pub(crate) fn import(connection: &Connection, games: &[Import]) -> Fallible<Vec<Imported>> {
    let outcomes = games.iter().map(|game| add(connection, game)).collect::<Fallible<Vec<_>>>()?;
    let added = games.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_new);
    let visits = added.flat_map(|(game, outcome)| game.visits.iter().map(|visit| (outcome.id, visit)));
    index::add_visits(connection, visits)?;
    Ok(outcomes)
}

/// Imports any number of games, a batch at a time and in bounded memory.
#[derive(Debug)]
pub struct Importer<'a> {
    store: &'a mut Store,
    waiting: Vec<Import>,
    waiting_bytes: usize,
    added: usize,
    known: usize,
}

impl<'a> Importer<'a> {
    /// More than a full batch of ordinary games takes.
    const BATCH_BYTES: usize = 64 << 20;

    /// An import into `store`, which must end with [`flush`](Self::flush).
    pub fn new(store: &'a mut Store) -> Self {
        Self { store, waiting: Vec::new(), waiting_bytes: 0, added: 0, known: 0 }
    }

    /// Takes a game, and stores the batch if that fills it.
    pub fn add(&mut self, game: Import) -> Result<(), Error> {
        self.waiting_bytes += game.bytes();
        self.waiting.push(game);
        let is_full = self.waiting.len() >= Import::BATCH || self.waiting_bytes >= Self::BATCH_BYTES;
        if is_full { self.flush() } else { Ok(()) }
    }

    /// Stores the games that are waiting.
    pub fn flush(&mut self) -> Result<(), Error> {
        let outcomes = self.store.import(&self.waiting)?;
        let added = outcomes.iter().filter(|outcome| outcome.is_new).count();
        self.added += added;
        self.known += outcomes.len() - added;
        self.waiting.clear();
        self.waiting_bytes = 0;
        Ok(())
    }

    /// How many new games have been stored.
    pub fn added(&self) -> usize {
        self.added
    }

    /// How many were there already.
    pub fn known(&self) -> usize {
        self.known
    }
}

fn add(connection: &Connection, game: &Import) -> Fallible<Imported> {
    let fingerprint = index::fingerprint(&game.text);
    // A game that has been edited since is still known by its board's first step.
    let sql = "SELECT game, pgn FROM imported WHERE fingerprint = ?1
               UNION ALL
               SELECT game, (SELECT pgn FROM board_steps WHERE board = boards.id ORDER BY id LIMIT 1)
               FROM boards INDEXED BY origins WHERE origin = ?1 AND game IS NOT NULL";
    let mut select = connection.prepare_cached(sql)?;
    let mut likely_twins = select.query([fingerprint])?;
    while let Some(row) = likely_twins.next()? {
        let text: String = row.get(1)?;
        // An earlier release may have laid the same game out in another way.
        if text == game.text || AnyGame::salvage(&text).is_ok_and(|twin| twin.to_string() == game.text) {
            return Ok(Imported { id: GameId(row.get(0)?), is_new: false });
        }
    }
    let id = game.heading.write(connection, None)?;
    let mut insert = connection.prepare_cached("INSERT INTO imported VALUES (?, ?, ?)")?;
    insert.execute(params![id.0, fingerprint, game.text])?;
    Ok(Imported { id, is_new: true })
}
