//! To and from NumPy.

use ferz_learning::{History, Observations, action};
use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;

use crate::values::{Object, within};

/// The most positions in one batch, or games in one environment.
pub const MOST_ROWS: usize = 1 << 20;

pub fn history(positions: i64) -> PyResult<History> {
    Ok(History::new(within("history", positions, 1, History::MOST)?).unwrap_or(History::ONE))
}

/// Hands the memory over, without a copy.
pub fn vector<T: Element>(py: Python<'_>, items: Vec<T>) -> Object<'_> {
    items.into_pyarray(py).into_any()
}

/// The planes and the masks.
pub fn observations(py: Python<'_>, batch: Observations) -> PyResult<(Object<'_>, Object<'_>)> {
    let shape = batch.shape();
    let planes = batch.planes.into_pyarray(py).reshape(shape)?;
    let masks = batch.masks.into_pyarray(py).reshape([shape[0], action::COUNT])?;
    Ok((planes.into_any(), masks.into_any()))
}
