//! `ferz pgn` and `ferz book`, as scripts call them.
#![cfg(feature = "tools")]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const GAMES: &str =
    "[White \"A \\\"B\\\"\"]\n[TimeControl \"180+2\"]\n\n1. e4 Nf6 (1... e5) 1-0\n\n1. d4 1/2-1/2\n";

/// Runs `ferz` in `folder`, and returns its status, its output and its messages.
fn ferz_in(folder: &Path, args: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ferz"));
    let Output { status, stdout, stderr } =
        command.current_dir(folder).args(args.split(' ')).write_stdin(input).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn ferz(args: &str, input: &str) -> (i32, String, String) {
    ferz_in(Path::new("."), args, input)
}

fn succeeds(folder: &Path, args: &str, input: &str) -> String {
    let (status, output, messages) = ferz_in(folder, args, input);
    assert_eq!(status, 0, "{args}: {messages}");
    output
}

fn convert(options: &str, input: &str) -> String {
    succeeds(Path::new("."), &format!("pgn - {options}"), input)
}

#[test]
fn each_form_is_written() {
    assert_eq!(convert("--to uci", GAMES), "e2e4 g8f6\nd2d4\n");
    assert!(
        convert("--to fen", GAMES)
            .ends_with("\nrnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1\n")
    );
    assert_eq!(convert("--to fen --every-ply", GAMES).lines().count(), 5);
    assert!(convert("--to pgn", GAMES).contains("\n\n1. e4 Nf6 (1... e5) 1-0\n\n[Event"));
    assert_eq!(ferz("pgn -", GAMES).1, "2 games, 0 errors, 0 warnings\n");
    let json = convert("--to json --openings", GAMES);
    let first: serde_json::Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["tags"]["White"], &first["tags"]["Opening"]),
        (&"A \"B\"".into(), &"Alekhine Defense".into())
    );
    assert_eq!((&first["moves"], &first["result"]), (&["e2e4", "g8f6"].into(), &"1-0".into()));
}

#[test]
fn codes_are_written_filtered_and_read() {
    let codes = convert("--to codes --event swiss --white 64-bit", GAMES);
    assert_eq!(
        codes,
        "event 1200001\nwhite 20\n12545 -58766 -1100000\n\nevent 1\nwhite 20\n12444 1400000\n\n"
    );
    assert_eq!(convert("--from codes --to uci", &codes), "e2e4 g8f6\nd2d4\n");
    assert_eq!(convert("--to codes", &convert("--from codes --to pgn", &codes)), codes);
    assert_eq!(
        convert("--from codes --to codes --side black --piece knight --kind quiet", &codes),
        "-58766\n\n"
    );
    let refused = "ferz: standard input:1: game 1: ply 2 is a null move, which has no code\n";
    assert_eq!(ferz("pgn - --to codes", "1. e4 -- *\n1. d4 *"), (1, "12444\n\n".into(), refused.into()));
}

