//! AVX2, and AVX-512 with and without VNNI.
//!
//! Safety, for the whole module: a token is made only by its `detect`, which has found every feature that
//! its methods use, and the intrinsics touch registers alone.

#![expect(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::Simd;

macro_rules! token {
    ($name:ident: $($feature:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) struct $name(());

        impl $name {
            pub(super) fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            #[target_feature($(enable = $feature),*)]
            #[inline(never)]
            fn with_features<R>(body: impl FnOnce() -> R) -> R {
                body()
            }
        }
    };
}

token!(Avx2: "avx2" "fma" "bmi1" "bmi2" "lzcnt" "popcnt");
token!(Avx512Bw: "avx512f" "avx512bw" "avx512dq" "avx512vl" "bmi1" "bmi2" "lzcnt" "popcnt");
token!(Avx512: "avx512f" "avx512bw" "avx512dq" "avx512vl" "avx512vnni" "bmi1" "bmi2" "lzcnt" "popcnt");

/// Intel's first cores with AVX-512 slow down to run it, and most of a search is not vectors. Sapphire Rapids and
/// AMD's Zen 4 are the first to have both of these features.
pub(super) fn keeps_pace_under_avx512() -> bool {
    is_x86_feature_detected!("avx512bf16") && is_x86_feature_detected!("avx512vbmi2")
}

macro_rules! on_halves {
    ($($name:ident($($argument:ident),*) => $body:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: Self::Vector),*) -> Self::Vector {
            unsafe { [{ $(let $argument = $argument[0];)* $body }, { $(let $argument = $argument[1];)* $body }] }
        }
    )*};
}

impl Simd for Avx2 {
    type Vector = [__m256i; 2];

    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        unsafe { Self::with_features(body) }
    }

    #[inline(always)]
    fn splat32(self, value: i32) -> Self::Vector {
        unsafe { [_mm256_set1_epi32(value); 2] }
    }

    on_halves! {
        add16(a, b) => _mm256_add_epi16(a, b),
        sub16(a, b) => _mm256_sub_epi16(a, b),
        saturating_add16(a, b) => _mm256_adds_epi16(a, b),
        saturating_sub16(a, b) => _mm256_subs_epi16(a, b),
        min16(a, b) => _mm256_min_epi16(a, b),
        max16(a, b) => _mm256_max_epi16(a, b),
        mul16(a, b) => _mm256_mullo_epi16(a, b),
        add32(a, b) => _mm256_add_epi32(a, b),
        fraction16(a, b) => _mm256_mulhrs_epi16(a, b),
        where_positive16(test, value) => _mm256_and_si256(_mm256_cmpgt_epi16(test, _mm256_setzero_si256()), value),
        dot8(sum, inputs, weights) => {
            _mm256_add_epi32(sum, _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1)))
        },
        dot16(sum, a, b) => _mm256_add_epi32(sum, _mm256_madd_epi16(a, b)),
    }

    #[inline(always)]
    fn positive32(self, [low, high]: Self::Vector) -> u16 {
        unsafe {
            let low = _mm256_castsi256_ps(_mm256_cmpgt_epi32(low, _mm256_setzero_si256()));
            let high = _mm256_castsi256_ps(_mm256_cmpgt_epi32(high, _mm256_setzero_si256()));
            (_mm256_movemask_ps(low) | _mm256_movemask_ps(high) << 8) as u16
        }
    }

    #[inline(always)]
    fn narrow16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // Packing interleaves the 128-bit lanes, and the permutation undoes that.
        unsafe {
            [
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(a[0], a[1])),
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(b[0], b[1])),
            ]
        }
    }
}

macro_rules! on_whole {
    ($($name:ident($($argument:ident),*) => $body:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: __m512i),*) -> __m512i {
            unsafe { $body }
        }
    )*};
}

/// The two AVX-512 sets differ only in their dot products.
macro_rules! avx512 {
    ($name:ident, $($dots:tt)*) => {
        impl Simd for $name {
            type Vector = __m512i;
            const HAS_MANY_REGISTERS: bool = true;
            const SKIPS_ZEROS: bool = false;

            #[inline(always)]
            fn run<R>(self, body: impl FnOnce() -> R) -> R {
                unsafe { Self::with_features(body) }
            }

            #[inline(always)]
            fn splat32(self, value: i32) -> __m512i {
                unsafe { _mm512_set1_epi32(value) }
            }

            #[inline(always)]
            fn positive32(self, vector: __m512i) -> u16 {
                unsafe { _mm512_cmpgt_epi32_mask(vector, _mm512_setzero_si512()) }
            }

            on_whole! {
                add16(a, b) => _mm512_add_epi16(a, b),
                sub16(a, b) => _mm512_sub_epi16(a, b),
                saturating_add16(a, b) => _mm512_adds_epi16(a, b),
                saturating_sub16(a, b) => _mm512_subs_epi16(a, b),
                min16(a, b) => _mm512_min_epi16(a, b),
                max16(a, b) => _mm512_max_epi16(a, b),
                mul16(a, b) => _mm512_mullo_epi16(a, b),
                add32(a, b) => _mm512_add_epi32(a, b),
                fraction16(a, b) => _mm512_mulhrs_epi16(a, b),
                where_positive16(test, value) => {
                    _mm512_maskz_mov_epi16(_mm512_cmpgt_epi16_mask(test, _mm512_setzero_si512()), value)
                },
                narrow16(a, b) => {
                    _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), _mm512_packus_epi16(a, b))
                },
                $($dots)*
            }
        }
    };
}

avx512! {
    Avx512Bw,
    dot8(sum, inputs, weights) => {
        _mm512_add_epi32(sum, _mm512_madd_epi16(_mm512_maddubs_epi16(inputs, weights), _mm512_set1_epi16(1)))
    },
    dot16(sum, a, b) => _mm512_add_epi32(sum, _mm512_madd_epi16(a, b)),
}

avx512! {
    Avx512,
    dot8(sum, inputs, weights) => _mm512_dpbusd_epi32(sum, inputs, weights),
    dot16(sum, a, b) => _mm512_dpwssd_epi32(sum, a, b),
}
