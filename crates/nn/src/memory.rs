//! Large zeroed arrays, on huge pages where the system offers them.

#![expect(unsafe_code)]

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::{Pod, Zeroable};

const HUGE_PAGE: usize = 2 << 20;

/// The system would not give this much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot allocate {} MB of memory", self.bytes.div_ceil(1 << 20))]
pub struct OutOfMemory {
    bytes: usize,
}

/// A boxed slice for tables that are read at random, where huge pages save most TLB misses.
pub struct HugeSlice<T> {
    start: NonNull<T>,
    length: usize,
    layout: Layout,
}

// SAFETY: it owns its elements as a `Box<[T]>` does.
unsafe impl<T: Send> Send for HugeSlice<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for HugeSlice<T> {}

impl<T: Zeroable> HugeSlice<T> {
    /// `length` zeroed elements, with every page already touched.
    pub fn try_zeroed(length: usize) -> Result<Self, OutOfMemory> {
        const { assert!(!std::mem::needs_drop::<T>()) };
        let bytes = length.saturating_mul(size_of::<T>()).max(1);
        let align = if bytes >= HUGE_PAGE { HUGE_PAGE } else { align_of::<T>() };
        let layout = Layout::from_size_align(bytes, align).ok().filter(|_| fits_in_memory(bytes));
        let layout = layout.ok_or(OutOfMemory { bytes })?;
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc::alloc(layout) }).ok_or(OutOfMemory { bytes })?;
        #[cfg(target_os = "linux")]
        if bytes >= HUGE_PAGE {
            // SAFETY: the range is ours, and the advice changes no contents.
            unsafe { libc::madvise(start.as_ptr().cast(), bytes, libc::MADV_HUGEPAGE) };
        }
        // SAFETY: the allocation has this many bytes.
        unsafe { start.write_bytes(0, bytes) };
        Ok(Self { start: start.cast(), length, layout })
    }

    /// As [`try_zeroed`](Self::try_zeroed) for modest sizes, aborting on failure as `Vec` does.
    pub fn zeroed(length: usize) -> Self {
        Self::try_zeroed(length).unwrap_or_else(|_| alloc::handle_alloc_error(Layout::new::<T>()))
    }
}

/// Linux promises memory that it lacks and kills the process that touches it, so ask it first.
fn fits_in_memory(bytes: usize) -> bool {
    const WORTH_ASKING: usize = 256 << 20;
    bytes < WORTH_ASKING || available_memory().is_none_or(|available| bytes as u64 <= available)
}

/// What the machine has to spare, within the limit of any container.
#[cfg(target_os = "linux")]
fn available_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    (system.total_memory() > 0).then(|| system.available_memory().min(limit))
}

#[cfg(not(target_os = "linux"))]
fn available_memory() -> Option<u64> {
    None
}

impl<T> Deref for HugeSlice<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `length` elements were allocated and zeroed, which is a valid `T`.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.length) }
    }
}

impl<T> DerefMut for HugeSlice<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and the borrow is unique.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.length) }
    }
}

impl<T: Pod> Clone for HugeSlice<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.length);
        copy.copy_from_slice(self);
        copy
    }
}

impl<T> Drop for HugeSlice<T> {
    fn drop(&mut self) {
        // SAFETY: allocated with this layout, and the elements need no drop.
        unsafe { alloc::dealloc(self.start.as_ptr().cast(), self.layout) }
    }
}

/// Asks for a cache line in the second-level cache, which can await more of them at once than the first.
#[inline(always)]
pub fn prefetch_far<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: as in `prefetch`.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    prefetch(place);
}

/// Asks for a cache line that will soon be read.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    prefetch_address(place);
}

/// Asks for what follows `run` in its array, and is as long.
#[inline(always)]
pub(crate) fn prefetch_next<T>(run: &[T]) {
    for index in run.len()..2 * run.len() {
        prefetch_address(run.as_ptr().wrapping_add(index));
    }
}

#[inline(always)]
fn prefetch_address<T>(place: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(place.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes nothing that a program can see.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) place, options(nostack, readonly, preserves_flags));
    }
    let _ = place;
}
