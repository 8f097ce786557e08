use ferz_chess::{Color, Position};
use ferz_formats::polyglot::{Book, Builder, Cause, Entry, Selection, Weighting, key};

use crate::support::{data, position};

fn after(start: Position, moves: &str) -> Position {
    moves.split_whitespace().fold(start, |position, mv| position.after(position.parse_uci(mv).unwrap()))
}

fn entry(key: u64, raw_move: u16, weight: u16) -> Entry {
    Entry { key, raw_move, weight, learn: 0 }
}

fn offered(book: &Book, position: &Position) -> Vec<String> {
    book.moves(position).iter().map(|found| format!("{} {}", position.san(found.mv), found.weight)).collect()
}

#[test]
fn keys_are_those_of_the_format_description() {
    for (moves, expected) in [
        ("e2e4", 0x823c9b50fd114196),
        ("e2e4 d7d5 e4e5 f7f5", 0x22a48b5a8e47ff78),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fdd303c946bdd9),
        ("a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c8123ea7b067637),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f9b829b279560),
        ("h2h4", 0xda980a31bdae85e2),
    ] {
        assert_eq!(key(&after(Position::START, moves)), expected, "{moves}");
    }
}

#[test]
fn a_pinned_pawn_counts_for_the_key() {
    assert_eq!(key(&after(position("4r2k/3p4/8/4P3/8/8/8/4K3 b - -"), "d7d5")), 0xccc10c96ec1772c4);
    assert_eq!(key(&position("4r2k/8/8/3pP3/8/8/8/4K3 w - d6")), 0xccc10c96ec1772c4);
    assert_eq!(key(&position("4r2k/8/8/3pP3/8/8/8/4K3 w - -")), 0xd058d245d0afe265);
}

#[test]
fn only_a_king_castles() {
    let book =
        Book::from_entries([entry(0xbedfd5fd22191d3c, 0x0107, 1), entry(0xd419d7b77bb857ef, 0x0107, 1)]);
    assert_eq!(offered(&book, &position("4k3/8/8/8/8/8/8/4K2R w K -")), ["O-O 1"]);
    assert_eq!(offered(&book, &position("k7/8/8/8/8/8/8/K3R3 w - -")), ["Rh1 1"]);
}

#[test]
fn promotions_are_read_and_written() {
    let position = position("5k2/1P6/8/8/8/8/8/4K2R w K -");
    for (raw_move, uci) in [(0x1c79, "b7b8n"), (0x4c79, "b7b8q"), (0x0107, "e1g1")] {
        let mv = position.parse_uci(uci).unwrap();
        assert_eq!(Entry::new(&position, mv, 1).raw_move, raw_move);
        assert_eq!(entry(0, raw_move, 1).to_move(&position), Some(mv));
    }
    assert_eq!((0..=u16::MAX).filter_map(|raw| entry(0, raw, 1).to_move(&Position::START)).count(), 20);
}

#[test]
fn choices_follow_weights_wider_than_sixteen_bits_and_skip_the_unplayable() {
    let start = Position::START;
    let moves = [(0x031c, 65535), (0x02db, 65535), (0x0210, 0), (0x0324, 9)];
    let book = Book::from_entries(moves.map(|(raw_move, weight)| entry(key(&start), raw_move, weight)));
    assert_eq!(offered(&book, &start), ["e4 65535", "d4 65535", "a3 0"]);
    let choices =
        [0, 65534, 65535, 131_069, 131_070].map(|random| book.choose(&start, random).unwrap().to_string());
    assert_eq!(choices, ["e2e4", "e2e4", "d2d4", "d2d4", "e2e4"]);
    assert_eq!(Book::from_entries([entry(key(&start), 0x0210, 0)]).choose(&start, 7), None);
}

#[test]
fn an_empty_file_is_a_book_and_a_damaged_one_is_not() {
    assert_eq!(Book::read(&[][..]).unwrap().choose(&Position::START, 1), None);
    assert!(matches!(Book::read(&[0; 17][..]), Err(Cause::Size(17))));
    assert!(matches!(Book::read([[2; 16], [1; 16]].as_flattened()), Err(Cause::Unsorted(2))));
}

