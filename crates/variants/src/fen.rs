//! FEN for the variants. That of the cube has a board for each level, from A, joined by `|`.

use std::fmt::{self, Write};

use ferz_chess::{Color, Mended, PositionError};

use crate::board::Cells;
use crate::rules::Rules;
use crate::variant_position::VariantPosition;
use crate::{Role, Square};

/// Why text is not the FEN of a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum FenError {
    /// A fault that a FEN of chess can have.
    #[error(transparent)]
    Chess(#[from] ferz_chess::FenError),
    #[error("the cube does not have 5 levels, joined by |")]
    LevelCount,
    #[error("level {0} does not have 5 ranks of 5 cells")]
    LevelSize(char),
    #[error("{0} does not have exactly one king")]
    KingCount(Color),
    #[error("{0} is in check, and is not to move")]
    WaitingInCheck(Color),
    #[error("{0} has no piece, and is not to move")]
    WaitingWithoutPieces(Color),
    #[error("a pawn cannot stand on {0}")]
    MisplacedPawn(Square),
}

impl<R: Rules> VariantPosition<R> {
    /// Missing fields are filled out from `w - - 0 1`. Castling rights, which GUIs send with the usual start, are
    /// passed over; an en passant square that no pawn has skipped is mended.
    pub(crate) fn mend_fen(fen: &str) -> Result<Mended<Self>, FenError> {
        use ferz_chess::FenError as Fault;
        let mut fields = fen.split_whitespace();
        let mut position = Self::with_board(fields.next().unwrap_or_default())?;
        position.turn = match fields.next().unwrap_or("w") {
            "w" => Color::White,
            "b" => Color::Black,
            _ => return Err(Fault::Turn.into()),
        };
        if !fields.next().unwrap_or("-").chars().all(|letter| "-KQkq".contains(letter)) {
            return Err(Fault::Castling.into());
        }
        let mut mended = None;
        if let Some(text) = fields.next().filter(|&text| text != "-") {
            let skipped = text.parse::<ferz_chess::Square>().map_err(|_| Fault::EnPassant)?;
            let (index, turn) = (skipped.index(), position.turn);
            let has_passed =
                position.pieces(!turn, Role::Pawn).has(index ^ 8) && !position.occupied().has(index);
            if R::HAS_DOUBLE_STEP && skipped.relative_to(turn).rank() == 5 && has_passed {
                position.allow_en_passant(index);
            } else {
                mended = Some(PositionError::InvalidEnPassant(skipped));
            }
        }
        position.halfmove_clock =
            fields.next().map_or(Ok(0), str::parse).map_err(|_| Fault::HalfmoveClock)?;
        position.fullmove_number =
            fields.next().map_or(Ok(1), str::parse).map_err(|_| Fault::FullmoveNumber)?.max(1);
        if fields.next().is_some() {
            return Err(Fault::ExtraField.into());
        }
        position.validate().map(|()| (position, mended))
    }

    fn with_board(text: &str) -> Result<Self, FenError> {
        use ferz_chess::FenError as Fault;
        let (variant, mut position) = (R::VARIANT, Self::EMPTY);
        let (width, is_cube) = (variant.width(), variant.levels() > 1);
        if text.split('|').count() != variant.levels().into() {
            return Err(if is_cube { FenError::LevelCount } else { Fault::Character('|').into() });
        }
        for (board, level) in text.split('|').zip(0..) {
            let misshapen = |fault: Fault| {
                if is_cube { FenError::LevelSize((b'A' + level).into()) } else { fault.into() }
            };
            if board.split('/').count() != width.into() {
                return Err(misshapen(Fault::RankCount));
            }
            for (row, rank) in board.rsplit('/').zip(0..) {
                let (mut file, wrong_length) = (0u8, misshapen(Fault::RankLength(rank + 1)));
                for letter in row.chars() {
                    if let '1'..='8' = letter {
                        file = file.saturating_add(letter as u8 - b'0');
                        continue;
                    }
                    let role = Role::from_char(letter)
                        .filter(|role| *role == Role::Pawn || R::PIECES.contains(role));
                    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                    let piece = role.ok_or(Fault::Character(letter))?.of(color);
                    position.toggle(piece, variant.square(level, file, rank).ok_or(wrong_length)?.index());
                    file += 1;
                }
                if file != width {
                    return Err(wrong_length);
                }
            }
        }
        Ok(position)
    }

    fn validate(&self) -> Result<(), FenError> {
        let ends = R::promotion_zone(Color::White) | R::promotion_zone(Color::Black);
        if let Some(index) = (self.by_role(Role::Pawn) & ends).pop() {
            return Err(FenError::MisplacedPawn(Square::new(R::VARIANT, index)));
        }
        let lacks_king = |&color: &Color| R::KING_IS_ROYAL && self.pieces(color, Role::King).count() != 1;
        match Color::ALL.into_iter().find(lacks_king) {
            Some(color) => Err(FenError::KingCount(color)),
            None if self.is_in_check(!self.turn) => Err(FenError::WaitingInCheck(!self.turn)),
            None if !self.by_color(!self.turn).any() => Err(FenError::WaitingWithoutPieces(!self.turn)),
            None => Ok(()),
        }
    }
}

impl<R: Rules> fmt::Display for VariantPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = usize::from(R::VARIANT.width());
        for level in 0..usize::from(R::VARIANT.levels()) {
            f.write_str(if level > 0 { "|" } else { "" })?;
            for rank in (0..width).rev() {
                let row: Vec<_> =
                    (0..width).map(|file| self.piece_at((level * width + rank) * width + file)).collect();
                for run in row.chunk_by(|one, next| one.is_none() && next.is_none()) {
                    f.write_char(run[0].map_or(char::from(b'0' + run.len() as u8), |piece| piece.char()))?;
                }
                f.write_str(if rank > 0 { "/" } else { "" })?;
            }
        }
        let skipped =
            self.en_passant.map_or("-".into(), |index| Square::new(R::VARIANT, index.into()).to_string());
        write!(
            f,
            " {} - {skipped} {} {}",
            self.turn.pick('w', 'b'),
            self.halfmove_clock,
            self.fullmove_number
        )
    }
}
