//! The arithmetic of the network, written so that the compiler turns it into vector instructions.
//!
//! Every sum has one order, and only training fuses a multiplication with an addition, so all CPUs predict alike.

use bytemuck::{Pod, Zeroable};

use crate::features::Input;

pub(crate) const TILE: usize = 64;
/// [`add_product`] makes this many rows at once.
pub(crate) const ROWS_AT_ONCE: usize = 4;

/// As many numbers as stay in registers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Tile(pub [f32; TILE]);

impl Tile {
    pub const ZERO: Self = Self([0.0; TILE]);

    #[inline(always)]
    pub fn add_scaled<const FUSED: bool>(&mut self, other: &Self, factor: f32) {
        // Short loops over copies are unrolled, which keeps a sum in registers.
        #[inline(always)]
        fn quarter<const FUSED: bool>(mut sums: [f32; 16], others: [f32; 16], factor: f32) -> [f32; 16] {
            for (sum, other) in sums.iter_mut().zip(&others) {
                *sum = if FUSED { other.mul_add(factor, *sum) } else { other * factor + *sum };
            }
            sums
        }
        let ([a, b, c, d], [e, f, g, h]): (&mut [[f32; 16]; 4], &[[f32; 16]; 4]) =
            (bytemuck::cast_mut(self), bytemuck::cast_ref(other));
        *a = quarter::<FUSED>(*a, *e, factor);
        *b = quarter::<FUSED>(*b, *f, factor);
        *c = quarter::<FUSED>(*c, *g, factor);
        *d = quarter::<FUSED>(*d, *h, factor);
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 16];
        for start in (0..TILE).step_by(16) {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum += self.0[start + lane] * other.0[start + lane];
            }
        }
        for width in [8, 4, 2, 1] {
            for lane in 0..width {
                sums[lane] += sums[lane + width];
            }
        }
        sums[0]
    }
}

/// `N` tiles side by side.
pub(crate) type Row<const N: usize> = [Tile; N];

#[inline(always)]
pub(crate) fn numbers<const N: usize>(row: &Row<N>) -> &[f32] {
    bytemuck::cast_slice(row)
}

#[inline(always)]
pub(crate) fn numbers_mut<const N: usize>(row: &mut Row<N>) -> &mut [f32] {
    bytemuck::cast_slice_mut(row)
}

#[inline(always)]
pub(crate) fn add_row<const FUSED: bool, const N: usize>(sum: &mut Row<N>, row: &Row<N>, factor: f32) {
    for index in 0..N {
        sum[index].add_scaled::<FUSED>(&row[index], factor);
    }
}

/// `start`, plus the rows of `table` that `inputs` name.
#[inline(always)]
pub(crate) fn sum_rows<const FUSED: bool>(start: &Tile, table: &[Tile], inputs: &[Input]) -> Tile {
    let mut sum = *start;
    for input in inputs {
        sum.add_scaled::<FUSED>(&table[input.row as usize], input.value);
    }
    sum
}

/// Adds to `sums`, whose length is a multiple of [`ROWS_AT_ONCE`], the product of a matrix and `right`.
/// `left` gives a column's numbers in some rows, from the first of those rows and the column.
#[inline(always)]
pub(crate) fn add_product<const FUSED: bool, const N: usize>(
    sums: &mut [Row<N>],
    left: impl Fn(usize, usize) -> [f32; ROWS_AT_ONCE],
    right: &[Row<N>],
) {
    for tile in 0..N {
        for (group, [a, b, c, d]) in sums.as_chunks_mut::<ROWS_AT_ONCE>().0.iter_mut().enumerate() {
            let (mut first, mut second, mut third, mut fourth) = (a[tile], b[tile], c[tile], d[tile]);
            for (column, row) in right.iter().enumerate() {
                let factors = left(group * ROWS_AT_ONCE, column);
                first.add_scaled::<FUSED>(&row[tile], factors[0]);
                second.add_scaled::<FUSED>(&row[tile], factors[1]);
                third.add_scaled::<FUSED>(&row[tile], factors[2]);
                fourth.add_scaled::<FUSED>(&row[tile], factors[3]);
            }
            (a[tile], b[tile], c[tile], d[tile]) = (first, second, third, fourth);
        }
    }
}

/// Adds `inputs` times `weights` to `sums`.
#[inline(always)]
pub(crate) fn add_layer<const FUSED: bool, const N: usize>(
    sums: &mut [Row<N>],
    inputs: &[Row<N>],
    weights: &[Row<N>],
) {
    let groups = inputs.as_chunks::<ROWS_AT_ONCE>().0;
    add_product::<FUSED, N>(
        sums,
        #[inline(always)]
        |first, column| {
            let [a, b, c, d] = &groups[first / ROWS_AT_ONCE];
            [numbers(a)[column], numbers(b)[column], numbers(c)[column], numbers(d)[column]]
        },
        &weights[..N * TILE],
    );
}
