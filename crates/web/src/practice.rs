//! Today's practice.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use ferz_chess::Color;
use ferz_locale::Message;
use ferz_practice::{Agenda, Grade, Selection, today};
use ferz_puzzles::Exercise;
use ferz_review::report::ShownMove;
use ferz_store::cards::{CardId, CardKind, StoredCard};
use ferz_store::{GameId, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::Answer;
use crate::puzzles::About;
use crate::threads::blocking;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Turn, Scheduled, Grade);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/practice/next", post(next))
        .route("/practice/answer", post(answer))
        .route("/practice/dismiss", post(dismiss))
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Wanted {
    kind: Option<CardKind>,
    side: Option<Color>,
    more: u32,
}

impl From<Wanted> for Selection {
    fn from(Wanted { kind, side, more }: Wanted) -> Self {
        Self { kind, side, more }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PracticeTurn")]
pub(crate) struct Turn {
    agenda: Agenda,
    /// None when the day's work is done.
    card: Option<Question>,
}

#[derive(Serialize, TS)]
#[ts(rename = "PracticeCard")]
struct Question {
    id: CardId,
    /// An answer names this, so that it counts once.
    answers: u32,
    kind: CardKind,
    title: String,
    /// The moves before the position.
    lead: Vec<ShownMove>,
    exercise: Exercise,
    reason: Vec<Message>,
    comment: String,
    /// The game and the ply of a mistake.
    game: Option<(GameId, usize)>,
    puzzle: Option<About>,
}

impl Question {
    fn new(store: &Store, StoredCard { id, answers, card, .. }: StoredCard) -> Answer<Self> {
        let lead = card.lead.positions().iter().zip(card.lead.moves());
        let puzzle = ferz_puzzles::find_by_card(store, &card)?;
        Ok(Self {
            id,
            answers,
            kind: card.kind,
            lead: lead.map(|(before, &mv)| ShownMove::new(before, Some(mv))).collect(),
            exercise: Exercise::of(&card),
            game: card.game,
            puzzle: puzzle.map(About::from),
            title: card.title,
            reason: card.reason,
            comment: card.comment,
        })
    }
}

async fn next(State(app): Shared, Json(wanted): Json<Wanted>) -> Answer<Json<Turn>> {
    blocking(move || {
        let (mut store, today) = (app.store()?, today());
        let agenda = Agenda::of(&store, wanted.into(), today)?;
        let card = ferz_practice::next(&mut store, &agenda)?;
        Ok(Json(Turn { agenda, card: card.map(|card| Question::new(&store, card)).transpose()? }))
    })
    .await
}

#[derive(Deserialize)]
struct Reply {
    id: CardId,
    answers: u32,
    grade: Grade,
    #[serde(default)]
    wanted: Wanted,
}

#[derive(Serialize, TS)]
#[ts(rename = "PracticeScheduled")]
pub(crate) struct Scheduled {
    /// Until the card comes again. None, if it is gone.
    days: Option<u32>,
    agenda: Agenda,
}

async fn answer(State(app): Shared, Json(reply): Json<Reply>) -> Answer<Json<Scheduled>> {
    blocking(move || {
        let (mut store, today) = (app.store()?, today());
        let days = ferz_practice::answer(&mut store, reply.id, reply.answers, reply.grade, today)?;
        Ok(Json(Scheduled { days, agenda: Agenda::of(&store, reply.wanted.into(), today)? }))
    })
    .await
}

#[derive(Deserialize)]
struct Dismissal {
    id: CardId,
    is_dismissed: bool,
}

async fn dismiss(State(app): Shared, Json(dismissal): Json<Dismissal>) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.dismiss_card(dismissal.id, dismissal.is_dismissed)?))).await
}
