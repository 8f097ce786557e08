//! Each command that takes a variant.

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::OTHERS;

const FERZ: &str = env!("CARGO_BIN_EXE_ferz");

/// The exit status, and the output followed by the diagnostics.
fn run(home: &TempDir, arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(FERZ);
    let output = command
        .env("FERZ_HOME", home.path())
        .current_dir(home.path())
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn succeed(home: &TempDir, arguments: &[&str], input: &str) -> String {
    let (status, text) = run(home, arguments, input);
    assert_eq!(status, 0, "{text}");
    text
}

fn talk(input: &str) -> String {
    succeed(&TempDir::new().unwrap(), &[], input)
}

#[test]
fn uci_plays_each_variant_and_refuses_an_unknown_one() {
    let set = |name| format!("setoption name UCI_Variant value {name}\n");
    assert!(
        talk(&(set("antichess") + "position startpos moves e2e3 b7b5\ngo depth 3\n"))
            .contains("bestmove f1b5")
    );
    assert!(
        talk(&(set("chaturanga") + "position fen 7k/P7/8/8/8/8/8/K7 w\ngo depth 1 searchmoves a7a8q\n"))
            .contains("bestmove a7a8q")
    );
    assert!(
        talk(&(set("raumschach") + "position startpos moves Bc1Cc2\ngo perft 1\n")).contains("Dc5Cc4: 1")
    );
    let unknown = talk(&(set("atomic") + "position startpos\ngo depth 1\n"));
    assert!(
        unknown.contains("there is no variant \"atomic\"") && unknown.contains("bestmove 0000"),
        "{unknown}"
    );
    assert!(
        talk(&(set("antichess") + "setoption name OwnBook value true\n"))
            .contains("not used in antichess: OwnBook")
    );
}

#[test]
fn winboard_plays_antichess_and_new_returns_to_chess() {
    let opening = "xboard\nnew\nvariant antichess\nforce\nsd 2\ne2e3\nb7b5\ng1f3\n";
    let after_setup =
        |script: &str| talk(&format!("{opening}{script}")).split_once('\n').unwrap().1.to_owned();
    assert_eq!(after_setup("go\nping 1\n"), "Illegal move: g1f3\nmove f1b5\npong 1\n");
    assert_eq!(after_setup("new\nforce\ne2e3\nb7b5\ng1f3\n"), "Illegal move: g1f3\n");
}

#[test]
fn perft_and_analyse_read_lists_of_a_variant() {
    let home = TempDir::new().unwrap();
    for variant in OTHERS {
        let (start, name) = (variant.start(), variant.name());
        let line = format!("{start} ;D1 {} ;D2 {}\n", start.perft(1), start.perft(2));
        assert_eq!(
            succeed(&home, &["perft", "--suite", "-", "--variant", name, "--threads", "2"], &line),
            "1 passed, 0 failed\n"
        );
        let found = succeed(
            &home,
            &["analyse", "-", "--variant", name, "--depth", "3", "--multipv", "2", "--json"],
            &line,
        );
        let found: Value = serde_json::from_str(&found).unwrap();
        assert!(start.parse_uci(found["lines"][1]["move"].as_str().unwrap()).is_ok());
        let (status, text) = run(&home, &["analyse", "-", "--variant", name, "--syzygy", "tables"], &line);
        assert!(status == 1 && text.contains("--syzygy is for chess"), "{text}");
    }
    assert_eq!(run(&home, &["perft", "1", "--variant", "atomic"], "").0, 2);
}

#[test]
fn a_match_in_each_variant_is_written_as_pgn_that_converts_and_imports() {
    let home = TempDir::new().unwrap();
    let (uci, winboard) = (format!("\"{FERZ}\""), format!("\"{FERZ}\",proto=xboard"));
    let duel = [
        "match", "--engine", &uci, "--engine", &winboard, "--depth", "2", "--games", "2", "--seed", "1",
        "--pgn", "all.pgn",
    ];
    for terms in OTHERS.map(|variant| ["--variant", variant.name()]).into_iter().chain([["--odds", "knight"]])
    {
        succeed(&home, &[&duel[..], &terms, &["--max-moves", "40"]].concat(), "");
    }
    let text = succeed(&home, &["pgn", "all.pgn", "--to", "pgn"], "");
    assert_eq!(text, std::fs::read_to_string(home.path().join("all.pgn")).unwrap());
    assert!(
        text.lines()
            .filter(|line| line.starts_with("[Termination"))
            .all(|line| line.contains("normal") || line.contains("adjud"))
    );
    assert_eq!(text.matches("/R1BQKBNR w").count(), 2);
    assert!(succeed(&home, &["games", "import", "all.pgn"], "").starts_with("8 games imported"));
    assert_eq!(succeed(&home, &["games", "export"], ""), text);
    for refused in
        [&["pgn", "all.pgn", "--to", "codes"][..], &["review", "all.pgn", "--nodes", "100", "--json"]]
    {
        let (status, text) = run(&home, refused, "");
        assert!(status == 1 && text.contains("chess and Chess960"), "{text}");
    }
}

#[test]
fn a_game_of_each_variant_is_explained_saved_and_resumed() {
    for (variant, lines, explanation) in [
        ("antichess", "e3\nb5\nNf3\nBxb5\n", "You must capture when you can: your bishop on f1 has Bxb5."),
        ("chaturanga", "e3\ne6\nBc4\nBd3\n", "An elephant leaps exactly two squares diagonally."),
        (
            "raumschach",
            "bc2 cc2\nDc4Cc4\nBb1 Cb1\nBb1Cc2\nBb1 Ca2\nAb1Cb2\n",
            "A unicorn changes level, file and rank all at once",
        ),
    ] {
        let home = TempDir::new().unwrap();
        let text = succeed(&home, &["play", "--variant", variant, "--colour", "both"], lines);
        assert!(text.contains(explanation), "{text}");
        let text = succeed(&home, &["play", "--resume"], "undo\nhint\nreview\n");
        assert!(
            ["Taken back: 2", "Hint: ", "Only chess and Chess960"].iter().all(|part| text.contains(part)),
            "{text}"
        );
        let shown: Value = serde_json::from_str(&succeed(&home, &["games", "show", "--json"], "")).unwrap();
        assert_eq!(shown["variant"], variant);
    }
}

#[test]
fn ferz_gives_the_odds_unless_the_person_takes_its_side() {
    let home = TempDir::new().unwrap();
    assert!(succeed(&home, &["play", "--odds", "queen", "--quick"], "").starts_with("White: Ferz"));
    assert!(
        succeed(&home, &["play", "--odds", "queen", "--colour", "white"], "fen\n").contains("/RNB1KBNR w")
    );
    assert_eq!(run(&home, &["play", "--odds", "rook", "--variant", "antichess"], "").0, 1);
}
