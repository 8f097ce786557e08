//! The inputs that both teachers have: each piece on its square, for each square of one's own king.

use ferz_chess::{Bitboard, Board, Color, Role, Square};
use ferz_nn::internals::{Block, Delta, HugeSlice, Rows, Simd, accumulate, prefetch, prefetch_first_tile};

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

impl Sums {
    /// Adds `other` so many `times`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, other: &Self, times: i16) {
        for (sum, block) in self.accumulator.iter_mut().zip(&other.accumulator) {
            simd.store(sum, simd.add16(simd.load(sum), simd.mul16(simd.load(block), simd.splat16(times))));
        }
        for (sum, direct) in self.direct.iter_mut().zip(other.direct) {
            *sum = sum.wrapping_add(direct.wrapping_mul(times.into()));
        }
    }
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
        board: &Board,
        color: Color,
    ) -> &'a Sums {
        let (known, sums) = &mut cache.0[color.index() * 64 + king_of(board, color).index()];
        let departed = known.differences(board) & known.occupied();
        if known.occupied().is_empty() || departed.count() * 2 > board.occupied().count() {
            sums.accumulator.copy_from_slice(&self.bias);
            (sums.direct, *known) = ([0; HEADS], Board::EMPTY);
        }
        self.apply(simd, None, &self.compare::<S>(known, board, color), sums);
        *known = *board;
        sums
    }

    /// The rows that lead from `old` to `new`, both seen by the king in `new`. They are asked for from memory.
    #[inline(always)]
    pub(super) fn compare<S: Simd>(&self, old: &Board, new: &Board, color: Color) -> Delta {
        let (changed, king) = (old.differences(new), king_of(new, color));
        let delta =
            Delta { added: rows(new, changed, color, king), removed: rows(old, changed, color, king) };
        prefetch_direct(&self.direct, &delta.added);
        delta.added.iter().for_each(|&row| prefetch_first_tile::<S, 1>(&self.weights, BLOCKS, row));
        delta
    }

    /// Sets `sums` to `start`, or to itself if there is none, changed by `delta`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, start: Option<&Sums>, delta: &Delta, sums: &mut Sums) {
        let rows = (&delta.added[..], &delta.removed[..]);
        accumulate(
            simd,
            &self.weights,
            start.map(|start| &start.accumulator[..]),
            rows,
            &mut sums.accumulator,
        );
        sums.direct = start.map_or(sums.direct, |start| start.direct);
        add_direct(&self.direct, rows, &mut sums.direct);
    }
}

#[inline(always)]
pub(super) fn king_of(board: &Board, color: Color) -> Square {
    board.pieces(color, Role::King).first().unwrap_or(Square::A1)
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
