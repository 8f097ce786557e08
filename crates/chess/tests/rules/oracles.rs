//! Agreement with two independent libraries.

use std::collections::BTreeSet;

use ferz_chess::{CastlingMode, Color, Position};
use shakmaty::Position as _;
use shakmaty::san::SanPlus;

use crate::for_positions;

/// Each move as UCI text and as SAN.
fn ours(position: &Position) -> BTreeSet<(String, String)> {
    let names =
        |mv: ferz_chess::Move| (mv.to_uci(CastlingMode::Chess960).to_string(), position.san(mv).to_string());
    let all: BTreeSet<_> = position.legal_moves().into_iter().map(names).collect();
    assert_eq!(all.len(), position.count_moves(), "{position}");
    all
}

#[test]
fn moves_san_fen_and_material_agree_with_shakmaty() {
    let mode = shakmaty::CastlingMode::Chess960;
    for_positions(300, |position| {
        let fen: shakmaty::fen::Fen = position.to_string().parse().unwrap();
        let theirs: shakmaty::Chess = fen.into_position(mode).unwrap();
        let names = |mv: shakmaty::Move| {
            (mv.to_uci(mode).to_string(), SanPlus::from_move(theirs.clone(), mv).to_string())
        };
        assert_eq!(ours(&position), theirs.legal_moves().into_iter().map(names).collect(), "{position}");
        assert_eq!(
            shakmaty::fen::Fen::from_position(&theirs, shakmaty::EnPassantMode::Legal).to_string(),
            position.to_string()
        );
        for (color, their_color) in
            Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black])
        {
            assert_eq!(
                position.has_insufficient_material(color),
                theirs.has_insufficient_material(their_color),
                "{position}"
            );
        }
    });
}

#[test]
fn moves_and_san_agree_with_cozy_chess() {
    for_positions(150, |position| {
        if position.halfmove_clock() >= 99 {
            return;
        }
        let board = cozy_chess::Board::from_fen(&position.fen().shredder().to_string(), true).unwrap();
        let mut theirs = BTreeSet::new();
        board.generate_moves(|moves| {
            let names = |mv: cozy_chess::Move| {
                (mv.to_string(), cozy_chess::util::display_san_move(&board, mv).to_string())
            };
            theirs.extend(moves.into_iter().map(names));
            false
        });
        assert_eq!(ours(&position), theirs, "{position}");
    });
}

#[test]
fn chess960_numbers_agree_with_cozy_chess() {
    for number in 0..960 {
        let expected = format!("{:#}", cozy_chess::Board::chess960_startpos(number));
        assert_eq!(Position::chess960(number).unwrap().fen().shredder().to_string(), expected);
    }
    assert_eq!(Position::chess960(960), None);
}
