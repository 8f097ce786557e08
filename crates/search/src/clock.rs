//! How long to think.

use std::time::Duration;

use crate::limits::Clock;
use crate::tunables as tuned;

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Start no iteration after this, scaled by [`Confidence::time_factor`].
    pub(crate) soft: Duration,
    /// Stop at once after this.
    pub(crate) hard: Duration,
}

fn percent(value: i32) -> f64 {
    f64::from(value) / 100.0
}

impl Budget {
    pub(crate) fn new(clock: &Clock, move_number: u32) -> Self {
        /// With no increment every later move costs its overhead too: keep that much back for so many.
        const RESERVED_MOVES: u32 = 20;
        /// Seconds kept in hand while living on the increment, since a busy machine can stall any move.
        const STALL: f64 = 0.08;
        /// Longer clocks change nothing, and would overflow.
        const LONGEST: Duration = Duration::from_secs(1 << 30);

        let [remaining, increment, overhead] =
            [clock.remaining, clock.increment, clock.overhead].map(|time| time.min(LONGEST).as_secs_f64());
        let available = (remaining - overhead).max(remaining / 10.0);
        let usable = if increment > 0.0 { (available - STALL).max(available / 2.0) } else { available };
        let later_moves =
            f64::from(clock.moves_to_go.map_or(RESERVED_MOVES, |moves| moves.min(RESERVED_MOVES)));
        let reserve = (overhead - increment).max(0.0) * (later_moves - 1.0).max(0.0);
        let spendable = (usable - reserve).max(usable / 4.0);

        let progress =
            f64::from(move_number) / (f64::from(move_number) + f64::from(tuned::time_share_half_move()));
        let (start, late) = (tuned::time_share_start_permille(), tuned::time_share_late_permille());
        let open_ended = (f64::from(start) + f64::from(late - start) * progress) / 1000.0;
        let (share, hard_share) = match clock.moves_to_go.filter(|&moves| moves > 0).map(f64::from) {
            // No one move may starve those left before the control.
            Some(moves) => (1.0 / (moves + 1.0).min(1.0 / open_ended), (3.0 / (moves + 2.0)).max(0.25)),
            // With nothing coming in, the clock has to last through a long ending.
            None if increment == 0.0 => (f64::from(start) / 1000.0, 0.25),
            None => (open_ended, 1.0),
        };
        let usual = spendable * share + increment * percent(tuned::time_increment_percent());
        let soft = usual * f64::from(clock.pace) / 100.0;
        let most =
            usable * percent(tuned::time_hard_percent()).min(hard_share + increment / usable.max(1e-9));
        let hard = most.min(soft * f64::from(tuned::time_hard_multiple()));
        Self { soft: Duration::from_secs_f64(soft.min(hard)), hard: Duration::from_secs_f64(hard) }
    }

    /// Whether there is time for more threads than one. On a busy machine, waiting for a helper to stop takes
    /// a slice of the scheduler's time, which a shorter move cannot spare.
    pub(crate) fn affords_helpers(&self) -> bool {
        const SCHEDULER_SLICE: Duration = Duration::from_millis(4);
        self.soft >= SCHEDULER_SLICE
    }
}

/// How settled the search is after an iteration.
pub(crate) struct Confidence {
    /// The best move's share of the nodes.
    pub(crate) effort: f64,
    /// Iterations for which the best move has stood.
    pub(crate) stable_iterations: i32,
    /// How often another move took the lead within the iteration.
    pub(crate) lead_changes: i32,
    /// How far the score lies below recent ones.
    pub(crate) score_drop: i32,
}

impl Confidence {
    pub(crate) fn time_factor(&self) -> f64 {
        let (base, floor) = (tuned::time_effort_base_percent(), tuned::time_effort_floor_percent());
        let effort = percent(base) - percent(base - floor) * self.effort;
        let stability =
            tuned::time_unstable_percent() - tuned::time_stability_step_percent() * self.stable_iterations;
        let trend =
            tuned::time_steady_percent() + self.score_drop.max(-10) * tuned::time_falling_permille() / 10;
        let unrest =
            100 + self.lead_changes.min(tuned::time_changes_counted()) * tuned::time_change_percent();
        effort
            * percent(unrest)
            * percent(stability.max(tuned::time_stable_percent()))
            * percent(trend.min(tuned::time_falling_cap_percent()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(remaining: u64, increment: u64, overhead: u64, moves_to_go: Option<u32>) -> (f64, f64) {
        let mut clock = Clock::new(Duration::from_millis(remaining), Duration::from_millis(increment));
        (clock.overhead, clock.moves_to_go) = (Duration::from_millis(overhead), moves_to_go);
        let budget = Budget::new(&clock, 30);
        (budget.soft.as_secs_f64() * 1000.0, budget.hard.as_secs_f64() * 1000.0)
    }

    #[test]
    fn the_increment_is_not_spent_before_it_arrives() {
        assert!(budget(1, 2000, 10, None).1 < 1.0);
    }

    #[test]
    fn a_move_on_the_increment_leaves_room_for_a_stall() {
        let (soft, hard) = budget(130, 20, 10, None);
        assert!(soft > 15.0 && hard < 50.0, "{soft} {hard}");
    }

    #[test]
    fn the_last_move_before_the_control_gets_a_fair_part() {
        let (soft, hard) = budget(60, 0, 10, Some(1));
        assert!(soft >= 20.0 && hard < 50.0, "{soft} {hard}");
    }

    #[test]
    fn sudden_death_keeps_a_small_positive_budget() {
        let (soft, hard) = budget(700, 0, 20, None);
        assert!(soft > 2.0 && hard < 200.0, "{soft} {hard}");
    }

    #[test]
    fn only_a_time_scramble_does_without_helpers() {
        let affords = |remaining, increment| {
            let clock = Clock::new(Duration::from_millis(remaining), Duration::from_millis(increment));
            Budget::new(&clock, 30).affords_helpers()
        };
        assert!(affords(100, 10) && affords(2000, 0));
        assert!(!affords(50, 2) && !affords(50, 0));
    }

    #[test]
    fn no_clock_is_overdrawn() {
        for remaining in [0, 1, 9, 11, 500, 3_000_000_000, u64::MAX] {
            for increment in [0, 20, u64::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(40), Some(u32::MAX)] {
                    let (soft, hard) = budget(remaining, increment, 10, moves_to_go);
                    assert!(soft <= hard && hard <= remaining as f64 * 0.85);
                }
            }
        }
    }
}
