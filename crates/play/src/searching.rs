//! The threads that search: one for Ferz's own moves, and one at full strength for advice.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use ferz_player::Player;
use ferz_search::{Analysis, Bound, Limits, Line, Progress, Searcher, Signals, THREAD_STACK_BYTES};
use ferz_variants::{Game, Move};

/// The first iterations come too quickly, and swing too much, to be worth showing.
const FIRST_SHOWN_DEPTH: u32 = 6;

pub(crate) enum Work {
    /// Choose Ferz's move.
    Choose(Player),
    /// Find the best line.
    Search,
    /// The same, telling of each iteration.
    Watch,
    /// Compare the last move with the best.
    Compare,
}

pub(crate) enum Finding {
    Progress(Line<Move>),
    Done(Analysis<Move>),
    /// Ferz's move, and how long a person would take over it.
    Chosen(Analysis<Move>, Duration),
    Compared {
        best: Line<Move>,
        played: Line<Move>,
    },
    /// A search thread panicked. The stopgap has a legal move.
    Crashed {
        cause: String,
        stopgap: Analysis<Move>,
    },
}

/// Names a search, and stops it when dropped.
#[derive(Debug)]
pub(crate) struct Ticket(pub Arc<Signals>);

impl Ticket {
    pub fn is_for(&self, signals: &Arc<Signals>) -> bool {
        Arc::ptr_eq(&self.0, signals)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.stop();
    }
}

struct Job {
    work: Work,
    game: Game,
    limits: Limits<Move>,
    signals: Arc<Signals>,
}

/// A thread with a searcher of its own. It ends when this is dropped and its search has stopped.
pub(crate) struct Worker(Sender<Job>);

impl Worker {
    pub fn spawn(name: &str, tell: impl Fn(&Arc<Signals>, Finding) + Send + 'static) -> io::Result<Self> {
        let (jobs, queue) = channel::<Job>();
        std::thread::Builder::new().name(name.into()).stack_size(THREAD_STACK_BYTES).spawn(move || {
            // A game that needs no search takes no memory for one.
            let mut searcher = None;
            for job in queue {
                let signals = job.signals.clone();
                let finding =
                    job.survive(searcher.get_or_insert_with(Searcher::new), |news| tell(&signals, news));
                tell(&signals, finding);
            }
        })?;
        Ok(Self(jobs))
    }

    pub fn start(&self, work: Work, game: Game, limits: Limits<Move>, signals: Signals) -> Ticket {
        let signals = Arc::new(signals);
        // This fails only after a panic, which has been reported.
        let _ = self.0.send(Job { work, game, limits, signals: signals.clone() });
        Ticket(signals)
    }
}

impl Job {
    fn survive(self, searcher: &mut Searcher, tell: impl Fn(Finding)) -> Finding {
        let game = self.game.clone();
        searcher.catch_crash(|searcher| self.run(searcher, tell)).unwrap_or_else(|crash| Finding::Crashed {
            cause: crash.to_string(),
            stopgap: searcher.emergency_move(&game, &[]),
        })
    }

    fn run(self, searcher: &mut Searcher, tell: impl Fn(Finding)) -> Finding {
        let Self { work, mut game, mut limits, signals } = self;
        match work {
            Work::Choose(player) => {
                let choice = player.choose(searcher, &game, &limits, &signals, |_| {});
                let pause = player.thinking_time(&game, &choice, limits.clock);
                Finding::Chosen(choice, pause)
            }
            Work::Search => Finding::Done(searcher.search_with(&game, &limits, &signals, |_| {})),
            Work::Watch => Finding::Done(searcher.search_with(&game, &limits, &signals, |progress| {
                if let Progress::Lines(Analysis { lines, .. }) = progress
                    && let Some(line) = lines.first()
                    && line.depth >= FIRST_SHOWN_DEPTH
                    && line.bound == Bound::Exact
                {
                    tell(Finding::Progress(line.clone()));
                }
            })),
            Work::Compare => {
                let mv = game.undo();
                let mut first_line = |limits: &Limits<Move>| {
                    searcher.search_with(&game, limits, &signals, |_| {}).lines.swap_remove(0)
                };
                let best = first_line(&limits);
                limits.root_moves.extend(mv);
                let played =
                    if best.moves.first() == mv.as_ref() { best.clone() } else { first_line(&limits) };
                Finding::Compared { best, played }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_a_search_is_a_finding() {
        let job = Job {
            work: Work::Watch,
            game: Game::default(),
            limits: Limits::default(),
            signals: Arc::default(),
        };
        let finding = job.survive(&mut Searcher::new(), |_| panic!("on purpose"));
        let Finding::Crashed { cause, stopgap } = finding else { panic!("the search went on") };
        assert!(cause.contains("on purpose") && stopgap.best_move().is_some());
    }
}
