//! `ferz.Move`.

use ferz_chess::{Square, UciMove};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::values::{self, InvalidMoveError, Object};

#[pyclass(module = "ferz", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Move(pub UciMove);

/// The null move, as python-chess has it.
pub const NULL: UciMove = UciMove { from: Square::A1, to: Square::A1, promotion: None };

/// The object for a move. Those without a promotion are made once, since a list of moves is mostly allocation.
pub fn shared(py: Python<'_>, mv: UciMove) -> PyResult<Py<Move>> {
    static PLAIN: [PyOnceLock<Py<Move>>; 64 * 64] = [const { PyOnceLock::new() }; 64 * 64];
    let make = || Py::new(py, Move(mv));
    if mv.promotion.is_some() {
        return make();
    }
    Ok(PLAIN[mv.from.index() * 64 + mv.to.index()].get_or_try_init(py, make)?.clone_ref(py))
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (from_square, to_square, promotion=None))]
    fn new(from_square: i64, to_square: i64, promotion: Option<i64>) -> PyResult<Self> {
        let promotion = promotion.map(values::role_from).transpose()?;
        let (from, to) = (values::square_from(from_square)?, values::square_from(to_square)?);
        Ok(Self(UciMove { from, to, promotion }))
    }

    #[staticmethod]
    pub fn from_uci(uci: &str) -> PyResult<Self> {
        let found =
            uci.parse().ok().filter(|mv: &UciMove| mv.from != mv.to).or((uci == "0000").then_some(NULL));
        found
            .map(Self)
            .ok_or_else(|| InvalidMoveError::new_err(format!("not a move in UCI notation: {uci:?}")))
    }

    #[staticmethod]
    fn null() -> Self {
        Self(NULL)
    }

    fn __bool__(&self) -> bool {
        self.0 != NULL
    }

    #[getter(from_square)]
    fn origin(&self) -> usize {
        self.0.from.index()
    }

    #[getter]
    fn to_square(&self) -> usize {
        self.0.to.index()
    }

    #[getter]
    fn promotion<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.promotion.map(|role| values::role(py, role)).transpose()
    }

    pub fn uci(&self) -> String {
        if self.0 == NULL { "0000".into() } else { self.0.to_string() }
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("Move.from_uci('{}')", self.uci())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, usize, Option<usize>)) {
        let promotion = self.0.promotion.map(|role| role.index() + 1);
        (py.get_type::<Self>(), (self.origin(), self.to_square(), promotion))
    }
}
