//! Chess in which the stronger player starts without a piece.

use std::fmt;
use std::str::FromStr;

use ferz_chess::{Color, Position, Setup, Square};

/// What the giver does without. As text, `pawn`, `pawn-and-move`, `knight`, `rook` or `queen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Odds {
    /// The pawn on f2.
    Pawn,
    /// The pawn on f7; here alone the giver has Black.
    PawnAndMove,
    /// The knight on b1.
    Knight,
    /// The rook on a1.
    Rook,
    /// The queen.
    Queen,
}

/// The text names no [`Odds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the odds are pawn, pawn-and-move, knight, rook or queen")]
#[non_exhaustive]
pub struct OddsError;

impl Odds {
    /// All of them, the smallest first.
    pub const ALL: &[Self] = &[Self::Pawn, Self::PawnAndMove, Self::Knight, Self::Rook, Self::Queen];

    /// The name.
    pub const fn name(self) -> &'static str {
        ["pawn", "pawn-and-move", "knight", "rook", "queen"][self as usize]
    }

    /// The side that gives the odds.
    pub const fn giver(self) -> Color {
        if matches!(self, Self::PawnAndMove) { Color::Black } else { Color::White }
    }

    /// The first position.
    pub fn start(self) -> Position {
        let mut setup = Setup::from(Position::START);
        setup.board.set([Square::F2, Square::F7, Square::B1, Square::A1, Square::D1][self as usize], None);
        setup.validate_leniently().expect("only a castling right can have gone")
    }

    /// The odds that a game from this position is played at.
    pub fn of(start: &Position) -> Option<Self> {
        let lacks_one = start.occupied().count() == 31;
        Self::ALL.iter().copied().find(|odds| lacks_one && odds.start().board() == start.board())
    }
}

impl FromStr for Odds {
    type Err = OddsError;

    fn from_str(text: &str) -> Result<Self, OddsError> {
        Self::ALL.iter().copied().find(|odds| odds.name().eq_ignore_ascii_case(text.trim())).ok_or(OddsError)
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
