//! The floating-point weights that are trained, and their rounding into a network.

use bytemuck::{cast_slice, cast_slice_mut};
use fastrand::Rng;
use ferz_chess::{Color, Role, Square};
use ferz_nn::OutOfMemory;
use ferz_nn::internals::{
    ACCUMULATOR_ONE, Block, FEATURES, HEADS, Head, HugeSlice, L1, L1_WEIGHT_ONE, L2, LANES, Parts,
    THREAT_ROWS, Zones, feature, pack_threat_lane, unpack_threat_lane,
};

use crate::threat_slopes::SLICE;

/// Finest where kings spend the middlegame.
#[rustfmt::skip]
pub(crate) const ZONES: Zones = Zones([
    0, 1, 2, 3,
    4, 4, 5, 5,
    6, 6, 7, 7,
    8, 8, 8, 8,
    9, 9, 9, 9,
    9, 9, 9, 9,
    9, 9, 9, 9,
    9, 9, 9, 9,
]);

pub(crate) const HEAD_FLOATS: usize = size_of::<Head>() / size_of::<f32>();

/// Weights with Adam's running means of their gradients and of the squares of those.
pub(crate) struct Tensor {
    pub(crate) values: HugeSlice<f32>,
    pub(crate) means: HugeSlice<f32>,
    pub(crate) squares: HugeSlice<f32>,
}

impl Tensor {
    fn zeroed(length: usize) -> Result<Self, OutOfMemory> {
        let array = || HugeSlice::try_zeroed(length);
        Ok(Self { values: array()?, means: array()?, squares: array()? })
    }
}

pub(crate) struct Model {
    pub(crate) width: usize,
    pub(crate) zones: Zones,
    /// By feature. Every zone adds these to its own, so that rare zones learn from common ones.
    pub(crate) common: Tensor,
    /// By zone, then feature.
    pub(crate) zoned: Tensor,
    /// By head, neuron, then input.
    pub(crate) l1: Tensor,
    /// Each [`Head`] in turn.
    pub(crate) heads: Tensor,
    /// By slice of columns, threat, then column. Empty if the network reads no threats. It keeps no means.
    pub(crate) threats: Tensor,
}

/// Rounds to the nearest whole number, in a way that vectorises. The size must be below 2^15.
#[inline(always)]
pub(crate) fn round16(value: f32) -> i16 {
    /// Adding it leaves a float with no fraction bits, and the number in its lowest ones.
    const SHIFT: f32 = 1.5 * (1 << 23) as f32;
    (value + SHIFT).to_bits() as i16
}

#[inline(always)]
pub(crate) fn quantise_row(common: &[f32], zoned: &[f32], row: &mut [Block]) {
    for ((weight, common), zoned) in cast_slice_mut::<_, i16>(row).iter_mut().zip(common).zip(zoned) {
        *weight = round16((common + zoned) * f32::from(ACCUMULATOR_ONE));
    }
}

#[inline(always)]
pub(crate) fn quantise_threat_slice(values: &[f32; SLICE], packed: &mut Block) {
    let round = |value: f32| round16(value * f32::from(ACCUMULATOR_ONE)) as i8;
    for lane in 0..LANES {
        packed.0[lane] = pack_threat_lane(round(values[lane]), round(values[LANES + lane]));
    }
}

/// Which block of a network's threat rows holds the slice that the model keeps at `index`.
fn threat_block(index: usize, width: usize) -> usize {
    index % THREAT_ROWS * (width / SLICE) + index / THREAT_ROWS
}

/// Where the network keeps the weight that the model keeps at `index`.
#[inline(always)]
fn l1_byte(index: usize, width: usize) -> usize {
    let (head, neuron, input) = (index / width / L1, index / width % L1, index % width);
    head * L1 * width + input / 4 * 64 + neuron * 4 + input % 4
}

impl Model {
    pub(crate) fn zeroed(width: usize, zones: Zones) -> Result<Self, OutOfMemory> {
        Ok(Self {
            width,
            zones,
            common: Tensor::zeroed(FEATURES * width)?,
            zoned: Tensor::zeroed(zones.count() * FEATURES * width)?,
            l1: Tensor::zeroed(HEADS * L1 * width)?,
            heads: Tensor::zeroed(HEADS * HEAD_FLOATS)?,
            threats: Tensor::zeroed(0)?,
        })
    }

    pub(crate) fn has_threats(&self) -> bool {
        !self.threats.values.is_empty()
    }

    /// Gives a model without threats rows of zeros for them, which change no score.
    pub(crate) fn add_threats(&mut self) -> Result<(), OutOfMemory> {
        if !self.has_threats() {
            self.threats.values = HugeSlice::try_zeroed(THREAT_ROWS * self.width)?;
            self.threats.squares = HugeSlice::try_zeroed(THREAT_ROWS * self.width)?;
        }
        Ok(())
    }

