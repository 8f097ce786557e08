//! Filters, duplicates, collections and the explorer, on the command line.

use serde_json::{Value, json};

use crate::desk::Desk;

const BASE: &str = r#"[Event "Tata Steel"][Date "2020.01.12"][White "Carlsen, Magnus"][Black "Giri, Anish"]
[WhiteElo "2870"][BlackElo "2770"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4 5. d4 1-0

[Event "Club"][Date "1999.??.??"][White "Giri, Anish"][Black "Lee, Ada"][WhiteElo "2000"]

1. d4 d5 1/2-1/2

[White "Lee, Ada"][Black "Carlsen,M"][FEN "4k3/4r3/8/8/8/8/p2B1R2/5K2 w - - 0 1"]

1. Be3 Rxe3 0-1

[White "Magnus Carlsen"][Black "Giri,A."]

1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 {The Berlin} 4. O-O Nxe4 *
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("base.pgn", BASE);
    assert_eq!(
        desk.succeeds("games import base.pgn --collection Base"),
        "3 games imported, 1 already stored, 0 errors\n"
    );
    desk
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_store_and_a_stream_take_the_same_filters() {
    let desk = desk();
    for (filter, count) in [
        ("--player carlsen", 2),
        ("--player giri --player carlsen", 1),
        ("--player carlsen --result win", 2),
        ("--white giri --result loss", 0),
        ("--result draw", 1),
        ("--min-elo 1900", 1),
        ("--max-elo 2800", 0),
        ("--date ..2019", 1),
        ("--event tata", 1),
        ("--material KRPvKR", 1),
        ("--pawns d4_v_d5", 1),
        ("--moves 1._Nf3_Nc6_2._e4_e5 --opening berlin", 1),
    ] {
        let stored = desk.succeeds(&format!("games export {filter}"));
        assert_eq!(stored.matches("[Event ").count(), count, "{filter}");
        assert_eq!(desk.succeeds(&format!("pgn base.pgn --dedupe --to pgn {filter}")), stored, "{filter}");
    }
    assert_eq!(desk.succeeds("pgn base.pgn --player carlsen"), "3 games, 0 errors, 0 warnings\n");
    assert!(desk.succeeds("games export 1").contains("{The Berlin} 4. O-O Nxe4 5. d4 1-0"));
    let by_white = objects(&desk.succeeds("games find --sort white --reverse --json"));
    assert!(by_white.iter().map(|game| &game["id"]).eq([3, 2, 1]));
}

#[test]
fn bad_filters_are_refused_with_the_nearest_valid_value() {
    let desk = desk();
    for (line, status, meant) in [
        ("games find --material KRP-KR", 2, "KRPvKR"),
        ("games find --date 1990-2000", 2, "1990..2000"),
        ("games explore --result 1:0", 2, "\"1-0\""),
        ("games find --min-elo 25OO", 2, "2500"),
        ("games find --min-elo 2700 --max-elo 2500", 2, "--min-elo 2500 --max-elo 2700"),
        ("games find --sort dates", 2, "'date'"),
        ("pgn base.pgn --pawns karlsbad", 2, "carlsbad"),
        ("pgn base.pgn --player a --player b --player c", 2, "twice"),
        ("pgn base.pgn --player Carlson", 0, "Carlsen, Magnus"),
        ("games find --event Steal", 0, "Tata Steel"),
        ("games find --collection bas", 1, "\"Base\""),
    ] {
        let ran = desk.run(line);
        assert!(ran.status == status && ran.messages.contains(meant), "{line}: {ran:?}");
    }
}

#[test]
fn the_explorer_takes_every_filter() {
    let desk = desk();
    desk.succeeds("games import games.pgn");
    let counts = |flags: &str| -> Vec<_> {
        let moves = objects(&desk.succeeds(&format!("games explore --json {flags}")));
        moves
            .iter()
            .map(|it| json!([it["move"], it["games"], it["white"], it["draws"], it["black"]]))
            .collect()
    };
    assert_eq!(counts("--fen startpos"), [json!(["e2e4", 2, 2, 0, 0]), json!(["d2d4", 1, 0, 1, 0])]);
    assert_eq!(counts("--white giri"), [json!(["d2d4", 1, 0, 1, 0])]);
    assert_eq!(counts("--collection base --moves e4_e5_Nf3_Nc6_Bb5_Nf6"), [json!(["e1g1", 1, 1, 0, 0])]);
    let table = desk.succeeds("games explore --min-elo 2700 --top --years");
    assert!(
        table.contains("2870   3570  2020.01.12") && table.contains("game 1: Carlsen, Magnus (2870)"),
        "{table}"
    );
}

#[test]
fn collections_are_kept_apart_moved_merged_and_deleted() {
    let desk = desk();
    desk.succeeds("games import games.pgn base.pgn");
    let count = |line: &str| desk.succeeds(&format!("games {line} --count"));
    assert_eq!([count("list"), count("find"), count("list --collection Base")], ["4\n", "7\n", "3\n"]);
    assert_eq!(desk.succeeds("games move --mine --player giri --to Base"), "2 games moved\n");
    assert_eq!(desk.succeeds("games dedupe"), "2 duplicates merged\n");
    desk.succeeds("games collections rename base Masters");
    assert_eq!(desk.succeeds("games collections").trim(), "3  Masters");
    assert!(desk.succeeds("games repair").starts_with("5 games are in the new file"));
    desk.succeeds("games collections delete masters");
    assert_eq!(count("find"), "2\n");
}
