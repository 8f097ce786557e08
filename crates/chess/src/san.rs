//! Standard algebraic notation.

use core::{fmt, str::FromStr};

use crate::{Bitboard, CastlingSide, Move, MoveError, Position, Role, Square, attacks};

/// A move in standard algebraic notation: syntax only, until [`to_move`](Self::to_move) resolves it.
///
/// Reading is generous: `0-0`, `b8Q`, `b7-b8=N`, `Nbc3` where `Nc3` would do, `exd6e.p.`, coordinates such
/// as `g1f3`, and a missing or needless `x`, `+` or `#`. Writing follows the PGN standard.
///
/// ```
/// use ferz_chess::{MoveError, Position};
///
/// let position = Position::START;
/// let mv = position.parse_san("Ng1-f3")?;
/// assert_eq!(position.san(mv).to_string(), "Nf3");
/// assert_eq!(position.parse_san("Nf4"), Err(MoveError::Illegal));
/// assert_eq!(position.parse_san("Nf9"), Err(MoveError::Invalid));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct San {
    /// The move itself.
    pub body: SanMove,
    /// The sign after it.
    pub suffix: Option<SanSuffix>,
}

/// A [`San`] without its sign for check or mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SanMove {
    /// Any move but castling.
    Normal {
        /// The piece's letter. With none it is a pawn's move, or any piece's if the whole origin is given.
        role: Option<Role>,
        /// The file of origin.
        file: Option<u8>,
        /// The rank of origin.
        rank: Option<u8>,
        /// Whether it has an `x`.
        capture: bool,
        /// The destination.
        to: Square,
        /// What a pawn becomes.
        promotion: Option<Role>,
    },
    /// `O-O` or `O-O-O`.
    Castle(CastlingSide),
}

/// The sign after a move in SAN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SanSuffix {
    /// `+`
    Check,
    /// `#`
    Checkmate,
}

impl San {
    /// Reads the notation from bytes.
    ///
    /// # Errors
    /// [`MoveError::Invalid`].
    #[inline(always)]
    pub fn from_ascii(text: &[u8]) -> Result<Self, MoveError> {
        let (text, suffix) = match text {
            [text @ .., b'+', b'+'] | [text @ .., b'+'] => (text, Some(SanSuffix::Check)),
            [text @ .., b'#'] => (text, Some(SanSuffix::Checkmate)),
            _ => (text, None),
        };
        let body = match *text {
            [ref origin @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                parse_normal(origin, file, rank, None)
            }
            _ => parse_rare(text),
        };
        Ok(Self { body: body.ok_or(MoveError::Invalid)?, suffix })
    }

    /// The one legal move that fits.
    ///
    /// # Errors
    /// [`MoveError::Illegal`] or [`MoveError::Ambiguous`].
    #[inline(always)]
    pub fn to_move(&self, position: &Position) -> Result<Move, MoveError> {
        let (role, file, rank, to, promotion) = match self.body {
            SanMove::Normal { role, file, rank, to, promotion, .. } => (role, file, rank, to, promotion),
            SanMove::Castle(side) => return resolve_castling(position, side),
        };
        let role = match (role, file.zip(rank)) {
            (None, Some((file, rank))) => {
                let from = Square::from_coords(file, rank).ok_or(MoveError::Illegal)?;
                return crate::UciMove { from, to, promotion }.to_move(position);
            }
            (role, _) => role.unwrap_or(Role::Pawn),
        };
        let on_file = file.map_or(Bitboard::FULL, |file| Bitboard::file_of(Square::wrapping(file.into())));
        let on_rank =
            rank.map_or(Bitboard::FULL, |rank| Bitboard::rank_of(Square::wrapping(u32::from(rank) * 8)));
        let named = position.by_role(role) & position.us() & on_file & on_rank;
        if position.us().contains(to) {
            Err(MoveError::Illegal)
        } else if role == Role::Pawn {
            resolve_pawn(position, named, file.is_some_and(|file| file != to.file()), to, promotion)
        } else if promotion.is_some() {
            Err(MoveError::Illegal)
        } else {
            let origins = legal_origins(position, role, named, to);
            let from = origins.first().ok_or(MoveError::Illegal)?;
            if origins.several() { Err(MoveError::Ambiguous) } else { Ok(Move::new(from, to)) }
        }
    }

