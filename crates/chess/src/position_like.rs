//! What a game needs of its positions.

use core::fmt::{Debug, Display};

use crate::{Color, Move, MoveError, MoveList, Outcome, Position};

/// A position of chess or of a variant, for code that serves both.
///
/// [`Position`] is one, and `ferz_variants::Position` another. Each has these methods as its own, so only generic
/// code needs the trait.
///
/// ```
/// use ferz_chess::{Position, PositionLike};
///
/// fn replies(position: &impl PositionLike) -> usize {
///     position.legal_moves().into_iter().map(|mv| position.after(mv).legal_moves().len()).sum()
/// }
/// assert_eq!(replies(&Position::START), 400);
/// ```
pub trait PositionLike: Copy + Eq + Debug + Display + From<Position> {
    /// A move, which prints as UCI text.
    type Move: Copy + Eq + Debug + Display + From<Move> + TryInto<Move>;
    /// A list of moves.
    type Moves: IntoIterator<Item = Self::Move> + core::ops::Deref<Target = [Self::Move]>;

    /// The position of chess that this is, if it is one.
    fn as_chess(&self) -> Option<&Position>;
    /// The side to move.
    fn turn(&self) -> Color;
    /// Plies since the last capture or pawn move.
    fn halfmove_clock(&self) -> u32;
    /// The number of the move, from 1.
    fn fullmove_number(&self) -> u32;
    /// A hash of all that counts for repetition.
    fn zobrist(&self) -> u64;
    /// Whether this is `other` again by the rules of repetition.
    fn repeats(&self, other: &Self) -> bool;
    /// Every legal move.
    fn legal_moves(&self) -> Self::Moves;
    /// Whether a move may be played.
    fn is_legal(&self, mv: Self::Move) -> bool;
    /// The position after a legal move.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;
    /// The position after passing, if that can be done.
    fn after_null(&self) -> Option<Self>;
    /// The end of the game, as far as one position shows it.
    fn outcome(&self) -> Option<Outcome>;
    /// The legal move that SAN text names.
    fn parse_san(&self, text: &str) -> Result<Self::Move, MoveError>;
    /// The legal move that UCI text names.
    fn parse_uci(&self, text: &str) -> Result<Self::Move, MoveError>;
}

/// Implements [`PositionLike`] with a type's own methods of the same names.
#[doc(hidden)]
#[macro_export]
macro_rules! position_like {
    ($(fn $name:ident($($argument:ident: $type:ty)?) -> $output:ty;)*) => {$(
        #[inline(always)]
        fn $name(&self $(, $argument: $type)?) -> $output {
            Self::$name(self $(, $argument)?)
        }
    )*};
    ($position:ty, $move:ty, $moves:ty) => {
        impl $crate::PositionLike for $position {
            type Move = $move;
            type Moves = $moves;

            $crate::position_like! {
                fn as_chess() -> Option<&$crate::Position>;
                fn turn() -> $crate::Color;
                fn halfmove_clock() -> u32;
                fn fullmove_number() -> u32;
                fn zobrist() -> u64;
                fn repeats(other: &Self) -> bool;
                fn legal_moves() -> $moves;
                fn is_legal(mv: $move) -> bool;
                fn after(mv: $move) -> Self;
                fn after_null() -> Option<Self>;
                fn outcome() -> Option<$crate::Outcome>;
                fn parse_san(text: &str) -> Result<$move, $crate::MoveError>;
                fn parse_uci(text: &str) -> Result<$move, $crate::MoveError>;
            }
        }
    };
}

impl Position {
    #[inline(always)]
    const fn as_chess(&self) -> Option<&Self> {
        Some(self)
    }
}

position_like!(Position, Move, MoveList);
