//! Finding, opening and sharing the file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ferz_formats::folders;
use rusqlite::Connection;

use crate::error::{Error, ErrorKind, Failure, Fallible};
use crate::profile::Profiles;
use crate::{Store, disk, schema, upgrade};

/// Short, so that a move slips in between the batches of another process's import.
const LOCK_POLL: Duration = Duration::from_millis(5);
/// Half a minute in all.
const LOCK_POLLS: i32 = 6000;

impl Store {
    /// `games.sqlite` in the folder `FERZ_HOME`, or else in the user's data folder; or the file of the
    /// [chosen profile](Profiles::chosen), which must exist.
    pub fn default_path() -> Result<PathBuf, Error> {
        Profiles::of_user()?.chosen_path()
    }

    /// Opens the file at the [default path](Self::default_path).
    pub fn open_default() -> Result<Self, Error> {
        Self::open(Self::default_path()?)
    }

    /// Opens a file, and creates it and its folder if need be. Only its owner can read it.
    ///
    /// A file of an earlier release is upgraded, whole or not at all, and a copy of it is kept as
    /// `NAME.version-N`.
    ///
    /// # Errors
    /// A file that is damaged, another program's or a newer Ferz's is refused and left as it is.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let connection = connect(path);
        if !matches!(connection, Err(Failure(ErrorKind::Foreign))) {
            disk::make_private(path);
        }
        Ok(Self::over(connection.map_err(|Failure(kind)| kind.at(path))?, path))
    }

    /// Has `tell` called, with the name for the copy, as any upgrade in this process begins. The first call counts.
    pub fn on_upgrade(tell: fn(&Path)) {
        upgrade::ON_UPGRADE.get_or_init(|| tell);
    }
}

fn connect(path: &Path) -> Fallible<Connection> {
    if let Some(folder) = path.parent() {
        folders::create_private(folder)
            .map_err(|error| ErrorKind::Io(format!("its folder cannot be created: {error}")))?;
    }
    disk::create_private(path)?;
    let mut connection = disk::connect(path)?;
    connection.busy_handler(Some(wait_for_lock))?;
    let version = schema::version(&connection)?;
    // Changing the journal does not wait for a lock by itself.
    for polls in 0.. {
        match connection.pragma_update(None, "journal_mode", "wal").map_err(Failure::from) {
            Err(Failure(ErrorKind::Busy)) if wait_for_lock(polls) => {}
            other => {
                other?;
                break;
            }
        }
    }
    // On macOS only `fullfsync` empties the drive's own cache.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         PRAGMA journal_size_limit = 4194304;",
    )?;
    if version < schema::LATEST {
        // Otherwise a step that remakes `games` would delete every row that refers to it.
        connection.pragma_update(None, "foreign_keys", false)?;
        upgrade::upgrade(&mut connection, path, version)?;
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

pub(crate) fn wait_for_lock(polls: i32) -> bool {
    std::thread::sleep(LOCK_POLL);
    polls < LOCK_POLLS
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use crate::{ErrorKind, MoveRecord, Record, Source, Store};

    #[test]
    fn a_commit_waits_for_the_drive_itself() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path().join("games.sqlite")).unwrap();
        let setting =
            |name| store.connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync", "checkpoint_fullfsync"].map(setting), [2, 1, 1]);
    }

    #[test]
    fn a_full_disk_loses_nothing_and_the_next_save_catches_up() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path().join("games.sqlite")).unwrap();
        let mut record = Record::new(Source::Play, Position::START);
        let id = store.save(&mut record).unwrap();
        let before = record.clone();

        // SQLite reports this limit exactly as it does a full disk.
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        record.moves.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
        record.settings.insert("note".into(), "long ".repeat(10_000));
        assert_eq!(store.save(&mut record).unwrap_err().kind(), &ErrorKind::Full);
        assert_eq!(store.load(id).unwrap(), before);

        store.connection.pragma_update(None, "max_page_count", 1000).unwrap();
        store.save(&mut record).unwrap();
        assert_eq!(store.load(id).unwrap(), record);
    }
}
