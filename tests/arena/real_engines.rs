//! Short games that need Debian's engines, or outside data.

use serde_json::Value;

use crate::sandbox::{Sandbox, mock, played};

pub const NEEDS: &str = "needs Debian's engines on PATH, and FERZ_TEST_DATA";

crate::tests![
    real_engines_play_from_each_kind_of_opening,
    real_engines_ponder_and_play_chess960,
    tables_end_games_and_respect_the_fifty_move_counter
];

fn data(name: &str) -> std::path::PathBuf {
    std::path::Path::new(
        &std::env::var_os("FERZ_TEST_DATA").expect("FERZ_TEST_DATA must name the data folder"),
    )
    .join(name)
}

fn assert_faultless((games, _): (Vec<Value>, Value)) {
    assert!(
        games.len() == 2
            && games.iter().all(|game| game["culprit"].is_null() && game["plies"].as_u64() > Some(0)),
        "{games:?}"
    );
}

fn real_engines_play_from_each_kind_of_opening() {
    let matches = [
        ("stockfish", "fairymax,proto=xboard", "openings/unbalanced-uho.epd"),
        ("toga2", "phalanx,proto=xboard", "openings/balanced-8moves.epd"),
        ("ethereal-chess", "glaurung", "polyglot/performance.bin"),
        ("phalanx,proto=xboard", "fairymax,proto=xboard", "pgn/masters/world-championships.pgn"),
    ];
    for (first, second, openings) in matches {
        let sandbox = Sandbox::new();
        let mut duel = sandbox.duel(
            first,
            second,
            "--depth 2 --games 2 --threads 1 --hash 16 --plies 11 --seed 1 --max-moves 40",
        );
        duel.arg("--openings").arg(data(openings));
        assert_faultless(played(duel));
    }
}

fn real_engines_ponder_and_play_chess960() {
    let sandbox = Sandbox::new();
    // The margin keeps a busy machine from deciding the test.
    let common = "--tc 0.3+0.01 --margin 20000 --games 2 --threads 1 --hash 16 --seed 1 --max-moves 16";
    assert_faultless(played(sandbox.duel(
        "stockfish",
        "phalanx,proto=xboard",
        &format!("{common} --ponder"),
    )));
    assert_faultless(played(sandbox.duel(
        "stockfish",
        "ethereal-chess",
        &format!("{common} --variant chess960"),
    )));
}

fn tables_end_games_and_respect_the_fifty_move_counter() {
    let sandbox = Sandbox::new();
    let endings = [
        ("8/8/8/4k3/8/8/8/KR6 b - - 0 1", "1-0"),
        ("8/8/8/4k3/8/8/8/KR6 b - - 90 80", "1/2-1/2"),
        ("kr6/8/8/8/4K3/8/8/8 w - - 0 1", "0-1"),
        ("8/8/8/4k3/8/8/8/KNN5 b - - 0 1", "1/2-1/2"),
    ];
    for (fen, result) in endings {
        sandbox.write("ending.epd", fen);
        let mut duel = sandbox.duel(&mock(""), &mock(""), "--depth 1 --games 1 --openings ending.epd");
        duel.arg("--syzygy").arg(data("syzygy/3-4"));
        let game = &played(duel).0[0];
        assert!(
            game["termination"] == "tablebase" && game["result"] == result && game["plies"] == 1,
            "{fen}: {game}"
        );
    }
}
