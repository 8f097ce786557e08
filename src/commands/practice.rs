//! `ferz practice`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use ferz_practice::{Agenda, Dialogue, DialogueError, Selection, today};
use ferz_store::Store;
use ferz_store::cards::CardKind;

use super::games_io::Side;
use crate::terminal;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Mistake,
    Repertoire,
    Puzzle,
}

#[derive(clap::Args)]
pub struct Args {
    /// Only cards of this kind
    #[arg(long)]
    kind: Option<Kind>,
    /// Only cards with this side to move
    #[arg(long, alias = "color", value_name = "C")]
    colour: Option<Side>,
    /// Take more new cards than the day's
    #[arg(long)]
    more: bool,
    /// Only count what is left for today
    #[arg(long)]
    count: bool,
    /// Only count, as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let kind = args.kind.map(|kind| match kind {
        Kind::Mistake => CardKind::Mistake,
        Kind::Repertoire => CardKind::Repertoire,
        Kind::Puzzle => CardKind::Puzzle,
    });
    let mut selection = Selection { kind, side: args.colour.map(Into::into), more: 0 };
    let (mut store, mut out) = (Store::open_default()?, terminal::stdout());
    if args.more {
        selection.more = Agenda::of(&store, selection, today())?.more;
    }
    if !args.count && !args.json {
        return conclude(Dialogue::new(&mut store, io::stdin().lock(), out).practise(selection));
    }
    let agenda = Agenda::of(&store, selection, today())?;
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&agenda)?)?;
    } else {
        writeln!(out, "{:10} {:>6} {:>6} {:>6} {:>8}", "", "due", "new", "done", "waiting")?;
        for share in &agenda.shares {
            let (kind, waiting) = (share.kind.name(), share.waiting);
            writeln!(out, "{kind:10} {:6} {:6} {:6} {waiting:8}", share.due, share.new, share.done)?;
        }
        writeln!(out, "{} left for today", agenda.left)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Lets a closed pipe be known for what it is.
pub fn conclude(ending: Result<(), DialogueError>) -> Result<ExitCode> {
    match ending {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(DialogueError::Io(error)) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}
