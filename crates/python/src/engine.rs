//! `ferz.Engine`.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use ferz_analysis::{Request, analyse};
use ferz_human::{Predictor, Rating};
use ferz_nn::{Network, Policy};
use ferz_player::{Player, Strength};
use ferz_search::{Algorithm, Analysis, Limits, Searcher, Signals, THREAD_STACK_BYTES};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::board::Board;
use crate::moves::Move;
use crate::results;
use crate::values::{GameOverError, NetworkError, Object, memory_error, within};

const MOST_THREADS: usize = 1024;
pub const MOST_MEGABYTES: usize = 1 << 25;
const MOST_LINES: usize = 256;
const LOOK_FOR_INTERRUPT: Duration = Duration::from_millis(50);

#[pyclass(module = "ferz")]
pub struct Engine {
    searcher: Box<Searcher>,
    seed: u64,
}

fn limits(nodes: Option<i64>, depth: Option<i64>, time: Option<f64>) -> PyResult<Limits> {
    let seconds = |time: f64| {
        let refuse = |_| PyValueError::new_err(format!("time must be a number of seconds, not {time}"));
        Duration::try_from_secs_f64(time).map_err(refuse)
    };
    let mut limits = Limits::default();
    limits.nodes =
        nodes.map(|nodes| within("nodes", nodes, 1, usize::MAX)).transpose()?.map(|nodes| nodes as u64);
    limits.depth = depth.map(|depth| within("depth", depth, 1, 255)).transpose()?.map(|depth| depth as u32);
    limits.move_time = time.map(seconds).transpose()?;
    Ok(limits)
}

/// Only a level has limits of its own.
fn require_an_end(limits: &Limits, strength: Strength) -> PyResult<()> {
    let is_endless = limits.nodes.is_none() && limits.depth.is_none() && limits.move_time.is_none();
    if is_endless && strength == Strength::Full {
        return Err(PyValueError::new_err("give a limit: nodes, depth or time"));
    }
    Ok(())
}

fn unreadable(path: &Path) -> impl Fn(ferz_nn::NetworkError) -> PyErr {
    move |error| NetworkError::new_err(format!("{}: {error}", path.display()))
}

impl Engine {
    /// Searches on a thread with the stack that it needs, while this one watches for Ctrl-C.
    fn search(
        &mut self,
        py: Python<'_>,
        search: impl FnOnce(&mut Searcher, &Signals) -> Analysis + Send,
    ) -> PyResult<Analysis> {
        let (searcher, signals) = (&mut *self.searcher, &Signals::new());
        py.detach(|| {
            thread::scope(|scope| {
                let (running, ended) = mpsc::channel::<()>();
                let thread =
                    thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, move || {
                        let _dropped_at_the_end = running;
                        search(searcher, signals)
                    })?;
                while ended.recv_timeout(LOOK_FOR_INTERRUPT) == Err(mpsc::RecvTimeoutError::Timeout) {
                    Python::attach(|py| py.check_signals()).inspect_err(|_| signals.stop())?;
                }
                Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, search="alphabeta", threads=1, hash=16, eval_file=None, policy_file=None, seed=None))]
    fn new(
        search: &str,
        threads: i64,
        hash: i64,
        eval_file: Option<PathBuf>,
        policy_file: Option<PathBuf>,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        let algorithm = match search {
            "alphabeta" => Algorithm::AlphaBeta,
            "mcts" => Algorithm::Mcts,
            _ => {
                return Err(PyValueError::new_err(format!(
                    "search is \"alphabeta\" or \"mcts\", not {search:?}"
                )));
            }
        };
        let mut searcher = match eval_file {
            Some(path) => Searcher::with_network(Arc::new(Network::load(&path).map_err(unreadable(&path))?)),
            None => Searcher::new(),
        };
        if let Some(path) = policy_file {
            searcher.set_policy(Arc::new(Policy::load(&path).map_err(unreadable(&path))?));
        }
        searcher.set_algorithm(algorithm).map_err(memory_error)?;
        searcher.set_threads(within("threads", threads, 1, MOST_THREADS)?).map_err(memory_error)?;
        searcher.set_hash_megabytes(within("hash", hash, 1, MOST_MEGABYTES)?).map_err(memory_error)?;
        Ok(Self { searcher: Box::new(searcher), seed: seed.unwrap_or_else(|| fastrand::u64(..)) })
    }

    #[pyo3(signature = (board, *, nodes=None, depth=None, time=None, multipv=1))]
    fn analyse<'py>(
        &mut self,
        py: Python<'py>,
        board: &Board,
        nodes: Option<i64>,
        depth: Option<i64>,
        time: Option<f64>,
        multipv: i64,
    ) -> PyResult<Object<'py>> {
        let mut limits = limits(nodes, depth, time)?;
        limits.lines = within("multipv", multipv, 1, MOST_LINES)?;
        let game = board.game()?;
        require_an_end(&limits, Strength::Full)?;
        let request = Request::new(limits);
        let found =
            self.search(py, |searcher, signals| analyse(searcher, game, &request, signals, |_| {}).analysis)?;
        results::analysis(py, board, &found)
    }

    #[pyo3(signature = (board, *, nodes=None, depth=None, time=None, level=None))]
    fn play(
        &mut self,
        py: Python<'_>,
        board: &Board,
        nodes: Option<i64>,
        depth: Option<i64>,
        time: Option<f64>,
        level: Option<i64>,
    ) -> PyResult<Py<Move>> {
        let (weakest, strongest) = Strength::ELO_RANGE.into_inner();
        let level =
            level.map(|level| within("level", level, weakest as usize, strongest as usize)).transpose()?;
        let strength = level.map_or(Strength::Full, |elo| Strength::Elo(elo as u32));
        let game = board.game()?;
        let limits = limits(nodes, depth, time)?;
        require_an_end(&limits, strength)?;
        let mut player = Player::new(strength);
        player.seed = self.seed;
        let chosen = self
            .search(py, |searcher, signals| player.choose(searcher, game, &limits, signals, |_| {}))?
            .best_move();
        let over = || GameOverError::new_err(format!("there is no legal move in {}", board.history.setup()));
        board.object(py, chosen.ok_or_else(over)?)
    }

    fn predict(&self, py: Python<'_>, board: &Board, rating: i64) -> PyResult<Vec<(Py<Move>, f32)>> {
        let (least, most) = Rating::RANGE.into_inner();
        let rating = Rating::nearest(within("rating", rating, least as usize, most as usize)? as u32);
        let game = board.game()?;
        let choices = py.detach(|| Predictor::shared(|predictor| predictor.predict(game, rating)));
        choices.iter().map(|choice| Ok((board.object(py, choice.mv)?, choice.probability))).collect()
    }

    fn evaluate<'py>(&self, py: Python<'py>, board: &Board) -> PyResult<Object<'py>> {
        results::score(py, board, self.searcher.evaluate(board.game()?.position()))
    }

    fn clear(&mut self) {
        self.searcher.clear();
    }
}
