//! What all requests share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use ferz_locale::message;
use ferz_store::Store;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use crate::failure::{Answer, Failure};
use crate::secret::Secret;

/// Games, analysis boards and reviews that may search at once.
const MOST_SEARCHES: u32 = 8;

pub(crate) type Shared = axum::extract::State<Arc<App>>;

pub(crate) struct App {
    pub(crate) port: u16,
    pub(crate) store_path: PathBuf,
    pub(crate) secret: Secret,
    /// Held while an upload is read, so that several cannot add up their memory.
    pub(crate) uploading: Mutex<()>,
    searches: Arc<Semaphore>,
    /// Becomes true when the server stops.
    pub(crate) closing: watch::Sender<bool>,
}

impl App {
    pub(crate) fn new(port: u16, store_path: PathBuf, secret: Secret) -> Self {
        Self {
            port,
            store_path,
            secret,
            uploading: Mutex::default(),
            searches: Arc::new(Semaphore::new(MOST_SEARCHES as usize)),
            closing: watch::Sender::new(false),
        }
    }

    pub(crate) fn store(&self) -> Result<Store, ferz_store::Error> {
        Store::open(&self.store_path)
    }

    /// The right to search, for as long as it is held.
    pub(crate) fn permit(&self) -> Answer<OwnedSemaphorePermit> {
        self.searches.clone().try_acquire_owned().map_err(|_| Failure {
            status: StatusCode::TOO_MANY_REQUESTS,
            message: message!("error-too-many-tabs"),
        })
    }

    /// Closes every socket, and waits until their threads are done.
    pub(crate) async fn close(&self) {
        self.closing.send_replace(true);
        let _ = self.searches.acquire_many(MOST_SEARCHES).await;
    }
}
