//! The iterators behind `ferz.read_games` and `ferz.read_batches`.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ferz_formats::pgn::Keep;
use ferz_formats::{Input, Located, pgn};
use ferz_learning::{Examples, Games, History, Read, Selection};
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;

use crate::arrays::{self, MOST_ROWS};
use crate::game::Game;
use crate::values::{self, Object, PgnError, PgnWarning, within};

fn warn(py: Python<'_>, message: String) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message, py.get_type::<PgnWarning>())).map(drop)
}

/// What the decoder has to tell about encodings. It cannot warn by itself, as it runs without the GIL.
static DOUBTS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn note_doubt(doubt: Located<String>) {
    let message = doubt.to_string().replace("--encoding ", "encoding=").replace("--encoding", "encoding=");
    DOUBTS.lock().unwrap_or_else(PoisonError::into_inner).push(message);
}

#[pyclass(module = "ferz._native", frozen)]
pub struct GameReader {
    games: Mutex<Games>,
    is_strict: bool,
}

impl GameReader {
    /// The next wanted game. `take` runs without the GIL, as does the reading.
    fn next_with<T: Send>(
        &self,
        py: Python<'_>,
        mut take: impl FnMut(u64, pgn::Game) -> Option<T> + Send,
    ) -> PyResult<Option<T>> {
        /// Games read between two looks for Ctrl-C.
        const STRIDE: usize = 1000;
        enum Pause<T> {
            Done(Option<T>),
            Trouble(Box<Read>),
            Stride,
        }
        loop {
            let pause = py.detach(|| {
                let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
                for _ in 0..STRIDE {
                    match games.next() {
                        None => return Pause::Done(None),
                        Some(Read::Unwanted) => {}
                        Some(Read::Game(number, game)) => {
                            if let Some(taken) = take(number, game) {
                                return Pause::Done(Some(taken));
                            }
                        }
                        Some(trouble) => return Pause::Trouble(Box::new(trouble)),
                    }
                }
                Pause::Stride
            });
            let doubts = std::mem::take(&mut *DOUBTS.lock().unwrap_or_else(PoisonError::into_inner));
            doubts.into_iter().try_for_each(|doubt| warn(py, doubt))?;
            match pause {
                Pause::Done(taken) => return Ok(taken),
                Pause::Trouble(trouble) => self.report(py, *trouble)?,
                Pause::Stride => py.check_signals()?,
            }
        }
    }

    fn report(&self, py: Python<'_>, trouble: Read) -> PyResult<()> {
        let message = match trouble {
            Read::Warning(warning) => warning.to_string(),
            Read::BadGame(error) if !self.is_strict => format!("{error} (the game is skipped)"),
            Read::BadGame(error) | Read::BadFile(error) => return Err(PgnError::new_err(error.to_string())),
            Read::Game(..) | Read::Unwanted => return Ok(()),
        };
        warn(py, message)
    }
}

#[pymethods]
impl GameReader {
    #[new]
    fn new(
        source: &Object<'_>,
        shard: i64,
        shards: i64,
        min_elo: Option<u32>,
        strict: bool,
        encoding: Option<&str>,
    ) -> PyResult<Self> {
        let shards = within("shards", shards, 1, u32::MAX as usize)?;
        let mut selection = Selection::default();
        selection.shard = within("shard", shard, 0, shards - 1)? as u64;
        selection.shards = NonZeroU64::new(shards as u64).unwrap_or(NonZeroU64::MIN);
        selection.least_elo = min_elo;
        selection.keep = if strict { Keep::Sound } else { Keep::Diagrams };
        let known =
            |name: &str| name.parse().map_err(|error| PyLookupError::new_err(format!("{name:?}: {error}")));
        selection.encoding = encoding.map(known).transpose()?;
        Input::on_doubt(note_doubt);
        let games = match source.extract::<String>() {
            Ok(text) => Games::new(Input::from_text(text), selection),
            Err(_) => Games::open(source.extract::<Vec<PathBuf>>()?, selection),
        };
        Ok(Self { games: Mutex::new(games), is_strict: strict })
    }

    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Game>> {
        self.next_with(py, |number, game| Some(Game::of(game, number)))
    }
}

#[pyclass(module = "ferz._native")]
pub struct BatchReader {
    games: Py<GameReader>,
    examples: Examples,
    size: usize,
    /// How many positions should wait before a batch is drawn from them.
    stock: usize,
    history: History,
}

#[pymethods]
impl BatchReader {
    #[new]
    fn new(
        games: Py<GameReader>,
        size: i64,
        history: i64,
        shuffle: i64,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        /// About 9 GB.
        const MOST_SHUFFLED: usize = 100_000_000;
        let (size, shuffle) =
            (within("batch_size", size, 1, MOST_ROWS)?, within("shuffle", shuffle, 0, MOST_SHUFFLED)?);
        let examples = match shuffle {
            0 => Examples::in_order(),
            _ => Examples::shuffled(seed.unwrap_or_else(|| fastrand::u64(..))),
        };
        Ok(Self { games, examples, size, stock: size.max(shuffle), history: arrays::history(history)? })
    }

    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let Self { games, examples, size, stock, history } = self;
        if examples.waiting() < *stock {
            games.get().next_with(py, |number, game| {
                examples.add(number, &game);
                (examples.waiting() >= *stock).then_some(())
            })?;
        }
        if examples.waiting() == 0 {
            return Ok(None);
        }
        let batch = py.detach(|| examples.take(*size, *history)).map_err(values::memory_error)?;
        let (planes, masks) = arrays::observations(py, batch.observations)?;
        let [actions, games, plies] =
            [batch.actions, batch.games, batch.plies].map(|row| arrays::vector(py, row));
        let fields = (planes, masks, actions, arrays::vector(py, batch.results), games, plies);
        values::declared(py, "Batch")?.call1(fields).map(Some)
    }
}
