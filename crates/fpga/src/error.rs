//! What can go wrong.

use std::io;

/// Why the core could not be reached, or could not do a job.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A program that builds the simulator is not installed.
    #[error(
        "{0} is missing. The simulator is built with Verilator 5, make and a C++ compiler; on Debian or \
         Ubuntu: apt install verilator build-essential"
    )]
    MissingTool(String),
    /// The simulator did not compile. This holds the end of the tools' output.
    #[error("the simulator could not be built:\n{0}")]
    Build(String),
    /// A file or a device could not be used.
    #[error("{place}: {cause}")]
    Io {
        /// Its name.
        place: String,
        /// The system's reason.
        cause: io::Error,
    },
    /// The named device does not behave as a core does.
    #[error("{place}: {problem}")]
    Line {
        /// Its name.
        place: String,
        /// What it did.
        problem: String,
    },
    /// The position is beyond the core.
    #[error("the core cannot play {0}")]
    Unplayable(&'static str),
}

impl Error {
    pub(crate) fn at(place: impl std::fmt::Display) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { place: place.to_string(), cause }
    }
}
