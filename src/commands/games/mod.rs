//! `ferz games`.

mod collections;
mod explore;
mod export;
mod filter;
mod import;
mod list;
#[cfg(feature = "coach")]
mod prepare;
mod repair;
#[cfg(feature = "coach")]
mod review;
mod show;
#[cfg(feature = "coach")]
mod sync;

use std::process::ExitCode;

use anyhow::Result;
use ferz_store::{GameId, Scope, Store};

pub use self::filter::ScopeArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List your own games, the last added first
    List(list::Args),
    /// Find games by player, result, rating, date, event, opening, position, material or pawns, in all collections too
    #[command(arg_required_else_help = true)]
    Find(list::Args),
    /// The moves that were played from a position, and how they fared
    Explore(explore::Args),
    /// Show one game with its settings and events
    Show(show::Args),
    /// Add games from files; a game that is already there, from any source, is kept once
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
    /// List, rename or delete the collections, which keep reference games apart from your own
    Collections(collections::Args),
    /// Move imported games to another collection
    Move(collections::MoveArgs),
    /// Merge the duplicates that no import has met, within each collection; the spare copies go to the browser's trash
    Dedupe(ScopeArgs),
    /// Make a new store from all that can be read of a damaged one, which is kept beside it
    Repair,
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
        Action::List(args) => list::run(&open()?, &args, Scope::Own)?,
        Action::Find(args) => list::run(&open()?, &args, Scope::All)?,
        Action::Explore(args) => explore::run(&open()?, &args)?,
        Action::Collections(args) => collections::run(&mut open()?, args)?,
        Action::Move(args) => collections::move_games(&mut open()?, &args)?,
        Action::Dedupe(scope) => collections::dedupe(&mut open()?, &scope)?,
        Action::Repair => return repair::run(&Store::default_path()?),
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