#[test]
fn the_status_tells_bad_input_from_bad_usage() {
    let illegal = "ferz: standard input:1: game 1: illegal move `2. Ke3`\n";
    let damaged = "1. e4 e5 2. Ke3 Nc6 *\n\n1. d4 *";
    assert_eq!(ferz("pgn -", damaged), (1, "1 games, 1 errors, 0 warnings\n".into(), illegal.into()));
    let (status, output, messages) = ferz("pgn - --to uci", damaged);
    assert_eq!((status, output.as_str(), messages.contains("`2. Ke3`")), (0, "e2e4 e7e5\nd2d4\n", true));
    assert_eq!(ferz("pgn - --to uci --strict", damaged).0, 1);
    let (status, output, messages) = ferz("pgn missing.pgn - --to uci", "1. d4 *");
    assert_eq!((status, output.as_str(), messages.starts_with("ferz: missing.pgn: ")), (1, "d2d4\n", true));
    assert_eq!([ferz("pgn -", "Title\n1. d4 *").0, ferz("pgn - --strict", "Title\n1. d4 *").0], [0, 1]);
    assert_eq!(ferz("pgn - --to uci", "\n").2, "ferz: warning: standard input: the file is empty\n");
    for usage in [
        "pgn",
        "pgn - --to san",
        "pgn - --to uci --side white",
        "pgn - --to codes --event best",
        "book merge a",
    ] {
        assert_eq!(ferz(usage, "").0, 2, "{usage}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
    command
        .args(["pgn", "-", "--to", "pgn"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(GAMES.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn books_are_built_merged_and_probed() {
    let folder = TempDir::new().unwrap();
    let run = |args| succeeds(folder.path(), args, GAMES);
    run("book build - --out a.bin");
    run("book build - --out b.bin --winners --depth 1");
    run("book merge a.bin b.bin --out a.bin --force");
    assert_eq!(run("book probe a.bin"), "e2e4 4\nd2d4 1\n");
    assert_eq!(run("book probe b.bin --json"), "{\"move\":\"e2e4\",\"san\":\"e4\",\"weight\":2}\n");
    assert_eq!(run("book probe a.bin --fen 4k3/8/8/8/8/8/8/4K3"), "");
    assert_eq!(ferz_in(folder.path(), "book build - --out c.bin --player nobody", GAMES).0, 1);
    assert!(!folder.path().join("c.bin").exists());
    let (status, _, message) = ferz("book probe -", "seventeen bytes..");
    assert!(status == 1 && message.contains("17 bytes"), "{message}");
}

/// A scratch folder that holds the master games as `a.pgn` and `b.pgn`.
fn master_games() -> TempDir {
    let data = std::env::var_os("FERZ_TEST_DATA").expect("FERZ_TEST_DATA must name the folder of test data");
    let folder = TempDir::new().unwrap();
    for (source, name) in [("anand.pgn", "a.pgn"), ("world-championships.pgn", "b.pgn")] {
        let source = Path::new(&data).join("pgn/masters").join(source);
        let games = fs::read(&source).unwrap_or_else(|error| panic!("{}: {error}", source.display()));
        fs::write(folder.path().join(name), games).unwrap();
    }
    folder
}

fn oracle(folder: &Path, program: &str, args: &str) -> String {
    let output = Command::new(program).current_dir(folder).args(args.split(' ')).output();
    let output = output.unwrap_or_else(|error| panic!("{program} must be on PATH: {error}"));
    assert!(output.status.success(), "{program} {args}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs FERZ_TEST_DATA and polyglot"]
fn books_agree_with_polyglot() {
    let folder = master_games();
    let folder = folder.path();
    let read = |name: &str| fs::read(folder.join(name)).unwrap();
    let sorted = |name| {
        let mut entries = read(name).as_chunks::<16>().0.to_vec();
        entries.sort_unstable();
        entries
    };
    for (theirs, ours) in [
        ("b.pgn -max-ply 40 -min-game 1", "b.pgn"),
        ("b.pgn -min-score 55 -only-black", "b.pgn --depth 1024 --min-games 3 --min-score 55 --side black"),
        ("b.pgn -max-ply 9 -uniform", "b.pgn --depth 9 --min-games 3 --weight uniform"),
        ("a.pgn", "a.pgn --depth 1024 --min-games 3"),
    ] {
        oracle(folder, "polyglot", &format!("make-book -bin theirs.bin -pgn {theirs}"));
        succeeds(folder, &format!("book build --out ours.bin {ours}"), "");
        assert!(sorted("ours.bin") == sorted("theirs.bin"), "{ours}");
    }
    succeeds(folder, "book build b.pgn --out other.bin", "");
    oracle(folder, "polyglot", "merge-book -in1 ours.bin -in2 other.bin -out theirs.bin");
    succeeds(folder, "book merge ours.bin other.bin --out ours.bin --force", "");
    assert!(sorted("ours.bin") == sorted("theirs.bin"));
}

#[test]
#[ignore = "needs FERZ_TEST_DATA and pgn-extract"]
fn moves_agree_with_pgn_extract_on_any_number_of_threads() {
    let folder = master_games();
    let folder = folder.path();
    succeeds(folder, "pgn a.pgn b.pgn --to pgn --out written.pgn", "");
    let theirs =
        oracle(folder, "pgn-extract", "-s -Wuci --notags --noresults -w100000 written.pgn").to_lowercase();
    for jobs in [1, 4] {
        let ours = succeeds(folder, &format!("pgn a.pgn b.pgn --to uci --jobs {jobs}"), "");
        assert_eq!(ours.lines().count(), 4162 + 984);
        // For a game with no moves, it prints the result all the same.
        assert!(ours.split_whitespace().eq(theirs.split_whitespace().filter(|word| !word.contains('-'))));
    }
}
