//! Whatever can be read of a damaged file, in a temporary store.

mod pages;
mod repair;
mod tables;

use std::fs::File;
use std::path::Path;

use ferz_variants::{Position, Variant};
use rusqlite::{Connection, OptionalExtension, params};

use self::pages::Pages;
pub use self::repair::Repaired;
use crate::error::Fallible;
use crate::index::Heading;
use crate::trash::quoted;
use crate::{CollectionId, GameId, Record, Source, disk, pgn, saving, upgrade};

pub(crate) struct Salvage {
    /// The temporary store.
    pub connection: Connection,
    /// The games in it that lack something other than their moves.
    pub incomplete: Vec<GameId>,
    /// The tables that may have lost rows.
    pub doubtful: Vec<String>,
}

pub(crate) fn salvage(path: &Path) -> Fallible<Salvage> {
    // A copy has the latest changes too. Where SQLite cannot even make one, the file itself is read.
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy");
    let pages = Pages::new(File::open(if disk::copy(path, &copy).is_ok() { &copy } else { path })?)?;

    // With no name, SQLite deletes the file as it is closed.
    let mut connection = Connection::open("")?;
    upgrade::upgrade(&mut connection, Path::new(""), 0)?;
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = connection.transaction()?;
    // They would take the rebuilding for the user's edits.
    let mut select = transaction.prepare("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'")?;
    let triggers: Vec<(String, String)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    drop(select);
    triggers
        .iter()
        .try_for_each(|(name, _)| transaction.execute_batch(&format!("DROP TRIGGER {}", quoted(name))))?;
    let doubtful = tables::fill(&transaction, &pages)?;
    transaction.execute_batch(
        "INSERT OR IGNORE INTO collections
         SELECT DISTINCT collection, 'Collection ' || collection, 'listed' FROM games WHERE collection IS NOT NULL",
    )?;
    restore_imported(&transaction)?;
    let incomplete = restore_played(&transaction)?;
    upgrade::rebuild(&transaction)?;
    triggers.iter().try_for_each(|(_, sql)| transaction.execute_batch(sql))?;
    transaction.commit()?;
    Ok(Salvage { connection, incomplete, doubtful })
}

fn ids(connection: &Connection, sql: &str) -> Fallible<Vec<GameId>> {
    Ok(connection.prepare(sql)?.query_map([], |row| row.get(0).map(GameId))?.collect::<Result<_, _>>()?)
}

/// An imported game's row in `games` follows from its text.
fn restore_imported(connection: &Connection) -> Fallible<()> {
    for id in ids(connection, "SELECT game FROM imported EXCEPT SELECT id FROM games")? {
        if let Ok(Some(game)) = pgn::imported(connection, id) {
            // A collection's games come in runs, so it is most likely where both its neighbours are.
            let sql = "SELECT (SELECT collection FROM games WHERE id < ?1 ORDER BY id DESC)
                       INTERSECT SELECT (SELECT collection FROM games WHERE id > ?1 ORDER BY id)";
            let collection =
                connection.query_row(sql, [id.0], |row| row.get::<_, Option<i64>>(0)).optional()?;
            let mut heading = Heading::new(&game, Source::Import, None);
            heading.collection = collection.flatten().map(CollectionId);
            heading.write(connection, Some(id))?;
        }
    }
    Ok(())
}

/// A played game that has lost its players or its start still has its moves, if they are legal from what is likely.
fn restore_played(connection: &Connection) -> Fallible<Vec<GameId>> {
    let sql = "SELECT game FROM moves UNION SELECT game FROM played
               EXCEPT SELECT id FROM games JOIN played ON game = id";
    let mut restored = Vec::new();
    for id in ids(connection, sql)? {
        let text = |sql| connection.query_row(sql, [id.0], |row| row.get::<_, String>(0)).optional();
        let known = text("SELECT variant FROM games WHERE id = ?")?;
        let fen = text("SELECT start FROM played WHERE game = ?")?;
        let variants =
            Variant::ALL.iter().filter(|variant| known.as_ref().is_none_or(|name| name == variant.name()));
        let mut starts = variants.filter_map(|&variant| match &fen {
            Some(fen) => Position::from_fen(variant, fen).ok(),
            None => Some(variant.start()),
        });
        let fitting = starts.find_map(|start| Some((start, saving::load_moves(connection, id, start).ok()?)));
        let Some((start, moves)) = fitting else { continue };
        if known.is_none() {
            let record = Record { moves, ..Record::new(Source::Play, start) };
            Heading::new(&record.bare_pgn(), Source::Play, None).write(connection, Some(id))?;
            connection.execute("UPDATE games SET date = '????.??.??' WHERE id = ?", [id.0])?;
        }
        let sql = "INSERT OR IGNORE INTO played VALUES (?, 1, ?, '{}', NULL, NULL)";
        connection.execute(sql, params![id.0, start.to_string()])?;
        restored.push(id);
    }
    Ok(restored)
}
