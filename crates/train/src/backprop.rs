//! The forward and backward passes of one thread.
//!
//! The forward pass is the engine's own, so the loss is that of the rounded network. The backward pass keeps
//! the two wide layers in 16-bit fixed point, which halves their memory traffic. Samples come in chains of
//! neighbours, each differing from an earlier one by a few pieces, and only those rows are touched.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use ferz_chess::Color;
use ferz_nn::internals::{
    ACCUMULATOR_ONE, Activations, Block, HEADS, Head, HugeSlice, IN_PLACE, L1, L2, LANES, Parts, Simd,
    SimdTask, TILE, accumulate, accumulate_threats, head_index, prefetch_rows,
};

use crate::Sample;
use crate::chain::{Chain, LONGEST_CHAIN};
use crate::loss::Miss;
use crate::model::{Quantised, round16};
use crate::threat_slopes::ThreatSlopes;
use crate::whitening::whiten;

/// Samples that wait for each head before their gradients for its first layer are summed together.
const QUEUE: usize = 32;
/// Gradients at the first layer are cut off here, so that sums over a queue fit 32 bits.
const LARGEST_SLOPE: f32 = 30_000.0;
/// A sum in [`Gradients::features`] times this, over the fixed-point scale, is the true one.
pub(crate) const FEATURE_GRADIENT_UNIT: f32 = 2.0 * 256.0 / ACCUMULATOR_ONE as f32;
/// As that, for [`Gradients::l1`].
pub(crate) const L1_GRADIENT_UNIT: f32 = 1.0 / 127.0;

/// Sums over a batch, laid out as the model's tensors are.
pub(crate) struct Gradients {
    pub(crate) features: HugeSlice<Block>,
    pub(crate) threats: ThreatSlopes,
    pub(crate) l1: Vec<f32>,
    pub(crate) heads: Vec<Head>,
    /// How many slopes were cut off at [`LARGEST_SLOPE`].
    pub(crate) clipped: usize,
}

pub(crate) struct Learner {
    pub(crate) gradients: Gradients,
    width: usize,
    chain: Chain,
    /// By sample, then colour.
    accumulators: Vec<Block>,
    accumulator_slopes: Vec<Block>,
    /// By sample.
    products: Vec<Block>,
    activations: Vec<Activations>,
    product_slopes: Vec<Block>,
    /// By head, then place in its queue.
    queued_products: Vec<Block>,
    /// One queue's products, each beside that of the next sample. A spare block after each pair keeps them from
    /// competing for a set of the cache.
    paired_products: Vec<Block>,
    queued_slopes: [[[i16; L1]; QUEUE]; HEADS],
    queued: [usize; HEADS],
}

/// Runs chains through the network, and yields their summed loss.
pub(crate) struct Pass<'a> {
    pub(crate) learner: &'a mut Learner,
    pub(crate) weights: &'a Quantised,
    pub(crate) chains: &'a [&'a [Sample]],
    pub(crate) result_weight: f32,
    /// What gradients are multiplied by to become fixed-point numbers. Without it none are taken.
    pub(crate) scale: Option<f32>,
}

impl SimdTask for Pass<'_> {
    type Output = f64;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> f64 {
        let Self { learner, weights, chains, result_weight, scale } = self;
        // Copied in one sweep, so that the cache misses overlap.
        let samples = chains.concat();
        let (mut order, mut start) = (Vec::with_capacity(chains.len()), 0);
        for chain in chains {
            let board = samples[start].board();
            let [white, black] = Color::ALL.map(|color| weights.parts.zones.view(&board, color).zone());
            order.push((
                white.min(black),
                white.max(black),
                head_index(&board) as u8,
                chain.len() as u8,
                start as u32,
            ));
            start += chain.len();
        }
        // Chains that use the same king zones and head go together, so that those weights stay in the cache.
        order.sort_unstable();
        let mut total = 0.0;
        for (.., length, start) in order {
            let chain = &samples[start as usize..][..length.into()];
            total += f64::from(learner.run_chain(simd, weights, chain, result_weight, scale));
        }
        for head in 0..HEADS {
            learner.sum_queue(simd, head);
        }
        total
    }
}

