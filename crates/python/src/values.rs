//! Colours, pieces, squares and outcomes, to and from the types of `ferz._values`; and the exceptions.

use std::fmt::Display;

use ferz_chess::{CastlingMode, Color, MoveError, Outcome, Piece, Position, Role, Square, Termination};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

import_exception!(ferz._errors, AmbiguousMoveError);
import_exception!(ferz._errors, EvaluatorError);
import_exception!(ferz._errors, GameOverError);
import_exception!(ferz._errors, IllegalMoveError);
import_exception!(ferz._errors, InvalidFenError);
import_exception!(ferz._errors, InvalidMoveError);
import_exception!(ferz._errors, NetworkError);
import_exception!(ferz._errors, PgnError);
import_exception!(ferz._errors, PgnWarning);

pub type Object<'py> = Bound<'py, PyAny>;

/// A name in `ferz._values`.
pub fn declared<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    MODULE.get_or_try_init(py, || py.import("ferz._values").map(Bound::unbind))?.bind(py).getattr(name)
}

pub fn color(py: Python<'_>, color: Color) -> PyResult<Object<'_>> {
    declared(py, color.pick("WHITE", "BLACK"))
}

/// White is true, so that python-chess's colours are understood as well.
pub fn color_from(object: &Object<'_>) -> PyResult<Color> {
    Ok(if object.is_truthy()? { Color::White } else { Color::Black })
}

pub fn role(py: Python<'_>, role: Role) -> PyResult<Object<'_>> {
    declared(py, ["PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING"][role.index()])
}

pub fn role_from(number: i64) -> PyResult<Role> {
    let found = Role::ALL.into_iter().find(|role| role.index() as i64 + 1 == number);
    found.ok_or_else(|| PyValueError::new_err(format!("a piece type is from 1 to 6, not {number}")))
}

pub fn square_from(number: i64) -> PyResult<Square> {
    let found = usize::try_from(number).ok().and_then(Square::from_index);
    found.ok_or_else(|| PyValueError::new_err(format!("a square is from 0 to 63, not {number}")))
}

pub fn piece(py: Python<'_>, piece: Piece) -> PyResult<Object<'_>> {
    declared(py, "Piece")?.call1((role(py, piece.role)?, color(py, piece.color)?))
}

pub fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Object<'_>> {
    let name = match outcome.termination {
        Termination::Checkmate => "CHECKMATE",
        Termination::Stalemate => "STALEMATE",
        Termination::InsufficientMaterial => "INSUFFICIENT_MATERIAL",
        Termination::SeventyFiveMoves => "SEVENTYFIVE_MOVES",
        Termination::FivefoldRepetition => "FIVEFOLD_REPETITION",
        Termination::FiftyMoves => "FIFTY_MOVES",
        Termination::ThreefoldRepetition => "THREEFOLD_REPETITION",
        other => return Err(PyValueError::new_err(format!("no name for the end \"{other}\""))),
    };
    let winner = outcome.winner.map(|winner| color(py, winner)).transpose()?;
    declared(py, "Outcome")?.call1((declared(py, "Termination")?.getattr(name)?, winner))
}

pub fn castling(chess960: bool) -> CastlingMode {
    if chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard }
}

pub fn position_from(fen: &str, chess960: bool) -> PyResult<Position> {
    let mended = Position::mend_fen(fen, castling(chess960));
    mended
        .map(|(position, _)| position)
        .map_err(|error| InvalidFenError::new_err(format!("{error}: {fen:?}")))
}

pub fn move_error(error: MoveError, text: impl Display, fen: String) -> PyErr {
    let message = format!("{error}: \"{text}\" in {fen}");
    match error {
        MoveError::Illegal => IllegalMoveError::new_err(message),
        MoveError::Ambiguous => AmbiguousMoveError::new_err(message),
        _ => InvalidMoveError::new_err(message),
    }
}

pub fn memory_error(error: impl Display) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

/// An argument that must lie in a range.
pub fn within(name: &str, value: i64, least: usize, most: usize) -> PyResult<usize> {
    let found = usize::try_from(value).ok().filter(|value| (least..=most).contains(value));
    found.ok_or_else(|| PyValueError::new_err(format!("{name} must be from {least} to {most}, not {value}")))
}
