//! `ferz play`, line by line and through a pseudo-terminal.

#[cfg(unix)]
mod screen;

use std::path::Path;

use assert_cmd::Command;

/// The output of a run that succeeds.
fn ferz(home: &Path, arguments: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
    let done =
        command.env("FERZ_HOME", home).args(arguments.split(' ')).write_stdin(input).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{text}")).1
    });
}

#[test]
fn a_game_is_played_and_reviewed_line_by_line() {
    let home = tempfile::tempdir().unwrap();
    let input = "\u{FEFF}f3\r\n\r\nKe7\r\ne5\r\ng4\r\nno\r\nhint\r\nqh4\r\ne4\r\nreview\r\n";
    let said = ferz(home.path(), "play --colour both --name Ada --coach", input);
    let expected = [
        "Ada: 1. f3 (pawn from f2 to f3)",
        "Illegal move. You cannot capture your own pawn on e7.",
        "Coach: That allows checkmate at once: 2... Qh4#.",
        "Hint: Qh4#",
        "Black wins by checkmate. 0-1",
        "The game is over.",
        "2. g4??",
    ];
    assert_in_order(&said, &expected);
    assert_in_order(&ferz(home.path(), "games show", ""), &["Qh4#", "illegal move", "coach warning", "hint"]);
}

#[test]
fn ferz_answers_each_line_and_a_seed_repeats_the_game() {
    let home = tempfile::tempdir().unwrap();
    let play = || ferz(home.path(), "play --level 600 --seed 7 --quick", "g3\nBg2\nundo\nNf3\nquit\nd4\n");
    let said = play();
    assert_in_order(
        &said,
        &["Ferz 600: 1...", "Taken back: 2. Bg2", "You: 2. Nf3", "Ferz 600: 2...", "Your move."],
    );
    assert_eq!(play(), said);
    assert_in_order(
        &ferz(home.path(), "play --resume 1", "resign\n"),
        &["Moves: 1. g3", "White resigned. 0-1"],
    );
}

#[test]
fn a_draw_is_claimed_with_the_intended_move() {
    let home = tempfile::tempdir().unwrap();
    let arguments = "play --colour both --tc 40/90m --moves Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1";
    let said = ferz(home.path(), arguments, "draw e5\ndraw ng8\n");
    assert_in_order(&said, &["repetition, with Ng8.", "To claim a draw", "4... Ng8", "three times. 1/2-1/2"]);
    assert_in_order(&ferz(home.path(), "games export", ""), &["[TimeControl \"40/5400\"]"]);
}

#[test]
fn two_people_say_who_resigns_and_a_finished_game_outlasts_a_take_back() {
    let home = tempfile::tempdir().unwrap();
    let said = ferz(home.path(), "play --colour both", "e4\ndraw white\nno\nresign\nresign white\nundo\n");
    let expected =
        ["White offers a draw", "Type resign white", "White resigned. 0-1", "finished game is kept"];
    assert_in_order(&said, &expected);
    assert_in_order(&ferz(home.path(), "games export", ""), &["[Result \"0-1\"]", "1. e4"]);
    assert_in_order(&ferz(home.path(), "play --resume 1", "redo\n"), &["1. e4", "White resigned. 0-1"]);
}

#[test]
fn bad_terms_are_refused_with_their_cause() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, status, cause) in [
        (&["--variant", "atomic"][..], 2, "the variants are"),
        (&["--tc", "soon"], 2, "5m+3"),
        (&["--resume", "--level", "800"], 2, "cannot be used with"),
        (&["--resume"], 1, "no unfinished game"),
        (&["--fen", "8/8/8/8/8/8/8/8 w - -"], 1, "king"),
        (&["--pgn", "missing.pgn"], 1, "missing.pgn"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
        let done = command.env("FERZ_HOME", home.path()).arg("play").args(arguments).assert().code(status);
        assert_in_order(&String::from_utf8_lossy(&done.get_output().stderr), &[cause]);
    }
}
