//! Scores moves for ordering, as the generator hands them over.

use arrayvec::ArrayVec;
use ferz_chess::{Bitboard, Move, MoveList, MoveVisitor, Position, Role, Square};

use super::context::{Context, QuietRows, Row};
use super::history::History;
use crate::threats::{Threats, attacking_squares, checking_squares};
use crate::tunables as tuned;

/// A score above a move's bits, so that one comparison orders two moves.
#[derive(Clone, Copy)]
pub(super) struct Scored(i64);

impl Scored {
    /// Marks a quiet move that gives check.
    const CHECK: i64 = 1 << 15;
    /// Marks a quiet move that loses the piece in an exchange. The bits below it are free for an index.
    const HANGS: i64 = 1 << 14;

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

    #[inline(always)]
    pub(super) fn hangs(self) -> bool {
        self.0 & Self::HANGS != 0
    }

    #[inline(always)]
    pub(super) fn plus(self, bonus: i32) -> Self {
        Self(self.0 + (i64::from(bonus) << 32))
    }

    /// Marks and demotes a quiet move of `role`, if it `hangs`.
    #[inline(always)]
    pub(super) fn hanging(self, role: Role, hangs: bool) -> Self {
        let penalty = tuned::hanging_order_base() + role.exchange_value() * tuned::hanging_order_weight();
        Self(self.0 | (i64::from(hangs) * Self::HANGS)).plus(-penalty * i32::from(hangs))
    }

    #[inline(always)]
    fn checking(self, checks: bool) -> Self {
        Self(self.0 | (i64::from(checks) * Self::CHECK)).plus(tuned::check_order_bonus() * i32::from(checks))
    }
}

pub(super) struct ScoredMoves(ArrayVec<Scored, { MoveList::CAPACITY }>);

impl ScoredMoves {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, scored: Scored) {
        let _ = self.0.try_push(scored);
    }

    #[inline(always)]
    pub(super) fn after(&mut self, count: usize) -> &mut [Scored] {
        &mut self.0[count..]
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
        self.0.swap_pop((best & (Scored::HANGS - 1)) as usize)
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
    /// The history within the `score` of a capture that does not promote.
    #[inline(always)]
    pub(super) fn history_in(score: i32, victim: Option<Role>) -> i32 {
        score - victim.map_or(0, Role::exchange_value) * tuned::victim_order_weight()
    }

    #[inline(always)]
    fn add(&mut self, role: Role, mv: Move, victim: Option<Role>, bonus: i32) {
        let gain = victim.map_or(0, Role::exchange_value) + bonus;
        let position = self.position;
        // Quiescence and ProbCut have no threats at hand and pass every square, so look at this one.
        let is_free = self.threatened == Bitboard::FULL
            && position.attackers_of(!position.turn(), mv.to(), position.occupied()).is_empty();
        let threatened = if is_free { Bitboard::EMPTY } else { self.threatened };
        let history = self.history.capture(role.of(position.turn()), mv.to(), threatened, victim);
        self.moves.push(Scored::new(mv, gain * tuned::victim_order_weight() + history));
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

/// By the histories, with bonuses for checks, attacks and escapes, and penalties for hanging a piece or taking a move back.
pub(super) struct QuietScorer<'a> {
    moves: &'a mut ScoredMoves,
    rows: QuietRows<'a>,
    sum: &'a Row,
    threats: &'a Threats,
    en_prise: Bitboard,
    reversal: Option<Move>,
    checking: [Bitboard; 6],
    attacking: [Bitboard; 6],
}

impl<'a> QuietScorer<'a> {
    #[inline(always)]
    pub(super) fn new(
        moves: &'a mut ScoredMoves,
        position: &Position,
        (rows, sum): (QuietRows<'a>, &'a Row),
        context: &Context,
        threats: &'a Threats,
    ) -> Self {
        Self {
            moves,
            rows,
            sum,
            threats,
            en_prise: threats.en_prise(position),
            reversal: context.reversal,
            checking: checking_squares(position),
            attacking: attacking_squares(position, threats.all),
        }
    }

    #[inline(always)]
    fn add(&mut self, role: Role, mv: Move) {
        let escape = tuned::escape_order_base() + role.exchange_value() * tuned::escape_order_weight();
        let score = self.rows.score(self.sum, role, mv)
            + i32::from(self.en_prise.contains(mv.from())) * escape
            + i32::from(self.attacking[role.index()].contains(mv.to())) * tuned::attack_order_bonus()
            - i32::from(Some(mv) == self.reversal) * tuned::reversal_order_penalty();
        // The picker finds the other moves that hang, when it comes to them.
        let is_outranked = self.threats.by_lesser[role.index()].contains(mv.to());
        let is_check = self.checking[role.index()].contains(mv.to());
        self.moves.push(Scored::new(mv, score).checking(is_check).hanging(role, is_outranked));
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
            moves.push(Scored::new(mv, score).checking(score < 0));
        }
        assert_eq!(moves.take_best(0).map(Scored::score), Some(90_000));
        moves.keep_checks(0);
        assert!(
            std::iter::from_fn(|| moves.take_best(0))
                .map(|check| check.score() - tuned::check_order_bonus())
                .eq([-3, -70_000])
        );
    }
}
