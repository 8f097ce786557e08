//! The random keys that hashes are made of.

use crate::attacks::table;
use crate::{Bitboard, Board, Color, Square};

/// SplitMix64's output for a counter.
const fn key(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// By colour, role code and square. Code 0 has the key 0, so a quiet move "captures" with no branch.
static PIECES: [[[u64; 64]; 8]; 2] = table!(2, [[0; 64]; 8], |color| {
    table!(8, [0; 64], |code| {
        table!(64, 0, |square| if code == 0 { 0 } else { key(color * 512 + code * 64 + square) })
    })
});

/// By square: a castling rook on the back ranks, an en passant target elsewhere.
static RIGHTS: [u64; 64] = table!(64, 0, |square| key(square));

pub(crate) const BLACK_TO_MOVE: u64 = key(1024);

#[inline(always)]
pub(crate) const fn piece(color: Color, code: usize, square: Square) -> u64 {
    PIECES[color.index()][code & 7][square.index()]
}

#[inline(always)]
pub(crate) const fn en_passant(target: Option<Square>) -> u64 {
    match target {
        Some(square) => RIGHTS[square.index()],
        None => 0,
    }
}

#[inline(always)]
pub(crate) const fn castling(mut rooks: Bitboard) -> u64 {
    let mut hash = 0;
    while let Some(square) = rooks.first() {
        hash ^= RIGHTS[square.index()];
        rooks.0 &= rooks.0 - 1;
    }
    hash
}

#[inline]
pub(crate) const fn board(board: &Board) -> u64 {
    let mut hash = 0;
    let mut side = 0;
    while side < 2 {
        let mut squares = board.by_color(Color::ALL[side]);
        while let Some(square) = squares.first() {
            hash ^= piece(Color::ALL[side], board.code_at(square), square);
            squares.0 &= squares.0 - 1;
        }
        side += 1;
    }
    hash
}
