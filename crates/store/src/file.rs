//! Finding, opening and sharing the file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::{Error, ErrorKind, Failure, Fallible};

/// `Ferz` in ASCII.
const APPLICATION_ID: i64 = 0x4665_727A;
const SCHEMA_VERSION: i64 = 1;
const FILE_NAME: &str = "games.sqlite";

/// Short, so that a move slips in between the batches of another process's import.
const LOCK_POLL: Duration = Duration::from_millis(5);
/// Half a minute in all.
const LOCK_POLLS: i32 = 6000;

/// One connection to the file. It is `Send`; for another thread or process, open another.
#[derive(Debug)]
pub struct Store {
    pub(crate) connection: Connection,
    path: PathBuf,
}

impl Store {
    /// `games.sqlite` in the folder `FERZ_HOME`, or else in the user's data folder.
    pub fn default_path() -> Result<PathBuf, Error> {
        let chosen = std::env::var_os("FERZ_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "ferz")?.data_local_dir().to_owned());
        let folder = chosen.or_else(usual).ok_or_else(|| ErrorKind::NoHome.at(Path::new("")))?;
        Ok(folder.join(FILE_NAME))
    }

    /// Opens the file at the [default path](Self::default_path).
    pub fn open_default() -> Result<Self, Error> {
        Self::open(Self::default_path()?)
    }

    /// Opens a file, and creates it and its folder if need be.
    ///
    /// # Errors
    /// A file that is damaged, another program's or a newer Ferz's is refused and left as it is.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let connection = connect(path).map_err(|Failure(kind)| kind.at(path))?;
        Ok(Self { connection, path: path.to_owned() })
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Runs `work` on one unchanging view of the file.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> Fallible<T>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Runs `work` whole or not at all.
    pub(crate) fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Fallible<T>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Fallible<T>,
    ) -> Result<T, Error> {
        let attempt = || {
            let transaction = rusqlite::Transaction::new_unchecked(&self.connection, behavior)?;
            // A newer Ferz may have taken the file over since it was opened.
            has_schema(&transaction)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|Failure(kind)| kind.at(&self.path))
    }
}

fn connect(path: &Path) -> Fallible<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| ErrorKind::Io(format!("its folder cannot be created: {error}")))?;
    }
    let mut connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_handler(Some(wait_for_lock))?;
    let is_ready = has_schema(&connection)?;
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
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 4194304;",
    )?;
    if !is_ready {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if !has_schema(&transaction)? {
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        transaction.commit()?;
    }
    Ok(connection)
}

fn wait_for_lock(polls: i32) -> bool {
    std::thread::sleep(LOCK_POLL);
    polls < LOCK_POLLS
}

/// False for an empty file, and an error for one that must not be touched.
fn has_schema(connection: &Connection) -> Fallible<bool> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header: (i64, i64, i64) = connection.prepare_cached(sql)?.query_row([], |row| row.try_into())?;
    match header {
        (0, 0, 0) => Ok(false),
        (APPLICATION_ID, SCHEMA_VERSION, _) => Ok(true),
        (APPLICATION_ID, version, _) if version > SCHEMA_VERSION => Err(ErrorKind::Newer(version).into()),
        _ => Err(ErrorKind::Foreign.into()),
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use crate::{ErrorKind, MoveRecord, Record, Source, Store};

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
