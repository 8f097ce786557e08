//! `ferz games import`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use ferz_formats::convert::Notice;
use ferz_formats::pgn::Item;
use ferz_formats::{codes, pgn};
use ferz_store::{Import, Importer, Store};

use crate::commands::games_io::Files;

#[derive(clap::Args)]
pub struct Args {
    /// The form to read
    #[arg(long, value_name = "FORM", value_parser = ["pgn", "codes"], default_value = "pgn")]
    from: String,
    /// Into this collection, which is made if need be, and not among your own games
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: Files,
}

pub fn run(store: &mut Store, args: &Args) -> Result<ExitCode> {
    let mut importer = Importer::into_collection(store, args.collection.as_deref())?;
    let mut add = |game| importer.add(game).map_err(io::Error::other);
    let reporter = args.files.read_each(false, |input, jobs, notify| {
        if args.from == "pgn" {
            return pgn::Reader::new(input).keeping(pgn::Keep::All).map_games_and_variants(
                jobs,
                Import::new,
                Import::new,
                |item| {
                    notify((&item).into());
                    if let Item::Game(game, _) = item { add(game) } else { Ok(()) }
                },
            );
        }
        let mut records = codes::Reader::new(input);
        while let Some(record) = records.next() {
            records.warnings().iter().for_each(|warning| notify(Notice::Warning(warning)));
            notify(record.as_ref().map_or_else(|error| Notice::Error(error), |_| Notice::Game));
            record.iter().try_for_each(|record| add(Import::new(&record.to_game())))?;
        }
        Ok(())
    });
    let reporter = reporter.and_then(|report| Ok(importer.flush().map(|()| report)?));
    let (added, known, merged) = (importer.added(), importer.known(), importer.merged());
    let reporter = reporter.with_context(|| format!("the import stopped after {added} games"))?;
    let errors = reporter.errors.get();
    if args.json {
        writeln!(
            crate::terminal::stdout(),
            "{{\"imported\":{added},\"already_stored\":{known},\"merged\":{merged},\"errors\":{errors}}}"
        )?;
    } else {
        writeln!(
            crate::terminal::stdout(),
            "{added} games imported, {known} already stored, {errors} errors"
        )?;
    }
    if merged > 0 && !args.json {
        eprintln!("{merged} of those already stored gained moves, annotations or tags");
    }
    Ok(reporter.finish())
}
