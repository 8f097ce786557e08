//! Runs a loop of yours with the best instructions of the CPU at hand, from one portable binary.
//!
//! Write the loop as a [`Task`] and pass it to [`accelerate`]. Everything that is inlined into the task
//! may then use POPCNT and BMI, and the token that it receives looks sliders up by PEXT where that is fast.
//! A function that is not inlined, such as a recursive one, goes back to baseline instructions: wrap its
//! body in [`Cpu::run`].
//!
//! ```
//! use ferz_chess::cpu::{Cpu, Task, accelerate};
//! use ferz_chess::{MoveFilter, MoveList, Position};
//!
//! struct Replies(Position);
//!
//! impl Task for Replies {
//!     type Output = usize;
//!
//!     #[inline(always)]
//!     fn run<C: Cpu>(self, cpu: C) -> usize {
//!         let mut replies = 0;
//!         for mv in self.0.legal_moves() {
//!             let mut moves = MoveList::new();
//!             self.0.after(mv).visit_moves(cpu, MoveFilter::All, &mut moves);
//!             replies += moves.len();
//!         }
//!         replies
//!     }
//! }
//!
//! assert_eq!(accelerate(Replies(Position::START)), 400);
//! ```
//!
//! Without the `std` feature nothing is detected: build with `-C target-cpu=native` instead.

use crate::{Bitboard, Square, attacks};

mod sealed {
    pub trait Sealed {}
}

/// A zero-sized proof that the CPU has some set of instructions.
pub trait Cpu: Copy + Send + Sync + sealed::Sealed {
    /// Calls `body`, compiled for these instructions. Mark the closure `#[inline(always)]`.
    fn run<R>(self, body: impl FnOnce() -> R) -> R;

    /// As [`attacks::bishop`].
    #[inline(always)]
    fn bishop_attacks(self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::bishop(square, occupied)
    }

    /// As [`attacks::rook`].
    #[inline(always)]
    fn rook_attacks(self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::rook(square, occupied)
    }
}

/// The token that every CPU has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Portable;

impl sealed::Sealed for Portable {}

impl Cpu for Portable {
    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Work that is compiled once for each kind of CPU.
pub trait Task {
    /// What the work yields.
    type Output;

    /// Does the work. Mark it `#[inline(always)]`.
    fn run<C: Cpu>(self, cpu: C) -> Self::Output;
}

/// Runs `task` with the best token that this CPU allows.
pub fn accelerate<T: Task>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Bmi::<true>::detect() {
        return enter(cpu, task);
    } else if let Some(cpu) = x86::Bmi::<false>::detect() {
        return enter(cpu, task);
    }
    enter(Portable, task)
}

fn enter<T: Task>(cpu: impl Cpu, task: T) -> T::Output {
    cpu.run(
        #[inline(always)]
        move || task.run(cpu),
    )
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod x86 {
    use core::arch::x86_64::{__cpuid, _pext_u64};
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    use super::{Bitboard, Cpu, Square, attacks, sealed};

    #[repr(C)]
    struct Entry {
        blockers: u64,
        offset: u64,
    }

    // SAFETY: plain little-endian integers from build.rs; `transmute` checks the size.
    static ENTRIES: [[Entry; 64]; 2] =
        unsafe { core::mem::transmute(*include_bytes!(concat!(env!("OUT_DIR"), "/pext_entries.bin"))) };
    // SAFETY: as above.
    static ATTACKS: [u64; 107_648] =
        unsafe { core::mem::transmute(*include_bytes!(concat!(env!("OUT_DIR"), "/pext_attacks.bin"))) };

    macro_rules! has {
        ($($feature:tt)*) => {{
            #[cfg(feature = "std")]
            let found = $(std::arch::is_x86_feature_detected!($feature))&&*;
            #[cfg(not(feature = "std"))]
            let found = $(cfg!(target_feature = $feature))&&*;
            found
        }};
    }

    /// AMD before Zen 3 (family 0x19) runs PEXT in microcode, and no feature flag says so.
    fn pext_is_fast() -> bool {
        const UNKNOWN: u8 = 2;
        // CPUID traps in a virtual machine, so ask once.
        static FAST: AtomicU8 = AtomicU8::new(UNKNOWN);
        if FAST.load(Relaxed) == UNKNOWN {
            let amd_design = matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo");
            let signature = __cpuid(1).eax;
            let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
            FAST.store(u8::from(!amd_design || family >= 0x19), Relaxed);
        }
        FAST.load(Relaxed) == 1
    }

    #[derive(Clone, Copy)]
    pub(super) struct Bmi<const PEXT: bool>(());

    impl<const PEXT: bool> Bmi<PEXT> {
        pub(super) fn detect() -> Option<Self> {
            (has!("popcnt" "lzcnt" "bmi1" "bmi2" "avx2") && (!PEXT || pext_is_fast())).then_some(Self(()))
        }

        #[inline(always)]
        fn look_up(self, entry: &Entry, occupied: Bitboard) -> Bitboard {
            // SAFETY: the token proves BMI2, and build.rs wrote one attack set at `offset` onwards for
            // each subset of `blockers`.
            Bitboard(unsafe {
                *ATTACKS.get_unchecked((entry.offset + _pext_u64(occupied.0, entry.blockers)) as usize)
            })
        }
    }

    impl<const PEXT: bool> sealed::Sealed for Bmi<PEXT> {}

    impl<const PEXT: bool> Cpu for Bmi<PEXT> {
        #[inline(always)]
        fn run<R>(self, body: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
            fn with_features<R>(body: impl FnOnce() -> R) -> R {
                body()
            }
            // SAFETY: only `detect` makes the token, after finding these features.
            unsafe { with_features(body) }
        }

        #[inline(always)]
        fn bishop_attacks(self, square: Square, occupied: Bitboard) -> Bitboard {
            if PEXT {
                self.look_up(&ENTRIES[0][square.index()], occupied)
            } else {
                attacks::bishop(square, occupied)
            }
        }

        #[inline(always)]
        fn rook_attacks(self, square: Square, occupied: Bitboard) -> Bitboard {
            if PEXT {
                self.look_up(&ENTRIES[1][square.index()], occupied)
            } else {
                attacks::rook(square, occupied)
            }
        }
    }
}
