//! A new file in place of a damaged one.

use std::fs;
use std::path::{Path, PathBuf};

use ferz_chess::Color;
use rusqlite::Connection;

use super::{Salvage, ids};
use crate::error::{Failure, Fallible};
use crate::trash::quoted;
use crate::{Error, ErrorKind, GameId, Store, boards, disk, pgn, saving};

/// What [`Store::repair`] brought over, and what it could not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repaired {
    /// How many games the new file has.
    pub games: u64,
    /// Games that were listed, but whose moves are gone.
    pub lost: Vec<GameId>,
    /// Played games that have their moves, but have lost their players and result, or their settings.
    pub incomplete: Vec<GameId>,
    /// The tables that had damaged pages, and so may lack rows.
    pub doubtful: Vec<String>,
    /// Where the old file is now.
    pub old_file: PathBuf,
}

impl Store {
    /// Puts a new file at `path`, with all that is on the old one's sound pages: games, boards, collections, progress
    /// and whatever else it holds. The old file is kept beside it.
    ///
    /// # Errors
    /// [`ErrorKind::Busy`] while the file is open elsewhere. One that is another program's or a newer Ferz's is refused.
    pub fn repair(path: impl AsRef<Path>) -> Result<Repaired, Error> {
        let path = path.as_ref();
        repair(&disk::beside(path, "")).map_err(|Failure(kind)| kind.at(path))
    }
}

fn repair(path: &Path) -> Fallible<Repaired> {
    require_unused(path)?;
    let Salvage { connection, incomplete, doubtful } = super::salvage(path)?;
    let mut store = Store::over(connection, path);
    let failure = |error: Error| Failure(error.kind().clone());
    let (lost, loose_boards) = store.write(mend).map_err(failure)?;
    for game in loose_boards.iter().filter_map(|text| pgn::parse(text)?.to_chess()) {
        store.new_board(&game, Color::White).map_err(failure)?;
    }
    store.tidy().map_err(failure)?;
    let games = store.connection.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, i64>(0))?;
    let (new_file, old_file) = (disk::beside(path, ".repairing"), disk::unused_beside(path, ".damaged"));
    disk::write_copy(&store.connection, &new_file)?;
    require_unused(path)?;
    for ending in ["-wal", "-shm", "-journal", ""] {
        let side_file = disk::beside(path, ending);
        if side_file.exists() {
            fs::rename(side_file, disk::beside(&old_file, ending))?;
        }
    }
    fs::rename(new_file, path)?;
    Ok(Repaired { games: games.unsigned_abs(), lost, incomplete, doubtful, old_file })
}

/// A file that is too damaged to be locked is too damaged to be in use.
fn require_unused(path: &Path) -> Fallible<()> {
    let connection = disk::connect(path)?;
    connection.busy_timeout(std::time::Duration::from_secs(1))?;
    let locked = connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    match locked.map_err(Failure::from).and_then(|()| crate::schema::version(&connection)) {
        Ok(_) | Err(Failure(ErrorKind::Damaged(_))) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Removes what has lost that which it hung on. Returns the lost games, and the texts of boards that have lost their rows.
fn mend(connection: &Connection) -> Fallible<(Vec<GameId>, Vec<String>)> {
    let mut lost = ids(connection, "SELECT id FROM games")?;
    lost.retain(|&id| {
        matches!(pgn::pgn(connection, id), Err(Failure(ErrorKind::Damaged(_) | ErrorKind::NotPlayed(_))))
    });
    lost.iter().try_for_each(|&id| saving::delete(connection, id))?;
    let mut has_row = connection.prepare("SELECT 1 FROM boards WHERE id = ?")?;
    let loose_boards =
        boards::texts(connection)?.into_iter().filter(|(id, _)| has_row.exists([id.0]) == Ok(false));
    let loose_boards = loose_boards.map(|(_, text)| text).collect();
    connection.execute_batch(
        "UPDATE boards SET game = NULL WHERE game NOT IN (SELECT id FROM games);
         DELETE FROM boards WHERE id NOT IN (SELECT board FROM board_steps);
         UPDATE boards SET step = (SELECT max(id) FROM board_steps WHERE board = boards.id)
             WHERE step NOT IN (SELECT id FROM board_steps);",
    )?;
    let sql = r#"SELECT tables.name, "from", "table", coalesce("to", (SELECT name FROM pragma_table_info("table") WHERE pk = seq + 1))
                 FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name)
                 WHERE type = 'table' AND on_delete = 'CASCADE' ORDER BY tables.rowid"#;
    let links: Vec<(String, String, String, String)> =
        connection.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for link in links {
        let [table, from, parent, to] = <[String; 4]>::from(link).map(|name| quoted(&name));
        let sql = format!(
            "DELETE FROM {table} WHERE {from} IS NOT NULL AND {from} NOT IN (SELECT {to} FROM {parent})"
        );
        connection.execute_batch(&sql)?;
    }
    Ok((lost, loose_boards))
}
