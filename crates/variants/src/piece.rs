//! The pieces of all the variants.

use ferz_chess::Color;

/// A kind of piece. [`Variant::name_of`](crate::Variant::name_of) says what it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// `P`
    Pawn,
    /// `N`
    Knight,
    /// `B`; in Chaturanga, the elephant.
    Bishop,
    /// `R`
    Rook,
    /// `Q`; in Chaturanga, the ferz.
    Queen,
    /// `K`
    King,
    /// `U`, which only Raumschach has.
    Unicorn,
}

impl Role {
    /// Every role, in the order of [`index`](Self::index).
    pub const ALL: &[Self] =
        &[Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King, Self::Unicorn];

    /// From 0 for a pawn. Those of chess have the same numbers there.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The role with this letter, in either case.
    pub fn from_char(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|role| role.char() == letter.to_ascii_lowercase())
    }

    /// The letter, in lower case.
    pub const fn char(self) -> char {
        b"pnbrqku"[self.index()] as char
    }

    /// The piece of this role and the given colour.
    #[inline(always)]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    /// The role of chess with the same letter.
    #[inline]
    pub fn to_chess(self) -> Option<ferz_chess::Role> {
        ferz_chess::Role::ALL.get(self.index()).copied()
    }
}

impl From<ferz_chess::Role> for Role {
    #[inline]
    fn from(role: ferz_chess::Role) -> Self {
        Self::ALL[role.index()]
    }
}

/// A role with a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The FEN letter: upper case for White.
    pub const fn char(self) -> char {
        self.color.pick(self.role.char().to_ascii_uppercase(), self.role.char())
    }
}
