//! `ferz puzzles` and `ferz practice`.

use std::fs::File;

use serde_json::{Value, json};

use crate::desk::{Desk, Ran};
use crate::typing;

const CSV: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n\
    AAAAA,q3k3/8/8/3N4/8/8/4P2p/4K3 b - - 0 1,h2h1n d5c7 e8d7 c7a8,1200,80,90,9,fork short,url,\n";

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn an_imported_puzzle_is_listed_from_the_solvers_move_solved_and_practised() {
    let desk = Desk::new();
    desk.write("some.csv", format!("{CSV}BBBBB,8/8 w,e2e4 e7e5,1,1,1,1,mate,url,\n"));
    let ran = desk.run("puzzles import some.csv");
    assert_eq!((ran.status, ran.output.as_str()), (1, "1 puzzles imported, 0 already stored, 1 errors\n"));
    assert!(ran.messages.contains("some.csv:3: the FEN is bad"), "{ran:?}");
    desk.refuses(
        &mut desk.command("puzzles import games.pgn"),
        "games.pgn: this is not a CSV file of puzzles",
    );

    let listed = objects(&desk.succeeds("puzzles list --json --theme fork"));
    let last = listed.last().unwrap();
    assert!(listed.len() > 100);
    assert_eq!(
        [&last["fen"], &last["moves"], &last["rating"], &last["themes"]],
        [
            &json!("q3k3/8/8/3N4/8/8/4P3/4K2n w - - 0 2"),
            &json!(["d5c7", "e8d7", "c7a8"]),
            &json!(1200),
            &json!(["fork", "short"])
        ]
    );

    let said = typing(&desk, "puzzles solve --source imported --theme fork --count 1", "e4\nNc7\nnxa8\n");
    assert!(
        ["e4 is not it", "Right: 2. Nc7+ Kd7", "Your rating is 1118? (-382)"]
            .iter()
            .all(|words| said.contains(words)),
        "{said}"
    );
    let said = typing(&desk, "practice", "Nc7\nNxa8\nquit\n");
    assert!(said.contains("Puzzle AAAAA (5 left today)") && said.contains("again in 2 days"), "{said}");
    assert_eq!(objects(&desk.succeeds("practice --json"))[0]["done"], 1);
    assert_eq!(desk.succeeds("puzzles remove imported"), "1 puzzles removed\n");
    desk.refuses(&mut desk.command("puzzles solve --source imported"), "there is no such puzzle");
}

#[test]
fn puzzles_are_made_from_a_file_and_kept() {
    let desk = Desk::new();
    desk.write("mate.pgn", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n");
    let made = desk.succeeds("puzzles make mate.pgn --nodes 3000 --json --out made.pgn");
    assert_eq!(objects(&made)[0]["moves"], json!(["h5f7"]));
    assert_eq!(desk.succeeds("puzzles list --json --source made"), made);
    assert!(String::from_utf8(desk.read("made.pgn")).unwrap().contains("4. Qxf7#"));
}

/// The two zones are 25 hours apart, so the western one is always at an earlier date.
#[test]
fn practice_goes_by_the_local_date() {
    let desk = Desk::new();
    let within = |zone, line| {
        Ran::of(desk.command(line).env("TZ", zone).stdin(File::open(desk.path("typed")).unwrap())).output
    };
    desk.write("typed", "show\nquit\n");
    within("WEST11", "practice");
    let shares = |zone| objects(&within(zone, "practice --json --kind puzzle"))[0]["shares"][0].clone();
    // The failed puzzle is due in both, and in the east a new day has five new ones.
    assert_eq!([&shares("EAST-14")["due"], &shares("EAST-14")["new"]], [1, 5]);
}
