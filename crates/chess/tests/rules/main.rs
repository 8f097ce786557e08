//! The rules, through the public interface.

mod heap;
mod laws;
mod oracles;
mod pitfalls;
mod properties;
mod stored;

use ferz_chess::{Game, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// Tries so many values, the same in every run, and shrinks one that fails.
fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{error}"));
}

/// Checks every position of so many [`games`].
fn for_positions(cases: u32, check: impl Fn(Position)) {
    for_all(cases, games(), |game| game.positions().iter().copied().for_each(&check));
}

/// Games of random moves, which shrink to fewer moves.
fn games_from(starts: impl Strategy<Value = Position>, most_plies: usize) -> impl Strategy<Value = Game> {
    (starts, prop::collection::vec(any::<Index>(), 0..=most_plies)).prop_map(|(start, picks)| {
        Game::walk(start, picks.len(), |game| {
            let moves = game.position().legal_moves();
            (!moves.is_empty()).then(|| *picks[game.ply()].get(&moves))
        })
    })
}

/// Standard, Chess960, and from sparse boards rich in special moves.
fn games() -> impl Strategy<Value = Game> {
    const SPARSE: [&str; 3] = [
        "r3k2r/1P1p1p2/8/2P1P1b1/B1p1p3/8/1p1P1P2/R3K2R w KQkq - 0 1",
        "1r2k1r1/8/8/8/8/8/8/RK4QR w KQkq - 0 1",
        "8/2pp1p2/8/KP2P2r/R1p1p2k/8/1P1P1P2/8 w - - 0 1",
    ];
    let shuffled =
        (0..960u32, 0..960u32).prop_map(|(white, black)| Position::double_chess960(white, black).unwrap());
    prop_oneof![
        1 => games_from(Just(Position::START), 600),
        2 => games_from(shuffled, 240),
        3 => games_from(select(SPARSE.map(position).to_vec()), 40),
    ]
}
