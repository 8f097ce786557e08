//! The versions of the file, and the way from each to the latest.
//!
//! To change the schema, add a step and leave the others as they are. Every upgrade ends by working out again all
//! that follows from the games, so a change to the positions' hash or to the PGN that is written needs a step too,
//! if only an empty one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{HookError, M, Migrations};

use crate::error::{ErrorKind, Failure, Fallible};
use crate::{disk, index};

/// `Ferz` in ASCII.
const APPLICATION_ID: i64 = 0x4665_727A;
const STEPS: [&str; 2] = [include_str!("1.sql"), include_str!("2.sql")];
pub(crate) const LATEST: i64 = STEPS.len() as i64;

/// Told of each upgrade as it begins, with the name that the copy will have.
pub(crate) static ON_UPGRADE: OnceLock<fn(&Path)> = OnceLock::new();

/// 0 for an empty file, and an error for one that must not be touched.
pub(crate) fn version(connection: &Connection) -> Fallible<i64> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header: (i64, i64, i64) = connection.prepare_cached(sql)?.query_row([], |row| row.try_into())?;
    match header {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=LATEST, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > LATEST => Err(ErrorKind::Newer(version).into()),
        _ => Err(ErrorKind::Foreign.into()),
    }
}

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
    let Err(error) = Migrations::from_iter(steps).to_latest(connection) else { return Ok(()) };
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
    let copy = name_of_copy(path, from);
    ON_UPGRADE.get().iter().for_each(|tell| tell(&copy));
    // An attempt that was killed has left this name, and the next one reuses it.
    let unnamed = disk::beside(path, ".upgrading");
    let done = disk::copy(path, &unnamed)
        .and_then(|()| index::rebuild(transaction))
        .and_then(|()| Ok(std::fs::rename(&unnamed, copy)?));
    done.inspect_err(|_| drop(std::fs::remove_file(&unnamed)))
}

/// `games.sqlite.version-1`, with a further number if an earlier copy has that name.
fn name_of_copy(path: &Path, version: i64) -> PathBuf {
    let mut name = disk::beside(path, &format!(".version-{version}"));
    let mut number = 1;
    while name.exists() {
        number += 1;
        name = disk::beside(path, &format!(".version-{version}.{number}"));
    }
    name
}
