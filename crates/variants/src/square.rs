//! Squares of the flat board, and cells of the cube.

use std::fmt;

use crate::Variant;

/// Marks the cells of the cube.
const IN_CUBE: u8 = 128;

/// A square such as `e4`, or a cell of Raumschach such as `Cc3`. [`Variant::square`] makes one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    #[inline(always)]
    pub(crate) const fn new(variant: Variant, index: usize) -> Self {
        Self(index as u8 | if variant.levels() > 1 { IN_CUBE } else { 0 })
    }

    const fn width(self) -> u8 {
        if self.0 < IN_CUBE { 8 } else { 5 }
    }

    /// Its place in [`Variant::squares`].
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & !IN_CUBE) as usize
    }

    /// From 0 for the a-file.
    pub const fn file(self) -> u8 {
        self.index() as u8 % self.width()
    }

    /// From 0 for the first rank.
    pub const fn rank(self) -> u8 {
        self.index() as u8 / self.width() % self.width()
    }

    /// From 0 for level A, or for a flat board.
    pub const fn level(self) -> u8 {
        self.index() as u8 / (self.width() * self.width())
    }

    /// Whether it has the colour of the first square.
    pub const fn is_dark(self) -> bool {
        (self.file() + self.rank() + self.level()).is_multiple_of(2)
    }

    /// The same square of chess, unless it is in the cube.
    #[inline]
    pub const fn to_chess(self) -> Option<ferz_chess::Square> {
        ferz_chess::Square::from_index(self.0 as usize)
    }

    /// The square that the text starts with, in any case, and the rest of the text.
    pub(crate) fn from_prefix(text: &[u8]) -> Option<(Self, &[u8])> {
        let letter = |byte: u8| byte.to_ascii_lowercase().wrapping_sub(b'a');
        match *text {
            [file, rank @ b'1'..=b'8', ref rest @ ..] => {
                Some((Variant::Chess.square(0, letter(file), rank - b'1')?, rest))
            }
            [level, file, rank @ b'1'..=b'5', ref rest @ ..] => {
                Some((Variant::Raumschach.square(letter(level), letter(file), rank - b'1')?, rest))
            }
            _ => None,
        }
    }
}

impl Variant {
    /// The square with these coordinates, each from 0, if there is one.
    pub const fn square(self, level: u8, file: u8, rank: u8) -> Option<Square> {
        let width = self.width();
        if level >= self.levels() || file >= width || rank >= width {
            return None;
        }
        Some(Square::new(self, ((level * width + rank) * width + file) as usize))
    }

    /// Every square: level by level, and in each rank by rank.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.levels() * self.width() * self.width()).map(move |index| Square::new(self, index.into()))
    }
}

impl From<ferz_chess::Square> for Square {
    #[inline]
    fn from(square: ferz_chess::Square) -> Self {
        Self(square as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'A' + self.level(), b'a' + self.file(), b'1' + self.rank()];
        f.pad(str::from_utf8(&name[usize::from(self.0 < IN_CUBE)..]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
