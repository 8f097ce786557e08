//! One module for each subcommand, with its `Args` and its `run`.

#[cfg(feature = "arena")]
mod arena;
mod perft;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count move paths, to check or time the move generator
    Perft(perft::Args),
    /// Play two engines against each other, or check one's protocol
    #[cfg(feature = "arena")]
    Match(Box<arena::MatchArgs>),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Perft(args) => perft::run(args),
            #[cfg(feature = "arena")]
            Self::Match(args) => arena::run_match(*args),
        }
    }
}
