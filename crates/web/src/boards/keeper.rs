//! The connection that all work on boards takes turns at.
//!
//! It stays open, since SQLite writes its log back whenever the last one closes, and a move would wait for that.

use std::sync::{Arc, Mutex};

use ferz_locale::Message;
use ferz_store::{ErrorKind, Store};
use tempfile::TempDir;

use super::tree::Tree;
use crate::app::App;
use crate::failure::{Answer, Failure};
use crate::threads::{blocking, lock};

#[derive(Clone, Default)]
pub(super) struct Keeper(Arc<Mutex<Option<Keeping>>>);

pub(super) struct Keeping {
    pub(super) store: Store,
    /// The board that was last worked on, so that a step or an edit need not read it again.
    pub(super) latest: Option<Tree>,
    /// Why the user's store cannot be opened, and the folder of the one that stands in until the server stops.
    stand_in: Option<(Message, TempDir)>,
}

impl Keeper {
    pub(super) async fn with<T: Send + 'static>(
        self,
        app: Arc<App>,
        work: impl FnOnce(&mut Keeping) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        blocking(move || {
            let mut kept = lock(&self.0);
            let keeping = kept.take().map_or_else(|| Keeping::open(&app), Ok)?;
            work(kept.insert(keeping))
        })
        .await
    }
}

impl Keeping {
    fn open(app: &App) -> Answer<Self> {
        match app.store() {
            Ok(store) => Ok(Self { store, latest: None, stand_in: None }),
            Err(error) if *error.kind() == ErrorKind::Busy => Err(error.into()),
            Err(error) => {
                let failure = Failure::from(error);
                let Ok(folder) = TempDir::new() else { return Err(failure) };
                let store = Store::open(folder.path().join("boards.sqlite"))?;
                Ok(Self { store, latest: None, stand_in: Some((failure.message, folder)) })
            }
        }
    }

    /// Why boards last only until the server stops, if they do.
    pub(super) fn trouble(&self) -> Option<Message> {
        self.stand_in.as_ref().map(|(why, _)| why.clone())
    }

    /// For what concerns the stored games.
    pub(super) fn require_own_store(&self) -> Answer<()> {
        self.trouble().map_or(Ok(()), |why| Err(Failure::new(why)))
    }
}
