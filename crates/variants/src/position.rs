//! One position type for every variant.

use std::fmt;

use ferz_chess::{Color, Mended, Outcome};

use crate::antichess::Antichess;
use crate::board::Cells;
use crate::chaturanga::Chaturanga;
use crate::raumschach::Raumschach;
use crate::rules::Rules;
use crate::variant_position::VariantPosition;
use crate::{FenError, Move, Piece, Role, Square, Variant};

/// What a [`Position`] holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Kind {
    Chess(ferz_chess::Position),
    Antichess(VariantPosition<Antichess>),
    Chaturanga(VariantPosition<Chaturanga>),
    Raumschach(VariantPosition<Raumschach>),
}

/// A valid position of any variant. It prints as FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(#[doc(hidden)] pub Kind);

/// One expression for a [`Kind`] of chess, and one for the other variants.
#[doc(hidden)]
#[macro_export]
macro_rules! either {
    ($kind:expr, $chess:pat => $in_chess:expr, $other:pat => $in_other:expr) => {
        match $kind {
            $crate::internals::Kind::Chess($chess) => $in_chess,
            $crate::internals::Kind::Antichess($other) => $in_other,
            $crate::internals::Kind::Chaturanga($other) => $in_other,
            $crate::internals::Kind::Raumschach($other) => $in_other,
        }
    };
}

impl Position {
    /// The start of chess. [`Variant::start`] has the others.
    pub const START: Self = Self(Kind::Chess(ferz_chess::Position::START));

