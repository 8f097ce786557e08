//! Why a request was not met, as a sentence that the page shows. It never holds a path or a parser's words.

use std::any::Any;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ferz_locale::{Message, message};
use ferz_store::ErrorKind;

pub(crate) type Answer<T> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    pub(crate) message: Message,
}

impl Failure {
    pub(crate) fn new(message: Message) -> Self {
        Self { status: StatusCode::BAD_REQUEST, message }
    }

    pub(crate) fn missing(message: Message) -> Self {
        Self { status: StatusCode::NOT_FOUND, message }
    }

    pub(crate) fn too_large(message: Message) -> Self {
        Self { status: StatusCode::PAYLOAD_TOO_LARGE, message }
    }

    /// What no user can mend. The cause goes to whoever runs the server.
    fn unexpected(cause: &dyn std::error::Error) -> Self {
        eprintln!("ferz: {}", cause.to_string().escape_debug());
        Self { status: StatusCode::INTERNAL_SERVER_ERROR, message: message!("error-unexpected") }
    }

    fn of_store(error: &ferz_store::Error) -> Self {
        let fault = |message| Self { status: StatusCode::INTERNAL_SERVER_ERROR, message };
        match error.kind() {
            ErrorKind::NoSuchGame(id) => Self::missing(message!("error-no-game", id = id.to_string())),
            ErrorKind::NoSuchBoard(_) => Self::missing(message!("analysis-no-board")),
            ErrorKind::Conflict(id) => Self::new(message!("error-game-changed", id = id.to_string())),
            ErrorKind::NotPlayed(id) => Self::new(message!("error-game-not-played", id = id.to_string())),
            ErrorKind::NotChess(id, variant) => {
                Self::new(message!("error-game-not-chess", id = id.to_string(), variant = variant.name()))
            }
            ErrorKind::Variant(id, _) | ErrorKind::Unplayable(id) => {
                Self::new(message!("error-game-unplayable", id = id.to_string()))
            }
            ErrorKind::NoSuchCollection(name, _) => {
                Self::missing(message!("games-no-collection", name = name.as_str()))
            }
            ErrorKind::CollectionExists(name) => {
                Self::new(message!("games-collection-exists", name = name.as_str()))
            }
            ErrorKind::CollectionName(most) => Self::new(message!("games-collection-bad-name", most = *most)),
            ErrorKind::Stopped => Self::new(message!("games-stopped")),
            ErrorKind::Lost(id) => fault(message!("error-game-lost", id = id.to_string())),
            ErrorKind::Full => fault(message!("error-disk-full")),
            ErrorKind::Damaged(_) => fault(message!("error-store-damaged")),
            ErrorKind::Foreign => fault(message!("error-store-foreign")),
            ErrorKind::Newer(_) => fault(message!("error-store-newer")),
            ErrorKind::Busy => fault(message!("error-store-busy")),
            ErrorKind::NoHome | ErrorKind::Io(_) => fault(message!("error-store-unreachable")),
            _ => Self::unexpected(error),
        }
    }
}

/// An error that users can cause needs a case here, or a message of its own where it arises.
impl<Cause: std::error::Error + 'static> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        let any: &dyn Any = &cause;
        if let Some(error) = any.downcast_ref() {
            Self::of_store(error)
        } else if let Some(illegal) = any.downcast_ref::<ferz_play::Illegal>() {
            Self::new(illegal.message().clone())
        } else if any.is::<serde_json::Error>() || any.is::<ferz_chess::MoveError>() {
            Self::new(message!("error-not-understood"))
        } else {
            Self::unexpected(&cause)
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Extension(self.message.clone()), Json(self.message)).into_response()
    }
}
