//! `ferz games show`.

use std::fmt::Write as _;
use std::io::Write as _;

use anyhow::{Context, Result};
use ferz_chess::Color;
use ferz_formats::pgn::AnyGame;
use ferz_store::{GameId, Query, Record, Source, Store};

use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The game's number [default: the newest]
    id: Option<GameId>,
    /// All that is stored of it, as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(store: &Store, args: &Args) -> Result<()> {
    let summary = match args.id {
        Some(id) => store.summary(id)?,
        None => {
            let mut newest = Query::default();
            newest.limit = Some(1);
            store.find(&newest)?.games.pop().context("there are no games yet")?
        }
    };
    let text = if args.json {
        format!("{}\n", store.json(summary.id)?)
    } else {
        let record = (summary.source != Source::Import).then(|| store.load(summary.id)).transpose()?;
        describe(&store.game(summary.id)?, record.as_ref())?
    };
    Ok(terminal::stdout().write_all(text.as_bytes())?)
}

fn describe(game: &AnyGame, record: Option<&Record>) -> Result<String> {
    if !game.is_playable() {
        return Ok(game.to_string());
    }
    let end = game.end().position();
    let mut text = format!("{game}{}\n{end}\n", end.diagram(Color::White));
    let Some(record) = record else { return Ok(text) };
    writeln!(text, "\nSettings")?;
    for (name, value) in &record.settings {
        writeln!(text, "  {name:14} {value}")?;
    }
    if !record.events().is_empty() {
        writeln!(text, "\nEvents")?;
    }
    for event in record.events() {
        let (kind, side) = (event.kind.name().replace('_', " "), event.side.to_string());
        let line = format!("  ply {:<4} {side}  {kind:13} {}", event.ply, event.detail);
        writeln!(text, "{}", line.trim_end())?;
    }
    Ok(text)
}
