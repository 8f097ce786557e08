use ferz_chess::{Position, Role, Square, UciMove};
use ferz_locale::Language;
use ferz_play::{IllegalKind, Variant, check_move, read_move};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[test]
fn what_a_beginner_tries_is_explained() {
    for (fen, text, explanation) in [
        (START, "e5", "one square forward, or two"),
        (START, "e7e5", "is Black's, and it is White's move"),
        (START, "e4e5", "no piece on e4"),
        (START, "e2d3", "only to capture"),
        (START, "Ra3", "cannot jump: your pawn on a2"),
        (START, "Ng3", "moves in an L"),
        (START, "Nd2", "your own pawn on d2"),
        (START, "f1f3", "only along diagonals"),
        (START, "e1e3", "one square at a time"),
        (START, "O-O", "your bishop on f1 is in the way"),
        (START, "e4=Q", "reaches the last rank"),
        (START, "hello", "not a move"),
        (START, "é♞", "not a move"),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w - -", "e5", "captures only diagonally"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - -", "e6", "only from its starting square"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - -", "e3", "backwards"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - -", "Qd4", "You have no queen."),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", "En passant is allowed only at once"),
        ("7k/8/8/KPp4r/8/8/8/8 w - c6", "bxc6", "pinned by the rook on h5"),
        ("4r2k/8/8/8/8/8/P7/4K3 w - -", "a3", "leave your king in check from the rook on e8"),
        ("4r2k/8/8/8/8/3n4/8/3QK3 w - -", "Qxd3", "double check"),
        ("3r3k/8/8/8/8/8/8/4K3 w - -", "Kd1", "put your king in check from the rook on d8"),
        ("3r3k/8/8/8/8/8/3p4/4K3 w - -", "Kxd2", "the rook on d8 protects the pawn on d2"),
        ("8/8/8/8/8/4k3/P7/4K3 w - -", "Ke2", "Two kings"),
        ("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1", "through check: the rook on f8 attacks f1"),
        ("1k6/8/8/8/8/8/P7/R3K2R w Q -", "O-O", "on that side"),
        ("k5r1/8/8/8/8/8/8/4K2R w K -", "e1h1", "into check"),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "0-0", "while your king is in check"),
        ("k7/8/8/8/8/8/8/4K2R w - -", "O-O", "your king has moved"),
        ("7k/8/8/8/8/8/8/qRK5 w B -", "O-O-O", "into check: the queen on a1"),
        ("k7/4P3/8/8/8/8/8/4K3 w - -", "e8", "Say what the pawn becomes"),
        ("k7/4P3/8/8/8/8/8/4K3 w - -", "e8=K", "only a queen, rook"),
        ("k7/8/8/8/8/8/8/1N2KN2 w - -", "Nd2", "write Nbd2 or Nfd2"),
    ] {
        assert_explained(Variant::Chess, fen, text, explanation);
    }
}

fn assert_explained(variant: Variant, fen: &str, text: &str, explanation: &str) {
    let position = ferz_variants::Position::from_fen(variant, fen).unwrap_or_else(|_| {
        assert_eq!(fen, "start");
        variant.start()
    });
    let why = read_move(&position, text).unwrap_err();
    assert!(why.to_string().contains(explanation), "{text} in {fen}: {why}");
    Language::ALL.iter().for_each(|&language| _ = why.message().try_text(language).unwrap());
}

#[test]
fn what_is_tried_in_a_variant_is_explained() {
    use Variant::{Antichess, Chaturanga, Raumschach};
    for (variant, fen, text, explanation) in [
        (Antichess, "start", "e2e5", "That is too far."),
        (Antichess, "start", "d1d2", "your own pawn on d2"),
        (Antichess, "start", "O-O", "no castling in Antichess"),
        (Antichess, "8/P7/8/8/8/8/7p/8 w - - 0 1", "a8", "knight or king, as in a7a8q"),
        (Chaturanga, "start", "e2e4", "never two"),
        (Chaturanga, "start", "e2d3", "only to capture"),
        (Chaturanga, "start", "a1a2", "your own pawn on a2"),
        (Chaturanga, "start", "a1a3", "Your rook on a1 cannot jump"),
        (Chaturanga, "k7/8/8/8/8/4R3/4P3/K7 w", "e2e3", "blocked by your rook on e3."),
        (Raumschach, "start", "Aa2 Ba2", "blocked by your pawn on Ba2."),
        (Raumschach, "start", "Aa1 Cc3", "just one of level"),
        (Raumschach, "start", "e4", "Name both cells"),
    ] {
        assert_explained(variant, fen, text, explanation);
    }
}

#[test]
fn moves_are_read_however_they_are_typed() {
    let position: Position = "4k3/P7/8/8/2p5/1P6/8/4KBNR w - -".parse().unwrap();
    for (spellings, san) in [
        (&["Nf3", "nf3", "NF3", "g1f3", "G1 F3", "g1-f3", "g1 to f3", "1. Nf3!"][..], "Nf3"),
        (&["bxc4", "bc4", "xc4"], "bxc4"),
        (&["Bxc4", "Bc4"], "Bxc4"),
        (&["bd3", "BD3"], "Bd3"),
        (&["B4", "b3b4"], "b4"),
        (&["a8=Q", "a8q", "A7A8Q"], "a8=Q+"),
    ] {
        for text in spellings {
            assert_eq!(position.san(read_move(&position, text).unwrap()).to_string(), san, "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_pair_of_squares_is_a_legal_move_or_has_a_fitting_reason(
        start in prop_oneof![Just(518), 0..960u32],
        choices in vec(any::<Index>(), 1..120),
    ) {
        let mut position = Position::chess960(start).unwrap();
        for choice in choices {
            check_every_pair_of_squares(&position);
            let legal = position.legal_moves();
            if !legal.is_empty() {
                position = position.after(*choice.get(&legal));
            }
        }
    }
}

fn check_every_pair_of_squares(position: &Position) {
    let legal = position.legal_moves();
    let squares = || (0..64).filter_map(Square::from_index);
    for (from, to) in position.us().into_iter().flat_map(|from| squares().map(move |to| (from, to))) {
        let attempt = |promotion| check_move(position, UciMove { from, to, promotion });
        match attempt(None) {
            Ok(mv) => assert!(legal.contains(&mv)),
            Err(why) if why.kind() == IllegalKind::NeedsPromotion => {
                assert!(attempt(Some(Role::Rook)).is_ok())
            }
            Err(why) => assert!(!why.to_string().contains("promoted"), "{from}{to} in {position}"),
        }
    }
    for &mv in legal.iter() {
        assert_eq!(read_move(position, &position.san(mv).to_string()), Ok(mv));
    }
}
