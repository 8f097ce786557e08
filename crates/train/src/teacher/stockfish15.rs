//! The network of Stockfish 15.1, which reads pieces alone. Its units are those of Ferz's.

use std::io::{self, Read};

use bytemuck::cast_slice_mut;
use ferz_chess::Position;
use ferz_nn::internals::{Block, HugeSlice, Simd, head_index};

use super::layer::{Layer, clipped, squared};
use super::pieces::{PIECE_ROWS, PieceCache, PieceRows};
use super::{BLOCKS, HEADS, WIDTH, read_array};

pub(super) const FILE_VERSION: u32 = 0x7AF3_2F20;

pub(super) struct Stockfish15 {
    pieces: PieceRows,
    heads: Vec<Head>,
}

struct Head {
    first: Layer<1>,
    second: Layer<2>,
    output_bias: i32,
    output_weights: Vec<i8>,
}

impl Stockfish15 {
    pub(super) fn read(file: &mut impl Read) -> io::Result<Self> {
        let bias = read_array(file, BLOCKS)?;
        let mut weights = HugeSlice::zeroed(PIECE_ROWS * BLOCKS);
        file.read_exact(cast_slice_mut(&mut weights))?;
        let pieces = PieceRows { bias, weights, direct: read_array(file, PIECE_ROWS)? };
        let read_head = |_| -> io::Result<Head> {
            let _hash = read_array::<u32>(file, 1)?;
            Ok(Head {
                first: Layer::read(file, WIDTH)?,
                second: Layer::read(file, 32)?,
                output_bias: read_array(file, 1)?[0],
                output_weights: read_array(file, 32)?,
            })
        };
        Ok(Self { pieces, heads: (0..HEADS).map(read_head).collect::<Result<_, _>>()? })
    }

    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, cache: &mut PieceCache, position: &Position) -> i32 {
        let head = head_index(position);
        let mut products = [Block::default(); WIDTH / 64];
        let mut direct = 0i32;
        let sides = [(position.turn(), 1), (!position.turn(), -1)];
        for ((color, sign), products) in sides.into_iter().zip(products.chunks_exact_mut(WIDTH / 128)) {
            let sums = self.pieces.sums(simd, cache, position, color);
            direct = direct.wrapping_add(sums.direct[head].wrapping_mul(sign));
            multiply_halves(simd, &sums.accumulator, products);
        }

        let head = &self.heads[head];
        let [first] = head.first.run(simd, &products);
        let mut inputs = [Block::default()];
        let bytes: &mut [u8] = cast_slice_mut(&mut inputs);
        for (index, &sum) in first[..15].iter().enumerate() {
            (bytes[index], bytes[15 + index]) = (squared(sum, 19), clipped(sum, 6));
        }
        let mut output = 0;
        for (&sum, &weight) in head.second.run(simd, &inputs).as_flattened().iter().zip(&head.output_weights)
        {
            output += i32::from(clipped(sum, 6)) * i32::from(weight);
        }
        let skip = i64::from(first[15]) * 9600 / 8128;
        ((i64::from(direct / 2) + i64::from(head.output_bias) + i64::from(output) + skip) / 16) as i32
    }
}

#[inline(always)]
fn multiply_halves<S: Simd>(simd: S, sums: &[Block; BLOCKS], products: &mut [Block]) {
    let (zero, top) = (simd.splat16(0), simd.splat16(127));
    for (index, product) in products.iter_mut().enumerate() {
        let mut halves = [zero; 2];
        for (half, result) in halves.iter_mut().enumerate() {
            let left = simd.min16(simd.max16(simd.load(&sums[2 * index + half]), zero), top);
            let right = simd.min16(simd.max16(simd.load(&sums[BLOCKS / 2 + 2 * index + half]), zero), top);
            // Less a half, so that the rounding division by 128 truncates.
            *result =
                simd.fraction16(simd.sub16(simd.mul16(left, right), simd.splat16(64)), simd.splat16(256));
        }
        simd.store(product, simd.narrow16(halves[0], halves[1]));
    }
}
