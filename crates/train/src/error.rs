//! What can go wrong in training.

use std::io;
use std::path::{Path, PathBuf};

use ferz_formats::Located;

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
        cause: String,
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
    pub(crate) fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }
}
