//! What people play.

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use ferz_human::{Predictor, Rating};
use ferz_locale::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::failure::{Answer, Failure};
use crate::threads::blocking;
use crate::views::{Path, PlayedMove};

/// A rarer move would show as 0%.
const LEAST_SHOWN: f32 = 0.005;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (PeopleQuestion, PeoplesMove);

#[derive(Deserialize, TS)]
pub(crate) struct PeopleQuestion {
    path: Path,
    rating: u32,
}

#[derive(Serialize, TS)]
pub(crate) struct PeoplesMove {
    r#move: PlayedMove,
    probability: f32,
}

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new().route("/people", post(people))
}

async fn people(Json(question): Json<PeopleQuestion>) -> Answer<Json<Vec<PeoplesMove>>> {
    let [least, most] = [Rating::RANGE.start(), Rating::RANGE.end()].map(u32::to_string);
    let rating = Rating::try_from(question.rating)
        .map_err(|_| Failure::new(message!("people-bad-rating", least = least, most = most)))?;
    blocking(move || {
        let game = question.path.game()?;
        let choices = Predictor::shared(|predictor| predictor.predict(&game, rating));
        let shown = choices.into_iter().filter(|choice| choice.probability >= LEAST_SHOWN);
        let moves = shown.map(|choice| PeoplesMove {
            r#move: PlayedMove::new(game.position(), choice.mv),
            probability: choice.probability,
        });
        Ok(Json(moves.collect()))
    })
    .await
}
