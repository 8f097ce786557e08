//! Games through the public interface.

mod adapting;
mod explanations;
mod games;
mod resuming;
mod saving;

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ferz_play::{Command, Phase, Seat, Session, Setup, Snapshot, Strength};
use ferz_store::Store;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Seated {
    session: Session,
    woken: Receiver<()>,
}

fn setup(seat: Seat, fen: Option<&str>) -> Setup {
    let mut setup = Setup::default();
    (setup.seat, setup.strength, setup.seed, setup.paced) = (seat, Strength::Elo(2000), Some(1), false);
    fen.iter().for_each(|fen| setup.start_from_fen(fen).unwrap());
    setup
}

impl Seated {
    fn start(setup: Setup, store: Option<Store>) -> Self {
        let (wake, woken) = channel();
        Self { session: Session::start(setup, store, move || _ = wake.send(())).unwrap(), woken }
    }

    fn resume(store: Store) -> Self {
        let (wake, woken) = channel();
        Self { session: Session::resume(store, None, move || _ = wake.send(())).unwrap(), woken }
    }

    fn until(&self, holds: impl Fn(&Snapshot) -> bool) -> Snapshot {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let snapshot = self.session.snapshot();
            if holds(&snapshot) {
                return snapshot;
            }
            let left = deadline.checked_duration_since(Instant::now());
            left.and_then(|left| self.woken.recv_timeout(left).ok()).expect("the game moves on");
        }
    }

    /// Sends a command, and waits until it is a person's turn to act.
    fn send(&self, command: Command) -> Snapshot {
        self.session.send(command).unwrap();
        self.until(|now| !now.is_answer_due && !matches!(now.phase, Phase::Thinking | Phase::Checking))
    }

    fn play(&self, moves: &str) -> Snapshot {
        moves.split(' ').map(|text| self.send(Command::Type(text.into()))).reduce(|_, last| last).unwrap()
    }
}
