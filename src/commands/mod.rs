//! One module for each subcommand, with its `Args` and its `run`.

#[cfg(feature = "tools")]
mod analyse;
#[cfg(feature = "arena")]
mod arena;
#[cfg(feature = "tools")]
mod book;
#[cfg(all(windows, feature = "web"))]
mod double_click;
pub mod engine;
#[cfg(feature = "tools")]
mod filter;
#[cfg(feature = "fpga")]
mod fpga;
#[cfg(feature = "games")]
mod games;
#[cfg(feature = "tools")]
mod games_io;
#[cfg(feature = "review")]
mod grow;
#[cfg(feature = "coach")]
mod insights;
#[cfg(any(feature = "arena", feature = "tools", feature = "web"))]
mod interrupt;
#[cfg(feature = "play")]
mod learn;
mod perft;
#[cfg(feature = "tools")]
mod pgn;
#[cfg(feature = "play")]
mod play;
mod position;
#[cfg(feature = "coach")]
mod practice;
#[cfg(feature = "games")]
mod profile;
#[cfg(feature = "coach")]
mod puzzles;
#[cfg(feature = "coach")]
mod repertoire;
#[cfg(feature = "tools")]
mod reporter;
#[cfg(feature = "review")]
mod review;
#[cfg(feature = "tools")]
mod searching;
#[cfg(feature = "web")]
mod serve;
#[cfg(feature = "tools")]
mod shell;
#[cfg(feature = "tools")]
mod suite;
#[cfg(feature = "train")]
mod train;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    #[cfg(feature = "play")]
    Play(play::Args),
    /// Learn chess by playing: the rules, tactics, mates, the opening and endings
    #[cfg(feature = "play")]
    Learn(learn::Args),
    /// List, show, find, import and export the stored games
    #[cfg(feature = "games")]
    Games(games::Args),
    /// Play, learn, analyse and review in the browser
    #[cfg(feature = "web")]
    Serve(serve::Args),
    /// Search a fixed set of positions, and print the node count and the speed
    Bench {
        /// Search to this depth instead of the standard one
        depth: Option<u32>,
    },
    /// Find the best lines for a position, or for each position of a FEN, EPD or PGN file
    #[cfg(feature = "tools")]
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Review games: a verdict for each move, the reason for each fault, reports and puzzles
    #[cfg(feature = "review")]
    Review(review::Args),
    /// Show what a player's reviewed games say, and what to work on
    #[cfg(feature = "coach")]
    Insights(insights::Args),
    /// Practise today's mistakes, repertoire lines and puzzles
    #[cfg(feature = "coach")]
    Practice(practice::Args),
    /// List, solve, make and import puzzles
    #[cfg(feature = "coach")]
    Puzzles(puzzles::Args),
    /// Keep an opening repertoire, and check games against it
    #[cfg(feature = "coach")]
    Repertoire(repertoire::Args),
    /// Keep the games and progress of several people apart
    #[cfg(feature = "games")]
    Profile(profile::Args),
    /// Grow a stored tree of analysis under a position
    #[cfg(feature = "review")]
    Grow(grow::Args),
    /// Run an EPD test suite
    #[cfg(feature = "tools")]
    Suite(suite::Args),
    /// Count move paths, to check or time the move generator
    Perft(perft::Args),
    /// Play two engines against each other, or check one's protocol
    #[cfg(feature = "arena")]
    Match(Box<arena::MatchArgs>),
    /// Run a tournament of many engines, described by a TOML file
    #[cfg(feature = "arena")]
    Tournament(arena::EventArgs),
    /// Tune a UCI engine's options by SPSA, as a TOML file describes
    #[cfg(feature = "arena")]
    Tune(arena::EventArgs),
    /// Check games, or convert them to PGN, UCI moves, FEN, JSON or numeric codes
    #[cfg(feature = "tools")]
    Pgn(pgn::Args),
    /// Build, merge and probe Polyglot opening books
    #[cfg(feature = "tools")]
    Book(book::Args),
    /// Make training data and networks
    #[cfg(feature = "train")]
    Train(train::Args),
    /// Run the engine in digital logic as a UCI engine, simulated or on a board
    #[cfg(feature = "fpga")]
    Fpga(fpga::Args),
    /// Print the script that completes Ferz's commands in a shell
    #[cfg(feature = "tools")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, for `man`
    #[cfg(feature = "tools")]
    Man,
    /// Print the search constants as an OpenBench SPSA table
    #[cfg(feature = "tune")]
    Spsa,
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            #[cfg(feature = "play")]
            Self::Play(args) => play::run(args),
            #[cfg(feature = "play")]
            Self::Learn(args) => learn::run(args),
            #[cfg(feature = "games")]
            Self::Games(args) => games::run(args),
            Self::Bench { depth } => engine::bench(depth),
            #[cfg(feature = "tools")]
            Self::Analyse(args) => analyse::run(args),
            #[cfg(feature = "tools")]
            Self::Suite(args) => suite::run(args),
            #[cfg(feature = "review")]
            Self::Review(args) => review::run(args),
            #[cfg(feature = "train")]
            Self::Train(args) => train::run(args),
            #[cfg(feature = "fpga")]
            Self::Fpga(args) => fpga::run(args),
            #[cfg(feature = "tools")]
            Self::Completions { shell } => shell::completions(shell),
            #[cfg(feature = "tools")]
            Self::Man => shell::manual_page(),
            #[cfg(feature = "tune")]
            Self::Spsa => engine::print_spsa_table(),
            #[cfg(feature = "coach")]
            Self::Insights(args) => insights::run(args),
            #[cfg(feature = "coach")]
            Self::Practice(args) => practice::run(args),
            #[cfg(feature = "coach")]
            Self::Puzzles(args) => puzzles::run(args),
            #[cfg(feature = "coach")]
            Self::Repertoire(args) => repertoire::run(args),
            #[cfg(feature = "games")]
            Self::Profile(args) => profile::run(args),
            #[cfg(feature = "review")]
            Self::Grow(args) => grow::run(args),
            Self::Perft(args) => perft::run(args),
            #[cfg(feature = "web")]
            Self::Serve(args) => serve::run(args),
            #[cfg(feature = "arena")]
            Self::Match(args) => arena::run_match(*args),
            #[cfg(feature = "arena")]
            Self::Tournament(args) => arena::run_tournament(args),
            #[cfg(feature = "arena")]
            Self::Tune(args) => arena::run_tuning(args),
            #[cfg(feature = "tools")]
            Self::Pgn(args) => pgn::run(args),
            #[cfg(feature = "tools")]
            Self::Book(args) => book::run(args),
        }
    }
}
