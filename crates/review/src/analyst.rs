//! Ways to look at one position. Each needs a thread with [`ferz_search::THREAD_STACK_BYTES`] of stack.

use std::collections::HashSet;
use std::time::Duration;

use ferz_chess::{Game, Position};
use ferz_search::{Analysis, Limits, Progress, Searcher, Signals};
use ferz_store::{KnownAnalysis, Store};

/// A search that has run this long is saved at each new depth, so that a crash loses little.
const WORTH_SAVING: Duration = Duration::from_secs(1);

/// Analyses the game's present position, and keeps the result in `store`.
///
/// `report` first hears what is known already, and then only what is deeper. If what is known meets the limit on
/// depth or nodes, nothing is searched. The result is the deepest there is; it has no lines if the game is over.
///
/// Analysis by another network is not used. A search of only some moves, or of a game in which a position has
/// come twice, says nothing of the position itself and leaves the store alone.
///
/// # Errors
/// If the store cannot be read or written.
pub fn analyse_remembered(
    searcher: &mut Searcher,
    store: &mut Store,
    game: &Game,
    limits: &Limits,
    signals: &Signals,
    mut report: impl FnMut(&KnownAnalysis),
) -> Result<KnownAnalysis, ferz_store::Error> {
    let (position, network, wanted) = (game.position(), searcher.network().checksum(), limits.lines.max(1));
    let uses_store = limits.root_moves.is_empty() && !has_repeated(game);
    let recalled = if uses_store { store.recall(position, wanted)? } else { None };
    let mut known = recalled.filter(|known| known.network == network);
    if let Some(known) = &mut known {
        known.lines.truncate(wanted);
        report(known);
        if limits.depth.is_some_and(|depth| known.depth() >= depth)
            || limits.nodes.is_some_and(|nodes| known.nodes >= nodes)
        {
            return Ok(known.clone());
        }
    }
    let mut saved_depth = known.as_ref().map_or(0, KnownAnalysis::depth);
    let is_news = |found: &KnownAnalysis| known.as_ref().is_none_or(|known| found.depth() > known.depth());
    let analysis = searcher.search_with(game, limits, signals, |progress| {
        let Progress::Lines(analysis) = progress else { return };
        let found = KnownAnalysis::new(analysis, ferz_search::NAME, network);
        if is_news(&found) {
            report(&found);
        }
        if uses_store && analysis.time >= WORTH_SAVING && found.depth() > saved_depth {
            saved_depth = found.depth();
            // The last save, below, reports a store that still fails.
            let _ = store.remember(position, &found);
        }
    });
    let found = KnownAnalysis::new(&analysis, ferz_search::NAME, network);
    let mut deepest = if is_news(&found) { found } else { known.unwrap_or(found) };
    deepest.nodes = deepest.nodes.max(analysis.nodes);
    if uses_store {
        store.remember(position, &deepest)?;
    }
    Ok(deepest)
}

/// Whether some position that could come again has come twice.
fn has_repeated(game: &Game) -> bool {
    let mut seen = HashSet::new();
    let reversible = game.positions().iter().rev().take(game.position().halfmove_clock() as usize + 1);
    !reversible.into_iter().all(|position| seen.insert(position.zobrist()))
}

/// What the opponent would do if the side to move passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Threat {
    /// The position with the opponent to move.
    pub position: Position,
    /// Its analysis, with scores for the opponent.
    pub analysis: Analysis,
}

/// Finds the opponent's threat. There is none in check, where one cannot pass, or once the game is over.
pub fn threat(
    searcher: &mut Searcher,
    position: &Position,
    limits: &Limits,
    signals: &Signals,
    report: impl FnMut(Progress<'_>),
) -> Option<Threat> {
    let position = position.after_null().filter(|_| position.outcome().is_none())?;
    Some(Threat { position, analysis: searcher.search_with(&Game::new(position), limits, signals, report) })
}

/// A line for every legal move, the best first. However tight the limits, each move is searched.
pub fn score_moves(
    searcher: &mut Searcher,
    game: &Game,
    limits: &Limits,
    signals: &Signals,
    mut report: impl FnMut(Progress<'_>),
) -> Analysis {
    let (mut limits, mut least) = (limits.clone(), Limits::depth(1));
    (limits.lines, least.lines) = (game.position().count_moves(), game.position().count_moves());
    limits.root_moves.clear();
    let is_whole = |analysis: &Analysis| analysis.lines.iter().all(|line| line.depth > 0);
    let analysis = searcher.search_with(game, &limits, signals, |progress| match progress {
        Progress::Lines(analysis) if !is_whole(analysis) => {}
        _ => report(progress),
    });
    let mut analysis = if is_whole(&analysis) {
        analysis
    } else {
        searcher.search_with(game, &least, &Signals::new(), report)
    };
    analysis.lines.sort_by_key(|line| std::cmp::Reverse(crate::chances::rank(line.score)));
    analysis
}
