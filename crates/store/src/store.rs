//! A connection to the file, and its transactions.

use std::path::{Path, PathBuf};
use std::time::Instant;

use rusqlite::{Connection, TransactionBehavior};

use crate::error::{Error, Failure, Fallible};
use crate::schema;

/// More than one loop of an import uses.
const CACHED_STATEMENTS: usize = 64;

/// One connection to the file. It is `Send`; for another thread or process, open another.
#[derive(Debug)]
pub struct Store {
    pub(crate) connection: Connection,
    path: PathBuf,
    /// When the last [turn](crate::turns) ended.
    pub(crate) last_turn: Option<Instant>,
}

impl Store {
    pub(crate) fn over(connection: Connection, path: &Path) -> Self {
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Self { connection, path: path.to_owned(), last_turn: None }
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
            schema::version(&transaction)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|Failure(kind)| kind.at(&self.path))
    }
}
