//! The integer layers, written once for every instruction set.

use crate::memory::{prefetch, prefetch_far, prefetch_next};
use crate::simd::{Block, LANES, Simd};

/// What stands for 1 in an accumulator.
pub const ACCUMULATOR_ONE: i16 = 255;
/// Blocks that are worked on together, few enough to stay in registers.
pub const TILE: usize = 4;
/// As that, where [`Simd::HAS_MANY_REGISTERS`]. Each tile is a loop over the rows, whose end is hard to predict.
const WIDE_TILE: usize = 16;

/// Sets `sum` to `start`, or to itself if there is none, plus and minus rows of `weights`.
#[inline(always)]
pub fn accumulate<S: Simd>(
    simd: S,
    weights: &[Block],
    start: Option<&[Block]>,
    rows: (&[u16], &[u16]),
    sum: &mut [Block],
) {
    if has_wide_tiles::<S>(sum.len()) {
        accumulate_tiles::<S, WIDE_TILE>(simd, weights, start, rows, sum);
    } else {
        accumulate_tiles::<S, TILE>(simd, weights, start, rows, sum);
    }
}

#[inline(always)]
fn accumulate_tiles<S: Simd, const BLOCKS: usize>(
    simd: S,
    weights: &[Block],
    start: Option<&[Block]>,
    (added, removed): (&[u16], &[u16]),
    sum: &mut [Block],
) {
    let (weights, sum) = (weights.as_chunks::<BLOCKS>().0, sum.as_chunks_mut::<BLOCKS>().0);
    let tiles = sum.len();
    for (index, tile) in sum.iter_mut().enumerate() {
        let source = start.map_or(&*tile, |start| &start.as_chunks::<BLOCKS>().0[index]);
        let mut held = [simd.splat16(0); BLOCKS];
        for (held, block) in held.iter_mut().zip(source) {
            *held = simd.load(block);
        }
        for &row in added {
            if index + 1 < tiles {
                prefetch_next(&weights[usize::from(row) * tiles + index]);
            }
            for (held, block) in held.iter_mut().zip(&weights[usize::from(row) * tiles + index]) {
                *held = simd.add16(*held, simd.load(block));
            }
        }
        for &row in removed {
            for (held, block) in held.iter_mut().zip(&weights[usize::from(row) * tiles + index]) {
                *held = simd.sub16(*held, simd.load(block));
            }
        }
        for (block, held) in tile.iter_mut().zip(held) {
            simd.store(block, held);
        }
    }
}

/// Whether sums of `blocks` blocks are worked on in wide tiles.
#[inline(always)]
fn has_wide_tiles<S: Simd>(blocks: usize) -> bool {
    S::HAS_MANY_REGISTERS && blocks.is_multiple_of(WIDE_TILE)
}

/// Asks for the first tile of a row of `weights` that is about to be added to a sum of `blocks` blocks. The kernels ask
/// for each later tile while they add the one before. `PER_LANE` is 2 for packed threat weights, and otherwise 1.
#[inline(always)]
pub fn prefetch_first_tile<S: Simd, const PER_LANE: usize>(weights: &[Block], blocks: usize, row: u16) {
    let tile = if has_wide_tiles::<S>(blocks) { WIDE_TILE } else { TILE };
    weights[usize::from(row) * (blocks / PER_LANE)..][..tile / PER_LANE].iter().for_each(prefetch);
}

