//! `ferz repertoire`, `ferz games prepare` and `ferz grow`.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::desk::Desk;

const NIMZO: &str =
    "[Event \"Nimzo\"]\n\n1. d4 {Solid [%cal Gc2c4]} Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 $1 (4. Qc2) *\n\n";

/// Each game is its players, its result and its moves.
fn desk_with(games: &[(&str, &str, &str, &str)]) -> Desk {
    let desk = Desk::new();
    let pgn = |(round, (white, black, result, moves)): (usize, &(&str, &str, &str, &str))| {
        let year = 2000 + round;
        format!("[Date \"{year}.01.01\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves} {result}\n\n")
    };
    desk.write("played.pgn", String::from_iter(games.iter().enumerate().map(pgn)));
    desk.write("nimzo.pgn", NIMZO);
    desk.succeeds("games import played.pgn");
    desk.succeeds("repertoire import nimzo.pgn --colour white");
    desk
}

/// These fields of each line of JSON.
fn fields(output: &str, names: &[&str]) -> Value {
    let all = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    pick(&all.collect(), names)
}

fn pick(objects: &Value, names: &[&str]) -> Value {
    objects
        .as_array()
        .unwrap()
        .iter()
        .map(|it| Value::from_iter(names.iter().map(|&name| it[name].clone())))
        .collect()
}

#[test]
fn check_and_gaps_follow_the_games_through_transpositions() {
    let desk = desk_with(&[
        ("Ann", "Bob", "1-0", "d4 Nf6 c4 e6 Nf3 b6"),
        ("Ann", "Bob", "0-1", "c4 e6 d4 Nf6 Nc3 d5 Bg5"),
        ("Ann", "Cy", "1-0", "d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O"),
        ("Ann", "Cy", "1-0", "d4 Nf6"),
        ("Bob", "Ann", "0-1", "d4 Nf6 c4 e6 Nc3 d5"),
    ]);
    let checked = desk.succeeds("repertoire check --player ann --json");
    let expected = json!([
        [5, "player", "Nf3", ["Nc3"]],
        [6, "opponent", "d5", ["Bb4"]],
        [8, "opponent", "O-O", []],
        [null, null, null, []]
    ]);
    assert_eq!(fields(&checked, &["ply", "by", "played", "expected"]), expected);
    assert!(
        desk.succeeds("repertoire check --player ann").contains("the player left with 3. Nf3 instead of Nc3")
    );
    let gaps = fields(&desk.succeeds("repertoire gaps --json --limit 1"), &["line", "games", "of"]);
    assert_eq!(gaps, json!([["1. d4 Nf6 2. c4 e6 3. Nc3 d5", 2, 3]]));
    let misspelt = desk.run("repertoire check --player Zed");
    assert!(misspelt.status == 1 && misspelt.messages.contains("Zed"), "{misspelt:?}");
}

#[test]
fn a_repertoire_is_changed_undone_and_exported_and_a_bad_file_loses_nothing() {
    let desk = desk_with(&[("Ann", "Bob", "*", "e4")]);
    let before = desk.succeeds("repertoire export --colour white");
    assert!(before.contains("{Solid [%cal Gc2c4]}") && before.contains("4. e3 $1 (4. Qc2)"), "{before}");
    assert!(desk.succeeds("repertoire import nimzo.pgn --colour white").contains("0 chapters imported"));
    desk.write("notes.txt", "Play the Caro more often.\n");
    desk.write("settings.toml", "[tags]\nnames = [\"a\"]\n[Event \"x\"]\n1. keywords\n");
    for bad in [
        "import notes.txt",
        "import settings.toml",
        "import missing.pgn",
        "delete --moves e4",
        "delete --chapter 7",
        "redo",
    ] {
        assert_eq!(desk.run(&format!("repertoire {bad} --colour white")).status, 1, "{bad}");
    }
    desk.succeeds("repertoire add --colour white --moves d4_g5_e3_e6_Qh5_Nf6_Qxf7+");
    let refuted = desk.succeeds("repertoire refuted --nodes 1000 --json");
    let worst = &fields(&refuted, &["line", "verdict"]);
    let queen_sacrifice = json!(["1. d4 g5 2. e3 e6 3. Qh5 Nf6 4. Qxf7+", "blunder"]);
    assert!(worst.as_array().unwrap().contains(&queen_sacrifice), "{worst}");
    assert_eq!(desk.succeeds("repertoire refuted --nodes 0 --json"), refuted);

    desk.succeeds("repertoire delete --colour white --chapter 1");
    assert_eq!(desk.succeeds("repertoire list"), "");
    desk.succeeds("repertoire undo --colour white");
    desk.succeeds("repertoire undo --colour white");
    assert_eq!(desk.succeeds("repertoire export --colour white"), before);
}

