//! The index answers as a pass through all games does, whether they are sealed or not.

use std::num::NonZeroUsize;

use ferz_chess::{Color, Position};
use ferz_formats::convert::{Conversion, Target};
use ferz_formats::{Input, pgn};
use ferz_query::{Date, Sieve};
use ferz_store::{Edit, ErrorKind, Export, GameId, Import, Order, Progress, Query, Store};

use crate::{after, find, import, new_store};

const NAMES: [&str; 6] = ["Lee, Ada", "Leeson, Tom", "Müller, Éva", "Tal", "Anand,V", "?"];

/// Each has its number as its round. They capture when they can, to reach endings.
fn random_game(number: usize, lots: &mut fastrand::Rng) -> pgn::Game {
    let (mut game, mut position) = (pgn::Game::default(), Position::START);
    for ply in 0..if number.is_multiple_of(10) { 70 } else { 6 } {
        let mut moves = position.legal_moves().to_vec();
        moves.sort_by_key(|&mv| !position.is_capture(mv));
        let Some(&mv) = lots.choice(&moves[..moves.len().min(if ply < 6 { 3 } else { 2 })]) else { break };
        game.push(mv).unwrap();
        position = position.after(mv);
    }
    game.set_tag("Round", &number.to_string());
    game.set_tag("Event", &format!("{} {number}", ["Tata Steel", "Club night"][lots.usize(..2)]));
    game.set_tag("Date", &format!("{}.{}.??", lots.u32(2000..2005), ["??", "03", "11"][lots.usize(..3)]));
    game.set_tag("Result", ["1-0", "0-1", "1/2-1/2", "*"][lots.usize(..4)]);
    for side in Color::ALL {
        game.set_tag(&side.to_string(), NAMES[lots.usize(..NAMES.len())]);
        game.set_tag(&format!("{side}Elo"), &(100 * lots.u32(..26)).to_string());
    }
    game
}

/// With Black's first.
fn material(position: Position) -> String {
    let of = |side| {
        position.iter().filter(|(_, it)| it.color == side).map(|(_, it)| it.char()).collect::<String>()
    };
    format!("{}v{}", of(Color::Black), of(Color::White))
}

fn queries(games: &[pgn::Game]) -> Vec<Query> {
    let text = |text: &str| Some(text.to_owned());
    let position = |game: usize, ply| games[game].positions().nth(ply);
    let changes: [&dyn Fn(&mut Query); 11] = [
        &|query| (query.player, query.result) = (text("lee"), "loss".parse().ok()),
        &|query| (query.player, query.opponent) = (text("mueller"), text("Vishy Anand")),
        &|query| (query.black, query.event) = (text("lees"), text("steel tata")),
        &|query| (query.min_elo, query.max_elo, query.result) = (Some(1000), Some(2000), "draw".parse().ok()),
        &|query| (query.dates, query.opening) = ("2001.06..2003".parse().ok(), text("A00")),
        &|query| query.position = position(10, 2),
        &|query| query.position = position(20, 12),
        &|query| query.position = position(1100, 30),
        &|query| {
            (query.position, query.material) =
                (position(0, 1), "KQRRBBNNPPPPPPPvKQRRBBNNPPPPPPPP".parse().ok())
        },
        &|query| query.material = material(games[30].end().position()).parse().ok(),
        &|query| query.pawns = "no-a v".parse().ok(),
    ];
    let query = |change: &dyn Fn(&mut Query)| {
        let mut query = Query::default();
        change(&mut query);
        query
    };
    changes.map(query).into()
}

fn check(store: &Store, queries: &[Query]) {
    let all = Export::matching(store.path(), &Query::default()).unwrap();
    let all: Vec<_> = all.map(|found| found.map(|(id, game)| (id, game.to_string())).unwrap()).collect();
    let text: String = all.iter().map(|(_, text)| text.as_str()).collect();
    for query in queries {
        let (mut sieve, mut out) =
            (Sieve::new(query.filter.clone(), Conversion::new(Target::Pgn), false), Vec::new());
        sieve.read_pgn(Input::from_text(text.as_str()), NonZeroUsize::MIN, &mut out, |_| {}).unwrap();
        sieve.finish(&mut out, |_| {}).unwrap();
        let found = store.find(query).unwrap().games;
        let text_of = |id| all[all.binary_search_by_key(&id, |game| game.0).unwrap()].1.as_str();
        assert!(!found.is_empty(), "{query:?}");
        assert!(
            found.iter().rev().map(|game| text_of(game.id)).collect::<String>().into_bytes() == out,
            "{query:?}"
        );
    }
}

