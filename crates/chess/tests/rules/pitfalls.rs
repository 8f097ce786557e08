//! Faults that chess software has really had.

use ferz_chess::{Color, FenError, Game, MoveError, Position, PositionError, Square, Termination};

use crate::position;

fn played(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    for text in moves.split_whitespace() {
        game.play_uci(text).unwrap();
    }
    game
}

fn refusal(fen: &str) -> PositionError {
    match Position::from_fen(fen) {
        Err(FenError::Position(error)) => error,
        other => panic!("{fen}: {other:?}"),
    }
}

fn lenient_count(fen: &str) -> usize {
    Position::from_fen_leniently(fen).unwrap().count_moves()
}

#[test]
fn stale_castling_rights_are_refused_or_dropped() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 w KQkq -";
    assert_eq!((refusal(fen), lenient_count(fen)), (PositionError::InvalidCastling(Square::H1), 16));
}

#[test]
fn an_invalid_position_says_why() {
    assert_eq!(refusal("8/8/8/8/8/8/4P3/4K3 w - -"), PositionError::MissingKing(Color::Black));
    assert_eq!(refusal("4k3/8/8/8/8/8/4R3/4K3 w - -"), PositionError::OpponentInCheck(Color::Black));
    assert_eq!(refusal("4k3/8/8/8/8/8/8/K3K3 w"), PositionError::TooManyKings(Color::White));
    assert_eq!(refusal("P3k3/8/8/8/8/8/8/4K3 w"), PositionError::PawnOnBackRank(Square::A8));
    assert_eq!(refusal("k7/8/8/8/8/NNNNNNNN/NNNNNNNN/4K3 w"), PositionError::TooManyPieces(Color::White));
}

#[test]
fn bad_fen_syntax_names_the_field() {
    for (fen, error) in [
        ("", FenError::RankCount),
        ("4k3/8/8/4K3", FenError::RankCount),
        ("4k3/8/8/8/8/8/8/4K3/8", FenError::RankCount),
        ("4k3/8/7/8/8/8/8/4K3", FenError::RankLength(6)),
        ("4k3/8/8/8/8/8/8/4K4", FenError::RankLength(1)),
        ("4k3/8/8/8/8/8/8/4♔3", FenError::Character('♔')),
        ("4k3/8/8/8/8/8/8/4K3 x", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w z", FenError::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1", FenError::HalfmoveClock),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 70000", FenError::FullmoveNumber),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", FenError::ExtraField),
    ] {
        assert_eq!(Position::from_fen(fen), Err(error), "{fen}");
    }
}

#[test]
fn short_fens_and_odd_move_numbers_are_read() {
    assert_eq!(position("4k3/8/8/8/8/8/4P3/4K3 b").to_string(), "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1");
    assert_eq!(position("4k3/8/8/8/8/8/4P3/4K3 w - - 0 0").fullmove_number(), 1);
    assert_eq!(position(" 4k3/8/8/8/8/8/4P3/4K3  w\t- - 0 300\r\n").fullmove_number(), 300);
}

#[test]
fn an_impossible_en_passant_square_is_not_trusted() {
    for (fen, moves) in [("4k3/8/8/3P4/8/8/8/4K3 w - c6", 6), ("k7/8/8/2pP4/8/8/8/3K3r w - c6", 3)] {
        assert_eq!((refusal(fen), lenient_count(fen)), (PositionError::InvalidEnPassant(Square::C6), moves));
    }
}

