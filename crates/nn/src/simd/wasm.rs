//! WebAssembly's 128-bit SIMD. A module cannot ask for it at run time, so it is chosen by `-C target-feature=+simd128`.

use std::arch::wasm32::*;

use super::Simd;

#[derive(Clone, Copy)]
pub(super) struct Simd128;

macro_rules! on_quarters {
    ($($name:ident($($argument:ident),*) => $body:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: Self::Vector),*) -> Self::Vector {
            let on = |quarter: usize| {
                $(let $argument = $argument[quarter];)*
                $body
            };
            [on(0), on(1), on(2), on(3)]
        }
    )*};
}

impl Simd for Simd128 {
    type Vector = [v128; 4];

    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat32(self, value: i32) -> Self::Vector {
        [i32x4_splat(value); 4]
    }

    on_quarters! {
        add16(a, b) => i16x8_add(a, b),
        sub16(a, b) => i16x8_sub(a, b),
        saturating_add16(a, b) => i16x8_add_sat(a, b),
        saturating_sub16(a, b) => i16x8_sub_sat(a, b),
        min16(a, b) => i16x8_min(a, b),
        max16(a, b) => i16x8_max(a, b),
        mul16(a, b) => i16x8_mul(a, b),
        add32(a, b) => i32x4_add(a, b),
        fraction16(a, b) => i16x8_q15mulr_sat(a, b),
        where_positive16(test, value) => v128_and(i16x8_gt(test, i16x8_splat(0)), value),
        dot8(sum, inputs, weights) => {
            let even = i32x4_dot_i16x8(v128_and(inputs, i16x8_splat(0xFF)), i16x8_shr(i16x8_shl(weights, 8), 8));
            let odd = i32x4_dot_i16x8(u16x8_shr(inputs, 8), i16x8_shr(weights, 8));
            i32x4_add(sum, i32x4_add(even, odd))
        },
        dot16(sum, a, b) => i32x4_add(sum, i32x4_dot_i16x8(a, b)),
    }

    #[inline(always)]
    fn narrow16(self, [a0, a1, a2, a3]: Self::Vector, [b0, b1, b2, b3]: Self::Vector) -> Self::Vector {
        let narrow = u8x16_narrow_i16x8;
        [narrow(a0, a1), narrow(a2, a3), narrow(b0, b1), narrow(b2, b3)]
    }

    #[inline(always)]
    fn positive32(self, [a, b, c, d]: Self::Vector) -> u16 {
        let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d));
        i8x16_bitmask(i8x16_gt(bytes, i8x16_splat(0)))
    }
}
