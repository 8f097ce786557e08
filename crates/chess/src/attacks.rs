//! The squares that a piece attacks, and the lines between squares.
//!
//! ```
//! use ferz_chess::{Square, attacks};
//!
//! let blocked = attacks::rook(Square::A1, Square::A3.bitboard());
//! assert!(blocked.contains(Square::A3) && !blocked.contains(Square::A4));
//! ```

// Sliders use the "kindergarten" method: one multiplication gathers a line's blockers into six bits.
// Its tables take 10 KB, which leaves the cache to the caller, and it is fast on every CPU.

use crate::bitboard::{FILE_A, FILE_H};
use crate::{Bitboard, Color, Piece, Role, Square};

const FILE_B: u64 = FILE_A << 1;
/// Multiplying by the c2-h7 diagonal gathers a2..a7 into the top six bits.
const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

/// Builds an array from its indices in a constant, where closures cannot run.
macro_rules! table {
    ($length:expr, $empty:expr, |$index:ident| $value:expr) => {{
        let mut table = [$empty; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;

const fn ray(square: usize, (east, north): (i32, i32), occupied: u64) -> u64 {
    let (mut file, mut rank) = (square as i32 % 8 + east, square as i32 / 8 + north);
    let mut reached = 0;
    while file >= 0 && file < 8 && rank >= 0 && rank < 8 && reached & occupied == 0 {
        reached |= 1 << (rank * 8 + file);
        (file, rank) = (file + east, rank + north);
    }
    reached
}

const fn both_ways(square: usize, (east, north): (i32, i32), occupied: u64) -> u64 {
    ray(square, (east, north), occupied) | ray(square, (-east, -north), occupied)
}

const fn leaps(square: usize, steps: [(i32, i32); 4]) -> u64 {
    let each = table!(4, 0, |i| both_ways(square, steps[i], !0));
    each[0] | each[1] | each[2] | each[3]
}

/// The unit step from one square towards another on the same line.
const fn direction(from: usize, to: usize) -> Option<(i32, i32)> {
    let (east, north) = (to as i32 % 8 - from as i32 % 8, to as i32 / 8 - from as i32 / 8);
    let aligned = from != to && (east == 0 || north == 0 || east.abs() == north.abs());
    if aligned { Some((east.signum(), north.signum())) } else { None }
}

static KNIGHT: [u64; 64] = table!(64, 0, |square| leaps(square, [(1, 2), (2, 1), (2, -1), (1, -2)]));
static KING: [u64; 64] = table!(64, 0, |square| leaps(square, [(0, 1), (1, 1), (1, 0), (1, -1)]));
static RISING: [u64; 64] = table!(64, 0, |square| both_ways(square, (1, 1), 0));
static FALLING: [u64; 64] = table!(64, 0, |square| both_ways(square, (1, -1), 0));
static BISHOP_RAYS: [u64; 64] = table!(64, 0, |square| RISING[square] | FALLING[square]);
static ROOK_RAYS: [u64; 64] =
    table!(64, 0, |square| both_ways(square, (1, 0), 0) | both_ways(square, (0, 1), 0));

/// By file and inner blockers: a first-rank slider's attacks, copied to every rank.
static ACROSS: [[u64; 64]; 8] = table!(8, [0; 64], |file| {
    table!(64, 0, |blockers| both_ways(file, (1, 0), (blockers as u64) << 1) * FILE_A)
});

/// By rank and gathered blockers: an a-file slider's attacks.
static UPWARDS: [[u64; 64]; 8] = table!(8, [0; 64], |rank| {
    let inner = FILE_A & 0x00FF_FFFF_FFFF_FF00;
    let mut by_blockers = [0; 64];
    let mut blockers = inner;
    loop {
        by_blockers[(blockers.wrapping_mul(FILE_GATHER) >> 58) as usize] =
            both_ways(rank * 8, (0, 1), blockers);
        if blockers == 0 {
            break by_blockers;
        }
        blockers = (blockers - 1) & inner;
    }
});

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |from| {
    table!(64, 0, |to| match direction(from, to) {
        Some(step) => ray(from, step, 1 << to) ^ 1 << to,
        None => 0,
    })
});

static LINE: [[u64; 64]; 64] = table!(64, [0; 64], |from| {
    table!(64, 0, |to| match direction(from, to) {
        Some(step) => both_ways(from, step, 0) | 1 << from,
        None => 0,
    })
});

/// The squares that a pawn attacks.
#[inline(always)]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    static PAWN: [[u64; 64]; 2] = table!(2, [0; 64], |side| {
        table!(64, 0, |square| pawns(Color::ALL[side], Bitboard(1 << square)).0)
    });
    Bitboard(PAWN[color.index()][square.index()])
}

