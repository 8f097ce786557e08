//! Turns a mistake into a puzzle, if just one line punishes it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferz_chess::{Color, Game, Move, MoveFilter, Position, Role};
use ferz_review::{Cancelled, winning_chance};
use ferz_search::{Limits, Line, Score, Searcher};

// Winning chances, from 0 to 100.
/// A solution reaches this, which is about two and a half pawns.
const WINNING: f64 = 71.0;
/// A shallow score under this seldom comes with a gain of material.
const PROMISING: f64 = 73.0;
/// Any other move stays under this, and `GAP` under the solution.
const NOT_WINNING: f64 = 65.0;
const GAP: f64 = 24.0;
/// The mistake must have given the solver this much.
const SWING: f64 = 15.0;

/// A solver who is further ahead than this in material hardly needs a combination.
pub(crate) const GREATEST_LEAD: i32 = 100;
/// What a line must win if it does not mate. With only pawns on the board, one will do.
pub(crate) const LEAST_GAIN: i32 = 200;
const QUEENING: i32 = Role::Queen.exchange_value() - Role::Pawn.exchange_value();
const LONGEST_LINE: usize = 13;

/// The nodes of the searches that sketch a line, before anything is spent on proving it.
pub(crate) const SKETCH_NODES: u64 = 1_200;
/// Small enough to stay in the CPU's cache.
const HASH_MEGABYTES: usize = 2;

/// A position with one clear solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The position before the mistake.
    pub before: Position,
    /// The mistake.
    pub mistake: Move,
    /// The solver's moves, with the best replies between them.
    pub line: Vec<Move>,
    /// What the line is worth to the solver.
    pub score: Score,
    /// Whether the opponent, at some point of it, would be safe but for having to move.
    pub has_zugzwang: bool,
}

/// Looks for puzzles. With the same effort, a game gives the same puzzles on every machine.
pub struct Finder<'a> {
    searcher: Searcher,
    stop: &'a AtomicBool,
    effort: u64,
}

impl<'a> Finder<'a> {
    /// `effort` is the nodes spent on looking for a second solution. It gives up once `stop` is set.
    pub fn new(effort: u64, stop: &'a AtomicBool) -> Self {
        let mut searcher = Searcher::new();
        // It keeps its own table if there is no room for a smaller.
        let _ = searcher.set_hash_megabytes(HASH_MEGABYTES.max((effort >> 15).min(64) as usize));
        Self { searcher, stop, effort }
    }

    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    pub(crate) fn forget(&mut self) {
        self.searcher.clear();
    }

    /// The best line among `moves`, or among all if there are none.
    pub(crate) fn search(&mut self, game: &Game, moves: Vec<Move>, nodes: u64) -> Result<Line, Cancelled> {
        // An iteration that is cut short leaves half a line, so the hard limit is only a guard.
        let mut limits = Limits::nodes(nodes.saturating_mul(3));
        limits.soft_nodes = Some(nodes - nodes / 3);
        limits.root_moves = moves;
        if self.stop.load(Relaxed) {
            return Err(Cancelled);
        }
        Ok(self.searcher.search(game, &limits).lines.swap_remove(0))
    }

    /// Whether a glance shows that some other move than `key` wins too.
    pub(crate) fn has_rival(&mut self, game: &Game, key: Move, nodes: u64) -> Result<bool, Cancelled> {
        let rivals = game.position().legal_moves().into_iter().filter(|&mv| mv != key).collect();
        Ok(winning_chance(self.search(game, rivals, nodes)?.score) >= NOT_WINNING)
    }

    /// The puzzle that the last move of `game` sets. `is_wanted` sees a sketch of it, before the costly proof.
    pub(crate) fn examine(
        &mut self,
        game: &Game,
        mut is_wanted: impl FnMut(&Found) -> bool,
    ) -> Result<Option<Found>, Cancelled> {
        let ([.., before, position], [.., mistake]) = (game.positions(), game.moves()) else {
            return Ok(None);
        };
        if !may_be_puzzle(position) {
            return Ok(None);
        }
        let sketch = self.solve(before, *mistake, SKETCH_NODES, LONGEST_LINE)?;
        let Some(sketch) = sketch.filter(&mut is_wanted) else { return Ok(None) };
        let found = self.solve(before, *mistake, self.effort, sketch.line.len())?;
        let found = found.filter(|found| found.line.len() == sketch.line.len() || is_wanted(found));
        let Some(mut found) = found else { return Ok(None) };
        found.has_zugzwang = self.has_zugzwang(&found)?;
        Ok(Some(found))
    }

