//! Where the pieces stand, on a board of any size.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use ferz_chess::Color;

use crate::{Piece, Role};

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

/// Squares are their indexes here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Board<C> {
    /// The three bits of each role's index plus one.
    planes: [C; 3],
    sides: [C; 2],
}

#[doc(hidden)]
impl<C: Cells> Board<C> {
    pub(crate) const EMPTY: Self = Self { planes: [C::NONE; 3], sides: [C::NONE; 2] };

    #[inline(always)]
    pub fn by_color(&self, color: Color) -> C {
        self.sides[color.index()]
    }

    #[inline(always)]
    pub fn by_role(&self, role: Role) -> C {
        let plane = |bit: usize| {
            if (role.index() + 1) >> bit & 1 == 1 { self.planes[bit] } else { !self.planes[bit] }
        };
        plane(0) & plane(1) & plane(2)
    }

    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> C {
        self.by_color(color) & self.by_role(role)
    }

    #[inline(always)]
    pub fn occupied(&self) -> C {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub fn role_at(&self, index: usize) -> Option<Role> {
        let cell = C::only(index);
        let bit = |plane: usize| usize::from((self.planes[plane] & cell).any()) << plane;
        Role::ALL.get((bit(0) | bit(1) | bit(2)).wrapping_sub(1)).copied()
    }

    pub fn piece_at(&self, index: usize) -> Option<Piece> {
        Some(self.role_at(index)?.of(if self.sides[0].has(index) { Color::White } else { Color::Black }))
    }

    /// Puts a piece on an empty square, or takes that very piece off.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, index: usize) {
        let (cell, code) = (C::only(index), piece.role.index() + 1);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = *plane ^ if code >> bit & 1 == 1 { cell } else { C::NONE };
        }
        self.sides[piece.color.index()] = self.by_color(piece.color) ^ cell;
    }
}