#[test]
fn a_right_dies_with_its_rook() {
    assert!(played("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "h1h8").position().to_string().contains(" Qq "));
    assert!(played("r3k3/1K6/8/8/8/8/8/8 w q -", "b7a8").position().castling_rooks().is_empty());
}

#[test]
fn chess960_castling_picks_the_right_rook_and_minds_its_shadow() {
    for (fen, moves, castles) in [
        ("7k/8/8/8/8/8/8/qRK5 w B - 0 1", 4, false),
        ("k7/8/8/8/8/8/8/2K1R2R w E - 0 1", 25, true),
        ("k7/8/8/8/8/8/8/2K1R2R w K - 0 1", 24, false),
        ("7k/8/8/8/8/8/8/r1R2K2 w Q - 0 1", 9, false),
    ] {
        let legal = position(fen).legal_moves();
        assert_eq!((legal.len(), legal.iter().any(|mv| mv.is_castle())), (moves, castles), "{fen}");
        assert_eq!(position(fen).to_string(), fen.replace(" B ", " Q "));
    }
    assert_eq!(position("7k/8/8/8/8/8/8/r1R2K2 w Q -").castling_rooks(), Square::C1.bitboard());
}

#[test]
fn en_passant_may_not_expose_the_king() {
    let game = played("7k/2p5/8/KP5r/8/8/8/8 b - -", "c7c5");
    assert_eq!(
        (game.position().count_moves(), game.position().parse_uci("b5c6")),
        (4, Err(MoveError::Illegal))
    );
}

#[test]
fn an_illegal_en_passant_capture_does_not_hide_a_repetition() {
    let moves = "d7d5 e1e2 h8h7 e2e1 h7h8 e1e2 h8h7 e2e1 h7h8";
    assert_eq!(played("4r2k/3p4/8/4P3/8/8/8/4K3 b - -", moves).repetitions(), 3);
    assert_eq!(played("7k/3p4/8/4P3/8/8/8/4K3 b - -", moves).repetitions(), 2);
}

#[test]
fn the_fifth_repetition_ends_the_game() {
    let game = played(&Position::START.to_string(), &"g1f3 g8f6 f3g1 f6g8 ".repeat(4));
    assert_eq!(game.outcome().map(|outcome| outcome.termination), Some(Termination::FivefoldRepetition));
}

#[test]
fn mate_outranks_the_move_counters() {
    let end = |clock: u32, mv| {
        played(&format!("7k/8/6K1/8/8/8/8/R7 w - - {clock} 80"), mv).outcome_with_claims().unwrap()
    };
    assert_eq!([end(99, "a1a8").winner, end(149, "a1a8").winner], [Some(Color::White); 2]);
    assert_eq!(end(99, "a1a2").termination, Termination::FiftyMoves);
    assert_eq!(end(149, "a1a2").termination, Termination::SeventyFiveMoves);
}

#[test]
fn castling_advances_the_counters() {
    assert!(
        played("4k3/8/8/8/8/8/8/4K2R w K - 7 20", "e1g1").position().to_string().ends_with(" b - - 8 20")
    );
}

#[test]
fn only_material_that_cannot_mate_is_insufficient() {
    assert!(position("4kb2/8/8/8/8/8/8/2B1K3 w").is_insufficient_material());
    assert!(!position("2b1k3/8/8/8/8/8/8/2B1K3 w").is_insufficient_material());
    assert!(!position("1n2k3/8/8/8/8/8/8/1N2K3 w").is_insufficient_material());
    assert!(position("3qk3/8/8/8/8/8/8/4K3 b").has_insufficient_material(Color::White));
    assert!(!position("4k3/7p/8/8/8/8/8/1N2K3 b").has_insufficient_material(Color::White));
}

fn rewritten(fen: &str, san: &str) -> Result<String, MoveError> {
    position(fen).parse_san(san).map(|mv| position(fen).san(mv).to_string())
}

#[test]
fn a_pinned_twin_needs_no_file_but_may_have_one() {
    let fen = "4r2k/8/8/8/8/8/4N3/1N2K3 w";
    assert_eq!((rewritten(fen, "Nbc3"), rewritten(fen, "Nec3")), (Ok("Nc3".into()), Err(MoveError::Illegal)));
}

#[test]
fn three_like_pieces_are_told_apart() {
    let fen = "7k/8/8/8/8/1N6/8/1N2KN2 w";
    assert_eq!(["b1d2", "b3d2", "f1d2"].map(|text| rewritten(fen, text).unwrap()), ["Nb1d2", "N3d2", "Nfd2"]);
    assert_eq!(rewritten(fen, "Nbd2"), Err(MoveError::Ambiguous));
}

#[test]
fn loose_spellings_are_read() {
    let fen = "5k2/1P6/8/8/8/8/8/4K2R w K -";
    assert_eq!(
        ["0-0", "b8Q", "b7-b8=N"].map(|text| rewritten(fen, text).unwrap()),
        ["O-O+", "b8=Q+", "b8=N"]
    );
    assert_eq!(
        (rewritten(fen, "b8"), rewritten(fen, "b9")),
        (Err(MoveError::Illegal), Err(MoveError::Invalid))
    );
}
