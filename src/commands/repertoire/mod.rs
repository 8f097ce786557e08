//! `ferz repertoire`.

mod chapters;
pub mod checking;
pub mod findings;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ferz_chess::Color;
use ferz_repertoire::Repertoire;
use ferz_store::Store;

use self::chapters::tell_size;
use super::games_io::Side;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the chapters
    List(chapters::List),
    /// Add the games of a PGN file or a lichess study as chapters; nothing is added twice
    Import(chapters::Import),
    /// Write every chapter as PGN, with all its notes
    Export(chapters::Export),
    /// Add a line
    Add(chapters::Add),
    /// Delete a chapter, or a move with all that follows it
    Delete(chapters::Delete),
    /// Take back the last change
    Undo(Colour),
    /// Make the last change that was taken back again
    Redo(Colour),
    /// Show where each stored game left the repertoire, and who left it
    Check(findings::Check),
    /// List the commonest replies in the stored games that have no answer
    Gaps(findings::Gaps),
    /// Have the engine check your moves, and list those that it faults
    Refuted(findings::Refuted),
}

#[derive(clap::Args)]
struct Colour {
    /// The side that you play
    #[arg(long, alias = "color", value_name = "C", value_enum)]
    colour: Side,
}

#[derive(clap::Args, Default)]
struct Colours {
    /// Only the repertoire of this side [default: both]
    #[arg(long, alias = "color", value_name = "C", value_enum)]
    colour: Option<Side>,
}

/// As flags and JSON have it.
pub fn colour_name(side: Color) -> &'static str {
    side.pick("white", "black")
}

fn none_yet(side: Option<Color>) -> String {
    let (which, flag) =
        side.map_or((String::new(), "C"), |it| (format!(" for {}", colour_name(it)), colour_name(it)));
    format!(
        "there is no repertoire{which} yet; begin one with \"ferz repertoire import FILE --colour {flag}\""
    )
}

impl Colour {
    fn load(&self, store: &Store) -> Result<Repertoire> {
        Ok(Repertoire::load(store, self.colour.into())?)
    }
}

impl Colours {
    /// Those that have a chapter.
    fn load(&self, store: &Store) -> Result<Vec<Repertoire>> {
        let sides = self.colour.map_or(Color::ALL.to_vec(), |side| vec![side.into()]);
        let mut all: Vec<_> =
            sides.into_iter().map(|side| Repertoire::load(store, side)).collect::<Result<_, _>>()?;
        all.retain(|repertoire| !repertoire.chapters().is_empty());
        Ok(all)
    }

    fn require(&self, store: &Store) -> Result<Vec<Repertoire>> {
        let all = self.load(store)?;
        ensure!(!all.is_empty(), none_yet(self.colour.map(Into::into)));
        Ok(all)
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let store = &mut Store::open_default()?;
    match args.action.unwrap_or_else(|| Action::List(chapters::List::default())) {
        Action::List(args) => args.run(store)?,
        Action::Import(args) => return args.run(store),
        Action::Export(args) => args.run(store)?,
        Action::Add(args) => args.run(store)?,
        Action::Delete(args) => args.run(store)?,
        Action::Undo(colour) => {
            tell_size(&colour.load(store)?.undo(store)?.context("there is nothing to undo")?)?
        }
        Action::Redo(colour) => {
            tell_size(&colour.load(store)?.redo(store)?.context("there is nothing to redo")?)?
        }
        Action::Check(args) => args.run(store)?,
        Action::Gaps(args) => args.run(store)?,
        Action::Refuted(args) => return args.run(store),
    }
    Ok(ExitCode::SUCCESS)
}
