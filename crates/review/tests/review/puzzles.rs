//! Which mistakes become puzzles, and which moves solve them.

use ferz_chess::Game;
use ferz_review::report::{PuzzleView, is_as_good};
use ferz_search::{Searcher, Signals};
use serde_json::Value;

use crate::review;

/// The goal and the solutions of the puzzle that this move makes.
fn puzzle(fen: &str, san: &str) -> Option<(String, Vec<String>)> {
    let review = review(&format!("[FEN \"{fen}\"]\n\n{san} *"));
    assert!(review.moves[0].verdict.is_error(), "{:?}", review.moves[0]);
    let made =
        PuzzleView::all(&review, review.moves[0].mover(), &mut Searcher::new(), &Signals::new(), |_, _| {});
    let puzzle = serde_json::to_value(made.unwrap().first()?).unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let solving = puzzle["choices"].as_array().unwrap().iter().filter(|choice| choice["solves"] == true);
    let mut solutions: Vec<_> = solving.map(|choice| text(&choice["san"])).collect();
    solutions.sort();
    Some((text(&puzzle["goal"]), solutions))
}

#[test]
fn every_move_that_is_as_good_solves_and_no_other() {
    let (goal, solutions) = puzzle("6k1/5ppp/8/3q4/4PN2/8/5PPP/6K1 w - - 0 1", "h3").unwrap();
    assert_eq!((goal.as_str(), solutions), ("win", ["Nxd5", "exd5"].map(String::from).into()));
    let (goal, solutions) =
        puzzle("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Ba6").unwrap();
    let solves = |san: &str| solutions.iter().any(|solution| solution == san);
    assert!(
        goal == "save" && solves("Nf3") && solves("Nc3") && solves("Bc4") && !solves("g4"),
        "{solutions:?}"
    );
}

#[test]
fn a_game_that_is_lost_anyway_gives_no_puzzle() {
    assert_eq!(puzzle("r5k1/2b2ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Ra1"), None);
}

#[test]
fn a_second_look_accepts_a_good_move_and_refuses_a_bad_one() {
    let game = Game::new("6k1/5ppp/8/3q4/4PN2/8/5PPP/6K1 w - - 0 1".parse().unwrap());
    let is_accepted = |san| {
        let moves = [san, "exd5"].map(|san| game.position().parse_san(san).unwrap());
        is_as_good(&game, moves, &mut Searcher::new(), &Signals::new()).unwrap()
    };
    assert_eq!(["Nxd5", "g3"].map(is_accepted), [true, false]);
}
