//! A game in a tab.

mod request;
mod tables;
mod terms;
mod view;

use axum::Json;
use axum::extract::{Extension, State, WebSocketUpgrade};
use axum::response::Response;
use ferz_locale::{Message, message};
use ferz_play::{Refusal, Session, Setup, Strength};
use ferz_store::rating::OwnRating;
use ferz_store::{Store, Summary};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::request::Request;
pub(crate) use self::tables::Tables;
use self::terms::Terms;
use self::view::GameView;
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::socket::{self, Event, Tab};
use crate::threads::blocking;

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PlayNews")]
pub(crate) enum News {
    Game(Box<GameView>),
    /// One for each action, after the game as that left it. It holds why nothing was done, if so.
    Answer(Option<Message>),
}

/// What the form for a new game needs.
#[derive(Serialize, TS)]
pub(crate) struct Lobby {
    /// The weakest rating and the strongest.
    levels: (u32, u32),
    /// Those of the last game, or of a first one.
    terms: Terms,
    /// The person's own, which an adaptive level follows.
    rating: Option<OwnRating>,
    /// Why the store cannot be read.
    trouble: Option<Message>,
    unfinished: Option<Summary>,
}

impl Lobby {
    fn fill(&mut self, store: &Store) -> Answer<()> {
        // A game that cannot be read only costs the form its memory.
        if let Some(last) = store.latest_played()?.and_then(|id| store.load(id).ok()) {
            let mut setup = Setup::rematch(&last);
            setup.start = None;
            self.terms = Terms::of(&setup);
        }
        self.rating = store.own_rating()?;
        self.unfinished = store.latest_unfinished()?.map(|id| store.summary(id)).transpose()?;
        Ok(())
    }
}

pub(crate) async fn lobby(State(app): Shared) -> Answer<Json<Lobby>> {
    blocking(move || {
        let levels = Strength::ELO_RANGE.into_inner();
        let mut lobby =
            Lobby { levels, terms: Terms::first(), rating: None, trouble: None, unfinished: None };
        let filled = app.store().map_err(Failure::from).and_then(|store| lobby.fill(&store));
        lobby.trouble = filled.err().map(|failure| failure.message);
        Ok(Json(lobby))
    })
    .await
}

/// Says what is wrong with the form for a new game, if anything is.
pub(crate) async fn check_terms(Json(terms): Json<Terms>) -> Answer<Json<()>> {
    terms.setup()?.first_game(0).map_err(terms::fault)?;
    Ok(Json(()))
}

pub(crate) async fn connect(
    State(app): Shared,
    Extension(tables): Extension<Tables>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::open(app, upgrade, move |app, tab| serve(app, &tables, tab))
}

fn serve(app: &App, tables: &Tables, tab: &Tab<Request>) -> Answer<()> {
    let seat = match tab.request() {
        Some((Request::Start(terms), _)) => tables.start(app.store()?, terms.setup()?, tab)?,
        Some((Request::Resume(id), _)) => tables.resume(app.store()?, id, tab)?,
        Some(_) => return Err(Failure::new(message!("error-not-understood"))),
        None => return Ok(()),
    };
    let mut screen = Screen { session: seat.session(), tab, revision: None, moves: Vec::new() };
    loop {
        screen.catch_up();
        match tab.events.recv() {
            Ok(Event::Request(Request::Act { stage, action }, _)) => {
                let done = seat.session().send_at(stage, action.into());
                screen.catch_up();
                tab.tell(&News::Answer(done.as_ref().err().map(Refusal::message)));
            }
            Ok(Event::Request(..)) => return Err(Failure::new(message!("error-not-understood"))),
            Ok(Event::Wake) => {}
            Ok(Event::Closed) | Err(_) => return Ok(()),
        }
    }
}

/// What a tab has been told.
struct Screen<'a> {
    session: &'a Session,
    tab: &'a Tab<Request>,
    revision: Option<u64>,
    moves: Vec<ferz_variants::Move>,
}

impl Screen<'_> {
    fn catch_up(&mut self) {
        let snapshot = self.session.snapshot();
        if self.revision.replace(snapshot.revision) == Some(snapshot.revision) {
            return;
        }
        let kept = self.moves.iter().zip(snapshot.game.moves()).take_while(|(told, now)| told == now).count();
        self.moves = snapshot.game.moves().to_vec();
        let rematch = snapshot.ending.map(|_| Terms::of(&self.session.rematch()));
        self.tab.tell(&News::Game(Box::new(GameView::new(&snapshot, kept, rematch))));
    }
}
