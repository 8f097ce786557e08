use std::time::Duration;

use ferz_chess::Game;
use ferz_nn::Level;

use crate::{Algorithm, Analysis, Guidance, GuidanceError, GuidedSearch, Limits, Score, Searcher, Signals};

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQK2R w KQ - 0 9";

fn game(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

fn searcher() -> Searcher {
    let mut searcher = Searcher::new();
    searcher.set_algorithm(Algorithm::Mcts).unwrap();
    searcher
}

fn visits(analysis: &Analysis) -> u64 {
    analysis.statistics.iter().map(|seen| seen.visits).sum()
}

fn play_line(game: &Game, analysis: &Analysis) -> Game {
    let mut game = game.clone();
    analysis.lines[0].moves.iter().for_each(|&mv| game.play(mv).unwrap());
    game
}

#[test]
fn every_playout_is_counted_for_one_move() {
    let analysis = searcher().search(&Game::default(), &Limits::nodes(1001));
    assert_eq!((analysis.nodes, visits(&analysis), analysis.statistics.len()), (1001, 1001, 20));
    assert!((analysis.statistics.iter().map(|seen| seen.prior()).sum::<f32>() - 1.0).abs() < 0.01);
    assert_eq!(analysis.best_move(), Some(analysis.statistics[0].mv));
    assert_eq!(searcher().search(&Game::default(), &Limits::depth(3)).nodes, 128);
}

#[test]
fn every_code_path_grows_the_same_tree() {
    let grow = |level| {
        let mut searcher = searcher();
        searcher.set_level(level);
        searcher.search(&game(MIDDLEGAME), &Limits::nodes(1500)).statistics
    };
    let usual = grow(Level::default());
    Level::available().into_iter().for_each(|level| assert_eq!(grow(level), usual, "{level}"));
}

#[test]
fn mates_are_proven_for_either_side() {
    for (fen, moves) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2),
        ("k7/8/1K6/8/8/8/8/7R b - - 0 1", -1),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", 1),
    ] {
        let analysis = searcher().search(&game(fen), &Limits::nodes(100_000));
        assert_eq!(analysis.lines[0].score, Score::Mate(moves), "{fen}");
        assert!(
            analysis.nodes < 100_000 && play_line(&game(fen), &analysis).position().is_checkmate(),
            "{fen}"
        );
    }
}

#[test]
fn a_lost_side_takes_a_repetition() {
    let mut game = game("6k1/8/8/8/8/8/1Q6/K6n w - - 0 1");
    for mv in ["Qb3+", "Kh8", "Qb2+", "Kg8", "Qb3+", "Kh8", "Qb2+"] {
        game.play_san(mv).unwrap();
    }
    let analysis = searcher().search(&game, &Limits::nodes(500));
    assert_eq!(analysis.best_move(), game.position().parse_san("Kg8").ok());
    assert_eq!(analysis.lines[0].score, Score::Centipawns(0));
}

#[test]
fn the_tree_is_kept_only_within_one_game() {
    let (mut searcher, mut game) = (searcher(), game(MIDDLEGAME));
    let first = searcher.search(&game, &Limits::nodes(3000));
    first.lines[0].moves[..2].iter().for_each(|&mv| game.play(mv).unwrap());
    assert!(visits(&searcher.search(&game, &Limits::nodes(10))) > 20);
    assert_eq!(visits(&searcher.search(&Game::new(*game.position()), &Limits::nodes(10))), 10);
}

#[test]
fn a_full_tree_is_thinned_and_the_search_goes_on() {
    for threads in [1, 3] {
        let mut searcher = searcher();
        searcher.set_hash_megabytes(1).unwrap();
        searcher.set_threads(threads).unwrap();
        let analysis = searcher.search(&game(MIDDLEGAME), &Limits::nodes(20_000));
        assert_eq!((analysis.nodes, visits(&analysis)), (20_000, 20_000));
        assert!(play_line(&game(MIDDLEGAME), &analysis).ply() >= 4);
    }
}

#[test]
fn several_lines_come_in_order_from_the_allowed_moves() {
    let mut limits = Limits::nodes(2000);
    limits.root_moves =
        ["a3", "e4", "g4", "h4"].map(|san| Game::default().position().parse_san(san).unwrap()).into();
    limits.lines = 3;
    let analysis = searcher().search(&Game::default(), &limits);
    let centipawns = |score| if let Score::Centipawns(centipawns) = score { centipawns } else { panic!() };
    assert!(analysis.lines.iter().map(|line| -centipawns(line.score)).is_sorted());
    assert_eq!((analysis.lines.len(), analysis.statistics.len()), (3, 4));
    assert!(
        analysis.lines.iter().all(|line| limits.root_moves.contains(&line.moves[0]) && line.moves.len() > 1)
    );
}

#[test]
fn a_stopped_search_or_an_empty_clock_still_gives_a_move() {
    let signals = Signals::new();
    signals.stop();
    assert!(
        searcher().search_with(&Game::default(), &Limits::default(), &signals, |_| {}).best_move().is_some()
    );
    let limits =
        Limits { clock: Some(crate::Clock::new(Duration::ZERO, Duration::ZERO)), ..Limits::default() };
    assert!(searcher().search(&Game::default(), &limits).best_move().is_some());
}

#[test]
fn an_outside_network_steers_the_search_in_batches() {
    let mut largest = 0;
    let likes_a4 = |games: &[Game]| {
        largest = largest.max(games.len());
        let guide = |game: &Game| Guidance {
            value: game.position().turn().pick(0.5, -0.5)
                * f32::from(game.moves().first().is_some_and(|mv| mv.to_string() == "a2a4")),
            logits: vec![0.0; game.position().count_moves()],
        };
        Ok::<_, GuidanceError>(games.iter().map(guide).collect())
    };
    let analysis = GuidedSearch::new(1).unwrap().search(&Game::default(), 4000, 8, likes_a4).unwrap();
    assert_eq!((analysis.best_move().unwrap().to_string().as_str(), visits(&analysis)), ("a2a4", 4000));
    assert_eq!(largest, 8);
}

#[test]
fn nonsense_from_an_outside_network_is_refused() {
    let answer = |value, logit, count| vec![Guidance { value, logits: vec![logit; count] }];
    for answers in [vec![], answer(f32::NAN, 0.0, 20), answer(0.0, f32::NAN, 20), answer(0.0, 0.0, 19)] {
        let evaluate = |_: &[Game]| Ok::<_, GuidanceError>(answers.clone());
        assert!(GuidedSearch::new(1).unwrap().search(&Game::default(), 10, 1, evaluate).is_err());
    }
}

#[test]
fn many_lines_are_ranked_while_other_threads_change_them() {
    let game =
        Game::new("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1".parse().unwrap());
    let mut searcher = Searcher::new();
    searcher.set_algorithm(Algorithm::Mcts).unwrap();
    searcher.set_hash_megabytes(1).unwrap();
    searcher.set_threads(4).unwrap();
    for _ in 0..20 {
        searcher.clear();
        let lines = searcher.search(&game, &Limits { lines: 500, ..Limits::nodes(2000) }).lines;
        assert_eq!(lines.len(), 48);
    }
}
