//! A fixed piece of searching, whose node count identifies the engine and whose speed measures the machine.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use ferz_chess::Game;
use ferz_nn::Network;
use ferz_search::{Limits, Searcher};

use crate::engine::nodes_per_second;

const DEPTH: u32 = 15;
/// Openings, middlegames and endings in about the proportions of real games.
const POSITIONS: &str = include_str!("bench.fen");

/// The result of [`bench()`]. It prints as `N nodes N nps`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bench {
    /// The same on every machine.
    pub nodes: u64,
    /// The time spent searching.
    pub time: Duration,
}

/// Searches a fixed set of positions on one thread, to `depth` or to the standard depth.
pub fn bench(depth: Option<u32>) -> Bench {
    bench_with(Network::embedded(), depth)
}

pub(crate) fn bench_with(network: Arc<Network>, depth: Option<u32>) -> Bench {
    let (mut searcher, limits) = (Searcher::with_network(network), Limits::depth(depth.unwrap_or(DEPTH)));
    let mut total = Bench { nodes: 0, time: Duration::ZERO };
    for fen in POSITIONS.lines() {
        let analysis =
            searcher.search(&Game::new(fen.parse().expect("the bench positions are valid")), &limits);
        total = Bench { nodes: total.nodes + analysis.nodes, time: total.time + analysis.time };
    }
    total
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nodes {} nps", self.nodes, nodes_per_second(self.nodes, self.time))
    }
}
