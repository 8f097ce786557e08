use ferz_chess::{CastlingMode, Move};
use ferz_formats::Input;
use ferz_formats::epd::{LINE_BYTES, Reader, Record};

use crate::support::{data, position, resavings, trickle};

const P: &str = "4k3/8/8/8/8/8/4P3/4K3 w - -";

fn record(operations: &str) -> Record {
    let record: Record = format!("{P} {operations}").parse().unwrap();
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    record
}

fn uci(moves: Vec<Move>) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn move_sets_are_alternatives_and_a_variation_is_a_sequence() {
    let set = record("bm e4 Kd2; id \"a;b\";");
    assert_eq!((uci(set.best_moves()).as_str(), set.id()), ("e2e4 e1d2", Some("a;b")));
    let line = record("pv e4 Kd7 e5; am e3;");
    assert_eq!((uci(line.variation()), uci(line.avoid_moves())), ("e2e4 e8d7 e4e5".into(), "e2e3".into()));
}

#[test]
fn counters_come_from_operations_or_fields() {
    for counters in ["hmvc 12; fmvn 40;", "12 40", "12 40;", "0 1 fmvn 40; hmvc 12"] {
        assert_eq!(record(counters).position(), &position(&format!("{P} 12 40")));
    }
}

#[test]
fn the_last_field_survives_a_carriage_return() {
    let found = Reader::new(Input::from_text("4k3/8/8/3pP3/8/8/8/4K3 w - d6\r\n")).next().unwrap().unwrap();
    assert!(found.position().parse_uci("e5d6").is_ok());
}