/// Asks for rows of `blocks` blocks each.
#[inline(always)]
pub fn prefetch_rows(weights: &[Block], blocks: usize, rows: &[u16]) {
    for &row in rows {
        for pair in weights[usize::from(row) * blocks..][..blocks].as_chunks::<2>().0 {
            pair.iter().for_each(prefetch_far);
        }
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

/// Two threat weights in one lane: `low` plus 256 times `high`, each from -127 to 127. A block of lanes
/// covers two blocks of an accumulator, the first with its low halves.
#[inline(always)]
pub fn pack_threat_lane(low: i8, high: i8) -> i16 {
    i16::from(low).wrapping_add(i16::from(high) << 8)
}

/// Undoes [`pack_threat_lane`].
#[inline(always)]
pub fn unpack_threat_lane(lane: i16) -> [i8; 2] {
    [lane as i8, (lane.wrapping_add(128) >> 8) as i8]
}

/// Packs rows of threat weights from their bytes, unless one of them is -128.
pub fn pack_threat_rows(bytes: &[u8], weights: &mut [Block]) -> Option<()> {
    let mut least = 0;
    for ([low, high], block) in bytes.as_chunks::<LANES>().0.as_chunks().0.iter().zip(weights) {
        for lane in 0..LANES {
            least = least.min(low[lane] as i8).min(high[lane] as i8);
            block.0[lane] = pack_threat_lane(low[lane] as i8, high[lane] as i8);
        }
    }
    (least > i8::MIN).then_some(())
}

/// Vectors of 16-bit numbers to add up, and others to subtract from those.
type Terms<'a, const PLUS: usize, const MINUS: usize> = ([&'a [Block]; PLUS], [&'a [Block]; MINUS]);

/// No terms, so that a sum starts from itself.
pub const IN_PLACE: Option<Terms<0, 0>> = None;

/// Sets `sum` to `start`, or to itself if there is none, plus and minus rows of packed threat `weights`.
///
/// Whole lanes are summed, and so are their high halves; the sum of the low halves is what is left over.
/// That takes three operations for two vectors of weights, where widening takes four.
#[inline(always)]
pub fn accumulate_threats<S: Simd, const PLUS: usize, const MINUS: usize>(
    simd: S,
    weights: &[Block],
    start: Option<Terms<PLUS, MINUS>>,
    rows: (&[u16], &[u16]),
    sum: &mut [Block],
) {
    if has_wide_tiles::<S>(sum.len()) {
        accumulate_threat_tiles::<S, { WIDE_TILE / 2 }, _, _>(simd, weights, start, rows, sum);
    } else {
        accumulate_threat_tiles::<S, { TILE / 2 }, _, _>(simd, weights, start, rows, sum);
    }
}

#[inline(always)]
fn accumulate_threat_tiles<S: Simd, const PACKED: usize, const PLUS: usize, const MINUS: usize>(
    simd: S,
    weights: &[Block],
    start: Option<Terms<PLUS, MINUS>>,
    (added, removed): (&[u16], &[u16]),
    sum: &mut [Block],
) {
    let (weights, sum) =
        (weights.as_chunks::<PACKED>().0, sum.as_chunks_mut::<2>().0.as_chunks_mut::<PACKED>().0);
    let (tiles, down, up) = (sum.len(), simd.splat16(128), simd.splat16(256));
    for (index, tile) in sum.iter_mut().enumerate() {
        let (mut whole, mut high) = ([simd.splat16(0); PACKED], [simd.splat16(0); PACKED]);
        for &row in removed {
            for (at, block) in weights[usize::from(row) * tiles + index].iter().enumerate() {
                whole[at] = simd.sub16(whole[at], simd.load(block));
                high[at] = simd.sub16(high[at], simd.fraction16(simd.load(block), down));
            }
        }
        for &row in added {
            if index + 1 < tiles {
                prefetch_next(&weights[usize::from(row) * tiles + index]);
            }
            for (at, block) in weights[usize::from(row) * tiles + index].iter().enumerate() {
                whole[at] = simd.add16(whole[at], simd.load(block));
                high[at] = simd.add16(high[at], simd.fraction16(simd.load(block), down));
            }
        }
        let mut totals = [[simd.splat16(0); 2]; PACKED];
        for at in 0..PACKED {
            totals[at] = [simd.sub16(whole[at], simd.mul16(high[at], up)), high[at]];
        }
        let (totals, tile) = (totals.as_flattened_mut(), tile.as_flattened_mut());
        let span = index * 2 * PACKED..(index + 1) * 2 * PACKED;
        match start {
            Some((plus, minus)) => {
                for term in plus {
                    add_blocks::<S, true>(simd, totals, &term[span.clone()]);
                }
                for term in minus {
                    add_blocks::<S, false>(simd, totals, &term[span.clone()]);
                }
            }
            None => add_blocks::<S, true>(simd, totals, tile),
        }
        for at in 0..totals.len() {
            simd.store(&mut tile[at], totals[at]);
        }
    }
}

#[inline(always)]
fn add_blocks<S: Simd, const ADDS: bool>(simd: S, totals: &mut [S::Vector], blocks: &[Block]) {
    for at in 0..totals.len() {
        let block = simd.load(&blocks[at]);
        totals[at] = if ADDS { simd.add16(totals[at], block) } else { simd.sub16(totals[at], block) };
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

/// `GROUPS` times sixteen dot products with the bytes of `inputs`. A block of `weights` covers four inputs of one group.
#[inline(always)]
pub fn dot_products<S: Simd, const GROUPS: usize>(
    simd: S,
    inputs: &[Block],
    weights: &[[Block; GROUPS]],
) -> [[i32; 16]; GROUPS] {
    let sums = if S::SKIPS_ZEROS {
        sparse_dot_products(simd, inputs, weights)
    } else {
        dense_dot_products(simd, inputs, weights)
    };
    let mut groups = [[0; 16]; GROUPS];
    for group in 0..GROUPS {
        groups[group] = bytemuck::cast(sums[group]);
    }
    groups
}

#[inline(always)]
fn add_dot_products<S: Simd>(simd: S, sums: &mut [S::Vector], four: i32, weights: &[Block]) {
    for (sum, weights) in sums.iter_mut().zip(weights) {
        *sum = simd.dot8(*sum, simd.splat32(four), simd.load(weights));
    }
}

#[inline(always)]
fn dense_dot_products<S: Simd, const GROUPS: usize>(
    simd: S,
    inputs: &[Block],
    weights: &[[Block; GROUPS]],
) -> [S::Vector; GROUPS] {
    /// Enough to hide the latency of a dot product.
    const SUMS: usize = 8;
    let mut sums = [[simd.splat32(0); GROUPS]; SUMS];
    let inputs = bytemuck::cast_slice::<_, i32>(inputs).as_chunks::<SUMS>().0;
    for (inputs, weights) in inputs.iter().zip(weights.as_chunks::<SUMS>().0) {
        for index in 0..SUMS {
            add_dot_products(simd, &mut sums[index], inputs[index], &weights[index]);
        }
    }
    for half in [4, 2, 1] {
        for index in 0..half {
            let others = sums[index + half];
            for (sum, other) in sums[index].iter_mut().zip(others) {
                *sum = simd.add32(*sum, other);
            }
        }
    }
    sums[0]
}

/// For inputs of which most are zero.
#[inline(always)]
fn sparse_dot_products<S: Simd, const GROUPS: usize>(
    simd: S,
    inputs: &[Block],
    weights: &[[Block; GROUPS]],
) -> [S::Vector; GROUPS] {
    let mut sums = [simd.splat32(0); GROUPS];
    for (inputs, weights) in inputs.chunks(4).zip(weights.chunks(64)) {
        let mut live = 0u64;
        for (index, block) in inputs.iter().enumerate() {
            live |= u64::from(simd.positive32(simd.load(block))) << (16 * index);
        }
        let fours = bytemuck::cast_slice::<_, i32>(inputs);
        let weights = &weights[..fours.len()];
        while live != 0 {
            let index = live.trailing_zeros() as usize;
            add_dot_products(simd, &mut sums, fours[index], &weights[index]);
            live &= live - 1;
        }
    }
    sums
}
