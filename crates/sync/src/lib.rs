//! Fetches a player's games from lichess and chess.com. It is the only part of Ferz that uses the network.
//!
//! A [`Client`] asks only for what is new, the newest first. Each lot of games is stored together with how far the sync
//! has come, so one that is stopped or killed leaves no gap.

mod account;
mod chess_com;
mod error;
mod http;
mod lichess;
mod progress;
mod run;

use ferz_store::Store;

pub use self::account::{Account, Service};
pub use self::error::Error;
pub use self::http::{Server, Token};
pub use self::progress::Progress;
use self::run::Run;

/// How to reach the services.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Client {
    /// Is asked in place of the service's own address.
    pub server: Option<Server>,
    /// Makes lichess send games faster. It goes to no other service.
    pub token: Option<Token>,
    /// Whether to fetch every game again, even those that have been deleted since they came.
    pub starts_over: bool,
}

impl Client {
    /// Adds the account's new games to the store. `goes_on` hears how far it has come, several times a second and
    /// once at the end, and stops the sync by returning false.
    ///
    /// # Errors
    /// Whatever the error, the games that have come are stored, and another sync goes on from there.
    pub fn sync(
        &self,
        store: &mut Store,
        account: &Account,
        mut goes_on: impl FnMut(&Progress) -> bool,
    ) -> Result<Progress, Error> {
        let server = self.server.clone().unwrap_or_else(|| Server::of(account.service));
        let token = self.token.clone().filter(|_| account.service == Service::Lichess);
        let mut run = Run::new(store, account, http::Link::new(server, token, account)?, &mut goes_on);
        run.starts_over = self.starts_over;
        let outcome = match account.service {
            Service::Lichess => lichess::sync(&mut run),
            Service::ChessCom => chess_com::sync(&mut run),
        };
        let progress = run.finish();
        let tidied = store.tidy();
        outcome?;
        tidied?;
        Ok(progress)
    }
}
