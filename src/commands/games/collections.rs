//! `ferz games collections`, `move` and `dedupe`.

use std::io::Write;

use anyhow::{Result, bail};
use ferz_store::{Discardable, Store};

use super::filter::{Filter, ScopeArgs, with_bar};
use crate::terminal;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    /// One JSON object for each collection
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Give a collection another name
    Rename {
        /// Its name
        name: String,
        /// Its new name
        new_name: String,
    },
    /// Remove a collection and its games for good
    Delete {
        /// Its name
        name: String,
    },
}

pub fn run(store: &mut Store, args: Args) -> Result<()> {
    match args.action {
        Some(Action::Rename { name, new_name }) => {
            store.rename_collection(store.collection(&name)?, &new_name)?
        }
        Some(Action::Delete { name }) => {
            let collection = Discardable::Collection(store.collection(&name)?);
            store.discard(collection)?;
            store.purge(&[collection])?;
        }
        None => {
            let collections = store.collections()?;
            if collections.is_empty() {
                eprintln!(
                    "There are no collections. \"ferz games import FILE --collection NAME\" makes one."
                );
            }
            for collection in collections {
                let plain = format!("{:>9}  {}", collection.games, collection.name);
                writeln!(
                    terminal::stdout(),
                    "{}",
                    if args.json { serde_json::to_string(&collection)? } else { plain }
                )?;
            }
        }
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct MoveArgs {
    /// The collection, which is made if there is none of that name
    #[arg(long, value_name = "NAME", required_unless_present = "to_mine")]
    to: Option<String>,
    /// To your own games instead
    #[arg(long, conflicts_with = "to")]
    to_mine: bool,
    #[command(flatten)]
    filter: Filter,
}

pub fn move_games(store: &mut Store, args: &MoveArgs) -> Result<()> {
    let mut query = args.filter.query()?;
    if query.scope == ferz_store::Scope::All {
        crate::commands::filter::refuse("say where the games are now, with --mine or --collection");
    }
    let moved = store.move_games(&query, args.to.as_deref())?.len();
    if moved == 0 {
        query.limit = Some(0);
        bail!("{}", store.find(&query)?.not_found.as_deref().unwrap_or("no imported game matches"));
    }
    Ok(writeln!(terminal::stdout(), "{moved} games moved")?)
}

pub fn dedupe(store: &mut Store, scope: &ScopeArgs) -> Result<()> {
    let merged = with_bar(|progress, _| store.merge_duplicates(&scope.scope(), progress))??;
    Ok(writeln!(terminal::stdout(), "{} duplicates merged", merged.len())?)
}
