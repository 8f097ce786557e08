//! `ferz games import` and `export`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ferz_formats::convert::{Conversion, Notice, Target};
use ferz_formats::pgn::Item;
use ferz_formats::{Output, codes, pgn};
use ferz_store::{GameId, Import, Store};

use super::{Filter, printable};
use crate::commands::games_io::Files;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// The form to read
    #[arg(long, value_name = "FORM", value_parser = ["pgn", "codes"], default_value = "pgn")]
    from: String,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: Files,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The games' numbers [default: all that match, the oldest first]
    #[arg(value_name = "ID", conflicts_with = "filter")]
    ids: Vec<GameId>,
    /// The form to write
    #[arg(long, alias = "format", value_enum, value_name = "FORM", default_value_t)]
    to: Form,
    /// The same as --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    /// Write to this file, whole or not at all
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Form {
    #[default]
    Pgn,
    /// The last position of each game
    Fen,
    /// Every position of each game
    EveryFen,
    Uci,
    Json,
    Codes,
}

/// Gathers games, and stores them a batch at a time.
struct Batches<'a> {
    store: &'a mut Store,
    waiting: Vec<Import>,
    added: usize,
    known: usize,
}

impl Batches<'_> {
    fn add(&mut self, game: Import) -> io::Result<()> {
        self.waiting.push(game);
        if self.waiting.len() < Import::BATCH { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcomes = self.store.import(&self.waiting).map_err(io::Error::other)?;
        let added = outcomes.iter().filter(|outcome| outcome.is_new).count();
        (self.added, self.known) = (self.added + added, self.known + outcomes.len() - added);
        self.waiting.clear();
        Ok(())
    }
}

pub fn import(store: &mut Store, args: &ImportArgs) -> Result<ExitCode> {
    let mut batches = Batches { store, waiting: Vec::new(), added: 0, known: 0 };
    let report = args.files.read_each(false, |input, jobs, notify| {
        if args.from == "pgn" {
            return pgn::Reader::new(input).map_games_and_variants(jobs, Import::new, Import::new, |item| {
                notify((&item).into());
                if let Item::Game(game, _) = item { batches.add(game) } else { Ok(()) }
            });
        }
        let mut records = codes::Reader::new(input);
        while let Some(record) = records.next() {
            records.warnings().iter().for_each(|warning| notify(Notice::Warning(warning)));
            notify(record.as_ref().map_or_else(|error| Notice::Error(error), |_| Notice::Game));
            record.iter().try_for_each(|record| batches.add(Import::new(&record.to_game())))?;
        }
        Ok(())
    });
    let report = report.and_then(|report| Ok(batches.flush().map(|()| report)?));
    let Batches { added, known, .. } = batches;
    let report = report.with_context(|| format!("the import stopped after {added} games"))?;
    let errors = report.errors;
    if args.json {
        writeln!(io::stdout(), "{{\"imported\":{added},\"already_stored\":{known},\"errors\":{errors}}}")?;
    } else {
        writeln!(io::stdout(), "{added} games imported, {known} already stored, {errors} errors")?;
    }
    Ok(report.status())
}

pub fn export(store: &Store, args: ExportArgs) -> Result<ExitCode> {
    let conversion = Conversion::new(match if args.json { Form::Json } else { args.to } {
        Form::Pgn => Target::Pgn,
        Form::Fen => Target::LastFen,
        Form::EveryFen => Target::EveryFen,
        Form::Uci => Target::Uci,
        Form::Json => Target::Json,
        Form::Codes => Target::Codes,
    });
    let mut ids = args.ids;
    ids.iter().try_for_each(|&id| store.summary(id).map(drop))?;
    if ids.is_empty() {
        ids = store.find(&args.filter.query())?.games.iter().rev().map(|game| game.id).collect();
    }
    let is_on_screen = args.out.is_none() && io::stdout().is_terminal();
    let path = args.out.unwrap_or_else(|| "-".into());
    let is_the_store =
        path.canonicalize().is_ok_and(|path| store.path().canonicalize().is_ok_and(|own| own == path));
    ensure!(!is_the_store, "{} is the store itself", path.display());
    let (mut out, mut status) = (Output::create(&path)?, ExitCode::SUCCESS);
    for id in ids {
        let render =
            || anyhow::Ok(conversion.render_any(&store.any_pgn(id)?).with_context(|| format!("game {id}"))?);
        match render() {
            Ok(text) => (out.write_all(if is_on_screen { printable(&text) } else { text }.as_bytes()))
                .with_context(|| format!("cannot write {}", path.display()))?,
            // All that can still be read of a damaged file is worth having.
            Err(error) => {
                eprintln!("ferz: {error:#}");
                status = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    out.finish()?;
    Ok(status)
}
