//! `ferz.Game`.

use std::borrow::Cow;

use ferz_chess::CastlingMode;
use ferz_formats::Input;
use ferz_formats::pgn::{self, Keep, Oddity};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::board::Board;
use crate::moves::{self, Move, NULL};
use crate::values::{InvalidFenError, PgnError};

/// The tags that the moves depend on.
const START_TAGS: [&str; 2] = ["FEN", "Variant"];

#[pyclass(module = "ferz", frozen)]
pub struct Game {
    as_read: pgn::Game,
    /// Once it has been handed out, this has the tags, since the program may change it.
    headers: PyOnceLock<Py<PyDict>>,
    #[pyo3(get)]
    number: u64,
}

fn parse(text: &str) -> PyResult<pgn::Game> {
    let mut reader = pgn::Reader::new(Input::from_text(text)).keeping(Keep::Diagrams);
    let game = reader.next().ok_or_else(|| PgnError::new_err("the text has no game"))?;
    let damage = reader.warnings().iter().find_map(|warning| match &warning.cause {
        Oddity::Damaged(cause) => Some(warning.place.with(cause).to_string()),
        _ => None,
    });
    damage.map_or(game.map_err(|error| error.to_string()), Err).map_err(PgnError::new_err)
}

impl Game {
    pub fn of(as_read: pgn::Game, number: u64) -> Self {
        Self { as_read, headers: PyOnceLock::new(), number }
    }

    /// The game with its headers as they are now.
    fn current(&self, py: Python<'_>) -> PyResult<Cow<'_, pgn::Game>> {
        let Some(headers) = self.headers.get(py) else { return Ok(Cow::Borrowed(&self.as_read)) };
        let text =
            |(name, value): (Bound<PyAny>, Bound<PyAny>)| Ok((name.extract()?, value.str()?.to_string()));
        let tags: Vec<(String, String)> =
            headers.bind(py).copy()?.iter().map(text).collect::<PyResult<_>>()?;
        let pairs = || tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        if pairs().eq(self.as_read.export_tags()) {
            return Ok(Cow::Borrowed(&self.as_read));
        }
        let tag = |wanted| pairs().find(|&(name, _)| name == wanted).map(|(_, value)| value);
        let mut game = self.as_read.clone();
        if START_TAGS.into_iter().any(|name| tag(name) != game.tag(name)) {
            let start =
                START_TAGS.into_iter().filter_map(|name| Some(format!("[{name} {:?}]\n", tag(name)?)));
            let written = game.to_string();
            game = parse(&(start.collect::<String>() + written.split_once("\n\n").unwrap_or_default().1))?;
        }
        self.as_read
            .tags()
            .filter(|(name, _)| tag(name).is_none())
            .for_each(|(name, _)| game.remove_tag(name));
        game.set_result(pgn::GameResult::Unknown);
        pairs().for_each(|(name, value)| game.set_tag(name, value));
        Ok(Cow::Owned(game))
    }
}

fn first_board(game: &pgn::Game) -> PyResult<Board> {
    let diagram =
        || InvalidFenError::new_err(format!("not a valid position: {}", game.tag("FEN").unwrap_or("")));
    let start = game.positions().next().ok_or_else(diagram)?;
    Ok(Board::of(ferz_chess::Game::new(start), game.castling_mode() == CastlingMode::Chess960))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (pgn="*", number=0))]
    fn new(pgn: &str, number: u64) -> PyResult<Self> {
        Ok(Self::of(parse(pgn)?, number))
    }

    #[getter]
    fn headers(&self, py: Python<'_>) -> PyResult<Py<PyDict>> {
        let make = || {
            let headers = PyDict::new(py);
            self.as_read.export_tags().try_for_each(|(name, value)| headers.set_item(name, value))?;
            PyResult::Ok(headers.unbind())
        };
        Ok(self.headers.get_or_try_init(py, make)?.clone_ref(py))
    }

    fn mainline_moves(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        let game = self.current(py)?;
        game.moves()
            .map(|mv| moves::shared(py, mv.map_or(NULL, |mv| mv.to_uci(game.castling_mode()))))
            .collect()
    }

    fn board(&self, py: Python<'_>) -> PyResult<Board> {
        first_board(&*self.current(py)?)
    }

    fn final_board(&self, py: Python<'_>) -> PyResult<Board> {
        let game = self.current(py)?;
        let mut board = first_board(&game)?;
        game.moves().try_for_each(|step| board.history.push(step)).expect("a game's moves are legal");
        Ok(board)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.current(py)?.to_string())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let game = self.current(py)?;
        let name = |tag| game.tag(tag).unwrap_or("?");
        Ok(format!("<Game {}: {} - {}, {}>", self.number, name("White"), name("Black"), game.result_text()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String, u64))> {
        Ok((py.get_type::<Self>(), (self.__str__(py)?, self.number)))
    }
}
