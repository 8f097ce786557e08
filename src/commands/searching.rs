//! What the commands that search share: their options.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use ferz_analysis::Batch;
use ferz_nn::{Network, Policy};
use ferz_search::{Algorithm, Limits, Searcher, Tablebases};

use super::reporter::Reporter;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Search {
    Alphabeta,
    /// Monte Carlo tree search, in which a node is a playout
    Mcts,
}

#[derive(clap::Args)]
pub struct SearchArgs {
    /// Search to this depth
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Search this many nodes [default with no other limit: 1000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search for this many milliseconds
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Positions to search at once [default: one for each core, or 1 with --movetime]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Threads for each position; with more than one, results do not repeat
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Hash table for each job
    #[arg(long, value_name = "MB", default_value_t = Searcher::DEFAULT_HASH_MEGABYTES)]
    hash: usize,
    /// A network to use in place of the embedded one
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
    /// The kind of search [default: alphabeta]
    #[arg(long = "search", value_name = "KIND", value_enum)]
    algorithm: Option<Search>,
    /// A policy for --search mcts, in place of the embedded one
    #[arg(long, value_name = "FILE", requires = "algorithm")]
    policy_file: Option<PathBuf>,
    /// Folders of Syzygy tables, separated as in PATH
    #[arg(long, value_name = "DIRS")]
    syzygy: Option<String>,
}

impl SearchArgs {
    /// The first flag that was given and needs chess.
    pub fn only_for_chess(&self) -> Option<&'static str> {
        let flags = [
            ("--threads", self.threads > 1),
            ("--eval-file", self.eval_file.is_some()),
            ("--search mcts", matches!(self.algorithm, Some(Search::Mcts))),
            ("--syzygy", self.syzygy.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn limits<M>(&self, lines: usize) -> Limits<M> {
        const DEFAULT_NODES: u64 = 1_000_000;
        let mut limits = Limits::default();
        limits.depth = self.depth;
        limits.nodes =
            self.nodes.or((self.depth.is_none() && self.movetime.is_none()).then_some(DEFAULT_NODES));
        limits.move_time = self.movetime.map(Duration::from_millis);
        limits.lines = lines;
        limits
    }

    /// A batch for about `positions`, and the reporter to go with it.
    pub fn batch(&self, positions: usize) -> Result<(Batch, Reporter)> {
        let network = match &self.eval_file {
            Some(path) => Arc::new(Network::load(path).with_context(|| path.display().to_string())?),
            None => Network::embedded(),
        };
        let load_policy = |path: &PathBuf| Policy::load(path).with_context(|| path.display().to_string());
        let policy = self.policy_file.as_ref().map(load_policy).transpose()?.map(Arc::new);
        let tablebases = self.syzygy.as_deref().map(Tablebases::open);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let usual_jobs = if self.movetime.is_some() { 1 } else { cores / usize::from(self.threads) };
        let searcher = |_| -> Result<Searcher> {
            let mut searcher = Searcher::with_network(network.clone());
            if let Some(policy) = &policy {
                searcher.set_policy(policy.clone());
            }
            if let Some(Search::Mcts) = self.algorithm {
                searcher.set_algorithm(Algorithm::Mcts)?;
            }
            searcher.set_hash_megabytes(self.hash)?;
            searcher.set_threads(self.threads.into())?;
            searcher.set_tablebases(tablebases.clone());
            Ok(searcher)
        };
        let jobs = self.jobs.map_or(usual_jobs, usize::from).min(positions).max(1);
        let batch = Batch::new((0..jobs).map(searcher).collect::<Result<_>>()?, self.limits(1));

        let shares_screen = std::io::stdout().is_terminal() || positions == 1;
        let mut reporter = Reporter::counting("positions", shares_screen)?;
        reporter.tablebases = tablebases;
        reporter.warn_of_tablebases();
        Ok((batch, reporter))
    }
}
