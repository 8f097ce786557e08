//! `ferz review`, and the analyst's flags of `ferz analyse`.

#![cfg(feature = "review")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

const GAMES: &str = "\
[White \"Ann\"]\n[Black \"Lee, Bo <b>\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[%clk 0:00:07]} 4. Qxf7# 1-0\n\n\
[Variant \"Atomic\"]\n\n1. e4 e5 *\n\n\
[White \"Lee, Bo <b>\"]\n[Black \"Ann\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";

/// The exit status, the output and the messages of a command, run in `home`.
fn ferz(home: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ferz"));
    let output = command.args(arguments).current_dir(home).env("FERZ_HOME", home.path()).output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, messages)
}

fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games.pgn"), GAMES).unwrap();
    home
}

fn review(home: &TempDir, flags: &[&str]) -> (i32, String, String) {
    ferz(home, &[&["review", "games.pgn", "--nodes", "1000"], flags].concat())
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every file below a folder, with its text.
fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(path, text)| (name.join(path), text)));
        } else {
            found.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    found
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_reviewed() {
    let home = home();
    let (status, output, messages) = review(&home, &["--json"]);
    assert!(status == 1 && messages.contains("games.pgn") && messages.contains("Atomic"), "{messages}");
    let games = objects(&output);
    assert_eq!(games.iter().map(|game| &game["game"]).collect::<Vec<_>>(), [1, 3]);
    let blunder = &games[0]["moves"][5];
    assert_eq!(
        ["ply", "san", "verdict", "reason", "tactic", "line", "score"].map(|field| blunder[field].clone()),
        [
            json!(6),
            json!("Nf6"),
            json!("blunder"),
            json!("Allows mate in 1: 4. Qxf7#."),
            json!("mate"),
            json!(["Nf6", "Qxf7#"]),
            json!({"mate": 1})
        ]
    );
    assert!(blunder["best"].is_string() && games[0]["accuracy"]["black"].is_f64());
    assert_eq!(files(home.path()).len(), 1, "JSON alone writes no files");
}

#[test]
fn any_number_of_jobs_gives_the_same_bytes_and_a_second_run_resumes() {
    let home = home();
    let run = |jobs, out| {
        let (_, output, _) = review(&home, &["--jobs", jobs, "--out", out, "--player", "bo <b> lee"]);
        (output, files(&home.path().join(out)))
    };
    let first = run("1", "one");
    assert_eq!(first, run("3", "three"));

    // A damaged result is searched again, and a sound one is believed.
    for (path, text) in first.1.iter().filter(|(path, _)| path.starts_with(".resume")) {
        let text =
            if text.contains("Qxf7#") { text.replace("Allows mate", "From before") } else { "[".into() };
        fs::write(home.path().join("one").join(path), text).unwrap();
    }
    let (output, _) = run("2", "one");
    assert!(output.contains("From before in 1: 4. Qxf7#") && output.contains("Allows mate in 1: 2... Qh4#"));
}

#[test]
fn a_player_gets_habits_and_puzzles() {
    let home = home();
    review(&home, &["--player", "lee, bo <b>"]);
    let written = files(&home.path().join("games-review"));
    let habits: Value = serde_json::from_str(&written[Path::new("player.json")]).unwrap();
    assert_eq!([&habits["games"], &habits["losses"], &habits["tactics"]["mate"]["allowed"]], [2, 2, 2]);
    assert_eq!(habits["clock"]["under 10 seconds"]["blunders"], 1);
    assert!(written[Path::new("puzzles.pgn")].contains("[Event \"Puzzle: improve on 3... Nf6\"]"));
    assert_eq!(ferz(&home, &["pgn", "games-review/puzzles.pgn", "--to", "uci"]).0, 0);
    for page in ["index.html", "player.html"] {
        let page = &written[Path::new(page)];
        assert!(page.contains(r"Bo \u003cb\u003e") && !page.contains("o <b>"));
    }
    let (status, _, messages) = review(&home, &["--player", "Nobody"]);
    assert!(status == 1 && messages.contains("no game has the player \"Nobody\""), "{messages}");
}

#[test]
fn nothing_is_lost_to_a_mistaken_command() {
    let home = home();
    review(&home, &["--out", "out"]);
    fs::write(home.path().join("empty.pgn"), "").unwrap();
    let before = files(home.path());
    for (file, message) in
        [("out/annotated.pgn", "an input of this run"), ("empty.pgn", "no game"), ("none.pgn", "none.pgn")]
    {
        let (status, _, messages) = ferz(&home, &["review", file, "--out", "out"]);
        assert!(status == 1 && messages.contains(message), "{messages}");
    }
    assert_eq!(files(home.path()), before);
}

#[test]
fn a_folder_holds_one_review_and_the_users_own_files() {
    let home = home();
    let out = home.path().join("out");
    let reports =
        || files(&out).into_iter().filter(|(path, _)| !path.starts_with(".resume")).collect::<Vec<_>>();
    review(&home, &["--out", "out", "--player", "Ann"]);
    fs::write(out.join("notes.txt"), "mine").unwrap();
    let before = reports();
    let (status, _, messages) = review(&home, &["--out", "out", "--player", "Anm"]);
    assert!(status == 1 && messages.contains("did you mean \"Ann\""), "{messages}");
    ferz(&home, &["pgn", "games.pgn", "--to", "pgn", "--out", "cut.pgn.gz"]);
    let packed = fs::read(home.path().join("cut.pgn.gz")).unwrap();
    fs::write(home.path().join("cut.pgn.gz"), &packed[..packed.len() - 4]).unwrap();
    assert_eq!(ferz(&home, &["review", "cut.pgn.gz", "--nodes", "1000", "--out", "out"]).0, 1);
    assert_eq!(reports(), before);

    fs::write(home.path().join("games.pgn"), "1. d4 *").unwrap();
    assert_eq!(review(&home, &["--out", "out"]).0, 0);
    let left =
        [".ferz-manifest", "annotated.pgn", "games/00001.html", "index.html", "notes.txt", "reviews.jsonl"];
    assert_eq!(reports().into_iter().map(|(path, _)| path).collect::<Vec<_>>(), left.map(PathBuf::from));

    fs::write(out.join("annotated.pgn"), "1. d4 {My own idea} *").unwrap();
    let before = reports();
    let (status, _, messages) = review(&home, &["--out", "out"]);
    assert!(status == 1 && messages.contains("annotated.pgn") && messages.contains("changed"), "{messages}");
    assert_eq!(reports(), before);
    assert_eq!(review(&home, &["--out", "out", "--force"]).0, 0);
}

fn habits(games: &str, player: &str) -> Value {
    let home = home();
    fs::write(home.path().join("games.pgn"), games).unwrap();
    assert_eq!(review(&home, &["--player", player]).0, 0, "{player}");
    serde_json::from_slice(&fs::read(home.path().join("games-review/player.json")).unwrap()).unwrap()
}

#[test]
fn a_player_is_found_by_the_rule_of_every_command() {
    let games =
        "[White \"Leeson, Tom\"]\n\n1. e4 *\n\n[White \"Lee, Ada\"]\n[Black \"Müller, Éva\"]\n\n1. d4 d5 *";
    for (typed, found) in [("Lee", "Lee, Ada"), ("ada lee", "Lee, Ada"), ("Muller", "Müller, Éva")] {
        let habits = habits(games, typed);
        assert_eq!((&habits["player"], &habits["games"]), (&json!(found), &json!(1)));
    }
}

#[test]
fn a_clock_counts_only_if_it_runs_down() {
    for (control, rows) in [("180+2", 1), ("1/259200", 0), ("-", 0), ("3 days a move", 0)] {
        let game = format!("[White \"Ann\"]\n[TimeControl \"{control}\"]\n\n1. e4 {{[%clk 0:00:04.2]}} *");
        assert_eq!(habits(&game, "Ann")["clock"].as_object().unwrap().len(), rows, "{control}");
    }
}

fn analyse(home: &TempDir, flags: &[&str]) -> Value {
    let (status, output, messages) =
        ferz(home, &[&["analyse", "--json", "--fen", BACK_RANK], flags].concat());
    assert_eq!(status, 0, "{messages}");
    objects(&output).remove(0)
}

#[test]
fn the_analyst_sees_threats_every_move_and_what_was_remembered() {
    let home = home();
    let seen = analyse(&home, &["--depth", "4", "--threat", "--all-moves"]);
    assert_eq!((&seen["threat"]["san"], seen["lines"].as_array().unwrap().len()), (&json!("Ra8#"), 8));
    let deep = analyse(&home, &["--depth", "7", "--remember"]);
    assert_eq!(analyse(&home, &["--depth", "2", "--remember"]), deep);
    assert_eq!(analyse(&home, &["--depth", "2"])["lines"][0]["depth"], 2);
}

#[test]
fn a_saved_hash_table_is_used_and_a_bad_one_is_refused() {
    let home = home();
    let nodes = |flags: &[&str]| analyse(&home, flags)["nodes"].as_u64().unwrap();
    analyse(&home, &["--depth", "12", "--hash", "1", "--save-hash", "saved"]);
    let loaded = || nodes(&["--depth", "9", "--load-hash", "saved"]);
    assert!(loaded() == loaded() && loaded() != nodes(&["--depth", "9"]));
    let (status, _, messages) = ferz(&home, &["analyse", "--fen", BACK_RANK, "--load-hash", "games.pgn"]);
    assert!(status == 1 && messages.contains("games.pgn"), "{messages}");
}

#[test]
fn a_very_long_game_is_analysed_with_its_repetitions_and_not_reviewed() {
    let home = home();
    let shuffle =
        |times| format!("[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n{}*", "Ra2 Kg8 Ra1 Kh8\n".repeat(times));
    fs::write(home.path().join("games.pgn"), shuffle(100)).unwrap();
    let (_, output, _) = ferz(&home, &["analyse", "games.pgn", "--depth", "1", "--hash", "1", "--json"]);
    let positions = objects(&output);
    assert_eq!(positions[400]["fen"], "7k/8/8/8/8/8/8/R3K3 w - - 400 201");
    assert!(
        positions[0]["lines"][0]["cp"] != 0
            && positions[299..].iter().all(|seen| seen["lines"][0]["cp"] == 0)
    );

    fs::write(home.path().join("games.pgn"), shuffle(5001)).unwrap();
    let (status, _, messages) = review(&home, &["--json"]);
    assert!(status == 1 && messages.contains("limit of 20000 plies"), "{messages}");
}
