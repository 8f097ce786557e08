//! How wrong an output is.

use ferz_nn::internals::OUTPUT_SCALE;

use crate::Sample;

/// The main term cannot tell one won position from another, so a second, flatter curve does.
const WIDE_STRETCH: f32 = 4.0;
const WIDE_WEIGHT: f32 = 0.15;

#[inline(always)]
pub(crate) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// How an output misses its target, on the main curve and on the flatter one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Miss {
    /// In expected score.
    pub(crate) errors: [f32; 2],
    /// The loss's slope in the output, for each unit of those.
    leverage: [f32; 2],
}

impl Miss {
    /// `result_weight` is the game result's share of the target, where a sample has both a score and a result.
    #[inline(always)]
    pub(crate) fn new(output: f32, sample: &Sample, result_weight: f32) -> Self {
        let score = sample.score().map(|score| score as f32 / OUTPUT_SCALE);
        let (predicted, wide) = (sigmoid(output), sigmoid(output / WIDE_STRETCH));
        let target = match (score.map(sigmoid), sample.result()) {
            (Some(expected), Some(result)) => expected + result_weight * (result - expected),
            (expected, result) => expected.or(result).unwrap_or(predicted),
        };
        Self {
            errors: [predicted - target, score.map_or(0.0, |score| wide - sigmoid(score / WIDE_STRETCH))],
            leverage: [
                2.0 * predicted * (1.0 - predicted),
                2.0 * WIDE_WEIGHT * wide * (1.0 - wide) / WIDE_STRETCH,
            ],
        }
    }

    #[inline(always)]
    pub(crate) fn loss(self) -> f32 {
        self.errors[0] * self.errors[0] + WIDE_WEIGHT * self.errors[1] * self.errors[1]
    }

    /// The loss's slope in the output.
    #[inline(always)]
    pub(crate) fn slope(self) -> f32 {
        self.errors[0] * self.leverage[0] + self.errors[1] * self.leverage[1]
    }
}
