//! The analysis of one position.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use ferz_chess::{GameOf, Move};
use ferz_human::{Predictor, Rating};
use ferz_search::{Analysis, Limits, Progress, Searcher, Signals};
use ferz_variants::Playable;

use crate::findings::Findings;

/// Which lines to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// As many of the best as [`Limits::lines`] says.
    #[default]
    BestLines,
    /// One for every legal move, the best first. However tight the limits, each move is searched.
    EveryMove,
    /// The opponent's best, if the side to move passed. There are none in check, where one cannot pass, or once
    /// the game is over.
    Threat,
}

/// What to find out about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request<M = Move> {
    /// When to stop.
    pub limits: Limits<M>,
    /// Which lines to find.
    pub scope: Scope,
    /// Whether to find the [threat](Findings::threat) afterwards, with the same limits again.
    pub with_threat: bool,
    /// In chess, the rating of the people whose [moves](Findings::human) to find afterwards.
    pub human: Option<Rating>,
    /// The store in which lines of chess are remembered. What is known there is reported first, and then only what
    /// is deeper; if it meets the limit on depth or nodes, nothing is searched.
    ///
    /// Analysis by another network is not used. A threat, a search of only some moves, or one of a game in which a
    /// position has come twice, says nothing of the position itself and leaves the store alone.
    #[cfg(feature = "store")]
    pub store: Option<std::path::PathBuf>,
}

impl<M> Request<M> {
    /// For the best lines, and no more.
    pub fn new(limits: Limits<M>) -> Self {
        Self {
            limits,
            scope: Scope::default(),
            with_threat: false,
            human: None,
            #[cfg(feature = "store")]
            store: None,
        }
    }
}

/// Analyses the game's present position. `signals` can stop it, and `report` hears the lines as they deepen.
///
/// The calling thread needs [`ferz_search::THREAD_STACK_BYTES`] of stack.
pub fn analyse<P: Playable>(
    searcher: &mut Searcher,
    game: &GameOf<P>,
    request: &Request<P::Move>,
    signals: &Signals,
    mut report: impl FnMut(&Findings<P>),
) -> Findings<P> {
    let start = Instant::now();
    let mut task = Task { searcher, signals, report: &mut report };
    let mut findings = match request.scope {
        Scope::Threat => task.threat(game, &request.limits),
        _ => task.own_lines(game, request),
    };
    if request.with_threat {
        let mut limits = request.limits.clone();
        limits.lines = 1;
        // A search's time counts from when the signals were made.
        limits.move_time = limits.move_time.map(|time| time.saturating_add(start.elapsed()));
        findings.threat = Some(Box::new(Task { report: &mut |_| {}, ..task }.threat(game, &limits)));
    }
    if let Some((rating, game)) = request.human.and_then(|rating| Some((rating, game.to_chess()?))) {
        findings.human = Some(Predictor::shared(|predictor| predictor.predict(&game, rating)));
    }
    findings
}

struct Task<'a, P: Playable> {
    searcher: &'a mut Searcher,
    signals: &'a Signals,
    report: &'a mut dyn FnMut(&Findings<P>),
}

impl<P: Playable> Task<'_, P> {
    fn own_lines(&mut self, game: &GameOf<P>, request: &Request<P::Move>) -> Findings<P> {
        let mut limits = request.limits.clone();
        if request.scope == Scope::EveryMove {
            limits.lines = game.position().legal_moves().len();
            limits.root_moves.clear();
        }
        #[cfg(feature = "store")]
        let store_error = match request.store.as_ref().zip(game.to_chess()).map(|(store, chess)| {
            crate::remembered::lines(
                self.searcher,
                store,
                &chess,
                limits.to_chess(),
                self.signals,
                self.report,
            )
        }) {
            Some(Ok(Some(findings))) => return findings,
            other => other.and_then(Result::err),
        };
        let findings = match request.scope {
            Scope::EveryMove => self.every_move(game, &limits),
            _ => self.search(game, &limits, |_| true),
        };
        #[cfg(feature = "store")]
        let findings = Findings { store_error, ..findings };
        findings
    }

    fn every_move(&mut self, game: &GameOf<P>, limits: &Limits<P::Move>) -> Findings<P> {
        let is_whole = |analysis: &Analysis<P::Move>| analysis.lines.iter().all(|line| line.depth > 0);
        let mut findings = self.search(game, limits, is_whole);
        if !is_whole(&findings.analysis) {
            let mut least = Limits::depth(1);
            least.lines = limits.lines;
            let mut unstopped =
                Task { searcher: self.searcher, signals: &Signals::new(), report: self.report };
            findings = unstopped.search(game, &least, is_whole);
        }
        findings.analysis.lines.sort_by_key(|line| Reverse(line.score));
        findings
    }

    fn threat(&mut self, game: &GameOf<P>, limits: &Limits<P::Move>) -> Findings<P> {
        // In a variant an opponent without a move may have won, which is no threat of theirs.
        let has_play = |passed: &P| match passed.as_chess() {
            Some(_) => game.position().outcome().is_none(),
            None => !game.is_over() && passed.outcome().is_none(),
        };
        match game.position().after_null().filter(has_play) {
            Some(passed) => self.search(&GameOf::new(passed), limits, |_| true),
            None => Findings::new(game, Analysis::new(Vec::new(), 0, Duration::ZERO)),
        }
    }

    fn search(
        &mut self,
        game: &GameOf<P>,
        limits: &Limits<P::Move>,
        is_worth_reporting: impl Fn(&Analysis<P::Move>) -> bool,
    ) -> Findings<P> {
        let analysis = self.searcher.search_with(game, limits, self.signals, |progress| {
            if let Progress::Lines(analysis) = progress
                && is_worth_reporting(analysis)
            {
                (self.report)(&Findings::new(game, analysis.clone()));
            }
        });
        Findings::new(game, analysis)
    }
}
