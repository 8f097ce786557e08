//! The rules, against known counts and independent implementations.

use std::fmt::Write;

use assert_cmd::Command;
use ferz_chess::{MoveError, Outcome};
use ferz_formats::pgn::AnyGame;
use ferz_variants::{Game, Odds, Position, Variant};

use crate::naive::Cube;
use crate::{OTHERS, game, position};

/// How many random games each oracle sees. docs/design/variants.md has the command for more.
fn oracle_games() -> u64 {
    std::env::var("FERZ_ORACLE_GAMES").map_or(10, |count| count.parse().unwrap())
}

fn random_game(variant: Variant, seed: u64) -> Game {
    let (mut rng, mut game) = (fastrand::Rng::with_seed(seed), Game::new(variant.start()));
    while !game.is_over() {
        game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
    }
    game
}

fn sorted_moves(position: &Position) -> Vec<String> {
    let mut moves: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves
}

#[test]
fn perft_from_the_start_is_as_published() {
    let counts =
        |variant: Variant, depth| (1..=depth).map(|depth| variant.start().perft(depth)).collect::<Vec<_>>();
    assert_eq!(counts(Variant::Antichess, 5), [20, 400, 8067, 153_299, 2_732_672]);
    assert_eq!(counts(Variant::Chaturanga, 5), [16, 256, 4176, 68_122, 1_164_248]);
    let naive = Cube::new(&Variant::Raumschach.start().to_string());
    // The naive generator gives the third count too, but takes half a minute.
    assert_eq!(counts(Variant::Raumschach, 3), [naive.perft(1), naive.perft(2), 237_316]);
}

#[test]
fn raumschach_agrees_with_the_naive_generator() {
    for seed in 0..oracle_games() {
        let played = random_game(Variant::Raumschach, seed);
        let mut history = vec![Cube::new(&played.start().to_string())];
        for (ply, position) in played.positions().iter().enumerate() {
            let mut moves = history[ply].moves();
            assert!(
                moves.keys().eq(&sorted_moves(position)) && history[ply] == Cube::new(&position.to_string()),
                "{position}"
            );
            let result = played.outcome().filter(|_| ply == played.ply()).map(Outcome::result);
            assert_eq!(Cube::result(&history, moves.len()), result, "{position}");
            history.extend(played.moves().get(ply).and_then(|mv| moves.remove(&mv.to_string())));
        }
    }
}

#[test]
#[ignore = "needs python3 with the packages chess and pyffish"]
fn the_flat_variants_agree_with_python_chess_and_pyffish() {
    for variant in [Variant::Antichess, Variant::Chaturanga] {
        let mut text = String::new();
        for played in (0..oracle_games()).map(|seed| random_game(variant, seed)) {
            for (position, &mv) in played.positions().iter().zip(played.moves()) {
                writeln!(text, "{position};{};{mv};{}", sorted_moves(position).join(" "), position.san(mv))
                    .unwrap();
            }
            let (last, result) = (played.position(), played.outcome().unwrap().result());
            writeln!(text, "{last};{};;{result}", sorted_moves(last).join(" ")).unwrap();
        }
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/variants/oracles.py");
        let verdict = Command::new("python3").args([script, variant.name()]).write_stdin(text).assert();
        verdict.success().stdout(format!("{} games agree\n", oracle_games()));
    }
}

#[test]
fn games_survive_fen_and_pgn() {
    for (variant, seed) in OTHERS.into_iter().flat_map(|variant| (0..5).map(move |seed| (variant, seed))) {
        let played = random_game(variant, seed);
        assert!(played.positions().iter().all(|&each| position(variant, &each.to_string()) == each));
        let read = AnyGame::parse(&AnyGame::of(&played).to_string()).unwrap();
        assert_eq!((read.variant(), read.result().as_str()), (variant, played.outcome().unwrap().result()));
        assert_eq!(read.replay(), Some(played));
    }
}

