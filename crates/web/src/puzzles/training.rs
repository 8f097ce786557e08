//! Rated puzzles: the next one, its result, and what there is to choose from.

use axum::Json;
use axum::extract::{Query, State};
use ferz_locale::message;
use ferz_puzzles::{Catalogue, Choice, Exercise, Puzzle, PuzzleSource, Solver, Theme};
use ferz_store::Store;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::Shared;
use crate::failure::{Answer, Failure};
use crate::threads::blocking;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    /// This very puzzle.
    id: Option<String>,
    theme: Option<Theme>,
    source: Option<PuzzleSource>,
    harder_by: i16,
    except: Option<String>,
}

/// What is told of a puzzle once it is over.
#[derive(Serialize, TS)]
#[ts(rename = "PuzzleAbout")]
pub(crate) struct About {
    id: String,
    source: PuzzleSource,
    rating: u16,
    #[ts(as = "Vec<String>")]
    themes: Vec<Theme>,
}

impl From<Puzzle> for About {
    fn from(Puzzle { id, source, rating, themes, .. }: Puzzle) -> Self {
        Self { id, source, rating, themes: themes.iter().collect() }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleOffer")]
pub(crate) struct Offer {
    about: About,
    exercise: Exercise,
    /// Only a first attempt is.
    is_rated: bool,
    solver: Solver,
}

fn named(store: &Store, id: &str) -> Answer<Puzzle> {
    ferz_puzzles::find(store, id)?.ok_or_else(|| Failure::missing(message!("tactics-no-such")))
}

pub(crate) async fn next(State(app): Shared, Json(request): Json<Request>) -> Answer<Json<Offer>> {
    blocking(move || {
        let Request { id, theme, source, harder_by, except } = request;
        let (store, choice) =
            (app.store()?, Choice { theme, source, harder_by: harder_by.into(), except, seed: None });
        let solver = Solver::of(&store)?;
        let puzzle = match id {
            Some(id) => named(&store, &id)?,
            None => ferz_puzzles::pick(&store, &choice, solver.rating)?
                .ok_or_else(|| Failure::missing(message!("tactics-none")))?,
        };
        let is_rated = !store.is_attempted(puzzle.position().zobrist())?;
        Ok(Json(Offer { exercise: Exercise::of(&puzzle.card()), about: puzzle.into(), is_rated, solver }))
    })
    .await
}

#[derive(Deserialize)]
pub(crate) struct Outcome {
    id: String,
    is_solved: bool,
}

pub(crate) async fn result(State(app): Shared, Json(outcome): Json<Outcome>) -> Answer<Json<Solver>> {
    blocking(move || {
        let mut store = app.store()?;
        let puzzle = named(&store, &outcome.id)?;
        ferz_puzzles::attempt(&mut store, &puzzle, outcome.is_solved)?;
        Ok(Json(Solver::of(&store)?))
    })
    .await
}

#[derive(Deserialize)]
pub(crate) struct Shelf {
    source: Option<PuzzleSource>,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleOverview")]
pub(crate) struct Overview {
    catalogue: Catalogue,
    solver: Solver,
}

pub(crate) async fn overview(State(app): Shared, Query(shelf): Query<Shelf>) -> Answer<Json<Overview>> {
    blocking(move || {
        let store = app.store()?;
        Ok(Json(Overview { catalogue: Catalogue::of(&store, shelf.source)?, solver: Solver::of(&store)? }))
    })
    .await
}
