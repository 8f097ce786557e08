//! One vector of 64 bytes, on each instruction set, and the choice between them at run time.

#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::{fmt, str::FromStr, sync::OnceLock};

use bytemuck::{Pod, Zeroable};
pub use scalar::Scalar;

/// 16-bit numbers in a [`Block`].
pub const LANES: usize = 32;

/// One cache line, read as 8-, 16- or 32-bit numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i16; LANES]);

/// A zero-sized proof of an instruction set, with its operations. All sets give the same results.
///
/// The numbers in the names are lane widths.
#[expect(missing_docs, reason = "the plain operations are what their names say")]
pub trait Simd: Copy + Send + Sync {
    /// A [`Block`] in registers.
    type Vector: Pod;
    /// Whether sixteen vectors fit the registers, with room to spare.
    const HAS_MANY_REGISTERS: bool = false;
    /// Whether `dot8` costs more than finding the inputs that are zero, and need none.
    const SKIPS_ZEROS: bool = true;

    /// Calls `body`, compiled for this set. Mark the closure `#[inline(always)]`.
    fn run<R>(self, body: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn load(self, block: &Block) -> Self::Vector {
        *bytemuck::cast_ref(block)
    }
    #[inline(always)]
    fn store(self, block: &mut Block, vector: Self::Vector) {
        *bytemuck::cast_mut(block) = vector;
    }
    #[inline(always)]
    fn splat16(self, value: i16) -> Self::Vector {
        self.splat32(i32::from(value as u16).wrapping_mul(0x1_0001))
    }
    fn splat32(self, value: i32) -> Self::Vector;
    fn add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_sub16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a * b / 2^15`, rounded. They may not both be `i16::MIN`.
    fn fraction16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `value` where `test` is above zero, and zero elsewhere.
    fn where_positive16(self, test: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// The lanes of `a` then `b`, each clamped to a `u8`.
    fn narrow16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A bit for each 32-bit lane that is above zero.
    fn positive32(self, vector: Self::Vector) -> u16;
    /// Adds to each 32-bit lane the dot product of its four bytes: `inputs` in 0..=127, `weights` signed.
    fn dot8(self, sum: Self::Vector, inputs: Self::Vector, weights: Self::Vector) -> Self::Vector;
    /// Adds to each 32-bit lane the dot product of its two 16-bit halves.
    fn dot16(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

/// Work that is compiled once for each instruction set.
pub trait SimdTask {
    /// What the work yields.
    type Output;

    /// Does the work. Mark it `#[inline(always)]`.
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this CPU has: `scalar`, `avx2`, `avx512bw`, `avx512` (with VNNI), `neon` or
/// `simd128`. All evaluate alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(Token);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    /// A module with SIMD runs only where there is SIMD, and is smaller without this.
    #[cfg(not(target_feature = "simd128"))]
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512Bw(x86::Avx512Bw),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

/// The name is not that of a level which this CPU has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this CPU has no code path called \"{name}\"; it has {available}")]
pub struct LevelError {
    name: String,
    available: String,
}

impl Level {
    /// Every level that this CPU has, the widest last.
    pub fn available() -> Vec<Self> {
        let tokens = [
            #[cfg(not(target_feature = "simd128"))]
            Some(Token::Scalar),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Token::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512Bw::detect().map(Token::Avx512Bw),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Token::Avx512),
            #[cfg(target_arch = "aarch64")]
            Some(Token::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Token::Simd128),
        ];
        tokens.into_iter().flatten().map(Self).collect()
    }

    /// The level that the environment variable `FERZ_CPU` names, or without it the one that searches fastest.
    ///
    /// # Errors
    /// If the variable names no level of this CPU.
    pub fn from_environment() -> Result<Self, LevelError> {
        Self::forced_or(Self::fastest_in_search())
    }

    /// As [`Level::default`], for work that is nearly all vectors, where the widest are worth a slower clock.
    #[doc(hidden)]
    pub fn for_training() -> Self {
        static CHOSEN: OnceLock<Level> = OnceLock::new();
        *CHOSEN.get_or_init(|| Self::widest().unless_forced())
    }

    fn forced_or(preferred: Self) -> Result<Self, LevelError> {
        let name = std::env::var_os("FERZ_CPU").filter(|name| !name.is_empty());
        name.map_or(Ok(preferred), |name| name.to_string_lossy().parse())
    }

    fn unless_forced(self) -> Self {
        Self::forced_or(self).unwrap_or(self)
    }

    fn widest() -> Self {
        Self::available().pop().expect("every CPU has a level")
    }

    fn fastest_in_search() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = x86::Avx2::detect().filter(|_| !x86::keeps_pace_under_avx512()) {
            return Self(Token::Avx2(simd));
        }
        Self::widest()
    }

