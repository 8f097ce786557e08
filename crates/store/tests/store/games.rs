use ferz_chess::{Color, Position};
use ferz_formats::codes;
use ferz_store::{Ending, ErrorKind, EventKind, Import, Importer, MoveRecord, Query, Reason};

use crate::{after, find, import, new_store, play, record};

#[test]
fn the_index_follows_moves_take_backs_and_the_result() {
    let (_folder, mut store) = new_store();
    let mut game = record("e4 e5 Nf3");
    let id = store.save(&mut game).unwrap();
    game.moves.truncate(1);
    play(&mut game, "c5");
    game.ending = Some(Ending { winner: Some(Color::Black), reason: Reason::Resignation });
    assert_eq!(store.save(&mut game).unwrap(), id);
    assert_eq!(store.load(id).unwrap(), game);
    assert_eq!(find(&store, |query| query.position = Some(after("e4 e5"))), [0; 0]);
    assert_eq!(find(&store, |query| query.position = Some(after("e4 c5"))), [id.0]);
    let replies = store.explore(&after("e4")).unwrap();
    assert_eq!((replies.len(), replies[0].mv.to_string(), replies[0].black_wins), (1, "c7c5".into(), 1));
    assert_eq!(store.latest_unfinished().unwrap(), None);
}

#[test]
fn an_illegal_move_is_not_saved() {
    let (_folder, mut store) = new_store();
    let mut game = record("e4");
    game.moves.push(MoveRecord::new(game.moves[0].mv));
    assert_eq!(store.save(&mut game).unwrap_err().kind(), &ErrorKind::IllegalMove(2));
}

#[test]
fn an_import_keeps_everything_and_is_stored_once() {
    let (_folder, mut store) = new_store();
    let text =
        "[White \"a \\\"b\\\"\"]\n[Mine \"x\"]\n\n{intro} 1. e4 $1 (1. d4 d5 (1... Nf6!?)) 1... -- 2. d4 *";
    let game = Import::new(&text.parse().unwrap());
    let outcomes = store.import(&[game.clone(), game]).unwrap();
    assert_eq!((outcomes[0].is_new, outcomes[1].is_new, outcomes[1].id), (true, false, outcomes[0].id));
    assert_eq!(store.pgn(outcomes[0].id).unwrap(), text.parse().unwrap());
    assert_eq!(store.load(outcomes[0].id).unwrap_err().kind(), &ErrorKind::NotPlayed(outcomes[0].id));
}

#[test]
fn games_are_found_by_player_opening_and_position_a_page_at_a_time() {
    let (_folder, mut store) = new_store();
    import(&mut store, "[White \"RÉTI\"]\n[Black \"100%\"]\n\n1. Nf3 d5 2. d4 1-0");
    import(&mut store, "[White \"Tal\"]\n[Black \"Réti\"]\n\n1. d4 d5 2. Nf3 Nf6 1/2-1/2");
    import(&mut store, "[White \"O'Kelly\"]\n\n1. e4 c5 0-1");
    let text = |text: &str| Some(text.to_owned());
    assert_eq!(find(&store, |query| query.player = text("réti")), [2, 1]);
    assert_eq!(find(&store, |query| query.black = text("réti")), [2]);
    assert_eq!(find(&store, |query| query.player = text("%")), [1]);
    assert_eq!(find(&store, |query| query.white = text("o'k")), [3]);
    assert_eq!(find(&store, |query| query.opening = text("b2")), [3]);
    assert_eq!(find(&store, |query| query.opening = text("Sicilian defence")), [3]);
    let transposed = Some(after("d4 d5 Nf3"));
    assert_eq!(find(&store, |query| (query.position, query.white) = (transposed, text("tal"))), [2]);

    let mut query = Query::default();
    (query.position, query.offset, query.limit) = (transposed, 1, Some(1));
    let page = store.find(&query).unwrap();
    assert_eq!(
        (page.total, page.games.len(), page.games[0].id.0, page.games[0].found_at),
        (2, 1, 1, Some(3))
    );
}

#[test]
fn the_explorer_counts_each_game_once_and_forgets_deleted_ones() {
    let (_folder, mut store) = new_store();
    let repeating = import(&mut store, "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 1-0");
    for pgn in ["1. e4 1-0", "1. e4 e5 1/2-1/2", "1. e4 c5 0-1", "1. e4 e6 *"] {
        import(&mut store, pgn);
    }
    let table = |store: &ferz_store::Store| -> Vec<_> {
        let moves = store.explore(&Position::START).unwrap();
        moves
            .iter()
            .map(|m| format!("{} {} {} {} {}", m.mv, m.games, m.white_wins, m.draws, m.black_wins))
            .collect()
    };
    assert_eq!(table(&store), ["e2e4 4 1 1 1", "g1f3 1 1 0 0"]);
    store.delete(repeating).unwrap();
    assert_eq!(table(&store), ["e2e4 4 1 1 1"]);
    assert_eq!(store.delete(repeating).unwrap_err().kind(), &ErrorKind::NoSuchGame(repeating));
}

#[test]
fn events_reach_the_numeric_codes() {
    let mut game = record("e4 e5 Qh5");
    game.add_event(EventKind::Hint, Color::Black, "Nc6");
    game.moves.truncate(1);
    game.add_event(EventKind::TakeBack, Color::Black, "e5 Qh5");
    game.add_event(EventKind::IllegalMove, Color::Black, "Ke7");
    play(&mut game, "c5");
    game.ending = Some(Ending::on_time(Color::White, &after("e4 c5").into()));
    let codes = codes::Record::from_game(&game.to_pgn().to_chess().unwrap()).unwrap().to_string();
    assert_eq!(codes.trim(), "12545 -2900000 -2800000 -3000000 -17353 1900000");
}

#[test]
fn names_follow_the_common_rule_and_near_misses_are_offered() {
    let (_folder, mut store) = new_store();
    import(&mut store, "[White \"Lee, Ada\"]\n[Black \"Müller, Éva\"]\n\n1. d4 Nf6 2. c4 g6 3. Nc3 d5 *");
    import(&mut store, "[White \"Leeson, Tom\"]\n[Black \"Anand,V\"]\n\n1. e4 e5 2. Nf3 Nf6 *");
    for (name, id) in [("Muller", 1), ("Ada Lee", 1), ("Lee", 1), ("Anand, V", 2)] {
        assert_eq!(find(&store, |query| query.player = Some(name.into())), [id], "{name}");
    }
    for (opening, id) in [("grunfeld", 1), ("D70-D99", 1), ("petroff", 2)] {
        assert_eq!(find(&store, |query| query.opening = Some(opening.into())), [id], "{opening}");
    }
    let mut query = Query::default();
    query.white = Some("Leesen".into());
    assert!(store.find(&query).unwrap().not_found.unwrap().contains("Leeson, Tom"));
}

#[test]
fn large_games_fill_a_batch_sooner() {
    let (_folder, mut store) = new_store();
    let game = Import::new(&format!("1. e4 {{{}}} *", "a".repeat(1_000_000)).parse().unwrap());
    let mut importer = Importer::new(&mut store);
    (0..40).for_each(|_| importer.add(game.clone()).unwrap());
    assert_eq!(importer.added(), 1);
    importer.flush().unwrap();
    assert_eq!((importer.added(), importer.known()), (1, 39));
}
