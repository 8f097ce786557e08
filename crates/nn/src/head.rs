//! The small floating-point layers that turn sixteen sums into a score.
//!
//! Every sum is taken in a fixed order and without fused multiply-adds, so all CPUs get the same bits.

use bytemuck::{Pod, Zeroable};

/// What stands for 1 in the 8-bit weights that follow the accumulators.
pub const L1_WEIGHT_ONE: f32 = 64.0;
/// Neurons in the first layer after the accumulators.
pub const L1: usize = 16;
/// Neurons in the second, which reads each of the first twice: clipped, and squared.
pub const L2: usize = 32;

/// What a product of 1 times a weight of 1 adds to an integer sum.
const SUM_ONE: f32 = 127.0 * L1_WEIGHT_ONE;

/// The floating-point parameters of one head.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
#[expect(missing_docs)]
pub struct Head {
    pub l1_bias: [f32; L1],
    /// By input, then output.
    pub l2_weights: [[f32; L2]; 2 * L1],
    pub l2_bias: [f32; L2],
    pub output_weights: [f32; L2],
    /// From the first layer straight to the output, unclipped, so that lopsided scores need not saturate.
    pub skip_weights: [f32; L1],
    /// Only the first is used; the rest fill the cache line.
    pub output_bias: [f32; 16],
}

/// What each layer of a head computed.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs)]
pub struct Activations {
    /// Before clipping.
    pub l1: [f32; L1],
    pub l2_inputs: [f32; 2 * L1],
    /// After clipping.
    pub l2: [f32; L2],
    pub output: f32,
}

#[inline(always)]
fn clip(value: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < 1.0 { value } else { 1.0 }
}

impl Head {
    /// Runs the head on the first layer's integer sums.
    #[inline(always)]
    pub fn run_quantised(&self, sums: [i32; L1]) -> Activations {
        let mut scaled = [0.0; L1];
        for (scaled, sum) in scaled.iter_mut().zip(sums) {
            *scaled = sum as f32 * (1.0 / SUM_ONE);
        }
        self.run(scaled)
    }

    /// Runs the head on the first layer's sums.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "lanes of several arrays")]
    pub fn run(&self, mut l1: [f32; L1]) -> Activations {
        let mut l2_inputs = [0.0; 2 * L1];
        for lane in 0..L1 {
            l1[lane] += self.l1_bias[lane];
            l2_inputs[lane] = clip(l1[lane]);
            l2_inputs[L1 + lane] = clip(l1[lane] * l1[lane]);
        }
        let (mut from_clipped, mut from_squared) = (self.l2_bias, [0.0; L2]);
        for input in 0..L1 {
            for lane in 0..L2 {
                from_clipped[lane] += l2_inputs[input] * self.l2_weights[input][lane];
            }
            for lane in 0..L2 {
                from_squared[lane] += l2_inputs[L1 + input] * self.l2_weights[L1 + input][lane];
            }
        }
        let mut l2 = [0.0; L2];
        for lane in 0..L2 {
            l2[lane] = clip(from_clipped[lane] + from_squared[lane]);
        }
        let mut terms = [0.0; L1];
        for lane in 0..L1 {
            terms[lane] = l2[lane] * self.output_weights[lane]
                + l2[L1 + lane] * self.output_weights[L1 + lane]
                + l1[lane] * self.skip_weights[lane];
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                terms[lane] += terms[lane + half];
            }
        }
        Activations { l1, l2_inputs, l2, output: terms[0] + self.output_bias[0] }
    }
}
