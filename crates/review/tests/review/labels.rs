//! The tactics found in lichess's puzzles, against the themes that lichess gives them.
//!
//! The first, third, fifth... puzzles are for tuning, and the others are held out.

use std::path::Path;

use ferz_chess::Game;
use ferz_review::{Tactic, tactics};

const THEMES: [(Tactic, &str); 11] = [
    (Tactic::HangingPiece, "hangingPiece"),
    (Tactic::Fork, "fork"),
    (Tactic::Pin, "pin"),
    (Tactic::Skewer, "skewer"),
    (Tactic::DiscoveredAttack, "discoveredAttack"),
    (Tactic::DoubleCheck, "doubleCheck"),
    (Tactic::TrappedPiece, "trappedPiece"),
    (Tactic::RemovedDefender, "capturingDefender"),
    (Tactic::BackRankMate, "backRankMate"),
    (Tactic::Mate, "mate"),
    (Tactic::Promotion, "promotion"),
];

/// Prints the table, and requires a precision of 85% and a recall of 75% for each tactic.
fn check_half(first: usize) {
    let folder = std::env::var("FERZ_TEST_DATA").expect("FERZ_TEST_DATA names the folder of test data");
    let text = std::fs::read_to_string(Path::new(&folder).join("suites/lichess-puzzles.csv")).unwrap();
    let judge = |row: &str| {
        let fields: Vec<&str> = row.split(',').collect();
        let mut game = Game::new(fields[1].parse().unwrap());
        let mut played = game.clone();
        let moves: Vec<_> = fields[2].split(' ').map(|mv| played.play_uci(mv).unwrap()).collect();
        // The first move is the opponent's, which sets the puzzle.
        game.play(moves[0]).unwrap();
        let found = tactics(&game, &moves[1..]);
        THEMES.map(|(tactic, theme)| {
            (found.contains(&tactic), fields[7].split(' ').any(|other| other == theme))
        })
    };
    let rows: Vec<_> = text.lines().skip(1 + first).step_by(2).map(judge).collect();
    println!("{} puzzles\n| Theme | Labelled | Found | Both | Precision | Recall |", rows.len());
    let mut missed: Vec<&str> = Vec::new();
    for (index, (_, theme)) in THEMES.iter().enumerate() {
        let count = |test: fn((bool, bool)) -> bool| rows.iter().filter(|row| test(row[index])).count();
        let (labelled, found, both) =
            (count(|pair| pair.1), count(|pair| pair.0), count(|pair| pair.0 && pair.1));
        let [precision, recall] = [found, labelled].map(|whole| 100.0 * both as f64 / whole as f64);
        println!("| `{theme}` | {labelled} | {found} | {both} | {precision:.1}% | {recall:.1}% |");
        missed.extend((precision < 85.0 || recall < 75.0 || both == 0).then_some(*theme));
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn tactics_match_the_themes_of_the_tuning_half() {
    check_half(0);
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn tactics_match_the_themes_of_the_held_out_half() {
    check_half(1);
}
