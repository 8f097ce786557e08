//! The searches behind a verdict.

use ferz_chess::{Game, Move};
use ferz_search::{Limits, Line, Searcher, Signals};

use crate::chances::loss;
use crate::line::Continuation;
use crate::verdict::Verdict;

/// A fault or a praise is confirmed by a search of this many times the nodes.
pub(crate) const CONFIRMATION: u64 = 3;
/// A move that seems to lose this many points is searched again, since it may well be an inaccuracy.
const SUSPECT: f64 = 4.0;
/// A fault's lines are carried on to this many plies, with this fraction of the effort.
const TELLING_LINE: usize = 10;
const LENGTHENING: u64 = 5;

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
        // An iteration that is cut short leaves a bound and half a line, so the hard limit is only a guard.
        let mut limits = Limits::nodes(nodes.saturating_mul(2));
        limits.soft_nodes = depth.is_none().then_some(nodes - nodes / 4);
        limits.root_moves = moves.to_vec();
        limits.depth = depth;
        let mut analysis = self.searcher.search_with(game, &limits, self.signals, |_| {});
        self.nodes += analysis.nodes;
        if self.signals.is_stopped() { Err(Cancelled) } else { Ok(analysis.lines.swap_remove(0)) }
    }

    pub fn deep_effort(&self) -> u64 {
        self.effort.saturating_mul(CONFIRMATION)
    }

    pub fn compare(&mut self, game: &Game, played: Move) -> Result<Comparison, Cancelled> {
        let first = self.compare_at(game, played, self.effort)?;
        let (best, score) = (first.best.score, first.played.score);
        if loss(best, score) >= SUSPECT || Verdict::of_fault(best, score).is_some() {
            let mut deep = self.compare_at(game, played, self.deep_effort())?;
            if Verdict::of_fault(deep.best.score, deep.played.score).is_some() {
                self.lengthen(game, &mut deep.played)?;
                self.lengthen(game, &mut deep.best)?;
            }
            return Ok(deep);
        }
        Ok(first)
    }

    /// Carries on a line that stops short, since a reason can be only as good as its line.
    fn lengthen(&mut self, game: &Game, line: &mut Line) -> Result<(), Cancelled> {
        while line.moves.len() < TELLING_LINE {
            let so_far = Continuation::new(game, &line.moves);
            if so_far.game().outcome_with_claims().is_some() {
                break;
            }
            let rest = self.search(so_far.game(), &[], self.effort.div_ceil(LENGTHENING), None)?;
            line.moves.extend(rest.moves);
        }
        Ok(())
    }

    fn compare_at(&mut self, game: &Game, mv: Move, nodes: u64) -> Result<Comparison, Cancelled> {
        let best = self.search(game, &[], nodes, None)?;
        if best.moves.first() == Some(&mv) {
            return Ok(Comparison { played: best.clone(), best });
        }
        let played = self.search(game, &[mv], nodes, Some(best.depth))?;
        let best = if played.score >= best.score { played.clone() } else { best };
        Ok(Comparison { played, best })
    }
}
