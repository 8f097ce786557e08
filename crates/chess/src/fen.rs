//! FEN, X-FEN and Shredder-FEN.

use core::fmt::{self, Write};
use core::str::FromStr;

use arrayvec::ArrayString;

use crate::attacks::table;
use crate::{
    Bitboard, Board, CastlingSide, Color, Piece, Position, PositionError, Role, Setup, Square, zobrist,
};

/// Why text is not the FEN of a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The board holds this character, which is no piece, digit or slash.
    #[error("the board holds {0:?}, which is no piece")]
    Character(char),
    /// This rank, counted from 1, does not add up to eight squares.
    #[error("rank {0} does not have 8 squares")]
    RankLength(u8),
    /// There are too few ranks or too many.
    #[error("the board does not have 8 ranks")]
    RankCount,
    /// The second field is wrong.
    #[error("the side to move is not w or b")]
    Turn,
    /// The third field is wrong.
    #[error("the castling rights are not -, letters of KQkq, or files")]
    Castling,
    /// The fourth field is wrong.
    #[error("the en passant field is not - or a square")]
    EnPassant,
    /// The fifth field is wrong.
    #[error("the halfmove clock is not a number from 0 to 65535")]
    HalfmoveClock,
    /// The sixth field is wrong.
    #[error("the move number is not a number from 0 to 65535")]
    FullmoveNumber,
    /// Something follows the sixth field.
    #[error("there are more than six fields")]
    ExtraField,
    /// The text is well formed, and the position is not valid.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Position {
    /// Reads FEN, X-FEN or Shredder-FEN. Missing fields are filled out from `w - - 0 1`.
    ///
    /// ```
    /// use ferz_chess::Position;
    ///
    /// assert_eq!(Position::from_fen("4k3/8/8/8/8/8/8/R3K3 b")?.to_string(), "4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
    /// assert!(Position::from_fen("8/8/8/8/8/8/8/R3K3").unwrap_err().to_string().contains("no king"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first field that is wrong, or what is wrong with the position.
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        let (setup, board_hash) = parse(fen)?;
        Ok(setup.validate_hashed(board_hash)?)
    }

    /// As [`from_fen`](Self::from_fen), but drops castling rights and an en passant square that the board
    /// contradicts. The rights of Chess960 stay: for a FEN from a user, take [`mend_fen`](Self::mend_fen).
    ///
    /// ```
    /// let position = ferz_chess::Position::from_fen_leniently("4k3/8/8/8/8/8/8/R3K3 w KQkq -")?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    /// # Ok::<(), ferz_chess::FenError>(())
    /// ```
    ///
    /// # Errors
    /// The first field that is wrong, or what else is wrong with the position.
    pub fn from_fen_leniently(fen: &str) -> Result<Self, FenError> {
        Ok(parse(fen)?.0.validate_leniently()?)
    }

    /// The FEN, for printing, with a choice of forms.
    pub fn fen(&self) -> Fen {
        Fen { setup: Setup::from(*self), shredder: false, counters: true }
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen)
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Ok(parse(fen)?.0)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Fen { setup: *self, shredder: false, counters: true }.fmt(f)
    }
}

#[inline(always)]
fn parse(fen: &str) -> Result<(Setup, u64), FenError> {
    let (board, hash, rest) = parse_board(fen.trim_ascii_start())?;
    let mut setup = Setup { board, ..Setup::EMPTY };
    let mut fields = rest.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty());
    setup.turn = match fields.next() {
        None | Some(b"w") => Color::White,
        Some(b"b") => Color::Black,
        _ => return Err(FenError::Turn),
    };
    if let Some(letters) = fields.next().filter(|&field| field != b"-") {
        for &letter in letters {
            setup.castling_rooks |= castling_rook(&board, letter).ok_or(FenError::Castling)?;
        }
    }
    setup.en_passant = match fields.next() {
        None | Some(b"-") => None,
        Some(&[file, rank]) => Some(Square::from_ascii(file, rank).ok_or(FenError::EnPassant)?),
        _ => return Err(FenError::EnPassant),
    };
    setup.halfmove_clock = fields.next().map_or(Some(0), number).ok_or(FenError::HalfmoveClock)?;
    setup.fullmove_number = fields.next().map_or(Some(1), number).ok_or(FenError::FullmoveNumber)?;
    if fields.next().is_some() { Err(FenError::ExtraField) } else { Ok((setup, hash)) }
}

/// For each byte: how many squares it covers (0 if it is no piece or digit), its role code and its colour.
static SYMBOLS: [(u8, u8, Color); 256] = table!(256, (0, 0, Color::White), |byte| {
    match (byte as u8, Piece::from_char(byte as u8 as char)) {
        (_, Some(piece)) => (1, piece.role.code() as u8, piece.color),
        (digit @ b'1'..=b'8', _) => (digit - b'0', 0, Color::White),
        _ => (0, 0, Color::White),
    }
});

