//! `ferz suite`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_analysis::{Totals, mark};
use ferz_chess::{Game, Move};
use ferz_formats::Input;
use ferz_formats::epd::{Reader, Record};

use super::searching::SearchArgs;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// An EPD file with best moves (bm), moves to avoid (am), mate targets or STS points
    file: PathBuf,
    #[command(flatten)]
    search: SearchArgs,
    /// Print one JSON object a position, and a last one of totals
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let input = Input::open(&args.file)?;
    let (mut batch, reporter) = args.search.batch(usize::MAX)?;
    let (mut out, mut totals) = (terminal::stdout(), Totals::default());
    let name = input.name().to_owned();
    let positions =
        reporter.expect_some(&name, reporter.records(Reader::new(input))).map(|(place, record)| {
            let game = Game::new(*record.position());
            ((place, record), game)
        });
    batch.run(positions, |(place, record), game, analysis| -> Result<()> {
        reporter.count();
        let Some(mark) = mark(&record, &analysis) else {
            reporter.error(place.with("nothing to solve: there is no bm, am, dm or points"));
            return Ok(());
        };
        totals.add(mark);

        let id = record.id().map_or_else(|| totals.positions.to_string(), str::to_owned);
        let (san, score) =
            (analysis.best_move().map(|mv| game.position().san(mv).to_string()), analysis.lines[0].score);
        if args.json {
            let (fen, points) = (game.position().to_string(), mark.points.map(|(earned, _)| earned));
            let object = serde_json::json!({
                "id": id, "fen": fen, "solved": mark.solved, "san": san, "cp": score.centipawns(),
                "mate": score.mate(), "points": points,
            });
            writeln!(out, "{object}")?;
        } else {
            let (verdict, san) = (if mark.solved { "ok" } else { "missed" }, san.unwrap_or_default());
            let wanted = if mark.solved { String::new() } else { demands(&record) };
            writeln!(out, "{verdict:<6} {san:<7} {score:>7}  {id}{wanted}")?;
        }
        Ok(())
    })?;
    let status = reporter.finish();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&totals)?)?;
        return Ok(status);
    }
    if totals.most_points > 0 {
        writeln!(out, "points {} of {}", totals.points, totals.most_points)?;
    }
    if totals.mate_targets > 0 {
        writeln!(out, "mates of any length {} of {}", totals.mates_found, totals.mate_targets)?;
    }
    writeln!(out, "solved {} of {}", totals.solved, totals.positions)?;
    Ok(status)
}

fn demands(record: &Record) -> String {
    let list = |name: &str, moves: Vec<Move>| {
        let sans: Vec<String> = moves.into_iter().map(|mv| record.position().san(mv).to_string()).collect();
        if sans.is_empty() { String::new() } else { format!("; {name} {}", sans.join(" ")) }
    };
    let mate = record.mate().map(|moves| format!("; mate {moves}")).unwrap_or_default();
    list("best", record.best_moves()) + &list("avoid", record.avoid_moves()) + &mate
}
