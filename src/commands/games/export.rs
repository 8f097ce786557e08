//! `ferz games export`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use ferz_formats::convert::{Conversion, Target};
use ferz_formats::pgn::AnyGame;
use ferz_formats::{Destination, Kind};
use ferz_store::{Export, GameId};

use super::filter::Filter;

#[derive(clap::Args)]
pub struct Args {
    /// The games' numbers [default: all that match, the oldest first]
    #[arg(value_name = "ID", conflicts_with_all = FILTERS)]
    ids: Vec<GameId>,
    /// Write the browser's analysis boards that are not among the games, and no games
    #[arg(long, conflicts_with = "ids", conflicts_with_all = FILTERS)]
    boards: bool,
    /// The form to write
    #[arg(long, alias = "format", value_enum, value_name = "FORM", default_value_t)]
    to: Form,
    /// The same as --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    /// Write to this file, whole or not at all; a name that ends in .gz or .zst is compressed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
}

const FILTERS: [&str; 8] =
    ["player", "white", "black", "FactArgs", "position", "ScopeArgs", "source", "unfinished"];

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

pub fn run(store: &Path, args: Args) -> Result<ExitCode> {
    let (target, kind) = match if args.json { Form::Json } else { args.to } {
        Form::Pgn => (Target::Pgn, Kind::PGN),
        Form::Fen => (Target::LastFen, Kind::POSITIONS),
        Form::EveryFen => (Target::EveryFen, Kind::POSITIONS),
        Form::Uci => (Target::Uci, Kind::MOVES),
        Form::Json => (Target::Json, Kind::JSON_GAMES),
        Form::Codes => (Target::Codes, Kind::CODES),
    };
    let (conversion, path) = (Conversion::new(target), args.out.unwrap_or_else(|| "-".into()));
    let mut out = Destination::new(&path, kind).create()?;
    let mut export = match args.ids.is_empty() {
        true if args.boards => Export::boards(store),
        true => Export::matching(store, &args.filter.query()?),
        false => Export::numbered(store, args.ids),
    }?;
    if export.len() == 0 && !args.boards {
        eprintln!("ferz: {}", export.not_found().unwrap_or("there are no such games"));
    }
    let (mut written, mut has_failed) = (0, false);
    while let Some(game) = next(&mut export) {
        let text = game.and_then(|(name, game)| conversion.render(&game).context(name));
        match text {
            Ok(text) => {
                out.write_all(text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
                written += 1;
            }
            Err(error) => {
                eprintln!("ferz: {error:#}");
                has_failed = true;
            }
        }
    }
    if let Some(damage) = export.damage() {
        eprintln!(
            "ferz: {}: {damage}; {written} games could be read, and others may be lost",
            store.display()
        );
        has_failed = true;
    }
    if has_failed && out.replaces_a_file() { out.abandon() } else { out.finish() }?;
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The next game or board, with what errors call it.
fn next(export: &mut Export) -> Option<Result<(String, AnyGame)>> {
    let Some(game) = export.next() else {
        return Some(
            export.next_board()?.map(|(id, game)| (format!("board {id}"), game)).map_err(Into::into),
        );
    };
    Some(game.map_err(Into::into).map(|(id, game)| {
        if export.is_incomplete(id) {
            eprintln!("ferz: warning: game {id} has its moves, but has lost some of its tags");
        }
        (format!("game {id}"), game)
    }))
}
