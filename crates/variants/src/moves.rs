//! Moves, and their coordinates as text.

use std::fmt;
use std::str::FromStr;

use ferz_chess::{CastlingMode, MoveError, MoveKind};

use crate::{Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Special {
    Nothing,
    Castle,
    EnPassant,
}

/// A move of any variant. Castling goes from the king's square to the rook's. It prints as UCI text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
    pub(crate) special: Special,
}

impl Move {
    /// Where the piece stands.
    #[inline(always)]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece goes; in castling, where the rook stands.
    #[inline(always)]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Where the piece ends up.
    pub fn destination(self) -> Square {
        self.to_chess().map_or(self.to, |mv| mv.destination().into())
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// Whether this is castling.
    pub fn is_castle(self) -> bool {
        self.special == Special::Castle
    }

    /// Whether this is a capture en passant.
    #[inline(always)]
    pub fn is_en_passant(self) -> bool {
        self.special == Special::EnPassant
    }

    /// The move as UCI text.
    pub fn to_uci(self, mode: CastlingMode) -> UciMove {
        let to = self.to_chess().map_or(self.to, |mv| mv.to_uci(mode).to.into());
        UciMove { from: self.from, to, promotion: self.promotion }
    }

    /// The same move of chess, if its squares and its promotion exist there.
    #[inline]
    pub fn to_chess(self) -> Option<ferz_chess::Move> {
        let (from, to) = (self.from.to_chess()?, self.to.to_chess()?);
        match (self.special, self.promotion) {
            (Special::Castle, _) => Some(ferz_chess::Move::castle(from, to)),
            (Special::EnPassant, _) => Some(ferz_chess::Move::en_passant(from, to)),
            (_, Some(role)) => ferz_chess::Move::promoting(from, to, role.to_chess()?),
            (_, None) => Some(ferz_chess::Move::new(from, to)),
        }
    }
}

impl From<ferz_chess::Move> for Move {
    #[inline]
    fn from(mv: ferz_chess::Move) -> Self {
        let special = match mv.kind() {
            MoveKind::Castle => Special::Castle,
            MoveKind::EnPassant => Special::EnPassant,
            MoveKind::Normal | MoveKind::Promotion(_) => Special::Nothing,
        };
        Self {
            from: mv.from().into(),
            to: mv.to().into(),
            promotion: mv.promotion().map(Into::into),
            special,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_uci(CastlingMode::Standard).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_uci(CastlingMode::Chess960))
    }
}

/// A move as UCI text, such as `a7a8k` or `Bc1Cc2`: syntax only, until a position resolves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UciMove {
    /// The first square.
    pub from: Square,
    /// The second square.
    pub to: Square,
    /// The letter after them.
    pub promotion: Option<Role>,
}

impl UciMove {
    /// The same text in chess, if its squares and its promotion exist there.
    pub fn to_chess(self) -> Option<ferz_chess::UciMove> {
        let promotion = self.promotion.map_or(Some(None), |role| role.to_chess().map(Some))?;
        Some(ferz_chess::UciMove { from: self.from.to_chess()?, to: self.to.to_chess()?, promotion })
    }
}

impl FromStr for UciMove {
    type Err = MoveError;

    /// Also reads `x` or `-` between the squares, and `=` after them.
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let parse = || {
            let (from, [b'x' | b'-', rest @ ..] | rest) = Square::from_prefix(text.as_bytes())?;
            let (to, rest) = Square::from_prefix(rest)?;
            let promotion = match *rest {
                [] => None,
                [letter] | [b'=', letter] => Some(Role::from_char(letter.into())?),
                _ => return None,
            };
            Some(Self { from, to, promotion })
        };
        parse().ok_or(MoveError::Invalid)
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.char()))
    }
}
