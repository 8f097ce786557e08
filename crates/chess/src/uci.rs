//! Moves as the UCI protocol writes them.

use core::{fmt, str::FromStr};

use crate::{CastlingSide, Move, MoveError, Position, Role, Square};

/// How castling is written in UCI text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CastlingMode {
    /// As the king's move, `e1g1`. Castling that only Chess960 has is still written the other way.
    #[default]
    Standard,
    /// As king takes rook, `e1h1`.
    Chess960,
}

/// A move as UCI text, such as `e7e8q`: syntax only, until [`to_move`](Self::to_move) resolves it.
///
/// ```
/// use ferz_chess::{CastlingMode, Position};
///
/// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
/// let castle = position.parse_uci("e1g1")?;
/// assert_eq!(castle.to_uci(CastlingMode::Chess960).to_string(), "e1h1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The legal move that this names. Castling may be written in either [`CastlingMode`].
    ///
    /// # Errors
    /// [`MoveError::Illegal`].
    pub fn to_move(self, position: &Position) -> Result<Move, MoveError> {
        let Self { from, to, promotion } = self;
        let mv = match (promotion, position.role_at(from)) {
            (Some(role), _) => Move::promoting(from, to, role),
            (_, Some(Role::Pawn)) if position.en_passant == Some(to) => Some(Move::en_passant(from, to)),
            (_, Some(Role::King)) if (position.castling_rooks & position.us()).contains(to) => {
                Some(Move::castle(from, to))
            }
            (_, Some(Role::King)) if from.file() == 4 && from.distance(to) == 2 => {
                let rook = position.castling_rook(position.turn, CastlingSide::of(from, to));
                rook.map(|rook| Move::castle(from, rook)).filter(|mv| mv.destination() == to)
            }
            _ => Some(Move::new(from, to)),
        };
        mv.filter(|&mv| position.is_legal(mv)).ok_or(MoveError::Illegal)
    }
}

impl Move {
    /// The move as UCI text.
    pub fn to_uci(self, mode: CastlingMode) -> UciMove {
        let orthodox = self.from().file() == 4 && matches!(self.to().file(), 0 | 7);
        let to = if mode == CastlingMode::Standard && orthodox { self.destination() } else { self.to() };
        UciMove { from: self.from(), to, promotion: self.promotion() }
    }
}

impl Position {
    /// The legal move that UCI text names.
    ///
    /// # Errors
    /// Whether the text is invalid or illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        text.parse::<UciMove>()?.to_move(self)
    }
}

impl FromStr for UciMove {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let parse = || {
            let (&[a, b, c, d], rest) = text.as_bytes().split_first_chunk()?;
            let promotion = match *rest {
                [] => None,
                [letter] => Some(Role::from_char(char::from(letter))?),
                _ => return None,
            };
            Some(Self { from: Square::from_ascii(a, b)?, to: Square::from_ascii(c, d)?, promotion })
        };
        parse().ok_or(MoveError::Invalid)
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b], [c, d]) = (self.from.ascii(), self.to.ascii());
        match self.promotion {
            Some(role) => crate::text::pad(f, &[a, b, c, d, role.char() as u8]),
            None => crate::text::pad(f, &[a, b, c, d]),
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
        write!(f, "{}", self.to_uci(CastlingMode::Chess960))?;
        if self.is_castle() || self.is_en_passant() { write!(f, " ({:?})", self.kind()) } else { Ok(()) }
    }
}
