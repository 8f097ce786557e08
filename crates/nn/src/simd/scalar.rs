//! The operations in plain Rust: the definition that the other sets are tested against.

use bytemuck::cast;

use super::{Block, LANES, Simd};

/// The instruction set that every CPU has.
#[derive(Clone, Copy)]
pub struct Scalar;

/// As `array::from_fn`, in a form that the compiler vectorises.
#[inline(always)]
fn lanes<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut all = [T::default(); N];
    let mut lane = 0;
    while lane < N {
        all[lane] = value(lane);
        lane += 1;
    }
    all
}

macro_rules! lanewise {
    ($($name:ident: $operation:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, a: Block, b: Block) -> Block {
            Block(lanes(|lane| $operation(a.0[lane], b.0[lane])))
        }
    )*};
}

impl Simd for Scalar {
    type Vector = Block;

    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat32(self, value: i32) -> Block {
        cast([value; 16])
    }

    lanewise! {
        add16: i16::wrapping_add,
        sub16: i16::wrapping_sub,
        saturating_add16: i16::saturating_add,
        saturating_sub16: i16::saturating_sub,
        min16: i16::min,
        max16: i16::max,
        mul16: i16::wrapping_mul,
        fraction16: |a: i16, b: i16| ((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16,
        where_positive16: |test: i16, value: i16| if test > 0 { value } else { 0 },
    }

    #[inline(always)]
    fn add32(self, a: Block, b: Block) -> Block {
        let (a, b): ([i32; 16], [i32; 16]) = (cast(a), cast(b));
        cast::<[i32; 16], _>(lanes(|lane| a[lane].wrapping_add(b[lane])))
    }

    #[inline(always)]
    fn narrow16(self, a: Block, b: Block) -> Block {
        let narrow = |block: Block| -> [u8; LANES] { lanes(|lane| block.0[lane].clamp(0, 255) as u8) };
        cast([narrow(a), narrow(b)])
    }

    #[inline(always)]
    fn positive32(self, vector: Block) -> u16 {
        let numbers: [i32; 16] = cast(vector);
        (0..16).fold(0, |bits, lane| bits | u16::from(numbers[lane] > 0) << lane)
    }

    #[inline(always)]
    fn dot8(self, sum: Block, inputs: Block, weights: Block) -> Block {
        // Two products of a 7-bit input fit 16 bits.
        let pairs: [i16; LANES] = lanes(|lane| {
            let (input, weight) = (inputs.0[lane], weights.0[lane]);
            ((input & 0xFF) * (weight << 8 >> 8)).wrapping_add((input >> 8) * (weight >> 8))
        });
        self.dot16(sum, Block(pairs), Block([1; LANES]))
    }

    #[inline(always)]
    fn dot16(self, sum: Block, a: Block, b: Block) -> Block {
        let product = |lane: usize| i32::from(a.0[lane]) * i32::from(b.0[lane]);
        let dots: [i32; 16] = lanes(|lane| product(2 * lane).wrapping_add(product(2 * lane + 1)));
        self.add32(sum, cast(dots))
    }
}
