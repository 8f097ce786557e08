//! Remembered analysis, threats and scores for every move.

use ferz_chess::Game;
use ferz_review::{analyse_remembered, score_moves, threat};
use ferz_search::{Limits, Score, Searcher, Signals};
use ferz_store::Store;

#[test]
fn asking_again_starts_from_what_is_known() {
    let folder = tempfile::tempdir().unwrap();
    // Each time with a new searcher and a new connection, as after a restart.
    let ask = |game: &Game, depth| {
        let (mut store, mut heard) = (Store::open(folder.path().join("store")).unwrap(), Vec::new());
        let (limits, report) =
            (Limits::depth(depth), |known: &ferz_store::KnownAnalysis| heard.push(known.depth()));
        let known =
            analyse_remembered(&mut Searcher::new(), &mut store, game, &limits, &Signals::new(), report);
        heard.dedup();
        (known.unwrap().depth(), heard)
    };
    let mut game = Game::default();
    assert_eq!(ask(&game, 3), (3, vec![1, 2, 3]));
    assert_eq!(ask(&game, 2), (3, vec![3]));
    assert_eq!(ask(&game, 5), (5, vec![3, 4, 5]));
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
        game.play_san(san).unwrap();
    }
    assert_eq!(ask(&game, 1), (1, vec![1]), "a repeated position is another matter");
}

#[test]
fn the_threat_is_the_opponents_move_after_a_pass() {
    let find = |fen: &str| {
        threat(&mut Searcher::new(), &fen.parse().unwrap(), &Limits::depth(3), &Signals::new(), |_| {})
    };
    let found = find("6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1").unwrap();
    assert_eq!(found.position.san(found.analysis.best_move().unwrap()).to_string(), "Ra8#");
    assert!(find("R5k1/5pp1/7p/8/8/8/8/4K3 b - - 0 1").is_none());
}

#[test]
fn every_move_is_scored_however_tight_the_limit() {
    let game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap());
    for nodes in [1, 5_000] {
        let lines =
            score_moves(&mut Searcher::new(), &game, &Limits::nodes(nodes), &Signals::new(), |_| {}).lines;
        let moves: std::collections::HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!((moves.len(), lines[0].score), (game.position().count_moves(), Score::Mate(1)));
        assert!(lines.iter().all(|line| line.depth > 0));
    }
}
