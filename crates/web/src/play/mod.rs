//! A game in a tab.

mod request;
mod view;

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::{Extension, State, WebSocketUpgrade};
use axum::response::Response;
use ferz_play::{GameId, Session, Strength};
use ferz_store::Summary;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::request::Request;
use self::request::Terms;
use self::view::GameView;
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::socket::{self, Event, Tab};
use crate::threads::{blocking, lock};

/// The tab that last had each game.
#[derive(Clone, Default)]
pub(crate) struct Seats(Arc<Mutex<HashMap<GameId, Sender<Event<Request>>>>>);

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

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PlayNews")]
pub(crate) enum News {
    Game(Box<GameView>),
    Refusal(String),
}

/// What the form for a new game needs.
#[derive(Serialize, TS)]
pub(crate) struct Lobby {
    /// The weakest rating and the strongest.
    levels: (u32, u32),
    /// Why the store cannot be read.
    trouble: Option<String>,
    unfinished: Option<Summary>,
}

pub(crate) async fn lobby(State(app): Shared) -> Answer<Json<Lobby>> {
    blocking(move || {
        let unfinished =
            app.store().and_then(|store| store.latest_unfinished()?.map(|id| store.summary(id)).transpose());
        Ok(Json(Lobby {
            levels: Strength::ELO_RANGE.into_inner(),
            trouble: unfinished.as_ref().err().map(ToString::to_string),
            unfinished: unfinished.ok().flatten(),
        }))
    })
    .await
}

/// Says what is wrong with the form for a new game, if anything is.
pub(crate) async fn check_terms(Json(terms): Json<Terms>) -> Answer<Json<()>> {
    terms.setup()?.first_game(0)?;
    Ok(Json(()))
}

pub(crate) async fn connect(
    State(app): Shared,
    Extension(seats): Extension<Seats>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::open(app, upgrade, move |app, tab| serve(app, &seats, tab))
}

fn serve(app: &App, seats: &Seats, tab: &Tab<Request>) -> Answer<()> {
    let events = tab.own_events.clone();
    let wake = move || drop(events.send(Event::Wake));
    let (session, mut seat) = match tab.request() {
        Some((Request::Start(terms), _)) => (Session::start(terms.setup()?, Some(app.store()?), wake)?, None),
        Some((Request::Resume(id), _)) => {
            seats.take(id, tab);
            (Session::resume(app.store()?, Some(id), wake)?, Some(id))
        }
        Some(_) => return Err(Failure::new("there is no game yet")),
        None => return Ok(()),
    };
    let mut shown = None;
    loop {
        let snapshot = session.snapshot();
        if let Some(id) = snapshot.id.filter(|&id| seat.replace(id) != Some(id)) {
            seats.take(id, tab);
        }
        if shown.replace(snapshot.revision) != Some(snapshot.revision) {
            tab.tell(&News::Game(Box::new(GameView::new(&snapshot))));
        }
        match tab.events.recv() {
            Ok(Event::Request(request, _)) => {
                if let Err(refusal) = session.send(request.command()?) {
                    tab.tell(&News::Refusal(refusal.to_string()));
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
