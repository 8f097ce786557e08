//! rtl/hash_table.sv.

use crate::fields::Path;

const SLOTS: usize = 4096;
const AGES: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    pub(super) path: Path,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) is_lower_bound: bool,
    pub(super) is_upper_bound: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    age: u8,
    finding: Finding,
}

pub(super) struct Table {
    /// The latest finding, and the deepest.
    slots: Vec<[Entry; 2]>,
    age: u8,
}

impl Default for Table {
    fn default() -> Self {
        Self { slots: vec![Default::default(); SLOTS], age: 0 }
    }
}

fn split(key: u64) -> (usize, u32) {
    (key as usize % SLOTS, (key / SLOTS as u64) as u32)
}

impl Table {
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// What is known, and the depth that a finding needs for the deep table.
    pub(super) fn probe(&self, key: u64) -> (Finding, u32) {
        let (slot, check) = split(key);
        let [recent, deep] = &self.slots[slot];
        if deep.check == check {
            return (deep.finding, 0);
        }
        let finding = if recent.check == check { recent.finding } else { Finding::default() };
        (finding, if deep.age == self.age { deep.finding.depth.into() } else { 0 })
    }

    pub(super) fn store(&mut self, key: u64, is_deep: bool, finding: Finding) {
        let (slot, check) = split(key);
        self.slots[slot][usize::from(is_deep)] = Entry { check, age: self.age, finding };
    }
}
