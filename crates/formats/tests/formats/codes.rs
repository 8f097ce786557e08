use ferz_chess::{Color, Position, Square};
use ferz_formats::Input;
use ferz_formats::codes::{Code, EngineFlags, Event, EventFlags, Filter, Identity, Kind, Reader, Record};
use ferz_formats::pgn::{self, Game};

use crate::support::{data, resavings, trickle};

fn read(input: Input) -> Vec<String> {
    Reader::new(input)
        .map(|record| record.map_or_else(|error| error.to_string(), |record| record.to_string()))
        .collect()
}

#[test]
fn records_written_by_the_first_release_open_whole() {
    let stored = include_str!("../fixtures/version-1.codes");
    assert_eq!(read(Input::from_text(stored)).concat(), stored);
    let sources = pgn::Reader::new(Input::from_text(include_str!("../fixtures/version-1.pgn")));
    let told = |game: Game| (game.positions().collect::<Vec<_>>(), game.result());
    let games = Reader::new(Input::from_text(stored)).map(|record| told(record.unwrap().to_game()));
    assert_eq!(games.collect::<Vec<_>>(), sources.map(|game| told(game.unwrap())).collect::<Vec<_>>());
}

/// The game's record, which must survive being stored as text and as PGN.
fn record(game: &Game) -> Record {
    let record = Record::from_game(game).unwrap();
    let stored = Reader::new(Input::from_text(record.to_string())).next().unwrap().unwrap();
    let back = stored.to_game();
    assert_eq!(stored, record);
    assert!(back.moves().eq(game.moves()));
    assert_eq!((back.start(), back.result()), (game.start(), game.result()));
    assert_eq!(Record::from_game(&back).unwrap(), record);
    record
}

fn codes(pgn: &str) -> Vec<i32> {
    record(&pgn.parse().unwrap()).codes().iter().map(|code| code.value()).collect()
}

fn from(fen: &str, moves: &str) -> Vec<i32> {
    codes(&format!("[FEN \"{fen}\"] {moves}"))
}

#[test]
fn the_examples_of_the_scheme_hold() {
    assert_eq!(codes("1. e4 Nf6 *"), [12545, -58766]);
    assert_eq!(from("4k3/8/8/8/1p6/P7/8/4K2R b K -", "bxa3 O-O *"), [-114231, 991517]);
    assert_eq!(codes("1. f3 e5 2. g4 Qh4# 0-1"), [12636, -17555, 12747, -88448, -1200000]);
}

#[test]
fn pieces_keep_their_identity_wherever_they_go() {
    let moves = codes(
        "1. Nf3 d5 2. Nd4 Bg4 3. Nb3 Bxe2 4. Nc5 Qd6 5. Bxe2 Qxc5 6. O-O Nc6 7. Re1 O-O-O 8. Bf1 Re8 *",
    );
    assert_eq!(moves[6..12], [53253, -88464, 231625, -586453, 991517, -48263]);
    assert_eq!(moves[12..], [71615, -908583, 32516, -68485]);
}

#[test]
fn special_moves_and_promoted_pieces_are_numbered() {
    assert_eq!(from("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 *"), [915564]);
    let promoting = "n7/1P4P1/8/7k/8/8/8/4K3 w - -";
    assert_eq!(
        from(promoting, "bxa8=B Kg6 g8=N Kf7 Bb7 Kxg8 *"),
        [937281, -95867, 957787, -96776, 38172, -597687]
    );
    assert_eq!(from(promoting, "b8=B *"), [927282]);
    assert_eq!(from(promoting, "b8=R *"), [967282]);
}

#[test]
fn in_chess960_the_king_divides_the_rooks() {
    assert_eq!(
        from("k7/8/8/8/8/8/8/5RKR w FH -", "Rf2 Kb8 O-O Ka8 Re1 *"),
        [61626, -98182, 991717, -98281, 71615]
    );
}

#[test]
fn checks_glyphs_and_results_are_events() {
    let battery = "4k3/8/8/8/4N3/8/8/K3R3 w - -";
    assert_eq!(from(battery, "Nc3+!? $16 1-0"), [54533, 1000000, 2500000, 6100000, 5700000, -1100000]);
    assert_eq!(from(battery, "Nf6+ 1/2-1/2"), [54566, 1000000, 6400000, 1400000]);
    assert_eq!(from("5k2/8/8/8/8/8/8/4K2R w K -", "O-O+ *"), [991517, 1000000]);
    assert_eq!(from("7k/8/4Q1K1/8/8/8/8/8 w - -", "Qf7 1/2-1/2"), [86576, 1300000]);
    assert_eq!(from("7k/8/8/8/8/8/1r6/K7 w - -", "Kxb2 1/2-1/2"), [691122, 1500000]);
    assert_eq!(from("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rc1 1/2-1/2"), [61213, 1600000]);
    assert_eq!(codes(&("Nf3 Nf6 Ng1 Ng8 ".repeat(2) + "1/2-1/2"))[8..], [-1700000]);
    assert_eq!(codes("[Termination \"Time forfeit\"] e4 0-1"), [12545, 1900000]);
    assert_eq!(codes("[Termination \"adjudication\"] e4 0-1"), [12545, -1800000]);
}

