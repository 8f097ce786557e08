//! `ferz puzzles`.

mod import;
mod list;
mod make;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz_practice::Dialogue;
use ferz_puzzles::{Catalogue, Choice, PuzzleSource, Solver, Theme};
use ferz_store::Store;

use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve puzzles near your rating
    Solve(Solve),
    /// Show your rating, and the puzzles and your results in each theme
    Themes {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the shipped, made and imported puzzles
    List(list::Args),
    /// Make puzzles from games, and keep them
    Make(make::Args),
    /// Add the puzzles of a CSV file in lichess's form
    Import(import::Args),
    /// Remove all puzzles that were made, or all that were imported; your rating stays
    Remove {
        /// Which
        #[arg(value_parser = source(&PuzzleSource::ALL[1..]))]
        source: PuzzleSource,
    },
}

#[derive(clap::Args)]
struct Solve {
    /// The first puzzle [default: one that you have not tried]
    id: Option<String>,
    /// Only this theme, such as fork or mateIn2
    #[arg(long)]
    theme: Option<Theme>,
    /// Only puzzles from here
    #[arg(long, value_parser = source(&PuzzleSource::ALL))]
    source: Option<PuzzleSource>,
    /// Puzzles this many points above your rating, or below
    #[arg(long, value_name = "POINTS", default_value_t = 0, allow_negative_numbers = true)]
    harder: i16,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Makes the choice of puzzles repeat
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn source(sources: &'static [PuzzleSource]) -> impl TypedValueParser<Value = PuzzleSource> {
    PossibleValuesParser::new(sources.iter().map(|source| source.name()))
        .try_map(|name| sources.iter().copied().find(|source| source.name() == name).ok_or("no such source"))
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut store = Store::open_default()?;
    match args.command {
        Command::Solve(args) => return solve(&mut store, args),
        Command::Make(args) => return make::run(&mut store, &args),
        Command::Import(args) => return import::run(&mut store, &args),
        Command::List(args) => list::run(&store, &args)?,
        Command::Themes { json } => themes(&store, json)?,
        Command::Remove { source } => println!("{} puzzles removed", store.remove_puzzles(source)?),
    }
    Ok(ExitCode::SUCCESS)
}

fn solve(store: &mut Store, Solve { id, theme, source, harder, count, seed }: Solve) -> Result<ExitCode> {
    let named =
        |id: String| ferz_puzzles::find(store, &id)?.with_context(|| format!("there is no puzzle {id}"));
    let first = id.map(named).transpose()?;
    let choice = Choice { theme, source, harder_by: harder.into(), except: None, seed };
    let mut dialogue = Dialogue::new(store, io::stdin().lock(), terminal::stdout());
    super::practice::conclude(dialogue.solve(choice, first, count.unwrap_or(u64::MAX)))
}

fn themes(store: &Store, json: bool) -> Result<()> {
    let (solver, catalogue, mut out) = (Solver::of(store)?, Catalogue::of(store, None)?, terminal::stdout());
    let Solver { rating, deviation, attempted, solved, .. } = solver;
    if json {
        let all = serde_json::json!({
            "rating": rating, "deviation": deviation, "attempted": attempted, "solved": solved, "themes": catalogue.themes,
        });
        return Ok(writeln!(out, "{all}")?);
    }
    writeln!(out, "{:18} {:>8} {:>6} {:>6}", "theme", "puzzles", "tried", "solved")?;
    for theme in &catalogue.themes {
        writeln!(out, "{:18} {:8} {:6} {:6}", theme.theme, theme.puzzles, theme.attempted, theme.solved)?;
    }
    let sources: Vec<_> =
        catalogue.sources.iter().map(|(source, count)| format!("{count} {}", source.name())).collect();
    writeln!(out, "\nPuzzles: {}", sources.join(", "))?;
    Ok(writeln!(out, "Your rating: {rating} (deviation {deviation}), with {solved} of {attempted} solved")?)
}
