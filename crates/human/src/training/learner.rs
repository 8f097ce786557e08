//! The network in training: its weights, and the optimiser that moves them.

use bytemuck::{cast_slice, cast_slice_mut};
use fastrand::Rng;
use ferz_nn::Level;
use ferz_nn::internals::{Simd, SimdTask};
use rayon::prelude::*;

use super::gradient::{Gradient, Transposed};
use crate::matrix::{TILE, Tile};
use crate::network::{NARROW, PARTS, TILES, WIDE, Weights};

pub(super) const BATCH: usize = 1024;
/// A thread with fewer samples than this would spend more time on its sum than it saves.
const LEAST_FOR_A_THREAD: usize = 256;
/// For the table, the dense layers and the linear part.
const RATES: [f32; 3] = [0.0045, 0.0015, 0.01];
const DECAYS: [f32; 3] = [0.1, 0.1, 0.01];
const MOMENTUM: f32 = 0.9;
const MEMORY_OF_SQUARES: f32 = 0.995;
/// Added to the size of a batch's gradient, so that a row which is seldom seen takes small steps.
const DAMPING: [f32; 3] = [0.05, 0.001, 1.0];
const WARM_UP_STEPS: f32 = 60.0;
/// The rate falls to nothing over this share of the run.
const COOL_DOWN: f32 = 0.7;

/// AdamW, with one mean square for each tile outside the linear part.
pub(super) struct Learner {
    pub weights: Weights,
    momenta: Weights,
    squares: Vec<f32>,
    pub steps: u64,
    gradients: Vec<Gradient>,
}

impl Learner {
    pub fn new(seed: u64) -> Self {
        let (mut weights, mut rng) = (Weights::zeroed(), Rng::with_seed(seed));
        let parts = weights.parts_mut();
        let mut scatter = |numbers: &mut [f32], deviation: f32| {
            numbers.iter_mut().for_each(|number| *number = (rng.f32() - 0.5) * 12f32.sqrt() * deviation);
        };
        scatter(cast_slice_mut(parts.table), 0.03);
        scatter(cast_slice_mut(parts.board), 0.5 / (WIDE as f32).sqrt());
        scatter(cast_slice_mut(parts.layers), 0.7 / (NARROW as f32).sqrt());
        scatter(cast_slice_mut(parts.output), 0.5 / (NARROW as f32).sqrt());
        let threads = rayon::current_num_threads().min(BATCH / LEAST_FOR_A_THREAD);
        let (squares, gradients) =
            (vec![0.0; PARTS[1] + (TILES - PARTS[1]) * TILE], (0..threads).map(|_| Gradient::new()));
        Self { weights, momenta: Weights::zeroed(), squares, steps: 0, gradients: gradients.collect() }
    }

    /// Learns from one batch, `done` of the way through the run. Gives the sum of its losses.
    pub fn step(&mut self, samples: &[&[u8]], done: f32, seed: u64) -> f64 {
        let (weights, transposed) = (&self.weights, Transposed::of(&self.weights));
        let shares = samples.par_chunks(samples.len().div_ceil(self.gradients.len()).max(1));
        shares.zip(&mut self.gradients).enumerate().for_each(|(thread, (samples, gradient))| {
            gradient.add(weights, &transposed, samples, seed.wrapping_add(thread as u64));
        });
        self.steps += 1;
        let pace = (self.steps as f32 / WARM_UP_STEPS).min((1.0 - done) / COOL_DOWN).clamp(0.0, 1.0);
        Level::for_training().run(Update(self, pace));
        self.gradients.iter_mut().map(|gradient| std::mem::take(&mut gradient.loss)).sum()
    }

    /// All that a later run needs to go on.
    pub fn to_bytes(&self) -> Vec<u8> {
        [
            &self.steps.to_le_bytes(),
            cast_slice(&self.weights.0),
            cast_slice(&self.momenta.0),
            cast_slice(&self.squares),
        ]
        .concat()
    }

    /// Takes up what [`to_bytes`](Self::to_bytes) gave, if this is that.
    pub fn restore(&mut self, bytes: &[u8]) {
        let Some((steps, mut rest)) = bytes.split_first_chunk() else { return };
        let parts: [&mut [u8]; 3] = [
            cast_slice_mut(&mut self.weights.0),
            cast_slice_mut(&mut self.momenta.0),
            cast_slice_mut(&mut self.squares),
        ];
        if parts.iter().map(|part| part.len()).sum::<usize>() != rest.len() {
            return;
        }
        for part in parts {
            part.copy_from_slice(rest.split_off(..part.len()).unwrap_or_default());
        }
        self.steps = u64::from_le_bytes(*steps);
    }
}

struct Update<'a>(&'a mut Learner, f32);

impl SimdTask for Update<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        /// Keeps the momentum of an unused row from becoming subnormal, which is slow.
        const TINY: f32 = 1e-12;
        let Self(Learner { weights, momenta, squares, steps, gradients }, pace) = self;
        let warmed = 1.0 - MEMORY_OF_SQUARES.powi((*steps).min(100_000) as i32);
        let mut squares = squares.iter_mut();
        for (index, (weights, momenta)) in weights.0.iter_mut().zip(momenta.0.iter_mut()).enumerate() {
            let mut slopes = Tile([TINY; TILE]);
            for gradient in gradients.iter_mut() {
                slopes.add_scaled::<true>(&std::mem::replace(&mut gradient.sum.0[index], Tile::ZERO), 1.0);
            }
            let part = usize::from(index >= PARTS[0]) + usize::from(index >= PARTS[1]);
            let rate = pace * RATES[part];
            let mut stride = |square: f32| {
                squares.next().map_or(0.0, |mean| {
                    *mean += (1.0 - MEMORY_OF_SQUARES) * (square - *mean);
                    rate / ((*mean / warmed).sqrt() + DAMPING[part])
                })
            };
            let strides = if part == 2 {
                slopes.0.map(|slope| stride(slope * slope))
            } else {
                [stride(slopes.dot(&slopes) / TILE as f32); TILE]
            };
            let kept = 1.0 - rate * DECAYS[part];
            for (lane, stride) in strides.into_iter().enumerate() {
                momenta.0[lane] += (1.0 - MOMENTUM) * (slopes.0[lane] - momenta.0[lane]);
                weights.0[lane] = weights.0[lane] * kept - stride * momenta.0[lane];
            }
        }
    }
}
