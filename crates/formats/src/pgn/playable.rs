//! The two kinds of position that a game can be made of: those of chess, and those of any variant.

use std::borrow::Cow;
use std::fmt::{Debug, Display};

use ferz_chess::{CastlingMode, Color, FenError, MoveError, Position, San};
use ferz_variants::{Move as AnyMove, Position as AnyPosition, Variant};

use super::{Cause, Game};
use crate::notation::{advance, is_null_move, read_fen, read_san};

mod sealed {
    pub trait Sealed {}

    impl Sealed for ferz_chess::Position {}
    impl Sealed for ferz_variants::Position {}
}

/// A start position, and what was mended in it.
type Start<P> = Result<(P, Option<FenError>), Cause>;

/// [`ferz_chess::Position`] or [`ferz_variants::Position`]. The first is the quicker.
pub trait Playable:
    sealed::Sealed + Copy + PartialEq + Display + Debug + Send + Sync + From<Position> + Into<AnyPosition>
{
    /// Its moves.
    type Move: Copy + Debug + Send + Sync + Into<AnyMove>;

    #[doc(hidden)]
    const START: Self;
    /// Nothing, if this type cannot hold the variant.
    #[doc(hidden)]
    fn set_up(variant: Variant, fen: Option<&str>) -> Option<Start<Self>>;
    #[doc(hidden)]
    fn as_chess(&self) -> Option<&Position>;
    #[doc(hidden)]
    fn chess_game(game: &Game<Self>) -> Option<Cow<'_, Game>>;
    /// The number of the move, and whose it is.
    #[doc(hidden)]
    fn numbering(&self) -> (u32, Color);
    /// Here and below, `None` is a null move.
    #[doc(hidden)]
    fn allows(&self, mv: Option<Self::Move>) -> bool;
    #[doc(hidden)]
    fn advance(&self, mv: Option<Self::Move>) -> Self;
    #[doc(hidden)]
    fn read(&self, word: &str) -> Result<Option<Self::Move>, MoveError>;
    #[doc(hidden)]
    fn write(&self, mv: Self::Move, out: &mut String);
    #[doc(hidden)]
    fn uci(mv: Self::Move, mode: CastlingMode) -> impl Display;
}

impl Playable for Position {
    type Move = ferz_chess::Move;

    const START: Self = Self::START;

    #[inline]
    fn set_up(variant: Variant, fen: Option<&str>) -> Option<Start<Self>> {
        let read = |fen| read_fen(fen, variant.castling_mode()).map_err(Cause::Position);
        variant.is_chess().then(|| fen.map_or(Ok((Self::START, None)), read))
    }

    #[inline]
    fn as_chess(&self) -> Option<&Position> {
        Some(self)
    }

    fn chess_game(game: &Game) -> Option<Cow<'_, Game>> {
        Some(Cow::Borrowed(game))
    }

    #[inline(always)]
    fn numbering(&self) -> (u32, Color) {
        (self.fullmove_number(), self.turn())
    }

    fn allows(&self, mv: Option<Self::Move>) -> bool {
        mv.map_or(!self.is_check(), |mv| self.is_legal(mv))
    }

    #[inline(always)]
    fn advance(&self, mv: Option<Self::Move>) -> Self {
        advance(self, mv)
    }

    #[inline(always)]
    fn read(&self, word: &str) -> Result<Option<Self::Move>, MoveError> {
        match San::from_ascii(word.as_bytes()) {
            Ok(san) => san.to_move(self).map(Some),
            Err(_) => odd_move(word, self),
        }
    }

    #[inline]
    fn write(&self, mv: Self::Move, out: &mut String) {
        self.san(mv).push_onto(out);
    }

    #[inline]
    fn uci(mv: Self::Move, mode: CastlingMode) -> impl Display {
        mv.to_uci(mode)
    }
}

#[cold]
fn odd_move(word: &str, position: &Position) -> Result<Option<ferz_chess::Move>, MoveError> {
    match is_null_move(word) {
        true => position.allows(None).then_some(None).ok_or(MoveError::Illegal),
        false => read_san(word)?.to_move(position).map(Some),
    }
}

impl Playable for AnyPosition {
    type Move = AnyMove;

    const START: Self = Self::START;

    fn set_up(variant: Variant, fen: Option<&str>) -> Option<Start<Self>> {
        if let Some(start) = Position::set_up(variant, fen) {
            return Some(start.map(|(position, mended)| (position.into(), mended)));
        }
        let start = fen.map_or(Ok(variant.start()), |fen| Self::from_fen(variant, fen));
        Some(start.map(|position| (position, None)).map_err(Cause::VariantPosition))
    }

    fn as_chess(&self) -> Option<&Position> {
        self.as_chess()
    }

    fn chess_game(game: &Game<Self>) -> Option<Cow<'_, Game>> {
        game.to_chess().map(Cow::Owned)
    }

    fn numbering(&self) -> (u32, Color) {
        (self.fullmove_number(), self.turn())
    }

    fn allows(&self, mv: Option<AnyMove>) -> bool {
        mv.map_or_else(|| self.after_null().is_some(), |mv| self.is_legal(mv))
    }

    fn advance(&self, mv: Option<AnyMove>) -> Self {
        mv.map_or_else(|| self.after_null().unwrap_or(*self), |mv| self.after(mv))
    }

    fn read(&self, word: &str) -> Result<Option<AnyMove>, MoveError> {
        match self.variant() {
            _ if is_null_move(word) => self.allows(None).then_some(None).ok_or(MoveError::Illegal),
            Variant::Raumschach => self.parse_san(word).map(Some),
            _ => self.resolve(read_san(word)?).map(Some),
        }
    }

    fn write(&self, mv: AnyMove, out: &mut String) {
        out.push_str(&self.san(mv));
    }

    fn uci(mv: AnyMove, mode: CastlingMode) -> impl Display {
        mv.to_uci(mode)
    }
}
