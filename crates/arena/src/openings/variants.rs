//! Random openings of the variants: random moves, after which Ferz finds the game still level.

use fastrand::Rng;
use ferz_search::internals::{VariantSearch, Weights};
use ferz_search::{Limits, Score, Signals};
use ferz_variants::{Game, Variant};

/// The greatest lead at the end of an opening, in centipawns.
const LEVEL: i32 = 50;
/// A quick look discards most openings, and a longer one confirms the rest.
const LOOKS: [u64; 2] = [2000, 40_000];
/// After so many openings that are not level, the next playable one will do.
const ATTEMPTS: u32 = 200;

pub(super) fn opening(variant: Variant, plies: u16, rng: &mut Rng) -> Game {
    let mut search = VariantSearch::new(Weights::embedded(variant), 1).ok();
    let mut attempts = 0;
    loop {
        let mut game = Game::new(variant.start());
        // Of more plies than a game can last, as many as it does.
        while game.ply() < plies.into() && !game.is_over() {
            let mut moves = game.position().legal_moves();
            moves.sort_by_cached_key(ToString::to_string);
            rng.choice(moves).into_iter().for_each(|mv| _ = game.play(mv));
        }
        if game.is_over() {
            game.undo();
        }
        attempts += 1;
        let is_level = |search: &mut VariantSearch| {
            LOOKS.into_iter().all(|nodes| {
                let analysis = search.search(&game, &Limits::nodes(nodes), &Signals::new(), &mut |_| {});
                matches!(analysis.lines[0].score, Score::Centipawns(lead) if lead.abs() <= LEVEL)
            })
        };
        if plies == 0 || attempts > ATTEMPTS || search.as_mut().is_none_or(is_level) {
            return game;
        }
    }
}
