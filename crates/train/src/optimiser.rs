//! AdamW: turns the threads' gradients into new weights, and empties them.
//!
//! The threats' rows have no momentum: most are met seldom, so it would hold their steps back for long.

use std::sync::Mutex;

use bytemuck::cast_slice_mut;
use ferz_nn::Level;
use ferz_nn::internals::{
    ACCUMULATOR_ONE, Block, FEATURES, HugeSlice, L1_WEIGHT_ONE, LANES, Simd, SimdTask, THREAT_ROWS,
    prefetch_far,
};
use rayon::prelude::*;

use crate::backprop::{FEATURE_GRADIENT_UNIT, Gradients, L1_GRADIENT_UNIT};
use crate::model::{Model, Quantised, Tensor, quantise_row, quantise_threat_slice};
use crate::threat_slopes::{SLICE, Slopes};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Gradients are sums over a batch, so this is tiny.
const EPSILON: f32 = 1e-5;
/// Keeps the running means of dead weights from becoming denormal, which is slow.
const TINY: f32 = 1e-18;
const WEIGHT_DECAY: f32 = 0.01;
/// 32 pieces times twice this still fit a 16-bit accumulator.
const LARGEST_FEATURE_WEIGHT: f32 = 1.98;
const LARGEST_THREAT_WEIGHT: f32 = 127.0 / ACCUMULATOR_ONE as f32;
const LARGEST_L1_WEIGHT: f32 = 127.0 / L1_WEIGHT_ONE;
const LARGEST_HEAD_WEIGHT: f32 = 16.0;
/// A fixed-point sum beyond this counts as near overflow.
const CROWDED: u16 = 20_000;

/// Part of a [`Tensor`].
struct Weights<'a> {
    values: &'a mut [f32],
    means: &'a mut [f32],
    squares: &'a mut [f32],
}

impl<'a> Weights<'a> {
    #[inline(always)]
    fn rows(self, length: usize) -> impl Iterator<Item = Weights<'a>> {
        let moments = self.means.chunks_exact_mut(length).zip(self.squares.chunks_exact_mut(length));
        let row = |(values, (means, squares))| Weights { values, means, squares };
        self.values.chunks_exact_mut(length).zip(moments).map(row)
    }
}

impl Tensor {
    fn all(&mut self) -> Weights<'_> {
        Weights { values: &mut self.values, means: &mut self.means, squares: &mut self.squares }
    }
}

/// Room to sum one slice of the threats' gradients, for each thread. It is all zeros between updates.
pub(crate) type SliceSums = Vec<HugeSlice<Slopes>>;

/// One update's settings.
#[derive(Clone, Copy)]
pub(crate) struct Update {
    /// Corrected for the young means of squares.
    rate: f32,
    /// Corrected for the young means of gradients as well.
    momentum_rate: f32,
    shrink: f32,
    /// What the fixed-point gradients were multiplied by.
    scale: f32,
}

impl Update {
    /// `step` counts from 1.
    pub(crate) fn new(rate: f32, step: u64, scale: f32) -> Self {
        let unbias = |decay: f32| 1.0 - decay.powf(step as f32);
        let corrected = rate * unbias(SQUARE_DECAY).sqrt();
        Self {
            rate: corrected,
            momentum_rate: corrected / unbias(MEAN_DECAY),
            shrink: 1.0 - rate * WEIGHT_DECAY,
            scale,
        }
    }

    #[inline(always)]
    fn apply(self, weights: &mut Weights, gradients: &[f32], unit: f32, largest: f32) {
        let moments = weights.means.iter_mut().zip(weights.squares.iter_mut());
        for ((value, (mean, square)), gradient) in weights.values.iter_mut().zip(moments).zip(gradients) {
            let gradient = gradient * unit + TINY;
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient;
            *value = self.step(*value, square, gradient, self.momentum_rate * *mean).clamp(-largest, largest);
        }
    }

    /// Adds `gradient` to the mean `square`, and moves `value` by `push` over the root of that.
    #[inline(always)]
    fn step(self, value: f32, square: &mut f32, gradient: f32, push: f32) -> f32 {
        *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * gradient * gradient + TINY;
        value * self.shrink - push / (square.sqrt() + EPSILON)
    }

