//! The review of a profile's games in the background. It goes on when the tab is closed.

use std::sync::{Arc, Mutex};

use ferz_insights::Reviewer;
use ferz_locale::Message;
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::failure::Answer;
use crate::threads::lock;

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct ReviewWork {
    is_running: bool,
    is_paused: bool,
    /// Whether it waits for a game that is being played.
    is_yielding: bool,
    /// The games reviewed since it last had nothing to do.
    done: usize,
    left: usize,
    error: Option<Message>,
    /// Whether games may have come since it last looked.
    #[serde(skip)]
    is_wanted: bool,
}

#[derive(Clone, Default)]
pub(super) struct Reviewing(Arc<Mutex<ReviewWork>>);

impl Reviewing {
    pub(super) fn shown(&self) -> ReviewWork {
        lock(&self.0).clone()
    }

    pub(super) fn set_paused(&self, is_paused: bool) {
        lock(&self.0).is_paused = is_paused;
    }

    /// Has whatever waits reviewed, unless that is paused.
    pub(super) fn start(&self, app: &Arc<App>) {
        let mut work = lock(&self.0);
        if work.is_running {
            work.is_wanted = true;
        } else if !work.is_paused {
            *work = ReviewWork { is_running: true, is_wanted: true, ..ReviewWork::default() };
            let (this, app) = (self.clone(), app.clone());
            std::thread::spawn(move || {
                while this.is_wanted(&app) {
                    lock(&this.0).error = None;
                    if let Err(failure) = this.review(&app) {
                        lock(&this.0).error = Some(failure.message);
                    }
                }
            });
        }
    }

    /// If not, the work is over in the same step, so that no wish can fall in between.
    fn is_wanted(&self, app: &App) -> bool {
        let mut work = lock(&self.0);
        work.is_running = std::mem::take(&mut work.is_wanted) && !work.is_paused && !*app.closing.borrow();
        work.is_running
    }

    fn review(&self, app: &App) -> Answer<()> {
        let (_permit, mut reviewer, before) = (app.permit()?, Reviewer::default(), lock(&self.0).done);
        reviewer.yields_to = Some(app.commons.profiles.clone());
        reviewer.run(&mut app.store()?, |progress| {
            let mut work = lock(&self.0);
            (work.done, work.left, work.is_yielding) =
                (before + progress.reviewed, progress.left, progress.is_yielding);
            !work.is_paused && !*app.closing.borrow()
        })?;
        Ok(())
    }
}
