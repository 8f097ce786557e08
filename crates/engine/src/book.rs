//! The built-in opening book, and the analysis that makes it.

use std::collections::HashSet;
use std::sync::LazyLock;

use ferz_chess::{Game, Position};
use ferz_formats::polyglot::{Book, Entry};
use ferz_search::{Limits, Score, Searcher};

const CANDIDATES: usize = 5;
/// A move this many centipawns below the best is left out, and nearer ones are played more often.
const MARGIN: i32 = 19;
/// Each ply makes a line this much less worth extending, so that forced lines do not swallow the book.
const PLY_DISCOUNT: f64 = 0.85;

/// It is shared with Ferz's screens, and no part of the stable interface.
#[doc(hidden)]
pub fn built_in_book() -> &'static Book {
    static BOOK: LazyLock<Book> = LazyLock::new(|| {
        Book::read(&include_bytes!("../openings.bin")[..]).expect("the built-in book is sound")
    });
    &BOOK
}

/// Makes a book by Ferz's own analysis: `positions` of them at `nodes` each, the likeliest to arise first.
///
/// `progress` is called after each position.
pub fn grow_book(positions: usize, nodes: u64, mut progress: impl FnMut()) -> Book {
    let (mut searcher, mut limits) = (Searcher::new(), Limits::nodes(nodes));
    limits.lines = CANDIDATES;
    let (mut open, mut seen, mut entries) = (vec![(1.0, Position::START)], HashSet::new(), Vec::new());
    while seen.len() < positions {
        open.sort_by(|a: &(f64, _), b| a.0.total_cmp(&b.0));
        let Some((likelihood, position)) = open.pop() else { break };
        if !seen.insert(position.zobrist()) {
            continue;
        }
        let lines = searcher.search(&Game::new(position), &limits).lines;
        let scored = lines.iter().filter_map(|line| match line.score {
            Score::Centipawns(centipawns) => Some((*line.moves.first()?, centipawns)),
            Score::Mate(_) => None,
        });
        let best = scored.clone().map(|(_, centipawns)| centipawns).max().unwrap_or(0);
        let weighted = scored
            .map(|(mv, centipawns)| (mv, MARGIN - (best - centipawns)))
            .filter(|&(_, weight)| weight > 0);
        let total: i32 = weighted.clone().map(|(_, weight)| weight).sum();
        for (mv, weight) in weighted {
            entries.push(Entry::new(&position, mv, weight as u16));
            open.push((likelihood * PLY_DISCOUNT * f64::from(weight) / f64::from(total), position.after(mv)));
        }
        progress();
    }
    Book::from_entries(entries)
}
