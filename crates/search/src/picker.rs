//! Hands out a node's moves, the likeliest first, generating each kind only when it is reached.

use arrayvec::ArrayVec;
use ferz_chess::{Bitboard, Move, MoveFilter, MoveList, Position, Role};

use crate::history::{Context, History, moving_role};
use crate::threats::{Threats, checking_squares};
use crate::tunables as tuned;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TableMove,
    GenerateTactical,
    GoodTactical,
    Quiet,
    BadTactical,
}

/// A score above a move's bits, so that the best is a plain maximum, which vectorises.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Scored(i32);

impl Scored {
    /// Scores lose this many low bits, to fit in sixteen.
    const COARSENESS: u32 = 2;

    #[inline(always)]
    fn new(mv: Move, score: i32) -> Self {
        Self(
            (score >> Self::COARSENESS).clamp(i16::MIN.into(), i16::MAX.into()) << 16
                | i32::from(mv.to_bits()),
        )
    }

    #[inline(always)]
    fn score(self) -> i32 {
        self.0 >> 16 << Self::COARSENESS
    }
}

pub(crate) struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    /// What an exchange must win to count as good; by default that depends on the move's history.
    threshold: Option<i32>,
    skips_quiets: bool,
    /// Losing captures at the front; behind them, the moves of this stage that are left.
    moves: ArrayVec<Scored, { MoveList::CAPACITY }>,
    losing: usize,
    next_losing: usize,
}

/// Whether a move captures or promotes.
#[inline(always)]
pub(crate) fn is_tactical(position: &Position, mv: Move) -> bool {
    position.is_capture(mv) | mv.promotion().is_some()
}

impl Picker {
    /// All moves, starting with `table_move` if it is legal.
    #[inline(always)]
    pub(crate) fn new(table_move: Option<Move>) -> Self {
        Self {
            stage: Stage::TableMove,
            table_move,
            threshold: None,
            skips_quiets: false,
            moves: ArrayVec::new(),
            losing: 0,
            next_losing: 0,
        }
    }

    /// Counts as good only the exchanges that win `threshold`.
    #[inline(always)]
    pub(crate) fn require_exchange(&mut self, threshold: i32) {
        self.threshold = Some(threshold);
    }

    #[inline(always)]
    pub(crate) fn skip_quiets(&mut self) {
        self.skips_quiets = true;
    }

    /// Whether the last move was a capture or promotion that failed the exchange test.
    #[inline(always)]
    pub(crate) fn is_on_losing_moves(&self) -> bool {
        self.stage == Stage::BadTactical
    }

    /// The table's move, then the good captures and promotions.
    #[inline(always)]
    pub(crate) fn next_good(
        &mut self,
        position: &Position,
        history: &History,
        threatened: Bitboard,
    ) -> Option<Move> {
        if self.stage == Stage::TableMove {
            self.stage = Stage::GenerateTactical;
            if let Some(mv) = self.table_move
                && position.is_legal(mv)
            {
                return Some(mv);
            }
        }
        if self.stage == Stage::GenerateTactical {
            self.stage = Stage::GoodTactical;
            let mut moves = MoveList::new();
            position.visit_moves(ferz_chess::cpu::Portable, MoveFilter::Tactical, &mut moves);
            for &mv in &moves {
                let gain = position.captured(mv).map_or(0, Role::exchange_value)
                    + if mv.promotion() == Some(Role::Queen) { Role::Queen.exchange_value() } else { 0 };
                let score = gain * tuned::victim_order_weight() + history.tactical(position, threatened, mv);
                self.moves.push(Scored::new(mv, score));
            }
        }
        while let Some((mv, scored)) = self.take_best() {
            let threshold = self.threshold.unwrap_or(-scored.score() / tuned::good_capture_history_divisor());
            let underpromotes = mv.promotion().is_some_and(|role| role != Role::Queen);
            if !underpromotes && position.exchange_at_least(mv, threshold) {
                return Some(mv);
            }
            self.moves.push(scored);
            let last = self.moves.len() - 1;
            self.moves.swap(self.losing, last);
            self.losing += 1;
        }
        None
    }

    /// As [`next_good`](Self::next_good), then the quiet moves, then the losing captures.
    #[inline(always)]
    pub(crate) fn next(
        &mut self,
        position: &Position,
        history: &History,
        context: &Context,
        threats: &Threats,
    ) -> Option<Move> {
        if self.stage <= Stage::GoodTactical {
            if let Some(mv) = self.next_good(position, history, context.threatened) {
                return Some(mv);
            }
            self.stage = Stage::Quiet;
            if !self.skips_quiets {
                self.add_quiets(position, history, context, threats);
            }
        }
        if self.stage == Stage::Quiet {
            if !self.skips_quiets
                && let Some((mv, _)) = self.take_best()
            {
                return Some(mv);
            }
            self.stage = Stage::BadTactical;
        }
        let scored = self.moves[..self.losing].get(self.next_losing)?;
        self.next_losing += 1;
        Move::from_bits(scored.0 as u16)
    }

    #[inline(always)]
    fn add_quiets(&mut self, position: &Position, history: &History, context: &Context, threats: &Threats) {
        let checking = checking_squares(position);
        let mut moves = MoveList::new();
        position.visit_moves(ferz_chess::cpu::Portable, MoveFilter::Positional, &mut moves);
        for &mv in &moves {
            let role = moving_role(position, mv);
            let placement = role.of(position.turn()).index() * 64 + mv.to().index();
            let unsafe_squares = threats.by_lesser[role.index()];
            let escape =
                i32::from(unsafe_squares.contains(mv.from())) - i32::from(unsafe_squares.contains(mv.to()));
            let safe_check = (checking[role.index()] & !threats.all).contains(mv.to());
            let score = history.quiet_order(position.turn(), context, mv, placement)
                + escape * role.exchange_value() * tuned::threat_order_weight()
                + i32::from(safe_check) * tuned::check_order_bonus();
            self.moves.push(Scored::new(mv, score));
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<(Move, Scored)> {
        loop {
            let left = &self.moves[self.losing..];
            let mut best = i64::MIN;
            for (index, scored) in left.iter().enumerate() {
                best = best.max(i64::from(scored.0) << 16 | index as i64);
            }
            left.first()?;
            let scored = self.moves.swap_remove(self.losing + (best & 0xFFFF) as usize);
            let mv = Move::from_bits(scored.0 as u16);
            if mv != self.table_move {
                return Some((mv?, scored));
            }
        }
    }
}
