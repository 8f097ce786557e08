//! The staged move picker. It hands out a node's moves, the likeliest first, generating each kind only when it is reached.

use ferz_chess::cpu::Portable;
use ferz_chess::{Bitboard, Move, MoveFilter, Position, Role};
use ferz_nn::internals::Simd;

use super::history::{Context, History};
use super::ordering::{QuietScorer, Scored, ScoredMoves, TacticalScorer};
use crate::probes::see_at_least;
use crate::threats::Threats;
use crate::tunables as tuned;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TtMove,
    GenerateTactical,
    GoodTactical,
    Quiet,
    BadTactical,
}

pub(super) struct Picker {
    stage: Stage,
    tt_move: Option<Move>,
    /// What an exchange must win to count as good; by default that depends on the move's history.
    threshold: Option<i32>,
    skips_quiets: bool,
    /// Losing captures at the front; behind them, the moves of this stage that are left.
    moves: ScoredMoves,
    losing: usize,
    next_losing: usize,
}

/// Whether a move captures or promotes.
#[inline(always)]
pub(super) fn is_tactical(position: &Position, mv: Move) -> bool {
    position.them().contains(mv.to()) | !(mv.is_normal() | mv.is_castle())
}

impl Picker {
    /// All moves, starting with `tt_move` if it is legal.
    #[inline(always)]
    pub(super) fn new(tt_move: Option<Move>) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            threshold: None,
            skips_quiets: false,
            moves: ScoredMoves::new(),
            losing: 0,
            next_losing: 0,
        }
    }

    /// Counts as good only the exchanges that win `threshold`.
    #[inline(always)]
    pub(super) fn require_exchange(&mut self, threshold: i32) {
        self.threshold = Some(threshold);
    }

    #[inline(always)]
    pub(super) fn skip_quiets(&mut self) {
        self.skips_quiets = true;
    }

    /// Drops the quiet moves that are left, but for direct checks. Before any quiet move it drops them all.
    #[inline(always)]
    pub(super) fn skip_quiets_but_checks(&mut self) {
        match self.stage {
            Stage::Quiet => self.moves.keep_checks(self.losing),
            _ => self.skip_quiets(),
        }
    }

    /// Whether the last move was a capture or promotion that failed the exchange test.
    #[inline(always)]
    pub(super) fn is_on_losing_moves(&self) -> bool {
        self.stage == Stage::BadTactical
    }

    /// The table's move, then the good captures and promotions.
    #[inline(always)]
    pub(super) fn next_good<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        history: &History,
        threatened: Bitboard,
    ) -> Option<Move> {
        if self.stage == Stage::TtMove {
            self.stage = Stage::GenerateTactical;
            if let Some(mv) = self.tt_move
                && position.is_legal(mv)
            {
                return Some(mv);
            }
        }
        if self.stage == Stage::GenerateTactical {
            self.stage = Stage::GoodTactical;
            let mut scorer = TacticalScorer { moves: &mut self.moves, position, history, threatened };
            simd.run(
                #[inline(always)]
                move || position.visit_moves(Portable, MoveFilter::Tactical, &mut scorer),
            );
        }
        while let Some((mv, scored)) = self.take_best() {
            let threshold = self.threshold.unwrap_or(-scored.score() / tuned::good_capture_history_divisor());
            let underpromotes = mv.promotion().is_some_and(|role| role != Role::Queen);
            if !underpromotes && see_at_least(simd, position, threatened, mv, threshold) {
                return Some(mv);
            }
            self.moves.insert_unordered(self.losing, scored);
            self.losing += 1;
        }
        None
    }

    /// As [`next_good`](Self::next_good), then the quiet moves, then the losing captures.
    #[inline(always)]
    pub(super) fn next<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        history: &History,
        context: &Context,
        threats: &Threats,
    ) -> Option<Move> {
        if self.stage <= Stage::GoodTactical {
            if let Some(mv) = self.next_good(simd, position, history, context.threatened) {
                return Some(mv);
            }
            self.stage = Stage::Quiet;
            if !self.skips_quiets {
                let moves = &mut self.moves;
                simd.run(
                    #[inline(always)]
                    move || {
                        let mut scorer = QuietScorer::new(moves, position, history, context, threats);
                        position.visit_moves(Portable, MoveFilter::Positional, &mut scorer);
                    },
                );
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
        let scored = self.moves.first(self.losing).get(self.next_losing)?;
        self.next_losing += 1;
        scored.mv()
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<(Move, Scored)> {
        loop {
            let scored = self.moves.take_best(self.losing)?;
            let mv = scored.mv();
            if mv != self.tt_move {
                return Some((mv?, scored));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{HANGING_QUEEN, after_moves};
    use super::*;

    fn picked(tt_move: Move) -> Vec<String> {
        after_moves(HANGING_QUEEN, "", |worker, position| {
            let (mut picker, threats) = (Picker::new(Some(tt_move)), Threats::new(position));
            let context = worker.context(position, threats.all);
            let moves: Vec<_> =
                std::iter::from_fn(|| picker.next(worker.simd, position, worker.history, &context, &threats))
                    .collect();
            let legal = position.legal_moves();
            assert!(moves.len() == legal.len() && legal.iter().all(|mv| moves.contains(mv)));
            moves.iter().map(Move::to_string).collect()
        })
    }

    #[test]
    fn every_move_comes_once_from_the_tables_to_the_losing_capture() {
        use ferz_chess::Square::{A2, A3, A5};
        let moves = picked(Move::new(A2, A3));
        assert!(moves[..2] == ["a2a3", "f3h4"] && moves[moves.len() - 1] == "f3e5", "{moves:?}");
        assert_eq!(picked(Move::new(A2, A5))[0], "f3h4", "an illegal move from the table is left out");
    }
}
