//! `ferz puzzles import`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail};
use ferz_formats::Input;
use ferz_puzzles::{CsvError, Imported};
use ferz_store::Store;

use crate::commands::interrupt::{INTERRUPTED, stop_flag};
use crate::commands::reporter::Reporter;
use crate::terminal;

/// A file of millions of lines may have as many faults.
const MOST_TOLD: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A CSV file with the columns FEN and Moves, which may be .gz or .zst; - is standard input
    file: PathBuf,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(store: &mut Store, args: &Args) -> Result<ExitCode> {
    let (input, stop) = (Input::open(&args.file)?, stop_flag()?);
    let name = input.name().to_owned();
    let (reporter, mut tally, mut last) = (Reporter::counting("puzzles", false)?, Imported::default(), 0);
    let ending = ferz_puzzles::import(store, input, &mut tally, |line, fault| {
        last = line;
        match fault {
            None => reporter.count(),
            Some(fault) if reporter.errors.get() < MOST_TOLD => {
                reporter.error(format_args!("{name}:{line}: {fault}"))
            }
            Some(_) => {}
        }
        if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let (status, Imported { added, known, bad, .. }) = (reporter.finish(), tally);
    match ending {
        Ok(()) => {}
        Err(error @ CsvError::Store(_)) => bail!("the import stopped after {added} puzzles: {error}"),
        Err(error) if last == 0 => bail!("{name}: {error}"),
        Err(error) => bail!("{name}:{}: {error}; the {} puzzles before it are kept", last + 1, added + known),
    }
    let counts = match args.json {
        true => serde_json::json!({ "imported": added, "already_stored": known, "errors": bad }).to_string(),
        false => format!("{added} puzzles imported, {known} already stored, {bad} errors"),
    };
    writeln!(terminal::stdout(), "{counts}")?;
    if stop.load(Relaxed) {
        eprintln!("ferz: stopped; the same command resumes");
        return Ok(ExitCode::from(INTERRUPTED));
    }
    Ok(status)
}
