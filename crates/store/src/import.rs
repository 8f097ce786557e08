//! Adding games from PGN.

use ferz_formats::pgn::{Game, Playable};
use rusqlite::{Connection, OptionalExtension, params};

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
    /// waiting, and take more memory.
    pub const BATCH: usize = 5000;

    /// The game with its tags, comments and variations. Only its main line is indexed.
    pub fn new<P: Playable>(game: &Game<P>) -> Self {
        let heading = Heading::new(game, Source::Import, None);
        Self { heading, text: game.to_string(), visits: index::visits(game) }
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
        self.write(|connection| {
            let outcomes = games.iter().map(|game| add(connection, game)).collect::<Fallible<Vec<_>>>()?;
            let added = games.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_new);
            let mut visits: Vec<_> = added
                .flat_map(|(game, outcome)| game.visits.iter().map(|visit| (outcome.id, visit)))
                .collect();
            // In the index's own order, each of its pages is read and written once.
            visits.sort_by_cached_key(|&(_, visit)| visit.key);
            index::add_visits(connection, visits)?;
            Ok(outcomes)
        })
    }
}

fn add(connection: &Connection, game: &Import) -> Fallible<Imported> {
    let content = params![fingerprint(&game.text), game.text];
    let mut twin =
        connection.prepare_cached("SELECT game FROM imported WHERE fingerprint = ? AND pgn = ?")?;
    if let Some(id) = twin.query_row(content, |row| row.get(0).map(GameId)).optional()? {
        return Ok(Imported { id, is_new: false });
    }
    let id = game.heading.write(connection, None)?;
    let mut insert = connection.prepare_cached("INSERT INTO imported VALUES (?, ?, ?)")?;
    insert.execute(params![id.0, content[0], content[1]])?;
    Ok(Imported { id, is_new: true })
}

fn fingerprint(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}
