//! The tree under a position of the analysis board. One grows at a time, and goes on when its tab has closed.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use axum::extract::{Query, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use ferz_chess::{Game, Position};
use ferz_grow::{Budget, Tree, grow};
use ferz_locale::{Message, message};
use ferz_search::Searcher;
use ferz_store::Store;
use ferz_store::tree::{Mark, TreeKey};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::editor::read_position;
use crate::failure::{Answer, Failure};
use crate::repertoire::pgn_file;
use crate::threads::{blocking, lock};
use crate::views::{Path, PlayedMove, ScoreView, fen};

const HASH_MEGABYTES: usize = 32;
const SHOWN_PLIES: usize = 12;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Request, View);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/tree", post(look))
        .route("/tree/pgn", get(export))
        .layer(Extension(Latest::default()))
}

/// The growth that was started last.
type Latest = Arc<Mutex<Option<Arc<Growth>>>>;

struct Growth {
    root: Position,
    start: Instant,
    time: Duration,
    added: AtomicU64,
    is_stopped: AtomicBool,
    failure: OnceLock<Message>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "TreeRequest")]
pub(crate) struct Request {
    /// The board's line to the position.
    path: Path,
    #[ts(optional)]
    action: Option<Action>,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "TreeAction")]
enum Action {
    Grow {
        minutes: u16,
        nodes: u32,
    },
    Stop,
    /// Adds the board's line, from where it leaves a tree.
    AddLine,
    Mark {
        uci: String,
        mark: Mark,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TreeView")]
pub(crate) struct View {
    positions: usize,
    branches: Vec<BranchView>,
    can_add_line: bool,
    growing: Option<Growing>,
    /// Why the last growth ended early.
    failure: Option<Message>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TreeGrowing")]
struct Growing {
    /// Where it grows, if not here.
    elsewhere: Option<String>,
    added: u64,
    minutes_left: u64,
}

#[derive(Serialize, TS)]
#[ts(rename = "TreeBranch")]
struct BranchView {
    /// There is at least one.
    moves: Vec<PlayedMove>,
    score: Option<ScoreView>,
    mark: Mark,
    positions: usize,
}

async fn look(
    State(app): Shared,
    Extension(latest): Extension<Latest>,
    Json(request): Json<Request>,
) -> Answer<Json<View>> {
    blocking(move || {
        let (mut store, line) = (app.store()?, request.path.game()?);
        let root = *line.position();
        match request.action {
            Some(Action::Grow { minutes, nodes }) => start(&app, &latest, root, minutes, nodes)?,
            Some(Action::Stop) => {
                lock(&latest).iter().for_each(|growth| growth.is_stopped.store(true, Relaxed))
            }
            Some(Action::AddLine) => {
                new_part(&store, &line)?.into_iter().try_for_each(|part| store.add_tree_line(&part, None))?;
            }
            Some(Action::Mark { uci, mark }) => {
                let mut marked = Game::new(root);
                marked.play_uci(&uci)?;
                store.add_tree_line(&marked, Some(mark))?;
            }
            None => {}
        }
        let (growth, can_add_line) = (lock(&latest).clone(), new_part(&store, &line)?.is_some());
        Ok(Json(View::new(&Tree::load(&store, &root)?, growth.as_deref(), can_add_line)))
    })
    .await
}

#[derive(Deserialize)]
struct Root {
    fen: String,
}

async fn export(State(app): Shared, Query(root): Query<Root>) -> Answer<impl IntoResponse> {
    let text =
        blocking(move || Ok(Tree::load(&app.store()?, &read_position(&root.fen)?)?.to_pgn().to_string()));
    Ok(pgn_file(text.await?))
}

/// The line from its last position that has a tree, unless that tree has all of it.
fn new_part(store: &Store, line: &Game) -> Answer<Option<Game>> {
    for (ply, position) in line.positions()[..line.ply()].iter().enumerate().rev() {
        let moves = store.tree_under(position, |key| key != TreeKey::of(position))?;
        if !moves.is_empty() {
            let mut part = Game::new(*position);
            line.moves()[ply..].iter().try_for_each(|&mv| part.play(mv))?;
            let is_known = part.ply() == 1 && moves.iter().any(|known| known.mv == line.moves()[ply]);
            return Ok((!is_known).then_some(part));
        }
    }
    Ok(None)
}

/// Stops any other growth. Asking twice changes nothing.
fn start(app: &Arc<App>, latest: &Latest, root: Position, minutes: u16, nodes: u32) -> Answer<()> {
    let mut latest = lock(latest);
    if latest.as_ref().is_some_and(|growth| growth.root.repeats(&root) && !growth.is_stopped.load(Relaxed)) {
        return Ok(());
    }
    let (app, permit, time) = (app.clone(), app.permit()?, Duration::from_secs(60 * u64::from(minutes)));
    let (added, is_stopped, failure) = Default::default();
    let growth = Arc::new(Growth { root, start: Instant::now(), time, added, is_stopped, failure });
    let shared = growth.clone();
    std::thread::Builder::new().name("tree".into()).spawn(move || {
        if let Err(failure) = growth.run(&app, nodes.max(1).into()) {
            growth.failure.get_or_init(|| failure.message);
        }
        growth.is_stopped.store(true, Relaxed);
        drop(permit);
    })?;
    latest.replace(shared).into_iter().for_each(|earlier| earlier.is_stopped.store(true, Relaxed));
    Ok(())
}

impl Growth {
    fn run(&self, app: &App, nodes: u64) -> Answer<()> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let mut searchers = Vec::from_iter((0..cores).map(|_| Searcher::new()));
        searchers.iter_mut().try_for_each(|searcher| searcher.set_hash_megabytes(HASH_MEGABYTES))?;
        let budget = Budget { positions: u64::MAX, nodes };
        let grown = grow(&mut app.store()?, &self.root, &mut searchers, budget, |progress| {
            self.added.store(progress.added, Relaxed);
            !self.is_stopped.load(Relaxed) && !*app.closing.borrow() && self.start.elapsed() < self.time
        });
        grown.map(drop).map_err(|error| match error {
            ferz_grow::Error::Store(error) => error.into(),
            ferz_grow::Error::Crash(_) => Failure::new(message!("error-crashed")),
            other => other.into(),
        })
    }
}

impl View {
    fn new(tree: &Tree, growth: Option<&Growth>, can_add_line: bool) -> Self {
        let root = *tree.root();
        let view = |branch: ferz_grow::Branch| {
            let moves = branch.line.as_ref().map_or(vec![branch.mv], |line| line.moves.clone());
            BranchView {
                moves: PlayedMove::line(root, moves.into_iter().take(SHOWN_PLIES)),
                score: branch.line.map(|line| ScoreView::new(line.score, root.turn())),
                mark: branch.mark,
                positions: branch.positions,
            }
        };
        let growing = |growth: &Growth| Growing {
            elsewhere: (!growth.root.repeats(&root)).then(|| fen(&growth.root.into())),
            added: growth.added.load(Relaxed),
            minutes_left: growth.time.saturating_sub(growth.start.elapsed()).as_secs().div_ceil(60),
        };
        Self {
            positions: tree.positions(),
            branches: tree.branches().into_iter().map(view).collect(),
            can_add_line,
            growing: growth.filter(|growth| !growth.is_stopped.load(Relaxed)).map(growing),
            failure: growth.and_then(|growth| growth.failure.get().cloned()),
        }
    }
}
