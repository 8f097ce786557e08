//! Sets of squares.

use core::{fmt, ops};

use crate::{Color, Square};

/// A set of squares: bit `n` stands for the square numbered `n`.
///
/// `&`, `|`, `^` and `!` are the set operations, and a `for` loop visits the squares from a1 up.
///
/// ```
/// use ferz_chess::{Bitboard, Square};
///
/// let crossing = Bitboard::file_of(Square::E2) & Bitboard::rank_of(Square::A4);
/// assert_eq!(crossing.into_iter().collect::<Vec<_>>(), [Square::E4]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(transparent)]
pub struct Bitboard(pub u64);

pub(crate) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: u64 = FILE_A << 7;

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const FULL: Self = Self(!0);
    /// The squares of a1's colour.
    pub const DARK: Self = Self(0xAA55_AA55_AA55_AA55);
    /// The squares of h1's colour.
    pub const LIGHT: Self = Self(!Self::DARK.0);

    /// The file that `square` is on.
    #[inline(always)]
    pub const fn file_of(square: Square) -> Self {
        Self(FILE_A << square.file())
    }

    /// The rank that `square` is on.
    #[inline(always)]
    pub const fn rank_of(square: Square) -> Self {
        Self(0xFF << (square as u8 & 56))
    }

    /// The rank that `color`'s pieces start on.
    #[inline(always)]
    pub const fn back_rank(color: Color) -> Self {
        Self(color.pick(0xFF, 0xFF << 56))
    }

    /// Whether the set holds no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds a square.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether the set holds two squares or more.
    #[inline(always)]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of squares.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds `square`.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square as u8 & 1 != 0
    }

    /// The square with the lowest number.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(self.0.trailing_zeros())) } else { None }
    }

    /// The square with the highest number.
    #[inline(always)]
    pub const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::wrapping(63 - self.0.leading_zeros())) } else { None }
    }

    /// Adds `step` to the number of every square, losing those that leave 0..64.
    #[inline(always)]
    pub(crate) const fn shifted(self, step: i32) -> Self {
        Self(if step > 0 { self.0 << step } else { self.0 >> -step })
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, $symbol:tt) => {
        impl<T: Into<Bitboard>> ops::$operator<T> for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                Self(self.0 $symbol other.into().0)
            }
        }

        impl<T: Into<Bitboard>> ops::$assign<T> for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: T) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, &);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, ^);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        square.bitboard()
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], from a1 up.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl Square {
    /// The set of this square alone.
    #[inline(always)]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self as u8)
    }
}
