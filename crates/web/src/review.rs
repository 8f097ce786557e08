//! The review of one game, and its report.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::extract::{Extension, Path, State, WebSocketUpgrade};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use ferz_chess::Color;
use ferz_review::{DEFAULT_NODES, Review};
use ferz_search::Searcher;
use ferz_store::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::socket::{self, Tab};
use crate::threads::lock;

const KEPT_REPORTS: usize = 20;

/// The latest reports, each with its key and the PGN that it is about.
#[derive(Clone, Default)]
pub(crate) struct Reports(Arc<Mutex<VecDeque<Report>>>);

struct Report {
    key: u64,
    pgn: String,
    html: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ReviewRequest")]
pub(crate) enum Request {
    Game(GameId),
    Pgn(String),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ReviewNews")]
pub(crate) enum News {
    /// From 0 to 1.
    Done(f64),
    /// Its address.
    Report(String),
}

pub(crate) async fn connect(
    State(app): Shared,
    Extension(reports): Extension<Reports>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::open(app, upgrade, move |app, tab| serve(app, &reports, tab))
}

fn serve(app: &App, reports: &Reports, tab: &Tab<Request>) -> Answer<()> {
    let Some((request, signals)) = tab.request() else { return Ok(()) };
    let game = match request {
        Request::Game(id) => app.store()?.pgn(id)?,
        Request::Pgn(text) => text.parse()?,
    };
    let pgn = game.to_string();
    let ferz_is_white = game.tag("White").is_some_and(|name| name.split(' ').next() == Some("Ferz"));
    let known = lock(&reports.0).iter().find(|report| report.pgn == pgn).map(|report| report.key);
    let key = known.unwrap_or_else(|| fastrand::u64(..));
    if known.is_none() {
        let progress = |done, plies: usize| tab.tell(&News::Done(done as f64 / plies.max(1) as f64));
        let review = Review::of(&game, &mut Searcher::new(), DEFAULT_NODES, &signals, progress)?;
        let html = review.html_for(if ferz_is_white { Color::Black } else { Color::White });
        let mut reports = lock(&reports.0);
        reports.push_front(Report { key, pgn, html });
        reports.truncate(KEPT_REPORTS);
    }
    tab.tell(&News::Report(format!("/reports/{key}")));
    Ok(())
}

pub(crate) async fn report(
    Extension(reports): Extension<Reports>,
    Path(key): Path<u64>,
) -> Answer<impl IntoResponse> {
    let html = lock(&reports.0).iter().find(|report| report.key == key).map(|report| report.html.clone());
    let html =
        html.ok_or_else(|| Failure::missing("this report is no longer kept; review the game again"))?;
    // The report runs inline scripts, so it gets an origin of its own.
    let policy = format!(
        "{}; sandbox allow-scripts allow-downloads; frame-ancestors 'self'",
        ferz_review::CONTENT_SECURITY_POLICY
    );
    Ok(([(CONTENT_SECURITY_POLICY, policy)], Html(html)))
}
