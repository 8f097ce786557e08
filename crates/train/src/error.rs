//! What can go wrong in training.

use std::io;
use std::path::Path;

use ferz_formats::{FileError, Located, Place};

/// What is wrong with a file: an error of the system's or of its format, or else a text.
pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why training cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// A file cannot be read or written.
    #[error(transparent)]
    File(FileError),
    /// There is not enough memory.
    #[error(transparent)]
    Memory(#[from] ferz_nn::OutOfMemory),
    /// The settings or the data do not allow training.
    #[error("{0}")]
    Unworkable(String),
}

impl TrainError {
    pub(crate) fn file(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::File(Place::of(path).with(cause.into()))
    }
}

impl From<Located<io::Error>> for TrainError {
    fn from(error: Located<io::Error>) -> Self {
        Self::File(error.boxed())
    }
}
