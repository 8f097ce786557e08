//! The 64 squares.

use core::{fmt, str::FromStr};

use crate::Color;

/// A square, numbered from a1 = 0 through h1 = 7 to h8 = 63. Files and ranks count from 0.
///
/// ```
/// use ferz_chess::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!((square, square.file(), square.rank()), (Square::E4, 4, 3));
/// # Ok::<(), ferz_chess::ParseSquareError>(())
/// ```
#[rustfmt::skip]
#[expect(missing_docs, reason = "each name says it all")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    /// The square with this number, if it is below 64.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self::wrapping(index as u32)) } else { None }
    }

    /// The square on this file and rank, if both are below 8.
    #[inline(always)]
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::wrapping((rank * 8 + file) as u32)) } else { None }
    }

    #[inline(always)]
    #[expect(unsafe_code)]
    pub(crate) const fn wrapping(index: u32) -> Self {
        // SAFETY: the enum is a `u8` with a variant for each of 0..64.
        unsafe { core::mem::transmute(index as u8 & 63) }
    }

    #[inline(always)]
    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::from_coords(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    #[inline(always)]
    pub(crate) const fn ascii(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    /// The square's number.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// From 0 for the a-file to 7 for the h-file.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self as u8 & 7
    }

    /// From 0 for the first rank to 7 for the eighth.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self as u8 >> 3
    }

    /// The square as `color` sees it: for Black, a8 becomes a1.
    #[inline(always)]
    pub const fn relative_to(self, color: Color) -> Self {
        Self::wrapping(self as u32 ^ color.pick(0, 56))
    }

    /// The number of king moves to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// The square whose number is `step` higher, wrapping round at 64.
    #[inline(always)]
    pub const fn wrapping_offset(self, step: i32) -> Self {
        Self::wrapping((self as u32).wrapping_add_signed(step))
    }

    #[inline(always)]
    pub(crate) const fn on_file(self, file: u8) -> Self {
        Self::wrapping((self as u8 & 56 | file) as u32)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::pad(f, &self.ascii())
    }
}

/// The text is not a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a square from a1 to h8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match *text.as_bytes() {
            [file, rank] => Self::from_ascii(file, rank).ok_or(ParseSquareError),
            _ => Err(ParseSquareError),
        }
    }
}
