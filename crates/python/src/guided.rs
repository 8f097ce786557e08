//! The tree behind `ferz.Mcts`.

use ferz_chess::Game;
use ferz_learning::{History, Observations, action};
use ferz_search::{Guidance, GuidanceError, GuidedSearch};
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::arrays::{self, MOST_ROWS};
use crate::board::Board;
use crate::engine::MOST_MEGABYTES;
use crate::results;
use crate::values::{EvaluatorError, Object, memory_error, within};

#[pyclass(module = "ferz._native")]
pub struct Tree {
    search: Box<GuidedSearch>,
    batch: usize,
    history: History,
}

struct Failure(PyErr);

impl From<GuidanceError> for Failure {
    fn from(error: GuidanceError) -> Self {
        Self(EvaluatorError::new_err(error.to_string()))
    }
}

fn ask(evaluator: &Object<'_>, games: &[Game], history: History) -> PyResult<Vec<Guidance>> {
    let mut seen = Observations::with_capacity(history, games.len()).map_err(memory_error)?;
    games.iter().for_each(|game| seen.push(game.positions()));
    let answer = evaluator.call1(arrays::observations(evaluator.py(), seen)?)?;
    let (logits, values): (PyReadonlyArray2<'_, f32>, PyReadonlyArray1<'_, f32>) = answer.extract()?;
    let (logits, values) = (logits.as_array(), values.as_array());
    let guidance = |((game, row), &value): ((&Game, numpy::ndarray::ArrayView1<'_, f32>), &f32)| {
        let now = game.position();
        let logit = |&mv| row.get(action::encode(now.turn(), mv)).copied();
        Guidance { value, logits: now.legal_moves().iter().filter_map(logit).collect() }
    };
    Ok(games.iter().zip(logits.rows()).zip(values).map(guidance).collect())
}

#[pymethods]
impl Tree {
    #[new]
    fn new(batch_size: i64, history: i64, hash: i64) -> PyResult<Self> {
        Ok(Self {
            batch: within("batch_size", batch_size, 1, MOST_ROWS)?,
            history: arrays::history(history)?,
            search: Box::new(
                GuidedSearch::new(within("hash", hash, 1, MOST_MEGABYTES)?).map_err(memory_error)?,
            ),
        })
    }

    fn search<'py>(
        &mut self,
        board: &Board,
        playouts: i64,
        evaluator: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        let (playouts, history) = (within("playouts", playouts, 1, usize::MAX)? as u64, self.history);
        let evaluate = |games: &[Game]| ask(evaluator, games, history).map_err(Failure);
        let found =
            self.search.search(board.game()?, playouts, self.batch, evaluate).map_err(|failure| failure.0)?;
        results::analysis(evaluator.py(), board, &found)
    }

    fn clear(&mut self) {
        self.search.clear();
    }
}
