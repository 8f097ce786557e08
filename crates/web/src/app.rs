//! What the requests of one profile share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use ferz_locale::message;
use ferz_store::Store;
use ferz_store::profile::Profile;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use crate::failure::{Answer, Failure};
use crate::site::Commons;

/// Games, analysis boards and reviews that may search at once.
const MOST_SEARCHES: u32 = 8;
const LAST_SAVES: Duration = Duration::from_secs(5);

pub(crate) type Shared = axum::extract::State<Arc<App>>;

pub(crate) struct App {
    pub(crate) profile: Profile,
    pub(crate) store_path: PathBuf,
    pub(crate) commons: Arc<Commons>,
    /// Held while an upload is read, so that several cannot add up their memory.
    pub(crate) uploading: Mutex<()>,
    searches: Arc<Semaphore>,
    /// Becomes true when the server stops, or the profile is removed.
    pub(crate) closing: watch::Sender<bool>,
}

impl App {
    pub(crate) fn new(profile: Profile, commons: Arc<Commons>) -> Self {
        Self {
            store_path: profile.path().into(),
            profile,
            commons,
            uploading: Mutex::default(),
            searches: Arc::new(Semaphore::new(MOST_SEARCHES as usize)),
            closing: watch::Sender::new(false),
        }
    }

    pub(crate) fn store(&self) -> Result<Store, ferz_store::Error> {
        self.profile.open()
    }

    /// The right to search, for as long as it is held.
    pub(crate) fn permit(&self) -> Answer<OwnedSemaphorePermit> {
        self.searches.clone().try_acquire_owned().map_err(|_| Failure {
            status: StatusCode::TOO_MANY_REQUESTS,
            message: message!("error-too-many-tabs"),
        })
    }

    /// Closes every socket, and waits a while for their threads to save their games and end.
    pub(crate) async fn close(&self) {
        self.closing.send_replace(true);
        let _ = tokio::time::timeout(LAST_SAVES, self.searches.acquire_many(MOST_SEARCHES)).await;
    }
}
