//! Unchecked positions, and their validation.

use crate::{Bitboard, Board, CastlingMode, CastlingSide, Color, Position, Role, Square, zobrist};

/// The parts of a position, unchecked: what an editor holds, or a FEN says.
///
/// ```
/// use ferz_chess::{Color, Position, PositionError, Setup, Square};
///
/// let mut setup = Setup::from(Position::START);
/// setup.board.set(Square::B1, None);
/// assert!(setup.validate().is_ok());
/// setup.board.set(Square::E8, None);
/// assert_eq!(setup.validate(), Err(PositionError::MissingKing(Color::Black)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The squares of the rooks that may still castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just skipped.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The number of the move; 0 is taken as 1.
    pub fullmove_number: u16,
}

/// What is wrong with a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A side has no king.
    #[error("{0} has no king")]
    MissingKing(Color),
    /// A side has several kings.
    #[error("{0} has more than one king")]
    TooManyKings(Color),
    /// A side has more than 16 pieces.
    #[error("{0} has more than 16 pieces")]
    TooManyPieces(Color),
    /// A pawn stands on the first or the last rank.
    #[error("a pawn cannot stand on {0}")]
    PawnOnBackRank(Square),
    /// The king of the side that is not to move could be taken.
    #[error("{0} is in check but not to move")]
    OpponentInCheck(Color),
    /// A castling right lacks its rook or its king, or is a second one on its wing.
    #[error("the castling right for {0} needs one unmoved rook there and the king on that rank")]
    InvalidCastling(Square),
    /// No pawn can just have skipped the en passant square.
    #[error("no pawn can just have skipped the en passant square {0}")]
    InvalidEnPassant(Square),
    /// In standard chess, a castling right whose king or rook has left its square.
    #[error("only in Chess960 could the king still castle with the rook on {0}")]
    Chess960Castling(Square),
}

impl Setup {
    /// An empty board with White to move.
    pub const EMPTY: Self = Self {
        board: Board::EMPTY,
        turn: Color::White,
        castling_rooks: Bitboard::EMPTY,
        en_passant: None,
        halfmove_clock: 0,
        fullmove_number: 1,
    };

    /// Makes a position. It need not be reachable from the start, as long as the rules apply to it.
    ///
    /// # Errors
    /// The first thing found wrong.
    #[inline]
    pub fn validate(&self) -> Result<Position, PositionError> {
        self.validate_hashed(zobrist::board(&self.board))
    }

    /// As [`validate`](Self::validate), after dropping castling rights and an en passant square that the
    /// board contradicts. The rights of Chess960 stay: see [`mend`](Self::mend).
    ///
    /// # Errors
    /// The first other thing found wrong.
    pub fn validate_leniently(&self) -> Result<Position, PositionError> {
        Ok(self.mend(CastlingMode::Chess960)?.0)
    }

    #[inline]
    pub(crate) fn validate_hashed(&self, board_hash: u64) -> Result<Position, PositionError> {
        let board = self.board;
        for color in Color::ALL {
            let kings = board.pieces(color, Role::King);
            let king = kings.first().ok_or(PositionError::MissingKing(color))?;
            if kings.several() {
                return Err(PositionError::TooManyKings(color));
            }
            if board.by_color(color).count() > 16 {
                return Err(PositionError::TooManyPieces(color));
            }
            if color != self.turn && board.attackers_of(self.turn, king, board.occupied()).any() {
                return Err(PositionError::OpponentInCheck(color));
            }
            self.check_castling(color, king)?;
        }
        let back_ranks = Bitboard::back_rank(Color::White) | Bitboard::back_rank(Color::Black);
        if let Some(pawn) = (board.by_role(Role::Pawn) & back_ranks).first() {
            return Err(PositionError::PawnOnBackRank(pawn));
        }
        if let Some(rook) = (self.castling_rooks & !back_ranks).first() {
            return Err(PositionError::InvalidCastling(rook));
        }
        let turn_key = self.turn.pick(0, zobrist::BLACK_TO_MOVE);
        let mut position = Position {
            board,
            castling_rooks: self.castling_rooks,
            hash: board_hash ^ zobrist::castling(self.castling_rooks) ^ turn_key,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number.max(1),
            turn: self.turn,
            en_passant: None,
            skipped: None,
        };
        if let Some(skipped) = self.en_passant {
            if !could_have_skipped(&position, skipped) {
                return Err(PositionError::InvalidEnPassant(skipped));
            }
            position.set_skipped(skipped);
        }
        Ok(position)
    }

    #[inline]
    fn check_castling(&self, color: Color, king: Square) -> Result<(), PositionError> {
        let rank = Bitboard::back_rank(color);
        let mut last_side = None;
        for rook in self.castling_rooks & rank {
            let side = Some(CastlingSide::of(king, rook));
            if !rank.contains(king)
                || !self.board.pieces(color, Role::Rook).contains(rook)
                || side == last_side
            {
                return Err(PositionError::InvalidCastling(rook));
            }
            last_side = side;
        }
        Ok(())
    }
}

/// Takes the double step back, and asks whether another piece was already giving check.
fn could_have_skipped(position: &Position, skipped: Square) -> bool {
    let us = position.turn;
    let ahead = us.pick(8, -8);
    let (origin, pawn) = (skipped.wrapping_offset(ahead), skipped.wrapping_offset(-ahead));
    if skipped.relative_to(us).rank() != 5
        || !position.pieces(!us, Role::Pawn).contains(pawn)
        || (position.occupied() & (origin.bitboard() | skipped)).any()
    {
        return false;
    }
    let mut before = position.board;
    before.toggle(Role::Pawn.of(!us), origin.bitboard() | pawn);
    (before.attackers_of(!us, position.king(us), before.occupied()) & !origin.bitboard()).is_empty()
}

impl Default for Setup {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            board: position.board,
            turn: position.turn,
            castling_rooks: position.castling_rooks,
            en_passant: position.en_passant,
            halfmove_clock: position.halfmove_clock,
            fullmove_number: position.fullmove_number,
        }
    }
}
