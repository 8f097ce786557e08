//! `ferz perft`, `analyse` and `suite`.

use serde_json::Value;

use crate::{BACK_RANK_MATE, TWO_ROOK_MATE, ferz};

const GAME: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

#[test]
fn perft_ends_with_the_count_alone() {
    let (status, output, _) = ferz(&["perft", "4", "--divide", "--threads", "2", "--hash", "1"], "");
    assert!(status == 0 && output.contains("e2e4: 13160\n") && output.ends_with("\n197281\n"));
    assert_eq!(ferz(&["perft", "1", "--variant", "crazyhouse"], "").0, 2);
    let (status, _, errors) = ferz(&["perft", "1", "--fen", "8/8/8/8/8/8/8/K7 w"], "");
    assert!(status == 1 && errors.contains("Black has no king"));
}

#[test]
fn a_perft_suite_names_its_failing_lines() {
    let kings = "k7/8/8/8/8/8/8/K7 w - - 0 1";
    let suite = format!("{kings} ;D1 3 ;D9 999999\n{kings} ;D1 4\nrubbish/8/8/8/8/8/8/8 w - - ;D1 1\n");
    let (status, output, _) = ferz(&["perft", "--suite", "-", "--max-nodes", "100"], suite);
    assert!(
        status == 1
            && output.contains(":2: depth 1 has 3 paths, not 4")
            && output.ends_with("1 passed, 2 failed\n"),
        "{output}"
    );
}

#[test]
fn analysis_has_the_promised_fields() {
    let (_, output, _) =
        ferz(&["analyse", "--fen", BACK_RANK_MATE, "--depth", "5", "--multipv", "2", "--json"], "");
    let json: Value = serde_json::from_str(&output).unwrap();
    let best = serde_json::json!({"move": "a1a8", "san": "Ra8#", "mate": 1, "wdl": [1000, 0, 0], "pv": ["a1a8"], "depth": 5});
    assert_eq!((&json["fen"], &json["lines"][0]), (&Value::from(BACK_RANK_MATE), &best));
    assert!(json["lines"][1]["cp"].is_i64() && json["engine"].as_str().unwrap().starts_with("Ferz "));
}

#[test]
fn analysis_is_the_same_for_any_jobs_and_shards() {
    let run =
        |extra: &[&str]| ferz(&[&["analyse", "-", "--nodes", "2000", "--json"], extra].concat(), GAME).1;
    let whole = run(&["--jobs", "1"]);
    assert_eq!((whole.lines().count(), &whole), (15, &run(&["--jobs", "3"])));
    assert_eq!(
        run(&["--shard", "2/3"]).lines().collect::<Vec<_>>(),
        whole.lines().skip(1).step_by(3).collect::<Vec<_>>()
    );
}

#[test]
fn a_bad_line_is_reported_and_the_rest_analysed() {
    let (status, output, errors) =
        ferz(&["analyse", "-", "--depth", "3"], format!("8/8/8/8/8/8/8/8 w - -\n{BACK_RANK_MATE}\n"));
    assert!(status == 1 && errors.contains(":1: ") && output.contains("1. Ra8#"), "{errors}");
    let (status, _, errors) = ferz(&["analyse", "-"], "\n");
    assert!(status == 1 && errors.contains("no position"), "{errors}");
}

#[test]
fn a_suite_marks_moves_mates_and_points() {
    let [back_rank, two_rooks] = [BACK_RANK_MATE, TWO_ROOK_MATE].map(|fen| fen.trim_end_matches(" 0 1"));
    let suite = format!(
        "{back_rank} bm Ra8#; id \"easy\";\n{back_rank} am Ra8#;\n{two_rooks} bm #2;\n{two_rooks} dm 1;\n\
         {back_rank} bm Ra7; c7 \"Ra7 Ra8#\"; c8 \"10 4\"; c9 \"a1a7 a1a8\";\n"
    );
    let (status, output, _) = ferz(&["suite", "-", "--nodes", "5000"], suite);
    assert!(
        status == 0 && output.ends_with("points 4 of 10\nmates of any length 2 of 2\nsolved 2 of 5\n"),
        "{output}"
    );
}

#[test]
fn completions_and_the_manual_page_know_inner_commands_and_added_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let (status, script, _) = ferz(&["completions", shell], "");
        assert!(status == 0 && script.contains("probe") && script.contains("encoding"), "{shell}");
    }
    assert_eq!(ferz(&["completions", "cmd"], "").0, 2);
    let (status, page, _) = ferz(&["man"], "");
    assert!(status == 0 && page.contains(".SH \"ferz book probe\"\n") && page.contains(r"\-\-encoding"));
}
