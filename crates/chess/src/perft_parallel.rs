//! Perft on several threads and with a hash table.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::cpu::{Cpu, Portable, Task, accelerate};
use crate::perft::{MAX_DEPTH, count};
use crate::{Move, Position};

/// Threads share the subtrees this many plies down: enough of them to finish together.
const SPLIT_PLIES: u32 = 3;
/// Shallower subtrees are quicker to count than to share.
const MIN_SHARED_DEPTH: u32 = 3;

/// [`perft`](crate::perft) with threads and a hash table. A depth above 255 is taken as 255.
///
/// ```
/// use ferz_chess::{Perft, Position};
///
/// let perft = Perft::new().threads(2).hash_megabytes(4)?;
/// assert_eq!(perft.count(&Position::START, 5), 4_865_609);
/// # Ok::<(), std::collections::TryReserveError>(())
/// ```
#[derive(Debug, Default)]
pub struct Perft {
    threads: usize,
    portable: bool,
    /// Pairs of key ^ count and count, so that a torn pair matches no key.
    table: Vec<[AtomicU64; 2]>,
}

impl Perft {
    /// One thread and no hash table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts on this many threads, or as many of them as the system will start.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps to baseline instructions.
    #[must_use]
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// Remembers subtrees under their whole 64-bit key, in a table of this size.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn hash_megabytes(self, megabytes: usize) -> Result<Self, TryReserveError> {
        let entries = megabytes.saturating_mul(1 << 20) / size_of::<[AtomicU64; 2]>();
        let mut table = Vec::new();
        table.try_reserve_exact(entries)?;
        table.resize_with(entries, Default::default);
        Ok(Self { table, ..self })
    }

    /// The number of move sequences of exactly `depth` plies.
    pub fn count(&self, position: &Position, depth: u32) -> u64 {
        let mut depth = depth.min(MAX_DEPTH);
        let mut subtrees = vec![*position];
        let split =
            if self.threads > 1 { SPLIT_PLIES.min(depth.saturating_sub(MIN_SHARED_DEPTH)) } else { 0 };
        for _ in 0..split {
            let children =
                |parent: Position| parent.legal_moves().into_iter().map(move |mv| parent.after(mv));
            subtrees = subtrees.into_iter().flat_map(children).collect();
            depth -= 1;
        }
        let (next, total) = (AtomicUsize::new(0), AtomicU64::new(0));
        let work = || {
            while let Some(position) = subtrees.get(next.fetch_add(1, Relaxed)) {
                let task = Subtree { perft: self, position, depth };
                total.fetch_add(if self.portable { task.run(Portable) } else { accelerate(task) }, Relaxed);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.threads.min(subtrees.len()) {
                // If a thread does not start, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        total.into_inner()
    }

    /// The count under each first move. At depth 0 there is none.
    pub fn divide(&self, position: &Position, depth: u32) -> Vec<(Move, u64)> {
        let Some(below) = depth.checked_sub(1) else { return Vec::new() };
        position.legal_moves().into_iter().map(|mv| (mv, self.count(&position.after(mv), below))).collect()
    }

    fn count_subtree(&self, cpu: impl Cpu, position: &Position, depth: u32) -> u64 {
        if self.table.is_empty() || depth < 2 {
            return count(cpu, position, depth);
        }
        let key = position.zobrist() ^ u64::from(depth).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let [check, paths] = &self.table[((u128::from(key) * self.table.len() as u128) >> 64) as usize];
        let known = paths.load(Relaxed);
        if check.load(Relaxed) ^ known == key {
            return known;
        }
        let found = if depth == 2 {
            count(cpu, position, depth)
        } else {
            let below = |&mv: &Move| self.count_subtree(cpu, &position.after(mv), depth - 1);
            position.legal_moves().iter().map(below).fold(0, u64::wrapping_add)
        };
        check.store(key ^ found, Relaxed);
        paths.store(found, Relaxed);
        found
    }
}

struct Subtree<'a> {
    perft: &'a Perft,
    position: &'a Position,
    depth: u32,
}

impl Task for Subtree<'_> {
    type Output = u64;

    fn run<C: Cpu>(self, cpu: C) -> u64 {
        self.perft.count_subtree(cpu, self.position, self.depth)
    }
}
