//! A generation's line in the log.

use super::rating::LadderMatch;

/// What one generation did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generation {
    /// From 1.
    pub number: u32,
    /// The time of the run so far, its matches included.
    pub seconds: f64,
    /// The games of self-play so far.
    pub games: u64,
    /// Their positions.
    pub positions: u64,
    /// The share of this generation's games that were drawn.
    pub drawn: f64,
    /// The value network's loss on those games, before it learnt from them.
    pub value_loss: f64,
    /// The policy's cross-entropy, likewise.
    pub policy_loss: f64,
    /// Its share of the points against the previous generation.
    pub against_previous: f64,
    /// Its match with a level, if it was rated.
    pub ladder: Option<LadderMatch>,
}
