//! What sets one variant apart from another.

use std::fmt::Debug;
use std::hash::Hash;

use ferz_chess::Color;

use crate::board::{Board, Cells};
use crate::{Piece, Role, Variant};

/// What becomes of a side that has no move and is not in check.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Stalemate {
    Wins,
    Draws,
    Loses,
}

/// The rules of a variant, from which a position derives its moves and its outcomes.
#[doc(hidden)]
pub trait Rules: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    type Cells: Cells;

    const VARIANT: Variant;
    /// All but the pawn.
    const PIECES: &[Role];
    /// Whether a king must be kept from capture.
    const KING_IS_ROYAL: bool = true;
    const CAPTURE_IS_COMPULSORY: bool = false;
    /// Whether a pawn may step twice, and be taken en passant. That needs the flat board.
    const HAS_DOUBLE_STEP: bool = false;
    const STALEMATE: Stalemate;
    /// So many without a capture or a pawn move draw.
    const DRAWING_PLIES: u32 = 100;

    /// Where a piece could capture.
    fn attacks(piece: Piece, from: usize, occupied: Self::Cells) -> Self::Cells;

    /// A pawn's single steps, blocked or not.
    fn pawn_steps(color: Color, from: usize) -> Self::Cells;

    fn promotion_zone(color: Color) -> Self::Cells;

    /// Whether `color` could not win even with the opponent's help. It may miss rare cases.
    #[inline(always)]
    fn cannot_win(board: &Board<Self::Cells>, color: Color) -> bool {
        board.by_color(color) == board.pieces(color, Role::King)
    }

    /// Whether the game is drawn for lack of material.
    #[inline(always)]
    fn is_dead(board: &Board<Self::Cells>) -> bool {
        Self::cannot_win(board, Color::White) && Self::cannot_win(board, Color::Black)
    }
}
