//! What `ferz analyse` does with one position. The analyst's flags come with the `review` feature.

use anyhow::Result;
use ferz_chess::{Game, Move, Position};
use ferz_search::{Analysis, Limits, Score, Searcher};

#[derive(clap::Args)]
pub struct AnalystArgs {
    /// Keep the analysis in the store, and use what is known there
    #[cfg(feature = "review")]
    #[arg(long)]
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
    pub nodes: u64,
    /// If it was asked for: the threat, if there can be one.
    pub threat: Option<Option<Line>>,
}

impl Findings {
    fn new(start: Position, analysis: Analysis) -> Self {
        let lines = analysis.lines.into_iter();
        let lines = lines.map(|line| Line { start, moves: line.moves, score: line.score, depth: line.depth });
        Self { lines: lines.collect(), nodes: analysis.nodes, threat: None }
    }
}

#[cfg(not(feature = "review"))]
impl AnalystArgs {
    pub fn examine(&self, searcher: &mut Searcher, game: &Game, limits: &Limits) -> Result<Findings> {
        Ok(Findings::new(*game.position(), searcher.search(game, limits)))
    }
}

#[cfg(feature = "review")]
impl AnalystArgs {
    pub fn examine(&self, searcher: &mut Searcher, game: &Game, limits: &Limits) -> Result<Findings> {
        use ferz_search::Signals;

        let start = *game.position();
        let remembered = if self.remember { self.remembered(searcher, game, limits)? } else { None };
        let mut findings = remembered.unwrap_or_else(|| match self.all_moves {
            true => Findings::new(
                start,
                ferz_review::score_moves(searcher, game, limits, &Signals::new(), |_| {}),
            ),
            false => Findings::new(start, searcher.search(game, limits)),
        });
        if self.threat {
            let mut limits = limits.clone();
            limits.lines = 1;
            let threat = ferz_review::threat(searcher, &start, &limits, &Signals::new(), |_| {});
            findings.threat =
                Some(threat.and_then(|threat| Findings::new(threat.position, threat.analysis).lines.pop()));
        }
        Ok(findings)
    }

    /// None if the game is over, or the limits left a line unsearched.
    fn remembered(&self, searcher: &mut Searcher, game: &Game, limits: &Limits) -> Result<Option<Findings>> {
        let (start, mut limits) = (*game.position(), limits.clone());
        limits.lines = if self.all_moves { usize::MAX } else { limits.lines }.min(start.count_moves()).max(1);
        let (mut store, signals) = (ferz_store::Store::open_default()?, ferz_search::Signals::new());
        let known = ferz_review::analyse_remembered(searcher, &mut store, game, &limits, &signals, |_| {})?;
        let lines = known.lines.into_iter();
        let lines = lines.map(|line| Line { start, moves: line.moves, score: line.score, depth: line.depth });
        let findings = Findings { lines: lines.collect(), nodes: known.nodes, threat: None };
        Ok((findings.lines.len() == limits.lines).then_some(findings))
    }
}
