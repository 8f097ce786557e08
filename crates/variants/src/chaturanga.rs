//! The ancestor of chess. Accounts differ; these are Fairy-Stockfish's rules.

use ferz_chess::Color;

use crate::antichess::Antichess;
use crate::board::Board;
use crate::rules::{Rules, Stalemate};
use crate::{Piece, Role, Variant};

/// The rules of Chaturanga.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chaturanga;

static FERZ: [u64; 64] = diagonal_leaps(1);
static ELEPHANT: [u64; 64] = diagonal_leaps(2);

const fn diagonal_leaps(length: usize) -> [u64; 64] {
    let (mut leaps, mut pair) = ([0; 64], 0);
    while pair < 64 * 64 {
        let (from, to): (usize, usize) = (pair / 64, pair % 64);
        if (from % 8).abs_diff(to % 8) == length && (from / 8).abs_diff(to / 8) == length {
            leaps[from] |= 1 << to;
        }
        pair += 1;
    }
    leaps
}

impl Rules for Chaturanga {
    type Cells = u64;

    const VARIANT: Variant = Variant::Chaturanga;
    const PIECES: &[Role] = &[Role::Bishop, Role::Queen, Role::Knight, Role::Rook, Role::King];
    const STALEMATE: Stalemate = Stalemate::Loses;
    const DRAWING_PLIES: u32 = 140;

    #[inline(always)]
    fn attacks(piece: Piece, from: usize, occupied: u64) -> u64 {
        match piece.role {
            Role::Queen => FERZ[from % 64],
            Role::Bishop => ELEPHANT[from % 64],
            _ => Antichess::attacks(piece, from, occupied),
        }
    }

    #[inline(always)]
    fn pawn_steps(color: Color, from: usize) -> u64 {
        Antichess::pawn_steps(color, from)
    }

    #[inline(always)]
    fn promotion_zone(color: Color) -> u64 {
        Antichess::promotion_zone(color)
    }

    /// A bare king can stalemate one that its own men hem in.
    #[inline(always)]
    fn cannot_win(board: &Board<u64>, _: Color) -> bool {
        board.occupied() == board.by_role(Role::King)
    }

    #[inline(always)]
    fn is_dead(_: &Board<u64>) -> bool {
        false
    }
}
