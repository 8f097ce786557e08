//! What ends a search.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ferz_chess::Move;
// The standard library's, except in a browser, where that has no clock.
use web_time::Instant;

/// What to search and when to stop. The first limit reached counts; with none, the search ends only on
/// [`Signals::stop`] or at the greatest depth. `M` is the type of a move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits<M = Move> {
    /// Iterations to finish.
    pub depth: Option<u32>,
    /// Stop at once at this many nodes.
    pub nodes: Option<u64>,
    /// Start no new iteration after this many nodes.
    pub soft_nodes: Option<u64>,
    /// Stop on finding a mate in this many moves, or twenty plies beyond its length.
    pub mate: Option<u32>,
    /// Think for this long.
    pub move_time: Option<Duration>,
    /// Budget from the mover's clock.
    pub clock: Option<Clock>,
    /// Consider only these moves, unless none of them is legal.
    pub root_moves: Vec<M>,
    /// The number of best lines to find; 0 means 1.
    pub lines: usize,
    /// The centipawns by which the side to move would rather avoid a draw; negative to seek one. A search
    /// with another contempt than the last, or for the other side, starts with an empty hash table.
    pub contempt: i32,
    /// In chess, the centipawns that the side to move would give to keep each queen's worth of the opponent's
    /// pieces on the board. Changing it empties the hash table, as contempt does.
    pub trade_aversion: i32,
}

impl<M> Default for Limits<M> {
    fn default() -> Self {
        Self {
            depth: None,
            nodes: None,
            soft_nodes: None,
            mate: None,
            move_time: None,
            clock: None,
            root_moves: Vec::new(),
            lines: 0,
            contempt: 0,
            trade_aversion: 0,
        }
    }
}

impl<M: Copy> Limits<M> {
    /// The same limits for a search of chess.
    pub fn to_chess(&self) -> Limits
    where
        M: TryInto<Move>,
    {
        self.map_moves(|mv| mv.try_into().ok())
    }

    pub(crate) fn map_moves<N>(&self, map: impl Fn(M) -> Option<N>) -> Limits<N> {
        let Self {
            depth, nodes, soft_nodes, mate, move_time, clock, lines, contempt, trade_aversion, ..
        } = *self;
        let root_moves = self.root_moves.iter().copied().filter_map(map).collect();
        Limits {
            depth,
            nodes,
            soft_nodes,
            mate,
            move_time,
            clock,
            root_moves,
            lines,
            contempt,
            trade_aversion,
        }
    }
}

impl<M> Limits<M> {
    /// Only a depth.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Only a number of nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// Time left.
    pub remaining: Duration,
    /// Time added after each move.
    pub increment: Duration,
    /// Moves until more time is added, if any is.
    pub moves_to_go: Option<u32>,
    /// Time lost between the engine and the clock on each move.
    pub overhead: Duration,
    /// The share of the usual budget to spend, in percent.
    pub pace: u32,
}

impl Clock {
    /// A sudden-death or increment clock with no overhead.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None, overhead: Duration::ZERO, pace: 100 }
    }
}

/// Lets another thread steer one search. The search's time counts from when this is made.
#[derive(Debug)]
pub struct Signals {
    created: Instant,
    stopped: AtomicBool,
    /// When our own clock began to run; not yet, while pondering.
    clock_start: Mutex<Option<Instant>>,
    pause: Option<fn()>,
}

impl Signals {
    /// For a search whose clock runs from now.
    pub fn new() -> Self {
        let created = Instant::now();
        Self { created, stopped: AtomicBool::new(false), clock_start: Mutex::new(Some(created)), pause: None }
    }

    /// For a search on the opponent's time, which ignores time limits until [`ponder_hit`](Self::ponder_hit).
    pub fn pondering() -> Self {
        Self { clock_start: Mutex::new(None), ..Self::new() }
    }

    /// Has the search call `pause` every few milliseconds or sooner. Where there is no other thread, that can steer it.
    #[must_use]
    pub fn with_pause(self, pause: fn()) -> Self {
        Self { pause: Some(pause), ..self }
    }

    /// Ends the search, even if it has not begun. It still yields a move.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub(crate) fn pause(&self) {
        self.pause.inspect(|pause| pause());
    }

    /// Starts our clock: the opponent has played the expected move.
    pub fn ponder_hit(&self) {
        self.clock_start.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(Instant::now);
    }

    /// Whether the search is on the opponent's time.
    pub fn is_pondering(&self) -> bool {
        self.on_our_clock().is_none()
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.created.elapsed()
    }

    pub(crate) fn on_our_clock(&self) -> Option<Duration> {
        self.clock_start.lock().unwrap_or_else(PoisonError::into_inner).map(|start| start.elapsed())
    }
}

impl Default for Signals {
    fn default() -> Self {
        Self::new()
    }
}
