//! Bringing a file of an earlier release up to date.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{HookError, M, Migrations};

use crate::error::{ErrorKind, Failure, Fallible};
use crate::import::text;
use crate::index::blocks::{self, GAMES_IN_BLOCK};
use crate::index::{self, Trace};
use crate::schema::{APPLICATION_ID, LATEST, STEPS, version};
use crate::{GameId, Import, disk, pgn};

/// Told of each upgrade as it begins, with the name that the copy will have.
pub(crate) static ON_UPGRADE: OnceLock<fn(&Path)> = OnceLock::new();

/// Brings the file at `path` from version `from` to the latest, in one transaction.
pub(crate) fn upgrade(connection: &mut Connection, path: &Path, from: i64) -> Fallible<()> {
    // A hook can fail only with text.
    let cause = Arc::new(OnceLock::new());
    let hook = {
        let (path, cause) = (path.to_owned(), cause.clone());
        move |transaction: &Transaction| {
            complete(transaction, &path, from)
                .map_err(|Failure(kind)| HookError::Hook(cause.get_or_init(|| kind).to_string()))
        }
    };
    let [earlier @ .., last] = STEPS;
    let steps = earlier.into_iter().map(M::up).chain([M::up_with_hook(last, hook)]);
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    let Err(error) = Migrations::from_iter(steps).to_latest(connection) else {
        if from > 0 {
            // Gives back the room that the old form took. If it cannot, new games fill that.
            let _ = connection.execute_batch("VACUUM");
        }
        return Ok(());
    };
    match (version(connection)?, error) {
        // Another process was quicker.
        (LATEST, _) => Ok(()),
        (_, rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        (_, other) => Err(cause.get().cloned().unwrap_or_else(|| ErrorKind::Io(other.to_string())).into()),
    }
}

/// What follows the steps. Nothing is committed yet, so the file is unchanged and nobody else can write to it.
fn complete(transaction: &Connection, path: &Path, from: i64) -> Fallible<()> {
    // The steps were chosen before the lock was taken.
    if transaction.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? != from {
        return Err(ErrorKind::Busy.into());
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    if from == 0 {
        return Ok(());
    }
    let copy = disk::unused_beside(path, &format!(".version-{from}"));
    ON_UPGRADE.get().iter().for_each(|tell| tell(&copy));
    // An attempt that was killed has left this name, and the next one reuses it.
    let unnamed = disk::beside(path, ".upgrading");
    let done = disk::copy(path, &unnamed)
        .and_then(|()| rebuild(transaction))
        .and_then(|()| Ok(std::fs::rename(&unnamed, copy)?));
    done.inspect_err(|_| drop(std::fs::remove_file(&unnamed)))
}

/// Works out again what follows from the games: the index, and the headings and packing of imported ones.
pub(crate) fn rebuild(connection: &Connection) -> Fallible<()> {
    index::TABLES.iter().try_for_each(|table| connection.execute_batch(&format!("DELETE FROM {table}")))?;
    let mut select = connection.prepare("SELECT id FROM games ORDER BY id")?;
    let ids: Vec<_> = select.query_map([], |row| row.get(0).map(GameId))?.collect::<Result<_, _>>()?;
    for ids in ids.chunk_by(|one, next| one.0 / GAMES_IN_BLOCK == next.0 / GAMES_IN_BLOCK) {
        ids.iter().try_for_each(|&id| reindex(connection, id))?;
        blocks::seal(connection)?;
    }
    Ok(())
}

/// As [`rebuild`], for one game. One that cannot be read is left as it is, and is found by its row in `games`.
pub(crate) fn reindex(connection: &Connection, id: GameId) -> Fallible<()> {
    match pgn::pgn(connection, id) {
        Ok(game) if text::read(connection, id)?.is_some() => Import::new(&game).replace(connection, id),
        Ok(game) => index::update(connection, id, &Trace::of(&game)),
        Err(Failure(ErrorKind::Variant(..) | ErrorKind::Damaged(_) | ErrorKind::NotPlayed(_))) => {
            index::update(connection, id, &Trace::default())
        }
        Err(failure) => Err(failure),
    }
}
