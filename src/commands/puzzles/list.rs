//! `ferz puzzles list`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use ferz_puzzles::{CSV_HEADER, Filter, Puzzle, PuzzleSource, Theme};
use ferz_store::Store;

use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Only with this theme, such as fork or mateIn2; it may be given again
    #[arg(long)]
    theme: Vec<Theme>,
    /// Only rated at least this
    #[arg(long, value_name = "R")]
    min_rating: Option<u16>,
    /// Only rated at most this
    #[arg(long, value_name = "R")]
    max_rating: Option<u16>,
    /// Only puzzles from here
    #[arg(long, value_parser = super::source(&PuzzleSource::ALL))]
    source: Option<PuzzleSource>,
    /// At most this many
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print one JSON object a puzzle
    #[arg(long, group = "form")]
    json: bool,
    /// Print CSV that `ferz puzzles import` reads
    #[arg(long, group = "form")]
    csv: bool,
    /// Print PGN, with each solution as a game
    #[arg(long, group = "form")]
    pgn: bool,
}

pub fn run(store: &Store, args: &Args) -> Result<()> {
    let ratings = args.min_rating.unwrap_or(0)..=args.max_rating.unwrap_or(u16::MAX);
    let filter = Filter { themes: args.theme.iter().copied().collect(), ratings, source: args.source };
    let (mut out, mut left) = (BufWriter::new(terminal::stdout()), args.limit.unwrap_or(u64::MAX));
    if args.csv {
        writeln!(out, "{CSV_HEADER}")?;
    }
    let ending = ferz_puzzles::each(store, &filter, |puzzle| {
        let Some(fewer) = left.checked_sub(1) else { return ControlFlow::Break(Ok(())) };
        left = fewer;
        let written = match (args.csv, args.pgn) {
            (true, _) => writeln!(out, "{}", puzzle.csv()),
            (_, true) => write!(out, "{}", puzzle.pgn()),
            _ => print(&mut out, puzzle, args.json),
        };
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(written) }
    })?;
    ending.transpose()?;
    Ok(out.flush()?)
}

/// Without JSON the solution is left out, so as not to spoil it.
pub fn print(out: &mut impl Write, puzzle: &Puzzle, json: bool) -> io::Result<()> {
    if json {
        return writeln!(out, "{}", serde_json::to_string(puzzle)?);
    }
    writeln!(
        out,
        "{:8} {:4}  {:68}  {}",
        puzzle.id,
        puzzle.rating,
        puzzle.position().to_string(),
        puzzle.themes
    )
}
