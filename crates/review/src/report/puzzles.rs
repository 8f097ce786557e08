//! A puzzle with every legal move, so that it can be solved with no server.

use ferz_chess::{Color, Move};
use ferz_locale::Message;
use ferz_search::{Searcher, Signals};
use serde::Serialize;
use ts_rs::TS;

use super::moves::ShownMove;
use crate::puzzle::{Goal, Puzzle, puzzles};
use crate::{Cancelled, Review, Verdict};

#[derive(Clone, Serialize, TS)]
pub struct PuzzleView {
    /// Names the position, and so the puzzle, in the user's progress.
    pub key: String,
    fen: String,
    check: bool,
    /// The opponent's move before.
    last: Option<ShownMove>,
    goal: Goal,
    /// The move of the game, its number among the plies, and what the review said of it.
    played: ShownMove,
    ply: usize,
    verdict: Verdict,
    reason: Vec<Message>,
    opponent: Option<String>,
    solution: Vec<ShownMove>,
    choices: Vec<Choice>,
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "PuzzleChoice")]
pub struct Choice {
    #[serde(flatten)]
    mv: ShownMove,
    solves: bool,
}

impl PuzzleView {
    /// The puzzles in one side's play. `progress` hears the errors looked at, and the errors in all.
    pub fn all(
        review: &Review,
        side: Color,
        searcher: &mut Searcher,
        signals: &Signals,
        progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Self>, Cancelled> {
        let puzzles = puzzles(review, side, searcher, signals, progress)?;
        Ok(puzzles.iter().map(|puzzle| Self::new(review, puzzle)).collect())
    }

    pub(super) fn new(review: &Review, puzzle: &Puzzle) -> Self {
        let shown = |index: usize| {
            ShownMove::new(&review.moves[index].position, review.game.moves().nth(index).flatten())
        };
        let mv = &review.moves[puzzle.index];
        let (position, fen) = (&mv.position, mv.position.to_string());
        let choice = |legal: Move| Choice {
            mv: ShownMove::new(position, Some(legal)),
            solves: puzzle.solutions.contains(&position.san(legal)),
        };
        Self {
            key: fen.split(' ').take(4).collect::<Vec<_>>().join(" "),
            fen,
            check: position.is_check(),
            last: puzzle.index.checked_sub(1).map(shown),
            goal: puzzle.goal,
            played: shown(puzzle.index),
            ply: mv.ply,
            verdict: mv.verdict,
            reason: mv.sentences.clone(),
            opponent: review.tag(mv.mover().pick("Black", "White")).map(str::to_owned),
            solution: ShownMove::line(position, &puzzle.line),
            choices: position.legal_moves().into_iter().map(choice).collect(),
        }
    }
}
