//! A move at the root, with what the iterations have found out about it.

use std::cmp::Reverse;
use std::ops::Range;

use ferz_chess::{Game, Move};

use crate::bounded::{Depth, Ply, Value};
use crate::evaluation::expand;
use crate::report::{Bound, Line};
use crate::score::to_score;
use crate::tablebases::Verdict;

#[derive(Clone)]
pub(crate) struct RootMove {
    pub(crate) mv: Move,
    pub(crate) verdict: Option<Verdict>,
    /// What orders the moves: none unless this move led in the latest window.
    pub(super) rank_score: Option<Value>,
    /// The latest score of `line`.
    pub(super) score: Value,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    pub(super) selective_depth: Ply,
    pub(super) line: Vec<Move>,
    /// A running average of the scores, on which windows are centred.
    pub(super) average: Option<Value>,
    pub(super) nodes: u64,
}

impl RootMove {
    pub(crate) fn new(mv: Move, verdict: Option<Verdict>) -> Self {
        Self {
            mv,
            verdict,
            rank_score: None,
            score: Value::ZERO,
            bound: Bound::Exact,
            depth: Depth::ZERO,
            selective_depth: Ply::ROOT,
            line: vec![mv],
            average: None,
            nodes: 0,
        }
    }

    pub(crate) fn table_rank(&self) -> i32 {
        self.verdict.map_or(0, |verdict| verdict.rank)
    }

    pub(super) fn to_line(&self, game: &Game) -> Line {
        let known = self.verdict.filter(|_| self.score.plies_to_mate().is_none());
        let mut played = game.clone();
        // The tree goes on past a draw that could be claimed; the line that is shown does not.
        let before_the_end = |&mv: &Move| {
            (played.ply() == game.ply() || played.claimable_draw().is_none()) && played.play(mv).is_ok()
        };
        let moves = self.line.iter().copied().take_while(before_the_end).collect();
        let score = to_score(known.map_or(expand(self.score.get()), |verdict| verdict.score));
        let bound = if known.is_some() { Bound::Exact } else { self.bound };
        Line::new(moves, score, bound, self.depth.get() as u32, self.selective_depth.get() as u32)
    }
}

/// After a stop, a move that has beaten the old best stands, and so does a mate that may yet be shortened.
/// An upper bound proves nothing, and nor does a loss while other moves are unsearched.
pub(super) fn salvage(root_moves: &mut [RootMove], candidates: Range<usize>, before: RootMove) {
    root_moves[candidates].sort_by_key(|root_move| Reverse(root_move.rank_score));
    let best = &root_moves[0];
    if before.depth > Depth::ZERO
        && (best.bound == Bound::Upper || best.score.is_loss())
        && let Some(index) = root_moves.iter().position(|root_move| root_move.mv == before.mv)
    {
        root_moves[index] = before;
        root_moves[..=index].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::Square;

    use super::*;
    use crate::score::MATE;

    const OLD: Move = Move::new(Square::E2, Square::E4);
    const NEW: Move = Move::new(Square::D2, Square::D4);

    /// The move and score left when a search that had `OLD` at 30 is stopped with this result for `NEW`.
    fn after_a_stop(score: i32, bound: Bound) -> (Move, i32) {
        let before = RootMove { score: Value::new(30), depth: Depth::new(5), ..RootMove::new(OLD, None) };
        let score = Value::new(score);
        let latest = RootMove {
            score,
            rank_score: Some(score),
            bound,
            depth: Depth::new(6),
            ..RootMove::new(NEW, None)
        };
        let mut root_moves = [before.clone(), latest];
        salvage(&mut root_moves, 0..2, before);
        (root_moves[0].mv, root_moves[0].score.get())
    }

    #[test]
    fn a_stop_keeps_a_better_move_and_a_proven_mate() {
        assert_eq!(after_a_stop(80, Bound::Lower), (NEW, 80));
        assert_eq!(after_a_stop(MATE - 9, Bound::Lower), (NEW, MATE - 9));
    }

    #[test]
    fn a_stop_drops_what_is_unproven() {
        assert_eq!(after_a_stop(10, Bound::Upper), (OLD, 30));
        assert_eq!(after_a_stop(8 - MATE, Bound::Exact), (OLD, 30));
    }
}
