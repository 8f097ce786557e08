//! The model, and UCI in front of it.

use std::io::{BufRead, BufReader, Write};

use ferz_chess::{CastlingMode, Position};
use ferz_fpga::{Core, Job, Model, converse};
use ferz_protocol::Score;

use crate::{KIWIPETE, RULES, game, search};

fn talk(commands: &str) -> String {
    let mut output = Vec::new();
    converse(&mut Model::default(), std::io::Cursor::new(commands.to_owned()), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn best_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn it_knows_every_way_a_game_ends() {
    for &(text, score, best) in RULES {
        let report = Model::default().finish(&search(&game(text), 6, 100_000)).unwrap();
        let found = match report.score() {
            Score::Cp(centipawns) => format!("cp {centipawns}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
        let played = report.best.map(|mv| mv.to_uci(CastlingMode::Standard).to_string());
        assert!(score.is_empty() || found == score, "{text}: {found}");
        assert!(best.is_empty() || played.as_deref() == Some(best), "{text}: {played:?}");
    }
}

#[test]
fn a_node_limit_is_exact_and_one_node_is_enough_for_a_move() {
    for nodes in [1, 2, 1000] {
        let report = Model::default().finish(&search(&game(KIWIPETE), 60, nodes)).unwrap();
        assert_eq!((report.nodes, report.best.is_some()), (nodes, true));
    }
}

#[test]
fn what_the_core_cannot_play_is_refused() {
    let refusal = |position: Position| Job::perft(&position, 1).unwrap_err().to_string();
    assert_eq!(refusal(Position::chess960(0).unwrap()), "the core cannot play Chess960");
    let output = talk("position fen bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1\ngo depth 1\n");
    assert!(output.contains("Chess960") && best_moves(&output) == ["0000"], "{output}");
}

#[test]
fn commands_sent_at_once_are_answered_in_order() {
    let output = talk(
        "uci\r\nisready\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 9\nposition startpos\n\
         go perft 3\nposition startpos moves f2f3 e7e5 g2g4\ngo nodes 50000\n",
    );
    assert!(output.contains("uciok\nreadyok\n") && output.contains("Nodes searched: 8902"), "{output}");
    assert_eq!(best_moves(&output), ["a1a8", "d8h4"]);
}

#[test]
fn an_endless_search_ends_at_stop_at_quit_or_with_the_input() {
    for ending in ["stop\n", "quit\n", ""] {
        assert_eq!(best_moves(&talk(&format!("go infinite\n{ending}"))).len(), 1);
    }
    assert_eq!(best_moves(&talk("go infinite\nstop\ngo wtime -5 btime 1\ngo movetime 0\n")).len(), 3);
}

#[test]
fn no_option_ends_an_analysis() {
    let (input, mut gui) = std::io::pipe().unwrap();
    let (replies, output) = std::io::pipe().unwrap();
    let engine = std::thread::spawn(move || converse(&mut Model::default(), input, output));
    let mut replies = BufReader::new(replies).lines().map(Result::unwrap);
    let mut wait_for = |start: &str| {
        let line = replies.find(|line| line.starts_with(start) || line.starts_with("bestmove")).unwrap();
        assert!(line.starts_with(start), "{line} came before {start}");
    };
    writeln!(gui, "go infinite").unwrap();
    wait_for("info depth");
    for option in ["name Move Overhead value 50", "name Hash value 2", ""] {
        writeln!(gui, "setoption {option}").unwrap();
    }
    writeln!(gui, "isready").unwrap();
    wait_for("readyok");
    // A search that had been stopped would report once more, and then move.
    wait_for("info depth");
    wait_for("info depth");
    writeln!(gui, "quit").unwrap();
    wait_for("bestmove");
    engine.join().unwrap().unwrap();
}

#[test]
fn a_bad_position_is_named_and_never_searched() {
    let output =
        talk("position startpos moves e2e4 e2e4\ngo depth 1\nsetoption name Hash value 1\nnonsense\n");
    assert!(output.contains("move 2, e2e4") && output.contains("there is no option Hash"), "{output}");
    assert_eq!(best_moves(&output), ["0000"]);
}