#[test]
fn each_way_of_ending_is_known() {
    use Variant::{Antichess, Chaturanga, Raumschach};
    let end = |variant, fen: &str, moves: &str| {
        game(variant, fen, moves).outcome().map(|outcome| outcome.to_string()).unwrap_or_default()
    };
    assert_eq!(end(Antichess, "8/8/8/8/8/8/p7/R7 w", "Rxa2"), "Black wins by losing every piece");
    assert_eq!(end(Antichess, "8/8/8/8/p7/8/P7/8 w", "a3"), "Black wins by stalemate");
    assert_eq!(end(Antichess, "8/8/8/8/8/8/8/Bb6 w", ""), "Draw by insufficient material");
    assert_eq!(end(Antichess, "k7/8/8/8/8/8/8/K7 w - - 99 80", "Ka2"), "Draw by the fifty-move rule");
    assert_eq!(
        end(Antichess, "k7/8/8/8/8/8/8/K7 w", &"Ka2 Ka7 Ka1 Ka8 ".repeat(2)),
        "Draw by threefold repetition"
    );
    assert_eq!(end(Chaturanga, "k7/8/K7/8/8/8/8/2R5 w", "Rb1"), "White wins by stalemate");
    assert_eq!(end(Chaturanga, "k7/8/K7/8/8/8/8/2R5 w", "Rc8#"), "White wins by checkmate");
    assert_eq!(end(Chaturanga, "k7/8/8/8/8/8/8/K7 w - - 138 90", "Ka2"), "");
    assert_eq!(end(Chaturanga, "k7/8/8/8/8/8/8/K7 w - - 139 90", "Ka2"), "Draw by the seventy-move rule");
    let cube = |first: &str, second: &str| format!("{first}|{second}|5/5/5/2K2/5|5/5/5/5/5|5/5/5/5/5 b");
    let verdict = |fen: String| position(Raumschach, &fen).outcome().map(|outcome| outcome.to_string());
    assert_eq!(verdict(cube("5/5/5/5/k4", "5/5/5/1Q3/5")).unwrap(), "White wins by checkmate");
    assert_eq!(verdict(cube("5/5/5/5/k4", "5/5/5/5/5")).unwrap(), "Draw by insufficient material");
}

#[test]
fn an_antichess_pawn_must_take_en_passant_and_may_become_a_king() {
    let passed = game(Variant::Antichess, "8/p7/8/1P6/8/8/8/7K b", "a5");
    assert_eq!(sorted_moves(passed.position()), ["b5a6"]);
    let crowned = game(Variant::Antichess, "8/P7/8/8/8/8/7p/8 w", "a8=K");
    assert_eq!(crowned.moves()[0].to_string(), "a7a8k");
    assert_eq!(
        position(Variant::Chaturanga, "7k/P7/8/8/8/8/8/K7 w").parse_san("a8=R"),
        Err(MoveError::Illegal)
    );
}

#[test]
fn a_bad_fen_says_what_is_wrong() {
    let why = |variant, fen| Position::from_fen(variant, fen).unwrap_err().to_string();
    assert_eq!(why(Variant::Raumschach, "8/8/8/8/8/8/8/8 w"), "the cube does not have 5 levels, joined by |");
    assert_eq!(
        why(Variant::Raumschach, "5/5/5/5/5|5/5/5/5/6|||"),
        "level B does not have 5 ranks of 5 cells"
    );
    assert_eq!(why(Variant::Chaturanga, "8/8/8/8/8/8/8/K7 w"), "Black does not have exactly one king");
    assert_eq!(why(Variant::Chaturanga, "k7/8/8/8/8/8/8/RK6 w"), "Black is in check, and is not to move");
    assert_eq!(why(Variant::Antichess, "P7/8/8/8/8/8/8/k7 w"), "a pawn cannot stand on a8");
    assert_eq!(why(Variant::Antichess, "U7/8/8/8/8/8/8/k7 w"), "the board holds 'U', which is no piece");
}

#[test]
fn odds_remove_the_piece_and_its_castling_right() {
    assert_eq!(Odds::Rook.start().to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    assert!(Odds::ALL.iter().all(|&odds| Odds::of(&odds.start()) == Some(odds)));
    assert_eq!(Odds::of(&ferz_chess::Position::START), None);
}