    /// Updates the whole model and its rounded form. Returns how many fixed-point numbers came near overflow.
    pub(crate) fn run(
        self,
        model: &mut Model,
        quantised: &mut Quantised,
        threads: &mut [&mut Gradients],
        slice_sums: &mut SliceSums,
    ) -> usize {
        let crowded_threats = self.run_threats(model, quantised, threads, slice_sums);
        let (width, zones) = (model.width, model.zones.count());
        let mut features: Vec<_> = model
            .common
            .all()
            .rows(width)
            .map(|common| Feature { update: self, common, zones: Vec::with_capacity(zones) })
            .collect();
        let mut gradients: Vec<_> =
            threads.iter_mut().map(|thread| thread.features.chunks_mut(width / LANES)).collect();
        let rounded = quantised.parts.feature_weights.chunks_mut(width / LANES);
        for (row, (weights, rounded)) in model.zoned.all().rows(width).zip(rounded).enumerate() {
            let gradients = gradients.iter_mut().filter_map(Iterator::next).collect();
            features[row % FEATURES].zones.push(ZoneRow { weights, rounded, gradients });
        }
        let crowded: usize = features.into_par_iter().map(|feature| Level::for_training().run(feature)).sum();
        crowded_threats
            + crowded
            + Level::for_training().run(Heads { update: self, model, quantised, threads })
    }

    fn run_threats(
        self,
        model: &mut Model,
        quantised: &mut Quantised,
        threads: &mut [&mut Gradients],
        slice_sums: &mut SliceSums,
    ) -> usize {
        if !model.has_threats() {
            return 0;
        }
        let count = model.width / SLICE;
        let with_room = |weights| (weights, Vec::with_capacity(THREAT_ROWS));
        let [values, squares] = [&mut model.threats.values, &mut model.threats.squares]
            .map(|array| array.as_chunks_mut::<SLICE>().0.chunks_mut(THREAT_ROWS));
        let mut slices: Vec<_> = values.zip(squares).map(with_room).collect();
        for row in quantised.parts.threat_weights.chunks_mut(count) {
            slices.iter_mut().zip(row).for_each(|((_, rounded), block)| rounded.push(block));
        }
        slice_sums.resize_with(threads.len().min(count), || HugeSlice::zeroed(THREAT_ROWS));
        // Each thread takes the next slice when it is free. The result does not depend on which does.
        let slices = Mutex::new(slices.into_iter().enumerate());
        let next = || slices.lock().ok()?.next();
        let work = |sums: &mut HugeSlice<Slopes>| {
            let run = |(slice, (weights, rounded))| {
                Level::for_training().run(ThreatSlice {
                    update: self,
                    slice,
                    weights,
                    rounded,
                    threads,
                    sums,
                })
            };
            std::iter::from_fn(next).map(run).sum::<usize>()
        };
        let crowded = slice_sums.par_iter_mut().map(work).sum();
        threads.iter_mut().for_each(|thread| thread.threats.clear());
        crowded
    }
}

/// One slice of the columns of all the threats' rows.
struct ThreatSlice<'a, 'b> {
    update: Update,
    slice: usize,
    /// The values and the mean squares, by row.
    weights: (&'a mut [[f32; SLICE]], &'a mut [[f32; SLICE]]),
    /// By row.
    rounded: Vec<&'a mut Block>,
    threads: &'a [&'b mut Gradients],
    sums: &'a mut [Slopes],
}