impl Learner {
    pub(crate) fn new(weights: &Quantised) -> Self {
        let parts = &weights.parts;
        let (width, blocks) = (parts.width, |numbers: usize| vec![Block::zeroed(); numbers / LANES]);
        Self {
            gradients: Gradients {
                features: HugeSlice::zeroed(parts.feature_weights.len()),
                threats: ThreatSlopes::default(),
                l1: vec![0.0; HEADS * L1 * width],
                heads: vec![Head::zeroed(); HEADS],
                clipped: 0,
            },
            width,
            chain: Chain::default(),
            accumulators: blocks(LONGEST_CHAIN * 2 * width),
            accumulator_slopes: blocks(LONGEST_CHAIN * 2 * width),
            products: blocks(LONGEST_CHAIN * width / 2),
            activations: Vec::with_capacity(LONGEST_CHAIN),
            product_slopes: blocks(width),
            queued_products: blocks(HEADS * QUEUE * width / 2),
            paired_products: blocks(QUEUE / 2 * (2 * width + LANES)),
            queued_slopes: [[[0; L1]; QUEUE]; HEADS],
            queued: [0; HEADS],
        }
    }

    #[inline(always)]
    fn run_chain<S: Simd>(
        &mut self,
        simd: S,
        weights: &Quantised,
        chain: &[Sample],
        result_weight: f32,
        scale: Option<f32>,
    ) -> f32 {
        self.chain.link(&weights.parts, chain);
        let misses = &mut [Miss::default(); LONGEST_CHAIN][..chain.len()];
        self.activations.clear();
        for (index, (sample, miss)) in chain.iter().zip(&mut *misses).enumerate() {
            *miss =
                Miss::new(self.forward(simd, &weights.parts, index, sample.turn()), sample, result_weight);
        }
        let loss = misses.iter().map(|miss| miss.loss()).sum();
        let Some(scale) = scale else { return loss };
        // One result labels a whole game, so the differences between its positions teach nothing.
        if chain.iter().all(|sample| sample.result().is_none()) {
            whiten(misses, |index| (&self.chain.boards[index].0, chain[index].turn()));
        }
        for (index, (sample, miss)) in chain.iter().zip(&*misses).enumerate() {
            self.backward(simd, weights, (index, sample.turn()), miss.slope(), scale);
        }
        self.back_through_chain(simd, weights.parts.has_threats());
        loss
    }

    /// Where the accumulators of a sample's mover and of the other side start.
    #[inline(always)]
    fn sides(&self, index: usize, turn: Color) -> [usize; 2] {
        [turn, !turn].map(|color| (2 * index + color.index()) * self.width / LANES)
    }

