//! Accounts on other sites, and how far their games have been fetched.

use rusqlite::{OptionalExtension, params};

use crate::names::now;
use crate::profile::{add_own_name, remove_own_name};
use crate::{Error, Import, Store, import};

/// An account that has been synced.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SyncedAccount {
    /// The site.
    pub service: String,
    /// The name there.
    pub name: String,
    /// When a sync last came to its end, in milliseconds from 1970.
    pub completed: Option<i64>,
}

/// Some games of an account, and how far the sync has come once they are stored.
#[derive(Debug)]
pub struct Delivery<'a> {
    /// The site.
    pub service: &'a str,
    /// The account's name.
    pub name: &'a str,
    /// Whether it is to be one of the user's own accounts.
    pub is_own: bool,
    /// All that the next sync needs to know.
    pub state: &'a str,
    /// Whether this ends the sync.
    pub is_last: bool,
    /// The site's names for the games that need not come again.
    pub keys: &'a [String],
    /// The games to add.
    pub games: &'a [Import],
}

impl Store {
    /// The user's own accounts, in the order in which they were first synced.
    pub fn accounts(&self) -> Result<Vec<SyncedAccount>, Error> {
        let read = |row: &rusqlite::Row| {
            Ok(SyncedAccount { service: row.get(0)?, name: row.get(1)?, completed: row.get(2)? })
        };
        let sql = "SELECT service, name, completed FROM accounts WHERE is_own ORDER BY rowid";
        self.read(|connection| connection.prepare(sql)?.query_and_then([], read)?.collect())
    }

    /// The state of the last [`Delivery`] for an account, whose name may be in any case.
    pub fn sync_state(&self, service: &str, name: &str) -> Result<Option<String>, Error> {
        let sql = "SELECT state FROM accounts WHERE service = ? AND name = ?";
        self.read(|connection| Ok(connection.query_row(sql, [service, name], |row| row.get(0)).optional()?))
    }

    /// Whether a game has been delivered before, even if it has been deleted since.
    pub fn is_synced(&self, service: &str, key: &str) -> Result<bool, Error> {
        let sql = "SELECT 1 FROM synced_games WHERE service = ? AND key = ?";
        self.read(|connection| Ok(connection.prepare_cached(sql)?.exists([service, key])?))
    }

    /// Stores the games together with the state, so that no crash can leave a gap. Returns how many are new.
    ///
    /// As an account becomes the user's, its name becomes one of their [own](Self::own_names).
    pub fn deliver(&mut self, delivery: &Delivery) -> Result<usize, Error> {
        let &Delivery { service, name, is_own, state, is_last, keys, games } = delivery;
        let twins = self.own_twins()?;
        self.write(|connection| {
            let sql = "INSERT INTO accounts VALUES (?1, ?2, 0, ?3, ?4)
                       ON CONFLICT DO UPDATE SET state = ?3, completed = coalesce(?4, completed)";
            connection.execute(sql, params![service, name, state, is_last.then(now)])?;
            if is_own {
                set_own(connection, service, name, true)?;
            }
            let mut insert = connection.prepare_cached("INSERT OR IGNORE INTO synced_games VALUES (?, ?)")?;
            keys.iter().try_for_each(|key| insert.execute([service, key.as_str()]).map(drop))?;
            Ok(import::import(connection, twins, games)?.iter().filter(|game| game.is_new).count())
        })
    }

    /// Says whether an account that has been synced is the user's, and with it its name. Its games stay either way.
    /// Returns whether that changes anything.
    pub fn set_account_own(&mut self, service: &str, name: &str, is_own: bool) -> Result<bool, Error> {
        self.write(|connection| set_own(connection, service, name, is_own))
    }
}

fn set_own(
    connection: &rusqlite::Connection,
    service: &str,
    name: &str,
    is_own: bool,
) -> crate::error::Fallible<bool> {
    let sql = "UPDATE accounts SET is_own = ?3 WHERE service = ?1 AND name = ?2 AND is_own != ?3";
    if connection.execute(sql, params![service, name, is_own])? == 0 {
        return Ok(false);
    }
    if is_own {
        add_own_name(connection, name)?;
    } else if !connection.prepare("SELECT 1 FROM accounts WHERE is_own AND name = ?")?.exists([name])? {
        remove_own_name(connection, name)?;
    }
    Ok(true)
}
