//! The inputs that both teachers have: each piece on its square, for each square of one's own king.

use ferz_chess::{Bitboard, Board, Color, Position, Role, Square};
use ferz_nn::internals::{Block, HugeSlice, Rows, Simd, accumulate, prefetch, prefetch_rows};

use super::{BLOCKS, Direct, HEADS};

const FEATURES_PER_ZONE: usize = 11 * 64;
pub(super) const PIECE_ROWS: usize = 32 * FEATURES_PER_ZONE;

pub(super) struct PieceRows {
    pub(super) bias: Vec<Block>,
    pub(super) weights: HugeSlice<Block>,
    pub(super) direct: Vec<Direct>,
}

/// The sum of some rows, for one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    pub(super) accumulator: [Block; BLOCKS],
    pub(super) direct: Direct,
}

/// For each side and king square, the last board seen and its sums.
pub(super) struct PieceCache(Vec<(Board, Sums)>);

impl Default for PieceCache {
    fn default() -> Self {
        Self(vec![(Board::EMPTY, Sums::default()); 2 * 64])
    }
}

impl PieceRows {
    /// One side's bias plus its rows.
    #[inline(always)]
    pub(super) fn sums<'a, S: Simd>(
        &self,
        simd: S,
        cache: &'a mut PieceCache,
        position: &Position,
        color: Color,
    ) -> &'a Sums {
        let king = position.king(color);
        let (known, sums) = &mut cache.0[color.index() * 64 + king.index()];
        let mut changed = known.differences(position);
        if known.occupied().is_empty()
            || (changed & known.occupied()).count() * 2 > position.occupied().count()
        {
            sums.accumulator.copy_from_slice(&self.bias);
            (sums.direct, *known, changed) = ([0; HEADS], Board::EMPTY, Bitboard::FULL);
        }
        let (added, removed) = (rows(position, changed, color, king), rows(known, changed, color, king));
        prefetch_direct(&self.direct, &added);
        prefetch_rows(&self.weights, BLOCKS, &added);
        accumulate(simd, &self.weights, None, (&added, &removed), &mut sums.accumulator);
        add_direct(&self.direct, (&added, &removed), &mut sums.direct);
        *known = *position.board();
        sums
    }
}

#[inline(always)]
pub(super) fn prefetch_direct(weights: &[Direct], rows: &[u16]) {
    rows.iter().for_each(|&row| prefetch(&weights[usize::from(row)]));
}

#[inline(always)]
pub(super) fn add_direct(weights: &[Direct], (added, removed): (&[u16], &[u16]), sums: &mut Direct) {
    for (rows, sign) in [(added, 1), (removed, -1)] {
        for &row in rows {
            for (sum, weight) in sums.iter_mut().zip(weights[usize::from(row)]) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
    }
}

#[inline(always)]
fn rows(board: &Board, squares: Bitboard, color: Color, king: Square) -> Rows {
    let flips = color.pick(0, 56) | if king.file() < 4 { 7 } else { 0 };
    let king = king.index() ^ flips;
    let zone = 4 * (7 - king / 8) + (7 - king % 8);
    let mut rows = Rows::new();
    for square in squares & board.occupied() {
        if let Some(piece) = board.piece_at(square) {
            let plane =
                2 * piece.role.index() + usize::from(piece.color != color && piece.role != Role::King);
            rows.push((zone * FEATURES_PER_ZONE + plane * 64 + (square.index() ^ flips)) as u16);
        }
    }
    rows
}
