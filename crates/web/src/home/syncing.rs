//! The sync of a profile's accounts in the background, one after another.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use ferz_locale::Message;
use ferz_sync::{Account, Error, Token};
use serde::Serialize;
use ts_rs::TS;

use super::reviewing::Reviewing;
use crate::app::App;
use crate::failure::{Answer, Failure};
use crate::threads::lock;

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct SyncWork {
    is_running: bool,
    /// One for each account that has been begun since there was last nothing to do.
    reports: Vec<SyncReport>,
}

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct SyncReport {
    imported: usize,
    sentences: Vec<Message>,
    error: Option<Message>,
}

#[derive(Default)]
struct State {
    shown: SyncWork,
    /// The first is being synced. A token lives only here.
    queue: VecDeque<(Account, Option<Token>)>,
    is_stopping: bool,
}

#[derive(Clone, Default)]
pub(super) struct Syncing(Arc<Mutex<State>>);

impl Syncing {
    pub(super) fn shown(&self) -> SyncWork {
        lock(&self.0).shown.clone()
    }

    pub(super) fn stop(&self) {
        let mut state = lock(&self.0);
        state.queue.truncate(1);
        state.is_stopping = state.shown.is_running;
    }

    /// Has these synced, unless they are about to be.
    pub(super) fn add(
        &self,
        app: &Arc<App>,
        reviewing: &Reviewing,
        accounts: Vec<Account>,
        token: Option<Token>,
    ) {
        let mut state = lock(&self.0);
        for account in accounts {
            let mut coming = state.queue.iter().skip(usize::from(state.is_stopping));
            if !coming.any(|(other, _)| *other == account) {
                state.queue.push_back((account, token.clone()));
            }
        }
        if !state.shown.is_running && !state.queue.is_empty() {
            state.shown = SyncWork { is_running: true, reports: Vec::new() };
            let (this, app, reviewing) = (self.clone(), app.clone(), reviewing.clone());
            std::thread::spawn(move || this.work(&app, &reviewing));
        }
    }

    fn work(&self, app: &Arc<App>, reviewing: &Reviewing) {
        let mut state = lock(&self.0);
        while let Some((account, token)) = state.queue.front().cloned() {
            state.shown.reports.push(SyncReport::default());
            drop(state);
            let error = self.sync(app, reviewing, &account, token).err().map(|failure| failure.message);
            reviewing.start(app);
            state = lock(&self.0);
            if let Some(report) = state.shown.reports.last_mut().filter(|_| error.is_some()) {
                report.sentences.truncate(if report.imported > 0 { 1 } else { 0 });
                report.error = error;
            }
            state.queue.pop_front();
            state.is_stopping = false;
        }
        state.shown.is_running = false;
    }

    fn sync(
        &self,
        app: &Arc<App>,
        reviewing: &Reviewing,
        account: &Account,
        token: Option<Token>,
    ) -> Answer<()> {
        let (_turn, _permit) = (lock(&app.commons.syncing), app.permit()?);
        let goes_on = || !lock(&self.0).is_stopping && !*app.closing.borrow();
        if !goes_on() {
            return Err(Failure::new(Error::Stopped.message()));
        }
        let (mut client, mut imported) = (app.commons.client.clone(), 0);
        client.token = token.or_else(Token::from_environment);
        let outcome = client.sync(&mut app.store()?, account, |progress| {
            if std::mem::replace(&mut imported, progress.imported) < progress.imported {
                reviewing.start(app);
            }
            if let Some(report) = lock(&self.0).shown.reports.last_mut() {
                report.imported = imported;
                report.sentences =
                    progress.sentences(account).into_iter().chain(progress.wait(account)).collect();
            }
            goes_on()
        });
        outcome.map(drop).map_err(|error| match error {
            Error::Store(error) => error.into(),
            other => Failure::new(other.message()),
        })
    }
}
