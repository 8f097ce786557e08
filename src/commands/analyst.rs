//! What `ferz analyse` does with one position. The analyst's flags come with the `review` feature.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::Result;
use ferz_chess::Game;
use ferz_search::{Analysis, Limits, MoveStatistics, Score, Searcher, Signals};
use ferz_variants::{Game as AnyGame, Move, Position};

#[derive(clap::Args)]
pub struct AnalystArgs {
    /// Keep the analysis in the store, and use what is known there
    #[cfg(feature = "review")]
    #[arg(long, conflicts_with = "algorithm")]
    remember: bool,
    /// Also find the opponent's best move if the side to move passed
    #[cfg(feature = "review")]
    #[arg(long)]
    threat: bool,
    /// Score every legal move
    #[cfg(feature = "review")]
    #[arg(long, conflicts_with = "multipv")]
    all_moves: bool,
}

/// A line that was searched or remembered.
pub struct Line {
    pub start: Position,
    pub moves: Vec<Move>,
    pub score: Score,
    pub depth: u32,
}

pub struct Findings {
    pub lines: Vec<Line>,
    pub statistics: Vec<MoveStatistics>,
    pub nodes: u64,
    /// If it was asked for: the threat, if there can be one.
    pub threat: Option<Option<Line>>,
}

impl Findings {
    fn new<M: Copy>(start: impl Into<Position>, analysis: Analysis<M>) -> Self
    where
        Move: From<M>,
    {
        let (start, analysis) = (start.into(), analysis.convert());
        let lines = analysis.lines.into_iter();
        let lines = lines.map(|line| Line { start, moves: line.moves, score: line.score, depth: line.depth });
        Self { lines: lines.collect(), statistics: analysis.statistics, nodes: analysis.nodes, threat: None }
    }
}

/// Runs one search, which `stop` can end.
fn watching<T>(stop: Option<&AtomicBool>, search: impl FnOnce(&Signals) -> T) -> T {
    const POLL: Duration = Duration::from_millis(50);
    let signals = &Signals::new();
    let Some(stop) = stop else { return search(signals) };
    std::thread::scope(|scope| {
        let (_searching, finished) = channel::<()>();
        scope.spawn(move || {
            while !stop.load(Relaxed) && finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {}
            signals.stop();
        });
        search(signals)
    })
}

impl AnalystArgs {
    /// Whether a flag was given that needs chess.
    pub fn only_for_chess(&self) -> Option<&'static str> {
        #[cfg(feature = "review")]
        if self.remember {
            return Some("--remember");
        }
        None
    }

    pub fn examine(
        &self,
        searcher: &mut Searcher,
        game: &AnyGame,
        limits: &Limits,
        stop: Option<&AtomicBool>,
    ) -> Result<Findings> {
        if let Some(game) = game.to_chess() {
            return self.examine_chess(searcher, &game, limits, stop);
        }
        let mut search = |game: &AnyGame, lines| {
            let mut own = Limits::default();
            (own.depth, own.nodes, own.move_time, own.lines) =
                (limits.depth, limits.nodes, limits.move_time, lines);
            Findings::new(
                *game.position(),
                watching(stop, |signals| searcher.search_with(game, &own, signals, |_| {})),
            )
        };
        #[cfg(feature = "review")]
        let (all_moves, threat) = (self.all_moves, self.threat);
        #[cfg(not(feature = "review"))]
        let (all_moves, threat) = (false, false);
        let findings = search(game, if all_moves { usize::MAX } else { limits.lines });
        let passed =
            game.position().after_null().filter(|passed| !game.is_over() && passed.outcome().is_none());
        Ok(Findings { threat: threat.then(|| search(&AnyGame::new(passed?), 1).lines.pop()), ..findings })
    }

    fn examine_chess(
        &self,
        searcher: &mut Searcher,
        game: &Game,
        limits: &Limits,
        stop: Option<&AtomicBool>,
    ) -> Result<Findings> {
        let findings = watching(stop, |signals| self.lines(searcher, game, limits, signals))?;
        #[cfg(feature = "review")]
        if self.threat {
            let mut limits = limits.clone();
            limits.lines = 1;
            let threat = watching(stop, |signals| {
                ferz_review::threat(searcher, game.position(), &limits, signals, |_| {})
            });
            let line = threat.and_then(|threat| Findings::new(threat.position, threat.analysis).lines.pop());
            return Ok(Findings { threat: Some(line), ..findings });
        }
        Ok(findings)
    }

    fn lines(
        &self,
        searcher: &mut Searcher,
        game: &Game,
        limits: &Limits,
        signals: &Signals,
    ) -> Result<Findings> {
        let start = *game.position();
        #[cfg(feature = "review")]
        if self.remember
            && let Some(findings) = self.remembered(searcher, game, limits, signals)?
        {
            return Ok(findings);
        } else if self.all_moves {
            return Ok(Findings::new(
                start,
                ferz_review::score_moves(searcher, game, limits, signals, |_| {}),
            ));
        }
        Ok(Findings::new(start, searcher.search_with(game, limits, signals, |_| {})))
    }

    /// None if the game is over, or the limits left a line unsearched.
    #[cfg(feature = "review")]
    fn remembered(
        &self,
        searcher: &mut Searcher,
        game: &Game,
        limits: &Limits,
        signals: &Signals,
    ) -> Result<Option<Findings>> {
        let (start, mut limits) = (*game.position(), limits.clone());
        limits.lines = if self.all_moves { usize::MAX } else { limits.lines }.min(start.count_moves()).max(1);
        let mut store = ferz_store::Store::open_default()?;
        let known = ferz_review::analyse_remembered(searcher, &mut store, game, &limits, signals, |_| {})?;
        let lines = known.lines.into_iter();
        let lines = lines.map(|line| Line {
            start: start.into(),
            moves: line.moves.into_iter().map(Into::into).collect(),
            score: line.score,
            depth: line.depth,
        });
        let findings =
            Findings { lines: lines.collect(), statistics: Vec::new(), nodes: known.nodes, threat: None };
        Ok((findings.lines.len() == limits.lines).then_some(findings))
    }
}
