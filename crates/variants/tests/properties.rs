//! What must hold in a game of any variant.

use ferz_variants::{Game, Position, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn games() -> impl Strategy<Value = Game> {
    (select(Variant::ALL), prop::collection::vec(any::<Index>(), 0..200)).prop_map(|(variant, picks)| {
        Game::walk(variant.start(), picks.len(), |game| {
            (!game.is_over()).then(|| *picks[game.ply()].get(&game.position().legal_moves()))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_and_moves_survive_their_text(game in games()) {
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            prop_assert_eq!(Position::mend_fen(position.variant(), &position.to_string()), Ok((*position, None)));
            prop_assert_eq!(position.parse_san(&position.san(mv)), Ok(mv));
            prop_assert_eq!(position.parse_uci(&mv.to_string()), Ok(mv));
        }
    }

    #[test]
    fn just_a_game_of_chess_converts_and_keeps_its_history(game in games()) {
        prop_assert_eq!(game.to_chess().is_some(), game.start().variant().is_chess());
        if let Some(chess) = game.to_chess() {
            prop_assert_eq!(chess.outcome_with_claims(), game.outcome_with_claims());
            let converted_back = Game::from(&chess);
            prop_assert_eq!((converted_back.positions(), converted_back.moves()), (game.positions(), game.moves()));
        }
    }
}
