//! Compares the move that a grown tree chooses with that of one search of as many nodes, on a test suite.
//!
//! `cargo run --release -p ferz-grow --example against_search SUITE.epd EVERY POSITIONS NODES`

use std::error::Error;
use std::time::{Duration, Instant};

use ferz_chess::Game;
use ferz_formats::{Input, epd};
use ferz_grow::{Budget, Tree, grow};
use ferz_search::{Limits, Searcher};
use ferz_store::Store;

fn main() -> Result<(), Box<dyn Error>> {
    let [suite, every, positions, nodes]: [String; 4] =
        Vec::from_iter(std::env::args().skip(1)).try_into().map_err(|_| "SUITE EVERY POSITIONS NODES")?;
    let budget = Budget { positions: positions.parse()?, nodes: nodes.parse()? };
    // By whether the tree solved it, and whether the search did.
    let (mut counts, mut times, mut nodes) = ([[0; 2]; 2], [Duration::ZERO; 2], 0);
    for record in epd::Reader::new(Input::open(suite)?).step_by(every.parse()?) {
        let (record, folder) = (record?, tempfile::tempdir()?);
        let (root, mut store) = (record.position(), Store::open(folder.path().join("games.sqlite"))?);
        let start = Instant::now();
        let progress = grow(&mut store, root, &mut [Searcher::new()], budget, |_| true)?;
        let grown = Tree::load(&store, root)?.branches().first().map(|branch| branch.mv);
        let middle = Instant::now();
        let searched = Searcher::new().search(&Game::new(*root), &Limits::nodes(progress.nodes)).best_move();
        times = [times[0] + (middle - start), times[1] + middle.elapsed()];
        nodes += progress.nodes;
        let (best, avoid) = (record.best_moves(), record.avoid_moves());
        let solves = |mv| (best.is_empty() || best.contains(&mv)) && !avoid.contains(&mv);
        counts[usize::from(grown.is_some_and(solves))][usize::from(searched.is_some_and(solves))] += 1;
    }
    let [[neither, search], [tree, both]] = counts;
    println!("both {both}, only the tree {tree}, only the search {search}, neither {neither}");
    println!("{nodes} nodes each, in {:.0?} for the trees and {:.0?} for the searches", times[0], times[1]);
    Ok(())
}
