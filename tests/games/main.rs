//! `ferz games`, and games recorded under a GUI.

mod keeping;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const GAMES: &str = "[White \"Réti\"]\n[Black \"a\u{1b}[2Jb\"]\n\n1. e4 {best by test} (1. d4) c5 1-0\n\n\
                     [White \"Tal\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &[&str], input: &str) -> assert_cmd::assert::Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
        command.env("FERZ_HOME", self.0.path()).args(arguments).write_stdin(input).assert()
    }

    fn games(&self, arguments: &[&str]) -> String {
        let done = self.run(&[&["games"], arguments].concat(), "").success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    }

    fn show(&self, id: &str) -> Value {
        serde_json::from_str(&self.games(&["show", id, "--json"])).unwrap()
    }
}

/// An engine that is spoken to as a GUI does.
struct Gui(Child, BufReader<ChildStdout>);

impl Gui {
    fn start(home: &Home) -> Self {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ferz"));
        command.env("FERZ_HOME", home.0.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Returns the word after `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines = (&mut self.1).lines().map(Result::unwrap);
        lines.find_map(|line| Some(line.strip_prefix(answer)?.split(' ').next()?.to_owned())).unwrap()
    }

    fn finish(mut self, commands: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{commands}\nquit").unwrap();
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn games_are_imported_once_found_exported_and_deleted() {
    let home = Home::new();
    home.run(&["games", "import", "-"], GAMES)
        .success()
        .stdout("2 games imported, 0 already stored, 0 errors\n");
    home.run(&["games", "import", "-"], GAMES).stdout("0 games imported, 2 already stored, 0 errors\n");
    assert!(!(home.games(&["list"]) + &home.games(&["show", "1"])).contains('\u{1b}'));

    for filter in [["--player", "RÉT"], ["--opening", "sicilian"], ["--moves", "1. e4 c5"]] {
        let found: Value =
            serde_json::from_str(&home.games(&["find", filter[0], filter[1], "--json"])).unwrap();
        assert_eq!((&found["id"], &found["result"]), (&json!(1), &json!("1-0")));
    }
    assert!(home.games(&["export", "1"]).contains("1. e4 {best by test} (1. d4) 1... c5 1-0"));
    let codes = home.games(&["export", "--white", "tal", "--to", "codes"]);
    assert_eq!(codes.trim(), "12636 -17555 12747 -88448 -1200000");
    home.run(&["games", "import", "-", "--from", "codes"], &codes).success();
    let fen = home.games(&["export", "2", "--to", "fen"]);
    assert_eq!(home.games(&["find", "--fen", fen.trim(), "--count"]), "2\n");

    home.run(&["games", "delete", "1", "99"], "").code(1);
    home.games(&["delete", "2"]);
    assert_eq!(home.games(&["export", "--to", "uci"]), "e2e4 c7c5\nf2f3 e7e5 g2g4 d8h4\n");
}

#[test]
fn a_damaged_store_is_named_and_kept_and_the_engine_plays_on() {
    let home = Home::new();
    let (path, rubbish) = (home.0.path().join("games.sqlite"), "not a database ".repeat(50));
    std::fs::write(&path, &rubbish).unwrap();
    let refused = home.run(&["games", "import", "-"], GAMES).code(1);
    assert!(
        String::from_utf8_lossy(&refused.get_output().stderr).contains("games.sqlite: the file is damaged")
    );
    let played = home.run(&[], "setoption name Record Games value true\ngo depth 1\n").success();
    let said = String::from_utf8_lossy(&played.get_output().stdout);
    assert!(said.contains("Record Games is unchanged") && said.contains("bestmove"), "{said}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), rubbish);
}

#[test]
fn uci_games_are_recorded_without_ponder_misses_or_analysis() {
    let home = Home::new();
    let mut gui = Gui::start(&home);
    let mut go = |commands: &str| gui.ask(commands, "bestmove ");
    go("position startpos moves b2b3\ngo depth 1");
    let clocks = "wtime 61000 btime 60000 depth 3";
    let first = go(&format!(
        "setoption name Record Games value true\nsetoption name UCI_Opponent value GM 2700 human Mikhail Tal\n\
         ucinewgame\nposition startpos moves g1f3\ngo {clocks}"
    ));
    let after = |moves: &str| format!("position startpos moves g1f3 {first} {moves}");
    go(&format!("{}\ngo ponder {clocks}\nstop", after("h2h3")));
    go(&format!("{}\ngo infinite\nstop", after("a2a3")));
    let second = go(&format!("{}\ngo ponder {clocks}\nponderhit", after("g2g3")));
    go("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo depth 6");
    gui.finish("");

    let game = home.show("1");
    assert_eq!(home.games(&["export", "1", "--to", "uci"]), format!("g1f3 {first} g2g3 {second}\n"));
    assert_eq!(
        (&game["white"], &game["black"], &game["events"]),
        (&json!("Mikhail Tal"), &json!("Ferz"), &json!([]))
    );
    assert_eq!((&game["moves"][0]["clock"], &game["moves"][1]["depth"]), (&json!(61.0), &json!(3)));
    assert_eq!(home.games(&["list", "--count"]), "2\n");
}

#[test]
fn a_gui_that_sends_only_positions_still_makes_one_game() {
    let home = Home::new();
    let mut gui = Gui::start(&home);
    let mut game = ferz_chess::Game::new("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1".parse().unwrap());
    gui.ask("setoption name Record Games value true\nisready", "readyok");
    while !game.is_over() {
        game.play_uci(&gui.ask(&format!("position fen {}\ngo depth 8", game.position()), "bestmove "))
            .unwrap();
        game.position().legal_moves().first().into_iter().for_each(|&reply| game.play(reply).unwrap());
    }
    gui.finish("");
    let stored = home.show("1");
    assert_eq!((&stored["plies"], &stored["ending"]), (&json!(3), &json!("checkmate")));
}

#[test]
fn a_winboard_game_is_recorded_with_its_take_back_and_result() {
    let home = Home::new();
    let mut gui = Gui::start(&home);
    let first =
        gui.ask("xboard\nprotover 2\noption RecordGames=1\nnew\nname Ada\nsd 2\nusermove g1f3", "move ");
    gui.ask("usermove h2h3", "move ");
    let second = gui.ask("remove\nusermove g2g3", "move ");
    gui.finish("result 0-1 {White resigns}");
    let game = home.show("1");
    assert_eq!(home.games(&["export", "--to", "uci"]), format!("g1f3 {first} g2g3 {second}\n"));
    assert_eq!(
        (&game["white"], &game["result"], &game["ending"]),
        (&json!("Ada"), &json!("0-1"), &json!("resignation"))
    );
    assert_eq!(game["events"][0]["kind"], "take_back");
}

#[test]
fn a_winboard_game_is_exported_with_its_clock_and_the_way_that_it_ended() {
    let home = Home::new();
    let comments = ["Xboard: Forfeit due to illegal move", "White forfeits on time", "White disconnects"];
    let mut gui = Gui::start(&home);
    gui.ask("xboard\noption RecordGames=1\nlevel 40 90 0\nping 1", "pong");
    for comment in comments {
        gui.ask("new\nsd 1\nusermove g1f3", "move ");
        gui.ask(&format!("result 0-1 {{{comment}}}\nping 2"), "pong");
    }
    gui.finish("");
    let pgn = home.games(&["export"]);
    let values = |tag| pgn.lines().filter_map(move |line| line.strip_prefix(tag)?.split('"').nth(1));
    assert!(values("[Termination").eq(["rules infraction", "time forfeit", "abandoned"]), "{pgn}");
    assert!(values("[TimeControl").eq(["40/5400"; 3]), "{pgn}");
}
