//! What makes a game findable.
//!
//! Every game has a row in `games`, which lists show, and one in `main_lines`, with its [facts](facts) and its
//! [moves](line). Those of neighbouring numbers are [sealed](blocks) into columns and a [list of positions](positions).
//! A game that has changed since is loose: a search passes over it in its block, and reads its row instead.

pub(crate) mod blocks;
pub(crate) mod facts;
mod heading;
pub(crate) mod line;
pub(crate) mod names;
pub(crate) mod part;
mod positions;

use ferz_chess::Position;
use ferz_formats::pgn::{Game, Playable};
use ferz_query::duplicates::Sketch;
use ferz_query::{Fewest, tags};
use rusqlite::{Connection, params};

use self::facts::Facts;
pub(crate) use self::heading::Heading;
use crate::GameId;
use crate::error::Fallible;

/// Its tables, which hold nothing that cannot be worked out again.
pub(crate) const TABLES: [&str; 6] = ["main_lines", "names", "name_pages", "loose", "blocks", "segments"];

/// The key of a position in the file. The fixture's test holds the hash to its first values.
pub(crate) fn key(position: &Position) -> i64 {
    position.zobrist().cast_signed()
}

/// Of a game as this release writes it.
pub(crate) fn fingerprint(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// What the index has of a game beyond its [`Heading`]. The default is that of one that cannot be read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub line: Vec<u8>,
    fewest: Fewest,
    pub sketch: Sketch,
}

impl Trace {
    /// That of a game which is no candidate for a duplicate, since it was played here.
    pub fn of<P: Playable>(game: &Game<P>) -> Self {
        let fewest = game.chess_positions().next().map(|start| Fewest::of(&start, tags::chess_moves(game)));
        Self { line: line::pack(game), fewest: fewest.unwrap_or_default(), sketch: Sketch::default() }
    }

    /// That of an imported game, which prints as `text`.
    pub fn of_imported<P: Playable>(game: &Game<P>, text: &str) -> Self {
        Self { sketch: Sketch::of(game, text), ..Self::of(game) }
    }
}

/// Indexes a game whose row in `games` has just been written.
pub(crate) fn update(connection: &Connection, id: GameId, trace: &Trace) -> Fallible<()> {
    put(connection, id, &Heading::read(connection, id)?, trace)
}

/// As [`update`], where that row is known to say what `heading` does.
pub(crate) fn put(connection: &Connection, id: GameId, heading: &Heading, trace: &Trace) -> Fallible<()> {
    let facts = Facts::new(connection, heading, trace)?;
    let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO main_lines VALUES (?, ?, ?)")?;
    insert.execute(params![id.0, facts.to_bytes(), trace.line])?;
    loosen(connection, id)
}

/// Notes that a game's block no longer tells the truth about it.
pub(crate) fn loosen(connection: &Connection, id: GameId) -> Fallible<()> {
    let sql = "INSERT INTO loose VALUES (?, 1) ON CONFLICT DO UPDATE SET changes = changes + 1";
    connection.prepare_cached(sql)?.execute([id.0])?;
    Ok(())
}
