//! Analysis boards, their history, and the stored games that they edit.

use ferz_chess::{Color, Position};
use ferz_formats::pgn::{Game, NodeId};
use ferz_store::{Board, Discardable, Edit, Ending, ErrorKind, Export, Order, Reason, Store};

use crate::{after, find, import, new_store, play, record};

fn open(store: &mut Store, pgn: &str) -> Board {
    let id = store.new_board(&pgn.parse().unwrap(), Color::White).unwrap();
    store.board(id).unwrap()
}

fn rewrite(store: &mut Store, board: &Board, pgn: &str) -> Board {
    store.edit_board(board, &pgn.parse().unwrap(), Edit::default()).unwrap()
}

fn comment(store: &mut Store, board: &Board, text: &str) -> Board {
    let mut game = board.game.clone();
    game.add_comment(NodeId::ROOT, text);
    store.edit_board(board, &game, Edit::default()).unwrap()
}

fn moves(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim().into()
}

#[test]
fn edits_are_undone_and_redone_after_the_file_is_opened_again() {
    let (_folder, mut store) = new_store();
    let first = open(&mut store, "1. e4 e5 *");
    let edit = Edit { node_before: "e5", node_after: "e4", is_destructive: true };
    let cut = store.edit_board(&first, &"1. e4 *".parse().unwrap(), edit).unwrap();
    let stale = store.edit_board(&first, &Game::default(), edit).unwrap_err();
    assert_eq!(stale.kind(), &ErrorKind::BoardChanged(first.id));

    let mut store = Store::open(store.path()).unwrap();
    let undone = store.undo_edit(&store.board(cut.id).unwrap()).unwrap();
    assert_eq!((moves(&undone.game).as_str(), undone.node.as_str()), ("1. e4 e5 *", "e5"));
    assert!(!undone.can_undo && undone.can_redo);
    let redone = store.redo_edit(&undone).unwrap();
    assert_eq!((moves(&redone.game).as_str(), redone.node.as_str()), ("1. e4 *", "e4"));
}

#[test]
fn a_deletion_can_be_undone_however_long_ago_it_was() {
    let (_folder, mut store) = new_store();
    let board = open(&mut store, "1. e4 *");
    let board = rewrite(&mut store, &board, "1. e4 e5 2. f4 *");
    let edit = Edit { is_destructive: true, ..Edit::default() };
    let mut board = store.edit_board(&board, &Game::default(), edit).unwrap();
    for _ in 0..230 {
        board = comment(&mut store, &board, "more");
    }
    let mut history = Vec::new();
    while board.can_undo {
        board = store.undo_edit(&board).unwrap();
        history.push(moves(&board.game));
    }
    assert!(history.len() < 210 && history.ends_with(&["1. e4 e5 2. f4 *".into(), "1. e4 *".into()]));
}

#[test]
fn only_a_board_that_was_never_edited_is_used_again() {
    let (_folder, mut store) = new_store();
    let empty = open(&mut store, "*");
    assert_eq!(open(&mut store, "*").id, empty.id);
    assert_eq!(store.boards().unwrap(), []);
    rewrite(&mut store, &empty, "[Event \"Mine\"]\n\n1. d4 d5 *");
    assert_ne!(open(&mut store, "*").id, empty.id);
    let [listed] = &store.boards().unwrap()[..] else { panic!("one board has something on it") };
    assert_eq!((listed.title.name.as_str(), listed.title.preview.as_str()), ("Mine", "1. d4 d5"));
}

#[test]
fn an_edit_of_an_imported_game_changes_that_game_and_makes_no_other() {
    let (_folder, mut store) = new_store();
    let original = "[Date \"1999.01.01\"]\n\n1. e4 e5 1-0";
    let id = import(&mut store, original);
    let board = store.board_of(id, Color::White).unwrap();
    let board = rewrite(&mut store, &board, "[Date \"2001.01.01\"]\n\n1. d4 (1. e4 e5) 0-1");
    assert_eq!(store.board_of(id, Color::White).unwrap().id, board.id);
    assert_eq!(store.pgn(id).unwrap(), board.game);
    assert_eq!(store.summary(id).unwrap().date, "2001.01.01");
    let [only] = store.explore(&Position::START).unwrap()[..] else { panic!("one game has one first move") };
    assert_eq!((only.mv.to_string().as_str(), only.black_wins), ("d2d4", 1));
    assert_eq!(import(&mut store, original), id);

    store.undo_edit(&board).unwrap();
    assert_eq!(find(&store, |query| query.position = Some(after("e4 e5"))), [id.0]);
    assert_eq!(find(&store, |query| query.position = Some(after("d4"))), [0; 0]);
}

#[test]
fn a_board_is_stored_as_one_game_however_often_that_is_asked() {
    let (_folder, mut store) = new_store();
    let board = open(&mut store, "1. c4 *");
    let board = store.store_board(&board).unwrap();
    let board = store.store_board(&board).unwrap();
    let board = comment(&mut store, &board, "English");
    assert_eq!(find(&store, |_| {}).len(), 1);
    assert_eq!(store.pgn(board.stored_as.unwrap()).unwrap(), board.game);
    assert!(!store.summary(board.stored_as.unwrap()).unwrap().date.contains('?'));

    let copy = open(&mut store, &board.game.to_string());
    assert_eq!(store.store_board(&copy).unwrap_err().kind(), &ErrorKind::Twin(board.stored_as.unwrap()));
}

