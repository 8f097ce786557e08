//! Playing to lose.

use ferz_chess::{Bitboard, Color, Square, attacks};

use crate::board::Board;
use crate::rules::{Rules, Stalemate};
use crate::{Piece, Role, Variant};

/// The rules of antichess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Antichess;

impl Rules for Antichess {
    type Cells = u64;

    const VARIANT: Variant = Variant::Antichess;
    const PIECES: &[Role] = &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    const KING_IS_ROYAL: bool = false;
    const CAPTURE_IS_COMPULSORY: bool = true;
    const HAS_DOUBLE_STEP: bool = true;
    const STALEMATE: Stalemate = Stalemate::Wins;

    #[inline(always)]
    fn attacks(piece: Piece, from: usize, occupied: u64) -> u64 {
        let (from, occupied) = (Square::A1.wrapping_offset(from as i32), Bitboard(occupied));
        match piece.role {
            Role::Pawn => attacks::pawn(piece.color, from).0,
            Role::Knight => attacks::knight(from).0,
            Role::Bishop => attacks::bishop(from, occupied).0,
            Role::Rook => attacks::rook(from, occupied).0,
            Role::Queen => attacks::queen(from, occupied).0,
            Role::King | Role::Unicorn => attacks::king(from).0,
        }
    }

    #[inline(always)]
    fn pawn_steps(color: Color, from: usize) -> u64 {
        color.pick(1 << from << 8, 1 << from >> 8)
    }

    #[inline(always)]
    fn promotion_zone(color: Color) -> u64 {
        Bitboard::back_rank(!color).0
    }

    /// With only bishops left, one on a colour that the opponent has none on can never be given away.
    #[inline(always)]
    fn cannot_win(board: &Board<u64>, color: Color) -> bool {
        let (ours, theirs) = (board.by_color(color), board.by_color(!color));
        board.occupied() == board.by_role(Role::Bishop)
            && [Bitboard::DARK.0, Bitboard::LIGHT.0]
                .iter()
                .any(|shade| ours & shade != 0 && theirs & shade == 0)
    }
}