    /// Follows the line for as long as the solver has only one good move, and ends it where it has paid.
    fn solve(
        &mut self,
        before: &Position,
        mistake: Move,
        nodes: u64,
        plies: usize,
    ) -> Result<Option<Found>, Cancelled> {
        // The solver knows nothing of earlier moves, so neither may the search.
        let mut game = Game::new(before.after(mistake));
        let mut scores = Vec::new();
        while game.ply() < plies && !game.is_over() && game.repetitions() < 2 {
            let nodes = if game.ply() == 0 { nodes } else { (nodes / 3).max(SKETCH_NODES) };
            let Some(best) = self.only_win(&game, nodes)? else { break };
            scores.push(best.score);
            if best.moves.iter().take(2).any(|&mv| game.play(mv).is_err()) || best.moves.len() < 2 {
                break;
            }
        }
        let is_mate = game.ply() % 2 == 1 && game.position().is_checkmate();
        let end = if scores.iter().any(|score| score.mate().is_some()) {
            is_mate.then_some(game.ply())
        } else {
            (1..game.ply() + 1).step_by(2).rfind(|&plies| has_paid(before, &game, plies))
        };
        Ok(end.map(|end| Found {
            before: *before,
            mistake,
            line: game.moves()[..end].to_vec(),
            score: scores[0],
            has_zugzwang: false,
        }))
    }

    /// The best line, if it wins and no other move comes near.
    fn only_win(&mut self, game: &Game, nodes: u64) -> Result<Option<Line>, Cancelled> {
        let position = game.position();
        let mut best = self.search(game, Vec::new(), SKETCH_NODES)?;
        // A mate is proven already.
        if nodes / 3 > SKETCH_NODES && best.score.mate().is_none() {
            best = self.search(game, Vec::new(), nodes / 3)?;
        }
        let chance = winning_chance(best.score);
        let Some(&mv) = best.moves.first().filter(|_| chance >= WINNING) else { return Ok(None) };
        let (after, is_under_way) = (position.after(mv), game.ply() > 0);
        // Any mate ends a line, and nobody wonders what to promote to if the queen is safe.
        if is_under_way && after.is_checkmate() {
            return Ok(Some(best));
        }
        let queens =
            is_under_way && mv.promotion() == Some(Role::Queen) && position.exchange_at_least(mv, QUEENING);
        let is_rival =
            |other: &Move| *other != mv && !(queens && (other.from(), other.to()) == (mv.from(), mv.to()));
        let rivals: Vec<Move> = position.legal_moves().into_iter().filter(is_rival).collect();
        if rivals.is_empty() {
            return Ok(Some(best));
        }
        let second = winning_chance(self.search(game, rivals, nodes)?.score);
        Ok((second < NOT_WINNING && chance - second >= GAP).then_some(best))
    }

    fn has_zugzwang(&mut self, found: &Found) -> Result<bool, Cancelled> {
        /// With more moves than this, one of them is as good as a pass.
        const MOST_MOVES: usize = 15;
        let mut position = found.before.after(found.mistake);
        for (index, &mv) in found.line.iter().enumerate() {
            position = position.after(mv);
            if index % 2 == 0
                && position.count_moves() <= MOST_MOVES
                && let Some(passed) = position.after_null()
            {
                let score = self.search(&Game::new(passed), Vec::new(), self.effort / 3)?.score;
                if winning_chance(score) < WINNING - SWING {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

pub(crate) fn may_be_puzzle(position: &Position) -> bool {
    balance(position, position.turn()) <= GREATEST_LEAD && position.count_moves() > 1
}

/// Whether a move may have set a puzzle, by the mover's score before it and the opponent's after it.
pub(crate) fn is_promising(before: Score, after: Score) -> bool {
    let (had, has) = (winning_chance(-before), winning_chance(after));
    has >= PROMISING && has - had >= SWING
}

/// The material of `side`, less the other's.
pub(crate) fn balance(position: &Position, side: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).count() as i32;
    Role::ALL.into_iter().map(|role| role.exchange_value() * (count(side, role) - count(!side, role))).sum()
}

/// Whether the last of these plies wins something, and the solver has by then gained enough to keep.
/// It counts from `before` the mistake, since taking back is no gain.
fn has_paid(before: &Position, game: &Game, plies: usize) -> bool {
    let (solver, mv) = (game.start().turn(), game.moves()[plies - 1]);
    let [from, end] = [plies - 1, plies].map(|ply| &game.positions()[ply]);
    let captures = end.moves(MoveFilter::Captures).into_iter();
    let lost_back = captures.map(|capture| end.exchange_value(capture)).fold(0, i32::max);
    let kept = balance(end, solver) - lost_back;
    let has_pieces = (before.occupied() & !before.by_role(Role::Pawn) & !before.by_role(Role::King)).any();
    let least = if has_pieces { LEAST_GAIN } else { Role::Pawn.exchange_value() };
    (from.is_capture(mv) || mv.promotion().is_some()) && kept > 0 && kept - balance(before, solver) >= least
}
