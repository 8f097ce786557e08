//! Remembered analysis, threats and scores for every move.

use ferz_analysis::{Findings, Request, Scope, analyse};
use ferz_chess::{Game, GameOf};
use ferz_search::{Limits, Score, Searcher, Signals};
use ferz_variants::{Playable, Variant};

fn ask<P: Playable>(game: &GameOf<P>, limits: Limits<P::Move>, scope: Scope) -> Findings<P> {
    let mut request = Request::new(limits);
    request.scope = scope;
    analyse(&mut Searcher::new(), game, &request, &Signals::new(), |_| {})
}

/// The findings and the depths that were reported, from a new searcher, as after a restart.
#[cfg(feature = "store")]
fn remember(store: std::path::PathBuf, game: &Game, depth: u32) -> (Findings, Vec<u32>) {
    let mut request = Request::new(Limits::depth(depth));
    request.store = Some(store);
    let mut heard = Vec::new();
    let report = |findings: &Findings| heard.push(findings.analysis.lines[0].depth);
    let findings = analyse(&mut Searcher::new(), game, &request, &Signals::new(), report);
    heard.dedup();
    (findings, heard)
}

#[test]
#[cfg(feature = "store")]
fn asking_again_starts_from_what_is_known() {
    let folder = tempfile::tempdir().unwrap();
    let ask = |game: &Game, depth| {
        let (findings, heard) = remember(folder.path().join("store"), game, depth);
        (findings.analysis.lines[0].depth, findings.is_remembered, heard)
    };
    let mut game = Game::default();
    assert_eq!(ask(&game, 3), (3, false, vec![1, 2, 3]));
    assert_eq!(ask(&game, 2), (3, true, vec![3]));
    assert_eq!(ask(&game, 5), (5, false, vec![3, 4, 5]));
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
        game.play_san(san).unwrap();
    }
    assert_eq!(ask(&game, 1), (1, false, vec![1]), "a repeated position is another matter");
}

#[test]
#[cfg(feature = "store")]
fn a_store_that_fails_costs_no_lines() {
    let folder = tempfile::tempdir().unwrap();
    let (findings, _) = remember(folder.path().into(), &Game::default(), 2);
    assert!(findings.store_error.is_some() && findings.analysis.best_move().is_some());
}

#[test]
fn the_threat_is_the_opponents_move_after_a_pass() {
    let find = |fen: &str| ask(&Game::new(fen.parse().unwrap()), Limits::depth(3), Scope::Threat);
    let found = serde_json::to_value(find("6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1")).unwrap();
    assert_eq!((&found["lines"][0]["san"], &found["lines"][0]["mate"]), (&"Ra8#".into(), &1.into()));
    assert!(find("R5k1/5pp1/7p/8/8/8/8/4K3 b - - 0 1").analysis.lines.is_empty());
}

#[test]
fn every_move_is_scored_however_tight_the_limit() {
    let mating = ferz_variants::Game::from(&Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap()));
    let antichess = GameOf::new(Variant::Antichess.start());
    for (game, nodes) in [(&mating, 1), (&mating, 5_000), (&antichess, 1)] {
        let lines = ask(game, Limits::nodes(nodes), Scope::EveryMove).analysis.lines;
        let moves: std::collections::HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(moves.len(), game.position().count_moves());
        assert_eq!(lines[0].score == Score::Mate(1), game == &mating);
        assert!(lines.iter().all(|line| line.depth > 0));
    }
}
