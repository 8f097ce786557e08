//! A player's own mistakes, as puzzles.

use ferz_chess::{Color, San};
use ferz_formats::pgn::{self, Nag, NodeId};
use ferz_search::{Score, Searcher, Signals};
use serde::{Deserialize, Serialize};

use crate::chances::loss;
use crate::history::MainLine;
use crate::judge::{Cancelled, Judge};
use crate::line::{numbered, resolve};
use crate::verdict::{INACCURACY, Verdict};
use crate::{MoveReview, Review};

/// Each legal move gets this fraction of the effort, and the whole of it if it then looks good.
const GLANCE: u64 = 8;
/// A move solves the puzzle if it is within this many points of the best.
const AS_GOOD: f64 = 3.0;

/// A mistake or blunder, and every move that would have done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    /// The index of the move in the review.
    pub index: usize,
    /// The best move comes first.
    pub solutions: Vec<San>,
}

/// The puzzles in one side's play.
pub(crate) fn puzzles(
    review: &Review,
    side: Color,
    searcher: &mut Searcher,
    signals: &Signals,
) -> Result<Vec<Puzzle>, Cancelled> {
    let mut judge = Judge::new(searcher, review.effort, signals);
    let line = MainLine::of(&review.game);
    let mut puzzles = Vec::new();
    for (index, mv) in
        review.moves.iter().enumerate().filter(|(_, mv)| mv.mover() == side && mv.verdict.is_error())
    {
        let Some(&best) = resolve(&mv.position, &mv.best_line).first() else { continue };
        let game = line.history(index);
        let target = judge.search(&game, &[best], judge.effort, None)?.score;
        let mut solutions = vec![mv.position.san(best)];
        for other in mv
            .position
            .legal_moves()
            .into_iter()
            .filter(|&other| other != best && Some(other) != line.plies[index].1)
        {
            let glance = judge.search(&game, &[other], judge.effort.div_ceil(GLANCE), None)?;
            if loss(target, glance.score) < INACCURACY
                && solves(target, judge.search(&game, &[other], judge.effort, None)?.score)
            {
                solutions.push(mv.position.san(other));
            }
        }
        puzzles.push(Puzzle { index, solutions });
    }
    Ok(puzzles)
}

fn solves(best: Score, other: Score) -> bool {
    loss(best, other) < AS_GOOD && Verdict::of_fault(best, other).is_none()
}

impl Puzzle {
    /// The solution is the main line; the other solutions and the move played are variations.
    pub fn to_pgn(&self, review: &Review, mv: &MoveReview) -> pgn::Game {
        let mut game = pgn::Game::new(mv.position);
        if review.game.castling_mode() == ferz_chess::CastlingMode::Chess960 {
            game.set_chess960();
        }
        game.set_tag("Event", &format!("Puzzle: improve on {}", numbered(&mv.position, &mv.san)));
        for name in ["Site", "Date", "Round", "White", "Black"] {
            review.game.tag(name).into_iter().for_each(|value| game.set_tag(name, value));
        }
        game.set_tag("Annotator", review.engine);
        game.add_comment(NodeId::ROOT, &format!("{} to move.", mv.mover()));
        let _ = resolve(&mv.position, &mv.best_line).into_iter().try_for_each(|mv| game.push(mv).map(drop));
        let mut add = |san: &str| game.add_move(NodeId::ROOT, mv.position.parse_san(san).ok()?).ok();
        let others: Vec<NodeId> =
            self.solutions.iter().skip(1).filter_map(|san| add(&san.to_string())).collect();
        if let Some(played) = add(&mv.san) {
            game.add_nag(played, mv.verdict.annotation().map_or(Nag::MISTAKE, |(_, nag)| nag));
            game.add_comment(
                played,
                &format!("Played in the game. {}", mv.reason.as_deref().unwrap_or_default()),
            );
        }
        others.into_iter().for_each(|id| game.add_comment(id, "As good."));
        game
    }
}
