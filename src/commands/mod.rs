//! One module for each subcommand, with its `Args` and its `run`.

mod perft;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count move paths, to check or time the move generator
    Perft(perft::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Perft(args) => perft::run(args),
        }
    }
}