#[test]
fn sealed_changed_and_new_games_are_found_as_in_a_file() {
    let (_folder, mut store) = new_store();
    // So that the games lie on both sides of a block's edge.
    let skip = "INSERT INTO sqlite_sequence VALUES ('games', 8100)";
    rusqlite::Connection::open(store.path()).unwrap().execute(skip, []).unwrap();
    let mut lots = fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..1200).map(|number| random_game(number, &mut lots)).collect();
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(300) + "h4 h5 *";
    let imports: Vec<_> = games.iter().chain([&long.parse().unwrap()]).map(Import::new).collect();
    let ids: Vec<_> = store.import(&imports).unwrap().iter().map(|outcome| outcome.id).collect();
    assert_eq!(store.pgn(ids[1150]).unwrap(), games[1150]);
    assert_eq!(find(&store, |query| query.position = Some(after("h4 h5"))), [ids[1200].0]);

    ids[200..230].iter().for_each(|&id| store.delete(id).unwrap());
    let board = store.board_of(ids[1000], Color::White).unwrap();
    store.edit_board(&board, &games[20], Edit::default()).unwrap();
    store.import(&[Import::new(&games[210])]).unwrap();
    check(&store, &queries(&games));

    let mut query = Query::default();
    let mut all = store.find(&query).unwrap().games;
    let first_moves: u64 = store.explore(&Position::START).unwrap().iter().map(|it| it.games).sum();
    assert_eq!((all.len(), first_moves), (1172, 1172));
    all.sort_by_key(|game| std::cmp::Reverse((Date::from_tag(&game.date), game.id)));
    (query.order, query.offset, query.limit) = (Order::Date, 5, Some(10));
    assert_eq!(store.find(&query).unwrap().games, all[5..15]);

    let progress = Progress::default();
    query.progress = Some(progress.clone());
    progress.stop();
    assert_eq!(store.find(&query).unwrap_err().kind(), &ErrorKind::Stopped);
}

fn three_games(store: &mut Store) {
    for (white, ratings, date, moves) in [
        ("Zukertort", [2400, 2200], "1990.01.02", "1. e4 c5 2. Nf3 1-0"),
        ("?", [0, 2600], "1991.??.??", "1. e4 c5 1/2-1/2"),
        ("Åberg", [2500, 0], "1991.05.06", "1. d4 0-1"),
    ] {
        let [first, second] = ratings;
        let tags =
            format!("[White \"{white}\"][Date \"{date}\"][WhiteElo \"{first}\"][BlackElo \"{second}\"]");
        import(store, &format!("{tags}\n\n{moves}"));
    }
}

#[test]
fn any_column_sorts_either_way() {
    let (_folder, mut store) = new_store();
    three_games(&mut store);
    for (order, ids) in [
        (Order::White, [3, 1, 2]),
        (Order::WhiteElo, [3, 1, 2]),
        (Order::BlackElo, [2, 1, 3]),
        (Order::Elo, [1, 2, 3]),
        (Order::Result, [1, 2, 3]),
        (Order::Moves, [1, 2, 3]),
        (Order::Opening, [3, 2, 1]),
    ] {
        assert_eq!(find(&store, |query| query.order = order), ids, "{order:?}");
        assert_eq!(
            find(&store, |query| (query.order, query.reversed, query.limit) = (order, true, Some(1))),
            ids[2..]
        );
    }
}

#[test]
fn the_explorer_rates_each_move_for_the_side_that_plays_it() {
    let (_folder, mut store) = new_store();
    three_games(&mut store);
    let mut query = Query::default();
    let e4 = store.explore_games(&query).unwrap().moves.remove(0);
    assert_eq!((e4.score, e4.mean_rating, e4.performance), (Some(0.75), Some(2400), Some(2591)));
    assert_eq!(e4.last_played.unwrap().to_string(), "1991.??.??");
    assert!(e4.top_games.iter().map(|game| game.id).eq([GameId(1), GameId(2)]));
    assert!(e4.years.iter().map(|it| (it.year, it.share)).eq([(1990, 1.0), (1991, 0.5)]));

    (query.position, query.white) = (Some(after("e4")), Some("zukertort".into()));
    let c5 = store.explore_games(&query).unwrap().moves.remove(0);
    assert_eq!((c5.score, c5.mean_rating, c5.performance), (Some(0.0), Some(2200), Some(1600)));
    let mut lines = Vec::new();
    store
        .each_main_line(&query, |game, _, moves| lines.push((game.id.0, game.found_at, moves.len())))
        .unwrap();
    assert_eq!(lines, [(1, Some(1), 3)]);
}
