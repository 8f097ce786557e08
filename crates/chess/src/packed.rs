//! Boards and positions as bytes.

use crate::{Bitboard, Board, Color, Position, PositionError, Role, Setup, Square};

const VERSION: u8 = 1;
const NO_SQUARE: u8 = 64;

/// Why bytes are no packed position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnpackError {
    /// They are in a version of the format that this release does not know.
    #[error("packed position of unknown version {0}")]
    Version(u8),
    /// A field holds a value that it cannot have.
    #[error("damaged packed position")]
    Damaged,
    /// The position is not valid.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Board {
    /// The board in 24 bytes, unless it has more than 32 pieces.
    ///
    /// The occupied squares come first, as 64 little-endian bits. Each piece then has four bits, from a1 up
    /// and the low half of a byte first: 1 for a pawn to 6 for a king, plus 8 for Black.
    #[inline]
    pub fn pack(&self) -> Option<[u8; 24]> {
        let mut bytes = [0; 24];
        bytes[..8].copy_from_slice(&self.occupied().0.to_le_bytes());
        for (index, square) in self.occupied().into_iter().enumerate() {
            let nibble =
                self.code_at(square) as u8 + 8 * u8::from(self.by_color(Color::Black).contains(square));
            *bytes.get_mut(8 + index / 2)? |= nibble << (index % 2 * 4);
        }
        Some(bytes)
    }

    /// The board that [`pack`](Self::pack) wrote, unless the bytes are damaged.
    #[inline(always)]
    pub fn unpack(bytes: &[u8; 24]) -> Option<Self> {
        let occupied = u64::from_le_bytes(*bytes.first_chunk()?);
        let mut nibbles = u128::from_le_bytes(*bytes.last_chunk()?);
        let mut bits = [0; 4];
        for square in Bitboard(occupied) {
            for (place, plane) in bits.iter_mut().enumerate() {
                *plane |= (nibbles as u64 >> place & 1) << square as u8;
            }
            nibbles >>= 4;
        }
        let [low, middle, high, black] = bits;
        let board = Self { planes: [low, middle, high], sides: [occupied ^ black, black] };
        let no_code_7 = (board.by_role(Role::King) & board.by_role(Role::Queen)).is_empty();
        (nibbles == 0 && low | middle | high == occupied && no_code_7).then_some(board)
    }
}

impl Position {
    /// The position in 32 bytes, which every later release reads.
    ///
    /// | Bytes | Hold |
    /// |---|---|
    /// | 0 | The version, 1 |
    /// | 1-24 | [`Board::pack`] |
    /// | 25, 26 | The files of White's and of Black's castling rooks, as bits |
    /// | 27 | The en passant square, or 64; plus 128 if Black is to move |
    /// | 28-31 | The halfmove clock and the move number, each in 16 little-endian bits |
    ///
    /// ```
    /// use ferz_chess::Position;
    ///
    /// assert_eq!(Position::unpack(&Position::START.pack()), Ok(Position::START));
    /// ```
    pub fn pack(&self) -> [u8; 32] {
        let mut bytes = [VERSION; 32];
        bytes[1..25].copy_from_slice(&self.board.pack().unwrap_or_default());
        [bytes[25], _, _, _, _, _, _, bytes[26]] = self.castling_rooks.0.to_le_bytes();
        bytes[27] = self.en_passant.map_or(NO_SQUARE, |square| square as u8) | (self.turn as u8) << 7;
        [bytes[28], bytes[29]] = self.halfmove_clock.to_le_bytes();
        [bytes[30], bytes[31]] = self.fullmove_number.to_le_bytes();
        bytes
    }

    /// The position that [`pack`](Self::pack) wrote.
    ///
    /// # Errors
    /// If the bytes are of another version, or damaged.
    pub fn unpack(bytes: &[u8; 32]) -> Result<Self, UnpackError> {
        let [version, board @ .., white_rooks, black_rooks, state, _, _, _, _] = bytes;
        if *version != VERSION {
            return Err(UnpackError::Version(*version));
        }
        if state & 127 > NO_SQUARE {
            return Err(UnpackError::Damaged);
        }
        let setup = Setup {
            board: Board::unpack(board).ok_or(UnpackError::Damaged)?,
            turn: Color::ALL[usize::from(state >> 7)],
            castling_rooks: Bitboard(u64::from(*white_rooks) | u64::from(*black_rooks) << 56),
            en_passant: Square::from_index(usize::from(state & 127)),
            halfmove_clock: u16::from_le_bytes([bytes[28], bytes[29]]),
            fullmove_number: u16::from_le_bytes([bytes[30], bytes[31]]),
        };
        Ok(setup.validate()?)
    }
}