impl SimdTask for ThreatSlice<'_, '_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> usize {
        /// How many rows ahead the weights are fetched.
        const LOOKAHEAD: usize = 12;
        for thread in self.threads {
            thread.threats.sum_slice(simd, self.slice, self.sums);
        }
        // A row that the batch never met is left alone.
        let mut met = Vec::with_capacity(THREAT_ROWS);
        for (row, sums) in self.sums.iter().enumerate() {
            if bytemuck::cast_ref::<_, [u64; 16]>(sums).iter().fold(0, |bits, word| bits | word) != 0 {
                met.push(row);
            }
        }
        let (update, (values, squares)) = (self.update, self.weights);
        let (unit, mut crowded) = (FEATURE_GRADIENT_UNIT / update.scale, 0u32);
        for (index, &row) in met.iter().enumerate() {
            if let Some(&later) = met.get(index + LOOKAHEAD) {
                for array in [&values[later], &squares[later]] {
                    array.iter().step_by(16).for_each(prefetch_far);
                }
                self.sums[later].iter().for_each(prefetch_far);
                prefetch_far(&*self.rounded[later]);
            }
            let sums: [i16; SLICE] = bytemuck::cast(std::mem::take(&mut self.sums[row]));
            let (mut new_values, mut new_squares) = (values[row], squares[row]);
            for column in 0..SLICE {
                crowded += u32::from(sums[column].unsigned_abs() > CROWDED);
                let gradient = f32::from(sums[column]) * unit;
                new_values[column] = update
                    .step(new_values[column], &mut new_squares[column], gradient, update.rate * gradient)
                    .clamp(-LARGEST_THREAT_WEIGHT, LARGEST_THREAT_WEIGHT);
            }
            (values[row], squares[row]) = (new_values, new_squares);
            quantise_threat_slice(&values[row], self.rounded[row]);
        }
        crowded as usize
    }
}

/// One feature's rows: the common one, and that of each zone.
struct Feature<'a> {
    update: Update,
    common: Weights<'a>,
    zones: Vec<ZoneRow<'a>>,
}

struct ZoneRow<'a> {
    weights: Weights<'a>,
    rounded: &'a mut [Block],
    /// By thread.
    gradients: Vec<&'a mut [Block]>,
}

impl SimdTask for Feature<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(mut self, _: S) -> usize {
        let (update, width) = (self.update, self.common.values.len());
        let unit = FEATURE_GRADIENT_UNIT / update.scale;
        let (mut of_zone, mut of_all) = (vec![0.0; width], vec![0.0; width]);
        let (mut crowded, mut is_used) = (0u32, false);
        for zone in &mut self.zones {
            let mut bits = 0;
            of_zone.fill(0.0);
            for gradients in &mut zone.gradients {
                for (sum, gradient) in of_zone.iter_mut().zip(cast_slice_mut::<_, i16>(gradients)) {
                    bits |= *gradient;
                    crowded += u32::from(gradient.unsigned_abs() > CROWDED);
                    *sum += f32::from(std::mem::take(gradient));
                }
            }
            // A row that the batch never met is left alone.
            if bits != 0 {
                is_used = true;
                update.apply(&mut zone.weights, &of_zone, unit, LARGEST_FEATURE_WEIGHT);
                of_all.iter_mut().zip(&of_zone).for_each(|(sum, gradient)| *sum += gradient);
            }
        }
        if is_used {
            update.apply(&mut self.common, &of_all, unit, LARGEST_FEATURE_WEIGHT);
            for zone in &mut self.zones {
                quantise_row(self.common.values, zone.weights.values, zone.rounded);
            }
        }
        crowded as usize
    }
}

/// The layers after the accumulators.
struct Heads<'a, 'b> {
    update: Update,
    model: &'a mut Model,
    quantised: &'a mut Quantised,
    threads: &'a mut [&'b mut Gradients],
}

impl SimdTask for Heads<'_, '_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> usize {
        let Self { update, model, quantised, threads } = self;
        let (mut l1, mut heads) = (vec![0.0; model.l1.values.len()], vec![0.0; model.heads.values.len()]);
        let mut clipped = 0;
        for thread in threads {
            l1.iter_mut().zip(&mut thread.l1).for_each(|(sum, part)| *sum += std::mem::take(part));
            heads.iter_mut().zip(thread.head_floats()).for_each(|(sum, part)| *sum += std::mem::take(part));
            clipped += std::mem::take(&mut thread.clipped);
        }
        update.apply(&mut model.l1.all(), &l1, L1_GRADIENT_UNIT / update.scale, LARGEST_L1_WEIGHT);
        update.apply(&mut model.heads.all(), &heads, 1.0, LARGEST_HEAD_WEIGHT);
        model.quantise_heads(quantised);
        clipped
    }
}
