//! The searches behind a verdict.

use ferz_chess::{Game, Move, Role};
use ferz_search::{Limits, Line, Score, Searcher, Signals};

use crate::chances::loss;
use crate::line::Continuation;
use crate::verdict::{INACCURACY, MISTAKE, Verdict};

/// A fault or a praise is confirmed by a search of this many times the nodes.
pub(crate) const CONFIRMATION: u64 = 3;
/// A move that seems to lose this many points is searched again, since it may well be an inaccuracy.
const SUSPECT: f64 = 4.0;
/// A fault's lines are carried on to this many plies, a few at a time, each time with this fraction of the effort.
const TELLING_LINE: usize = 18;
const LENGTHENING: u64 = 3;
/// The plies of a search's line that are believed. Its end was hardly searched at all.
const TRUSTED_PLIES: usize = 4;
/// An underpromotion stays in a line only if a queen would lose this many points.
const NEEDLESS: f64 = 2.0;

/// The work was stopped through its [`Signals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the review was stopped")]
pub struct Cancelled;

/// A searcher at work on one game.
pub(crate) struct Judge<'a> {
    pub searcher: &'a mut Searcher,
    pub signals: &'a Signals,
    /// The nodes of a first search.
    pub effort: u64,
    /// The nodes searched so far.
    pub nodes: u64,
}

/// The move played beside the best, both searched from the same position. They are one if nothing is better.
pub(crate) struct Comparison {
    pub played: Line,
    pub best: Line,
    /// For a fault: the reply, if it would also have punished a pass.
    pub threat: Option<Move>,
}

impl<'a> Judge<'a> {
    /// Starts afresh, so that nothing depends on what the searcher did before.
    pub fn new(searcher: &'a mut Searcher, effort: u64, signals: &'a Signals) -> Self {
        searcher.clear();
        Self { searcher, signals, effort: effort.max(1), nodes: 0 }
    }

    /// The best line among `moves`, or among all if there are none.
    pub fn search(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
        depth: Option<u32>,
    ) -> Result<Line, Cancelled> {
        let mut line = self.raw_search(game, moves, nodes, depth)?;
        self.prefer_queens(game, moves, &mut line)?;
        Ok(line)
    }

    fn raw_search(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
        depth: Option<u32>,
    ) -> Result<Line, Cancelled> {
        // An iteration that is cut short leaves a bound and half a line, so the hard limit is only a guard.
        let mut limits = Limits::nodes(nodes.saturating_mul(2));
        limits.soft_nodes = depth.is_none().then_some(nodes - nodes / 4);
        limits.root_moves = moves.to_vec();
        limits.depth = depth;
        let mut analysis = self.searcher.search_with(game, &limits, self.signals, |_| {});
        self.nodes += analysis.nodes;
        if self.signals.is_stopped() { Err(Cancelled) } else { Ok(analysis.lines.swap_remove(0)) }
    }

    /// A search promotes to anything where the new piece is taken at once, or where everything wins.
    fn prefer_queens(&mut self, game: &Game, allowed: &[Move], line: &mut Line) -> Result<(), Cancelled> {
        let mut index = 0;
        while let Some(&mv) = line.moves.get(index) {
            let is_free = |queening: &Move| index > 0 || allowed.is_empty() || allowed.contains(queening);
            if mv.promotion().is_some_and(|role| role != Role::Queen)
                && let Some(queening) = Move::promoting(mv.from(), mv.to(), Role::Queen).filter(is_free)
            {
                let (so_far, nodes) = (Continuation::new(game, &line.moves[..index]), self.light_effort());
                let under = self.raw_search(so_far.game(), &[mv], nodes, None)?.score;
                let queen = self.raw_search(so_far.game(), &[queening], nodes, None)?;
                let mates_sooner = matches!(under, Score::Mate(1..)) && under > queen.score;
                if !mates_sooner && loss(under, queen.score) < NEEDLESS {
                    line.moves.splice(index.., queen.moves);
                }
            }
            index += 1;
        }
        Ok(())
    }

    pub fn deep_effort(&self) -> u64 {
        self.effort.saturating_mul(CONFIRMATION)
    }

    fn light_effort(&self) -> u64 {
        self.effort.div_ceil(LENGTHENING)
    }

    pub fn compare(&mut self, game: &Game, played: Move) -> Result<Comparison, Cancelled> {
        let first = self.compare_at(game, played, self.effort)?;
        let (best, score) = (first.best.score, first.played.score);
        if loss(best, score) < SUSPECT && Verdict::of_fault(best, score).is_none() {
            return Ok(first);
        }
        let deep = self.compare_at(game, played, self.deep_effort())?;
        if Verdict::of_fault(deep.best.score, deep.played.score).is_none() {
            return Ok(deep);
        }
        Ok(Comparison {
            threat: self.threat(game, &deep.played, deep.best.score)?,
            played: self.lengthened(game, deep.played)?,
            best: self.lengthened(game, deep.best)?,
        })
    }

    /// Searches on along a line, since a reason can be only as good as its line.
    pub fn lengthened(&mut self, game: &Game, mut line: Line) -> Result<Line, Cancelled> {
        // The first search was much the deepest.
        let mut trusted = TRUSTED_PLIES + 2;
        let is_over = |moves: &[Move]| Continuation::new(game, moves).game().outcome_with_claims().is_some();
        while !is_over(&line.moves) {
            line.moves.truncate(trusted);
            if line.moves.len() >= TELLING_LINE {
                break;
            }
            trusted = line.moves.len() + TRUSTED_PLIES;
            let so_far = Continuation::new(game, &line.moves);
            line.moves.extend(self.search(so_far.game(), &[], self.light_effort(), None)?.moves);
        }
        Ok(line)
    }

    fn threat(&mut self, game: &Game, played: &Line, best: Score) -> Result<Option<Move>, Cancelled> {
        let Some(passed) = game.position().after_null() else { return Ok(None) };
        let Some(&reply) = played.moves.get(1).filter(|&&reply| passed.is_legal(reply)) else {
            return Ok(None);
        };
        let others: Vec<Move> = passed.legal_moves().into_iter().filter(|&mv| mv != reply).collect();
        let (passed, nodes) = (Game::new(passed), self.light_effort());
        let carried_out = self.search(&passed, &[reply], nodes, None)?.score;
        // It must be this move that hurts, and not the lost turn.
        let is_threat = loss(best, -carried_out) >= MISTAKE
            && loss(carried_out, self.search(&passed, &others, nodes, None)?.score) >= INACCURACY;
        Ok(is_threat.then_some(reply))
    }

    fn compare_at(&mut self, game: &Game, mv: Move, nodes: u64) -> Result<Comparison, Cancelled> {
        let best = self.search(game, &[], nodes, None)?;
        if best.moves.first() == Some(&mv) {
            return Ok(Comparison { played: best.clone(), best, threat: None });
        }
        // A slower mate takes a deeper search to see.
        let depth = Some(best.depth).filter(|_| best.score.mate().is_none());
        let played = self.search(game, &[mv], nodes, depth)?;
        let best = if played.score >= best.score { played.clone() } else { best };
        Ok(Comparison { played, best, threat: None })
    }
}
