//! The live lines of an analysis board.

use std::time::{Duration, Instant};

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use ferz_chess::{Game, Position};
use ferz_search::{Analysis, Limits, Progress, Searcher, Signals};
use ferz_store::{KnownAnalysis, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::Answer;
use crate::socket::{self, Tab};
use crate::views::{Path, PlayedMove, ScoreView};

const HASH_MEGABYTES: usize = 64;
/// A board that is left open must not keep the computer busy, so a search ends here unless asked to go deeper.
const USUAL_NODES: u64 = 20_000_000;
const DEEPER_TIME: Duration = Duration::from_secs(3600);
/// Reports before this depth would only flicker.
const FIRST_SHOWN_DEPTH: u32 = 4;

#[derive(Deserialize, TS)]
#[ts(rename = "AnalysisRequest")]
pub(crate) struct Request {
    id: u64,
    /// Without one, the engine rests.
    #[ts(optional)]
    path: Option<Path>,
    lines: usize,
    threat: bool,
    deeper: bool,
}

#[derive(Serialize, TS)]
struct LineView {
    score: ScoreView,
    depth: u32,
    moves: Vec<PlayedMove>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AnalysisNews")]
pub(crate) struct News {
    id: u64,
    lines: Vec<LineView>,
    nodes_per_second: f64,
    remembered: bool,
    done: bool,
    note: Option<String>,
}

pub(crate) async fn connect(State(app): Shared, upgrade: WebSocketUpgrade) -> Response {
    socket::open(app, upgrade, serve)
}

fn serve(app: &App, tab: &Tab<Request>) -> Answer<()> {
    let mut searcher = Searcher::new();
    searcher.set_hash_megabytes(HASH_MEGABYTES)?;
    // One core is left to the browser.
    searcher.set_threads(std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1))?;
    let mut analyst = Analyst { searcher, store: app.store(), tab };
    while let Some((request, signals)) = tab.request() {
        if let Some(path) = request.path.as_ref().filter(|_| !signals.is_stopped()) {
            let news = analyst.analyse(&request, &path.game()?, &signals);
            tab.tell(&News { id: request.id, done: true, ..news });
        }
    }
    Ok(())
}

struct Analyst<'a> {
    searcher: Searcher,
    /// Analysis goes on without a store, and says so.
    store: Result<Store, ferz_store::Error>,
    tab: &'a Tab<Request>,
}

impl Analyst<'_> {
    fn analyse(&mut self, request: &Request, game: &Game, signals: &Signals) -> News {
        let mut limits = Limits::default();
        limits.lines = request.lines;
        match request.deeper {
            true => limits.move_time = Some(DEEPER_TIME),
            false => limits.nodes = Some(USUAL_NODES),
        }
        let tell = |news: News| {
            if news.lines.first().is_some_and(|line| line.depth >= FIRST_SHOWN_DEPTH) {
                self.tab.tell(&News { id: request.id, ..news });
            }
        };
        let progress = |position: Position| {
            move |progress: Progress| {
                if let Progress::Lines(analysis) = progress {
                    tell(News::searched(&position, analysis));
                }
            }
        };
        let (searcher, position) = (&mut self.searcher, *game.position());

        if request.threat {
            let report = progress(position.after_null().unwrap_or(position));
            return match ferz_review::threat(searcher, &position, &limits, signals, report) {
                Some(threat) => News::searched(&threat.position, &threat.analysis),
                None => {
                    News { note: Some("In check, the threat is the check itself.".into()), ..News::default() }
                }
            };
        }
        let trouble = match &mut self.store {
            Ok(store) => {
                let (start, known) = (Instant::now(), store.recall(&position, limits.lines).ok().flatten());
                let news = |found: &KnownAnalysis| {
                    let remembered = known.as_ref().is_some_and(|known| known.depth() >= found.depth());
                    News { remembered, ..News::new(&position, found, start.elapsed()) }
                };
                match ferz_review::analyse_remembered(searcher, store, game, &limits, signals, |found| {
                    tell(news(found))
                }) {
                    Ok(found) => return news(&found),
                    Err(error) => error,
                }
            }
            Err(error) => error.clone(),
        };
        let analysis = searcher.search_with(game, &limits, signals, progress(position));
        let note = Some(format!("not kept: {trouble}"));
        self.store = Err(trouble);
        News { note, ..News::searched(&position, &analysis) }
    }
}

impl News {
    fn new(position: &Position, found: &KnownAnalysis, time: Duration) -> Self {
        let lines = found.lines.iter().filter(|line| line.depth > 0).map(|line| LineView {
            score: ScoreView::new(line.score, position.turn()),
            depth: line.depth,
            moves: PlayedMove::line(*position, line.moves.iter().copied()),
        });
        let nodes_per_second = found.nodes as f64 / time.max(Duration::from_millis(1)).as_secs_f64();
        Self { lines: lines.collect(), nodes_per_second, ..Self::default() }
    }

    fn searched(position: &Position, analysis: &Analysis) -> Self {
        Self::new(position, &KnownAnalysis::new(analysis, "", 0), analysis.time)
    }
}
