//! The FIDE Laws on dead positions and claims, and the mending of rights.

use ferz_chess::{CastlingMode, Color, Game, Position, PositionError, Square, Termination};
use proptest::sample::select;

use crate::{for_all, games_from, position};

const DEAD: [&str; 5] = [
    "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7",
    "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 b",
    // Each bishop is of its own pawns' colour.
    "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3",
    // Spare pawn moves change nothing.
    "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/6P1/4K3",
    "8/2k5/1p1p1p2/pPpPpPp1/P1P1P1Pp/7P/8/4K3",
];

#[test]
fn locked_pawns_end_the_game() {
    for dead in DEAD.map(position) {
        assert_eq!(
            dead.outcome().map(|outcome| outcome.termination),
            Some(Termination::DeadPosition),
            "{dead}"
        );
        assert!(!dead.can_still_win(Color::White) && !dead.can_still_win(Color::Black), "{dead}");
    }
}

#[test]
fn a_lock_that_can_be_broken_does_not() {
    for alive in [
        "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3",
        "K3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/8",
        "8/2k5/1p1p1p2/pPpPpPp1/P1P1P1Pp/7P/8/4K3 w - g6",
    ] {
        assert!(
            position(alive).outcome().is_none() && position(alive).can_still_win(Color::White),
            "{alive}"
        );
    }
}

#[test]
fn no_walk_from_a_dead_position_gives_check_or_takes() {
    for_all(30, games_from(select(DEAD.map(position).to_vec()), 1000), |game| {
        for now in game.positions() {
            assert!(now.legal_moves().iter().all(|&mv| !now.gives_check(mv) && !now.is_capture(mv)), "{now}");
        }
    });
}

#[test]
fn a_bare_king_cannot_win_nor_a_side_whose_opponent_must_mate() {
    let bare = position("4k3/8/8/8/8/8/8/Q3K3");
    assert!(bare.can_still_win(Color::White) && !bare.can_still_win(Color::Black));
    let forced = position("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w");
    assert!(forced.can_still_win(Color::White) && !forced.can_still_win(Color::Black));
    assert!(Position::START.can_still_win(Color::Black));
}

#[test]
fn a_draw_is_claimed_with_the_intended_move() {
    let mut game = Game::default();
    for san in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"] {
        assert_eq!(game.claiming_moves().count(), 0);
        game.play_san(san).unwrap();
    }
    let back = game.position().parse_san("Ng8").unwrap();
    assert_eq!(game.claimable_draw(), None);
    assert_eq!(game.claiming_moves().collect::<Vec<_>>(), [(back, Termination::ThreefoldRepetition)]);

    let game = Game::new(position("6k1/5ppp/8/8/8/8/7P/R3K3 w - - 99 80"));
    let after = |san| game.claimable_draw_after(game.position().parse_san(san).unwrap());
    assert_eq!([after("Ra2"), after("h3"), after("Ra8#")], [Some(Termination::FiftyMoves), None, None]);
}

#[test]
fn standard_chess_has_no_right_of_chess960() {
    let mended = |fen, mode| Position::mend_fen(fen, mode).unwrap();
    let castled = "r3k2r/8/8/8/8/8/8/R5K1 w Qkq -";
    let (standard, reason) = mended(castled, CastlingMode::Standard);
    assert_eq!(standard, position("r3k2r/8/8/8/8/8/8/R5K1 w kq -"));
    assert_eq!(reason, Some(PositionError::Chess960Castling(Square::A1)));
    assert_eq!(mended(castled, CastlingMode::Chess960), (position(castled), None));
    assert_eq!(mended("r3k2r/8/8/8/8/8/8/R5K1 w Aha -", CastlingMode::Standard), (position(castled), None));
    for start in (0..960).filter_map(Position::chess960) {
        assert_eq!(Position::mend_fen(&start.to_string(), CastlingMode::Standard), Ok((start, None)));
    }
    let dragged = "rnbq1bkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQ1BKR w KQkq -";
    assert!(mended(dragged, CastlingMode::Standard).0.castling_rooks().is_empty());
}
