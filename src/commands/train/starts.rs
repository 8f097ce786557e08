//! Where the games that make samples start.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use ferz_nn::Network;
use ferz_train::{Generator, Labels};

use super::{games, read_book};

/// The book supplies openings.
const SKIPPED_PLIES: usize = 16;
/// They take about half a gigabyte.
const MOST_BRANCH_POINTS: usize = 4_000_000;

#[derive(clap::Args)]
pub struct Starts {
    /// An EPD file, from which about half of the whole games start
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// With a teacher: PGN files, from whose positions most games branch
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "teacher")]
    games: Vec<PathBuf>,
}

impl Starts {
    /// With the status of reading the games, some of which may have been left out.
    pub fn generator(
        &self,
        labels: Labels,
        network: Arc<Network>,
        seed: u64,
    ) -> Result<(Generator, ExitCode)> {
        let mut generator = Generator::new(labels, network, read_book(self.openings.as_deref())?, seed)?;
        let mut points = Vec::new();
        let status = games::read(&self.games, |game| {
            points.extend(game.positions().skip(SKIPPED_PLIES).filter(|position| !position.is_check()));
            Ok(if points.len() < MOST_BRANCH_POINTS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
        ensure!(self.games.is_empty() || !points.is_empty(), "no game has more than {SKIPPED_PLIES} plies");
        generator.branch_from(points);
        Ok((generator, status))
    }
}
