//! The variants' hash table. It keeps whole keys, so that its moves can be trusted.

use ferz_nn::OutOfMemory;
use ferz_nn::internals::{HugeSlice, prefetch};
use ferz_variants::Move;

use crate::bounded::{Ply, Value};

/// An entry of the same search gives way only to one at most this much shallower.
const REPLACE_SLACK: i32 = 3;

pub(super) const UPPER: u8 = 1;
pub(super) const LOWER: u8 = 2;
pub(super) const EXACT: u8 = UPPER | LOWER;

#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub(super) struct Entry {
    key: u64,
    /// The move's squares and promotion.
    pub mv: MoveKey,
    score: i16,
    pub depth: i8,
    /// Two bits of bound, and above them the search's age.
    flags: u8,
}

/// Tells apart the moves of one position. Zero is none.
pub(super) type MoveKey = u32;

#[inline(always)]
pub(super) fn key_of(mv: Move) -> MoveKey {
    let promotion = mv.promotion().map_or(0, |role| role.index());
    (mv.from().index() | mv.to().index() << 8 | promotion << 16) as MoveKey
}

impl Entry {
    pub fn bound(&self) -> u8 {
        self.flags & 3
    }

    /// Wins are stored by their distance from the position, not from the root.
    pub fn score(&self, ply: Ply) -> Value {
        Value::new(self.score.into()).delayed(ply.get())
    }
}

pub(super) struct Table {
    entries: HugeSlice<Entry>,
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        let entries = megabytes.saturating_mul((1 << 20) / size_of::<Entry>()).max(1);
        Ok(Self { entries: HugeSlice::try_zeroed(entries)?, age: 0 })
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(4);
    }

    pub fn permille_used(&self) -> u32 {
        let fresh =
            self.entries.iter().take(1000).filter(|entry| entry.key != 0 && entry.flags & !3 == self.age);
        fresh.count() as u32
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.entries.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.entries[self.index(key)]);
    }

    /// Where nothing is known, the entry has no bound and no move.
    #[inline(always)]
    pub fn probe(&self, key: u64) -> Entry {
        Some(self.entries[self.index(key)]).filter(|entry| entry.key == key).unwrap_or_default()
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, mv: Option<Move>, score: Value, bound: u8, depth: i32, ply: Ply) {
        let (index, age) = (self.index(key), self.age);
        let old = &mut self.entries[index];
        if old.flags & !3 != age || depth + REPLACE_SLACK >= old.depth.into() {
            let mv = mv.map_or(if old.key == key { old.mv } else { 0 }, key_of);
            *old = Entry {
                key,
                mv,
                score: score.delayed(-ply.get()).get() as i16,
                depth: depth.min(i8::MAX.into()) as i8,
                flags: age | bound,
            };
        }
    }
}
