//! Files of the first release become today's, whole or not at all.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ferz_chess::Position;
use ferz_store::{ErrorKind, Store};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{after, find, import};

/// The fixture, with copies of its imported game under numbers that are `gap` apart.
fn old_store(copies: u32, gap: u32) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sqlite");
    std::fs::write(&path, include_bytes!("version-1.sqlite")).unwrap();
    let sql = format!(
        "CREATE TEMP TABLE numbers AS
            WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {copies})
            SELECT 4 + n * {gap} AS n FROM up;
         INSERT INTO games SELECT n, source, variant, updated, date, event, white, black, white_folded,
            black_folded, result, ending, eco, opening, plies FROM games, numbers WHERE id = 2;
         INSERT INTO imported SELECT n, fingerprint, pgn FROM imported, numbers WHERE game = 2;"
    );
    Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
    (folder, path)
}

/// The version, and the number of games.
fn state(path: &Path) -> (u32, u32) {
    let sql =
        "SELECT user_version, (SELECT count(*) FROM games) FROM pragma_user_version, pragma_integrity_check
               WHERE integrity_check = 'ok'";
    Connection::open(path).unwrap().query_row(sql, [], |row| row.try_into()).unwrap()
}

fn files(folder: &TempDir) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn many_who_open_an_old_file_upgrade_it_once_and_keep_one_copy() {
    let (folder, path) = old_store(3, 10_000);
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| drop(Store::open(&path).unwrap()))));
    let mut store = Store::open(&path).unwrap();
    assert_eq!(find(&store, |query| query.position = Some(after("e4 c5"))), [30_004, 20_004, 10_004, 2]);
    assert_eq!(import(&mut store, "1. e4 *").0, 30_005);
    assert_eq!(store.explore(&Position::START).unwrap()[0].games, 6);
    drop(store);
    assert_eq!(files(&folder), ["games.sqlite", "games.sqlite.version-1"]);
    assert_eq!(state(&folder.path().join("games.sqlite.version-1")), (1, 7));

    std::fs::write(&path, include_bytes!("version-1.sqlite")).unwrap();
    Store::open(&path).unwrap();
    assert_eq!(state(&folder.path().join("games.sqlite.version-1")), (1, 7));
    assert_eq!(state(&folder.path().join("games.sqlite.version-1.2")), (1, 4));
}

#[test]
fn without_a_copy_there_is_no_upgrade() {
    let (folder, path) = old_store(0, 1);
    std::fs::create_dir(folder.path().join("games.sqlite.upgrading")).unwrap();
    assert!(matches!(Store::open(&path).unwrap_err().kind(), ErrorKind::Io(_)));
    assert_eq!(state(&path), (1, 4));
    assert_eq!(ferz_store::Export::matching(&path, &Default::default()).unwrap().flatten().count(), 4);
}

#[test]
fn a_kill_during_an_upgrade_loses_nothing() {
    const VICTIM: &str = "FERZ_TEST_UPGRADE";
    if let Some(path) = std::env::var_os(VICTIM) {
        return drop(Store::open(path).unwrap());
    }
    let (folder, path) = old_store(3000, 1);
    let mut command = Command::new(std::env::current_exe().unwrap());
    let mut child = command.arg("a_kill_during").env(VICTIM, &path).stdout(Stdio::null()).spawn().unwrap();
    while !folder.path().join("games.sqlite.upgrading").exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(state(&path).1, 3004);

    let store = Store::open(&path).unwrap();
    assert_eq!(find(&store, |query| query.position = Some(after("e4 c5"))).len(), 3001);
    assert_eq!(state(&folder.path().join("games.sqlite.version-1")), (1, 3004));
    assert!(!files(&folder).contains(&"games.sqlite.upgrading".into()));
}

#[cfg(unix)]
#[test]
fn every_file_is_private_even_if_the_first_release_made_it() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &Path| std::fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let (folder, path) = old_store(0, 1);
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
    let still_running = Connection::open(&path).unwrap();
    still_running.execute("UPDATE games SET event = 'later'", []).unwrap();
    let _store = Store::open(&path).unwrap();
    let modes: Vec<_> = files(&folder).iter().map(|name| mode(&folder.path().join(name))).collect();
    assert_eq!(modes, [0o600; 4]);

    let _new = Store::open(folder.path().join("new/games.sqlite")).unwrap();
    assert_eq!(["new", "new/games.sqlite-wal"].map(|name| mode(&folder.path().join(name))), [0o700, 0o600]);
}
