//! Sharing the file, and refusing one that must not be touched.

use std::path::Path;

use ferz_store::{ErrorKind, Store};

use crate::{after, find, import, new_store, play, record};

fn refusal(path: &Path) -> ErrorKind {
    let before = std::fs::read(path).unwrap();
    let error = Store::open(path).and_then(|mut store| store.save(&mut record("e4"))).unwrap_err();
    assert!(error.to_string().contains("games.sqlite"), "{error}");
    assert!(std::fs::read(path).unwrap() == before, "the file was changed");
    error.kind().clone()
}

#[test]
fn newer_foreign_and_damaged_files_are_left_alone() {
    let (folder, mut store) = new_store();
    import(&mut store, "1. e4 *");
    let path = store.path().to_owned();
    drop(store);
    let sound = std::fs::read(&path).unwrap();

    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(refusal(&path), ErrorKind::Newer(99));

    let scrambled = [&sound[..4096], &vec![0xA5; sound.len() - 4096]].concat();
    for bytes in [&sound[..sound.len() / 2], &scrambled, &b"1. e4 e5 2. Nf3 Nc6 *\n".repeat(50)] {
        std::fs::write(&path, bytes).unwrap();
        assert!(matches!(refusal(&path), ErrorKind::Damaged(_)));
    }

    std::fs::remove_file(&path).unwrap();
    rusqlite::Connection::open(&path).unwrap().execute_batch("CREATE TABLE theirs (a)").unwrap();
    assert_eq!(refusal(&path), ErrorKind::Foreign);
    drop(folder);
}

#[test]
fn a_later_variant_is_listed_and_can_be_deleted() {
    let (_folder, mut store) = new_store();
    let id = store.save(&mut record("e4")).unwrap();
    let later = "UPDATE games SET variant = 'crazyhouse'; UPDATE moves SET move = 'N@f3'";
    rusqlite::Connection::open(store.path()).unwrap().execute_batch(later).unwrap();
    assert_eq!(store.summary(id).unwrap().variant, "crazyhouse");
    assert_eq!(store.load(id).unwrap_err().kind(), &ErrorKind::Variant(id, "crazyhouse".into()));
    store.delete(id).unwrap();
    assert_eq!(store.explore(&after("")).unwrap(), []);
}

#[test]
fn many_writers_create_and_share_one_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/games.sqlite");
    std::thread::scope(|scope| {
        for first in ["e4", "d4", "c4", "b3"] {
            let path = &path;
            scope.spawn(move || {
                let (mut store, mut game) = (Store::open(path).unwrap(), record(first));
                for reply in ["Nf6", "Nc3", "g6", "g3", "Bg7"] {
                    play(&mut game, reply);
                    store.save(&mut game).unwrap();
                }
                assert_eq!(store.load(game.id().unwrap()).unwrap(), game);
            });
        }
    });
    assert_eq!(find(&Store::open(&path).unwrap(), |query| query.unfinished = true).len(), 4);
}

#[test]
fn two_resumptions_of_one_game_never_mix() {
    let (_folder, mut first) = new_store();
    let mut second = Store::open(first.path()).unwrap();
    let id = first.save(&mut record("e4")).unwrap();
    let (mut ours, mut theirs) = (first.load(id).unwrap(), second.load(id).unwrap());
    play(&mut ours, "e5");
    play(&mut theirs, "c5 Nf3");
    first.save(&mut ours).unwrap();
    assert_eq!(second.save(&mut theirs).unwrap_err().kind(), &ErrorKind::Conflict(id));
    theirs.detach();
    let copy = second.save(&mut theirs).unwrap();
    assert_eq!((first.load(id).unwrap(), first.load(copy).unwrap()), (ours, theirs));
}
