//! WinBoard's time controls.

use std::time::Duration;

use ferz_search::Limits;
use ferz_variants::{Game, Move};

use crate::engine::Engine;

pub(super) struct TimeControl {
    /// Moves in each period; 0 for the whole game.
    moves: u32,
    base: Duration,
    increment: Duration,
    /// `st`, which replaces the above.
    pub(super) per_move: Option<Duration>,
    pub(super) depth: Option<u32>,
    /// Nodes that count as one second.
    pub(super) node_rate: Option<u64>,
    pub(super) remaining_millis: i64,
    /// The ply at which the first period began.
    first_ply: usize,
}

fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

impl TimeControl {
    /// WinBoard's own default: 40 moves in 5 minutes.
    pub(super) fn new() -> Self {
        let base = Duration::from_secs(300);
        Self {
            moves: 40,
            base,
            increment: Duration::ZERO,
            per_move: None,
            depth: None,
            node_rate: None,
            remaining_millis: millis(base),
            first_ply: 0,
        }
    }

    pub(super) fn set_level(&mut self, moves: u32, base: Duration, increment: Duration, game: &Game) {
        (self.moves, self.base, self.increment, self.per_move) = (moves, base, increment, None);
        (self.remaining_millis, self.first_ply) = (millis(base), game.ply());
    }

    pub(super) fn new_game(&mut self) {
        (self.remaining_millis, self.first_ply, self.depth, self.node_rate) =
            (millis(self.base), 0, None, None);
    }

    fn moves_to_go(&self, game: &Game) -> Option<u32> {
        let played = (game.ply().saturating_sub(self.first_ply) / 2) as u32;
        (self.moves > 0).then(|| self.moves - played % self.moves)
    }

    /// Keeps our own clock, for GUIs that send no `time`. `game` is as it was before the move.
    pub(super) fn spend(&mut self, time: Duration, game: &Game) {
        let new_period = if self.moves_to_go(game) == Some(1) { self.base } else { Duration::ZERO };
        let gained = millis(self.increment.saturating_add(new_period));
        self.remaining_millis = self.remaining_millis.saturating_sub(millis(time)).saturating_add(gained);
    }

    pub(super) fn limits(&self, engine: &Engine, game: &Game) -> Limits<Move> {
        /// With a clock that counts nodes, the share of it to spend when no control is in sight.
        const MOVES_AHEAD: u32 = 25;
        let clock = engine.clock(self.remaining_millis, self.increment, self.moves_to_go(game));
        let mut limits = Limits::default();
        limits.depth = self.depth;
        match (self.node_rate, self.per_move) {
            (Some(rate), per_move) => {
                let share = clock.remaining / clock.moves_to_go.unwrap_or(MOVES_AHEAD).saturating_add(1);
                let time = per_move.unwrap_or(share.saturating_add(clock.increment).min(clock.remaining / 2));
                limits.nodes = Some((time.as_secs_f64() * rate as f64) as u64);
            }
            (None, Some(time)) => limits.move_time = Some(engine.move_time(time)),
            (None, None) => limits.clock = Some(clock),
        }
        limits
    }
}
