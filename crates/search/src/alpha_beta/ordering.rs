//! Scores moves for ordering, as the generator hands them over.

use arrayvec::ArrayVec;
use ferz_chess::{Bitboard, Move, MoveList, MoveVisitor, Position, Role, Square};

use super::history::{Context, History, QuietRows};
use crate::threats::{Threats, attacking_squares, checking_squares};
use crate::tunables as tuned;

/// A score above a move's bits, so that one comparison orders two moves.
#[derive(Clone, Copy)]
pub(super) struct Scored(i64);

impl Scored {
    /// Marks a quiet move that gives check. The bits below it are free for an index.
    const CHECK: i64 = 1 << 15;

    #[inline(always)]
    fn new(mv: Move, score: i32) -> Self {
        Self(i64::from(score) << 32 | i64::from(mv.to_bits()) << 16)
    }

    #[inline(always)]
    pub(super) fn score(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline(always)]
    pub(super) fn mv(self) -> Option<Move> {
        Move::from_bits((self.0 >> 16) as u16)
    }
}

pub(super) struct ScoredMoves(ArrayVec<Scored, { MoveList::CAPACITY }>);

impl ScoredMoves {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    fn push(&mut self, mv: Move, score: i32, is_check: bool) {
        let _ = self.0.try_push(Scored(Scored::new(mv, score).0 | (i64::from(is_check) * Scored::CHECK)));
    }

    #[inline(always)]
    pub(super) fn first(&self, count: usize) -> &[Scored] {
        &self.0[..count]
    }

    /// Puts a move at `index`, and the one that was there at the end.
    #[inline(always)]
    pub(super) fn insert_unordered(&mut self, index: usize, scored: Scored) {
        self.0.push(scored);
        let last = self.0.len() - 1;
        self.0.swap(index, last);
    }

    /// Removes the best move from `start` on.
    #[inline(always)]
    pub(super) fn take_best(&mut self, start: usize) -> Option<Scored> {
        // The index rides in the free low bits, so that the search for the best needs no branch.
        let mut best = i64::MIN;
        for (index, scored) in (start..).zip(self.0.get(start..).filter(|left| !left.is_empty())?) {
            best = best.max(scored.0 | index as i64);
        }
        self.0.swap_pop((best & (Scored::CHECK - 1)) as usize)
    }

    /// From `start` on, keeps only the checks.
    #[inline(always)]
    pub(super) fn keep_checks(&mut self, start: usize) {
        let mut kept = start;
        for index in start..self.0.len() {
            self.0[kept] = self.0[index];
            kept += usize::from(self.0[index].0 & Scored::CHECK != 0);
        }
        self.0.truncate(kept);
    }
}

/// Most valuable victim (MVV) first, then by capture history.
pub(super) struct TacticalScorer<'a> {
    pub(super) moves: &'a mut ScoredMoves,
    pub(super) position: &'a Position,
    pub(super) history: &'a History,
    pub(super) threatened: Bitboard,
}

impl TacticalScorer<'_> {
    #[inline(always)]
    fn add(&mut self, role: Role, mv: Move, victim: Option<Role>, bonus: i32) {
        let gain = victim.map_or(0, Role::exchange_value) + bonus;
        let position = self.position;
        // Quiescence and ProbCut have no threats at hand and pass every square, so look at this one.
        let is_free = self.threatened == Bitboard::FULL
            && position.attackers_of(!position.turn(), mv.to(), position.occupied()).is_empty();
        let threatened = if is_free { Bitboard::EMPTY } else { self.threatened };
        let history = self.history.capture(role.of(position.turn()), mv.to(), threatened, victim);
        self.moves.push(mv, gain * tuned::victim_order_weight() + history, false);
    }
}

impl MoveVisitor for TacticalScorer<'_> {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.add(role, Move::new(from, to), self.position.role_at(to), 0);
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            self.add(Role::Pawn, Move::new(to.wrapping_offset(-step), to), self.position.role_at(to), 0);
        }
    }

    #[inline(never)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for mv in Move::promotions(to.wrapping_offset(-step), to) {
                let bonus =
                    if mv.promotion() == Some(Role::Queen) { Role::Queen.exchange_value() } else { 0 };
                self.add(Role::Pawn, mv, self.position.role_at(to), bonus);
            }
        }
    }

    #[inline(never)]
    fn special_move(&mut self, en_passant: Move) {
        self.add(Role::Pawn, en_passant, Some(Role::Pawn), 0);
    }
}

/// By the histories, with bonuses for safe checks and attacks, and for fleeing a cheaper attacker.
pub(super) struct QuietScorer<'a> {
    moves: &'a mut ScoredMoves,
    rows: QuietRows<'a>,
    threats: &'a Threats,
    checking: [Bitboard; 6],
    attacking: [Bitboard; 6],
}

impl<'a> QuietScorer<'a> {
    #[inline(always)]
    pub(super) fn new(
        moves: &'a mut ScoredMoves,
        position: &Position,
        history: &'a History,
        context: &Context,
        threats: &'a Threats,
    ) -> Self {
        Self {
            moves,
            rows: history.quiet_rows(position.turn(), context),
            threats,
            checking: checking_squares(position),
            attacking: attacking_squares(position, threats.all),
        }
    }

    #[inline(always)]
    fn add(&mut self, role: Role, mv: Move) {
        let unsafe_squares = self.threats.by_lesser[role.index()];
        let escape =
            i32::from(unsafe_squares.contains(mv.from())) - i32::from(unsafe_squares.contains(mv.to()));
        let is_check = self.checking[role.index()].contains(mv.to());
        let safe_check = is_check & !self.threats.by_all_but_king.contains(mv.to());
        let score = self.rows.order(role, mv)
            + escape * role.exchange_value() * tuned::threat_order_weight()
            + i32::from(self.attacking[role.index()].contains(mv.to())) * tuned::attack_order_bonus()
            + i32::from(safe_check) * tuned::check_order_bonus();
        self.moves.push(mv, score, is_check);
    }
}

impl MoveVisitor for QuietScorer<'_> {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.add(role, Move::new(from, to));
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            self.add(Role::Pawn, Move::new(to.wrapping_offset(-step), to));
        }
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, _: Bitboard) {}

    #[inline(always)]
    fn special_move(&mut self, castling: Move) {
        self.add(Role::King, castling);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_out_best_first_and_only_checks_outlive_a_cull() {
        let mut moves = ScoredMoves::new();
        for (mv, score) in Position::START.legal_moves().into_iter().zip([5, -70_000, 90_000, 0, -3]) {
            moves.push(mv, score, score < 0);
        }
        assert_eq!(moves.take_best(0).map(Scored::score), Some(90_000));
        moves.keep_checks(0);
        assert!(std::iter::from_fn(|| moves.take_best(0)).map(Scored::score).eq([-3, -70_000]));
    }
}