    /// The notation as bytes, and how many of them are used.
    #[inline(always)]
    fn ascii(&self) -> ([u8; 16], usize) {
        let (mut text, mut length) = ([0; 16], 0);
        // Always storing, and advancing only sometimes, spares a branch for each optional part.
        let mut push_if = |wanted: bool, byte: u8| {
            text[length & 15] = byte;
            length += usize::from(wanted);
        };
        let letter = |role: Option<Role>| b"PNBRQK"[role.unwrap_or(Role::Pawn).index()];
        match self.body {
            SanMove::Castle(side) => {
                let name: &[u8] = if side == CastlingSide::KingSide { b"O-O" } else { b"O-O-O" };
                name.iter().for_each(|&byte| push_if(true, byte));
            }
            SanMove::Normal { role, file, rank, capture, to, promotion } => {
                push_if(role.is_some(), letter(role));
                push_if(file.is_some(), b'a' + file.unwrap_or(0) % 8);
                push_if(rank.is_some(), b'1' + rank.unwrap_or(0) % 8);
                push_if(capture, b'x');
                push_if(true, to.ascii()[0]);
                push_if(true, to.ascii()[1]);
                push_if(promotion.is_some(), b'=');
                push_if(promotion.is_some(), letter(promotion));
            }
        }
        push_if(self.suffix.is_some(), if self.suffix == Some(SanSuffix::Check) { b'+' } else { b'#' });
        (text, length)
    }

    /// Appends the notation to `out`, which is quicker than formatting it.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn append_to(&self, out: &mut alloc::vec::Vec<u8>) {
        let ((text, length), start) = (self.ascii(), out.len());
        out.extend_from_slice(&text);
        out.truncate(start + length);
    }

    /// As [`append_to`](Self::append_to), for a string.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn push_onto(&self, out: &mut alloc::string::String) {
        let (text, length) = self.ascii();
        // The mask tells the compiler that no byte needs encoding.
        out.extend(text[..length].iter().map(|byte| char::from(byte & 0x7F)));
    }
}

#[inline(always)]
fn parse_normal(mut origin: &[u8], file: u8, rank: u8, promotion: Option<Role>) -> Option<SanMove> {
    let to = Square::from_ascii(file, rank)?;
    let (mut role, mut file, mut rank, mut capture) = (None, None, None, false);
    if let [letter @ b'A'..=b'Z', rest @ ..] = origin {
        (role, origin) = (Some(Role::from_char(char::from(*letter))?), rest);
    }
    if let [letter @ b'a'..=b'h', rest @ ..] = origin {
        (file, origin) = (Some(letter - b'a'), rest);
    }
    if let [digit @ b'1'..=b'8', rest @ ..] = origin {
        (rank, origin) = (Some(digit - b'1'), rest);
    }
    if let [sign @ (b'x' | b':' | b'-')] = origin {
        (capture, origin) = (*sign != b'-', &[]);
    }
    origin.is_empty().then_some(SanMove::Normal { role, file, rank, capture, to, promotion })
}

/// The moves that do not end in a square.
fn parse_rare(text: &[u8]) -> Option<SanMove> {
    match *text {
        [b'O' | b'0' | b'o', b'-', b'O' | b'0' | b'o'] => Some(SanMove::Castle(CastlingSide::KingSide)),
        [b'O' | b'0' | b'o', b'-', b'O' | b'0' | b'o', b'-', b'O' | b'0' | b'o'] => {
            Some(SanMove::Castle(CastlingSide::QueenSide))
        }
        [ref origin @ .., file, rank, b'e', b'p'] | [ref origin @ .., file, rank, b'e', b'.', b'p', b'.'] => {
            parse_normal(origin, file, rank, None)
        }
        [ref origin @ .., file, rank, b'(', letter, b')']
        | [ref origin @ .., file, rank, b'=' | b'/', letter]
        | [ref origin @ .., file, rank, letter] => {
            parse_normal(origin, file, rank, Some(Role::from_char(char::from(letter))?))
        }
        _ => None,
    }
}

