//! What can go wrong in training.

use std::io;
use std::path::{Path, PathBuf};

use ferz_formats::Located;

/// What is wrong with a file: an error of the system's or of its format, or else a text.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why training cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// A file cannot be used.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Cause,
    },
    /// A file cannot be written.
    #[error(transparent)]
    Output(#[from] Located<io::Error>),
    /// There is not enough memory.
    #[error(transparent)]
    Memory(#[from] ferz_nn::OutOfMemory),
    /// The settings or the data do not allow training.
    #[error("{0}")]
    Unworkable(String),
}

impl TrainError {
    pub(crate) fn file(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::File { path: path.to_owned(), cause: cause.into() }
    }
}
