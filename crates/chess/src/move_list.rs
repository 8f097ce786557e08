//! Legal moves as a list, as a count, or one by one.

use core::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::cpu::Portable;
use crate::{Bitboard, Move, MoveFilter, MoveVisitor, Position, Role, Square};

/// A list of moves on the stack. It dereferences to a slice, and is a [`MoveVisitor`] that appends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(ArrayVec<Move, { MoveList::CAPACITY }>);

impl MoveList {
    /// More than any position has: a king and fifteen queens of 27 moves each. Moves beyond it are dropped.
    pub const CAPACITY: usize = 416;

    /// An empty list.
    #[inline(always)]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    /// Keeps only the moves that `keep` accepts.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        self.0.retain(|mv| keep(*mv));
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        let _ = self.0.try_push(mv);
    }
}

/// Turns batches into single moves.
struct EachMove<F>(F);

impl<F: FnMut(Move)> MoveVisitor for EachMove<F> {
    #[inline(always)]
    fn piece_moves(&mut self, _: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(to.wrapping_offset(-step), to));
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for mv in Move::promotions(to.wrapping_offset(-step), to) {
                self.0(mv);
            }
        }
    }

    #[inline(always)]
    fn special_move(&mut self, mv: Move) {
        self.0(mv);
    }
}

impl MoveVisitor for MoveList {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        EachMove(|mv| self.push(mv)).piece_moves(role, from, targets);
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        EachMove(|mv| self.push(mv)).pawn_moves(step, targets);
    }

    #[inline(always)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        EachMove(|mv| self.push(mv)).promotions(step, targets);
    }

    #[inline(always)]
    fn special_move(&mut self, mv: Move) {
        self.push(mv);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = arrayvec::IntoIter<Move, { MoveList::CAPACITY }>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// Counts moves without making them.
pub(crate) struct MoveCount(pub(crate) u32);

impl MoveVisitor for MoveCount {
    #[inline(always)]
    fn piece_moves(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawn_moves(&mut self, _: i32, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, targets: Bitboard) {
        self.0 += 4 * targets.count();
    }

    #[inline(always)]
    fn special_move(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// Every legal move.
    ///
    /// ```
    /// let start = ferz_chess::Position::START;
    /// let from_g1 = start.legal_moves().into_iter().filter(|mv| mv.from() == ferz_chess::Square::G1);
    /// assert_eq!(from_g1.count(), 2);
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.visit_moves(Portable, MoveFilter::All, &mut moves);
        moves
    }

    /// The legal moves that pass `filter`.
    ///
    /// ```
    /// use ferz_chess::{MoveFilter, Position};
    ///
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.moves(MoveFilter::Captures)[0].to_string(), "e4d5");
    /// assert_eq!(position.moves(MoveFilter::Quiets).len(), 6);
    /// # Ok::<(), ferz_chess::FenError>(())
    /// ```
    #[inline]
    pub fn moves(&self, filter: MoveFilter) -> MoveList {
        let mut moves = MoveList::new();
        self.visit_moves(Portable, filter, &mut moves);
        moves
    }

    /// Calls `each` with every legal move that passes `filter`.
    #[inline(always)]
    pub fn for_each_move(&self, filter: MoveFilter, each: impl FnMut(Move)) {
        self.visit_moves(Portable, filter, &mut EachMove(each));
    }

    /// The number of legal moves.
    #[inline]
    pub fn count_moves(&self) -> usize {
        let mut count = MoveCount(0);
        self.visit_moves(Portable, MoveFilter::All, &mut count);
        count.0 as usize
    }
}
