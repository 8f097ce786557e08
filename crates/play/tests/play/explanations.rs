use ferz_chess::{Position, Role, Square, UciMove};
use ferz_play::{IllegalKind, check_move, read_move};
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
        let why = read_move(&fen.parse::<Position>().unwrap(), text).unwrap_err().to_string();
        assert!(why.contains(explanation), "{text} in {fen}: {why}");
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
