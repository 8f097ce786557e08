//! Tactics and endings that are played until White has something to show for them.

use ferz_chess::{Move, Position, Role, Termination};
use ferz_locale::{Message, message};

use super::{Exercise, GOOD_MOVE, Reply, drawn_out, failed, solved};
use crate::attempt::Standing::{Going, Solved};
use crate::attempt::Verdict;
use crate::outlook::{self, DRAWISH, Outlook, WINNING, lead, outlook};

/// A rook for a knight, or a knight for a pawn.
const LEAST_GAIN: i32 = 200;
/// A move is praised if it keeps this many hundredths of the best one's score.
const GOOD_PERCENT: i32 = 80;
/// Above a queen's worth, one score is as good as another.
const OVERWHELMING: i32 = 900;

impl Exercise {
    pub(super) fn judge_win(&self, before: &Position, mv: Move) -> (Verdict, Reply) {
        let after = self.game.position();
        match self.draw() {
            None if after.is_checkmate() => return solved(message!("learn-checkmate")),
            Some(Termination::Stalemate) => return failed(message!("learn-stalemated"), Reply::None),
            Some(draw @ (Termination::ThreefoldRepetition | Termination::FiftyMoves)) => {
                return failed(drawn_out(draw), Reply::None);
            }
            Some(_) => return failed(message!("learn-win-gone"), Reply::None),
            None => {}
        }
        let Outlook { score, best: reply } = outlook(after);
        if score < DRAWISH {
            return self.mistake(message!("learn-win-gone"), reply);
        } else if score < WINNING {
            // A small edge would make a long game of a tactic. The engine's own move is never blamed.
            let has_slipped = !outlook::is_ending(self.game.start()) && outlook(before).best != Some(mv);
            return match has_slipped {
                true => self.mistake(message!("learn-only-better"), reply),
                false => ((Going, None), reply.into()),
            };
        }
        let capture = reply.filter(|&reply| after.is_capture(reply));
        let gain = lead(&capture.map_or(*after, |capture| after.after(capture))) - lead(self.game.start());
        let praise = match mv.promotion() {
            Some(_) if gain >= LEAST_GAIN && capture.is_none() => Some(message!("learn-promoted")),
            _ if !before.is_capture(mv) => None,
            _ if gain >= LEAST_GAIN => Some(message!("learn-won-material")),
            _ => (!after.us().several() && after.by_role(Role::Pawn).is_empty())
                .then(|| message!("learn-king-left")),
        };
        if praise.is_some() {
            return ((Solved, praise), capture.into());
        }
        // In an ending most moves keep the win, and few of them bring it nearer.
        let is_good = !outlook::is_ending(before)
            && 100 * score >= GOOD_PERCENT * outlook(before).score.min(OVERWHELMING);
        ((Going, is_good.then(|| Message::new(GOOD_MOVE))), reply.into())
    }

    /// What ends the task, if anything does, and then the best move.
    pub(super) fn winning_moves(&self) -> Vec<Move> {
        let position = self.game.position();
        if outlook::is_exact(position) {
            return outlook::exact_order(position);
        }
        let takes = |&mv: &Move| position.is_capture(mv) || mv.promotion() == Some(Role::Queen);
        let mut moves = Vec::from_iter(position.legal_moves().into_iter().filter(takes));
        moves.retain(|&mv| self.trial(mv) == Solved);
        moves.sort_by_cached_key(|&mv| -outlook(&position.after(mv)).score);
        if moves.is_empty() {
            moves.extend(self.engines_move(Vec::new()));
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use crate::{Attempt, Goal, Standing, Task};

    #[test]
    fn a_tactic_ends_when_it_leaves_only_a_small_edge() {
        // White takes a pawn instead of the knight.
        let fen = "r5k1/pp4p1/7p/4p3/1n6/P4N1P/1P3PP1/4R1K1 w - - 0 1";
        let mut ended = Attempt::new(&Task { fen, prelude: None, goal: Goal::Win, model: "" });
        ended.play("Nxe5").unwrap();
        assert_eq!(ended.standing(), Standing::Failed);
        assert_eq!(ended.message().unwrap().id(), "learn-only-better");
    }
}
