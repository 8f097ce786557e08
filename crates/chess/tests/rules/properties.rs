//! What must hold in every position.

use std::cell::Cell;
use std::collections::HashSet;

use ferz_chess::{
    Bitboard, CastlingMode, Game, Move, MoveFilter, Perft, Position, Role, Setup, UnpackError, perft,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{for_all, for_positions, games, position};

#[test]
fn fen_and_bytes_round_trip_with_the_incremental_hash() {
    for_positions(300, |played| {
        for text in [played.to_string(), played.fen().shredder().to_string()] {
            assert_eq!((position(&text), position(&text).zobrist()), (played, played.zobrist()));
        }
        assert_eq!(Position::unpack(&played.pack()), Ok(played));
        if let Some(passed) = played.after_null() {
            assert_eq!(Setup::from(passed).validate().unwrap().zobrist(), passed.zobrist());
        }
    });
}

#[test]
fn san_and_uci_round_trip() {
    for_positions(120, |position| {
        for mv in position.legal_moves() {
            assert_eq!(position.parse_san(&position.san(mv).to_string()), Ok(mv), "{position}");
            for mode in [CastlingMode::Standard, CastlingMode::Chess960] {
                assert_eq!(position.parse_uci(&mv.to_uci(mode).to_string()), Ok(mv), "{position}");
            }
        }
    });
}

#[test]
fn any_san_that_resolves_is_legal() {
    for_all(600, games(), |game| {
        let position = game.position();
        for to in Bitboard::FULL {
            for prefix in ["", "a", "d", "ex", "h", "N", "K", "R", "Q1", "Bc"] {
                for suffix in ["", "=Q"] {
                    let text = format!("{prefix}{to}{suffix}");
                    assert!(
                        position.parse_san(&text).iter().all(|&mv| position.is_legal(mv)),
                        "{text} in {position}"
                    );
                }
            }
        }
    });
}

#[test]
fn the_legality_test_accepts_just_the_generated_moves_among_all_16_bits() {
    for_all(600, games(), |game| {
        let position = game.position();
        let accepted: HashSet<Move> =
            (0..=u16::MAX).filter_map(Move::from_bits).filter(|&mv| position.is_legal(mv)).collect();
        assert_eq!(accepted, position.legal_moves().into_iter().collect(), "{position}");
    });
}

#[test]
fn filters_split_the_legal_moves() {
    for_positions(120, |position| {
        let set = |filter| position.moves(filter).into_iter().collect::<HashSet<_>>();
        let select =
            |test: &dyn Fn(Move) -> bool| set(MoveFilter::All).into_iter().filter(|&mv| test(mv)).collect();
        let is_tactical = |mv: Move| position.is_capture(mv) || mv.promotion().is_some();
        assert_eq!(set(MoveFilter::Captures), select(&|mv| position.is_capture(mv)));
        assert_eq!(set(MoveFilter::Quiets), select(&|mv| !position.is_capture(mv)));
        assert_eq!(set(MoveFilter::Tactical), select(&is_tactical));
        assert_eq!(set(MoveFilter::Positional), select(&|mv| !is_tactical(mv)));
    });
}

#[test]
fn undo_restores_everything_and_redo_repeats_it() {
    for_all(100, games(), |finished| {
        let mut game = finished.clone();
        for earlier in finished.positions().iter().rev() {
            assert_eq!(game.position(), earlier);
            game.undo();
        }
        assert_eq!(game, Game::new(*finished.start()));
        while game.redo().is_some() {}
        assert_eq!(game.positions(), finished.positions());
    });
}

#[test]
fn exchange_values_follow_x_rays_pins_and_promotions() {
    for (fen, san, value) in [
        ("4k3/8/2p5/3p4/4P3/8/8/4K3 w", "exd5", 0),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3QK3 w", "Rxd5", -400),
        ("4k3/4n3/8/3p4/8/8/6B1/4RK2 w", "Bxd5", 100),
        ("8/8/4k3/3p4/8/8/6B1/3RK3 w", "Rxd5", 100),
        ("8/8/4k3/3p4/8/8/8/3RK3 w", "Rxd5", -400),
        ("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100),
        ("7r/1P2k3/8/8/8/8/8/4K3 w", "b8=Q", -100),
        ("4k3/8/8/4p3/8/8/8/3QK3 w", "Qd4", -900),
    ] {
        let position = position(fen);
        assert_eq!(position.exchange_value(position.parse_san(san).unwrap()), value, "{fen}");
    }
    assert_eq!(Role::King.exchange_value(), 0);
}

#[test]
fn perft_gives_published_counts_every_way() {
    let kiwipete = position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
    let ending = position("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -");
    let ways = [
        Perft::new().portable(true),
        Perft::new().threads(3),
        Perft::new().threads(2).hash_megabytes(1).unwrap(),
    ];
    for (position, depth, count) in
        [(kiwipete, 4, 4_085_603), (ending, 6, 11_030_083), (ending, 1, 14), (ending, 0, 1)]
    {
        assert_eq!(perft(&position, depth), count);
        assert!(ways.iter().all(|way| way.count(&position, depth) == count));
    }
}

#[test]
fn mangled_text_and_bytes_never_panic() {
    let letters = select(Vec::from_iter("pnbrqkPNBRQK1238/ w-aehO0x=+#é\u{0}".chars()));
    let damage = prop::collection::vec((any::<Index>(), letters, any::<u8>()), 1..100);
    let accepted = Cell::new(0);
    for_all(300, (games(), damage), |(game, damage)| {
        let original = game.position();
        for (place, letter, bit) in damage {
            let mut text: Vec<char> = original.to_string().chars().collect();
            let at = place.index(text.len());
            text[at] = letter;
            let mut bytes = original.pack();
            bytes[usize::from(bit / 8)] ^= 1 << (bit % 8);
            let read = Position::from_fen_leniently(&String::from_iter(&text)).ok();
            for position in read.into_iter().chain(Position::unpack(&bytes)) {
                assert_eq!(position.to_string().parse(), Ok(position));
                accepted.update(|count| count + perft(&position, 2).min(1));
            }
            let word = String::from_iter(&text[at..text.len().min(at + 5)]);
            let _ = (original.parse_san(&word), original.parse_uci(&word));
        }
    });
    assert!(accepted.get() > 1000);
    assert_eq!(Position::unpack(&[2; 32]), Err(UnpackError::Version(2)));
}

#[test]
fn packed_format_1_and_hashes_stay_as_they_are() {
    let bytes = [
        1, 17, 0, 0, 0, 0, 0, 0, 16, 0x64, 0x0E, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 192, 7, 0,
        44, 1,
    ];
    assert_eq!(Position::unpack(&bytes), Ok(position("4k3/8/8/8/8/8/8/R3K3 b Q - 7 300")));
    assert_eq!(
        position("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq").zobrist(),
        0x41EB_F4B5_7C44_BF39
    );
    assert_eq!((size_of::<Position>(), size_of::<Option<Move>>()), (64, 2));
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_a_game_and_refuses_an_illegal_one() {
    let mut game = Game::default();
    game.play_san("e4").unwrap();
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(json, format!(r#"{{"start":"{}","moves":["e2e4"]}}"#, Position::START));
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    assert!(
        serde_json::from_str::<Game>(&json.replace("e2e4", "e2e5"))
            .unwrap_err()
            .to_string()
            .contains("illegal")
    );
}
