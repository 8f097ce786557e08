//! Whether one given move is legal.

use crate::attacks::{self, table};
use crate::{Bitboard, CastlingSide, Move, MoveKind, Position, Role, Square};

pub(crate) struct CastlingPath {
    pub(crate) must_be_empty: Bitboard,
    pub(crate) must_be_safe: Bitboard,
}

/// The files from one to another, both included.
const fn span(a: u8, b: u8) -> u8 {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    0xFF << low & 0xFF >> (7 - high)
}

/// By the king's and the rook's file: the files that must be empty, and those that must be safe.
static CASTLING_FILES: [[(u8, u8); 8]; 8] = table!(8, [(0, 0); 8], |king| {
    table!(8, (0, 0), |rook| {
        let side = CastlingSide::of(Square::wrapping(king as u32), Square::wrapping(rook as u32));
        let walk = span(king as u8, side.king_file());
        ((walk | span(rook as u8, side.rook_file())) & !(1 << king | 1 << rook), walk)
    })
});

impl Position {
    /// Whether a move is legal here. Any [`Move`] may be asked about, such as one from a hash table.
    ///
    /// ```
    /// use ferz_chess::{Move, Position};
    ///
    /// let all = (0..=u16::MAX).filter_map(Move::from_bits);
    /// assert_eq!(all.filter(|&mv| Position::START.is_legal(mv)).count(), 20);
    /// ```
    #[inline(always)]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let (Some(role), true) = (self.role_at(from), self.us().contains(from)) else {
            return false;
        };
        let reachable = match mv.kind() {
            MoveKind::Castle => return role == Role::King && self.may_castle(from, to),
            MoveKind::EnPassant => {
                return role == Role::Pawn
                    && self.en_passant == Some(to)
                    && attacks::pawn(us, from).contains(to)
                    && self.en_passant_is_safe(from, to);
            }
            MoveKind::Promotion(_) if role == Role::Pawn => {
                self.pawn_targets(from) & Bitboard::back_rank(!us)
            }
            MoveKind::Promotion(_) => return false,
            MoveKind::Normal if role == Role::Pawn => self.pawn_targets(from) & !Bitboard::back_rank(!us),
            MoveKind::Normal => attacks::piece(role.of(us), from, self.occupied()) & !self.us(),
        };
        reachable.contains(to) && self.leaves_king_safe(from, to)
    }

    #[inline(always)]
    fn pawn_targets(&self, from: Square) -> Bitboard {
        let (ahead, empty) = (self.turn.pick(8, -8), !self.occupied());
        let single = from.bitboard().shifted(ahead) & empty;
        let double = (single & Bitboard::back_rank(self.turn).shifted(2 * ahead)).shifted(ahead) & empty;
        single | double | attacks::pawn(self.turn, from) & self.them()
    }

    /// For a normal move or a promotion that is otherwise possible.
    #[inline(always)]
    pub(crate) fn leaves_king_safe(&self, from: Square, to: Square) -> bool {
        let king = self.king(self.turn);
        let king = if from == king { to } else { king };
        (self.attackers_of(!self.turn, king, (self.occupied() ^ from) | to) & !to.bitboard()).is_empty()
    }

    #[inline(always)]
    pub(crate) fn en_passant_is_safe(&self, from: Square, to: Square) -> bool {
        let occupied = self.occupied() ^ from ^ to ^ from.on_file(to.file());
        (self.attackers_of(!self.turn, self.king(self.turn), occupied) & occupied).is_empty()
    }

    #[inline(always)]
    pub(crate) fn castling_path(king: Square, rook: Square) -> CastlingPath {
        let (empty, safe) = CASTLING_FILES[king.file() as usize][rook.file() as usize];
        let on_rank = |files: u8| Bitboard(u64::from(files) << (king.rank() * 8));
        CastlingPath { must_be_empty: on_rank(empty), must_be_safe: on_rank(safe) }
    }

    fn may_castle(&self, king: Square, rook: Square) -> bool {
        let path = Self::castling_path(king, rook);
        // Without the rook, since in Chess960 it may have been shielding the king.
        let occupied = self.occupied() ^ rook;
        (self.castling_rooks & self.us()).contains(rook)
            && (path.must_be_empty & occupied).is_empty()
            && path.must_be_safe.into_iter().all(|at| self.attackers_of(!self.turn, at, occupied).is_empty())
    }
}
