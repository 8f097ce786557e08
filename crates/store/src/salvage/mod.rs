//! Whatever can be read of a damaged file, in a temporary store.

mod pages;

use std::fs::File;
use std::path::Path;

use ferz_variants::{Position, Variant};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, params, params_from_iter};

use self::pages::{Pages, Row};
use crate::error::Fallible;
use crate::index::Heading;
use crate::{GameId, Record, Source, disk, pgn, saving, upgrade};

/// The temporary store, and the games in it that lack something other than their moves.
pub(crate) fn salvage(path: &Path) -> Fallible<(Connection, Vec<GameId>)> {
    // A copy has the latest changes too. Where SQLite cannot even make one, the file itself is read.
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy");
    let pages = Pages::new(File::open(if disk::copy(path, &copy).is_ok() { &copy } else { path })?)?;

    // With no name, SQLite deletes the file as it is closed.
    let mut connection = Connection::open("")?;
    upgrade::upgrade(&mut connection, Path::new(""), 0)?;
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = connection.transaction()?;
    pages.rows().try_for_each(|row| keep(&transaction, row))?;
    restore_imported(&transaction)?;
    let incomplete = restore_played(&transaction)?;
    upgrade::rebuild(&transaction)?;
    transaction.commit()?;
    Ok((connection, incomplete))
}

/// A page does not say whose it is, but each table of games has a number of columns of its own.
fn keep(connection: &Connection, Row { rowid, mut values }: Row) -> Fallible<()> {
    let table = match (rowid.is_some(), values.len()) {
        (true, 15) => {
            // Version 1 had the names again, in lower case.
            values.drain(8..10);
            values.resize(16, Value::Null);
            "games"
        }
        (true, 13 | 16) => {
            values.resize(16, Value::Null);
            "games"
        }
        (true, 3) if matches!(values[1], Value::Integer(_)) => "imported",
        (true, 12) => "boards",
        (true, 7) => "board_steps",
        (true, 6) => "played",
        (false, 9) => "moves",
        (false, 7) => "events",
        _ => return Ok(()),
    };
    if let Some(rowid) = rowid {
        values[0] = Value::Integer(rowid);
    }
    let sql = format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; values.len()].join(","));
    match connection.prepare_cached(&sql)?.execute(params_from_iter(values)) {
        // A value of the wrong type shows that the row is damaged.
        Err(error) if error.sqlite_error_code() != Some(rusqlite::ErrorCode::ConstraintViolation) => {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

fn ids(connection: &Connection, sql: &str) -> Fallible<Vec<GameId>> {
    Ok(connection.prepare(sql)?.query_map([], |row| row.get(0).map(GameId))?.collect::<Result<_, _>>()?)
}

/// An imported game's row in `games` follows from its text.
fn restore_imported(connection: &Connection) -> Fallible<()> {
    for id in ids(connection, "SELECT game FROM imported EXCEPT SELECT id FROM games")? {
        if let Ok(Some(game)) = pgn::imported(connection, id) {
            Heading::new(&game, Source::Import, None).write(connection, Some(id))?;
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
