//! A move in 16 bits.

use core::num::NonZeroU16;

use crate::{Role, Square};

/// A move, in 16 bits; so is an `Option<Move>`. Castling goes from the king's square to the rook's.
///
/// It prints as UCI text with standard castling; see [`Move::to_uci`] for Chess960.
///
/// ```
/// use ferz_chess::{Move, Position, Square};
///
/// let mv = Move::new(Square::G1, Square::F3);
/// assert!(Position::START.is_legal(mv));
/// assert_eq!(Move::from_bits(mv.to_bits()), Some(mv));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

/// What sort of move a [`Move`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// Any move or capture that is none of the others.
    Normal,
    /// Castling.
    Castle,
    /// A capture en passant.
    EnPassant,
    /// A pawn's move or capture onto the last rank, and what it becomes.
    Promotion(Role),
}

// The top four bits. None is zero, which leaves that value to `None`. A promotion has its role's index.
const NORMAL: u16 = 8;
const CASTLE: u16 = 9;
const EN_PASSANT: u16 = 10;

impl Move {
    #[inline(always)]
    const fn with_flag(from: Square, to: Square, flag: u16) -> Self {
        Self(NonZeroU16::new(flag << 12 | (to as u16) << 6 | from as u16).expect("no flag is zero"))
    }

    /// A move of kind [`MoveKind::Normal`].
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self::with_flag(from, to, NORMAL)
    }

    /// Castling with the king and the rook on these squares.
    #[inline(always)]
    pub const fn castle(king: Square, rook: Square) -> Self {
        Self::with_flag(king, rook, CASTLE)
    }

    /// A capture en passant; `to` is where the capturing pawn lands.
    #[inline(always)]
    pub const fn en_passant(from: Square, to: Square) -> Self {
        Self::with_flag(from, to, EN_PASSANT)
    }

    /// A promotion, unless `role` is a pawn or a king.
    #[inline(always)]
    pub const fn promoting(from: Square, to: Square, role: Role) -> Option<Self> {
        match role {
            Role::Pawn | Role::King => None,
            _ => Some(Self::with_flag(from, to, role as u16)),
        }
    }

    /// The four promotions between two squares, the queen first.
    #[inline(always)]
    pub const fn promotions(from: Square, to: Square) -> [Self; 4] {
        [
            Self::with_flag(from, to, Role::Queen as u16),
            Self::with_flag(from, to, Role::Knight as u16),
            Self::with_flag(from, to, Role::Rook as u16),
            Self::with_flag(from, to, Role::Bishop as u16),
        ]
    }

    /// The move with these bits, if they are [`to_bits`](Self::to_bits) of some move. 0 is none.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        match (bits >> 12, NonZeroU16::new(bits)) {
            (1..=4 | NORMAL | CASTLE | EN_PASSANT, Some(bits)) => Some(Self(bits)),
            _ => None,
        }
    }

    /// The origin in bits 0-5, the destination in bits 6-11, and above them 1-4 for a promotion to a
    /// knight, bishop, rook or queen, 8 for a normal move, 9 for castling and 10 for en passant.
    #[inline(always)]
    pub const fn to_bits(self) -> u16 {
        self.0.get()
    }

    /// Where the piece stands.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.to_bits() as u32)
    }

    /// Where the piece goes; in castling, where the rook stands.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.to_bits() as u32 >> 6)
    }

    /// Where the piece ends up; in castling, the king's square on the c- or g-file.
    #[inline(always)]
    pub const fn destination(self) -> Square {
        match self.castling_side() {
            Some(side) => self.from().on_file(side.king_file()),
            None => self.to(),
        }
    }

    /// What sort of move this is.
    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        match self.to_bits() >> 12 {
            NORMAL => MoveKind::Normal,
            CASTLE => MoveKind::Castle,
            EN_PASSANT => MoveKind::EnPassant,
            1 => MoveKind::Promotion(Role::Knight),
            2 => MoveKind::Promotion(Role::Bishop),
            3 => MoveKind::Promotion(Role::Rook),
            _ => MoveKind::Promotion(Role::Queen),
        }
    }

    /// Whether the kind is [`MoveKind::Normal`].
    #[inline(always)]
    pub const fn is_normal(self) -> bool {
        self.to_bits() >> 12 == NORMAL
    }

    /// Whether this is castling.
    #[inline(always)]
    pub const fn is_castle(self) -> bool {
        self.to_bits() >> 12 == CASTLE
    }

    /// Whether this is a capture en passant.
    #[inline(always)]
    pub const fn is_en_passant(self) -> bool {
        self.to_bits() >> 12 == EN_PASSANT
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        let flag = self.to_bits() >> 12;
        if flag < NORMAL { Role::from_code(flag as usize + 1) } else { None }
    }

    /// The wing, if this is castling.
    #[inline(always)]
    pub const fn castling_side(self) -> Option<CastlingSide> {
        if self.is_castle() { Some(CastlingSide::of(self.from(), self.to())) } else { None }
    }
}

/// The wing that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// `O-O`, towards the h-file.
    KingSide,
    /// `O-O-O`, towards the a-file.
    QueenSide,
}

impl CastlingSide {
    /// The king's side, then the queen's.
    pub const ALL: [Self; 2] = [Self::KingSide, Self::QueenSide];

    #[inline(always)]
    pub(crate) const fn of(king: Square, rook: Square) -> Self {
        if rook as u8 > king as u8 { Self::KingSide } else { Self::QueenSide }
    }

    /// The file that the king lands on.
    #[inline(always)]
    pub const fn king_file(self) -> u8 {
        if matches!(self, Self::KingSide) { 6 } else { 2 }
    }

    /// The file that the rook lands on.
    #[inline(always)]
    pub const fn rook_file(self) -> u8 {
        if matches!(self, Self::KingSide) { 5 } else { 3 }
    }
}

/// Why text or bits name no move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not move notation at all.
    #[error("not valid move notation")]
    Invalid,
    /// It is well formed, and no legal move fits it.
    #[error("illegal move")]
    Illegal,
    /// Several legal moves fit it.
    #[error("ambiguous move")]
    Ambiguous,
}
