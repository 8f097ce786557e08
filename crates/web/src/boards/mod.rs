//! Analysis boards. The store holds each with its history; the page asks for an edit, and is told what changed.

pub(crate) mod comments;
pub(crate) mod edits;
mod endings;
mod first_release;
mod keeper;
mod opening;
mod reading;
mod tags;
mod tree;
mod view;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use ferz_chess::{Color, Outcome};
use ferz_locale::{Message, message};
use ferz_store::{Board, BoardId, BoardSummary, Edit, ErrorKind, Store};
use serde::Deserialize;
use ts_rs::TS;

use self::edits::{Change, Effect};
use self::keeper::{Keeper, Keeping};
use self::tree::{NodeKey, Tree};
use self::view::Update;
use crate::app::{App, Shared};
use crate::failure::Answer;
use crate::guard::MOST_FILE_BYTES;
use crate::views::ColorName;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Request, Update, Mark, BoardSummary, opening::Source, reading::Reading);

pub(crate) fn routes() -> Router<Arc<App>> {
    let file_limit = DefaultBodyLimit::max(MOST_FILE_BYTES);
    Router::new()
        .route("/read", post(reading::read).layer(file_limit))
        .route("/boards", get(list).post(opening::open).layer(file_limit))
        .route("/boards/{id}", post(act))
        .route("/boards/{id}/mark", post(mark))
        .route("/boards/{id}/pgn", get(pgn))
        .layer(Extension(Keeper::default()))
}

#[derive(Deserialize, TS)]
#[ts(rename = "BoardRequest")]
pub(crate) struct Request {
    /// That of the tree which the page has.
    revision: i64,
    node: NodeKey,
    action: Action,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardAction")]
enum Action {
    Look,
    Undo,
    Redo,
    /// Adds it to the stored games.
    Store,
    Edit(Change),
}

#[derive(Deserialize, TS)]
#[ts(rename = "BoardMark")]
pub(crate) struct Mark {
    node: NodeKey,
    #[ts(as = "ColorName")]
    orientation: Color,
}

async fn list(State(app): Shared, Extension(keeper): Extension<Keeper>) -> Answer<Json<Vec<BoardSummary>>> {
    keeper.with(app, |keeping| Ok(Json(keeping.store.boards()?))).await
}

async fn pgn(
    State(app): Shared,
    Extension(keeper): Extension<Keeper>,
    Path(id): Path<BoardId>,
) -> Answer<Json<String>> {
    keeper.with(app, move |keeping| Ok(Json(keeping.store.board(id)?.game.to_string()))).await
}

async fn mark(
    State(app): Shared,
    Extension(keeper): Extension<Keeper>,
    Path(id): Path<BoardId>,
    Json(Mark { node, orientation }): Json<Mark>,
) -> Answer<Json<()>> {
    keeper
        .with(app, move |keeping| Ok(Json(keeping.store.mark_board(id, &String::from(node), orientation)?)))
        .await
}

async fn act(
    State(app): Shared,
    Extension(keeper): Extension<Keeper>,
    Path(id): Path<BoardId>,
    Json(request): Json<Request>,
) -> Answer<Json<Update>> {
    let answer = move |keeping: &mut Keeping| {
        if matches!(request.action, Action::Store) {
            keeping.require_own_store()?;
        }
        let earlier = keeping.latest.take();
        let tree = keeping.latest.insert(Tree::read(&keeping.store, id, earlier)?);
        Ok(Json(request.answer(&mut keeping.store, tree)?.troubled(keeping.trouble())))
    };
    keeper.with(app, answer).await
}

impl Request {
    /// Keeps `latest` up to date with what it does.
    fn answer(&self, store: &mut Store, latest: &mut Tree) -> Answer<Update> {
        let (tree, board) = (&*latest, &latest.board);
        let known = (self.revision == board.revision).then_some(tree);
        let stay = |key| Update::new(tree, known, key);
        let refuse = |why| {
            let mut update = stay(self.node);
            update.refusal = Some(why);
            Ok(update)
        };
        let done = match (&self.action, tree.find(self.node)) {
            (Action::Look, _) => return Ok(stay(self.node)),
            (Action::Store, _) => store.store_board(board),
            (Action::Undo, _) if known.is_some() => store.undo_edit(board),
            (Action::Redo, _) if known.is_some() => store.redo_edit(board),
            (Action::Edit(change), Some(node)) if known.is_some() || !change.needs_latest() => {
                let changed = change.apply(board, node)?;
                let after = NodeKey::of(changed.game.node(changed.node));
                if changed.effect == Effect::None {
                    return Ok(stay(after));
                }
                let [node_before, node_after] = &[self.node, after].map(String::from);
                let is_destructive = changed.effect == Effect::Destroyed;
                store.edit_board(board, &changed.game, Edit { node_before, node_after, is_destructive })
            }
            _ => return refuse(message!("analysis-changed")),
        };
        match done {
            Ok(new) => {
                let key = if matches!(self.action, Action::Store) { self.node } else { marked(&new) };
                let new = Tree::new(new);
                let update = Update::new(&new, known, key);
                *latest = new;
                Ok(update)
            }
            Err(error) => match error.kind() {
                ErrorKind::BoardChanged(_) => refuse(message!("analysis-changed")),
                ErrorKind::Played(_) => refuse(message!("analysis-played")),
                ErrorKind::Twin(_) => refuse(message!("analysis-twin")),
                ErrorKind::TooLarge => refuse(message!("analysis-too-large")),
                _ => Err(error.into()),
            },
        }
    }
}

/// Where the board was last looked at.
fn marked(board: &Board) -> NodeKey {
    board.node.clone().try_into().unwrap_or_default()
}

pub(crate) fn ending(outcome: Outcome) -> Message {
    ferz_play::Ending::from(outcome).message()
}
