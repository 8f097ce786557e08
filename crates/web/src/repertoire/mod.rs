//! The repertoires: a position of one, changes to it, and its file.

mod edits;
pub(crate) mod findings;
mod view;
pub(crate) mod walk;

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use ferz_chess::{Color, Game};
use ferz_formats::pgn;
use ferz_locale::message;
use ferz_repertoire::{Error, MOST_CHAPTERS, MOST_MOVES, Repertoire, Route, Taken};
use ferz_store::Store;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::edits::Edit;
use self::view::View;
use self::walk::Way;
use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::problems::{self, Problems};
use crate::threads::{blocking, lock};
use crate::{guard, uploads};

/// How much of a chapter's first line its entry has.
const CHAPTER_PLIES: usize = 30;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Request, View, ChapterView, Imported, findings::Types);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/repertoire/{side}", post(look))
        .route("/repertoire/{side}/chapters", get(chapters))
        .route(
            "/repertoire/{side}/pgn",
            get(export).post(import).layer(DefaultBodyLimit::max(guard::MOST_FILE_BYTES)),
        )
        .route("/repertoire/{side}/played", get(findings::played))
        .route("/repertoire/{side}/gaps", get(findings::gaps))
        .route("/repertoire/{side}/games", get(findings::outings))
        .route("/repertoire/{side}/refuted", get(findings::refuted).post(findings::refuted))
        .layer(Extension(Shelf::default()))
}

/// Both repertoires as they were last read, so that a step on the board need not read one again.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<[Mutex<Option<Arc<Repertoire>>>; 2]>);

impl Shelf {
    pub(crate) fn get(&self, store: &Store, side: Color) -> Answer<Arc<Repertoire>> {
        let mut kept = lock(&self.0[side.index()]);
        let standing = store.repertoire_standing(side)?;
        match kept.clone().filter(|kept| kept.standing() == standing) {
            Some(repertoire) => Ok(repertoire),
            None => Ok(kept.insert(Arc::new(Repertoire::load(store, side).map_err(failure)?)).clone()),
        }
    }

    fn put(&self, repertoire: Repertoire) -> Arc<Repertoire> {
        lock(&self.0[repertoire.side().index()]).insert(Arc::new(repertoire)).clone()
    }
}

fn failure(error: Error) -> Failure {
    match error {
        Error::Store(error) => error.into(),
        Error::Changed => Failure { status: StatusCode::CONFLICT, message: message!("repertoire-changed") },
        Error::TooLarge => {
            Failure::too_large(message!("repertoire-full", chapters = MOST_CHAPTERS, moves = MOST_MOVES))
        }
        _ => Failure::new(message!("repertoire-unreadable")),
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "RepertoireRequest")]
pub(crate) struct Request {
    way: Way,
    #[ts(optional)]
    edit: Option<Edit>,
}

async fn look(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    Json(request): Json<Request>,
) -> Answer<Json<View>> {
    blocking(move || {
        let (mut store, line) = (app.store()?, request.way.game()?);
        let mut repertoire = shelf.get(&store, side)?;
        if let Some(edit) = request.edit {
            repertoire = shelf.put(edit.apply(&mut store, &repertoire, &line).map_err(failure)?);
        }
        Ok(Json(View::new(&store, &repertoire, &line)?))
    })
    .await
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireChapter")]
pub(crate) struct ChapterView {
    id: i64,
    name: String,
    moves: usize,
    /// Its first line, as far as the first choice. A diagram that is no position has none.
    route: Option<Route>,
}

async fn chapters(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
) -> Answer<Json<Vec<ChapterView>>> {
    let view = |chapter: &ferz_repertoire::Chapter| {
        let (game, mut line) = (chapter.game(), Game::new(*chapter.game().start()));
        let is_alone = |node: &pgn::Node| node.parent().is_some_and(|parent| parent.children().count() == 1);
        let first = game.main_line().take_while(is_alone).map_while(|node| node.mv());
        first.take(CHAPTER_PLIES).for_each(|mv| _ = line.play(mv));
        let route = game.is_playable().then(|| Route::from(&line));
        ChapterView { id: chapter.id, name: chapter.name(), moves: chapter.moves(), route }
    };
    blocking(move || Ok(Json(shelf.get(&app.store()?, side)?.chapters().iter().map(view).collect()))).await
}

#[derive(Deserialize)]
struct Part {
    chapter: Option<i64>,
}

pub(crate) fn pgn_file(text: String) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], text)
}

async fn export(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    Query(Part { chapter }): Query<Part>,
) -> Answer<impl IntoResponse> {
    let text = blocking(move || {
        let repertoire = shelf.get(&app.store()?, side)?;
        let wanted = repertoire.chapters().iter().filter(|it| chapter.is_none_or(|id| id == it.id));
        Ok(wanted.map(|it| it.game().to_string()).collect())
    });
    Ok(pgn_file(text.await?))
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "RepertoireImport")]
pub(crate) struct Imported {
    added: usize,
    extended: usize,
    known: usize,
    bad: usize,
    problems: Problems,
}

async fn import(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    body: Bytes,
) -> Answer<Json<Imported>> {
    blocking(move || {
        let (_alone, mut store, mut tally) = (lock(&app.uploading), app.store()?, Imported::default());
        let repertoire = shelf.get(&store, side)?;
        let input = uploads::open(body, &mut tally.problems)?;
        let (mut reader, mut draft) =
            (pgn::Reader::new(input).keeping(pgn::Keep::Diagrams), repertoire.draft());
        while let Some(game) = reader.next() {
            reader.warnings().iter().for_each(|warning| tally.problems.note(problems::pgn_warning(warning)));
            *match game {
                Ok(game) => match draft.import(game).map_err(failure)? {
                    Taken::Added => &mut tally.added,
                    Taken::Merged => &mut tally.extended,
                    Taken::Known => &mut tally.known,
                },
                Err(error) if matches!(error.cause, pgn::Cause::NoGames(_)) => break,
                Err(error) => {
                    tally.problems.note(problems::pgn_error(&error));
                    &mut tally.bad
                }
            } += 1;
        }
        if !draft.has_imported_a_move() && (tally.bad == 0 || tally.added + tally.extended > 0) {
            return Err(Failure::new(message!("read-no-games")));
        }
        shelf.put(draft.save(&mut store).map_err(failure)?);
        Ok(Json(tally))
    })
    .await
}
