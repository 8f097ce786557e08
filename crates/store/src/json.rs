//! All that is stored of a game, as JSON.

use std::time::{Duration, UNIX_EPOCH};

use ferz_chess::CastlingMode;
use ferz_formats::pgn::AnyGame;
use ferz_score::Score;
use ferz_variants::{Move, Position};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{Error, GameId, MoveRecord, Record, Source, Store};

impl Store {
    /// All that is stored of a game, as `ferz games show --json` prints it.
    pub fn json(&self, id: GameId) -> Result<Value, Error> {
        let summary = self.summary(id)?;
        let record = (summary.source != Source::Import).then(|| self.load(id)).transpose()?;
        let mut object = json!(summary);
        add_details(&mut object, &self.game(id)?, record.as_ref());
        Ok(object)
    }
}

fn add_details(object: &mut Value, game: &AnyGame, record: Option<&Record>) {
    let mode = game.castling_mode();
    let describe_move = |(ply, (position, mv)): (usize, (Position, Option<Move>))| {
        let played = record.and_then(|record| record.moves.get(ply));
        let score = played.and_then(|played| played.score);
        let mut entry =
            mv.map_or(json!({ "move": "0000", "san": "--" }), |mv| name_move(&position, mv, score, mode));
        if let Some(played) = played {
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

fn name_move(position: &Position, mv: Move, score: Option<Score>, mode: CastlingMode) -> Value {
    #[derive(Serialize)]
    struct Named {
        r#move: String,
        san: String,
        #[serde(flatten)]
        score: Option<Score>,
    }
    json!(Named { r#move: mv.to_uci(mode).to_string(), san: position.san(mv), score })
}

fn add_move_details(entry: &mut Value, position: &Position, played: &MoveRecord, mode: CastlingMode) {
    entry["clock"] = played.clock.map(seconds).into();
    entry["elapsed"] = played.elapsed.map(seconds).into();
    if played.score.is_some() {
        entry["depth"] = played.depth.into();
    }
    if let Some((mv, score)) = played.second_choice {
        entry["second_choice"] = name_move(position, mv, Some(score), mode);
    }
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
