//! Adding games from PGN.

pub(crate) mod text;
mod twins;

use ferz_formats::pgn::{Game, Playable};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use self::text::Text;
use self::twins::Twins;
use crate::error::Fallible;
use crate::index::blocks::GAMES_IN_BLOCK;
use crate::index::{self, Heading, Trace};
use crate::{Error, GameId, Source, Store, collections};

/// A game made ready for [`Store::import`]. Making it needs no store, so many threads can share that work.
#[derive(Clone, Debug)]
pub struct Import {
    heading: Heading,
    text: Text,
    trace: Trace,
}

impl Import {
    /// A good number of games for one call of [`Store::import`]. Fewer are slower; more keep other writers
    /// waiting, and take more memory. An [`Importer`] is quicker for many batches, and also minds their size.
    pub const BATCH: usize = 2000;

    /// The game with its tags, comments and variations. Only its main line is indexed.
    pub fn new<P: Playable>(game: &Game<P>) -> Self {
        let text = game.to_string();
        let trace = Trace::of_imported(game, &text);
        Self { heading: Heading::new(game, Source::Import, None), text: Text::new(text), trace }
    }

    fn bytes(&self) -> usize {
        // The heading and the packed text repeat some of the text.
        2 * self.text.plain.len() + self.trace.line.len()
    }

    /// Puts this in the place of a stored game, which keeps its number and its collection.
    pub(crate) fn replace(&self, connection: &Connection, id: GameId) -> Fallible<()> {
        self.heading.write(connection, Some(id))?;
        self.text.write(connection, id)?;
        index::update(connection, id, &self.trace)
    }
}

/// What became of one imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Its number.
    pub id: GameId,
    /// False if it had been imported before, from this source or another.
    pub is_new: bool,
    /// Whether this copy then added to the stored one: moves, annotations or tags.
    pub is_merged: bool,
}

impl Store {
    /// Adds all of these to the user's own games, or none. A game that is there already is stored once, with all that
    /// its [copies](ferz_query::duplicates) say.
    pub fn import(&mut self, games: &[Import]) -> Result<Vec<Imported>, Error> {
        let twins = self.own_twins()?;
        let outcomes = self.write(|connection| import(connection, twins, games))?;
        // The games are in, and can be found. Whatever is wrong, the next call will meet it.
        let _ = self.tidy();
        Ok(outcomes)
    }

    /// With very many games this takes a moment, so it is done before the lock is taken.
    pub(crate) fn own_twins(&self) -> Result<Twins, Error> {
        self.read(|connection| Twins::load(connection, None))
    }
}

/// As [`Store::import`], within a transaction.
pub(crate) fn import(connection: &Connection, mut twins: Twins, games: &[Import]) -> Fallible<Vec<Imported>> {
    twins.catch_up(connection)?;
    games.iter().map(|game| twins.add(connection, game, true)).collect()
}

/// Adds a game to the user's own as it is, unless the very same is there.
pub(crate) fn import_unmerged(
    connection: &Connection,
    mut twins: Twins,
    game: &Import,
) -> Fallible<Imported> {
    twins.catch_up(connection)?;
    twins.add(connection, game, false)
}

/// Imports any number of games, in transactions so short that other writers hardly wait.
///
/// It needs some 50 bytes for each game of the collection, to know duplicates, and bounded memory beyond that.
#[derive(Debug)]
pub struct Importer<'a> {
    store: &'a mut Store,
    collection: Option<String>,
    twins: Option<Twins>,
    waiting: Vec<Import>,
    waiting_bytes: usize,
    added: usize,
    known: usize,
    merged: usize,
}

impl<'a> Importer<'a> {
    /// More than a full batch of ordinary games takes.
    const BATCH_BYTES: usize = 64 << 20;
    /// Enough for the names of a few million games.
    const CACHE_KIB: i64 = 32 << 10;

    /// An import into the user's own games, which must end with [`flush`](Self::flush).
    pub fn new(store: &'a mut Store) -> Self {
        // It is only slower without these. The second keeps SQLite from planning a statement anew for each game.
        let _ = store.connection.pragma_update(None, "cache_size", -Self::CACHE_KIB);
        let _ = store.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true);
        Self {
            store,
            collection: None,
            twins: None,
            waiting: Vec::new(),
            waiting_bytes: 0,
            added: 0,
            known: 0,
            merged: 0,
        }
    }

    /// As [`new`](Self::new), into a collection if one is named. That is made with its first game.
    ///
    /// # Errors
    /// [`ErrorKind::CollectionName`](crate::ErrorKind::CollectionName) for a name that none can have.
    pub fn into_collection(store: &'a mut Store, name: Option<&str>) -> Result<Self, Error> {
        let name = name.map(collections::checked).transpose().map_err(|kind| kind.at(store.path()))?;
        Ok(Self { collection: name.map(String::from), ..Self::new(store) })
    }

    /// Takes a game, and stores the batch if that fills it.
    pub fn add(&mut self, game: Import) -> Result<(), Error> {
        self.waiting_bytes += game.bytes();
        self.waiting.push(game);
        if self.waiting.len() >= Import::BATCH || self.waiting_bytes >= Self::BATCH_BYTES {
            self.store_waiting()?;
            // By then one block is full, and so is sealed only once.
            self.store.seal_down_to(2 * GAMES_IN_BLOCK)?;
        }
        Ok(())
    }

    /// Stores the games that are waiting.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.store_waiting()?;
        self.store.tidy()
    }

    fn store_waiting(&mut self) -> Result<(), Error> {
        while !self.waiting.is_empty() {
            // After a failure it would know of games that were never stored, so it is then loaded again.
            let mut twins = self.twins.take().map_or_else(|| self.load_twins(), Ok)?;
            let outcomes = self.store.write_turn(|connection, turn| {
                twins.catch_up(connection)?;
                turn.some_of(&self.waiting)
                    .map(|game| twins.add(connection, game, true))
                    .collect::<Fallible<Vec<_>>>()
            })?;
            self.twins = Some(twins);
            self.waiting.drain(..outcomes.len());
            for outcome in outcomes {
                *(if outcome.is_new { &mut self.added } else { &mut self.known }) += 1;
                self.merged += usize::from(outcome.is_merged);
            }
        }
        self.waiting_bytes = 0;
        Ok(())
    }

    fn load_twins(&mut self) -> Result<Twins, Error> {
        let make = |name| self.store.write(|connection| collections::make(connection, name));
        let collection = self.collection.as_deref().map(make).transpose()?;
        self.store.read(|connection| Twins::load(connection, collection))
    }

    /// How many new games have been stored.
    pub fn added(&self) -> usize {
        self.added
    }

    /// How many were there already.
    pub fn known(&self) -> usize {
        self.known
    }

    /// How many of those added to the stored copy.
    pub fn merged(&self) -> usize {
        self.merged
    }
}
