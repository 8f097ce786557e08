//! Random openings of the variants: random moves, after which Ferz finds the game still level.

use fastrand::Rng;
use ferz_search::{Limits, Score, Searcher};
use ferz_variants::{Game, Variant};

/// The greatest lead at the end of an opening, in centipawns.
const LEVEL: i32 = 50;
/// A quick look discards most openings, and a longer one confirms the rest.
const LOOKS: [u64; 2] = [2000, 40_000];
/// After so many openings that are not level, the next playable one will do.
const ATTEMPTS: usize = 200;

pub(super) fn opening(variant: Variant, plies: u16, rng: &mut Rng) -> Game {
    let mut searcher = Searcher::new();
    // Should even this be refused, the table that it has will do.
    let _ = searcher.set_hash_megabytes(1);
    let walk = || {
        // Of more plies than a game can last, as many as it does.
        let mut game = Game::walk(variant.start(), plies.into(), |game| {
            let mut moves = if game.is_over() { Vec::new() } else { game.position().legal_moves() };
            moves.sort_by_cached_key(ToString::to_string);
            rng.choice(moves)
        });
        if game.is_over() {
            game.undo();
        }
        game
    };
    let is_level = |game: &Game| {
        LOOKS.into_iter().all(|nodes| {
            let analysis = searcher.search(game, &Limits::nodes(nodes));
            matches!(analysis.lines[0].score, Score::Centipawns(lead) if lead.abs() <= LEVEL)
        })
    };
    Game::opening(if plies == 0 { 0 } else { ATTEMPTS }, walk, is_level).expect("no walk ends the game")
}
