//! A position with its key and its evaluation: rtl/position.sv, zobrist.sv and evaluation.sv.

use std::sync::LazyLock;

use ferz_chess::{Color, Move, Piece, Position, Role, Square};

use crate::fields::{FIFTY_MOVES, rights, role_code};
use crate::simulator::WEIGHTS;

const HEFTS: [i32; 6] = [0, 1, 1, 3, 6, 0];
const OPENING: i32 = 32;
const TEMPO: i32 = 12;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// For White, in the opening and in the endgame.
    weights: [i32; 2],
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let words = WEIGHTS.lines().filter(|line| !line.starts_with("//")).flat_map(str::split_whitespace);
    let words: Vec<i32> = words.map(|word| i32::from_str_radix(word, 16).expect("hexadecimal")).collect();
    let entry = |index: usize| {
        let (word, sign) = if index < 512 { (words[index], 1) } else { (words[index ^ 512 ^ 56], -1) };
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let key = mix(mix((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))) >> 28;
        Entry { key, weights: [sign * (word << 8 >> 20), sign * (word << 20 >> 20)] }
    };
    (0..1024).map(entry).collect()
});

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) position: Position,
    /// Unlike the position's own, it starts again at a null move, and never goes back from a hundred.
    pub(super) clock: u32,
    pieces_key: u64,
    sums: [i32; 2],
    material: i32,
}

impl State {
    pub(super) fn new(position: Position, clock: u32) -> Self {
        let mut state = Self { position, clock, pieces_key: 0, sums: [0; 2], material: 0 };
        position.board().iter().for_each(|(square, piece)| state.count(piece, square, 1));
        state
    }

    fn count(&mut self, piece: Piece, square: Square, sign: i32) {
        let entry =
            ENTRIES[piece.color.index() << 9 | (role_code(Some(piece.role)) as usize) << 6 | square.index()];
        self.pieces_key ^= entry.key;
        self.sums = [0, 1].map(|stage| self.sums[stage] + sign * entry.weights[stage]);
        self.material += sign * HEFTS[piece.role.index()];
    }

    fn followed_by(&self, position: Position, is_zeroing: bool) -> Self {
        let clock = if is_zeroing && self.clock < FIFTY_MOVES { 0 } else { self.clock + 1 };
        Self { position, clock, ..*self }
    }

    pub(super) fn after(&self, mv: Move) -> Self {
        let position = self.position.after(mv);
        let mut next = self.followed_by(position, position.halfmove_clock() == 0);
        for square in position.board().differences(self.position.board()) {
            for (board, sign) in [(self.position.board(), -1), (position.board(), 1)] {
                if let Some(piece) = board.piece_at(square) {
                    next.count(piece, square, sign);
                }
            }
        }
        next
    }

    pub(super) fn after_null(&self) -> Option<Self> {
        Some(self.followed_by(self.position.after_null()?, true))
    }

    pub(super) fn key(&self) -> u64 {
        self.pieces_key ^ (rights(&self.position) << 1 | u64::from(self.position.turn() == Color::Black))
    }

    pub(super) fn evaluation(&self) -> i32 {
        let share = self.material.min(OPENING);
        let blend = self.sums[0] * share + self.sums[1] * (OPENING - share);
        self.position.turn().pick(blend, -blend).div_euclid(OPENING) + TEMPO
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.material <= 1 && self.position.board().by_role(Role::Pawn).is_empty()
            || self.clock > FIFTY_MOVES
            || self.clock == FIFTY_MOVES && !self.position.is_check()
    }

    pub(super) fn has_pieces(&self) -> bool {
        let board = self.position.board();
        (self.position.us() & !board.by_role(Role::Pawn) & !board.by_role(Role::King)).any()
    }
}
