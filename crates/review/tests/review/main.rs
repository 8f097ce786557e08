//! Reviews through the library's public interface.

mod games;
mod labels;
mod puzzles;
mod reasons;

use ferz_review::Review;
use ferz_search::{Searcher, Signals};

const NODES: u64 = 2_000;

fn review(pgn: &str) -> Review {
    Review::of(&pgn.parse().unwrap(), &mut Searcher::new(), NODES, &Signals::new(), |_, _| {}).unwrap()
}
