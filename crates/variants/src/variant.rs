//! The games by name.

use std::fmt;
use std::str::FromStr;

use ferz_chess::CastlingMode;

use crate::Role;

/// A game of the chess family. As text it is its [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Standard chess.
    #[default]
    Chess,
    /// Chess with a shuffled first rank.
    Chess960,
    /// Captures are compulsory, and the side with no piece or no move wins.
    Antichess,
    /// The ancestor of chess, with a ferz and elephants for the queen and the bishops.
    Chaturanga,
    /// Chess in a cube of five by five by five.
    Raumschach,
}

/// The text names no [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the variants are chess, chess960, antichess, chaturanga and raumschach")]
#[non_exhaustive]
pub struct VariantError;

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] =
        &[Self::Chess, Self::Chess960, Self::Antichess, Self::Chaturanga, Self::Raumschach];

    /// The name in lower case, as commands and protocols have it.
    pub const fn name(self) -> &'static str {
        ["chess", "chess960", "antichess", "chaturanga", "raumschach"][self as usize]
    }

    /// The name with a capital, as PGN has it.
    pub const fn title(self) -> &'static str {
        ["Chess", "Chess960", "Antichess", "Chaturanga", "Raumschach"][self as usize]
    }

    /// How it differs from chess, in a sentence or two.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Chess => "Checkmate the king to win.",
            Self::Chess960 => "The first rank is shuffled. To castle, move the king onto its rook.",
            Self::Antichess => {
                "You must capture when you can. Lose all your pieces, or have no move, to win."
            }
            Self::Chaturanga => {
                "The ferz (Q) steps one square diagonally, and the elephant (B) leaps two. Pawns step once."
            }
            Self::Raumschach => {
                "The five boards are levels of a cube. Unicorns (U) move through its corners."
            }
        }
    }

    /// Whether the rules are those of chess, as they are in Chess960.
    pub const fn is_chess(self) -> bool {
        matches!(self, Self::Chess | Self::Chess960)
    }

    /// How castling is written in UCI text.
    pub const fn castling_mode(self) -> CastlingMode {
        if matches!(self, Self::Chess960) { CastlingMode::Chess960 } else { CastlingMode::Standard }
    }

    /// The number of files, which is also that of ranks.
    pub const fn width(self) -> u8 {
        if matches!(self, Self::Raumschach) { 5 } else { 8 }
    }

    /// The number of boards, one above another.
    pub const fn levels(self) -> u8 {
        if matches!(self, Self::Raumschach) { 5 } else { 1 }
    }

    /// What a pawn may become, the usual choice first.
    pub const fn promotions(self) -> &'static [Role] {
        use Role::{Bishop, King, Knight, Queen, Rook, Unicorn};
        match self {
            Self::Chess | Self::Chess960 => &[Queen, Rook, Bishop, Knight],
            Self::Antichess => &[Queen, Rook, Bishop, Knight, King],
            Self::Chaturanga => &[Queen],
            Self::Raumschach => &[Queen, Rook, Bishop, Knight, Unicorn],
        }
    }

    /// What a piece is called here.
    pub const fn name_of(self, role: Role) -> &'static str {
        match (self, role) {
            (Self::Chaturanga, Role::Queen) => "ferz",
            (Self::Chaturanga, Role::Bishop) => "elephant",
            _ => ["pawn", "knight", "bishop", "rook", "queen", "king", "unicorn"][role.index()],
        }
    }

    /// A piece's worth in pawns, as a beginner would count it. In antichess nothing is worth having.
    pub const fn worth(self, role: Role) -> u32 {
        let worths = match self {
            Self::Chess | Self::Chess960 => [1, 3, 3, 5, 9, 0, 0],
            Self::Antichess => [0; 7],
            Self::Chaturanga => [1, 4, 1, 6, 2, 0, 0],
            Self::Raumschach => [1, 5, 3, 3, 10, 0, 2],
        };
        worths[role.index()]
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    /// Also reads the other names in common use, in any case.
    fn from_str(text: &str) -> Result<Self, VariantError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "standard" | "normal" => Ok(Self::Chess),
            "960" | "fischerandom" => Ok(Self::Chess960),
            "giveaway" => Ok(Self::Antichess),
            name => Self::ALL.iter().copied().find(|variant| variant.name() == name).ok_or(VariantError),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