/// The board, its hash, and the text after it. Pieces and digits take one path, which spares a branch.
#[inline(always)]
fn parse_board(text: &str) -> Result<(Board, u64, &[u8]), FenError> {
    let bytes = text.as_bytes();
    let (mut by_code, mut black, mut hash) = ([0u64; 8], 0, 0);
    let (mut square, mut rank_end, mut at) = (56u32, 64, 0);
    loop {
        let byte = bytes.get(at).copied().unwrap_or(b' ');
        let (width, code, color) = SYMBOLS[byte as usize];
        if width != 0 {
            let place = Square::wrapping(square);
            by_code[code as usize & 7] |= place.bitboard().0;
            black |= (color as u64) << place as u8;
            hash ^= zobrist::piece(color, code as usize, place);
            square = square.saturating_add(u32::from(width));
        } else if byte != b'/' && !byte.is_ascii_whitespace() {
            return Err(FenError::Character(text[at..].chars().next().unwrap_or(' ')));
        } else if square != rank_end {
            return Err(if at == 0 { FenError::RankCount } else { FenError::RankLength(rank_end as u8 / 8) });
        } else if (byte == b'/') == (rank_end == 8) {
            return Err(FenError::RankCount);
        } else if rank_end == 8 {
            break;
        } else {
            (square, rank_end) = (rank_end - 16, rank_end - 8);
        }
        at += 1;
    }
    let [_, pawns, knights, bishops, rooks, queens, kings, _] = by_code;
    let planes = [pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings];
    let sides = [(planes[0] | planes[1] | planes[2]) ^ black, black];
    Ok((Board { planes, sides }, hash, &bytes[at..]))
}

#[inline(always)]
fn number(digits: &[u8]) -> Option<u16> {
    digits.iter().try_fold(0u16, |value, &digit| {
        value.checked_mul(10)?.checked_add(digit.is_ascii_digit().then(|| u16::from(digit - b'0'))?)
    })
}

/// The rook that `K` or `Q` means: the outermost on that side of the king.
#[inline(always)]
fn outermost_rook(board: &Board, color: Color, side: CastlingSide) -> Option<Square> {
    let rank = Bitboard::back_rank(color);
    let king = (board.pieces(color, Role::King) & rank).first()?;
    let rooks = board.pieces(color, Role::Rook) & rank;
    let rook = if side == CastlingSide::KingSide { rooks.last() } else { rooks.first() }?;
    (CastlingSide::of(king, rook) == side).then_some(rook)
}

/// A right without its rook is given the corner, for validation to refuse or drop.
#[inline(always)]
fn castling_rook(board: &Board, letter: u8) -> Option<Square> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let on_file = |file| Square::A1.relative_to(color).on_file(file);
    Some(match letter.to_ascii_lowercase() {
        b'k' => outermost_rook(board, color, CastlingSide::KingSide).unwrap_or(on_file(7)),
        b'q' => outermost_rook(board, color, CastlingSide::QueenSide).unwrap_or(on_file(0)),
        file @ b'a'..=b'h' => on_file(file - b'a'),
        _ => return None,
    })
}

/// A position as FEN text, for printing.
///
/// By default it is X-FEN, which for standard chess is plain FEN. The en passant square is written only
/// if a capture there is legal.
///
/// ```
/// let fen = ferz_chess::Position::START.fen().shredder().without_counters();
/// assert_eq!(fen.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fen {
    setup: Setup,
    shredder: bool,
    counters: bool,
}

impl Fen {
    /// Writes every castling right as its rook's file.
    #[must_use]
    pub fn shredder(self) -> Self {
        Self { shredder: true, ..self }
    }

    /// Writes only the first four fields, as EPD has them.
    #[must_use]
    pub fn without_counters(self) -> Self {
        Self { counters: false, ..self }
    }

    fn write_board(&self, out: &mut impl Write) -> fmt::Result {
        for rank in (0..8).rev() {
            let mut gap = 0;
            for file in 0..8 {
                let piece = self.setup.board.piece_at(Square::wrapping(rank * 8 + file));
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || file == 7) {
                    out.write_char(char::from(b'0' + core::mem::take(&mut gap)))?;
                }
                piece.map_or(Ok(()), |piece| out.write_char(piece.char()))?;
            }
            out.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        Ok(())
    }

    fn write_castling(&self, out: &mut impl Write) -> fmt::Result {
        let mut none = true;
        for color in Color::ALL {
            let mut rooks = self.setup.castling_rooks & Bitboard::back_rank(color);
            while let Some(rook) = rooks.last() {
                rooks ^= rook;
                let is_outermost = |side| outermost_rook(&self.setup.board, color, side) == Some(rook);
                let letter = match CastlingSide::ALL.map(is_outermost) {
                    [true, _] if !self.shredder => 'k',
                    [_, true] if !self.shredder => 'q',
                    _ => char::from(b'a' + rook.file()),
                };
                out.write_char(color.pick(letter.to_ascii_uppercase(), letter))?;
                none = false;
            }
        }
        if none { out.write_char('-') } else { Ok(()) }
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ArrayString::<112>::new();
        self.write_board(&mut text)?;
        text.write_str(self.setup.turn.pick("w ", "b "))?;
        self.write_castling(&mut text)?;
        match self.setup.en_passant {
            Some(square) => write!(text, " {square}")?,
            None => text.write_str(" -")?,
        }
        if self.counters {
            write!(text, " {} {}", self.setup.halfmove_clock, self.setup.fullmove_number)?;
        }
        f.pad(&text)
    }
}
