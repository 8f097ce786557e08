//! Checks against outside data and programs.

use std::process::Command;

use ferz_chess::{Game, Position};
use ferz_search::{Limits, Searcher, TableResult, Tablebases};

use crate::{FERZ, after, ferz, piped, test_data};

fn tablebases() -> Tablebases {
    let folders = std::env::join_paths(["syzygy/3-4", "syzygy/5"].map(test_data)).unwrap();
    Tablebases::open(folders.to_str().unwrap())
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn the_perft_suites_pass() {
    for name in
        ["standard", "tricky", "double-check", "en-passant", "chess960", "chess960-tricky", "impossible"]
    {
        let path = test_data(&format!("perft/{name}.epd"));
        let (status, output, _) =
            ferz(&["perft", "--suite", path.to_str().unwrap(), "--max-nodes", "1000000"], "");
        // An unreachable position may be refused, but never miscounted.
        assert!(status == 0 || name == "impossible" && !output.contains("paths"), "{output}");
    }
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn every_published_tablebase_value_agrees() {
    let tables = tablebases();
    for name in ["syzygy/known.csv", "syzygy/probed.csv"] {
        for row in std::fs::read_to_string(test_data(name)).unwrap().lines().skip(1) {
            let [fen, result, distance] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
            assert_eq!(
                tables.result(&position(fen)).map(|result| result as i32),
                result.parse().ok(),
                "{row}"
            );
            assert_eq!(tables.distance_to_zeroing(&position(fen)), distance.parse().ok(), "{row}");
        }
    }
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn tables_mind_castling_en_passant_and_the_counter() {
    let result = |fen| tablebases().result(&position(fen));
    assert_eq!(
        ["4k3/8/8/8/8/8/8/4K2R w K -", "4k3/8/8/8/8/8/8/4K2R w - -"].map(result),
        [None, Some(TableResult::Win)]
    );
    assert_eq!(
        ["7K/8/k7/Pp6/8/8/8/8 w - b6", "7K/8/k7/Pp6/8/8/8/8 w - -"].map(result),
        [Some(TableResult::Draw), Some(TableResult::Loss)]
    );
    let score = |options: &str, clock: u32| {
        let path = test_data("syzygy/3-4");
        let script = format!(
            "setoption name SyzygyPath value {}\n{options}\nposition fen 8/8/8/4k3/8/8/8/KR6 w - - {clock} 1\ngo depth 4",
            path.display()
        );
        after(&piped(&script), "score cp").parse::<i32>().unwrap()
    };
    assert!(score("", 0) > 19_000 && score("", 90) == 0);
    assert!(score("setoption name Syzygy50MoveRule value false", 90) > 19_000);
    assert!(score("setoption name SyzygyProbeLimit value 0", 0) < 19_000);
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn missing_and_damaged_tables_are_named_and_never_guessed_at() {
    let folder = tempfile::tempdir().unwrap();
    let table = |name: &str| std::fs::read(test_data("syzygy/3-4").join(name)).unwrap();
    std::fs::write(folder.path().join("KPvKP.rtbw"), table("KPvKP.rtbw")).unwrap();
    std::fs::write(folder.path().join("KQvK.rtbw"), &table("KQvK.rtbw")[..100]).unwrap();
    std::fs::write(folder.path().join("KRvK.rtbw"), [7; 80]).unwrap();
    assert_eq!(
        Tablebases::open(folder.path().to_str().unwrap()).result(&position("7K/8/k7/Pp6/8/8/8/8 w - b6")),
        None
    );
    let output = piped(&format!(
        "setoption name SyzygyPath value {}\nposition fen 8/8/8/4k3/8/8/8/KR6 w - -\ngo depth 4",
        folder.path().display()
    ));
    assert!(
        output.contains("KQvK.rtbw") && output.contains("KRvK") && output.contains("bestmove"),
        "{output}"
    );
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn a_table_that_is_cut_short_while_in_use_is_named_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["KBBvK.rtbw", "KBvK.rtbw"] {
        std::fs::write(folder.path().join(name), std::fs::read(test_data("syzygy/3-4").join(name)).unwrap())
            .unwrap();
    }
    let mut gui = crate::Gui::start(&format!(
        "setoption name SyzygyPath value {}\nposition fen 8/8/8/4k3/8/8/8/KBB5 w - -\ngo depth 2",
        folder.path().display()
    ));
    assert!(!gui.until("bestmove").concat().contains("tbhits 0 "));
    std::fs::write(folder.path().join("KBBvK.rtbw"), []).unwrap();
    gui.send("go depth 2");
    assert!(gui.until("bestmove").concat().contains("KBBvK"));
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn won_endings_are_converted_against_perfect_defence() {
    let (tables, mut searcher) = (tablebases(), Searcher::new());
    searcher.set_tablebases(Some(tables.clone()));
    for fen in [
        "8/8/8/4k3/8/8/8/KBN5 w",
        "8/8/8/4k3/8/8/8/KR6 w - - 70 1",
        "8/8/3rk3/8/8/8/8/KQ6 w",
        "8/8/8/4k3/8/8/2B5/K1B5 w",
    ] {
        let mut game = Game::new(position(fen));
        while game.outcome_with_claims().is_none() {
            let now = *game.position();
            let longest = |&mv: &ferz_chess::Move| {
                let distance = tables.distance_to_zeroing(&now.after(mv)).unwrap();
                (distance <= 0, !now.is_capture(mv), distance)
            };
            let attack = game
                .ply()
                .is_multiple_of(2)
                .then(|| searcher.search(&game, &Limits::nodes(3000)).best_move());
            game.play(attack.unwrap_or_else(|| now.legal_moves().into_iter().max_by_key(longest)).unwrap())
                .unwrap();
        }
        assert!(game.position().is_checkmate() && game.ply() % 2 == 1, "{fen}: {}", game.position());
    }
}

#[test]
#[ignore = "needs python-chess and FERZ_TEST_DATA"]
fn python_chess_plays_whole_games_over_both_protocols() {
    let output =
        Command::new("python3").args(["tests/engine/clients.py", FERZ]).arg(test_data("syzygy/3-4")).output();
    let output = output.expect("python3 is missing");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[cfg(feature = "train")]
#[test]
#[ignore = "needs Stockfish 15.1"]
fn the_teacher_gives_its_known_values_and_teaches() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    Command::new("stockfish")
        .args(["export_net", "teacher"])
        .current_dir(&folder)
        .output()
        .expect("stockfish is missing");
    let teacher = ferz_train::Teacher::load(path("teacher").as_ref()).unwrap();
    for (fen, value) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 69),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", -422),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - -", -2),
        ("8/8/8/4k3/8/8/8/KR6 w - -", 1502),
    ] {
        assert_eq!(teacher.evaluate(&position(fen)), value, "{fen}");
    }
    let fit = [
        "train",
        "fit",
        "--teacher",
        &path("teacher"),
        "--out",
        &path("run"),
        "--samples",
        "120k",
        "--batch",
        "512",
        "--width",
        "128",
    ];
    let (status, _, log) = ferz(&fit, "");
    let losses: Vec<f64> = log
        .lines()
        .filter(|line| line.contains("held out"))
        .map(|line| after(line, "loss").trim_end_matches(',').parse().unwrap())
        .collect();
    assert!(status == 0 && losses[losses.len() - 1] < losses[0] / 2.0, "{log}");

    let branch_from = |pgn: &str| {
        std::fs::write(path("games.pgn"), pgn).unwrap();
        let (teacher, games, out) = (path("teacher"), path("games.pgn"), path("shard"));
        let data = ["train", "data", "--teacher", &teacher, "--games", &games, "--positions", "20k"];
        ferz(&[&data[..], &["--out", &out, "--force"]].concat(), "")
    };
    let (status, _, log) = branch_from("1. e4 e5 *");
    assert!(status == 1 && log.contains("no game has more than 16 plies"), "{log}");
    // No quick game reaches an ending with six knights.
    let ending = "[FEN \"1nn1k1n1/pp4pp/8/8/8/8/PP4PP/1NN1K1N1 w - - 0 1\"]\n\n";
    let (status, _, log) = branch_from(&format!("{ending}{}*", "Kd1 Kd8 Ke1 Ke8 ".repeat(5)));
    assert_eq!(status, 0, "{log}");
    let shard = ferz_train::Shard::open(path("shard").as_ref()).unwrap();
    let knights =
        |sample: &&ferz_train::Sample| sample.board().by_role(ferz_chess::Role::Knight).count() == 6;
    assert!(shard.samples().iter().filter(knights).count() > 2000);
}
