//! `Search=mcts` behind both protocols and the commands.

use crate::{Gui, TWO_ROOK_MATE, after, piped};

const MCTS: &str = "setoption name Search value mcts";

#[test]
fn every_move_is_reported_before_the_best() {
    let output = piped(&format!("{MCTS}\ngo nodes 700"));
    let moves: Vec<_> = output.lines().filter(|line| line.contains(" visits ")).collect();
    let visits: u32 = moves.iter().map(|line| after(line, "visits").parse::<u32>().unwrap()).sum();
    assert_eq!((moves.len(), visits), (20, 700), "{output}");
    assert_eq!(after(moves[0], "info string"), after(&output, "bestmove"));
}

#[test]
fn a_solved_infinite_search_waits_for_stop() {
    let mut gui = Gui::start(&format!("{MCTS}\nposition fen {TWO_ROOK_MATE}\ngo infinite"));
    gui.until("score mate ");
    gui.send("isready");
    assert!(!gui.until("readyok").concat().contains("bestmove"));
    gui.send("stop");
    gui.until("bestmove");
}

#[test]
fn pondering_ends_in_a_move_on_two_threads() {
    let mut gui =
        Gui::start(&format!("{MCTS}\nsetoption name Threads value 2\ngo ponder wtime 300 btime 300"));
    // A depth is skipped if the second thread runs while the first does not.
    while after(&gui.line_with("info depth"), "info depth").parse::<u32>().unwrap() < 3 {}
    gui.send("ponderhit");
    assert!(gui.line_with("bestmove").contains("ponder"));
}

#[test]
fn winboard_offers_it_too() {
    let output = piped(&format!(
        "xboard\nprotover 2\noption Search=mcts\nnew\npost\nsetboard {TWO_ROOK_MATE}\nsd 9\ngo\nping 1"
    ));
    assert!(output.contains("\nmove ") && !output.contains("rror"), "{output}");
}

#[test]
fn a_bad_policy_is_named_and_the_old_one_stays() {
    let output = piped(&format!("{MCTS}\nsetoption name PolicyFile value Cargo.toml\ngo nodes 50"));
    assert!(output.contains("Cargo.toml: ") && output.contains("policy"), "{output}");
    assert_eq!(after(&output, "prior"), after(&piped(&format!("{MCTS}\ngo nodes 50")), "prior"));
}

#[cfg(feature = "tools")]
#[test]
fn analyse_lists_the_moves() {
    let arguments =
        ["analyse", "--fen", crate::BACK_RANK_MATE, "--search", "mcts", "--nodes", "99", "--json"];
    let found: serde_json::Value = serde_json::from_str(&crate::ferz(&arguments, "").1).unwrap();
    assert_eq!((&found["moves"][0]["san"], &found["moves"][0]["value"]), (&"Ra8#".into(), &1.0.into()));
}
