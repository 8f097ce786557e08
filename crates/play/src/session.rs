//! The handle that a screen holds.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use ferz_formats::pgn;
use ferz_store::{GameId, Record, Source, Store};

use crate::searching::Worker;
use crate::state::{CLOCK_NOTE_INTERVAL, GameState};
use crate::{Command, Error, Refusal, Setup, Snapshot};

/// One game in progress. It is `Send` and `Sync`, and no call waits for a search; a call may wait for the disk.
///
/// The `wake` function that it is given is called after every change, from any thread and with no lock held. It
/// should only tell the screen to take a new [`snapshot`](Self::snapshot).
///
/// Dropping the session suspends and saves the game, and stops all searching.
pub struct Session {
    shared: Arc<Shared>,
}

struct Shared {
    /// Empty once the session has been dropped.
    state: Mutex<Option<GameState>>,
    /// Tells the alarm that its deadline may have moved.
    changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Option<GameState>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut GameState) -> T) -> Option<T> {
        let value = self.lock().as_mut()?.update(change);
        self.changed.notify_all();
        (self.wake)();
        Some(value)
    }

    /// Lets the state act when a flag falls, or when Ferz has seemed to think for long enough. Meanwhile it notes
    /// the running clock in the store.
    fn keep_time(&self) {
        let mut noted = Instant::now();
        loop {
            let mut guard = self.lock();
            let Some(state) = guard.as_mut() else { return };
            if noted.elapsed() >= CLOCK_NOTE_INTERVAL {
                state.note_clock();
                noted = Instant::now();
            }
            let (deadline, now) = (state.deadline(), Instant::now());
            let next_note = state.has_clock_to_note().then(|| noted + CLOCK_NOTE_INTERVAL);
            match deadline.into_iter().chain(next_note).min() {
                _ if deadline.is_some_and(|deadline| deadline <= now) => {
                    drop(guard);
                    self.update(|_| {});
                }
                Some(next) => drop(self.changed.wait_timeout(guard, next.saturating_duration_since(now))),
                None => drop(self.changed.wait(guard)),
            }
        }
    }
}

impl Session {
    /// Begins a game, which is saved in `store` if there is one.
    pub fn start(
        mut setup: Setup,
        store: Option<Store>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        setup.adapt(store.as_ref())?;
        let record = setup.begin()?;
        Self::open(setup, record, store, Box::new(wake))
    }

    /// Goes on with a stored game, or with the latest unfinished one, on its own terms and as it was left: its
    /// clocks, the moves to play again, an offer of a draw and the coach's warning. A game that has ended opens in [`Phase::Over`](crate::Phase::Over).
    ///
    /// If two sessions go on with one game, the one that was overtaken is saved as a new game when it next moves.
    pub fn resume(
        store: Store,
        id: Option<GameId>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let id = match id {
            Some(id) => id,
            None => store.latest_unfinished()?.ok_or(Error::NothingToResume)?,
        };
        let record = store.load(id)?;
        if record.source != Source::Play {
            return Err(Error::NotResumable(id));
        }
        Self::open(Setup::of(&record), record, Some(store), Box::new(wake))
    }

    fn open(
        setup: Setup,
        record: Record,
        store: Option<Store>,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Result<Self, Error> {
        let shared = Arc::new(Shared { state: Mutex::new(None), changed: Condvar::new(), wake });
        let worker = |name| {
            let shared = shared.clone();
            Worker::spawn(name, move |signals, finding| {
                _ = shared.update(|state| state.hear(signals, finding))
            })
            .map_err(Error::Thread)
        };
        let state = GameState::new(setup, record, store, worker("opponent")?, worker("adviser")?);
        shared.lock().insert(state).update(GameState::sit_down);
        let session = Self { shared: shared.clone() };
        std::thread::Builder::new()
            .name("alarm".into())
            .spawn(move || shared.keep_time())
            .map_err(Error::Thread)?;
        Ok(session)
    }

    /// Does what a person asks, and saves the game.
    ///
    /// # Errors
    /// Why not, in words to show. An illegal move is recorded as an event.
    pub fn send(&self, command: Command) -> Result<(), Refusal> {
        self.shared.update(|state| state.obey(command)).expect(OPEN)
    }

    /// As [`send`](Self::send), but only if the game is still at the [stage](Snapshot::stage) that the person saw.
    pub fn send_at(&self, stage: u64, command: Command) -> Result<(), Refusal> {
        let obey = |state: &mut GameState| match state.stage() == stage {
            true => state.obey(command),
            false => Err(Refusal::Overtaken),
        };
        self.shared.update(obey).expect(OPEN)
    }

    /// The terms for playing this game again: see [`Setup::rematch`].
    pub fn rematch(&self) -> Setup {
        self.shared.lock().as_ref().expect(OPEN).rematch()
    }

    /// The game as it stands.
    pub fn snapshot(&self) -> Snapshot {
        self.shared.lock().as_ref().expect(OPEN).snapshot()
    }

    /// The game as PGN, with its clocks and Ferz's scores, for saving or review.
    pub fn pgn(&self) -> pgn::AnyGame {
        self.shared.lock().as_ref().expect(OPEN).pgn()
    }
}

const OPEN: &str = "the state stays until the session is dropped";

impl Drop for Session {
    fn drop(&mut self) {
        // The threads are not waited for, since one of them may be inside `wake`.
        let state = self.shared.lock().take();
        self.shared.changed.notify_all();
        if let Some(mut state) = state {
            let _ = state.update(|state| state.obey(Command::Suspend));
        }
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
