//! Endings in which White is a pawn down, and has to hold the draw.

use ferz_chess::Color::Black;
use ferz_chess::{Move, Position, Role, Square, Termination};
use ferz_locale::{Message, message};

use super::{Exercise, Reply, solved};
use crate::attempt::Standing::{Going, Solved};
use crate::attempt::Verdict;
use crate::outlook::{self, DRAWISH, Outlook, WINNING, exact_score, outlook};

/// One who has lasted this long has shown the method.
const MOVES_TO_HOLD: u32 = 12;
const MOVES_BEFORE_A_PUSH: u32 = 3;
/// Enough to choose among the moves that a book gives. The choice is then checked.
const BOOK_NODES: u64 = 5_000;
const THIRD_RANK: u8 = 2;
const LAST_RANK: u8 = 7;

pub(super) fn saved(draw: Termination) -> Message {
    match draw {
        Termination::ThreefoldRepetition => message!("learn-repeated"),
        Termination::Stalemate => message!("learn-saved-by-stalemate"),
        _ => message!("learn-drawn"),
    }
}

impl Exercise {
    pub(super) fn judge_hold(&self) -> (Verdict, Reply) {
        let position = self.game.position();
        if let Some(draw) = self.draw() {
            return solved(saved(draw));
        } else if position.is_checkmate() {
            return solved(message!("learn-checkmate"));
        }
        let Outlook { score, best } = outlook(position);
        if score <= -WINNING {
            self.mistake(message!("learn-draw-gone"), best)
        } else if score <= -DRAWISH {
            ((Going, None), best.into())
        } else if black_pawn(position).is_none() {
            solved(message!("learn-pawn-gone"))
        } else if self.moves_made() >= MOVES_TO_HOLD {
            solved(message!("learn-held", count = self.moves_made()))
        } else {
            ((Going, None), self.pressing_move(best).into())
        }
    }

    /// Every move draws, so Black takes one that is new and gives the pupil a chance to go wrong.
    fn pressing_move(&self, best: Option<Move>) -> Option<Move> {
        let position = self.game.position();
        let is_new = |mv: Move| !self.game.positions().iter().any(|seen| seen.repeats(&position.after(mv)));
        let moves = position.legal_moves();
        let is_push = |mv: Move| position.role_at(mv.from()) == Some(Role::Pawn);
        if outlook::is_exact(position) {
            return moves.into_iter().min_by_key(|&mv| {
                let after = position.after(mv);
                let answers = after.legal_moves();
                let loses_pawn = answers.iter().any(|&answer| after.is_capture(answer));
                let is_alone = black_pawn(&after).is_some_and(|pawn| pawn.distance(after.king(Black)) > 1);
                let safe = answers.iter().filter(|&&answer| exact_score(&after.after(answer)) == 0).count();
                (loses_pawn, is_alone, !is_new(mv), safe, !is_push(mv), mv.to().rank())
            });
        }
        // The engine sees no use in a push, but the pupil has to meet it.
        let is_sound_push = |&mv: &Move| {
            is_push(mv)
                && mv.to().rank() >= THIRD_RANK
                && position.exchange_value(mv) >= 0
                && outlook(&position.after(mv)).score < DRAWISH
        };
        let fresh = || Vec::from_iter(moves.iter().copied().filter(|&mv| is_new(mv)));
        (moves.iter().copied().filter(|_| self.moves_made() >= MOVES_BEFORE_A_PUSH).find(is_sound_push))
            .or(best.filter(|&best| is_new(best)))
            .or_else(|| outlook::search(&self.game, fresh(), outlook::nodes_for(position)).best)
    }

    /// As the lessons teach it: the rook keeps to its rank, and goes behind the pawn once that has reached it.
    pub(super) fn holding_moves(&self) -> Vec<Move> {
        let position = self.game.position();
        if outlook::is_exact(position) {
            return outlook::exact_order(position);
        }
        let is_by_the_book = |&mv: &Move| {
            let is_reached = black_pawn(position).is_some_and(|pawn| pawn.rank() == mv.from().rank());
            position.role_at(mv.from()) == Some(Role::Rook)
                && mv.to().rank() == if is_reached { LAST_RANK } else { mv.from().rank() }
        };
        let moves = position.legal_moves();
        let ends_it = moves.iter().copied().find(|&mv| position.is_capture(mv) && self.trial(mv) == Solved);
        let book = || Vec::from_iter(moves.iter().copied().filter(is_by_the_book));
        let is_safe = |&mv: &Move| outlook(&position.after(mv)).score > -DRAWISH;
        let found = ends_it.or_else(|| outlook::search(&self.game, book(), BOOK_NODES).best.filter(is_safe));
        Vec::from_iter(found.or_else(|| outlook(position).best))
    }
}

fn black_pawn(position: &Position) -> Option<Square> {
    position.pieces(Black, Role::Pawn).first()
}
