//! The live lines of an analysis board.

use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use ferz_analysis::{Findings, Scope, analyse};
use ferz_locale::{Message, message};
use ferz_search::{Limits, Searcher};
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
    note: Option<Message>,
}

pub(crate) async fn connect(State(app): Shared, upgrade: WebSocketUpgrade) -> Response {
    socket::open(app, upgrade, serve)
}

fn serve(app: &App, tab: &Tab<Request>) -> Answer<()> {
    let mut searcher = Searcher::new();
    searcher.set_hash_megabytes(HASH_MEGABYTES)?;
    // One core is left to the browser.
    searcher.set_threads(std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1))?;
    // Analysis goes on without a store that has failed, and says so.
    let mut store_error = None;
    while let Some((request, signals)) = tab.request() {
        let Some(path) = request.path.as_ref().filter(|_| !signals.is_stopped()) else { continue };
        let mut question = request.question();
        question.store = store_error.is_none().then(|| app.store_path.clone());
        let mut findings = analyse(&mut searcher, &path.game()?, &question, &signals, |findings| {
            let news = News::new(request.id, findings);
            if news.lines.first().is_some_and(|line| line.depth >= FIRST_SHOWN_DEPTH) {
                tab.tell(&news);
            }
        });
        store_error = store_error.or(findings.store_error.take());
        let note = if request.threat {
            findings.analysis.lines.is_empty().then(|| message!("engine-threat-is-check"))
        } else {
            store_error.as_ref().map(|_| message!("engine-not-kept"))
        };
        tab.tell(&News { done: true, note, ..News::new(request.id, &findings) });
    }
    Ok(())
}

impl Request {
    fn question(&self) -> ferz_analysis::Request {
        let mut question = ferz_analysis::Request::new(Limits::default());
        question.scope = if self.threat { Scope::Threat } else { Scope::BestLines };
        question.limits.lines = self.lines;
        match self.deeper {
            true => question.limits.move_time = Some(DEEPER_TIME),
            false => question.limits.nodes = Some(USUAL_NODES),
        }
        question
    }
}

impl News {
    fn new(id: u64, findings: &Findings) -> Self {
        let Findings { position, analysis, is_remembered, .. } = findings;
        let lines = analysis.lines.iter().filter(|line| line.finished_depth() > 0).map(|line| LineView {
            score: ScoreView::new(line.score, position.turn()),
            depth: line.finished_depth(),
            moves: PlayedMove::line(*position, line.moves.iter().copied()),
        });
        let nodes_per_second =
            analysis.nodes as f64 / analysis.time.max(Duration::from_millis(1)).as_secs_f64();
        Self { id, lines: lines.collect(), nodes_per_second, remembered: *is_remembered, ..Self::default() }
    }
}