#[test]
fn a_preparation_finds_habits_weaknesses_and_where_they_meet_the_repertoire() {
    let mut games = vec![("Ann", "Bob", "0-1", "d4 Nf6 c4 e6 Nc3 Bb4 e3 Qe7"); 9];
    games.extend([("Cy", "Bob", "1-0", "e4 e5 Nf3 Qh4 Nxh4"); 6]);
    games.extend([("Bob", "Cy", "1-0", "a3"), ("Cy", "Bob", "1/2-1/2", "c4 e6 d4 Nf6 Nc3 Bb4 e3 Qe7")]);
    let desk = desk_with(&games);
    let output = desk.succeeds("games prepare bob --colour black --nodes 1000 --json --out bob.pgn");
    assert_eq!(fields(&output, &["games", "wins", "draws", "losses"]), json!([[16, 9, 1, 6]]));
    let report: Value = serde_json::from_str(&output).unwrap();
    let found = |kind: &str| pick(&report[kind], &["line", "games"]);
    let nimzo = json!(["1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 Qe7", 10]);
    let gift = json!(["1. e4 e5 2. Nf3 Qh4", 6]);
    assert_eq!(found("openings"), json!([["1. d4 Nf6", 9], ["1. e4 e5", 6], ["1. c4 e6", 1]]));
    assert_eq!(found("lines")[0], nimzo);
    assert_eq!(found("weaknesses"), json!([["1. e4", 6]]));
    assert_eq!(found("novelties"), json!([nimzo, gift]));
    assert!(found("faults").as_array().unwrap().contains(&gift), "{report}");
    assert_eq!(found("uncovered"), json!([nimzo]));
    assert_eq!(found("surprises"), json!([["1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2", 10]]));
    let pgn = desk.succeeds("pgn bob.pgn --to pgn --strict").replace('\n', " ");
    assert!(pgn.contains("1. d4 {9 games, 100%} (1. e4 {6 games, 0%}") && pgn.contains("Qh4 $4"), "{pgn}");
    // Their own games outside the filter make no theory.
    let early = desk.succeeds("games prepare bob --colour black --nodes 0 --date ..2002 --json");
    assert_eq!(fields(&early, &["novelties"])[0][0][0]["line"], nimzo[0]);
    assert_eq!(desk.run("games prepare ann --colour black").status, 1);
}

#[test]
fn a_tree_outlasts_a_kill_and_takes_the_users_lines_and_marks() {
    let desk = Desk::new();
    let grown = |flags: &str| -> Value {
        serde_json::from_str(
            &desk.succeeds(&format!("grow --fen startpos --nodes 500 --hash 1 --json {flags}")),
        )
        .unwrap()
    };
    let first = grown("--positions 6");
    assert_eq!(first["positions"], 6);
    let line = &first["lines"][0];
    assert!(line["move"] == line["pv"][0] && line["san"].is_string() && line["cp"].is_i64(), "{first}");

    let mut night =
        desk.command("grow --minutes 480 --nodes 500 --hash 1").stdout(Stdio::null()).spawn().unwrap();
    let seen =
        std::iter::repeat_with(|| grown("--positions 0")["positions"].as_u64()).find(|&it| it > Some(12));
    night.kill().unwrap();
    night.wait().unwrap();
    let kept = grown("--positions 0");
    assert!(Some(kept["positions"].as_u64()) >= seen);

    let best = kept["lines"][0]["move"].as_str().unwrap();
    let steered = grown(&format!("--ignore {best} --prefer h4_h5 --positions 4 --out tree.pgn"));
    let moves = pick(&steered["lines"], &["move"]).to_string();
    assert!(!moves.contains(best) && moves.contains("h2h4"), "{steered}");
    let pgn = desk.succeeds("pgn tree.pgn --to pgn --strict");
    assert!(["Ignored.", "Preferred.", "[%eval "].iter().all(|part| pgn.contains(part)), "{pgn}");
    let illegal = desk.run("grow --add e5");
    assert!(illegal.status == 1 && illegal.messages.contains("--add"), "{illegal:?}");
    assert_eq!(desk.run("grow --fen startpos").status, 2);
}
