//! The same work in each library, by its fastest public interface.

use std::fmt::Write;
use std::hint::black_box;

use ferz_chess::cpu::Portable;
use ferz_chess::{Bitboard, MoveFilter, MoveVisitor, Role, Square};
use shakmaty::Position as _;

pub trait Library {
    type Move: Copy;

    fn parse_fen(fen: &str) -> Self;
    /// Perft, with the last ply counted in bulk.
    fn count_leaves(&self, depth: u32) -> u64;
    /// Perft, with every position really made, hash and all where the library keeps one.
    fn play_leaves(&self, depth: u32) -> u64;
    fn parse_san(&self, san: &str) -> Option<Self::Move>;
    fn write_san(&self, mv: Self::Move, out: &mut String);
}

pub struct Ferz(pub ferz_chess::Position);

impl Library for Ferz {
    type Move = ferz_chess::Move;

    fn parse_fen(fen: &str) -> Self {
        Self(fen.parse().unwrap())
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        ferz_chess::perft(&self.0, depth)
    }

    fn play_leaves(&self, depth: u32) -> u64 {
        if depth == 1 {
            let mut leaves = Leaves(&self.0, 0);
            self.0.visit_moves(Portable, MoveFilter::All, &mut leaves);
            return leaves.1;
        }
        self.0.legal_moves().iter().map(|&mv| Self(self.0.after(mv)).play_leaves(depth - 1)).sum()
    }

    fn parse_san(&self, san: &str) -> Option<Self::Move> {
        self.0.parse_san(san).ok()
    }

    fn write_san(&self, mv: Self::Move, out: &mut String) {
        self.0.san(mv).push_onto(out);
    }
}

/// Plays each move, and counts it.
struct Leaves<'a>(&'a ferz_chess::Position, u64);

impl MoveVisitor for Leaves<'_> {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.1 += leaf(&self.0.after_normal(role, from, to));
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            self.1 += leaf(&self.0.after_normal(Role::Pawn, to.wrapping_offset(-step), to));
        }
    }

    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for mv in ferz_chess::Move::promotions(to.wrapping_offset(-step), to) {
                self.special_move(mv);
            }
        }
    }

    fn special_move(&mut self, mv: ferz_chess::Move) {
        self.1 += leaf(&self.0.after(mv));
    }
}

pub struct Cozy(cozy_chess::Board);

impl Cozy {
    fn after(&self, mv: cozy_chess::Move) -> Self {
        let mut child = self.0.clone();
        child.play_unchecked(mv);
        Self(child)
    }

    fn sum(&self, mut each: impl FnMut(cozy_chess::PieceMoves) -> u64) -> u64 {
        let mut total = 0;
        self.0.generate_moves(|moves| {
            total += each(moves);
            false
        });
        total
    }
}

impl Library for Cozy {
    type Move = cozy_chess::Move;

    fn parse_fen(fen: &str) -> Self {
        Self(cozy_chess::Board::from_fen(fen, false).unwrap())
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        if depth == 1 {
            return self.sum(|moves| moves.len() as u64);
        }
        self.sum(|moves| moves.into_iter().map(|mv| self.after(mv).count_leaves(depth - 1)).sum())
    }

    fn play_leaves(&self, depth: u32) -> u64 {
        if depth == 1 {
            return self.sum(|moves| moves.into_iter().map(|mv| leaf(&self.after(mv))).sum());
        }
        self.sum(|moves| moves.into_iter().map(|mv| self.after(mv).play_leaves(depth - 1)).sum())
    }

    fn parse_san(&self, san: &str) -> Option<Self::Move> {
        cozy_chess::util::parse_san_move(&self.0, san).ok()
    }

    fn write_san(&self, mv: Self::Move, out: &mut String) {
        write!(out, "{}", cozy_chess::util::display_san_move(&self.0, mv)).unwrap();
    }
}

#[inline(always)]
fn leaf<T>(position: &T) -> u64 {
    black_box(position);
    1
}

pub struct Shakmaty(shakmaty::Chess);

impl Library for Shakmaty {
    type Move = shakmaty::Move;

    fn parse_fen(fen: &str) -> Self {
        let fen = shakmaty::fen::Fen::from_ascii(fen.as_bytes()).unwrap();
        Self(fen.into_position(shakmaty::CastlingMode::Standard).unwrap())
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        shakmaty::perft(&self.0, depth)
    }

    fn play_leaves(&self, depth: u32) -> u64 {
        let below = |&mv: &shakmaty::Move| {
            let mut child = self.0.clone();
            child.play_unchecked(mv);
            if depth == 1 { leaf(&child) } else { Self(child).play_leaves(depth - 1) }
        };
        self.0.legal_moves().iter().map(below).sum()
    }

    fn parse_san(&self, san: &str) -> Option<Self::Move> {
        shakmaty::san::SanPlus::from_ascii(san.as_bytes()).ok()?.san.to_move(&self.0).ok()
    }

    fn write_san(&self, mv: Self::Move, out: &mut String) {
        shakmaty::san::SanPlus::from_move(self.0.clone(), mv).append_to_string(out);
    }
}

pub struct Chess(chess::Board);

impl Library for Chess {
    type Move = chess::ChessMove;

    fn parse_fen(fen: &str) -> Self {
        Self(fen.parse().unwrap())
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        chess::MoveGen::movegen_perft_test(&self.0, depth as usize) as u64
    }

    fn play_leaves(&self, depth: u32) -> u64 {
        let below = |child| if depth == 1 { leaf(&child) } else { Self(child).play_leaves(depth - 1) };
        chess::MoveGen::new_legal(&self.0).map(|mv| below(self.0.make_move_new(mv))).sum()
    }

    fn parse_san(&self, san: &str) -> Option<Self::Move> {
        chess::ChessMove::from_san(&self.0, san).ok()
    }

    fn write_san(&self, _: Self::Move, _: &mut String) {}
}