fn resolve_castling(position: &Position, side: CastlingSide) -> Result<Move, MoveError> {
    let rook = position.castling_rook(position.turn, side).ok_or(MoveError::Illegal)?;
    let mv = Move::castle(position.king(position.turn), rook);
    if position.is_legal(mv) { Ok(mv) } else { Err(MoveError::Illegal) }
}

#[inline(always)]
fn resolve_pawn(
    position: &Position,
    pawns: Bitboard,
    changes_file: bool,
    to: Square,
    promotion: Option<Role>,
) -> Result<Move, MoveError> {
    let us = position.turn;
    let origins = if changes_file {
        attacks::pawn(!us, to)
    } else {
        let behind = to.wrapping_offset(us.pick(-8, 8));
        let may_skip = to.relative_to(us).rank() == 3 && !position.occupied().contains(behind);
        if may_skip { behind.wrapping_offset(us.pick(-8, 8)) } else { behind }.bitboard()
    };
    let from = (origins & pawns).first().ok_or(MoveError::Illegal)?;
    let mv = match (promotion, Bitboard::back_rank(!us).contains(to)) {
        (None, false) if changes_file && position.en_passant == Some(to) => {
            let safe = position.en_passant_is_safe(from, to);
            return if safe { Ok(Move::en_passant(from, to)) } else { Err(MoveError::Illegal) };
        }
        (None, false) => Some(Move::new(from, to)),
        (Some(role), true) => Move::promoting(from, to, role),
        _ => None,
    };
    let legal = changes_file == position.them().contains(to) && position.leaves_king_safe(from, to);
    mv.filter(|_| legal).ok_or(MoveError::Illegal)
}

/// Those of `pieces`, all of one role other than the pawn, that may go to `to`.
#[inline(always)]
fn legal_origins(position: &Position, role: Role, pieces: Bitboard, to: Square) -> Bitboard {
    let mut origins = attacks::piece(role.of(position.turn), to, position.occupied()) & pieces;
    for from in origins {
        if !position.leaves_king_safe(from, to) {
            origins ^= from;
        }
    }
    origins
}

impl Position {
    /// The legal move that SAN text names.
    ///
    /// ```
    /// use ferz_chess::{MoveError, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/4K3/R6R w - - 0 1".parse()?;
    /// assert_eq!(position.parse_san("Rad1")?.to_string(), "a1d1");
    /// assert_eq!(position.parse_san("Rd1"), Err(MoveError::Ambiguous));
    /// assert_eq!(position.parse_san("O-O"), Err(MoveError::Illegal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Whether the text is invalid, illegal or ambiguous.
    #[inline]
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        San::from_ascii(text.as_bytes())?.to_move(self)
    }

    /// The notation of a legal move, with its sign for check or mate.
    ///
    /// ```
    /// let position: ferz_chess::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(position.san(position.parse_uci("a1a8")?).to_string(), "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn san(&self, mv: Move) -> San {
        let next = self.after(mv);
        let suffix = match next.is_check() {
            false => None,
            true if next.count_moves() == 0 => Some(SanSuffix::Checkmate),
            true => Some(SanSuffix::Check),
        };
        San { body: self.san_body(mv), suffix }
    }

    #[inline(always)]
    fn san_body(&self, mv: Move) -> SanMove {
        if let Some(side) = mv.castling_side() {
            return SanMove::Castle(side);
        }
        let (from, to, capture) = (mv.from(), mv.to(), self.is_capture(mv));
        let role = self.role_at(from).filter(|&role| role != Role::Pawn);
        let (needs_file, needs_rank) = role.map_or((capture, false), |role| {
            let twins = legal_origins(self, role, self.by_role(role) & self.us() ^ from, to);
            let shares_file = (twins & Bitboard::file_of(from)).any();
            let shares_rank = (twins & Bitboard::rank_of(from)).any();
            (twins.any() && (!shares_file || shares_rank), shares_file)
        });
        let (file, rank) = (needs_file.then_some(from.file()), needs_rank.then_some(from.rank()));
        SanMove::Normal { role, file, rank, capture, to, promotion: mv.promotion() }
    }
}

impl FromStr for San {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        Self::from_ascii(text.as_bytes())
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, length) = self.ascii();
        crate::text::pad(f, &text[..length])
    }
}
