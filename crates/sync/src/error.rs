//! Why a sync ended early.

use std::fmt;

use ferz_locale::{Message, message};

use crate::{Account, Service};

/// Why a sync ended early. No error has the token in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Ferz knows no such service.
    BadService,
    /// No account can have that name.
    BadName,
    /// The server's address is none.
    BadServer,
    /// The token has characters that none has, or would travel unencrypted.
    BadToken,
    /// lichess does not accept the token.
    TokenRefused,
    /// There is no such account.
    Unknown(Account),
    /// The account has been closed.
    Closed(Account),
    /// No answer came, for this reason.
    Unreachable(Service, String),
    /// An answer ended before it was whole, for this reason.
    BrokenOff(Service, String),
    /// The service still says to wait, or says to wait too long.
    Limited(Service),
    /// The service points to another host, or round in circles.
    Redirected(Service),
    /// The service answered with this HTTP status.
    Status(Service, u16),
    /// An answer is not what the service documents, for this reason.
    Unreadable(Service, String),
    /// The caller stopped it.
    Stopped,
    /// The store failed.
    Store(ferz_store::Error),
}

impl Error {
    /// The error in a person's words, without the technical cause.
    pub fn message(&self) -> Message {
        match self {
            Self::BadService => message!("sync-bad-service"),
            Self::BadName => message!("sync-bad-name"),
            Self::BadServer => message!("sync-bad-server"),
            Self::BadToken => message!("sync-bad-token"),
            Self::TokenRefused => message!("sync-token-refused"),
            Self::Unknown(who) => message!("sync-unknown", service = who.service.name(), name = who.name()),
            Self::Closed(who) => message!("sync-closed", service = who.service.name(), name = who.name()),
            Self::Unreachable(service, _) => message!("sync-unreachable", service = service.name()),
            Self::BrokenOff(service, _) => message!("sync-broken-off", service = service.name()),
            Self::Limited(service) => message!("sync-limited", service = service.name()),
            Self::Redirected(service) => message!("sync-redirected", service = service.name()),
            Self::Status(service, status) => {
                message!("sync-status", service = service.name(), status = *status)
            }
            Self::Unreadable(service, _) => message!("sync-unreadable", service = service.name()),
            Self::Stopped => message!("sync-stopped"),
            Self::Store(_) => message!("error-store-unreachable"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Store(error) => error.fmt(f),
            Self::Unreachable(_, cause) | Self::BrokenOff(_, cause) | Self::Unreadable(_, cause) => {
                write!(f, "{} ({cause})", self.message())
            }
            _ => self.message().fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<ferz_store::Error> for Error {
    fn from(error: ferz_store::Error) -> Self {
        Self::Store(error)
    }
}
