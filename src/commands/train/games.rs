//! The historical games that a fit learns from.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_formats::pgn;

#[derive(clap::Args)]
pub struct Games {
    /// PGN files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Plies to leave out at the start of each game
    #[arg(long, value_name = "N", default_value_t = 12)]
    pub skip_plies: usize,
}

impl Games {
    pub fn read(&self, take: impl FnMut(&pgn::Game) -> Result<ControlFlow<()>>) -> Result<ExitCode> {
        read(&self.files, take)
    }
}

/// Gives each game to `take` until it has enough, and reports those that cannot be read.
pub fn read(
    files: &[PathBuf],
    mut take: impl FnMut(&pgn::Game) -> Result<ControlFlow<()>>,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in files {
        let mut games = pgn::Reader::open(path)?;
        while let Some(game) = games.next() {
            games.warnings().iter().for_each(|warning| eprintln!("ferz: warning: {warning}"));
            match game {
                Ok(game) if take(&game)?.is_break() => return Ok(status),
                Ok(_) => {}
                Err(error) => {
                    eprintln!("ferz: {error}");
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    Ok(status)
}
