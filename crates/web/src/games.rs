//! The stored games, and the opening explorer over them.

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use ferz_chess::Position;
use ferz_formats::{Input, pgn};
use ferz_store::{GameId, Import, Page, Store};
use serde::{Deserialize, Serialize};

use crate::app::{Shared, blocking};
use crate::failure::Answer;
use crate::trees::{MOST_PROBLEMS, Tree, UPLOAD};
use crate::views::PlayedMove;

const MOST_LISTED: u64 = 200;

#[derive(Deserialize)]
pub(crate) struct Filter {
    player: Option<String>,
    opening: Option<String>,
    fen: Option<String>,
    offset: Option<u64>,
    limit: Option<u64>,
}

impl Filter {
    fn query(&self) -> Answer<ferz_store::Query> {
        let mut query = ferz_store::Query::default();
        (query.player, query.opening) = (self.player.clone(), self.opening.clone());
        query.position = self.fen.as_deref().map(Position::from_fen_leniently).transpose()?;
        Ok(query)
    }
}

pub(crate) async fn list(State(app): Shared, Query(filter): Query<Filter>) -> Answer<Json<Page>> {
    let mut query = filter.query()?;
    query.offset = filter.offset.unwrap_or(0);
    query.limit = Some(filter.limit.unwrap_or(MOST_LISTED).min(MOST_LISTED));
    blocking(move || Ok(Json(app.store()?.find(&query)?))).await
}

pub(crate) async fn tree(State(app): Shared, Path(id): Path<GameId>) -> Answer<Json<Tree<PlayedMove>>> {
    blocking(move || Tree::of(&app.store()?.pgn(id)?).map(Json)).await
}

/// The main line of a game of any variant, to step through.
pub(crate) async fn replay(State(app): Shared, Path(id): Path<GameId>) -> Answer<Json<serde_json::Value>> {
    blocking(move || {
        let game = app.store()?.any_pgn(id)?;
        let moves: Vec<_> = game
            .positions()
            .zip(game.moves())
            .map(|(position, mv)| PlayedMove::play(&position, mv).0)
            .collect();
        Ok(Json(serde_json::json!({
            "variant": game.variant().name(),
            "players": [game.tag("White").unwrap_or("?"), game.tag("Black").unwrap_or("?")],
            "result": game.result().as_str(),
            "start": game.start().to_string(),
            "moves": moves,
        })))
    })
    .await
}

pub(crate) async fn delete(State(app): Shared, Path(id): Path<GameId>) -> Answer<Json<()>> {
    blocking(move || Ok(Json(app.store()?.delete(id)?))).await
}

/// Every game that matches, the oldest first, written only as fast as the browser takes it.
pub(crate) async fn export(State(app): Shared, Query(filter): Query<Filter>) -> Answer<impl IntoResponse> {
    const GAMES_AHEAD: usize = 64;
    let query = filter.query()?;
    let (store, page) = blocking(move || {
        let store = app.store()?;
        let page = store.find(&query)?;
        Ok((store, page))
    })
    .await?;
    let (sender, mut receiver) = tokio::sync::mpsc::channel(GAMES_AHEAD);
    tokio::task::spawn_blocking(move || {
        let mut texts =
            page.games.iter().rev().map(|game| store.any_pgn(game.id).map(|game| game.to_string()));
        texts.try_for_each(|text| sender.blocking_send(text))
    });
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| receiver.poll_recv(context)));
    Ok(([(CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], body))
}

#[derive(Default, Serialize)]
pub(crate) struct Tally {
    added: usize,
    known: usize,
    bad: usize,
    problems: Vec<String>,
}

impl Tally {
    fn store(&mut self, store: &mut Store, batch: &mut Vec<Import>) -> Answer<()> {
        let added = store.import(batch)?.iter().filter(|game| game.is_new).count();
        self.added += added;
        self.known += std::mem::take(batch).len() - added;
        Ok(())
    }
}

pub(crate) async fn import(State(app): Shared, body: Bytes) -> Answer<Json<Tally>> {
    blocking(move || {
        let (mut store, mut tally, mut batch) = (app.store()?, Tally::default(), Vec::new());
        for game in pgn::Reader::with_variants(Input::new(UPLOAD, std::io::Cursor::new(body))) {
            match game {
                Ok(game) => batch.push(Import::new(&game)),
                Err(error) => {
                    tally.bad += 1;
                    tally.problems.extend((tally.bad <= MOST_PROBLEMS).then(|| error.to_string()));
                }
            }
            if batch.len() == Import::BATCH {
                tally.store(&mut store, &mut batch)?;
            }
        }
        tally.store(&mut store, &mut batch)?;
        Ok(Json(tally))
    })
    .await
}

#[derive(Serialize)]
pub(crate) struct Continuation {
    r#move: PlayedMove,
    games: u64,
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
