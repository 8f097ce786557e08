//! `ferz puzzles make`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::value_parser;
use ferz_formats::{Destination, Input, Kind, pgn};
use ferz_puzzles::{DEFAULT_EFFORT, Finder, MakeError};
use ferz_store::Store;

use crate::commands::interrupt::{INTERRUPTED, stop_flag};
use crate::commands::reporter::Reporter;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A PGN file, which may be .gz or .zst; - is standard input
    file: PathBuf,
    /// Also write the puzzles as PGN, with each solution as a game
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Nodes for seeking a second solution; each position of a game gets a twentieth
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(store: &mut Store, args: &Args) -> Result<ExitCode> {
    let input = Input::open(&args.file)?;
    let (name, watch) = (input.name().to_owned(), input.watch());
    let mut file = args.out.as_ref().map(|path| Destination::new(path, Kind::PGN).create()).transpose()?;
    let mut reporter = Reporter::counting("games", std::io::stdout().is_terminal())?;
    let mut finder = Finder::new(args.nodes, stop_flag()?);
    let (mut out, mut found, mut added) = (terminal::stdout(), 0, 0);
    for (_, game) in reporter.games(pgn::Reader::new(input)) {
        let made = match ferz_puzzles::make(store, &mut finder, &game) {
            Err(MakeError::Cancelled(_)) => {
                reporter.finish();
                eprintln!("ferz: stopped with {found} puzzles kept; the same command resumes");
                return Ok(ExitCode::from(INTERRUPTED));
            }
            made => made?,
        };
        for puzzle in &made.puzzles {
            super::list::print(&mut out, puzzle, args.json)?;
            file.iter_mut().try_for_each(|file| write!(file, "{}", puzzle.pgn()))?;
        }
        (found, added) = (found + made.puzzles.len(), added + made.added);
        reporter.count();
    }
    reporter.is_incomplete = watch.has_failed();
    let status = reporter.finish();
    if reporter.done.get() == 0 {
        bail!("{name}: there is no game to make puzzles from");
    }
    eprintln!("{found} puzzles in {} games, {added} of them new", reporter.done.get());
    file.map_or(Ok(status), |file| reporter.conclude(file))
}
