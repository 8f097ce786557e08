//! Preparing for an opponent.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::Method;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use ferz_chess::Color;
use ferz_locale::message;
use ferz_prepare::{Habits, Report, Tally};
use ferz_store::{Scope, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::repertoire::findings::check_some;
use crate::repertoire::walk::{Walk, Way};
use crate::repertoire::{Shelf, pgn_file};
use crate::threads::blocking;
use crate::views::PlayedMove;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Preparation, Request, View);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/prepare", get(prepare).post(prepare))
        .route("/prepare/position", post(look))
        .route("/prepare/pgn", get(export))
        .layer(Extension(Shelf::default()))
}

#[derive(Deserialize)]
struct Opponent {
    name: String,
    /// The side that they will have.
    side: Color,
    /// In place of all stored games.
    collection: Option<String>,
    /// The first year that counts.
    since: Option<u16>,
}

impl Opponent {
    /// With the names that are like theirs, if no game has it.
    fn habits(&self, store: &Store) -> Answer<(Habits, Vec<String>)> {
        if self.name.trim().is_empty() {
            return Err(Failure::new(message!("error-not-understood")));
        }
        let mut query = ferz_store::Query::default();
        query.scope = self.collection.clone().map_or(Scope::All, Scope::Collection);
        query.dates = self.since.and_then(|year| format!("{year}..").parse().ok());
        let (habits, page) = Habits::of(store, &self.name, self.side, query)?;
        Ok((habits, page.similar_players))
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Preparation {
    report: Report,
    /// How many of their moves are for the engine to check.
    moves: usize,
    has_repertoire: bool,
    similar: Vec<String>,
}

/// A POST first has the engine check some more moves.
async fn prepare(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Query(opponent): Query<Opponent>,
    method: Method,
) -> Answer<Json<Preparation>> {
    blocking(move || {
        let mut store = app.store()?;
        let ((habits, similar), repertoire) = (opponent.habits(&store)?, shelf.get(&store, !opponent.side)?);
        let moves = habits.usual_moves();
        if method == Method::POST {
            check_some(&app, &mut store, &moves)?;
        }
        let (report, has_repertoire) =
            (habits.report(&store, repertoire.lines())?, !repertoire.chapters().is_empty());
        Ok(Json(Preparation { report, moves: moves.len(), has_repertoire, similar }))
    })
    .await
}

#[derive(Deserialize, TS)]
#[ts(rename = "OpponentRequest")]
pub(crate) struct Request {
    way: Way,
}

#[derive(Serialize, TS)]
#[ts(rename = "OpponentView")]
pub(crate) struct View {
    walk: Walk,
    moves: Vec<Habit>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OpponentHabit")]
struct Habit {
    r#move: PlayedMove,
    tally: Tally,
    /// Whether the user's repertoire has it.
    is_kept: bool,
}

async fn look(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Query(opponent): Query<Opponent>,
    Json(request): Json<Request>,
) -> Answer<Json<View>> {
    blocking(move || {
        let (store, line) = (app.store()?, request.way.game()?);
        let (position, repertoire) = (line.position(), shelf.get(&store, !opponent.side)?);
        let kept = repertoire.lines().moves_at(position);
        let mut moves = opponent.habits(&store)?.0.moves_at(position);
        let unmet = Vec::from_iter(kept.iter().filter(|&&mv| moves.iter().all(|&(met, _)| met != mv)));
        moves.extend(unmet.into_iter().map(|&mv| (mv, Tally::default())));
        let habit =
            |(mv, tally)| Habit { r#move: PlayedMove::new(position, mv), tally, is_kept: kept.contains(&mv) };
        Ok(Json(View { walk: Walk::from(&line), moves: moves.into_iter().map(habit).collect() }))
    })
    .await
}

async fn export(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Query(opponent): Query<Opponent>,
) -> Answer<impl IntoResponse> {
    let text = blocking(move || {
        let store = app.store()?;
        let (habits, _) = opponent.habits(&store)?;
        Ok(habits.to_pgn(&habits.report(&store, shelf.get(&store, !opponent.side)?.lines())?).to_string())
    });
    Ok(pgn_file(text.await?))
}
