//! NEON.
//!
//! Safety, for the whole module: every 64-bit Arm CPU has NEON, and the intrinsics touch registers alone.

#![expect(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::arch::aarch64::*;
use std::array::from_fn;

use super::Simd;

#[derive(Clone, Copy)]
pub(super) struct Neon;

macro_rules! on_quarters {
    ($($name:ident($($argument:ident),*) => $body:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: Self::Vector),*) -> Self::Vector {
            from_fn(|quarter| {
                $(let $argument = $argument[quarter];)*
                unsafe { $body }
            })
        }
    )*};
}

impl Simd for Neon {
    type Vector = [int16x8_t; 4];

    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat32(self, value: i32) -> Self::Vector {
        unsafe { [vreinterpretq_s16_s32(vdupq_n_s32(value)); 4] }
    }

    on_quarters! {
        add16(a, b) => vaddq_s16(a, b),
        sub16(a, b) => vsubq_s16(a, b),
        saturating_add16(a, b) => vqaddq_s16(a, b),
        saturating_sub16(a, b) => vqsubq_s16(a, b),
        min16(a, b) => vminq_s16(a, b),
        max16(a, b) => vmaxq_s16(a, b),
        mul16(a, b) => vmulq_s16(a, b),
        add32(a, b) => vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(a), vreinterpretq_s32_s16(b))),
        fraction16(a, b) => vqrdmulhq_s16(a, b),
        where_positive16(test, value) => vandq_s16(vreinterpretq_s16_u16(vcgtzq_s16(test)), value),
        dot8(sum, inputs, weights) => {
            let (inputs, weights) = (vreinterpretq_s8_s16(inputs), vreinterpretq_s8_s16(weights));
            let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
            let pairs = vpaddq_s16(low, vmull_high_s8(inputs, weights));
            vreinterpretq_s16_s32(vpadalq_s16(vreinterpretq_s32_s16(sum), pairs))
        },
        dot16(sum, a, b) => {
            let dots = vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
            vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(sum), dots))
        },
    }

    #[inline(always)]
    fn positive32(self, vector: Self::Vector) -> u16 {
        let bits: uint16x8_t = bytemuck::cast([1u16, 2, 4, 8, 16, 32, 64, 128]);
        let [a, b, c, d] = vector.map(|quarter| unsafe { vcgtzq_s32(vreinterpretq_s32_s16(quarter)) });
        let eight = |low, high| unsafe { vaddvq_u16(vandq_u16(vmovn_high_u32(vmovn_u32(low), high), bits)) };
        eight(a, b) | eight(c, d) << 8
    }

    #[inline(always)]
    fn narrow16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        [(a[0], a[1]), (a[2], a[3]), (b[0], b[1]), (b[2], b[3])]
            .map(|(low, high)| unsafe { vreinterpretq_s16_u8(vqmovun_high_s16(vqmovun_s16(low), high)) })
    }
}
