//! The one way to read a FEN that a person or a position editor wrote.

use crate::{Bitboard, CastlingMode, Color, FenError, Position, PositionError, Role, Setup};

/// A position, and why a castling right or the en passant square was dropped from it, if one was.
pub type Mended<P = Position> = (P, Option<PositionError>);

impl Position {
    /// Reads a FEN, dropping castling rights and an en passant square that the board contradicts.
    ///
    /// In standard chess a right needs the king on the e-file and the rook in its corner. A FEN that shows itself
    /// to be of Chess960 is read as that in either mode: it names a rook by its file, or is a Chess960 start.
    ///
    /// ```
    /// use ferz_chess::{CastlingMode, Position};
    ///
    /// let (position, reason) = Position::mend_fen("r3k3/8/8/8/8/8/8/R4RK1 w KQq -", CastlingMode::Standard)?;
    /// assert_eq!(position.to_string(), "r3k3/8/8/8/8/8/8/R4RK1 w q - 0 1");
    /// assert!(reason.is_some());
    /// # Ok::<(), ferz_chess::FenError>(())
    /// ```
    ///
    /// # Errors
    /// The first field that is wrong, or what else is wrong with the position.
    pub fn mend_fen(fen: &str, mode: CastlingMode) -> Result<Mended, FenError> {
        let setup: Setup = fen.parse()?;
        let rights = fen.split_ascii_whitespace().nth(2).unwrap_or_default();
        let names_a_file = rights.bytes().any(|letter| matches!(letter.to_ascii_lowercase(), b'a'..=b'h'));
        let is_chess960 = names_a_file || is_chess960_start(&setup);
        Ok(setup.mend(if is_chess960 { CastlingMode::Chess960 } else { mode })?)
    }
}

impl Setup {
    /// Makes a position, dropping castling rights and an en passant square that the board contradicts. In the
    /// standard mode, so are all rights that only Chess960 has.
    ///
    /// # Errors
    /// The first other thing found wrong.
    pub fn mend(&self, mode: CastlingMode) -> Result<Mended, PositionError> {
        let (mut setup, mut reason) = (*self, None);
        loop {
            let error = match setup.validate() {
                Ok(position) => match position.chess960_rook().filter(|_| mode == CastlingMode::Standard) {
                    Some(rook) => PositionError::Chess960Castling(rook),
                    None => return Ok((position, reason)),
                },
                Err(error) => error,
            };
            match error {
                PositionError::InvalidCastling(rook) | PositionError::Chess960Castling(rook) => {
                    setup.castling_rooks ^= rook;
                }
                PositionError::InvalidEnPassant(_) => setup.en_passant = None,
                _ => return Err(error),
            }
            reason.get_or_insert(error);
        }
    }
}

/// Whether each side has its eight pieces on its first rank, with the king between the rooks.
fn is_chess960_start(setup: &Setup) -> bool {
    Color::ALL.into_iter().all(|color| {
        let at_home = |role| setup.board.pieces(color, role) & Bitboard::back_rank(color);
        let (rooks, king) = (at_home(Role::Rook), at_home(Role::King).first());
        Role::ALL.into_iter().all(|role| {
            at_home(role).count()
                == (Position::START.pieces(color, role) & Bitboard::back_rank(color)).count()
        }) && rooks.first() < king
            && king < rooks.last()
    })
}
