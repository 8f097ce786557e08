//! What a sync has brought.

use ferz_locale::{Message, message};
use serde::Serialize;

use crate::Account;

/// How far a sync has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// The new games that have been stored.
    pub imported: usize,
    /// Of those, the games of variants that are not reviewed.
    pub variants: usize,
    /// Games that were there already, from a file.
    pub already_stored: usize,
    /// Games that are still being played, and will come with a later sync.
    pub in_progress: usize,
    /// Games that came with no PGN that could be read.
    pub unreadable: usize,
    /// The seconds that are left of a wait that the service has asked for.
    #[serde(skip)]
    pub waiting: Option<u64>,
}

impl Progress {
    /// The counts in a person's words.
    pub fn sentences(&self, account: &Account) -> Vec<Message> {
        let (name, service) = (account.name(), account.service.name());
        let asides = [
            (self.already_stored, message!("sync-known", count = self.already_stored)),
            (self.variants, message!("sync-variants", count = self.variants)),
            (self.in_progress, message!("sync-in-progress", count = self.in_progress)),
            (self.unreadable, message!("sync-no-moves", count = self.unreadable)),
        ];
        let first = message!("sync-imported", name = name, service = service, count = self.imported);
        [first]
            .into_iter()
            .chain(asides.into_iter().filter(|&(count, _)| count > 0).map(|(_, aside)| aside))
            .collect()
    }

    /// Why nothing is coming, if the service has asked for a wait.
    pub fn wait(&self, account: &Account) -> Option<Message> {
        self.waiting
            .map(|seconds| message!("sync-waiting", service = account.service.name(), seconds = seconds))
    }
}
