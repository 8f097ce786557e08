//! Moves that are tried in puzzles, and the user's progress.

mod files;
mod training;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use ferz_chess::{CastlingMode, Game, Position};
use ferz_locale::message;
use ferz_review::report::is_as_good;
use ferz_search::{Searcher, Signals};
use ferz_store::PuzzleOutcome;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::training::About;
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::guard::MOST_FILE_BYTES;
use crate::review::stopped;
use crate::threads::blocking;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Verdict, training::Offer, training::Overview, files::Added);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/puzzles/attempt", post(attempt))
        .route("/puzzles/outcome", post(record))
        .route("/puzzles/next", post(training::next))
        .route("/puzzles/result", post(training::result))
        .route("/puzzles/overview", get(training::overview))
        .route("/puzzles/file", post(files::add).layer(DefaultBodyLimit::max(MOST_FILE_BYTES)))
}

#[derive(Deserialize)]
pub(crate) struct Attempt {
    fen: String,
    /// If the move is to be compared with it.
    solution: Option<String>,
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
    let mv = ferz_play::read_move(&position, &attempt.text)?;
    let uci = mv.to_uci(CastlingMode::Chess960).to_string();
    let Some(solution) = attempt.solution else { return Ok(Json(Verdict { uci, is_as_good: false })) };
    let moves = [mv, position.parse_uci(&solution)?];
    blocking(move || {
        let _permit = app.permit()?;
        let is_as_good = is_as_good(&Game::new(position), moves, &mut Searcher::new(), &Signals::new());
        Ok(Json(Verdict { uci, is_as_good: is_as_good.map_err(stopped)? }))
    })
    .await
}

pub(crate) async fn record(State(app): Shared, Json(reached): Json<Reached>) -> Answer<Json<()>> {
    position(&reached.key)?;
    blocking(move || Ok(Json(app.store()?.record_puzzle(&reached.key, reached.outcome)?))).await
}
