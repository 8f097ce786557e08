//! One module for each subcommand, with its `Args` and its `run`.

#[cfg(feature = "arena")]
mod arena;
#[cfg(feature = "tools")]
mod book;
#[cfg(feature = "tools")]
mod games_io;
mod perft;
#[cfg(feature = "tools")]
mod pgn;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count move paths, to check or time the move generator
    Perft(perft::Args),
    /// Play two engines against each other, or check one's protocol
    #[cfg(feature = "arena")]
    Match(Box<arena::MatchArgs>),
    /// Run a tournament of many engines, described by a TOML file
    #[cfg(feature = "arena")]
    Tournament(arena::TournamentArgs),
    /// Check games, or convert them to PGN, UCI moves, FEN, JSON or numeric codes
    #[cfg(feature = "tools")]
    Pgn(pgn::Args),
    /// Build, merge and probe Polyglot opening books
    #[cfg(feature = "tools")]
    Book(book::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Perft(args) => perft::run(args),
            #[cfg(feature = "arena")]
            Self::Match(args) => arena::run_match(*args),
            #[cfg(feature = "arena")]
            Self::Tournament(args) => arena::run_tournament(args),
            #[cfg(feature = "tools")]
            Self::Pgn(args) => pgn::run(args),
            #[cfg(feature = "tools")]
            Self::Book(args) => book::run(args),
        }
    }
}
