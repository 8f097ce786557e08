//! Reference bases, and duplicates within them.

use ferz_chess::{Color, Position};
use ferz_store::{Discardable, Edit, ErrorKind, GameId, Import, Importer, Progress, Query, Scope, Store};

use crate::{after, find, import, new_store};

const CUT_OFF: &str = "[White \"Tal,M\"]\n[Black \"Leeson\"]\n\n1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 e6 *";
const WHOLE: &str = "[White \"Tal, Mikhail\"]\n[Black \"Leeson\"]\n[WhiteElo \"2700\"]\n[BlackElo \"2600\"]\n\n\
                     1. e4 c5 {theirs} 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 e6 5. Nc3 1-0";

fn import_into(store: &mut Store, name: &str, games: &[&str]) -> [usize; 3] {
    let mut importer = Importer::into_collection(store, Some(name)).unwrap();
    games.iter().for_each(|game| importer.add(Import::new(&game.parse().unwrap())).unwrap());
    importer.flush().unwrap();
    [importer.added(), importer.known(), importer.merged()]
}

fn within(store: &Store, name: &str) -> Vec<i64> {
    find(store, |query| query.scope = Scope::Collection(name.into()))
}

#[test]
fn a_collection_does_not_mix_with_the_users_own_games() {
    let (_folder, mut store) = new_store();
    import(&mut store, CUT_OFF);
    let lee = "[White \"Lee\"]\n\n1. d4 *";
    assert_eq!(import_into(&mut store, " Masters ", &[CUT_OFF, lee, WHOLE, CUT_OFF]), [2, 2, 1]);
    assert_eq!(
        (find(&store, |query| query.scope = Scope::Own), within(&store, "masters")),
        (vec![1], vec![3, 2])
    );
    assert_eq!(store.summary(GameId(2)).unwrap().collection.as_deref(), Some("Masters"));
    assert_eq!(find(&store, |query| query.player = Some("lee".into())), [3]);
    assert_eq!(find(&store, |query| (query.scope, query.player) = (Scope::Own, Some("lee".into()))), [1]);
    assert!(store.collection("mastres").unwrap_err().to_string().ends_with("did you mean \"Masters\"?"));

    assert_eq!(store.move_games(&Query::own(), Some("Old")).unwrap(), [GameId(1)]);
    assert!(
        store
            .collections()
            .unwrap()
            .iter()
            .map(|it| (it.name.as_str(), it.games))
            .eq([("Masters", 2), ("Old", 1)])
    );
    let taken = store.rename_collection(store.collection("old").unwrap(), "MASTERS").unwrap_err();
    assert_eq!(taken.kind(), &ErrorKind::CollectionExists("MASTERS".into()));
}

#[test]
fn a_discarded_collection_is_hidden_until_it_is_restored_or_purged() {
    let (_folder, mut store) = new_store();
    import_into(&mut store, "Base", &[WHOLE, "1. d4 *"]);
    let base = Discardable::Collection(store.collection("Base").unwrap());
    store.discard(Discardable::Game(GameId(2))).unwrap();
    store.discard(base).unwrap();
    assert!(store.explore(&Position::START).unwrap().is_empty() && store.collections().unwrap().is_empty());
    import_into(&mut store, "Base", &[WHOLE]);
    store.restore(base).unwrap();
    assert_eq!((within(&store, "Base"), within(&store, "Base 2")), (vec![3], vec![1]));

    store.discard(base).unwrap();
    store.purge(&[base]).unwrap();
    assert_eq!(store.summary(GameId(1)).unwrap_err().kind(), &ErrorKind::NoSuchGame(GameId(1)));
    store.restore(Discardable::Game(GameId(2))).unwrap();
    assert_eq!(within(&store, "Base 2"), [2]);
}

#[test]
fn a_richer_copy_keeps_the_number_the_board_and_the_notes_of_the_first() {
    let (_folder, mut store) = new_store();
    let id = import(&mut store, CUT_OFF);
    let board = store.board_of(id, Color::White).unwrap();
    let noted = CUT_OFF.replace("e6", "e6 {mine}").parse().unwrap();
    store.edit_board(&board, &noted, Edit::default()).unwrap();
    assert_eq!([WHOLE, WHOLE, CUT_OFF].map(|text| import(&mut store, text)), [id; 3]);

    let board = store.board(board.id).unwrap();
    assert_eq!(board.game, WHOLE.replace("e6", "e6 {mine}").parse().unwrap());
    assert_eq!(store.pgn(id).unwrap(), board.game);
    let end = after("e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e6 Nc3");
    assert_eq!(find(&store, |query| (query.position, query.min_elo) = (Some(end), Some(2600))), [id.0]);
    assert_eq!(store.undo_edit(&board).unwrap().game, noted);
}

#[test]
fn stored_duplicates_are_merged_and_the_trash_carries_the_rows_of_any_table() {
    let (_folder, mut store) = new_store();
    let first = import(&mut store, CUT_OFF);
    import_into(&mut store, "Base", &[WHOLE]);
    assert_eq!(store.merge_duplicates(&Scope::All, &Progress::default()).unwrap(), []);
    store.move_games(&Query::default(), None).unwrap();
    let file = rusqlite::Connection::open(store.path()).unwrap();
    file.execute_batch(
        "CREATE TABLE near (game INTEGER REFERENCES games ON DELETE CASCADE, key TEXT, worth REAL, PRIMARY KEY (game, key));
         CREATE TABLE far (a, b, bytes, FOREIGN KEY (a, b) REFERENCES near ON DELETE CASCADE);
         INSERT INTO near VALUES (2, 'x', 0.5); INSERT INTO far VALUES (2, 'x', x'00ff');
         INSERT INTO reviews VALUES (2, 1, NULL, '{}', '{}');
         INSERT INTO cards (kind, key, game, side, position, priority, due, contents)
             VALUES ('mistake', '1:5:a', 1, 'white', 0, 0, NULL, '{}'), ('mistake', '2:5:a', 2, 'white', 0, 0, 7, '{}');",
    )
    .unwrap();
    let kept = || {
        file.prepare("SELECT 1 FROM near, far WHERE worth = 0.5 AND bytes = x'00ff'")
            .unwrap()
            .exists([])
            .unwrap()
    };

    assert_eq!(store.merge_duplicates(&Scope::All, &Progress::default()).unwrap(), [GameId(2)]);
    assert_eq!((store.pgn(first).unwrap(), kept()), (WHOLE.parse().unwrap(), false));
    let practised = "SELECT due FROM cards JOIN reviews USING (game) WHERE key = '1:5:a' AND game = 1";
    assert_eq!(file.query_row(practised, [], |row| row.get(0)), Ok(7));
    store.restore(Discardable::Game(GameId(2))).unwrap();
    assert!(kept());
}

#[test]
fn an_import_stops_when_its_collection_is_deleted() {
    let (_folder, mut store) = new_store();
    let mut other = Store::open(store.path()).unwrap();
    let mut importer = Importer::into_collection(&mut store, Some("Base")).unwrap();
    let mut import =
        |text: &str| importer.add(Import::new(&text.parse().unwrap())).and_then(|()| importer.flush());
    import(WHOLE).unwrap();
    other.discard(Discardable::Collection(other.collection("Base").unwrap())).unwrap();
    assert_eq!(import("1. d4 *").unwrap_err().kind(), &ErrorKind::NoSuchCollection("Base".into(), None));
}
