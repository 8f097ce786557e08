//! A teacher's layer of 8-bit weights.

use std::io::{self, Read};

use bytemuck::cast_slice_mut;
use ferz_nn::internals::{Block, Simd, dot_products};

use super::read_array;

/// `GROUPS` times sixteen neurons, laid out for [`dot_products`].
pub(super) struct Layer<const GROUPS: usize> {
    bias: Vec<i32>,
    weights: Vec<[Block; GROUPS]>,
}

impl<const GROUPS: usize> Layer<GROUPS> {
    /// Reads the biases, and then each neuron's weights.
    pub(super) fn read(file: &mut impl Read, inputs: usize) -> io::Result<Self> {
        let bias = read_array(file, 16 * GROUPS)?;
        let mut weights = vec![[Block::default(); GROUPS]; inputs.max(64) / 4];
        for (index, weight) in read_array::<i8>(file, 16 * GROUPS * inputs)?.into_iter().enumerate() {
            let (neuron, input) = (index / inputs, index % inputs);
            cast_slice_mut(&mut weights[input / 4][neuron / 16].0)[neuron % 16 * 4 + input % 4] = weight;
        }
        Ok(Self { bias, weights })
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(&self, simd: S, inputs: &[Block]) -> [[i32; 16]; GROUPS] {
        let mut groups = dot_products(simd, inputs, &self.weights);
        for (sum, bias) in groups.as_flattened_mut().iter_mut().zip(&self.bias) {
            *sum = sum.wrapping_add(*bias);
        }
        groups
    }
}

/// A sum's square over `2^shift`, clipped to seven bits.
#[inline(always)]
pub(super) fn squared(sum: i32, shift: u32) -> u8 {
    (sum.unsigned_abs().min(1 << 15).pow(2) >> shift).min(127) as u8
}

/// A sum over `2^shift`, clipped to seven bits.
#[inline(always)]
pub(super) fn clipped(sum: i32, shift: u32) -> u8 {
    (sum >> shift).clamp(0, 127) as u8
}
