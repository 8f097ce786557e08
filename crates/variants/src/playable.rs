//! Code that takes either type of position.

use ferz_chess::{GameOf, MoveError, PositionLike};

use crate::{Move, Position};

/// A game of any variant. Only in chess does a draw wait for a claim.
pub type Game = GameOf<Position>;

/// [`ferz_chess::Position`], which is the quicker, or this crate's [`Position`], which holds any variant.
///
/// Readers, searches and players are generic over it, and answer in the types that they were asked in.
pub trait Playable:
    PositionLike<Move: Into<Move> + TryFrom<Move> + Send + Sync>
    + Into<Position>
    + TryFrom<Position>
    + Default
    + Send
    + Sync
{
    /// The position after a legal move or, for `None`, after passing.
    #[inline(always)]
    #[must_use]
    fn advance(&self, mv: Option<Self::Move>) -> Self {
        match mv {
            Some(mv) => self.after(mv),
            None => self.after_null().unwrap_or(*self),
        }
    }
}

impl Playable for ferz_chess::Position {}
impl Playable for Position {}

ferz_chess::position_like!(Position, Move, Vec<Move>);

impl TryFrom<Position> for ferz_chess::Position {
    type Error = crate::Variant;

    /// Fails with the variant that it is instead.
    fn try_from(position: Position) -> Result<Self, Self::Error> {
        position.as_chess().copied().ok_or(position.variant())
    }
}

impl TryFrom<Move> for ferz_chess::Move {
    type Error = MoveError;

    /// As [`Move::to_chess`].
    #[inline]
    fn try_from(mv: Move) -> Result<Self, MoveError> {
        mv.to_chess().ok_or(MoveError::Illegal)
    }
}