/// The squares that any of a set of pawns attacks.
#[inline(always)]
pub const fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let beside = (pawns.0 & !FILE_A) >> 1 | (pawns.0 & !FILE_H) << 1;
    Bitboard(color.pick(beside << 8, beside >> 8))
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

/// The squares that a king attacks.
#[inline(always)]
pub fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

#[inline(always)]
fn along_diagonal(square: Square, diagonal: u64, occupied: Bitboard) -> u64 {
    let blockers = (occupied.0 & diagonal).wrapping_mul(FILE_B) >> 58;
    ACROSS[square.file() as usize][blockers as usize] & diagonal
}

/// The squares that a bishop attacks, up to and including the first occupied one on each ray.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(
        along_diagonal(square, RISING[square.index()], occupied)
            | along_diagonal(square, FALLING[square.index()], occupied),
    )
}

/// The squares that a rook attacks, up to and including the first occupied one on each ray.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (square.file() as usize, square.rank() as usize);
    let across = ACROSS[file][(occupied.0 >> (rank * 8 + 1)) as usize & 63] & 0xFF << (rank * 8);
    let blockers = (occupied.0 >> file & FILE_A).wrapping_mul(FILE_GATHER) >> 58;
    Bitboard(across | UPWARDS[rank][blockers as usize] << file)
}

/// The squares that a queen attacks, up to and including the first occupied one on each ray.
#[inline(always)]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that any piece attacks.
#[inline(always)]
pub fn piece(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}

/// A bishop's attacks on an empty board.
#[inline(always)]
pub fn bishop_rays(square: Square) -> Bitboard {
    Bitboard(BISHOP_RAYS[square.index()])
}

/// A rook's attacks on an empty board.
#[inline(always)]
pub fn rook_rays(square: Square) -> Bitboard {
    Bitboard(ROOK_RAYS[square.index()])
}

/// The squares strictly between two squares; none unless they share a rank, file or diagonal.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

/// The whole rank, file or diagonal through two different squares; empty if there is none.
#[inline(always)]
pub fn line(from: Square, to: Square) -> Bitboard {
    Bitboard(LINE[from.index()][to.index()])
}

/// The diagonal through `square` that runs as a1-h8 does, then the other one.
#[inline(always)]
pub(crate) fn diagonals(square: Square) -> (Bitboard, Bitboard) {
    (Bitboard(RISING[square.index()]), Bitboard(FALLING[square.index()]))
}

/// The squares from which each kind of piece could attack some others, on an empty board.
#[derive(Clone, Copy)]
pub(crate) struct Approaches {
    pub(crate) knights: Bitboard,
    pub(crate) diagonal: Bitboard,
    pub(crate) orthogonal: Bitboard,
}

impl Approaches {
    pub(crate) const ANYWHERE: Self =
        Self { knights: Bitboard::FULL, diagonal: Bitboard::FULL, orthogonal: Bitboard::FULL };

    const fn to(mut squares: u64) -> Self {
        let (mut knights, mut diagonal, mut orthogonal) = (0, 0, 0);
        while squares != 0 {
            let square = squares.trailing_zeros() as usize;
            knights |= KNIGHT[square];
            diagonal |= BISHOP_RAYS[square];
            orthogonal |= ROOK_RAYS[square];
            squares &= squares - 1;
        }
        Self { knights: Bitboard(knights), diagonal: Bitboard(diagonal), orthogonal: Bitboard(orthogonal) }
    }

    /// To the squares next to a king.
    #[inline(always)]
    pub(crate) fn to_neighbours(king: Square) -> Self {
        static BY_KING: [Approaches; 64] =
            table!(64, Approaches::ANYWHERE, |king| Approaches::to(KING[king]));
        BY_KING[king.index()]
    }
}
