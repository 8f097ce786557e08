//! The variants' search, and the giving of odds.

use ferz_player::{Player, Strength};
use ferz_search::internals::Weights;
use ferz_search::{Limits, Score, Searcher, Signals};
use ferz_variants::{Game, Odds, Variant};

use crate::naive::Cube;
use crate::{OTHERS, game};

fn choose(
    searcher: &mut Searcher,
    strength: Strength,
    game: &Game,
    nodes: u64,
) -> (ferz_variants::Move, Score) {
    let mut player = Player::new(strength);
    player.seed = 1;
    let choice = player.choose(searcher, game, &Limits::nodes(nodes), &Signals::new(), |_| {});
    (choice.best_move().unwrap(), choice.lines[0].score)
}

#[test]
fn the_embedded_weights_are_trained_and_fit_the_terms() {
    assert!(OTHERS.into_iter().all(|variant| *Weights::embedded(variant) != Weights::untrained(variant)));
}

#[test]
fn antichess_sees_that_a_known_losing_opening_is_bad() {
    let opened = game(Variant::Antichess, &Variant::Antichess.start().to_string(), "d4");
    let (_, score) = choose(&mut Searcher::new(), Strength::Full, &opened, 1_000_000);
    assert!(matches!(score, Score::Mate(1..) | Score::Centipawns(300..)), "{score}");
}

#[test]
fn chaturanga_takes_a_win_by_stalemate() {
    let cornered = game(Variant::Chaturanga, "k7/2K5/8/2Q5/8/8/8/8 w", "");
    let (mv, score) = choose(&mut Searcher::new(), Strength::Full, &cornered, 5000);
    assert_eq!((mv.to_string().as_str(), score), ("c5b6", Score::Mate(1)));
}

#[test]
fn raumschach_finds_mates_in_three_that_the_naive_generator_confirms() {
    for fen in include_str!("mates.fen").lines() {
        let (problem, cube) = (game(Variant::Raumschach, fen, ""), Cube::new(fen));
        let (mv, score) = choose(&mut Searcher::new(), Strength::Full, &problem, 300_000);
        assert_eq!(score, Score::Mate(3), "{fen}");
        assert!(cube.moves()[&mv.to_string()].is_mated_within(2) && !cube.mates_within(2), "{fen}");
    }
}

#[test]
fn a_high_level_beats_a_low_one_in_each_variant() {
    for variant in OTHERS {
        let (mut searcher, mut game) = (Searcher::new(), Game::new(variant.start()));
        while !game.is_over() {
            let level = Strength::Elo(game.position().turn().pick(200, 2400));
            game.play(choose(&mut searcher, level, &game, u64::MAX).0).unwrap();
        }
        assert_eq!(game.outcome().unwrap().result(), "0-1", "{variant}");
    }
}

#[test]
fn a_giver_of_odds_declines_a_repetition_that_anyone_else_so_far_behind_would_take() {
    let reply = |fen: &str| {
        let shuffled = game(Variant::Chess, fen, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
        choose(&mut Searcher::new(), Strength::Full, &shuffled, 30_000).0.to_string()
    };
    assert_ne!(reply(&Odds::Knight.start().to_string()), "f3g1");
    assert_eq!(reply("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RN1QKBNR w KQkq - 0 1"), "f3g1");
}

#[test]
fn trade_aversion_lowers_the_score_of_a_trade_of_queens() {
    // A level position, since beyond a winning lead the search's noise is magnified.
    let facing =
        game(Variant::Chess, "r1bqkb1r/ppp2ppp/2n2n2/4p3/4P3/2N2N2/PPP2PPP/R1BQKB1R w KQkq - 0 6", "");
    let score = |depth, aversion| {
        let mut limits = Limits::depth(depth);
        (limits.trade_aversion, limits.root_moves) =
            (aversion, vec![facing.position().parse_san("Qxd8").unwrap()]);
        let Score::Centipawns(score) =
            Searcher::new().search_with(&facing, &limits, &Signals::new(), |_| {}).lines[0].score
        else {
            panic!("no mate is in sight");
        };
        score
    };
    for depth in 1..=10 {
        let (averse, plain) = (score(depth, 300), score(depth, 0));
        assert!(averse < plain - 200, "depth {depth}: {averse} against {plain}");
    }
}
