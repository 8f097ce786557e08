//! The integer layers, written once for every instruction set.

use crate::network::ACCUMULATOR_ONE;
use crate::simd::{Block, Simd};

/// Blocks that are worked on together, few enough to stay in registers.
pub const TILE: usize = 4;

/// Sets `sum` to `start`, or to itself if there is none, plus and minus rows of `weights`.
#[inline(always)]
pub fn accumulate<S: Simd>(
    simd: S,
    weights: &[Block],
    start: Option<&[Block]>,
    (added, removed): (&[u16], &[u16]),
    sum: &mut [Block],
) {
    let (weights, sum) = (weights.as_chunks::<TILE>().0, sum.as_chunks_mut::<TILE>().0);
    let tiles = sum.len();
    for (index, tile) in sum.iter_mut().enumerate() {
        let source = start.map_or(&*tile, |start| &start.as_chunks::<TILE>().0[index]);
        let mut held: [S::Vector; TILE] = *bytemuck::cast_ref(source);
        for &row in added {
            for (held, block) in held.iter_mut().zip(&weights[usize::from(row) * tiles + index]) {
                *held = simd.add16(*held, simd.load(block));
            }
        }
        for &row in removed {
            for (held, block) in held.iter_mut().zip(&weights[usize::from(row) * tiles + index]) {
                *held = simd.sub16(*held, simd.load(block));
            }
        }
        *bytemuck::cast_mut(tile) = held;
    }
}

/// As [`accumulate`] for one move, whose few rows are found once instead of for each tile.
#[inline(always)]
pub(crate) fn apply_move<S: Simd, const ADDED: usize, const REMOVED: usize>(
    simd: S,
    weights: &[Block],
    start: &[Block],
    (added, removed): ([u16; ADDED], [u16; REMOVED]),
    sum: &mut [Block],
) {
    let (weights, sum) = (weights.as_chunks::<TILE>().0, sum.as_chunks_mut::<TILE>().0);
    let tiles = sum.len();
    let row = |row: u16| &weights[usize::from(row) * tiles..][..tiles];
    let (start, added, removed) = (&start.as_chunks::<TILE>().0[..tiles], added.map(row), removed.map(row));
    for index in 0..tiles {
        for block in 0..TILE {
            let mut held = simd.load(&start[index][block]);
            for row in added {
                held = simd.add16(held, simd.load(&row[index][block]));
            }
            for row in removed {
                held = simd.sub16(held, simd.load(&row[index][block]));
            }
            simd.store(&mut sum[index][block], held);
        }
    }
}

/// Clips an accumulator and multiplies its first half by its second, into bytes where 127 stands for 1.
#[inline(always)]
pub fn multiply_pairs<S: Simd>(simd: S, accumulator: &[Block], products: &mut [Block]) {
    let (zero, one, scale) = (simd.splat16(0), simd.splat16(ACCUMULATOR_ONE), simd.splat16(64));
    let (left, right) = accumulator.split_at(accumulator.len() / 2);
    let pairs = left.as_chunks::<2>().0.iter().zip(right.as_chunks::<2>().0);
    for (product, (left, right)) in products.iter_mut().zip(pairs) {
        let mut halves = [zero; 2];
        for half in 0..2 {
            let left = simd.mul16(simd.min16(simd.max16(simd.load(&left[half]), zero), one), scale);
            // A negative factor needs no clip: narrowing turns its product into zero.
            halves[half] = simd.fraction16(left, simd.min16(simd.load(&right[half]), one));
        }
        simd.store(product, simd.narrow16(halves[0], halves[1]));
    }
}

/// Sixteen dot products with the bytes of `inputs`. A block of `weights` covers four inputs of all sixteen.
#[inline(always)]
pub fn dot_products<S: Simd>(simd: S, inputs: &[Block], weights: &[Block]) -> [i32; 16] {
    const SUMS: usize = 8;
    let mut sums = [simd.splat32(0); SUMS];
    let inputs = bytemuck::cast_slice::<_, i32>(inputs).as_chunks::<SUMS>().0;
    for (inputs, weights) in inputs.iter().zip(weights.as_chunks::<SUMS>().0) {
        for index in 0..SUMS {
            let sum = &mut sums[index % S::DOT_SUMS];
            *sum = simd.dot8(*sum, simd.splat32(inputs[index]), simd.load(&weights[index]));
        }
    }
    for half in [4, 2, 1] {
        for index in 0..half {
            sums[index] = simd.add32(sums[index], sums[index + half]);
        }
    }
    bytemuck::cast(sums[0])
}
