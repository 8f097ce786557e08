//! `ferz games prepare`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use ferz_chess::Color;
use ferz_formats::{Destination, Kind};
use ferz_prepare::{Finding, Habits, Report};
use ferz_repertoire::Repertoire;
use ferz_store::{Query, Store};

use super::ScopeArgs;
use crate::commands::filter::FactArgs;
use crate::commands::games_io::Side;
use crate::commands::repertoire::checking::Checking;
use crate::commands::repertoire::colour_name;
use crate::commands::repertoire::findings::require_found;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The opponent's name or part of it, in any order and with or without accents
    name: String,
    /// The side that the opponent will have
    #[arg(long, alias = "color", value_name = "C", value_enum)]
    colour: Side,
    /// Also write the lines to this file as PGN
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    checking: Checking,
    #[command(flatten, next_help_heading = "Which games")]
    scope: ScopeArgs,
    #[command(flatten)]
    facts: FactArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (side, mut query) = (Color::from(args.colour), Query::default());
    ensure!(!args.name.trim().is_empty(), "the opponent's name is empty");
    query.scope = args.scope.scope();
    args.facts.apply(&mut query)?;
    let file = args.out.as_ref().map(|path| Destination::new(path, Kind::PGN).create()).transpose()?;
    let mut store = Store::open_default()?;
    let (habits, page) = Habits::of(&store, &args.name, side, query)?;
    require_found(page)?;
    ensure!(habits.tally().games > 0, "\"{}\" has {} in none of these games", args.name, colour_name(side));
    let status = args.checking.run(&mut store, &habits.usual_moves())?;
    let report = habits.report(&store, Repertoire::load(&store, !side)?.lines())?;
    if let Some(mut file) = file {
        file.write_all(habits.to_pgn(&report).to_string().as_bytes())?;
        file.finish()?;
    }
    match args.out.is_some_and(|path| path.as_os_str() == "-") {
        true => {}
        false if args.json => writeln!(terminal::stdout(), "{}", serde_json::to_string(&report)?)?,
        false => print_text(&report, side)?,
    }
    Ok(status)
}

fn print_text(report: &Report, side: Color) -> std::io::Result<()> {
    let mut out = terminal::stdout();
    let (names, side) = (report.names.join("; "), side.pick("White", "Black"));
    writeln!(out, "{names} as {side}: {}. Every score is theirs.", report.tally)?;
    for (heading, findings) in [
        ("How they open", &report.openings),
        ("Their main lines", &report.lines),
        ("Where they score badly", &report.weaknesses),
        ("Where they leave theory", &report.novelties),
        ("Habits that the engine faults", &report.faults),
        ("What your repertoire has no answer to", &report.uncovered),
        ("Moves of your repertoire that they have not met", &report.surprises),
    ] {
        writeln!(out, "\n{heading}{}", if findings.is_empty() { ": nothing found" } else { "" })?;
        for Finding { route, tally, fault, .. } in findings {
            let mark = fault.as_ref().map_or("", |fault| fault.verdict.mark());
            let opening = route.opening.as_ref().map(|name| format!("  ({name})")).unwrap_or_default();
            writeln!(out, "{tally:>18}  {}{mark}{opening}", route.line)?;
            fault.iter().try_for_each(|fault| writeln!(out, "{:>18}  {fault}", ""))?;
        }
    }
    if report.unchecked > 0 {
        writeln!(out, "\nThe engine has yet to check {} of their usual moves.", report.unchecked)?;
    }
    Ok(())
}
