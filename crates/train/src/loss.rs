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

/// The squared error in expected score, and its slope in `output`.
///
/// `result_weight` is the game result's share of the target, where a sample has both a score and a result.
#[inline(always)]
pub(crate) fn loss_and_slope(output: f32, sample: &Sample, result_weight: f32) -> (f32, f32) {
    let score = sample.score().map(|score| score as f32 / OUTPUT_SCALE);
    let predicted = sigmoid(output);
    let target = match (score.map(sigmoid), sample.result()) {
        (Some(expected), Some(result)) => expected + result_weight * (result - expected),
        (expected, result) => expected.or(result).unwrap_or(predicted),
    };
    let error = predicted - target;
    let wide = sigmoid(output / WIDE_STRETCH);
    let wide_error = score.map_or(0.0, |score| wide - sigmoid(score / WIDE_STRETCH));
    let slope =
        error * predicted * (1.0 - predicted) + WIDE_WEIGHT * wide_error * wide * (1.0 - wide) / WIDE_STRETCH;
    (error * error + WIDE_WEIGHT * wide_error * wide_error, 2.0 * slope)
}
