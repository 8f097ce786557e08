use std::io;
use std::path::Path;

use ferz_formats::folders::NoFolder;
use ferz_formats::{FileError, Located, Place, TimeControlError};

/// Another error, or a sentence.
pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a match, a tournament or a check could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is malformed, or at odds with another.
    #[error("{0}")]
    Settings(String),
    /// An engine did not start, or cannot do what is asked of it.
    #[error("engine {engine}: {cause}")]
    Engine {
        /// Its name, or its command if it has none yet.
        engine: String,
        /// What went wrong.
        cause: String,
    },
    /// A time control is malformed.
    #[error(transparent)]
    TimeControl(#[from] TimeControlError),
    /// A file could not be read or written, or has a mistake.
    #[error(transparent)]
    File(FileError),
    /// There is no folder in which to keep a match.
    #[error(transparent)]
    NoFolder(#[from] NoFolder),
    /// The system refused something other than a file.
    #[error("cannot {action}: {source}")]
    System {
        /// What it was asked to do.
        action: &'static str,
        /// Its reason.
        source: io::Error,
    },
    /// The stop flag was set before there was any result.
    #[error("stopped before the start")]
    Interrupted,
    /// The observer failed to show an event.
    #[error("cannot show the results")]
    Observer(#[source] io::Error),
}

impl Error {
    pub(crate) fn at(place: &Place, cause: impl Into<Cause>) -> Self {
        place.with(cause).into()
    }

    pub(crate) fn file(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::at(&Place::of(path), cause)
    }
}

impl<C: Into<Cause>> From<Located<C>> for Error {
    fn from(error: Located<C>) -> Self {
        Self::File(error.boxed())
    }
}

/// The start of an engine's output, short and without control characters, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 120;
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST).collect()
}
