//! `ferz.Environment`.

use std::num::NonZeroUsize;

use ferz_chess::Game;
use ferz_learning::{End, EnvironmentError, History, Rules, Start};
use numpy::{PyArrayDescrMethods, PyReadonlyArray1, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::arrays::{self, MOST_ROWS};
use crate::board::Board;
use crate::values::{self, IllegalMoveError, Object, memory_error, within};

/// No game is longer, since draws are claimed.
const MOST_PLIES: usize = 12_000;

#[pyclass(module = "ferz")]
pub struct Environment {
    games: ferz_learning::Environment,
    count: usize,
    history: History,
    chess960: bool,
}

fn refusal(error: EnvironmentError) -> PyErr {
    match error {
        EnvironmentError::IllegalAction { .. } => IllegalMoveError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Any row of integers: an array, a list or a tensor.
fn integers(actions: &Object<'_>) -> PyResult<Vec<i64>> {
    let array = actions.py().import("numpy")?.call_method1("asarray", (actions,))?;
    let array = array.cast::<PyUntypedArray>()?;
    if array.ndim() != 1 || !b"iu".contains(&array.dtype().kind()) {
        let (kind, shape) = (array.dtype(), array.shape());
        return Err(PyTypeError::new_err(format!(
            "actions must be a row of integers, not {kind} of shape {shape:?}"
        )));
    }
    Ok(array.call_method1("astype", ("int64",))?.extract::<PyReadonlyArray1<'_, i64>>()?.as_array().to_vec())
}

impl Environment {
    fn board_of(&self, game: &Game) -> Board {
        Board::of(game.clone(), self.chess960)
    }

    fn index(&self, index: i64) -> PyResult<usize> {
        let found = usize::try_from(index).ok().filter(|&index| index < self.count);
        found.ok_or_else(|| PyIndexError::new_err(format!("there is no game {index} among {}", self.count)))
    }
}

#[pymethods]
impl Environment {
    #[new]
    #[pyo3(signature = (games, *, seed=None, history=1, fens=None, chess960=false, random_plies=0, max_steps=None))]
    fn new(
        games: i64,
        seed: Option<u64>,
        history: i64,
        fens: Option<Vec<String>>,
        chess960: bool,
        random_plies: i64,
        max_steps: Option<i64>,
    ) -> PyResult<Self> {
        let (count, history) = (within("games", games, 1, MOST_ROWS)?, arrays::history(history)?);
        let mut rules = Rules::default();
        rules.start = match fens {
            Some(fens) => Start::Positions(
                fens.iter().map(|fen| values::position_from(fen, chess960)).collect::<PyResult<_>>()?,
            ),
            None if chess960 => Start::Chess960,
            None => Start::Standard,
        };
        rules.random_plies = within("random_plies", random_plies, 0, MOST_PLIES)?;
        let most_steps = max_steps.map(|most| within("max_steps", most, 1, usize::MAX)).transpose()?;
        rules.most_steps = most_steps.and_then(NonZeroUsize::new);
        let games = ferz_learning::Environment::new(count, rules, seed.unwrap_or_else(|| fastrand::u64(..)));
        Ok(Self { games: games.map_err(refusal)?, count, history, chess960 })
    }

    fn __len__(&self) -> usize {
        self.count
    }

    #[pyo3(signature = (*, seed=None))]
    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<(Object<'py>, Object<'py>)> {
        let seen = py.detach(|| {
            self.games.reset(seed);
            self.games.observe(self.history)
        });
        arrays::observations(py, seen.map_err(memory_error)?)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &Object<'py>) -> PyResult<Object<'py>> {
        let actions = integers(actions)?;
        let stepped =
            py.detach(|| self.games.step(&actions).map(|ends| (ends, self.games.observe(self.history))));
        let (ends, seen) = stepped.map_err(refusal)?;
        let (planes, masks) = arrays::observations(py, seen.map_err(memory_error)?)?;
        values::declared(py, "Step")?.call1((
            planes,
            masks,
            arrays::vector(py, ends.iter().map(|end| end.map_or(0.0, End::reward)).collect()),
            arrays::vector(py, ends.iter().map(|end| matches!(end, Some(End::Terminated(_)))).collect()),
            arrays::vector(py, ends.iter().map(|&end| end == Some(End::Truncated)).collect()),
        ))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Object<'py> {
        arrays::vector(py, py.detach(|| self.games.random_actions()))
    }

    fn board(&self, index: i64) -> PyResult<Option<Board>> {
        Ok(self.games.game(self.index(index)?).map(|game| self.board_of(game)))
    }

    fn finished_board(&self, index: i64) -> PyResult<Option<Board>> {
        Ok(self.games.finished_game(self.index(index)?).map(|game| self.board_of(game)))
    }
}
