//! The model of people, through the commands.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::desk::{Desk, GAMES, Ran};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn analysis_shows_what_people_play() {
    let desk = Desk::new();
    let found = json(&desk.succeeds("analyse --moves 1._e4 --depth 1 --human 900 --json"));
    let human = found["human"].as_array().unwrap();
    assert_eq!((human.len(), human[0]["move"].as_str()), (20, Some("e7e5")));
    assert!(
        (human.iter().map(|choice| choice["probability"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-3
    );
    assert!(desk.succeeds("analyse --moves e4 --depth 1 --human 900").contains("People rated 900 play: e5 "));

    let refused = desk.run("analyse --moves e4 --human 3000");
    assert!(refused.status == 2 && refused.messages.contains("from 600 to 2600"), "{refused:?}");
    desk.refuses(
        &mut desk.command("analyse --fen startpos --variant antichess --human 900"),
        "--human is for chess",
    );
}

#[test]
fn a_review_compares_each_fault_with_people_of_the_players_rating() {
    let desk = Desk::new();
    desk.write(
        "games.pgn",
        "[WhiteElo \"900\"]\n[BlackElo \"1900\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n",
    );
    let review = json(&desk.succeeds("review games.pgn --nodes 1000 --json"));
    let people = &review["moves"][5]["people"];
    assert!(people["rating"] == 1900 && people["avoided"].as_f64() > Some(0.8), "{people}");
    assert_eq!((&review["priorities"][0], &review["moves"][0]["people"]), (&6.into(), &Value::Null));
    let text = desk.succeeds("review games.pgn --nodes 1000 --rating 700");
    assert!(
        text.contains("To learn from first") && text.contains("of players rated 700 play this"),
        "{text}"
    );
}

#[test]
fn training_needs_ratings_and_makes_a_model_that_is_used() {
    let desk = Desk::new();
    desk.refuses(&mut desk.command("train human games.pgn --out own.human"), "WhiteElo and BlackElo");
    assert!(!desk.path("own.human").exists() && !desk.path("own.human.work").exists());

    let game = "[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n1. h4 a5 2. Rh3 Ra6 *\n\n";
    desk.write("rated.pgn", game.repeat(70) + GAMES);
    desk.succeeds("train human rated.pgn --out own.human");
    assert!(!desk.path("own.human.work").exists());
    let favourite = |file: &str| {
        let ran = Ran::of(
            desk.command("analyse --fen startpos --depth 1 --human 1500 --json").env("FERZ_HUMAN_FILE", file),
        );
        (json(&ran.output)["human"][0]["san"].clone(), ran.messages)
    };
    assert_eq!(favourite("own.human").0, "h4");
    let (usual, warning) = favourite("games.pgn");
    assert!(usual == "e4" && warning.contains("games.pgn: not a Ferz model"), "{warning}");
}

#[test]
fn an_adaptive_level_follows_a_loss() {
    let desk = Desk::new();
    let lose = || {
        let mut command = desk.command("play --adaptive --level 1000 --quick --plain --seed 1");
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.take().unwrap().write_all(b"a3\nh3\nresign\nyes\nquit\n").unwrap();
        String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap()
    };
    let (first, second) = (lose(), lose());
    assert!(first.contains("Ferz 1000") && first.contains("Your rating is now 852 (-148)."), "{first}");
    assert!(second.contains("Ferz 850"), "{second}");
}
