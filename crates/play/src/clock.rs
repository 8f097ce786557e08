//! The two clocks.

use std::time::{Duration, Instant};

use ferz_chess::Color;
use ferz_formats::TimeControl;

/// The time of both sides, which is measured even in a game without clocks.
#[derive(Debug)]
pub(crate) struct Timer {
    /// As they stood when the timer was last stopped.
    pub left: Option<[Duration; 2]>,
    /// On the present move, likewise.
    pub spent: Duration,
    /// Since when it has run, and for whose clock if for any.
    running: Option<(Instant, Option<Color>)>,
}

impl Timer {
    pub fn new(left: Option<[Duration; 2]>) -> Self {
        Self { left, spent: Duration::ZERO, running: None }
    }

    pub fn start(&mut self, charged: Option<Color>) {
        self.running = Some((Instant::now(), charged));
    }

    pub fn stop(&mut self) {
        self.left = self.left_now();
        self.spent = self.spent_now();
        self.running = None;
    }

    pub fn spent_now(&self) -> Duration {
        self.spent.saturating_add(self.running.map_or(Duration::ZERO, |(since, _)| since.elapsed()))
    }

    pub fn charged(&self) -> Option<Color> {
        self.running?.1
    }

    pub fn left_now(&self) -> Option<[Duration; 2]> {
        let mut left = self.left?;
        if let Some((since, Some(side))) = self.running {
            left[side.index()] = left[side.index()].saturating_sub(since.elapsed());
        }
        Some(left)
    }

    /// When the running clock's flag falls.
    pub fn flag_fall(&self) -> Option<Instant> {
        let (since, side) = self.running?;
        since.checked_add(self.left?[side?.index()])
    }

    /// When the present move will have taken `time`.
    pub fn when_spent(&self, time: Duration) -> Option<Instant> {
        self.running?.0.checked_add(time.saturating_sub(self.spent))
    }

    /// Adds what `side` earns by a move after `made` others, and returns its time.
    pub fn credit(&mut self, side: Color, control: &TimeControl, made: u32) -> Option<Duration> {
        let left = &mut self.left.as_mut()?[side.index()];
        *left = left.saturating_add(control.earned(made));
        Some(*left)
    }
}
