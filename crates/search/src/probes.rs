//! Questions about a move that many rules ask. Each is compiled once for an instruction set and called, since
//! copies in every rule would overflow the CPU's instruction cache.

use ferz_chess::{Bitboard, Move, Position};
use ferz_nn::internals::Simd;

/// As [`Position::exchange_at_least`]. `threatened` holds at least the squares that the opponent attacks.
#[inline(always)]
pub(crate) fn exchange_at_least<S: Simd>(
    simd: S,
    position: &Position,
    threatened: Bitboard,
    mv: Move,
    threshold: i32,
) -> bool {
    // An attack on the origin may reach the destination once the piece has left.
    let is_safe = (threatened & (mv.from().bitboard() | mv.to())).is_empty() && !mv.is_en_passant();
    is_safe && threshold <= 0
        || simd.run(
            #[inline(always)]
            move || position.exchange_at_least(mv, threshold),
        )
}

#[inline(always)]
pub(crate) fn gives_check<S: Simd>(simd: S, position: &Position, mv: Move) -> bool {
    simd.run(
        #[inline(always)]
        move || position.after(mv).is_check(),
    )
}
