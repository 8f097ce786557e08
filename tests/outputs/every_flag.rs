//! Every output of every command, aimed at files that the user would miss.
//!
//! A unit test walks the command-line definition and fails for a path that the table of roles lacks, and this one
//! fails for an output of that table that it has no trial for.

#[path = "../../src/paths/table.rs"]
mod table;

use std::fs;

use self::table::{ROLES, Role};
use crate::Desk;

const STORE: &str = "home/games.sqlite";
const MATCH: &str = "--engine FERZ --engine FERZ --nodes 1 --games 2";

/// The rest of a short command that would succeed, its input if it has one, and for a folder, a file that it writes.
fn trial(command: &str, flag: &str) -> (&'static str, Option<&'static str>, Option<&'static str>) {
    match (command, flag) {
        ("analyse", "save_hash") => ("games.pgn --depth 1 --hash 1", Some("games.pgn"), None),
        ("book build" | "train classical" | "train import", "out") => ("games.pgn", Some("games.pgn"), None),
        ("book grow", "out") => ("--positions 1 --nodes 1", None, None),
        ("book merge", "out") => ("book.bin", Some("book.bin"), None),
        ("games export", "out") => ("--to pgn", None, None),
        ("games prepare", "out") => ("Ann --colour white --nodes 0", None, None),
        ("grow", "out") => ("--positions 1 --nodes 1 --hash 1", None, None),
        ("match", "log" | "state") => (MATCH, None, None),
        ("match", "pgn") => {
            ("--engine FERZ --engine FERZ --nodes 1 --games 2 --openings games.pgn", Some("games.pgn"), None)
        }
        ("pgn", "out") => ("games.pgn --to pgn", Some("games.pgn"), None),
        ("puzzles make", "out") => ("games.pgn --nodes 1", Some("games.pgn"), None),
        ("repertoire export", "out") => ("--colour white", None, None),
        ("review", "out") => ("games.pgn --nodes 1", Some("games.pgn"), Some("index.html")),
        ("tournament", "log") => ("event.toml", Some("event.toml"), None),
        ("tournament", "out") => ("event.toml --fresh", Some("event.toml"), Some("games.pgn")),
        ("train data", "out") => ("--positions 1 --nodes 1", None, None),
        ("train fit", "out") => ("shard --samples 1", Some("shard"), Some("network.nn")),
        ("train human", "out") => ("rated.pgn --epochs 1", Some("rated.pgn"), None),
        ("train piece-square", "out") => ("shard", Some("shard"), None),
        ("train policy", "out") => ("--positions 1", None, None),
        ("train variant", "out") => ("antichess --rounds 1 --games 1 --nodes 1", None, None),
        ("train zero", "out") => ("--generations 1 --games 1 --playouts 2", None, Some("network.nn")),
        ("tune", "log") => ("tuning.toml", Some("tuning.toml"), None),
        ("tune", "out") => ("tuning.toml --fresh", Some("tuning.toml"), Some("plot.svg")),
        _ => panic!("there is no trial for `{command}`, {flag}"),
    }
}

#[test]
fn every_output_refuses_an_input_the_store_and_a_strangers_file() {
    let desk = Desk::new();
    desk.write("notes.txt", "Play the Caro more often.\n");
    desk.write(
        "rated.pgn",
        "[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n1. h4 a5 2. Rh3 Ra6 *\n\n".repeat(70),
    );
    let engine = |name| format!("[[engine]]\nname = '{name}'\ncommand = '{}'\n", env!("CARGO_BIN_EXE_ferz"));
    desk.write("event.toml", format!("version = 1\n[rules]\nnodes = 1\n{}{}", engine("A"), engine("B")));
    let tuned = engine("A").replace("[[engine]]", "[engine]");
    desk.write("tuning.toml", format!("pairs = 1\n[rules]\nnodes = 1\n{tuned}[tune]\nContempt = {{}}\n"));
    for line in [
        "games import games.pgn",
        "book build games.pgn --out book.bin",
        "train import games.pgn --out shard",
        "repertoire import games.pgn --colour white",
    ] {
        desk.succeeds(line);
    }
    for (number, &(command, flag, _)) in ROLES.iter().filter(|row| row.2 == Role::Output).enumerate() {
        let (rest, input, inner) = trial(command, flag);
        let mut victims = vec!["notes.txt".to_owned()];
        if let Some(input) = input {
            fs::hard_link(desk.path(input), desk.path(&format!("hard-{number}"))).unwrap();
            victims.extend([format!("home/../{input}"), format!("hard-{number}")]);
            #[cfg(unix)]
            {
                std::os::unix::fs::symlink(input, desk.path(&format!("soft-{number}"))).unwrap();
                victims.push(format!("soft-{number}"));
            }
        }
        let aimed_at =
            |victim| desk.command(&format!("{command} {rest} --{} {victim}", flag.replace('_', "-")));
        for victim in victims {
            let why = if inner.is_some() { victim.clone() } else { "--force".into() };
            desk.refuses(&mut aimed_at(victim), &why);
        }
        for force in ["", " --force"] {
            let why = if inner.is_some() { STORE } else { "the store of your games" };
            desk.refuses(&mut aimed_at(format!("{STORE}{force}")), why);
        }
        if let Some(inner) = inner {
            desk.write(&format!("site-{number}/{inner}"), crate::GAMES);
            desk.refuses(&mut aimed_at(format!("site-{number}")), "--force");
        }
    }
}
