//! The staged move picker. It hands out a node's moves, the likeliest first, generating each kind only when it is reached.

use ferz_chess::cpu::Portable;
use ferz_chess::{Bitboard, Move, MoveFilter, Position, Role};
use ferz_nn::internals::Simd;

use super::context::Context;
use super::foresight::Foresight;
use super::history::{History, moving_role};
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
    /// The latest move that was ordered by a score, which the table's is not.
    last: Option<Scored>,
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
            last: None,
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

    /// Whether the last move was a quiet one that loses the piece in an exchange.
    #[inline(always)]
    pub(super) fn is_on_hanging_move(&self) -> bool {
        self.last.is_some_and(Scored::hangs)
    }

    /// What the last move was ordered by, unless it was the table's.
    #[inline(always)]
    pub(super) fn last_score(&self) -> Option<i32> {
        self.last.map(Scored::score)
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
                self.last = Some(scored);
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
        foresight: Option<Foresight>,
    ) -> Option<Move> {
        if self.stage <= Stage::GoodTactical {
            if let Some(mv) = self.next_good(simd, position, history, context.threatened) {
                return Some(mv);
            }
            self.stage = Stage::Quiet;
            if !self.skips_quiets {
                let (moves, losing) = (&mut self.moves, self.losing);
                simd.run(
                    #[inline(always)]
                    move || {
                        let rows = history.quiet_rows(position.turn(), context);
                        let sum = rows.sum();
                        let mut scorer = QuietScorer::new(moves, position, (rows, &sum), context, threats);
                        position.visit_moves(Portable, MoveFilter::Positional, &mut scorer);
                        if let Some(foresight) = foresight {
                            foresight.rescore(position, moves.after(losing));
                        }
                    },
                );
            }
        }
        if self.stage == Stage::Quiet {
            while !self.skips_quiets
                && let Some((mv, scored)) = self.take_best()
            {
                if scored.hangs() || see_at_least(simd, position, threats.all, mv, 0) {
                    self.last = Some(scored);
                    return Some(mv);
                }
                self.moves.push(scored.hanging(moving_role(position, mv), true));
            }
            self.stage = Stage::BadTactical;
        }
        let scored = self.moves.first(self.losing).get(self.next_losing)?;
        self.next_losing += 1;
        self.last = Some(*scored);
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
        marked(HANGING_QUEEN, Some(tt_move)).into_iter().map(|(mv, _)| mv).collect()
    }

    /// The moves in order, and whether each hangs a piece.
    fn marked(fen: &str, tt_move: Option<Move>) -> Vec<(String, bool)> {
        after_moves(fen, "", |worker, position| {
            let (mut picker, threats) = (Picker::new(tt_move), Threats::new(position));
            let context = worker.context(position, threats.all);
            let (mut moves, mut legal) = (Vec::new(), position.legal_moves().to_vec());
            while let Some(mv) = picker.next(worker.simd, position, worker.history, &context, &threats, None)
            {
                legal.remove(legal.iter().position(|&left| left == mv).unwrap());
                moves.push((mv.to_string(), picker.is_on_hanging_move()));
            }
            assert_eq!(legal, []);
            moves
        })
    }

    #[test]
    fn every_move_comes_once_from_the_tables_to_the_losing_capture() {
        use ferz_chess::Square::{A2, A3, A5};
        let moves = picked(Move::new(A2, A3));
        assert!(moves[..2] == ["a2a3", "f3h4"] && moves[moves.len() - 1] == "f3e5", "{moves:?}");
        assert_eq!(picked(Move::new(A2, A5))[0], "f3h4", "an illegal move from the table is left out");
    }

    #[test]
    fn quiet_moves_that_lose_a_piece_are_marked_and_come_after_the_others() {
        let moves = marked("4k3/8/8/p2n4/8/8/1B6/R3K3 w - - 0 1", None);
        let quiet = moves.iter().map(|(mv, hangs)| (mv.as_str(), *hangs)).filter(|&(mv, _)| mv != "a1a5");
        let mut hanging: Vec<_> = quiet.skip_while(|&(_, hangs)| !hangs).collect();
        hanging.sort_unstable();
        assert_eq!(hanging, [("b2c3", true), ("b2f6", true)]);
    }
}
