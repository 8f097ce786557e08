//! Why a text is no FEN, or a position breaks the rules.

use ferz_chess::{Color, FenError, PositionError};
use ferz_locale::{Message, message};

pub(super) fn side(color: Color) -> &'static str {
    color.pick("white", "black")
}

pub(crate) fn fen_fault(error: FenError) -> Message {
    match error {
        FenError::Position(error) => position_fault(error),
        FenError::Character(letter) => message!("fen-character", letter = letter.escape_debug().to_string()),
        FenError::RankLength(rank) => message!("fen-rank-length", rank = rank),
        FenError::RankCount => message!("fen-rank-count"),
        FenError::Turn => message!("fen-turn"),
        FenError::Castling => message!("fen-castling"),
        FenError::EnPassant => message!("fen-en-passant"),
        FenError::HalfmoveClock | FenError::FullmoveNumber => message!("fen-counter"),
        _ => message!("fen-extra"),
    }
}

pub(super) fn position_fault(error: PositionError) -> Message {
    match error {
        PositionError::MissingKing(color) => message!("position-no-king", side = side(color)),
        PositionError::TooManyKings(color) => message!("position-many-kings", side = side(color)),
        PositionError::TooManyPieces(color) => message!("position-many-pieces", side = side(color)),
        PositionError::PawnOnBackRank(square) => {
            message!("position-pawn-on-edge", square = square.to_string())
        }
        PositionError::OpponentInCheck(color) => message!("position-opponent-in-check", side = side(color)),
        PositionError::InvalidCastling(rook) | PositionError::Chess960Castling(rook) => {
            message!("position-castling", square = rook.to_string())
        }
        PositionError::InvalidEnPassant(square) => {
            message!("position-en-passant", square = square.to_string())
        }
        _ => message!("position-invalid"),
    }
}
