//! Deleting games and boards, and undoing that.

use axum::Json;
use axum::extract::State;
use ferz_store::{Discardable, Discarded};

use crate::app::Shared;
use crate::failure::Answer;
use crate::threads::blocking;

pub(crate) async fn list(State(app): Shared) -> Answer<Json<Vec<Discarded>>> {
    blocking(move || Ok(Json(app.store()?.trash()?))).await
}

pub(crate) async fn discard(State(app): Shared, Json(item): Json<Discardable>) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.discard(item)?))).await
}

pub(crate) async fn restore(State(app): Shared, Json(item): Json<Discardable>) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.restore(item)?))).await
}

pub(crate) async fn purge(State(app): Shared, Json(items): Json<Vec<Discardable>>) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.purge(&items)?))).await
}
