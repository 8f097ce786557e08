//! One code, and what arithmetic alone can tell about it.

use std::fmt;
use std::str::FromStr;

use ferz_chess::{Color, Role, Square};

use super::{Cause, Event};
use crate::located::excerpt;

/// The `WW` of castling, en passant and promotion, and the `X` of each but promotion.
pub(super) const SPECIAL: u8 = 9;
pub(super) const QUEENSIDE: u8 = 0;
pub(super) const EN_PASSANT: u8 = 1;
pub(super) const KINGSIDE: u8 = 9;

/// Which piece a piece is. It keeps its number through the game, wherever it goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each name says it all")]
pub enum Identity {
    Pawn = 1,
    QueensBishop,
    KingsBishop,
    QueensKnight,
    KingsKnight,
    QueensRook,
    KingsRook,
    Queen,
    King,
}

impl Identity {
    /// All nine, in the order of their numbers.
    pub const ALL: [Self; 9] = [
        Self::Pawn,
        Self::QueensBishop,
        Self::KingsBishop,
        Self::QueensKnight,
        Self::KingsKnight,
        Self::QueensRook,
        Self::KingsRook,
        Self::Queen,
        Self::King,
    ];

    /// The kind of piece.
    pub fn role(self) -> Role {
        match self {
            Self::Pawn => Role::Pawn,
            Self::QueensBishop | Self::KingsBishop => Role::Bishop,
            Self::QueensKnight | Self::KingsKnight => Role::Knight,
            Self::QueensRook | Self::KingsRook => Role::Rook,
            Self::Queen => Role::Queen,
            Self::King => Role::King,
        }
    }

    fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }
}

/// A kind of code. They overlap: en passant is also a capture, and a promotion may be one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A move that takes nothing and is not special.
    Quiet,
    /// Any move that takes a piece.
    Capture,
    /// Castling, en passant or promotion.
    Special,
    /// Castling on either side.
    Castling,
    /// A capture en passant.
    EnPassant,
    /// A promotion.
    Promotion,
    /// Not a move, but an [`Event`].
    Event,
}

/// A move or an event. It is well formed, though only a position can say whether it is legal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(i32);

impl Code {
    /// The code with this value, if it is well formed.
    pub fn new(value: i32) -> Option<Self> {
        const HIGHEST: u32 = 6_400_000;
        let code = Some(Self(value)).filter(|_| value.unsigned_abs() <= HIGHEST)?;
        let is_sound = match code.event() {
            Some(Event::ILLEGAL_MOVE) if code.squares().is_some() => true,
            Some(_) => value % 100_000 == 0,
            None => code.squares().is_some() && (code.ww() == SPECIAL || code.x() > 0),
        };
        is_sound.then_some(code)
    }

    /// The code of an event that concerns `side`.
    pub fn from_event(event: Event, side: Color) -> Self {
        Self(side.pick(1, -1) * 100_000 * i32::from(event.number()))
    }

    pub(super) fn from_parts(side: Color, ww: u8, x: u8, from: Square, to: Square) -> Self {
        let number = |square: Square| i32::from(10 * (square.rank() + 1) + square.file() + 1);
        Self(
            side.pick(1, -1)
                * (100_000 * i32::from(ww) + 10_000 * i32::from(x) + 100 * number(from) + number(to)),
        )
    }

    /// The integer.
    pub fn value(self) -> i32 {
        self.0
    }

    fn ww(self) -> u8 {
        (self.0.unsigned_abs() / 100_000) as u8
    }

    fn x(self) -> u8 {
        (self.0.unsigned_abs() / 10_000 % 10) as u8
    }

    /// The side that moves, or that the event concerns.
    pub fn side(self) -> Color {
        if self.0 < 0 { Color::Black } else { Color::White }
    }

    /// The event, if this is not a move.
    pub fn event(self) -> Option<Event> {
        Event::new(self.ww())
    }

    /// The origin and the destination of a move, or of an attempt at an illegal one.
    pub fn squares(self) -> Option<(Square, Square)> {
        let square = |number: u32| {
            Square::from_coords(
                ((number % 10) as u8).wrapping_sub(1),
                ((number / 10 % 10) as u8).wrapping_sub(1),
            )
        };
        square(self.0.unsigned_abs() / 100).zip(square(self.0.unsigned_abs()))
    }

    /// The piece that moves: in castling, the king.
    pub fn mover(self) -> Option<Identity> {
        match (self.ww(), self.x()) {
            (SPECIAL, QUEENSIDE | KINGSIDE) => Some(Identity::King),
            (SPECIAL, _) => Some(Identity::Pawn),
            (_, x) => Identity::from_number(x),
        }
    }

    /// The piece that is taken. The code of a promotion does not tell.
    pub fn captured(self) -> Option<Identity> {
        match (self.ww(), self.x()) {
            (SPECIAL, x) => (x == EN_PASSANT).then_some(Identity::Pawn),
            (ww, _) => Identity::from_number(ww),
        }
    }

    /// The piece that a pawn becomes.
    pub fn promotion(self) -> Option<Identity> {
        Identity::from_number(self.x()).filter(|_| self.ww() == SPECIAL && (2..=8).contains(&self.x()))
    }

    /// Whether the code is of this kind.
    pub fn is(self, kind: Kind) -> bool {
        let changes_file = || self.squares().is_some_and(|(from, to)| from.file() != to.file());
        match kind {
            Kind::Quiet => self.ww() == 0,
            Kind::Capture => self.captured().is_some() || self.promotion().is_some() && changes_file(),
            Kind::Special => self.ww() == SPECIAL,
            Kind::Castling => self.ww() == SPECIAL && matches!(self.x(), QUEENSIDE | KINGSIDE),
            Kind::EnPassant => self.ww() == SPECIAL && self.x() == EN_PASSANT,
            Kind::Promotion => self.promotion().is_some(),
            Kind::Event => self.event().is_some(),
        }
    }
}

impl FromStr for Code {
    type Err = Cause;

    fn from_str(word: &str) -> Result<Self, Cause> {
        let value = word.parse().or_else(|_| word.replace(['−', '–'], "-").parse());
        value.ok().and_then(Self::new).ok_or_else(|| Cause::Invalid(excerpt(word)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Picks codes. One passes if it meets each field that is not empty; the default lets all pass.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// The side that it must concern.
    pub side: Option<Color>,
    /// The pieces of which one must be the mover.
    pub pieces: Vec<Identity>,
    /// The kinds of which it must be one.
    pub kinds: Vec<Kind>,
}

impl Filter {
    /// Whether the code passes.
    pub fn passes(&self, code: Code) -> bool {
        self.side.is_none_or(|side| side == code.side())
            && (self.pieces.is_empty() || code.mover().is_some_and(|mover| self.pieces.contains(&mover)))
            && (self.kinds.is_empty() || self.kinds.iter().any(|&kind| code.is(kind)))
    }
}
