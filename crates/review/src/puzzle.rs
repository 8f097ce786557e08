//! A player's own mistakes, as puzzles.

use ferz_chess::{Color, Game, Move, San};
use ferz_formats::pgn::{self, Nag, NodeId};
use ferz_search::{Line, Score, Searcher, Signals};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chances::{loss, winning_chance};
use crate::history::MainLine;
use crate::judge::{Cancelled, Judge};
use crate::line::{numbered, resolve, spell};
use crate::review::BEST_LINE;
use crate::verdict::Verdict;
use crate::{MoveReview, Review};

/// The solution is sought with this many times the effort.
const THOROUGH: u64 = 10;
/// Every other move is searched at each of these tenths of the effort, until it is clear whether it solves: with it
/// go the losses, in points, under which it does and over which it does not.
const SIEVES: [(u64, f64, f64); 3] = [(3, f64::NEG_INFINITY, 25.0), (15, 1.5, 14.0), (50, AS_GOOD, AS_GOOD)];
/// A move solves the puzzle if it is within this many points of the best. A deeper search moves a score about as much.
const AS_GOOD: f64 = 7.0;
/// The winning chances from which a game counts as won, from which as held, and under which as lost.
const WON: f64 = 68.0;
const HELD: f64 = 43.0;
const LOST: f64 = 36.0;

/// What the solution achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PuzzleGoal")]
pub enum Goal {
    Win,
    Save,
}

/// A mistake or blunder, and every move that would have done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    /// The index of the move in the review.
    pub index: usize,
    pub goal: Goal,
    /// The best move comes first.
    pub solutions: Vec<San>,
    /// Best play.
    pub line: Vec<San>,
}

/// The puzzles in one side's play. `progress` hears the errors looked at, and the errors in all.
pub(crate) fn puzzles(
    review: &Review,
    side: Color,
    searcher: &mut Searcher,
    signals: &Signals,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<Puzzle>, Cancelled> {
    let mut judge = Judge::new(searcher, review.effort, signals);
    let line = MainLine::of(&review.game);
    let is_error =
        |&index: &usize| review.moves[index].mover() == side && review.moves[index].verdict.is_error();
    let errors: Vec<usize> = (0..review.moves.len()).filter(is_error).collect();
    let mut puzzles = Vec::new();
    for (done, &index) in errors.iter().enumerate() {
        if let Some(played) = line.plies[index].1 {
            puzzles.extend(puzzle(&mut judge, &line.history(index), played, index)?);
        }
        progress(done + 1, errors.len());
    }
    Ok(puzzles)
}

fn puzzle(
    judge: &mut Judge<'_>,
    game: &Game,
    played: Move,
    index: usize,
) -> Result<Option<Puzzle>, Cancelled> {
    let (position, thorough) = (game.position(), judge.effort.saturating_mul(THOROUGH));
    let mut best = judge.search(game, &[], thorough, None)?;
    let own = judge.search(game, &[played], judge.deep_effort(), None)?.score;
    if goal(best.score, own).is_none() {
        return Ok(None);
    }
    let (mut rivals, first) = (Vec::new(), best.moves.first().copied());
    for mv in position.legal_moves().into_iter().filter(|&mv| mv != played && Some(mv) != first) {
        let Some(mut rival) = sift(judge, game, mv, best.score)? else { continue };
        // A search of all moves passes quickly over a sacrifice, so one of them alone can find better.
        if loss(rival.score, best.score) > AS_GOOD / 2.0 {
            rival = judge.search(game, &[mv], thorough, None)?;
            if rival.score > best.score {
                std::mem::swap(&mut rival, &mut best);
            }
        }
        rivals.push(rival);
    }
    let Some(goal) = goal(best.score, own).filter(|_| first != Some(played)) else { return Ok(None) };
    let solving = [&best].into_iter().chain(&rivals).filter(|line| solves(best.score, line.score, AS_GOOD));
    let solutions = solving.filter_map(|line| Some(position.san(*line.moves.first()?))).collect();
    Ok(Some(Puzzle {
        index,
        goal,
        solutions,
        line: spell(position, &best.moves[..best.moves.len().min(BEST_LINE)]),
    }))
}

/// The move's line, unless it proves clearly worse than the `best` score.
fn sift(judge: &mut Judge<'_>, game: &Game, mv: Move, best: Score) -> Result<Option<Line>, Cancelled> {
    for (tenths, good, bad) in SIEVES {
        let line = judge.search(game, &[mv], judge.effort.saturating_mul(tenths).div_ceil(10), None)?;
        if solves(best, line.score, good) {
            return Ok(Some(line));
        }
        if loss(best, line.score) >= bad {
            break;
        }
    }
    Ok(None)
}

/// There is a puzzle only if the best move wins, or holds a game that the move played loses.
fn goal(best: Score, played: Score) -> Option<Goal> {
    Verdict::of_fault(best, played).filter(|verdict| verdict.is_error())?;
    match (winning_chance(best), winning_chance(played)) {
        (WON.., _) => Some(Goal::Win),
        (HELD.., ..LOST) => Some(Goal::Save),
        _ => None,
    }
}

fn solves(best: Score, other: Score, within: f64) -> bool {
    loss(best, other) < within && !Verdict::of_fault(best, other).is_some_and(Verdict::is_error)
}

/// A second and deeper look at a move that is not among a puzzle's solutions: whether it is as good as `solution`.
///
/// # Errors
/// If `signals` is stopped.
pub fn is_as_good(
    game: &Game,
    [mv, solution]: [Move; 2],
    searcher: &mut Searcher,
    signals: &Signals,
) -> Result<bool, Cancelled> {
    let mut judge = Judge::new(searcher, crate::DEFAULT_NODES * THOROUGH, signals);
    let mut score = |mv| Ok(judge.search(game, &[mv], judge.effort, None)?.score);
    Ok(solves(score(solution)?, score(mv)?, AS_GOOD))
}

impl Puzzle {
    /// The solution is the main line; the other solutions and the move played are variations.
    pub(crate) fn to_pgn(&self, review: &Review, mv: &MoveReview) -> pgn::Game {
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
        let _ = resolve(&mv.position, &self.line).into_iter().try_for_each(|mv| game.push(mv).map(drop));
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
