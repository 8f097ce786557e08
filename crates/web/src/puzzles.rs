//! Moves that are tried in puzzles, and the user's progress.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use ferz_chess::{CastlingMode, Game, Position};
use ferz_locale::message;
use ferz_review::report::is_as_good;
use ferz_search::{Searcher, Signals};
use ferz_store::PuzzleOutcome;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::review::stopped;
use crate::threads::blocking;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Verdict,);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new().route("/puzzles/attempt", post(attempt)).route("/puzzles/outcome", post(record))
}

#[derive(Deserialize)]
pub(crate) struct Attempt {
    fen: String,
    solution: String,
    text: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleVerdict")]
pub(crate) struct Verdict {
    uci: String,
    is_as_good: bool,
}

#[derive(Deserialize)]
pub(crate) struct Reached {
    key: String,
    outcome: PuzzleOutcome,
}

fn position(fen: &str) -> Answer<Position> {
    fen.parse().map_err(|_| Failure::new(message!("error-not-understood")))
}

/// Explains a move that is not legal, and searches one that is.
pub(crate) async fn attempt(State(app): Shared, Json(attempt): Json<Attempt>) -> Answer<Json<Verdict>> {
    let position = position(&attempt.fen)?;
    let moves = [ferz_play::read_move(&position, &attempt.text)?, position.parse_uci(&attempt.solution)?];
    blocking(move || {
        let _permit = app.permit()?;
        let is_as_good = is_as_good(&Game::new(position), moves, &mut Searcher::new(), &Signals::new());
        let uci = moves[0].to_uci(CastlingMode::Chess960).to_string();
        Ok(Json(Verdict { uci, is_as_good: is_as_good.map_err(stopped)? }))
    })
    .await
}

pub(crate) async fn record(State(app): Shared, Json(reached): Json<Reached>) -> Answer<Json<()>> {
    position(&reached.key)?;
    blocking(move || Ok(Json(app.store()?.record_puzzle(&reached.key, reached.outcome)?))).await
}
