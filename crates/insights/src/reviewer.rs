//! Reviews the games that wait, the newest first, on every core that no game needs.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ferz_formats::pgn::Game;
use ferz_review::Review;
use ferz_search::{Searcher, Signals, THREAD_STACK_BYTES};
use ferz_store::profile::Profiles;
use ferz_store::{Error, ErrorKind, GameId, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::courtesy::Courtesy;
use crate::{Survey, Whose, keep};

/// How often the caller is asked whether to go on, and the stores are watched for a move.
const TICK: Duration = Duration::from_millis(100);
/// How often games that have been added meanwhile are put in their places in the queue.
const SURVEY_TIME: Duration = Duration::from_secs(10);

/// How to review.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewer {
    /// Whose games.
    pub whose: Whose,
    /// The nodes of the first search of each position.
    pub nodes: u64,
    /// Whether games that were reviewed with fewer nodes are reviewed again, after those that have no review.
    pub deepens: bool,
    /// How many games are reviewed at once.
    pub jobs: usize,
    /// How many are reviewed at most.
    pub limit: Option<usize>,
    /// It pauses while a game is being played in any of these.
    pub yields_to: Option<Profiles>,
}

/// How far a [`Reviewer`] has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ReviewProgress")]
#[non_exhaustive]
pub struct Progress {
    /// The reviews that it has kept.
    pub reviewed: usize,
    /// The games still to come, with those in hand.
    pub left: usize,
    /// The games that could not be read or searched.
    pub failed: Vec<GameId>,
    /// Whether it is paused for a game that is being played.
    pub is_yielding: bool,
}

/// What the searching threads share.
struct Workshop {
    games: Mutex<Receiver<(GameId, Game)>>,
    is_paused: AtomicBool,
    signals: Signals,
}

/// A game's review, unless its search was stopped or has crashed.
type Outcome = (GameId, Option<Review>);

impl Default for Reviewer {
    fn default() -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            whose: Whose::Own,
            nodes: Self::USUAL_NODES,
            deepens: false,
            jobs,
            limit: None,
            yields_to: None,
        }
    }
}

impl Reviewer {
    /// Fewer than for a single review, so that two cores get through a thousand games in half an hour.
    pub const USUAL_NODES: u64 = 6_000;

    /// Reviews and keeps until no game waits. `goes_on` hears how far it has come, several times a second, and stops
    /// it by returning false; only the games in hand are then lost.
    pub fn run(&self, store: &mut Store, goes_on: impl FnMut(&Progress) -> bool) -> Result<Progress, Error> {
        let ((hand_out, games), (report, outcomes)) = (channel(), channel());
        let workshop = &Workshop { games: games.into(), is_paused: false.into(), signals: Signals::new() };
        std::thread::scope(|scope| {
            let hire = |_| {
                let (thread, report) =
                    (std::thread::Builder::new().stack_size(THREAD_STACK_BYTES), report.clone());
                thread
                    .name("review".into())
                    .spawn_scoped(scope, move || workshop.work(self.nodes, &report))
                    .ok()
            };
            let hands = (0..self.jobs.max(1)).filter_map(hire).count();
            let outcome = self.direct(store, workshop, hands, hand_out, &outcomes, goes_on);
            workshop.signals.stop();
            outcome
        })
    }

    fn direct(
        &self,
        store: &mut Store,
        workshop: &Workshop,
        hands: usize,
        hand_out: Sender<(GameId, Game)>,
        outcomes: &Receiver<Outcome>,
        mut goes_on: impl FnMut(&Progress) -> bool,
    ) -> Result<Progress, Error> {
        let (mut progress, mut courtesy) = (Progress::default(), self.yields_to.clone().map(Courtesy::new));
        let (mut queue, mut begun, mut in_hand) = (Vec::new(), HashSet::new(), 0);
        let mut surveyed = Instant::now();
        loop {
            if in_hand == 0 && queue.is_empty() || in_hand < hands && surveyed.elapsed() >= SURVEY_TIME {
                let survey = Survey::of(store, &self.whose)?;
                let shallow = survey.reviewed_under(if self.deepens { self.nodes } else { 0 });
                queue = survey.waiting.iter().copied().chain(shallow).collect();
                queue.retain(|id| !begun.contains(id));
                queue.truncate(self.limit.unwrap_or(usize::MAX).saturating_sub(begun.len()));
                queue.reverse();
                surveyed = Instant::now();
            }
            while in_hand < hands
                && let Some(id) = queue.pop()
            {
                begun.insert(id);
                match store.pgn(id) {
                    Ok(game) => in_hand += usize::from(hand_out.send((id, game)).is_ok()),
                    Err(error) if matches!(error.kind(), ErrorKind::NoSuchGame(_)) => {}
                    Err(_) => progress.failed.push(id),
                }
            }
            progress.left = queue.len() + in_hand;
            progress.is_yielding = in_hand > 0 && courtesy.as_mut().is_some_and(Courtesy::is_owed);
            workshop.is_paused.store(progress.is_yielding, Relaxed);
            if !goes_on(&progress) || in_hand == 0 {
                return Ok(progress);
            }
            let Ok((id, review)) = outcomes.recv_timeout(TICK) else { continue };
            in_hand -= 1;
            match review.map(|review| keep(store, id, &review)) {
                Some(Ok(())) => progress.reviewed += 1,
                Some(Err(error)) if matches!(error.kind(), ErrorKind::NoSuchGame(_)) => {}
                Some(Err(error)) => return Err(error),
                None => progress.failed.push(id),
            }
        }
    }
}

impl Workshop {
    fn work(&self, nodes: u64, report: &Sender<Outcome>) {
        let next = || self.games.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let pause = |_, _| {
            while self.is_paused.load(Relaxed) && !self.signals.is_stopped() {
                std::thread::sleep(TICK);
            }
        };
        // A thread that gets no game needs no hash table.
        let mut searcher = None;
        while let Some((id, game)) = next() {
            let search =
                || Review::of(&game, searcher.get_or_insert_with(Searcher::new), nodes, &self.signals, pause);
            let review = catch_unwind(AssertUnwindSafe(search)).ok().and_then(Result::ok);
            let _ = report.send((id, review));
        }
    }
}