    /// Runs `task` with this level's instructions.
    #[doc(hidden)]
    pub fn run<T: SimdTask>(self, task: T) -> T::Output {
        fn enter<T: SimdTask>(simd: impl Simd, task: T) -> T::Output {
            simd.run(
                #[inline(always)]
                move || task.run(simd),
            )
        }
        match self.0 {
            #[cfg(not(target_feature = "simd128"))]
            Token::Scalar => enter(scalar::Scalar, task),
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(simd) => enter(simd, task),
            #[cfg(target_arch = "x86_64")]
            Token::Avx512Bw(simd) => enter(simd, task),
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(simd) => enter(simd, task),
            #[cfg(target_arch = "aarch64")]
            Token::Neon => enter(neon::Neon, task),
            #[cfg(target_feature = "simd128")]
            Token::Simd128 => enter(wasm::Simd128, task),
        }
    }
}

/// As [`Level::from_environment`], with the fastest level in place of an error.
impl Default for Level {
    fn default() -> Self {
        static CHOSEN: OnceLock<Level> = OnceLock::new();
        *CHOSEN.get_or_init(|| Self::fastest_in_search().unless_forced())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(not(target_feature = "simd128"))]
            Token::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Token::Avx512Bw(_) => "avx512bw",
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Token::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Token::Simd128 => "simd128",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Self, LevelError> {
        let levels = Self::available();
        let names: Vec<String> = levels.iter().map(Self::to_string).collect();
        match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(index) => Ok(levels[index]),
            None => Err(LevelError { name: name.to_owned(), available: names.join(", ") }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct EveryOperation([Block; 3]);

    impl SimdTask for EveryOperation {
        type Output = Vec<Block>;

        fn run<S: Simd>(self, simd: S) -> Vec<Block> {
            let [a, b, c] = self.0.map(|block| simd.load(&block));
            let seven_bits = Block(self.0[0].0.map(|pair| pair & 0x7F7F));
            let results = [
                simd.splat16(self.0[0].0[0]),
                simd.add16(a, b),
                simd.sub16(a, b),
                simd.saturating_add16(a, b),
                simd.saturating_sub16(a, b),
                simd.min16(a, b),
                simd.max16(a, b),
                simd.mul16(a, b),
                simd.add32(a, b),
                simd.fraction16(a, b),
                simd.where_positive16(a, b),
                simd.narrow16(a, b),
                simd.splat32(simd.positive32(a).into()),
                simd.dot8(c, simd.load(&seven_bits), b),
                simd.dot16(c, a, b),
            ];
            results.into_iter().map(bytemuck::cast).collect()
        }
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn the_search_takes_avx512_only_where_it_keeps_pace() {
        let has_avx2 = x86::Avx2::detect().is_some();
        let expected = if x86::keeps_pace_under_avx512() {
            "avx512"
        } else if has_avx2 {
            "avx2"
        } else {
            "scalar"
        };
        assert_eq!(Level::fastest_in_search().to_string(), expected);
    }

    #[test]
    fn every_level_agrees_with_scalar() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let blocks =
                [(); 3].map(|()| Block([(); LANES].map(|()| random.i16(-32767..) >> random.u8(..10))));
            let expected = Level(Token::Scalar).run(EveryOperation(blocks));
            for level in Level::available() {
                assert_eq!(level.run(EveryOperation(blocks)), expected, "{level}");
            }
        }
    }
}
