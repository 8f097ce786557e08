//! Positions as planes of zeros and ones, with masks of their legal actions.

use std::collections::TryReserveError;

use ferz_chess::{Bitboard, CastlingSide, Color, MoveFilter, Position, Role};

use crate::action;

const STATE_PLANES: usize = 8;
const PLANES_PER_POSITION: usize = 13;
/// The halfmove clock at which its plane is full.
const FIFTY_MOVES: u32 = 100;

/// Each byte with its bits spread over eight bytes.
static SPREAD: [[u8; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8)) as u8 & 1;
        at += 1;
    }
    table
};

/// How many positions an observation shows, the present one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct History(usize);

impl History {
    /// Only the present position.
    pub const ONE: Self = Self(1);
    /// The longest history.
    pub const MOST: usize = 32;

    /// A history of 1 to [`MOST`](Self::MOST) positions.
    pub fn new(positions: usize) -> Option<Self> {
        (1..=Self::MOST).contains(&positions).then_some(Self(positions))
    }

    /// The number of planes in an observation.
    pub fn planes(self) -> usize {
        STATE_PLANES + PLANES_PER_POSITION * self.0
    }
}

/// A batch of positions, each as its side to move sees it: for Black, the ranks are reversed.
///
/// | Plane | Ones |
/// |---|---|
/// | 0, 1, 2, 3 | Everywhere if we may castle short, we long, they short, they long |
/// | 4 | Everywhere if Black is to move |
/// | 5 | On the first `64 * clock / 100` squares, by the halfmove clock |
/// | 6 | Everywhere, which shows a padded convolution the edge |
/// | 7 | Where a pawn may capture en passant |
/// | 8 to 13 | Our pawns, knights, bishops, rooks, queens and king |
/// | 14 to 19 | Theirs |
/// | 20 | Everywhere if the position has stood before |
/// | 21 on | As 8 to 20 for each earlier position, the latest first; empty before the game's start |
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observations {
    /// By position, plane, rank and file.
    pub planes: Vec<u8>,
    /// By position and [action]: whether it is legal.
    pub masks: Vec<bool>,
    history: History,
}

impl Observations {
    /// An empty batch with room for `count` positions.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn with_capacity(history: History, count: usize) -> Result<Self, TryReserveError> {
        let mut batch = Self { planes: Vec::new(), masks: Vec::new(), history };
        batch.planes.try_reserve_exact(count.saturating_mul(history.planes() * 64))?;
        batch.masks.try_reserve_exact(count.saturating_mul(action::COUNT))?;
        Ok(batch)
    }

    /// The numbers of positions, planes, ranks and files.
    pub fn shape(&self) -> [usize; 4] {
        [self.masks.len() / action::COUNT, self.history.planes(), 8, 8]
    }

    /// Adds the last of a game's positions, if it has any.
    pub fn push(&mut self, positions: &[Position]) {
        let Some(now) = positions.last() else { return };
        let (us, end) = (now.turn(), self.planes.len() + self.history.planes() * 64);
        for color in [us, !us] {
            for side in CastlingSide::ALL {
                self.push_flag(now.castling_rook(color, side).is_some());
            }
        }
        self.push_flag(us == Color::Black);
        let clock_squares = 64 * now.halfmove_clock() / FIFTY_MOVES;
        self.push_squares(Bitboard(!u64::MAX.unbounded_shl(clock_squares)), Color::White);
        self.push_flag(true);
        self.push_squares(now.en_passant().map_or(Bitboard::EMPTY, |square| square.bitboard()), us);
        for (ply, position) in positions.iter().enumerate().rev().take(self.history.0) {
            for color in [us, !us] {
                for role in Role::ALL {
                    self.push_squares(position.pieces(color, role), us);
                }
            }
            let reversible = positions[..ply].iter().rev().take(position.halfmove_clock() as usize);
            self.push_flag(reversible.skip(1).step_by(2).any(|earlier| earlier.repeats(position)));
        }
        self.planes.resize(end, 0);

        let start = self.masks.len();
        self.masks.resize(start + action::COUNT, false);
        let mask = &mut self.masks[start..];
        now.for_each_move(MoveFilter::All, |mv| mask[action::encode(us, mv)] = true);
    }

    #[inline]
    fn push_flag(&mut self, is_set: bool) {
        self.planes.extend_from_slice(&[u8::from(is_set); 64]);
    }

    #[inline]
    fn push_squares(&mut self, squares: Bitboard, viewer: Color) {
        let ranks = viewer.pick(squares.0, squares.0.swap_bytes()).to_le_bytes();
        self.planes.extend_from_slice(ranks.map(|rank| SPREAD[usize::from(rank)]).as_flattened());
    }
}
