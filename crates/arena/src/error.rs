use std::fmt::Display;
use std::path::Path;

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
    /// A file could not be read or written, or has a mistake. The text names the place.
    #[error("{0}")]
    File(String),
    /// The stop flag was set before there was any result.
    #[error("stopped before the start")]
    Interrupted,
    /// The observer failed to show an event.
    #[error("cannot show the results")]
    Observer(#[source] std::io::Error),
}

impl Error {
    pub(crate) fn file(path: &Path, cause: impl Display) -> Self {
        Self::File(format!("{}: {cause}", path.display()))
    }
}

impl<C: Display> From<ferz_formats::Located<C>> for Error {
    fn from(error: ferz_formats::Located<C>) -> Self {
        Self::File(error.to_string())
    }
}

impl From<ferz_formats::TimeControlError> for Error {
    fn from(error: ferz_formats::TimeControlError) -> Self {
        Self::Settings(error.to_string())
    }
}

/// The start of an engine's output, short and without control characters, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 120;
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST).collect()
}
