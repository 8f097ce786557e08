//! Why a run ends early.

use std::io;
use std::path::PathBuf;

use ferz_formats::Located;

use crate::judge::Cancelled;

/// Why a run ended early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It was told to stop. The games that were finished are kept for the next run.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// A folder or a file could not be made, added to or finished.
    #[error(transparent)]
    File(#[from] Located<io::Error>),
    /// No game has the player. The message offers near misses, and no report was written.
    #[error("{0}")]
    NoPlayer(String),
    /// The games could not be read to their end, so this folder keeps its earlier reports.
    #[error("{}: left as it was, since the games could not all be read; another folder takes the part that was", .0.display())]
    Incomplete(PathBuf),
    /// The caller's callback failed, or no thread could be started.
    #[error("cannot go on")]
    Io(#[from] io::Error),
}
