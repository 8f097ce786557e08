//! `ferz games show`.

use std::fmt::Write as _;
use std::io::Write as _;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use ferz_chess::{CastlingMode, Color};
use ferz_formats::pgn::AnyGame;
use ferz_search::Score;
use ferz_store::{GameId, MoveRecord, Query, Record, Source, Store};
use ferz_variants::{Move, Position};
use serde_json::{Value, json};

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
    let game = store.game(summary.id)?;
    let record = (summary.source != Source::Import).then(|| store.load(summary.id)).transpose()?;
    let text = if args.json {
        let mut object = serde_json::to_value(summary)?;
        add_details(&mut object, &game, record.as_ref());
        format!("{object}\n")
    } else {
        describe(&game, record.as_ref())?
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

fn add_details(object: &mut Value, game: &AnyGame, record: Option<&Record>) {
    let mode = game.castling_mode();
    let describe_move = |(ply, (position, mv)): (usize, (Position, Option<Move>))| {
        let mut entry =
            mv.map_or(json!({ "move": "0000", "san": "--" }), |mv| name_move(&position, mv, mode));
        if let Some(played) = record.and_then(|record| record.moves.get(ply)) {
            add_move_details(&mut entry, &position, played, mode);
        }
        entry
    };
    object["tags"] = game.export_tags().collect();
    let fen = |position: Position| {
        if game.is_playable() { position.to_string().into() } else { game.tag("FEN").into() }
    };
    object["start"] = fen(*game.start());
    object["fen"] = fen(game.end().position());
    object["moves"] = game.positions().zip(game.moves()).enumerate().map(describe_move).collect();
    object["pgn"] = game.to_string().into();
    let Some(record) = record else { return };
    object["settings"] = json!(record.settings);
    object["clocks"] = json!(
        record.clocks.map(|[white, black]| json!({ "white": seconds(white), "black": seconds(black) }))
    );
    let events = record.events().iter().map(|event| {
        json!({
            "kind": event.kind,
            "side": event.side.pick("white", "black"),
            "ply": event.ply,
            "time": event.moment.duration_since(UNIX_EPOCH).ok().map(seconds),
            "detail": event.detail,
        })
    });
    object["events"] = events.collect();
}

fn name_move(position: &Position, mv: Move, mode: CastlingMode) -> Value {
    json!({ "move": mv.to_uci(mode).to_string(), "san": position.san(mv) })
}

fn add_move_details(entry: &mut Value, position: &Position, played: &MoveRecord, mode: CastlingMode) {
    let add_score = |entry: &mut Value, score| match score {
        Score::Centipawns(centipawns) => entry["cp"] = centipawns.into(),
        Score::Mate(moves) => entry["mate"] = moves.into(),
    };
    entry["clock"] = played.clock.map(seconds).into();
    entry["elapsed"] = played.elapsed.map(seconds).into();
    if let Some(score) = played.score {
        add_score(entry, score);
        entry["depth"] = played.depth.into();
    }
    if let Some((mv, score)) = played.second_choice {
        entry["second_choice"] = name_move(position, mv, mode);
        add_score(&mut entry["second_choice"], score);
    }
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
