//! What sets one variant apart from another.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use ferz_chess::Color;

use crate::variant_position::VariantPosition;
use crate::{Piece, Role, Variant};

/// A set of squares, one bit for each.
#[doc(hidden)]
pub trait Cells:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;

    fn only(index: usize) -> Self;
    fn has(self, index: usize) -> bool;
    fn count(self) -> usize;
    /// Removes the lowest square, and returns it.
    fn pop(&mut self) -> Option<usize>;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! cells {
    ($($bits:ty),*) => {$(
        impl Cells for $bits {
            const NONE: Self = 0;

            #[inline(always)]
            fn only(index: usize) -> Self {
                Self::wrapping_shl(1, index as u32)
            }

            #[inline(always)]
            fn has(self, index: usize) -> bool {
                self.wrapping_shr(index as u32) & 1 != 0
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn pop(&mut self) -> Option<usize> {
                let index = std::num::NonZero::new(*self)?.trailing_zeros();
                *self &= *self - 1;
                Some(index as usize)
            }
        }
    )*};
}

cells!(u64, u128);

/// What becomes of a side that has no move and is not in check.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Stalemate {
    Wins,
    Draws,
    Loses,
}

/// The rules of a variant, from which [`VariantPosition`] derives its moves and its outcomes.
#[doc(hidden)]
pub trait Rules: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    type Cells: Cells;

    const VARIANT: Variant;
    /// All but the pawn.
    const PIECES: &[Role];
    /// Whether a king must be kept from capture.
    const KING_IS_ROYAL: bool = true;
    const CAPTURE_IS_COMPULSORY: bool = false;
    /// Whether a pawn may step twice, and be taken en passant. That needs the flat board.
    const HAS_DOUBLE_STEP: bool = false;
    const STALEMATE: Stalemate;
    /// So many without a capture or a pawn move draw.
    const DRAWING_PLIES: u32 = 100;

    /// Where a piece could capture.
    fn attacks(piece: Piece, from: usize, occupied: Self::Cells) -> Self::Cells;

    /// A pawn's single steps, blocked or not.
    fn pawn_steps(color: Color, from: usize) -> Self::Cells;

    fn promotion_zone(color: Color) -> Self::Cells;

    /// Whether `color` could not win even with the opponent's help. It may miss rare cases.
    #[inline(always)]
    fn cannot_win(position: &VariantPosition<Self>, color: Color) -> bool {
        position.by_color(color) == position.pieces(color, Role::King)
    }

    /// Whether the game is drawn for lack of material.
    #[inline(always)]
    fn is_dead(position: &VariantPosition<Self>) -> bool {
        Self::cannot_win(position, Color::White) && Self::cannot_win(position, Color::Black)
    }
}