    /// Reads a FEN. Missing fields are filled out from `w - - 0 1`.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        if variant.is_chess() {
            Ok(Self(Kind::Chess(fen.parse()?)))
        } else {
            Self::from_fen_leniently(variant, fen)
        }
    }

    /// As [`mend_fen`](Self::mend_fen), without the reason.
    pub fn from_fen_leniently(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Ok(Self::mend_fen(variant, fen)?.0)
    }

    /// Reads a FEN from a user, dropping rights that the board or the variant contradicts, and says why it did.
    /// [`ferz_chess::Position::mend_fen`] has the rule.
    pub fn mend_fen(variant: Variant, fen: &str) -> Result<Mended<Self>, FenError> {
        fn held<T>((position, reason): Mended<T>, kind: fn(T) -> Kind) -> Mended<Position> {
            (Position(kind(position)), reason)
        }
        Ok(match variant {
            Variant::Chess | Variant::Chess960 => {
                held(ferz_chess::Position::mend_fen(fen, variant.castling_mode())?, Kind::Chess)
            }
            Variant::Antichess => held(VariantPosition::mend_fen(fen)?, Kind::Antichess),
            Variant::Chaturanga => held(VariantPosition::mend_fen(fen)?, Kind::Chaturanga),
            Variant::Raumschach => held(VariantPosition::mend_fen(fen)?, Kind::Raumschach),
        })
    }

    /// The rules that it is under. Those of Chess960 are [`Variant::Chess`].
    pub fn variant(&self) -> Variant {
        fn of<R: Rules>(_: &VariantPosition<R>) -> Variant {
            R::VARIANT
        }
        either!(&self.0, _ => Variant::Chess, other => of(other))
    }

    /// The position of chess that this is, if it is one.
    #[inline]
    pub fn as_chess(&self) -> Option<&ferz_chess::Position> {
        either!(&self.0, chess => Some(chess), _ => None)
    }

    /// Whether it has castling rights that only Chess960 has.
    pub fn needs_chess960(&self) -> bool {
        self.as_chess().is_some_and(ferz_chess::Position::needs_chess960)
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        either!(&self.0, chess => chess.turn(), other => other.turn)
    }

    /// Plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        either!(&self.0, chess => chess.halfmove_clock(), other => other.halfmove_clock.into())
    }

    /// The number of the move, from 1.
    pub fn fullmove_number(&self) -> u32 {
        either!(&self.0, chess => chess.fullmove_number(), other => other.fullmove_number.into())
    }

    /// A hash of all but the move counters.
    pub fn zobrist(&self) -> u64 {
        either!(&self.0, chess => chess.zobrist(), other => other.zobrist())
    }

    /// Whether the two are the same for the rule of repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        let both = self.as_chess().zip(other.as_chess());
        both.map_or_else(|| self.zobrist() == other.zobrist(), |(one, other)| one.repeats(other))
    }

    /// The piece on a square. A square of another board is empty.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if square.to_chess().is_some() != (self.variant().levels() == 1) {
            return None;
        }
        either!(&self.0,
            chess => chess.piece_at(square.to_chess()?).map(|piece| Role::from(piece.role).of(piece.color)),
            other => other.piece_at(square.index()))
    }

    /// The role on a square.
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.piece_at(square).map(|piece| piece.role)
    }

    /// The squares of one side's pieces of one role.
    pub fn pieces(&self, color: Color, role: Role) -> impl Iterator<Item = Square> {
        self.variant().squares().filter(move |&square| self.piece_at(square) == Some(role.of(color)))
    }

    /// Where the piece on a square could capture; with `through_pieces`, if nothing stood in its way.
    pub fn attacks_from(&self, from: Square, through_pieces: bool) -> Vec<Square> {
        fn of<R: Rules>(
            position: &VariantPosition<R>,
            piece: Piece,
            from: Square,
            through_pieces: bool,
        ) -> Vec<Square> {
            let occupied = if through_pieces { R::Cells::NONE } else { position.occupied() };
            R::attacks(piece, from.index(), occupied).each().map(|to| Square::new(R::VARIANT, to)).collect()
        }
        let in_chess = |chess: &ferz_chess::Position| {
            let occupied = if through_pieces { ferz_chess::Bitboard::EMPTY } else { chess.occupied() };
            let from = from.to_chess()?;
            Some(
                ferz_chess::attacks::piece(chess.piece_at(from)?, from, occupied)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
            )
        };
        let Some(piece) = self.piece_at(from) else { return Vec::new() };
        either!(&self.0, chess => in_chess(chess).unwrap_or_default(), other => of(other, piece, from, through_pieces))
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        either!(&self.0, chess => chess.is_check(), other => other.is_in_check(other.turn))
    }

    /// The square of the king that is in check, if one is.
    pub fn checked_king(&self) -> Option<Square> {
        self.is_check().then(|| self.pieces(self.turn(), Role::King).next()).flatten()
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        either!(&self.0,
            chess => moves.extend(chess.legal_moves().into_iter().map(Into::<Move>::into)),
            other => other.for_each_move(|mv| moves.push(mv)));
        moves
    }

    /// The number of legal moves.
    pub fn count_moves(&self) -> usize {
        either!(&self.0, chess => chess.count_moves(), other => other.count_moves())
    }

    /// Whether a move may be played.
    pub fn is_legal(&self, mv: Move) -> bool {
        either!(&self.0, chess => mv.to_chess().is_some_and(|mv| chess.is_legal(mv)), _ => self.legal_moves().contains(&mv))
    }

    /// What a legal move captures.
    pub fn captured(&self, mv: Move) -> Option<Role> {
        either!(&self.0, chess => chess.captured(mv.to_chess()?).map(Into::into), other => other.captured(mv))
    }

    /// The position after a legal move. Any other gives nonsense.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        either!(&mut next.0, chess => *chess = mv.to_chess().map_or(*chess, |mv| chess.after(mv)), other => *other = other.after(mv));
        next
    }

    /// The position after a pass, unless the side to move is in check or has no piece.
    pub fn after_null(&self) -> Option<Self> {
        let mut next = *self;
        either!(&mut next.0, chess => *chess = chess.after_null()?, other => *other = other.after_null()?);
        Some(next)
    }

    /// The end of the game, as far as one position shows it: all but repetition and claims.
    pub fn outcome(&self) -> Option<Outcome> {
        either!(&self.0, chess => chess.outcome(), other => other.outcome())
    }

    /// Whether `color` lacks the material to win even with the opponent's help.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        either!(&self.0, chess => chess.has_insufficient_material(color), other => !other.can_still_win(color))
    }

    /// Whether some series of legal moves might win for `color`. If not, the opponent's fallen flag or resignation
    /// is only a draw.
    pub fn can_still_win(&self, color: Color) -> bool {
        either!(&self.0, chess => chess.can_still_win(color), other => other.can_still_win(color))
    }

    /// The number of move paths of this length.
    pub fn perft(&self, depth: u32) -> u64 {
        either!(&self.0, chess => ferz_chess::perft(chess, depth), other => other.perft(depth))
    }

    /// The same under each legal move, on up to so many threads. A depth of 0 has no moves.
    pub fn divide(&self, depth: u32, threads: usize) -> Vec<(Move, u64)> {
        if let Some(chess) = self.as_chess() {
            let counts = ferz_chess::Perft::new().threads(threads).divide(chess, depth);
            return counts.into_iter().map(|(mv, count)| (mv.into(), count)).collect();
        }
        let moves = if depth == 0 { Vec::new() } else { self.legal_moves() };
        let count = |moves: &[Move]| {
            moves.iter().map(|&mv| (mv, self.after(mv).perft(depth - 1))).collect::<Vec<_>>()
        };
        std::thread::scope(|scope| {
            let shares = moves.chunks(moves.len().div_ceil(threads.max(1)).max(1));
            let workers: Vec<_> = shares
                .map(|share| (share, std::thread::Builder::new().spawn_scoped(scope, move || count(share))))
                .collect();
            // The share of a thread that could not be started is counted here.
            let finished = workers
                .into_iter()
                .map(|(share, worker)| (share, worker.ok().and_then(|worker| worker.join().ok())));
            finished.flat_map(|(share, counts)| counts.unwrap_or_else(|| count(share))).collect()
        })
    }

    /// The board in letters, with `bottom`'s side nearest and any levels side by side.
    pub fn diagram(&self, bottom: Color) -> String {
        let (variant, width) = (self.variant(), self.variant().width());
        let seen = |index: u8| bottom.pick(index, width - 1 - index);
        let row = |label: &dyn Fn(u8) -> char, cell: &dyn Fn(u8, u8) -> char| {
            let board = |level| {
                (0..width).fold(label(level).to_string(), |row, column| {
                    format!("{row} {}", cell(level, seen(column)))
                })
            };
            (0..variant.levels()).map(board).collect::<Vec<_>>().join("   ")
        };
        let letter = |level, file, rank| {
            variant
                .square(level, file, rank)
                .and_then(|square| self.piece_at(square))
                .map_or('.', Piece::char)
        };
        let ranks = (0..width)
            .rev()
            .map(seen)
            .map(|rank| row(&|_| (b'1' + rank).into(), &|level, file| letter(level, file, rank)));
        let name = |level| if variant.levels() > 1 { char::from(b'A' + level) } else { ' ' };
        ranks.chain([row(&name, &|_, file| (b'a' + file).into())]).collect::<Vec<_>>().join("\n")
    }
}

impl Variant {
    /// The first position; for Chess960, that of chess.
    pub fn start(self) -> Position {
        let fen = match self {
            Self::Chess | Self::Chess960 => return Position::START,
            Self::Antichess | Self::Chaturanga => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
            Self::Raumschach => {
                "5/5/5/PPPPP/RNKNR|5/5/5/PPPPP/BUQBU|5/5/5/5/5|ubqub/ppppp/5/5/5|rnknr/ppppp/5/5/5"
            }
        };
        Position::from_fen(self, fen).expect("the start is valid")
    }
}

impl From<ferz_chess::Position> for Position {
    fn from(position: ferz_chess::Position) -> Self {
        Self(Kind::Chess(position))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(&self.0, chess => chess.fmt(f), other => other.fmt(f))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.variant())
    }
}