    pub(crate) fn random(width: usize, seed: u64) -> Result<Self, OutOfMemory> {
        const FEATURE_SPREAD: f32 = 0.08;
        /// Starts neurons inside their linear range.
        const BIAS: f32 = 0.2;

        let mut model = Self::zeroed(width, ZONES)?;
        let mut random = Rng::with_seed(seed);
        let mut fill =
            |values: &mut [f32], spread: f32| values.fill_with(|| (2.0 * random.f32() - 1.0) * spread);
        fill(&mut model.common.values, FEATURE_SPREAD);
        let own_king = usize::from(feature(Role::King.of(Color::White), Square::A1));
        model.common.values[own_king * width..][..64 * width].fill(BIAS);

        // The heads start alike, so that they ask the same of the accumulators.
        let mut head: Head = bytemuck::Zeroable::zeroed();
        (head.l1_bias, head.l2_bias) = ([BIAS; L1], [BIAS; L2]);
        fill(head.l2_weights.as_flattened_mut(), 0.25);
        fill(&mut head.output_weights, 0.4);
        fill(&mut head.skip_weights, 0.3);
        fill(&mut model.l1.values[..L1 * width], 3.0 / (width as f32).sqrt());
        for index in 0..HEADS {
            model.l1.values.copy_within(..L1 * width, index * L1 * width);
            model.heads.values[index * HEAD_FLOATS..][..HEAD_FLOATS].copy_from_slice(cast_slice(&[head]));
        }
        Ok(model)
    }

    /// The model that rounds to these weights.
    pub(crate) fn from_parts(parts: &Parts) -> Result<Self, OutOfMemory> {
        let mut model = Self::zeroed(parts.width, parts.zones)?;
        let weights = cast_slice::<_, i16>(&parts.feature_weights);
        let (one, size) = (f32::from(ACCUMULATOR_ONE), FEATURES * parts.width);
        for (index, common) in model.common.values.iter_mut().enumerate() {
            let in_each_zone = || (index..weights.len()).step_by(size);
            *common = in_each_zone().map(|at| f32::from(weights[at]) / one).sum::<f32>()
                / parts.zones.count() as f32;
            in_each_zone().for_each(|at| model.zoned.values[at] = f32::from(weights[at]) / one - *common);
        }
        let bytes = cast_slice::<_, i8>(&parts.l1_weights);
        for (index, value) in model.l1.values.iter_mut().enumerate() {
            *value = f32::from(bytes[l1_byte(index, parts.width)]) / L1_WEIGHT_ONE;
        }
        model.heads.values.copy_from_slice(cast_slice(&parts.heads));
        if parts.has_threats() {
            model.add_threats()?;
        }
        for (index, values) in model.threats.values.chunks_mut(SLICE).enumerate() {
            for (lane, packed) in
                parts.threat_weights[threat_block(index, parts.width)].0.into_iter().enumerate()
            {
                [values[lane], values[LANES + lane]] =
                    unpack_threat_lane(packed).map(|weight| f32::from(weight) / one);
            }
        }
        Ok(model)
    }

    pub(crate) fn tensors(&self) -> [&Tensor; 5] {
        [&self.common, &self.zoned, &self.l1, &self.heads, &self.threats]
    }

    pub(crate) fn tensors_mut(&mut self) -> [&mut Tensor; 5] {
        [&mut self.common, &mut self.zoned, &mut self.l1, &mut self.heads, &mut self.threats]
    }

    pub(crate) fn quantise(&self) -> Quantised {
        let mut parts = Parts::zeroed(self.width, self.zones, self.has_threats());
        for (index, values) in self.threats.values.as_chunks().0.iter().enumerate() {
            quantise_threat_slice(values, &mut parts.threat_weights[threat_block(index, self.width)]);
        }
        let rows = self.common.values.chunks(self.width).cycle().zip(self.zoned.values.chunks(self.width));
        for ((common, zoned), row) in rows.zip(parts.feature_weights.chunks_mut(self.width / LANES)) {
            quantise_row(common, zoned, row);
        }
        let mut quantised = Quantised {
            parts,
            l1_by_neuron: vec![Block::default(); HEADS * L1 * self.width / LANES],
            l2_by_neuron: vec![[[0.0; 2 * L1]; L2]; HEADS],
        };
        self.quantise_heads(&mut quantised);
        quantised
    }

    /// Brings all but the accumulators' weights up to date.
    #[inline(always)]
    pub(crate) fn quantise_heads(&self, quantised: &mut Quantised) {
        let parts = &mut quantised.parts;
        let bytes = cast_slice_mut::<_, i8>(&mut parts.l1_weights);
        let by_neuron = cast_slice_mut::<_, i16>(&mut quantised.l1_by_neuron).chunks_mut(self.width);
        for (neuron, (values, wide)) in self.l1.values.chunks(self.width).zip(by_neuron).enumerate() {
            let first = l1_byte(neuron * self.width, self.width);
            for (input, (value, wide)) in values.iter().zip(wide).enumerate() {
                let weight = round16(value * L1_WEIGHT_ONE) as i8;
                (bytes[first + input / 4 * 64 + input % 4], *wide) = (weight, i16::from(weight) << 8);
            }
        }
        cast_slice_mut(&mut parts.heads).copy_from_slice(&self.heads.values);
        for (head, by_neuron) in parts.heads.iter().zip(&mut quantised.l2_by_neuron) {
            *by_neuron = std::array::from_fn(|neuron| head.l2_weights.map(|weights| weights[neuron]));
        }
    }
}

/// The network as the engine would run it, with its later layers also laid out for the backward pass.
pub(crate) struct Quantised {
    pub(crate) parts: Parts,
    /// By head, neuron, then input; the 8-bit weights times 256.
    pub(crate) l1_by_neuron: Vec<Block>,
    pub(crate) l2_by_neuron: Vec<[[f32; 2 * L1]; L2]>,
}
