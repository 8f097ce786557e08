//! The stored games, and the opening explorer over them.

mod collections;
mod explorer;
mod filter;
mod import;
mod jobs;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use ferz_chess::Color;
use ferz_locale::message;
use ferz_store::{Export, GameId, Page, Store};
use serde::Serialize;
use ts_rs::TS;

use self::filter::Filter;
use self::jobs::Jobs;
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::threads::blocking;
use crate::views::{ColorName, PlayedMove, fen};

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Page, Replay, import::Tally, explorer::Continuation, ferz_store::Collection);

pub(crate) fn routes() -> Router<Arc<App>> {
    let file_limit = axum::extract::DefaultBodyLimit::max(crate::guard::MOST_FILE_BYTES);
    Router::new()
        .route("/games", get(list).post(import::whole).layer(file_limit))
        .route("/games/{id}/replay", get(replay))
        .route("/imports/{id}", post(import::piece).delete(import::stop))
        .route("/searches/{id}", get(jobs::share).delete(jobs::stop))
        .route("/collections", get(collections::list))
        .route("/collections/{id}/name", post(collections::rename))
        .route("/collections/move", post(collections::move_games))
        .route("/collections/dedupe", post(collections::dedupe))
        .route("/export", get(export))
        .route("/explorer", get(explorer::explore))
        .layer(Extension(Jobs::default()))
        .layer(Extension(import::Uploads::default()))
}

const MOST_LISTED: u64 = 200;

async fn list(
    State(app): Shared,
    Extension(jobs): Extension<Jobs>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Page>> {
    let mut query = filter.listing(MOST_LISTED)?;
    let search = move |progress| {
        query.progress = Some(progress);
        Ok(app.store()?.find(&query)?)
    };
    jobs.run(filter.job, search).await
}

/// The side to see a stored game from: the one that the user had, or else White's.
pub(crate) fn own_side(store: &Store, id: GameId) -> Color {
    let was_black =
        store.load(id).is_ok_and(|game| game.settings.get("colour").is_some_and(|it| it == "black"));
    let by_name = || store.own_names().ok()?.side(&store.summary(id).ok()?);
    by_name().unwrap_or(if was_black { Color::Black } else { Color::White })
}

/// The main line of a game of any variant, to step through.
#[derive(Serialize, TS)]
pub(crate) struct Replay {
    variant: &'static str,
    white: String,
    black: String,
    #[ts(as = "ColorName")]
    side: Color,
    result: String,
    start: String,
    moves: Vec<PlayedMove>,
}

pub(crate) async fn replay(State(app): Shared, Path(id): Path<GameId>) -> Answer<Json<Replay>> {
    blocking(move || {
        let store = app.store()?;
        let game = store.game(id)?;
        if !game.is_playable() {
            return Err(Failure::new(message!("error-game-unplayable", id = id.to_string())));
        }
        let moves: Vec<_> = game
            .positions()
            .zip(game.moves())
            .map(|(position, mv)| PlayedMove::play(&position, mv).0)
            .collect();
        Ok(Json(Replay {
            variant: game.variant().name(),
            white: game.tag("White").unwrap_or("?").into(),
            black: game.tag("Black").unwrap_or("?").into(),
            side: own_side(&store, id),
            result: game.result_text().into(),
            start: fen(game.start()),
            moves,
        }))
    })
    .await
}

/// Every game that matches, the oldest first, written only as fast as the browser takes it.
async fn export(State(app): Shared, Query(filter): Query<Filter>) -> Answer<impl IntoResponse> {
    /// A game can be of 16 MB.
    const GAMES_AHEAD: usize = 4;
    let query = filter.query()?;
    let mut export = blocking(move || Ok(Export::matching(&app.store_path, &query)?)).await?;
    let (sender, mut receiver) = tokio::sync::mpsc::channel(GAMES_AHEAD);
    tokio::task::spawn_blocking(move || {
        let send = |text: String| sender.blocking_send(Ok::<_, std::convert::Infallible>(text));
        // A download has no other place for a message than one of PGN's escaped lines.
        let remark = |text: String| format!("% {}\n\n", text.replace('\n', " "));
        for game in export.by_ref() {
            send(game.map_or_else(|error| remark(error.kind().to_string()), |(_, game)| game.to_string()))?;
        }
        export.damage().map_or(Ok(()), |damage| send(remark(format!("Games may be missing: {damage}"))))
    });
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| receiver.poll_recv(context)));
    Ok(([(CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], body))
}