#[test]
fn any_event_and_preamble_survives_pgn() {
    let mut made = Record::new(Position::START);
    (made.event, made.black) = (Some(EventFlags::ANY_PLATFORM), Some(EngineFlags::BOOK_NEVER));
    made.add_illegal_move(Square::B1, Square::B3);
    made.play(Position::START.parse_san("e4").unwrap()).unwrap();
    made.add_event(Event::new(40).unwrap(), Color::White);
    made.add_event(Event::DISQUALIFICATION, Color::Black);
    assert_eq!(made.to_string(), "event 10000000000\nblack 20000000000\n3041232 12545 4000000 -2300000\n\n");
    assert_eq!(record(&made.to_game().to_string().parse().unwrap()), made);
    assert_eq!(record(&Game::default()).to_string(), format!("fen {}\n\n", Position::START));
}

#[test]
fn a_null_move_is_refused_with_that_reason() {
    let error = Record::from_game(&"1. e4 -- *".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "ply 2 is a null move, which has no code");
}

#[test]
fn filters_go_by_side_piece_and_kind() {
    let all = [12545, -58766, 231625, 991517, -914435, 987281, 987282, 1000000];
    let passing = |side, pieces: &[Identity], kinds: &[Kind]| {
        let mut filter = Filter::default();
        (filter.side, filter.pieces, filter.kinds) = (side, pieces.to_vec(), kinds.to_vec());
        all.into_iter().filter(|&value| filter.passes(Code::new(value).unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(passing(None, &[], &[]), all);
    assert_eq!(passing(Some(Color::Black), &[], &[]), [-58766, -914435]);
    assert_eq!(passing(None, &[Identity::King, Identity::KingsBishop], &[]), [231625, 991517]);
    assert_eq!(passing(None, &[], &[Kind::Capture]), [231625, -914435, 987281]);
    assert_eq!(
        passing(None, &[], &[Kind::Castling, Kind::EnPassant, Kind::Event]),
        [991517, -914435, 1000000]
    );
    assert_eq!(
        passing(Some(Color::White), &[Identity::Pawn], &[Kind::Quiet, Kind::Promotion]),
        [12545, 987281, 987282]
    );
}

#[test]
fn flags_have_their_numbers_and_names() {
    for (bit, name) in EventFlags::NAMES.iter().enumerate() {
        assert_eq!(name.parse(), Ok(EventFlags(1 << bit)));
    }
    assert_eq!((EventFlags::NAMES.len(), EngineFlags::NAMES.len()), (41, 42));
    assert_eq!("world-champion, 0x20".parse(), Ok(EngineFlags::WORLD_CHAMPION | EngineFlags::BITS_64));
    assert!("champion".parse::<EngineFlags>().unwrap_err().to_string().contains("world-champion"));
    let names = |control| EventFlags::from_time_control(control).names().collect::<Vec<_>>().join(" ");
    let expected = ["blitz increment", "time-per-game", "increment", "time-per-move", "no-clock", ""];
    assert_eq!(["180+2", "5400", "40/5400+30:1800+30", "1/5", "-", "?"].map(names), expected);
    assert_eq!([1599, 2100, 2851].map(|elo| EngineFlags::from_rating(elo).0), [0, 1 << 22, 1 << 26]);
    assert_eq!(EventFlags::this_machine().names().count(), 2);
}

#[test]
fn a_bad_record_is_named_and_the_rest_are_read() {
    for (bad, message) in [
        ("12545\n-17545 12444", "2: game 1: -17545 is an illegal move"),
        ("41736", "1: game 1: 41736 does not fit the position, where that move is 51736"),
        ("12545 e5", "1: game 1: `e5` is not a move code or an event"),
        ("-2147483648", "1: game 1: `-2147483648` is not a move code or an event"),
        ("1200001", "1: game 1: `1200001` is not a move code or an event"),
        ("version 2\n12545", "1: game 1: the record is of version `2`, and this program reads version 1"),
        ("fen 8/8/8/8/8/8/8/8\n12545", "1: game 1: bad position: White has no king"),
    ] {
        let told = read(Input::from_text(format!("{bad}\n\nversion 1\n12444")));
        assert_eq!(told, [&format!("text:{message}"), "12444\n\n"]);
    }
    assert_eq!(read(Input::from_text("1. e4 *")), ["text:1: `1. e4 *` is not a move code or an event"]);
    assert!(
        read(Input::from_text("1000000\n".repeat(ferz_formats::codes::MOST_CODES + 1)))[0].contains("limit")
    );
}

#[test]
fn every_resaving_gives_the_same_records() {
    let text = "12545\n-58766\n\nwhite 20\n12444\n";
    for (name, bytes) in resavings(text) {
        // Blank lines divide the records, so doubling them cannot leave the same ones.
        if !matches!(name, "double spacing" | "CR CR LF") {
            assert_eq!(read(trickle(bytes, 3)), ["12545 -58766\n\n", "white 20\n12444\n\n"], "{name}");
        }
    }
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn every_master_game_round_trips() {
    for (name, count) in
        [("masters/anand", 4162), ("masters/world-championships", 984), ("pychess/chess960rwch", 20)]
    {
        let games = pgn::Reader::open(data(&format!("pgn/{name}.pgn"))).unwrap();
        assert_eq!(games.map(|game| record(&game.unwrap())).fold(0, |sum, _| sum + 1), count);
    }
}
