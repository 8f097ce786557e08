//! The review of one game, its puzzles, and its report as a file.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::{Extension, State, WebSocketUpgrade};
use axum::response::Response;
use ferz_chess::Color;
use ferz_formats::pgn::Game;
use ferz_locale::message;
use ferz_review::report::{GameReport, PuzzleView};
use ferz_review::{DEFAULT_NODES, Review};
use ferz_search::{Searcher, Signals};
use ferz_store::{BoardId, GameId, PuzzleOutcome, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::socket::{self, Tab};
use crate::threads::{blocking, lock};
use crate::views::ColorName;

const RECENT_REVIEWS: usize = 20;

/// The latest reviews, each with the PGN that it is about.
#[derive(Clone, Default)]
pub(crate) struct Reviews(Arc<Mutex<VecDeque<KeyedReview>>>);

type KeyedReview = (String, Arc<Reviewed>);

struct Reviewed {
    review: Review,
    /// For each side, once they have been asked for.
    puzzles: Mutex<[Option<Vec<PuzzleView>>; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ReviewSubject")]
pub(crate) enum Subject {
    Game(GameId),
    Board(BoardId),
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewRequest")]
pub(crate) struct Request {
    /// Without one, it is the analysis board that was open last.
    subject: Option<Subject>,
    /// Asks for this side's puzzles in place of the review.
    #[ts(as = "Option<ColorName>")]
    puzzles: Option<Color>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ReviewNews")]
pub(crate) enum News {
    /// From 0 to 1.
    Done(f64),
    Review {
        subject: Subject,
        report: Box<GameReport>,
    },
    Puzzles {
        puzzles: Vec<PuzzleView>,
        outcomes: BTreeMap<String, PuzzleOutcome>,
    },
}

impl Subject {
    /// The stored game with which its review is kept.
    fn stored_as(self, store: &Store) -> Answer<Option<GameId>> {
        Ok(match self {
            Self::Game(id) => Some(id),
            Self::Board(id) => store.board(id)?.stored_as,
        })
    }

    /// The game, and the side from which the user sees it.
    fn read(self, store: &Store) -> Answer<(Game, Color)> {
        Ok(match self {
            Self::Game(id) => (store.pgn(id)?, crate::games::own_side(store, id)),
            Self::Board(id) => store.board(id).map(|board| (board.game, board.orientation))?,
        })
    }
}

impl Reviews {
    fn of(
        &self,
        store: &mut Store,
        (subject, game): (Subject, &Game),
        signals: &Signals,
        progress: impl FnMut(usize, usize),
    ) -> Answer<Arc<Reviewed>> {
        let (id, pgn) = (subject.stored_as(store)?, game.to_string());
        let kept = id.map(|id| ferz_insights::kept(store, id, game)).transpose()?.flatten();
        let unkept = id.filter(|_| kept.is_none());
        let recent = lock(&self.0).iter().find(|(other, _)| *other == pgn).map(|(_, known)| known.clone());
        let reviewed = match (recent, kept) {
            (Some(recent), _) => recent,
            (None, Some(kept)) => self.remember(pgn, kept),
            (None, None) => {
                let made = Review::of(game, &mut Searcher::new(), DEFAULT_NODES, signals, progress);
                self.remember(pgn, made.map_err(stopped)?)
            }
        };
        // A full disk is no reason to withhold the review.
        if let Some(Err(error)) = unkept.map(|id| ferz_insights::keep(store, id, &reviewed.review)) {
            eprintln!("ferz: a review could not be kept: {}", error.to_string().escape_debug());
        }
        Ok(reviewed)
    }

    fn remember(&self, pgn: String, review: Review) -> Arc<Reviewed> {
        let reviewed = Arc::new(Reviewed { review, puzzles: Mutex::default() });
        let mut recent = lock(&self.0);
        recent.push_front((pgn, reviewed.clone()));
        recent.truncate(RECENT_REVIEWS);
        reviewed
    }
}

impl Reviewed {
    fn puzzles(
        &self,
        side: Color,
        signals: &Signals,
        progress: impl FnMut(usize, usize),
    ) -> Answer<Vec<PuzzleView>> {
        if let Some(known) = &lock(&self.puzzles)[side.index()] {
            return Ok(known.clone());
        }
        let made =
            PuzzleView::all(&self.review, side, &mut Searcher::new(), signals, progress).map_err(stopped)?;
        Ok(lock(&self.puzzles)[side.index()].insert(made).clone())
    }
}

pub(crate) fn stopped(_: ferz_review::Cancelled) -> Failure {
    Failure::new(message!("review-stopped"))
}

pub(crate) async fn connect(
    State(app): Shared,
    Extension(reviews): Extension<Reviews>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::open(app, upgrade, move |app, tab| serve(app, &reviews, tab))
}

fn serve(app: &App, reviews: &Reviews, tab: &Tab<Request>) -> Answer<()> {
    let Some((request, signals)) = tab.request() else { return Ok(()) };
    let mut store = app.store()?;
    let subject = match request.subject {
        Some(subject) => subject,
        None => {
            Subject::Board(store.latest_board()?.ok_or_else(|| Failure::missing(message!("review-nothing")))?)
        }
    };
    let (game, side) = subject.read(&store)?;
    let progress = |done: usize, all: usize| tab.tell(&News::Done(done as f64 / all.max(1) as f64));
    let reviewed = reviews.of(&mut store, (subject, &game), &signals, progress)?;
    tab.tell(&match request.puzzles {
        None => News::Review { subject, report: GameReport::new(&reviewed.review, Some(side)).into() },
        Some(side) => {
            let puzzles = reviewed.puzzles(side, &signals, progress)?;
            let outcomes = store.puzzle_outcomes(puzzles.iter().map(|puzzle| puzzle.key.as_str()))?;
            News::Puzzles { puzzles, outcomes }
        }
    });
    Ok(())
}

#[derive(Deserialize)]
pub(crate) struct FileRequest {
    subject: Subject,
    side: Color,
}

/// The report as one page of HTML, for the browser to save.
pub(crate) async fn file(
    State(app): Shared,
    Extension(reviews): Extension<Reviews>,
    Json(FileRequest { subject, side }): Json<FileRequest>,
) -> Answer<Json<String>> {
    blocking(move || {
        let (_permit, mut store) = (app.permit()?, app.store()?);
        let (game, _) = subject.read(&store)?;
        Ok(Json(reviews.of(&mut store, (subject, &game), &Signals::new(), |_, _| {})?.review.html_for(side)))
    })
    .await
}
