//! Searches that the page can watch and stop, by a number of its own choosing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::Path;
use axum::{Extension, Json};
use ferz_store::Progress;

use crate::failure::Answer;
use crate::threads::{blocking, lock};

#[derive(Clone, Default)]
pub(crate) struct Jobs(Arc<Mutex<HashMap<u64, Progress>>>);

/// A request is dropped when its page goes away, and that stops its search.
struct Running<'a>(&'a Jobs, Option<u64>, Progress);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.2.stop();
        self.1.iter().for_each(|job| drop(lock(&self.0.0).remove(job)));
    }
}

impl Jobs {
    pub async fn run<T: Send + 'static>(
        &self,
        job: Option<u64>,
        search: impl FnOnce(Progress) -> Answer<T> + Send + 'static,
    ) -> Answer<Json<T>> {
        let progress = Progress::default();
        lock(&self.0).extend(job.map(|job| (job, progress.clone())));
        let _running = Running(self, job, progress.clone());
        blocking(move || search(progress).map(Json)).await
    }
}

/// From 0 to 1, unless there is no such job.
pub(super) async fn share(Extension(jobs): Extension<Jobs>, Path(job): Path<u64>) -> Json<Option<f32>> {
    Json(lock(&jobs.0).get(&job).map(Progress::share))
}

pub(super) async fn stop(Extension(jobs): Extension<Jobs>, Path(job): Path<u64>) -> Json<()> {
    lock(&jobs.0).get(&job).into_iter().for_each(Progress::stop);
    Json(())
}
