//! What can go wrong with the file.

use std::fmt;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::{BoardId, GameId};

/// A failure, with the file that it concerns. The file is as it was before the call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    path: PathBuf,
    kind: ErrorKind,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum ErrorKind {
    #[error("no data folder is known for this user; set FERZ_HOME to one")]
    NoHome,
    #[error("the disk is full; all that was saved before is safe")]
    Full,
    #[error(
        "the file is damaged ({0}) and has been left as it is; restore a copy, or keep what can be read with \
         \"ferz games repair\""
    )]
    Damaged(String),
    #[error("this is not a Ferz store, and has been left as it is")]
    Foreign,
    #[error("a newer Ferz wrote this file (schema version {0}), and it has been left as it is; upgrade Ferz")]
    Newer(i64),
    #[error("another program has kept the file locked for too long")]
    Busy,
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    #[error("game {0} is on a damaged part of the file, and cannot be read")]
    Lost(GameId),
    #[error("game {0} has been changed or deleted elsewhere")]
    Conflict(GameId),
    #[error("game {0} was imported, not played here")]
    NotPlayed(GameId),
    #[error("game {0} is of the variant {1:?}, which this Ferz does not know")]
    Variant(GameId, String),
    #[error("game {0} is {title}, and only chess and Chess960 can be used here", title = .1.title())]
    NotChess(GameId, ferz_variants::Variant),
    #[error(
        "game {0} has a position or rules that Ferz cannot play; it is kept as text, and can be exported"
    )]
    Unplayable(GameId),
    #[error("the move at ply {0} is illegal")]
    IllegalMove(usize),
    #[error("there is no analysis board {0}")]
    NoSuchBoard(BoardId),
    #[error("analysis board {0} has been changed or deleted elsewhere")]
    BoardChanged(BoardId),
    #[error("game {0} was played here, so its moves and its result cannot be changed")]
    Played(GameId),
    #[error("the very same game is stored already, as game {0}")]
    Twin(GameId),
    #[error("the game would be past a limit of PGN")]
    TooLarge,
    #[error("there is no collection {0:?}{question}", question = did_you_mean(.1))]
    NoSuchCollection(String, Option<String>),
    #[error("there is a collection {0:?} already")]
    CollectionExists(String),
    #[error("a collection's name is one line of 1 to {0} characters")]
    CollectionName(usize),
    #[error("the search was stopped")]
    Stopped,
    #[error("{0}")]
    Io(String),
}

fn did_you_mean(nearest: &Option<String>) -> String {
    nearest.as_ref().map(|name| format!("; did you mean {name:?}?")).unwrap_or_default()
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

impl ErrorKind {
    pub(crate) fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), kind: self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind != ErrorKind::NoHome {
            write!(f, "{}: ", self.path.display())?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}

/// An [`ErrorKind`] inside the crate, so that SQLite's types stay out of the interface.
#[derive(Debug)]
pub(crate) struct Failure(pub ErrorKind);

pub(crate) type Fallible<T> = Result<T, Failure>;

impl From<ErrorKind> for Failure {
    fn from(kind: ErrorKind) -> Self {
        Self(kind)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        let is_full = error.kind() == std::io::ErrorKind::StorageFull;
        Self(if is_full { ErrorKind::Full } else { ErrorKind::Io(error.to_string()) })
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => ErrorKind::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => ErrorKind::Busy,
            Some(ErrorCode::CannotOpen) => ErrorKind::Io("the file cannot be opened or created".into()),
            Some(ErrorCode::ReadOnly) => ErrorKind::Io("the file or its folder is read-only".into()),
            Some(ErrorCode::SystemIoFailure) => {
                ErrorKind::Io("reading or writing failed; the disk may be full".into())
            }
            // `Unknown` is a missing table or column, and no code is a value of the wrong type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                ErrorKind::Damaged(error.to_string())
            }
            Some(_) => ErrorKind::Io(error.to_string()),
        })
    }
}

pub(crate) fn damaged(id: GameId, what: &str) -> Failure {
    ErrorKind::Damaged(format!("game {id} has a bad {what}")).into()
}