    /// The output for the next sample of the chain.
    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, parts: &Parts, index: usize, turn: Color) -> f32 {
        self.sum_rows(simd, parts, index);
        let (head, blocks) = (head_index(&self.chain.boards[index].0), self.width / LANES);
        let [ours, theirs] = self.sides(index, turn);
        let accumulators = [&self.accumulators[ours..][..blocks], &self.accumulators[theirs..][..blocks]];
        let products = &mut self.products[index * blocks / 2..][..blocks / 2];
        let sums = parts.first_sums(simd, accumulators, head, products);
        self.activations.push(parts.heads[head].run_quantised(sums));
        self.activations[index].output
    }

    /// Takes the slope at a sample's output back to its accumulators.
    #[inline(always)]
    fn backward<S: Simd>(
        &mut self,
        simd: S,
        weights: &Quantised,
        (index, turn): (usize, Color),
        slope: f32,
        scale: f32,
    ) {
        let (head, blocks) = (head_index(&self.chain.boards[index].0), self.width / LANES);
        let slopes = back_through_head(
            &weights.parts.heads[head],
            &weights.l2_by_neuron[head],
            &self.activations[index],
            slope,
            &mut self.gradients.heads[head],
        );
        let queued = &mut self.queued_products[(head * QUEUE + self.queued[head]) * blocks / 2..];
        queued[..blocks / 2].copy_from_slice(&self.products[index * blocks / 2..][..blocks / 2]);
        let slopes = self.queue(simd, head, slopes, scale);
        self.back_through_l1(simd, &weights.l1_by_neuron[head * L1 * blocks..][..L1 * blocks], slopes);
        self.back_through_products(simd, self.sides(index, turn));
    }

    /// Computes both accumulators of a sample of the chain.
    #[inline(always)]
    fn sum_rows<S: Simd>(&mut self, simd: S, parts: &Parts, index: usize) {
        let blocks = self.width / LANES;
        for (side, link) in self.chain.links[index].iter().enumerate() {
            let threats = self.chain.threats(link);
            for rows in [&link.pieces.added, &link.pieces.removed] {
                prefetch_rows(&self.gradients.features, blocks, rows);
            }
            let (earlier, later) = self.accumulators.split_at_mut((2 * index + side) * blocks);
            let (sum, start) =
                (&mut later[..blocks], link.parent.map(|at| &earlier[(2 * at + side) * blocks..]));
            if start.is_none() {
                sum.fill(Block::zeroed());
            }
            accumulate(simd, &parts.feature_weights, start, (&link.pieces.added, &link.pieces.removed), sum);
            if parts.has_threats() {
                accumulate_threats(simd, &parts.threat_weights, IN_PLACE, threats, sum);
            }
        }
    }

    /// Puts a sample, whose products are already in place, on its head's queue. Returns its fixed-point slopes.
    #[inline(always)]
    fn queue<S: Simd>(&mut self, simd: S, head: usize, slopes: [f32; L1], scale: f32) -> [i16; L1] {
        let (mut fixed, mut clipped) = ([0; L1], false);
        for (fixed, slope) in fixed.iter_mut().zip(slopes) {
            clipped |= (slope * scale).abs() > LARGEST_SLOPE;
            *fixed = round16((slope * scale).clamp(-LARGEST_SLOPE, LARGEST_SLOPE));
        }
        self.gradients.clipped += usize::from(clipped);
        self.queued_slopes[head][self.queued[head]] = fixed;
        self.queued[head] += 1;
        if self.queued[head] == QUEUE {
            self.sum_queue(simd, head);
        }
        fixed
    }

    /// Adds slopes times products to a head's first-layer gradients, two samples to a multiply-add.
    #[inline(always)]
    fn sum_queue<S: Simd>(&mut self, simd: S, head: usize) {
        /// Neurons at a time, so that their sums stay in registers.
        const GROUP: usize = 4;
        let (width, slopes) = (self.width, &mut self.queued_slopes[head]);
        slopes[std::mem::take(&mut self.queued[head])..].fill([0; L1]);
        let mut paired_slopes = [[0i32; L1]; QUEUE / 2];
        for (paired, [first, second]) in paired_slopes.iter_mut().zip(slopes.as_chunks().0) {
            for neuron in 0..L1 {
                paired[neuron] = i32::from(first[neuron] as u16) | i32::from(second[neuron]) << 16;
            }
        }
        let products = cast_slice::<_, u8>(&self.queued_products[head * QUEUE * width / 64..]);
        let stride = self.paired_products.len() / (QUEUE / 2);
        for (paired, pair) in self.paired_products.chunks_mut(stride).zip(products.chunks(2 * width)) {
            let pairs = pair[..width].iter().zip(&pair[width..]);
            for (paired, (&first, &second)) in cast_slice_mut::<_, u32>(paired).iter_mut().zip(pairs) {
                *paired = u32::from(first) | u32::from(second) << 16;
            }
        }
        let gradients = self.gradients.l1[head * L1 * width..][..L1 * width].as_chunks_mut::<16>().0;
        for tile in 0..width / 16 {
            for group in (0..L1).step_by(GROUP) {
                let mut sums = [simd.splat32(0); GROUP];
                for (pair, slopes) in paired_slopes.iter().enumerate() {
                    let products = &self.paired_products[pair * stride + tile];
                    for member in 0..GROUP {
                        sums[member] = simd.dot16(
                            sums[member],
                            simd.load(products),
                            simd.splat32(slopes[group + member]),
                        );
                    }
                }
                for member in 0..GROUP {
                    let sums: [i32; 16] = bytemuck::cast(sums[member]);
                    let gradients = &mut gradients[(group + member) * width / 16 + tile];
                    for lane in 0..16 {
                        gradients[lane] += sums[lane] as f32;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn back_through_l1<S: Simd>(&mut self, simd: S, by_neuron: &[Block], slopes: [i16; L1]) {
        let (weights, results) =
            (by_neuron.as_chunks::<TILE>().0, self.product_slopes.as_chunks_mut::<TILE>().0);
        let tiles = results.len();
        for (tile, result) in results.iter_mut().enumerate() {
            let mut sums = [simd.splat16(0); TILE];
            for (neuron, &slope) in slopes.iter().enumerate() {
                for (sum, weights) in sums.iter_mut().zip(&weights[neuron * tiles + tile]) {
                    *sum =
                        simd.saturating_add16(*sum, simd.fraction16(simd.splat16(slope), simd.load(weights)));
                }
            }
            *bytemuck::cast_mut(result) = sums;
        }
    }

    #[inline(always)]
    fn back_through_products<S: Simd>(&mut self, simd: S, sides: [usize; 2]) {
        let half = self.width / LANES / 2;
        let (zero, one, to_fraction) = (simd.splat16(0), simd.splat16(ACCUMULATOR_ONE), simd.splat16(128));
        for (start, slopes) in sides.into_iter().zip(self.product_slopes.chunks_exact(half)) {
            let (sums, results) =
                (&self.accumulators[start..][..2 * half], &mut self.accumulator_slopes[start..][..2 * half]);
            for (index, slope) in slopes.iter().enumerate() {
                let left = simd.min16(simd.max16(simd.load(&sums[index]), zero), one);
                let right = simd.min16(simd.max16(simd.load(&sums[half + index]), zero), one);
                for (at, own, other) in [(index, left, right), (half + index, right, left)] {
                    let through = simd.fraction16(simd.load(slope), simd.mul16(other, to_fraction));
                    let unclipped = simd.min16(own, simd.sub16(one, own));
                    simd.store(&mut results[at], simd.where_positive16(unclipped, through));
                }
            }
        }
    }

    /// A row that a link adds is in every accumulator that descends from it, so it gets the sum of their slopes.
    #[inline(always)]
    fn back_through_chain<S: Simd>(&mut self, simd: S, has_threats: bool) {
        let tiles = self.width / LANES / TILE;
        let gradients = self.gradients.features.as_chunks_mut::<TILE>().0;
        let slopes = self.accumulator_slopes.as_chunks_mut::<TILE>().0;
        for index in (0..self.chain.boards.len()).rev() {
            for (side, link) in self.chain.links[index].iter().enumerate() {
                if has_threats {
                    let slopes = slopes[(2 * index + side) * tiles..][..tiles].as_flattened();
                    self.gradients.threats.record(slopes, self.chain.threats(link));
                }
                for tile in 0..tiles {
                    let at = (2 * index + side) * tiles + tile;
                    let held: [S::Vector; TILE] = *bytemuck::cast_ref(&slopes[at]);
                    for &row in &link.pieces.added {
                        add_tile(simd, &mut gradients[usize::from(row) * tiles + tile], held);
                    }
                    for &row in &link.pieces.removed {
                        for (sum, held) in gradients[usize::from(row) * tiles + tile].iter_mut().zip(held) {
                            simd.store(sum, simd.saturating_sub16(simd.load(sum), held));
                        }
                    }
                    if let Some(parent) = link.parent {
                        add_tile(simd, &mut slopes[(2 * parent + side) * tiles + tile], held);
                    }
                }
            }
        }
    }
}

impl Gradients {
    pub(crate) fn head_floats(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.heads)
    }
}

#[inline(always)]
fn add_tile<S: Simd>(simd: S, sums: &mut [Block; TILE], held: [S::Vector; TILE]) {
    for (sum, held) in sums.iter_mut().zip(held) {
        simd.store(sum, simd.saturating_add16(simd.load(sum), held));
    }
}

/// Adds one sample to a head's gradients, and returns the slopes at its first layer.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "lanes of several arrays")]
pub(crate) fn back_through_head(
    head: &Head,
    l2_by_neuron: &[[f32; 2 * L1]; L2],
    activations: &Activations,
    slope: f32,
    gradients: &mut Head,
) -> [f32; L1] {
    let unclipped = |value: f32, slope: f32| if (value > 0.0) & (value < 1.0) { slope } else { 0.0 };
    let Activations { l1, l2_inputs, l2, .. } = activations;
    gradients.output_bias[0] += slope;
    let mut l2_slopes = [0.0; L2];
    for lane in 0..L2 {
        gradients.output_weights[lane] += slope * l2[lane];
        l2_slopes[lane] = unclipped(l2[lane], slope * head.output_weights[lane]);
        gradients.l2_bias[lane] += l2_slopes[lane];
    }
    let mut input_slopes = [0.0; 2 * L1];
    for index in 0..L2 {
        for lane in 0..L2 {
            gradients.l2_weights[index][lane] += l2_inputs[index] * l2_slopes[lane];
        }
        for lane in 0..2 * L1 {
            input_slopes[lane] += l2_slopes[index] * l2_by_neuron[index][lane];
        }
    }
    let mut l1_slopes = [0.0; L1];
    for lane in 0..L1 {
        gradients.skip_weights[lane] += slope * l1[lane];
        l1_slopes[lane] = slope * head.skip_weights[lane]
            + unclipped(l2_inputs[lane], input_slopes[lane])
            + unclipped(l2_inputs[L1 + lane], input_slopes[L1 + lane] * 2.0 * l1[lane]);
        gradients.l1_bias[lane] += l1_slopes[lane];
    }
    l1_slopes
}
