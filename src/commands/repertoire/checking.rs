//! Having the engine check moves, for a repertoire or for an opponent.

use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use clap::value_parser;
use ferz_analysis::Batch;
use ferz_chess::{Move, Position};
use ferz_repertoire::{DEFAULT_NODES, check_move, unchecked};
use ferz_search::{Limits, Searcher};
use ferz_store::Store;
use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::interrupt::{INTERRUPTED, stop_flag};

#[derive(clap::Args)]
pub struct Checking {
    /// Nodes for each move that the engine checks; with 0, only its earlier findings are shown
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES)]
    nodes: u32,
    /// Moves to check at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Checking {
    /// Checks those of the moves that have no such check, and keeps each as it is done. Returns the exit status.
    pub fn run(&self, store: &mut Store, moves: &[(Position, Move)]) -> Result<ExitCode> {
        let due = if self.nodes == 0 { Vec::new() } else { unchecked(store, moves, self.nodes)? };
        if due.is_empty() {
            return Ok(ExitCode::SUCCESS);
        }
        let jobs = self.jobs.map_or(std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let mut batch =
            Batch::new((0..jobs.min(due.len())).map(|_| Searcher::new()).collect(), Limits::default());
        let style = ProgressStyle::with_template("checking moves {bar:30} {pos}/{len}, {eta} left")?;
        let (bar, stop) = (ProgressBar::new(due.len() as u64).with_style(style), stop_flag()?);
        let work = |searcher: &mut Searcher, _: &Limits, (position, mv): (Position, Move)| {
            (!stop.load(Relaxed)).then(|| (position, mv, check_move(searcher, &position, mv, self.nodes)))
        };
        let done = batch.map(due, work, |checked| -> Result<()> {
            bar.inc(1);
            Ok(checked
                .map_or(Ok(()), |(position, mv, check)| store.keep_move_check(&position, mv, &check))?)
        });
        bar.finish_and_clear();
        done.map(|()| if stop.load(Relaxed) { ExitCode::from(INTERRUPTED) } else { ExitCode::SUCCESS })
    }
}
