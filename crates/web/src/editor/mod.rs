//! The position editor's judge.

mod faults;
mod impossible;

use axum::Json;
use ferz_chess::{Bitboard, CastlingMode, Color, Position, Role, Setup, Square};
use ferz_locale::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::faults::fen_fault;
use self::faults::position_fault;
use crate::failure::{Answer, Failure};
use crate::views::{ColorName, fen};

const KINGS_FILE: u8 = 4;

/// A FEN that a person gave. It is of standard chess unless it shows itself not to be.
pub(crate) fn read_position(fen: &str) -> Answer<Position> {
    let mended = Position::mend_fen(fen, CastlingMode::Standard);
    mended.map(|(position, _)| position).map_err(|error| Failure::new(fen_fault(error)))
}

#[derive(Deserialize, TS)]
#[ts(rename = "EditorRequest")]
pub(crate) struct Request {
    /// With the castling rights and the en passant square that the user would like.
    fen: String,
    /// Without it, the FEN shows which it is.
    #[ts(optional)]
    chess960: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "EditorVerdict")]
pub(crate) struct Verdict {
    /// With only the rights that the pieces allow.
    fen: String,
    chess960: bool,
    castlings: Vec<Castling>,
    /// The squares on which a pawn could be taken en passant.
    en_passant_squares: Vec<String>,
    /// Why the rules do not apply to it.
    fault: Option<Message>,
    /// Why no game can reach it, although they do.
    doubts: Vec<Message>,
    ending: Option<Message>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Castling {
    #[ts(as = "ColorName")]
    color: Color,
    is_long: bool,
    /// What stands for it in a FEN.
    letter: char,
    is_possible: bool,
    is_on: bool,
}

pub(crate) async fn judge(Json(request): Json<Request>) -> Answer<Json<Verdict>> {
    let wanted: Setup = request.fen.parse().map_err(|error| Failure::new(fen_fault(error)))?;
    let chess960 =
        request.chess960.unwrap_or_else(|| read_position(&request.fen).is_ok_and(|it| it.needs_chess960()));
    let mut setup = Setup { castling_rooks: Bitboard::EMPTY, en_passant: None, ..wanted };
    let mut castlings = Vec::new();
    for color in Color::ALL {
        for is_long in [false, true] {
            let (castling, rook) = Castling::new(&wanted, color, is_long, chess960);
            setup.castling_rooks |= rook;
            castlings.push(castling);
        }
    }
    let can_take = |&square: &Square| {
        Setup { en_passant: Some(square), ..setup }
            .validate()
            .is_ok_and(|position| position.en_passant().is_some())
    };
    let squares: Vec<_> =
        Bitboard::rank_of(Square::A6.relative_to(setup.turn)).into_iter().filter(can_take).collect();
    setup.en_passant = wanted.en_passant.filter(|square| squares.contains(square));

    let position = setup.validate();
    let [white, black] = Color::ALL.map(|color| setup.board.pieces(color, Role::King).first());
    let kings_touch = white.zip(black).is_some_and(|(white, black)| white.distance(black) == 1);
    Ok(Json(Verdict {
        fen: position.map_or_else(|_| setup.to_string(), |position| fen(&position.into())),
        chess960,
        castlings,
        en_passant_squares: squares.iter().map(Square::to_string).collect(),
        fault: if kings_touch {
            Some(message!("position-kings-touch"))
        } else {
            position.err().map(position_fault)
        },
        doubts: position.as_ref().map(impossible::reasons).unwrap_or_default(),
        ending: position.ok().and_then(|position| position.outcome()).map(crate::boards::ending),
    }))
}

impl Castling {
    /// With its rook, if it is wanted and can be had.
    fn new(wanted: &Setup, color: Color, is_long: bool, chess960: bool) -> (Self, Bitboard) {
        let at_home = |role| wanted.board.pieces(color, role) & Bitboard::back_rank(color);
        let king = at_home(Role::King).first().filter(|king| chess960 || king.file() == KINGS_FILE);
        let can_castle = |&rook: &Square| {
            king.is_some_and(|king| (rook < king) == is_long) && (chess960 || matches!(rook.file(), 0 | 7))
        };
        let rooks: Vec<_> = at_home(Role::Rook).into_iter().filter(can_castle).collect();
        let chosen = rooks.iter().copied().find(|&rook| wanted.castling_rooks.contains(rook));
        let outermost = if is_long { rooks.first() } else { rooks.last() };
        let letter = match chosen {
            Some(rook) if Some(&rook) != outermost => char::from(b'a' + rook.file()),
            _ if is_long => 'q',
            _ => 'k',
        };
        let letter = color.pick(letter.to_ascii_uppercase(), letter);
        let castling =
            Self { color, is_long, letter, is_possible: !rooks.is_empty(), is_on: chosen.is_some() };
        (castling, chosen.map_or(Bitboard::EMPTY, Square::bitboard))
    }
}