#[test]
fn merging_adds_weights_and_scales_a_position_that_overflows() {
    let first = Book::from_entries([
        entry(0, 7, 1),
        entry(1, 5, 60000),
        entry(1, 6, 1),
        Entry { learn: 7, ..entry(2, 5, 3) },
    ]);
    let second = Book::from_entries([
        entry(0, 8, 1),
        entry(1, 5, 60000),
        entry(1, 7, 60000),
        entry(2, 5, 4),
        entry(3, 5, 0),
    ]);
    let merged = Book::merge([&first, &second]);
    let scaled = [entry(0, 7, 1), entry(1, 5, 65535), entry(1, 7, 32768), entry(1, 6, 1)];
    assert_eq!(
        merged.entries(),
        [&scaled[..], &[Entry { learn: 7, ..entry(2, 5, 7) }, entry(3, 5, 0)]].concat()
    );
    let mut bytes = Vec::new();
    merged.write(&mut bytes).unwrap();
    assert_eq!(Book::read(&bytes[..]).unwrap(), merged);
}

#[test]
fn building_selects_by_depth_frequency_result_and_player() {
    let games = [
        "[White \"Tal, M\"] [WhiteElo \"2700\"] 1. e4 e5 2. Nf3 1-0",
        "[Black \"Tal, M\"] 1. e4 c5 0-1",
        "1. d4 (1. h4) d5 1/2-1/2",
        "1. c4 -- 2. Nc3 *",
        "1. f3 0-1",
    ];
    let built = |change: fn(&mut Selection)| {
        let mut selection = Selection::default();
        change(&mut selection);
        let mut builder = Builder::new(selection);
        games.iter().for_each(|game| builder.add(&game.parse().unwrap()));
        let book = builder.finish();
        format!("{} of {}", offered(&book, &Position::START).join(", "), book.entries().len())
    };
    assert_eq!(built(|_| {}), "e4 2, d4 1, c4 1 of 6");
    assert_eq!(built(|only| only.max_plies = 1), "e4 2, d4 1, c4 1 of 3");
    assert_eq!(built(|only| only.min_games = 2), "e4 2 of 1");
    assert_eq!(built(|only| only.min_score = 51.0), " of 2");
    assert_eq!(built(|only| only.winners_only = true), "e4 2 of 3");
    assert_eq!(built(|only| only.player = Some("tal".into())), "e4 2 of 3");
    assert_eq!(built(|only| only.min_elo = Some(2700)), "e4 2 of 2");
    assert_eq!(built(|only| only.side = Some(Color::Black)), " of 2");
    assert_eq!(built(|only| only.weighting = Weighting::Games), "e4 2, d4 1, c4 1, f3 1 of 8");
    assert_eq!(built(|only| only.weighting = Weighting::Uniform), "e4 1, d4 1, c4 1 of 6");
}

#[test]
fn a_player_is_chosen_by_the_rule_for_names() {
    let mut selection = Selection::default();
    selection.player = Some("muller".into());
    let mut builder = Builder::new(selection);
    for game in ["[White \"Mullerson\"] d4 *", "[White \"Müller, Éva\"] e4 *", "[White \"Schmuller\"] c4 *"]
    {
        builder.add(&game.parse().unwrap());
    }
    assert!(builder.player().unwrap().is_found());
    assert_eq!(offered(&builder.finish(), &Position::START), ["e4 1"]);
}

#[test]
fn weights_and_order_hold_over_many_games() {
    let mut builder = Builder::new(Selection::default());
    let games = ["d4 *", "e4 *", "c4 *", "c4 1-0"].map(|text| text.parse().unwrap());
    games.iter().cycle().take(20_000).for_each(|game| builder.add(game));
    assert_eq!(offered(&builder.finish(), &Position::START), ["c4 15000", "d4 5000", "e4 5000"]);
}

#[test]
fn an_inner_castling_rook_keeps_a_position_out_of_the_book() {
    for (right, entries) in [("E", 0), ("H", 1)] {
        let mut builder = Builder::new(Selection::default());
        builder.add(&format!("[FEN \"k7/8/8/8/8/8/8/2K1R2R w {right} -\"] Kb2 *").parse().unwrap());
        assert_eq!(builder.finish().entries().len(), entries);
    }
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn published_books_are_probed() {
    let book = Book::open(data("polyglot/performance.bin")).unwrap();
    assert_eq!(book.entries().len(), 92_954);
    assert_eq!(offered(&book, &Position::START), ["e4 1", "d4 1", "c4 1"]);
    let trap = after(Position::START, "d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3 d2b4 e3f2 e1e2");
    let book = Book::open(data("polyglot/lasker-trap.bin")).unwrap();
    assert_eq!(book.choose(&trap, 0).unwrap().to_string(), "f2g1n");
}
