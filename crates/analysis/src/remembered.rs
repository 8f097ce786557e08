//! Lines that are kept in the store.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use ferz_chess::{Game, GameOf};
use ferz_search::{Analysis, Bound, Limits, Line, Progress, Searcher, Signals};
use ferz_store::{KnownAnalysis, KnownLine, Store};
use ferz_variants::Playable;

use crate::findings::Findings;

/// A search that has run this long is saved at each new depth, so that a crash loses little.
const WORTH_SAVING: Duration = Duration::from_secs(1);

/// None if the game is over, or the limits left a line unsearched.
pub(crate) fn lines<P: Playable>(
    searcher: &mut Searcher,
    store: &Path,
    game: &Game,
    mut limits: Limits,
    signals: &Signals,
    report: &mut dyn FnMut(&Findings<P>),
) -> Result<Option<Findings<P>>, ferz_store::Error> {
    let start = Instant::now();
    let callers_game = GameOf::<P>::from(game);
    let findings = |known: &KnownAnalysis, is_remembered| {
        let line = |line: &KnownLine| Line::new(line.moves.clone(), line.score, Bound::Exact, line.depth, 0);
        let analysis = Analysis::new(known.lines.iter().map(line).collect(), known.nodes, start.elapsed());
        Findings { is_remembered, ..Findings::new(&callers_game, analysis.convert()) }
    };
    limits.lines = limits.lines.min(game.position().count_moves()).max(1);
    let forward = |known: &KnownAnalysis, is_remembered| report(&findings(known, is_remembered));
    let (known, is_remembered) = deepen(searcher, &mut Store::open(store)?, game, &limits, signals, forward)?;
    Ok((known.lines.len() == limits.lines).then(|| findings(&known, is_remembered)))
}

/// The deepest lines that there are, and whether they were known before.
fn deepen(
    searcher: &mut Searcher,
    store: &mut Store,
    game: &Game,
    limits: &Limits,
    signals: &Signals,
    mut report: impl FnMut(&KnownAnalysis, bool),
) -> Result<(KnownAnalysis, bool), ferz_store::Error> {
    let position = game.position();
    let network = searcher.network().checksum();
    let uses_store = limits.root_moves.is_empty() && !has_repeated(game);
    let recalled = if uses_store { store.recall(position, limits.lines)? } else { None };
    let mut known = recalled.filter(|known| known.network == network);
    if let Some(known) = &mut known {
        known.lines.truncate(limits.lines);
        report(known, true);
        if limits.depth.is_some_and(|depth| known.depth() >= depth)
            || limits.nodes.is_some_and(|nodes| known.nodes >= nodes)
        {
            return Ok((known.clone(), true));
        }
    }
    let mut saved_depth = known.as_ref().map_or(0, KnownAnalysis::depth);
    let is_news = |found: &KnownAnalysis| known.as_ref().is_none_or(|known| found.depth() > known.depth());
    let analysis = searcher.search_with(game, limits, signals, |progress| {
        let Progress::Lines(analysis) = progress else { return };
        let found = KnownAnalysis::new(analysis, ferz_search::NAME, network);
        if is_news(&found) {
            report(&found, false);
        }
        if uses_store && analysis.time >= WORTH_SAVING && found.depth() > saved_depth {
            saved_depth = found.depth();
            // The last save, below, reports a store that still fails.
            let _ = store.remember(position, &found);
        }
    });
    let found = KnownAnalysis::new(&analysis, ferz_search::NAME, network);
    let is_remembered = !is_news(&found);
    let mut deepest = known.filter(|_| is_remembered).unwrap_or(found);
    deepest.nodes = deepest.nodes.max(analysis.nodes);
    if uses_store {
        store.remember(position, &deepest)?;
    }
    Ok((deepest, is_remembered))
}

/// Whether some position that could come again has come twice.
fn has_repeated(game: &Game) -> bool {
    let mut seen = HashSet::new();
    let reversible = game.positions().iter().rev().take(game.position().halfmove_clock() as usize + 1);
    !reversible.into_iter().all(|position| seen.insert(position.zobrist()))
}
