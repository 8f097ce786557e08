//! The coach's home page: the user's names and accounts, and the work that brings their games in.

mod reviewing;
mod syncing;

use std::sync::Arc;

use axum::extract::{Extension, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use ferz_insights::{Advice, Period, Record, Selection, Survey, Whose};
use ferz_locale::message;
use ferz_practice::Agenda;
use ferz_store::synced::SyncedAccount;
use ferz_sync::{Account, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::reviewing::{ReviewWork, Reviewing};
use self::syncing::{SyncWork, Syncing};
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::threads::blocking;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Overview, Work, crate::profiles::ProfileList, crate::profiles::ProfileChange);

/// PGN's limit for a tag.
const LONGEST_NAME: usize = 255;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/coach", get(overview))
        .route("/coach/own", post(claim))
        .route("/coach/work", get(work).post(direct))
        .layer(Extension(Jobs::default()))
}

#[derive(Clone, Default)]
struct Jobs {
    syncing: Syncing,
    reviewing: Reviewing,
}

#[derive(Serialize, TS)]
#[ts(rename = "CoachOverview")]
pub(crate) struct Overview {
    names: Vec<String>,
    accounts: Vec<SyncedAccount>,
    /// Who the user may be, if no game is known to be theirs.
    candidates: Vec<String>,
    reviewed: usize,
    waiting: usize,
    least_games: usize,
    agenda: Agenda,
    overall: Option<Record>,
    trend: Vec<Period>,
    advice: Vec<Advice>,
}

async fn overview(State(app): Shared) -> Answer<Json<Overview>> {
    blocking(move || {
        let mut store = app.store()?;
        let survey = Survey::of(&mut store, &Whose::Own)?;
        let insights = survey.insights(Selection::default());
        Ok(Json(Overview {
            names: store.own_names()?.names().into(),
            accounts: store.accounts()?,
            candidates: survey.candidates,
            reviewed: insights.games,
            waiting: insights.waiting,
            least_games: insights.least_games,
            agenda: Agenda::of(&store, Default::default(), ferz_practice::today())?,
            overall: insights.overall,
            trend: insights.trend,
            advice: insights.advice,
        }))
    })
    .await
}

/// Says whether a name, or an account that has been synced, is the user's.
#[derive(Deserialize)]
struct Claim {
    service: Option<String>,
    name: String,
    is_own: bool,
}

async fn claim(
    State(app): Shared,
    Extension(jobs): Extension<Jobs>,
    Json(claim): Json<Claim>,
) -> Answer<Json<()>> {
    let Claim { service, name, is_own } = claim;
    if name.len() > LONGEST_NAME {
        return Err(Failure::too_large(message!("error-too-much")));
    }
    blocking(move || {
        let mut store = app.store()?;
        match service {
            Some(service) => _ = store.set_account_own(&service, &name, is_own)?,
            None if is_own => store.add_own_name(&name)?,
            None => _ = store.remove_own_name(&name)?,
        }
        jobs.reviewing.start(&app);
        Ok(Json(()))
    })
    .await
}

#[derive(Serialize, TS)]
#[ts(rename = "CoachWork")]
pub(crate) struct Work {
    sync: SyncWork,
    review: ReviewWork,
}

async fn work(Extension(jobs): Extension<Jobs>) -> Json<Work> {
    Json(Work { sync: jobs.syncing.shown(), review: jobs.reviewing.shown() })
}

#[derive(Deserialize)]
#[serde(tag = "order", rename_all = "snake_case")]
enum Order {
    Sync {
        service: String,
        name: String,
        token: String,
    },
    SyncAll,
    StopSync,
    /// Reviews whatever waits, unless the user has paused that.
    Review,
    Pause,
    Resume,
}

async fn direct(
    State(app): Shared,
    Extension(jobs): Extension<Jobs>,
    Json(order): Json<Order>,
) -> Answer<Json<Work>> {
    match order {
        Order::Sync { service, name, token } => {
            let account = service.parse().and_then(|service| Account::new(service, &name));
            let account = account.map_err(|error| Failure::new(error.message()))?;
            jobs.syncing.add(&app, &jobs.reviewing, vec![account], Token::new(&token));
        }
        Order::SyncAll => {
            let reader = app.clone();
            let accounts = blocking(move || Ok(Account::all_own(&reader.store()?)?)).await?;
            jobs.syncing.add(&app, &jobs.reviewing, accounts, None);
        }
        Order::StopSync => jobs.syncing.stop(),
        Order::Review => jobs.reviewing.start(&app),
        Order::Pause => jobs.reviewing.set_paused(true),
        Order::Resume => {
            jobs.reviewing.set_paused(false);
            jobs.reviewing.start(&app);
        }
    }
    Ok(work(Extension(jobs)).await)
}
