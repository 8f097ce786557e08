//! WinBoard's time controls.

use std::time::Duration;

use ferz_formats::{TimeControl, TimeControlTag};
use ferz_search::Limits;
use ferz_variants::{Game, Move};

use crate::engine::Engine;

/// WinBoard's own default.
const USUAL: TimeControl = TimeControl::new(Duration::from_secs(300), Duration::ZERO).with_period(40);

pub(super) struct Clock {
    /// From `level`.
    level: Option<TimeControl>,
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

impl Clock {
    pub(super) fn new() -> Self {
        let remaining_millis = millis(USUAL.base);
        Self { level: None, per_move: None, depth: None, node_rate: None, remaining_millis, first_ply: 0 }
    }

    fn control(&self) -> TimeControl {
        self.level.unwrap_or(USUAL)
    }

    /// What the GUI has asked for, if anything, and unless its seconds stand for nodes.
    pub(super) fn tag(&self) -> Option<TimeControlTag> {
        let level = self.level.map(|level| TimeControlTag::Periods(vec![level]));
        self.per_move.map(TimeControlTag::PerMove).or(level).filter(|_| self.node_rate.is_none())
    }

    pub(super) fn set_level(&mut self, level: TimeControl, game: &Game) {
        self.level = Some(level);
        self.per_move = None;
        self.remaining_millis = millis(level.base);
        self.first_ply = game.ply();
    }

    pub(super) fn new_game(&mut self) {
        *self = Self {
            level: self.level,
            per_move: self.per_move,
            remaining_millis: millis(self.control().base),
            ..Self::new()
        };
    }

    fn moves_made(&self, game: &Game) -> u32 {
        (game.ply().saturating_sub(self.first_ply) / 2) as u32
    }

    /// Keeps our own clock, for GUIs that send no `time`. `game` is as it was before the move.
    pub(super) fn spend(&mut self, time: Duration, game: &Game) {
        let earned = millis(self.control().earned(self.moves_made(game)));
        self.remaining_millis = self.remaining_millis.saturating_sub(millis(time)).saturating_add(earned);
    }

    pub(super) fn limits(&self, engine: &Engine, game: &Game) -> Limits<Move> {
        /// With a clock that counts nodes, the share of it to spend when no control is in sight.
        const MOVES_AHEAD: u32 = 25;
        let control = self.control();
        let clock = engine.clock(
            self.remaining_millis,
            control.increment,
            control.moves_to_go(self.moves_made(game)),
        );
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
