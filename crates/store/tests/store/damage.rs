//! A damaged page costs only the games that were on it.

use std::collections::BTreeMap;
use std::path::Path;

use ferz_chess::Color;
use ferz_store::{ErrorKind, Export, GameId, PuzzleOutcome, Query, Store};

use crate::{import, new_store, record};

const PAGE_BYTES: usize = 4096;

/// The games that come out whole, and how many others come with a warning.
fn exported(path: &Path) -> (BTreeMap<GameId, String>, usize) {
    let mut export = Export::matching(path, &Query::default()).unwrap();
    let games: Vec<_> = export.by_ref().flatten().collect();
    let (incomplete, whole): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|(id, _)| export.is_incomplete(*id));
    (whole.into_iter().map(|(id, game)| (id, game.to_string())).collect(), incomplete.len())
}

#[test]
fn whichever_page_is_lost_every_other_game_comes_out() {
    let (_folder, mut store) = new_store();
    for number in 0..40 {
        // One game is long enough for overflow pages.
        let words = format!("w{number}w ").repeat(if number == 7 { 2500 } else { 40 });
        import(&mut store, &format!("[Event \"{}\"]\n\n1. e4 {{{words}}} e5 1-0", "long ".repeat(20)));
    }
    let played = [(); 2].map(|()| store.save(&mut record("d4 d5 c4")).unwrap());
    let deleted = import(&mut store, &format!("1. b4 {{{}}} *", "gone ".repeat(3000)));
    store.delete(deleted).unwrap();
    let path = store.path().to_owned();
    drop(store);
    let (sound, all) = (std::fs::read(&path).unwrap(), exported(&path).0);
    assert_eq!(all.len(), 42);

    let is_empty_table = |page: &[u8]| matches!(page[..5], [0x0A | 0x0D, _, _, 0, 0]);
    let mut noise = fastrand::Rng::with_seed(1);
    for (number, page) in sound.chunks(PAGE_BYTES).enumerate().filter(|(_, page)| !is_empty_table(page)) {
        let has = |text: &str| page.windows(text.len()).any(|window| window == text.as_bytes());
        let is_on_page =
            |id: &GameId| has(&if played.contains(id) { "d2d4".into() } else { format!("w{}w", id.0 - 1) });
        for is_noise in [false, true] {
            let mut bytes = sound.clone();
            bytes[number * PAGE_BYTES..][..PAGE_BYTES].fill_with(|| if is_noise { noise.u8(..) } else { 0 });
            std::fs::write(&path, &bytes).unwrap();
            let (whole, incomplete) = exported(&path);
            assert!(whole.iter().all(|(id, text)| all.get(id) == Some(text)), "page {number} changed a game");
            let missing = all.keys().filter(|id| !whole.contains_key(id) && !is_on_page(id));
            assert_eq!(missing.count(), incomplete, "page {number}");
            assert!(std::fs::read(&path).unwrap() == bytes, "the file was changed");
        }
    }

    std::fs::write(&path, &sound[..sound.len() - 8 * PAGE_BYTES]).unwrap();
    assert!(exported(&path).0.len() > 10);
}

#[test]
fn a_repair_brings_over_all_else_that_is_sound_and_names_what_is_not() {
    let (_folder, mut store) = new_store();
    let [kept, lost, deleted] =
        [0, 2000, 1].map(|words| import(&mut store, &format!("1. e4 {{{}}} *", "gone ".repeat(words))));
    store.delete(deleted).unwrap();
    store.move_numbered(&[kept], Some("Base")).unwrap();
    let board = store.new_board(&"1. d4 {mine} *".parse().unwrap(), Color::Black).unwrap();
    store.record_puzzle("a position", PuzzleOutcome::Solved).unwrap();
    let path = store.path().to_owned();
    assert_eq!(Store::repair(&path).unwrap_err().kind(), &ErrorKind::Busy);
    drop(store);

    let mut bytes = std::fs::read(&path).unwrap();
    let overflow = bytes
        .chunks(PAGE_BYTES)
        .position(|page| page[4..].windows(5).filter(|it| it == b"gone ").count() > 700);
    [0, overflow.unwrap()].into_iter().for_each(|page| bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(0));
    std::fs::write(&path, &bytes).unwrap();
    let repaired = Store::repair(&path).unwrap();
    assert_eq!((repaired.games, repaired.lost, repaired.doubtful), (1, vec![lost], vec!["imported".into()]));
    assert!(std::fs::read(repaired.old_file).unwrap() == bytes);

    let mut store = Store::open(&path).unwrap();
    assert_eq!(store.find(&Query::default()).unwrap().games[0].collection.as_deref(), Some("Base"));
    assert_eq!(store.board(board).unwrap().orientation, Color::Black);
    assert_eq!(store.puzzle_outcomes(["a position"]).unwrap()["a position"], PuzzleOutcome::Solved);
    assert!(import(&mut store, "1. c4 *") > deleted);
}

#[test]
fn a_damaged_file_of_the_first_release_gives_its_games_too() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) = (folder.path().join("games.sqlite"), *include_bytes!("version-1.sqlite"));
    // The second page is the root of `games`, and the first has the schema.
    for (page, games) in [(0, (4, 0)), (1, (1, 3))] {
        bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(0);
        std::fs::write(&path, bytes).unwrap();
        let (whole, incomplete) = exported(&path);
        assert_eq!((whole.len(), incomplete), games);
        assert!(std::fs::read(&path).unwrap() == bytes, "the file was changed");
    }
}
