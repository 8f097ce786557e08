//! What the user's reviewed games show, and the games behind each figure.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::routing::get;
use axum::{Json, Router};
use ferz_insights::{Evidence, Insights, Selection, Survey, Whose};
use ferz_locale::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::threads::blocking;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Insights, EvidencePage);

const PAGE_SIZE: usize = 25;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new().route("/insights", get(figures)).route("/insights/games", get(games))
}

async fn figures(State(app): Shared, Query(selection): Query<Selection>) -> Answer<Json<Insights>> {
    blocking(move || Ok(Json(Survey::of(&mut app.store()?, &Whose::Own)?.insights(selection)))).await
}

#[derive(Deserialize)]
struct Wanted {
    topic: String,
    #[serde(default)]
    page: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct EvidencePage {
    title: Message,
    total: usize,
    /// From 0. One past the end gives the last.
    page: usize,
    pages: usize,
    games: Vec<Evidence>,
}

async fn games(
    State(app): Shared,
    Query(selection): Query<Selection>,
    Query(wanted): Query<Wanted>,
) -> Answer<Json<EvidencePage>> {
    blocking(move || {
        let found = Survey::of(&mut app.store()?, &Whose::Own)?.evidence(selection, &wanted.topic);
        let (title, games) = found.ok_or_else(|| Failure::missing(message!("insights-no-games")))?;
        let (total, pages) = (games.len(), games.len().div_ceil(PAGE_SIZE));
        let page = wanted.page.min(pages.saturating_sub(1));
        let games = games.into_iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).collect();
        Ok(Json(EvidencePage { title, total, page, pages, games }))
    })
    .await
}