#[test]
fn suites_may_bend_the_syntax() {
    for operations in [
        "bm e1d2;",
        "id \"x\" bm Kd2",
        "bm Ke1-d2!",
        "bm Kd2 + !;",
        "0 1 bm Kd2 dm 9 id x",
        "ce 5 acd 3 id a b bm Kd2 c1 \"x\"",
        "- bm ♔d2 ; - id x y",
        "bm 1.Kd2,;",
        "bm\t\"Kd2\"; # a note",
    ] {
        assert_eq!(record(operations).operands("bm").unwrap(), ["Kd2"], "{operations}");
    }
    assert_eq!(record("bm #5;").mate(), Some(5));
    assert_eq!(record("bm #-2;").mate(), Some(-2));
    assert_eq!(record("bm e4; dm 3; ce -15; acd 9;").mate(), Some(3));
    assert!(record("bm #5;").best_moves().is_empty());
    assert_eq!(
        record("0 1 ;D1 6 ;D3 5000000000").perft_counts().collect::<Vec<_>>(),
        [(1, 6), (3, 5_000_000_000)]
    );
    assert_eq!(record(r#"c0 "a \"b\" c:\";"#).comment(0), Some(r#"a "b" c:\"#));
    assert_eq!("4k3/8/8/8/8/8/4P3/4K3 b bm Kd7".parse::<Record>().unwrap().best_moves().len(), 1);
}

#[test]
fn points_are_read_in_each_form_and_plain_comments_are_not_points() {
    for form in [r#"c0 "e4=10, Kd2=3";"#, r#"c7 "e4 Kd2"; c8 "10 3";"#, r#"c8 "10 3"; c9 "e2e4 e1d2";"#] {
        let points: Vec<_> =
            record(form).points().iter().map(|(mv, points)| format!("{mv}={points}")).collect();
        assert_eq!(points, ["e2e4=10", "e1d2=3"]);
    }
    assert!(record(r#"c0 "depth=10"; c8 "1994"; c9 "1-0";"#).points().is_empty());
}

#[test]
fn a_note_after_the_position_becomes_a_comment() {
    for (rest, note) in
        [("0 2; v=-250", "v=-250"), ("0 1 [0.5]", "[0.5]"), ("1-0", "1-0"), ("0 1,-0.35", "-0.35")]
    {
        assert_eq!(record(rest).comment(0), Some(note));
    }
    assert_eq!(record("0 1 | 35 | 0.5; c0 \"own\"").comment(1), Some("35 | 0.5"));
}

#[test]
fn a_fault_in_a_side_operation_costs_only_a_warning() {
    let mut reader =
        Reader::new(Input::from_text(format!("{P} bm e4; c0 \"e4=10, a2a4=1\"; pv e4 e5; ce 0.3;")));
    let found = reader.next().unwrap().unwrap();
    assert_eq!((found.points().len(), found.variation().len(), reader.warnings().len()), (1, 1, 3));
    assert_eq!(found.operands("pv").unwrap(), ["e4", "e5"]);
}

#[test]
fn foreign_piece_letters_are_read() {
    assert_eq!(
        "4k3/8/8/8/8/8/8/R3K3 w - - bm Ta8+".parse::<Record>().unwrap().operands("bm").unwrap(),
        ["Ra8+"]
    );
}

#[test]
fn rights_of_chess960_are_kept_only_there() {
    let read = |mode| {
        Reader::new(Input::from_text("4k3/8/8/8/8/8/8/R5K1 w Q -")).with_castling(mode).next().unwrap()
    };
    assert!(read(CastlingMode::Standard).unwrap().position().castling_rooks().is_empty());
    let kept = read(CastlingMode::Chess960).unwrap();
    assert!(kept.position().needs_chess960());
    assert_eq!(kept.to_string().parse::<Record>().unwrap(), kept);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_read() {
    let long = "x".repeat(3 * LINE_BYTES);
    let text =
        format!("{P} bm e5;\n\n{P} id \"a\nwhat\n{P} dm x;\n8/8/8/8/8/8/8/8 w - -\n{long}\n{P} bm=e4;\n{P}");
    let shown = |item: Result<Record, _>| {
        item.map_or_else(|error: ferz_formats::epd::Error| error.to_string(), |r| r.to_string())
    };
    assert_eq!(
        Reader::new(Input::from_text(text)).map(shown).collect::<Vec<_>>(),
        [
            "text:1: bm: `e5`: illegal move",
            "text:3: a quote is never closed",
            "text:4: expected a FEN or EPD position, found `what`",
            "text:5: dm needs one whole number",
            "text:6: bad position: White has no king",
            "text:7: the line is longer than the limit of 65536 bytes",
            "text:8: `bm=e4` is not an operation's name",
            P,
        ]
    );
    let mut games = Reader::new(Input::from_text("[Event \"x\"]\n\n1. e4 *"));
    assert_eq!(games.next().unwrap().unwrap_err().place.line(), Some(1));
}

#[test]
fn a_title_and_a_mended_position_are_reported() {
    let mut reader = Reader::new(Input::from_text("# note\nMy list\n4k3/8/8/8/8/8/8/R3K3 w KQkq -"));
    assert_eq!(reader.next().unwrap().unwrap().to_string(), "4k3/8/8/8/8/8/8/R3K3 w Q -");
    let lines: Vec<_> = reader.warnings().iter().map(|warning| warning.place.line().unwrap()).collect();
    assert_eq!(lines, [2, 3]);
}

#[test]
fn every_resaving_gives_the_same_records() {
    let text = format!("{P} bm e4; id \"Köln €\";\n\n{P} 3 9\n4k3/8/8/3pP3/8/8/8/4K3 w - d6\n");
    let read = |input| Reader::new(input).collect::<Result<Vec<_>, _>>().unwrap();
    let clean = read(Input::from_text(text.clone()));
    assert_eq!(clean.len(), 3);
    for (name, bytes) in resavings(&text) {
        assert_eq!(read(trickle(bytes, 3)), clean, "{name}");
    }
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn published_suites_are_read_and_written_whole() {
    for (name, count) in
        [("wac", 300), ("arasan2024", 200), ("sts1-15", 1500), ("eret", 111), ("mates2000", 2000)]
    {
        let records: Vec<_> =
            Reader::open(data(&format!("suites/{name}.epd"))).unwrap().map(Result::unwrap).collect();
        assert_eq!(records.len(), count);
        for record in records {
            assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
            assert_eq!(record.mate().is_some(), name == "mates2000");
            assert_eq!(record.points().iter().any(|&(_, points)| points == 10), name == "sts1-15");
            assert_eq!(
                record.best_moves().is_empty() && record.avoid_moves().is_empty(),
                name == "mates2000"
            );
        }
    }
}

#[test]
fn a_variant_has_the_title_line_the_warnings_and_the_checked_moves_of_chess() {
    use ferz_variants::Variant;

    let text =
        "My endings\n8/8/8/8/8/8/P7/7n w - e6 bm a2a4; id \"one\"; D1 2;\n8/8/8/8/8/8/P7/7n w - - bm a5;\n";
    let mut reader = ferz_formats::epd::Reader::with_variant(Input::from_text(text), Variant::Antichess);
    let record = reader.next().unwrap().unwrap();
    assert_eq!((record.id(), record.perft_counts().next()), (Some("one"), Some((1, 2))));
    assert_eq!(record.best_moves(), [record.position().parse_san("a4").unwrap()]);
    let warnings: Vec<_> = reader.warnings().iter().map(ToString::to_string).collect();
    assert!(warnings[0].contains("My endings") && warnings[1].contains("square e6"), "{warnings:?}");
    assert!(reader.next().unwrap().unwrap_err().to_string().ends_with(":3: bm: `a5`: illegal move"));

    let cube = format!("{} bm Bc2Cc2;", Variant::Raumschach.start());
    let mut reader = ferz_formats::epd::Reader::with_variant(Input::from_text(cube), Variant::Raumschach);
    assert_eq!(reader.next().unwrap().unwrap().best_moves()[0].to_string(), "Bc2Cc2");
}
