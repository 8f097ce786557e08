//! The stored games, and the opening explorer over them.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use ferz_chess::{CastlingMode, Color, Position};
use ferz_formats::pgn;
use ferz_locale::message;
use ferz_store::{Export, GameId, Import, Importer, Order, Page, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::editor::read_position;
use crate::failure::{Answer, Failure};
use crate::problems::{self, Problems};
use crate::threads::{blocking, lock};
use crate::uploads;
use crate::views::{ColorName, PlayedMove, fen};

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Page, Replay, Tally, Continuation);

pub(crate) fn routes() -> Router<Arc<App>> {
    let file_limit = axum::extract::DefaultBodyLimit::max(crate::guard::MOST_FILE_BYTES);
    Router::new()
        .route("/games", get(list).post(import).layer(file_limit))
        .route("/games/{id}/replay", get(replay))
        .route("/export", get(export))
        .route("/explorer", get(explore))
}

const MOST_LISTED: u64 = 200;

#[derive(Deserialize)]
pub(crate) struct Filter {
    player: Option<String>,
    opening: Option<String>,
    fen: Option<String>,
    #[serde(default)]
    order: Order,
    offset: Option<u64>,
    limit: Option<u64>,
}

impl Filter {
    fn query(&self) -> Answer<ferz_store::Query> {
        let mut query = ferz_store::Query::default();
        query.player = self.player.clone();
        query.opening = self.opening.clone();
        if let Some(fen) = &self.fen {
            query.position = Some(read_position(fen)?);
            query.position_in_chess960 =
                Position::mend_fen(fen, CastlingMode::Chess960).ok().map(|mended| mended.0);
        }
        Ok(query)
    }
}

pub(crate) async fn list(State(app): Shared, Query(filter): Query<Filter>) -> Answer<Json<Page>> {
    let mut query = filter.query()?;
    query.order = filter.order;
    query.offset = filter.offset.unwrap_or(0);
    query.limit = Some(filter.limit.unwrap_or(MOST_LISTED).min(MOST_LISTED));
    blocking(move || Ok(Json(app.store()?.find(&query)?))).await
}

/// The side to see a stored game from: the one that the user had, or else White's.
pub(crate) fn own_side(store: &Store, id: GameId) -> Color {
    let was_black =
        store.load(id).is_ok_and(|game| game.settings.get("colour").is_some_and(|it| it == "black"));
    if was_black { Color::Black } else { Color::White }
}

/// The main line of a game of any variant, to step through.
#[derive(Serialize, TS)]
pub(crate) struct Replay {
    variant: &'static str,
    white: String,
    black: String,
    #[ts(as = "ColorName")]
    side: Color,
    result: String,
    start: String,
    moves: Vec<PlayedMove>,
}

pub(crate) async fn replay(State(app): Shared, Path(id): Path<GameId>) -> Answer<Json<Replay>> {
    blocking(move || {
        let store = app.store()?;
        let game = store.game(id)?;
        if !game.is_playable() {
            return Err(Failure::new(message!("error-game-unplayable", id = id.to_string())));
        }
        let moves: Vec<_> = game
            .positions()
            .zip(game.moves())
            .map(|(position, mv)| PlayedMove::play(&position, mv).0)
            .collect();
        Ok(Json(Replay {
            variant: game.variant().name(),
            white: game.tag("White").unwrap_or("?").into(),
            black: game.tag("Black").unwrap_or("?").into(),
            side: own_side(&store, id),
            result: game.result_text().into(),
            start: fen(game.start()),
            moves,
        }))
    })
    .await
}

/// Every game that matches, the oldest first, written only as fast as the browser takes it.
pub(crate) async fn export(State(app): Shared, Query(filter): Query<Filter>) -> Answer<impl IntoResponse> {
    /// A game can be of 16 MB.
    const GAMES_AHEAD: usize = 4;
    let query = filter.query()?;
    let mut export = blocking(move || Ok(Export::matching(&app.store_path, &query)?)).await?;
    let (sender, mut receiver) = tokio::sync::mpsc::channel(GAMES_AHEAD);
    tokio::task::spawn_blocking(move || {
        let send = |text: String| sender.blocking_send(Ok::<_, std::convert::Infallible>(text));
        // A download has no other place for a message than one of PGN's escaped lines.
        let remark = |text: String| format!("% {}\n\n", text.replace('\n', " "));
        for game in export.by_ref() {
            send(game.map_or_else(|error| remark(error.kind().to_string()), |(_, game)| game.to_string()))?;
        }
        export.damage().map_or(Ok(()), |damage| send(remark(format!("Games may be missing: {damage}"))))
    });
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| receiver.poll_recv(context)));
    Ok(([(CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], body))
}

#[derive(Default, Serialize, TS)]
pub(crate) struct Tally {
    added: usize,
    known: usize,
    bad: usize,
    problems: Problems,
}

pub(crate) async fn import(State(app): Shared, body: Bytes) -> Answer<Json<Tally>> {
    blocking(move || {
        let (_alone, mut tally) = (lock(&app.uploading), Tally::default());
        let mut games =
            pgn::Reader::with_variants(uploads::open(body, &mut tally.problems)?).keeping(pgn::Keep::All);
        let mut store = app.store()?;
        let mut importer = Importer::new(&mut store);
        loop {
            let game = games.next();
            games.warnings().iter().for_each(|warning| tally.problems.note(problems::pgn_warning(warning)));
            match game {
                Some(Ok(game)) => importer.add(Import::new(&game))?,
                Some(Err(error)) if matches!(error.cause, pgn::Cause::NoGames(_)) => {
                    return Err(Failure::new(message!("read-no-games")));
                }
                Some(Err(error)) => {
                    tally.bad += 1;
                    tally.problems.note(problems::pgn_error(&error));
                }
                None => break,
            }
        }
        importer.flush()?;
        Ok(Json(Tally { added: importer.added(), known: importer.known(), ..tally }))
    })
    .await
}

#[derive(Serialize, TS)]
pub(crate) struct Continuation {
    r#move: PlayedMove,
    games: u64,
    /// Won by White, drawn, won by Black.
    results: [u64; 3],
}

pub(crate) async fn explore(
    State(app): Shared,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<Continuation>>> {
    let position = filter.query()?.position.unwrap_or_default();
    let found = blocking(move || Ok(app.store()?.explore(&position)?)).await?;
    let show = |found: ferz_store::Continuation| Continuation {
        r#move: PlayedMove::new(&position, found.mv),
        games: found.games,
        results: [found.white_wins, found.draws, found.black_wins],
    };
    Ok(Json(found.into_iter().map(show).collect()))
}
