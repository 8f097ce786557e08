//! The opening explorer.

use axum::extract::{Query, State};
use axum::{Extension, Json};
use ferz_store::{Explored, Summary, Year};
use serde::Serialize;
use ts_rs::TS;

use super::filter::Filter;
use super::jobs::Jobs;
use crate::app::Shared;
use crate::failure::Answer;
use crate::views::PlayedMove;

/// Scores and ratings are those of the side that plays the move.
#[derive(Serialize, TS)]
pub(crate) struct Continuation {
    r#move: PlayedMove,
    games: u64,
    /// Won by White, drawn, won by Black.
    results: [u64; 3],
    score: Option<f64>,
    mean_rating: Option<u16>,
    performance: Option<u16>,
    last_played: Option<String>,
    top_games: Vec<Summary>,
    years: Vec<Year>,
}

pub(super) async fn explore(
    State(app): Shared,
    Extension(jobs): Extension<Jobs>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<Continuation>>> {
    let mut query = filter.query()?;
    let search = move |progress| {
        query.progress = Some(progress);
        let found = app.store()?.explore_games(&query)?;
        let show =
            |Explored { tally, score, mean_rating, performance, last_played, top_games, years, .. }| {
                Continuation {
                    r#move: PlayedMove::new(&found.position, tally.mv),
                    games: tally.games,
                    results: [tally.white_wins, tally.draws, tally.black_wins],
                    score,
                    mean_rating,
                    performance,
                    last_played: last_played.map(|date| date.to_string()),
                    top_games,
                    years,
                }
            };
        Ok(found.moves.into_iter().map(show).collect())
    };
    jobs.run(filter.job, search).await
}
