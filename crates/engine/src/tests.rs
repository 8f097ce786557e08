//! What a GUI sees when a search panics.

use std::io;

use ferz_variants::Variant;

use crate::engine::Choose;
use crate::run;

const PANICS_AT_ONCE: Choose = |_, _, _| panic!("on purpose");
const PANICS_AT_DEPTH_FOUR: Choose = |job, searcher, report| {
    searcher.search_with(&job.game, &job.limits, &job.signals, |progress| {
        report(progress);
        let is_due = matches!(progress, ferz_search::Progress::Lines(found) if found.lines[0].depth >= 4);
        assert!(!is_due, "on purpose");
    })
};

fn talk(script: &str, choose: Choose) -> String {
    let mut output = Vec::new();
    run(io::Cursor::new(script.to_owned()), &mut output, choose).unwrap();
    String::from_utf8(output).unwrap()
}

fn words_after<'a>(output: &'a str, keyword: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(keyword)?.split(' ').next()).collect()
}

#[test]
fn every_go_gets_a_legal_move() {
    let setups = [
        ("Threads value 2", Variant::Chess),
        ("Search value mcts", Variant::Chess),
        ("UCI_Variant value antichess", Variant::Antichess),
    ];
    for (option, variant) in setups {
        for choose in [PANICS_AT_ONCE, PANICS_AT_DEPTH_FOUR] {
            let output = talk(
                &format!("setoption name {option}\ngo depth 30\ngo depth 30 searchmoves h2h3\n"),
                choose,
            );
            let moves = words_after(&output, "bestmove ");
            assert_eq!(output.matches("info string the search crashed (on purpose)").count(), 2, "{output}");
            assert!(variant.start().parse_uci(moves[0]).is_ok() && moves[1..] == ["h2h3"], "{output}");
        }
    }
}

#[test]
fn winboard_is_told_and_gets_a_move() {
    let output = talk("xboard\nnew\ngo\nping 1\n", PANICS_AT_ONCE);
    assert!(
        output.starts_with("tellusererror the search crashed") && output.ends_with("pong 1\n"),
        "{output}"
    );
    assert!(Variant::Chess.start().parse_uci(words_after(&output, "move ")[0]).is_ok());
}
