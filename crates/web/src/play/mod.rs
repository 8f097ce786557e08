//! A game in a tab.

mod request;
mod view;

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::mpsc::{Sender, channel};

use axum::Json;
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use ferz_play::{GameId, Session, Strength};
use serde_json::{Value, json};

use self::request::{Request, Terms};
use self::view::GameView;
use crate::app::{App, Shared, blocking, lock};
use crate::failure::{Answer, Failure};
use crate::socket::{Event, Tab, converse};

/// The tab that last had each game.
#[derive(Default)]
pub(crate) struct Seats(Mutex<HashMap<GameId, Sender<Event<Request>>>>);

impl Seats {
    /// Waits until any other tab has saved the game and left. Otherwise a reload could split it in two.
    fn take(&self, id: GameId, tab: &Tab<Request>) {
        let (gone, wait) = channel();
        let previous = lock(&self.0).insert(id, tab.own_events.clone());
        if previous.is_some_and(|previous| previous.send(Event::Evict(gone)).is_ok()) {
            let _ = wait.recv();
        }
    }
}

/// What the form for a new game needs.
pub(crate) async fn lobby(State(app): Shared) -> Answer<Json<Value>> {
    blocking(move || {
        let unfinished =
            app.store().and_then(|store| store.latest_unfinished()?.map(|id| store.summary(id)).transpose());
        Ok(Json(json!({
            "levels": Strength::ELO_RANGE.into_inner(),
            "trouble": unfinished.as_ref().err().map(ToString::to_string),
            "unfinished": unfinished.ok(),
        })))
    })
    .await
}

/// Says what is wrong with the form for a new game, if anything is.
pub(crate) async fn check_terms(Json(terms): Json<Terms>) -> Answer<Json<()>> {
    terms.setup()?.first_game(0)?;
    Ok(Json(()))
}

pub(crate) async fn connect(State(app): Shared, upgrade: WebSocketUpgrade) -> Response {
    converse(app, upgrade, serve)
}

fn serve(app: &App, tab: &Tab<Request>) -> Answer<()> {
    let events = tab.own_events.clone();
    let wake = move || drop(events.send(Event::Wake));
    let (session, mut seat) = match tab.request() {
        Some((Request::Start(terms), _)) => (Session::start(terms.setup()?, Some(app.store()?), wake)?, None),
        Some((Request::Resume(id), _)) => {
            app.seats.take(id, tab);
            (Session::resume(app.store()?, Some(id), wake)?, Some(id))
        }
        Some(_) => return Err(Failure::new("there is no game yet")),
        None => return Ok(()),
    };
    let mut shown = None;
    loop {
        let snapshot = session.snapshot();
        if let Some(id) = snapshot.id.filter(|&id| seat.replace(id) != Some(id)) {
            app.seats.take(id, tab);
        }
        if shown.replace(snapshot.revision) != Some(snapshot.revision) {
            tab.tell(&json!({ "game": GameView::new(&snapshot) }));
        }
        match tab.events.recv() {
            Ok(Event::Request(request, _)) => {
                if let Err(refusal) = session.send(request.command()?) {
                    tab.tell(&json!({ "refusal": refusal.to_string() }));
                }
            }
            Ok(Event::Wake) => {}
            Ok(eviction @ Event::Evict(_)) => {
                drop((session, eviction));
                return Err(Failure::new("this game is now open in another tab"));
            }
            Ok(Event::Closed) | Err(_) => return Ok(()),
        }
    }
}
