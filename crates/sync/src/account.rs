//! Whose games to fetch, and from where.

use std::fmt;
use std::str::FromStr;

use ferz_store::Store;

use crate::Error;

/// Longer than either service allows.
const LONGEST_NAME: usize = 50;

/// A site that publishes its players' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    /// lichess.org.
    Lichess,
    /// chess.com.
    ChessCom,
}

impl Service {
    /// Its name on the command line and in the store.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lichess => "lichess",
            Self::ChessCom => "chess.com",
        }
    }

    /// What stands before the name in the address of a player's page.
    const fn player_page(self) -> &'static str {
        match self {
            Self::Lichess => "lichess.org/@/",
            Self::ChessCom => "chess.com/member/",
        }
    }
}

impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Service {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "lichess" | "lichess.org" => Ok(Self::Lichess),
            "chess.com" | "chesscom" => Ok(Self::ChessCom),
            _ => Err(Error::BadService),
        }
    }
}

/// A player on a service.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The service.
    pub service: Service,
    /// Whether it is the user's, so that the store is to remember it and take its name as theirs.
    pub is_own: bool,
    name: String,
}

impl Account {
    /// One of the user's accounts, by its name or by the address of its page.
    ///
    /// # Errors
    /// If no account can have that name.
    pub fn new(service: Service, text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let on_page =
            text.split_once(service.player_page()).and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
        let name = on_page.unwrap_or(text).trim_start_matches('@');
        let is_sound = (1..=LONGEST_NAME).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_sound { Ok(Self { service, is_own: true, name: name.into() }) } else { Err(Error::BadName) }
    }

    /// The user's accounts that have been synced before.
    pub fn all_own(store: &Store) -> Result<Vec<Self>, ferz_store::Error> {
        let known = store.accounts()?.into_iter();
        Ok(known.filter_map(|account| Self::new(account.service.parse().ok()?, &account.name).ok()).collect())
    }

    /// The name, as it was typed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name as addresses have it. chess.com redirects any other spelling.
    pub(crate) fn id(&self) -> String {
        self.name.to_ascii_lowercase()
    }
}
