//! The collections, moving games between them, and merging their duplicates.

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use ferz_store::{Collection, CollectionId, GameId};

use super::filter::Filter;
use super::jobs::Jobs;
use crate::app::Shared;
use crate::failure::Answer;
use crate::threads::blocking;

pub(super) async fn list(State(app): Shared) -> Answer<Json<Vec<Collection>>> {
    blocking(move || Ok(Json(app.store()?.collections()?))).await
}

pub(super) async fn rename(
    State(app): Shared,
    Path(id): Path<CollectionId>,
    Json(name): Json<String>,
) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.rename_collection(id, &name)?))).await
}

#[derive(serde::Deserialize)]
pub(super) struct Moving {
    /// A collection's name, or nothing for the user's own games.
    to: Option<String>,
    /// To undo a move. Without them, the filter says which games.
    ids: Option<Vec<GameId>>,
}

/// Answers with the games that the filter found.
pub(super) async fn move_games(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Json(Moving { to, ids }): Json<Moving>,
) -> Answer<Json<Vec<GameId>>> {
    let query = filter.query()?;
    blocking(move || match ids {
        Some(ids) => Ok(app.store()?.move_numbered(&ids, to.as_deref()).map(|()| Json(Vec::new()))?),
        None => Ok(Json(app.store()?.move_games(&query, to.as_deref())?)),
    })
    .await
}

/// Answers with the copies that went to the trash.
pub(super) async fn dedupe(
    State(app): Shared,
    Extension(jobs): Extension<Jobs>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<GameId>>> {
    let scope = filter.query()?.scope;
    jobs.run(filter.job, move |progress| Ok(app.store()?.merge_duplicates(&scope, &progress)?)).await
}
