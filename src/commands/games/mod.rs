//! `ferz games`.

mod export;
mod filter;
mod import;
mod list;
#[cfg(feature = "coach")]
mod prepare;
#[cfg(feature = "coach")]
mod review;
mod show;
#[cfg(feature = "coach")]
mod sync;

use std::process::ExitCode;

use anyhow::Result;
use ferz_store::{GameId, Store};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the games, the last added first
    List(list::Args),
    /// List the games of a player or an opening, or those that reach a position
    #[command(arg_required_else_help = true)]
    Find(list::Args),
    /// Show one game with its settings and events
    Show(show::Args),
    /// Add games from files; a game that is already there is passed over
    Import(import::Args),
    /// Write games out as PGN, FEN, UCI moves, JSON or numeric codes
    Export(export::Args),
    /// Fetch a player's new games from lichess or chess.com
    #[cfg(feature = "coach")]
    Sync(sync::Args),
    /// Review the games that have no kept review, the newest first
    #[cfg(feature = "coach")]
    Review(review::Args),
    /// Prepare for an opponent: what they play, and where they go wrong
    #[cfg(feature = "coach")]
    Prepare(prepare::Args),
    /// Remove games for good
    Delete {
        /// Their numbers
        #[arg(required = true, value_name = "ID")]
        ids: Vec<GameId>,
    },
}

pub fn run(args: Args) -> Result<ExitCode> {
    let open = Store::open_default;
    match args.action.unwrap_or_else(|| Action::List(list::Args::default())) {
        Action::List(args) | Action::Find(args) => list::run(&open()?, args)?,
        Action::Show(args) => show::run(&open()?, &args)?,
        Action::Import(args) => return import::run(&mut open()?, &args),
        Action::Export(args) => return export::run(&Store::default_path()?, args),
        #[cfg(feature = "coach")]
        Action::Sync(args) => return sync::run(args),
        #[cfg(feature = "coach")]
        Action::Review(args) => return review::run(args),
        #[cfg(feature = "coach")]
        Action::Prepare(args) => return prepare::run(args),
        Action::Delete { mut ids } => {
            let mut store = open()?;
            ids.sort();
            ids.dedup();
            // A mistyped number deletes nothing.
            ids.iter().try_for_each(|&id| store.summary(id).map(drop))?;
            ids.iter().try_for_each(|&id| store.delete(id))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