#[test]
fn a_played_game_keeps_its_moves_and_its_notes_as_it_goes_on() {
    let (_folder, mut store) = new_store();
    let mut game = record("e4 e5");
    let id = store.save(&mut game).unwrap();
    let board = store.board_of(id, Color::White).unwrap();
    let refusal = store.edit_board(&board, &"1. d4 *".parse().unwrap(), Edit::default()).unwrap_err();
    assert_eq!(refusal.kind(), &ErrorKind::Played(id));
    let board = rewrite(&mut store, &board, "1. e4 {Mine} e5 (1... c5) *");

    play(&mut game, "Nf3");
    game.ending = Some(Ending { winner: None, reason: Reason::Agreement });
    store.save(&mut game).unwrap();
    let annotated = "1. e4 {Mine} 1... e5 (1... c5) 2. Nf3 {Draw by agreement.} 1/2-1/2";
    assert_eq!(moves(&store.pgn(id).unwrap()), annotated);
    assert_eq!(moves(&store.board_of(id, Color::White).unwrap().game), annotated);

    game.moves.truncate(1);
    game.ending = None;
    store.save(&mut game).unwrap();
    assert_eq!(store.board(board.id).unwrap().stored_as, None);
    assert_eq!(moves(&store.board_of(id, Color::White).unwrap().game), "1. e4 *");
    assert_eq!(moves(&store.board(board.id).unwrap().game), annotated);
}

#[test]
fn looking_at_a_game_in_play_leaves_no_board_and_naming_it_lasts() {
    let (_folder, mut store) = new_store();
    let mut game = record("e4");
    let id = store.save(&mut game).unwrap();
    store.board_of(id, Color::White).unwrap();
    play(&mut game, "e5");
    store.save(&mut game).unwrap();
    let board = store.board_of(id, Color::White).unwrap();
    assert_eq!((moves(&board.game).as_str(), store.boards().unwrap()), ("1. e4 e5 *", vec![]));

    let mut named = board.game.clone();
    named.set_tag("Event", "Club night");
    store.edit_board(&board, &named, Edit::default()).unwrap();
    play(&mut game, "Nf3");
    store.save(&mut game).unwrap();
    assert_eq!(store.find(&Default::default()).unwrap().games[0].event, "Club night");
}

#[test]
fn a_copy_of_an_unedited_board_is_another_board() {
    let (_folder, mut store) = new_store();
    let original = open(&mut store, "1. e4 *");
    let copy = store.copy_board(&original).unwrap();
    assert!(copy != original.id && store.copy_board(&original).unwrap() == copy);
}

#[test]
fn what_is_discarded_comes_back_whole() {
    let (_folder, mut store) = new_store();
    let mut game = record("e4 e5");
    game.add_event(ferz_store::EventKind::Hint, Color::White, "Nf3");
    let id = store.save(&mut game).unwrap();
    let notes = store.board_of(id, Color::White).unwrap();
    let notes = comment(&mut store, &notes, "Mine");
    let loose = open(&mut store, "1. d4 *");
    let items = [Discardable::Game(id), Discardable::Board(loose.id)];
    for item in items.repeat(2) {
        store.discard(item).unwrap();
    }
    assert!(store.explore(&Position::START).unwrap().is_empty() && store.boards().unwrap().is_empty());
    assert_eq!(store.trash().unwrap().len(), 2);

    for item in items.repeat(2) {
        store.restore(item).unwrap();
    }
    assert_eq!(store.load(id).unwrap(), game);
    assert_eq!(store.pgn(id).unwrap(), notes.game);
    assert!(store.board(notes.id).unwrap().can_undo && store.trash().unwrap().is_empty());
    assert_eq!(store.board(loose.id).unwrap().game, loose.game);
    assert_eq!(store.explore(&Position::START).unwrap()[0].games, 1);

    store.discard(items[0]).unwrap();
    store.purge(&items).unwrap();
    assert_eq!(store.restore(items[0]).unwrap_err().kind(), &ErrorKind::NoSuchGame(id));
}

#[test]
fn boards_are_exported_even_from_a_file_that_has_lost_its_first_page() {
    let (_folder, mut store) = new_store();
    let board = open(&mut store, "1. e4 *");
    let board = rewrite(&mut store, &board, "1. e4 {Kept} *");
    let undone = rewrite(&mut store, &board, "1. e4 {Undone} *");
    store.undo_edit(&undone).unwrap();
    open(&mut store, "*");
    let path = store.path().to_owned();
    drop(store);
    for is_damaged in [false, true] {
        let mut export = Export::boards(&path).unwrap();
        let texts: Vec<_> =
            std::iter::from_fn(|| export.next_board()).map(|it| it.unwrap().1.to_string()).collect();
        assert_eq!((texts, export.damage().is_some()), (vec![board.game.to_string()], is_damaged));
        drop(export);
        let mut bytes = std::fs::read(&path).unwrap();
        bytes[..4096].fill(0);
        std::fs::write(&path, bytes).unwrap();
    }
}

#[test]
fn the_newest_game_is_the_last_played() {
    let (_folder, mut store) = new_store();
    for date in ["2020.05.01", "????.??.??", "2020.??.??", "2021-01-01", "1.2.2030", "1999.12.31"] {
        import(&mut store, &format!("[Date \"{date}\"]\n\n1. e4 *"));
    }
    for position in [None, Some(after("e4"))] {
        assert_eq!(
            find(&store, |query| (query.order, query.position) = (Order::Date, position)),
            [4, 1, 3, 6, 5, 2]
        );
    }
}
