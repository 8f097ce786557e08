//! How often each move of each position was played.
//!
//! One hash table would miss the cache at every move once it is large. Here moves are appended to shelves by the
//! first bits of their keys, and a shelf is sorted and summed whenever it has grown enough.

use super::Entry;

const SHELF_BITS: u32 = 10;
/// A shelf is not summed before it has this many.
const LEAST_SUMMED: usize = 4096;

#[derive(Debug, Clone, Copy)]
pub(super) struct Tally {
    pub key: u64,
    pub raw_move: u16,
    pub games: u32,
    pub points: u32,
    /// Moves of equal weight keep the order in which they were first seen.
    pub order: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Tallies {
    shelves: Vec<Vec<Tally>>,
    count: u32,
}

impl Tallies {
    pub fn new() -> Self {
        Self { shelves: vec![Vec::new(); 1 << SHELF_BITS], count: 0 }
    }

    /// Counts one game's move, whose weight is its points.
    pub fn add(&mut self, Entry { key, raw_move, weight, .. }: Entry) {
        let shelf = &mut self.shelves[(key >> (u64::BITS - SHELF_BITS)) as usize];
        if shelf.len() == shelf.capacity() {
            if shelf.len() >= LEAST_SUMMED {
                sum(shelf);
            }
            shelf.reserve_exact(shelf.len() / 2 + 4);
        }
        shelf.push(Tally { key, raw_move, games: 1, points: weight.into(), order: self.count });
        self.count = self.count.saturating_add(1);
    }

    /// Every move once, in the order of the keys.
    pub fn into_shelves(self) -> impl Iterator<Item = Vec<Tally>> {
        self.shelves.into_iter().map(|mut shelf| {
            sum(&mut shelf);
            shelf
        })
    }
}

fn sum(shelf: &mut Vec<Tally>) {
    // A stable sort keeps the first seen in front, and is quick on the part that was sorted before.
    shelf.sort_by_key(|tally| (tally.key, tally.raw_move));
    shelf.dedup_by(|later, first| {
        let is_same = (later.key, later.raw_move) == (first.key, first.raw_move);
        if is_same {
            first.games = first.games.saturating_add(later.games);
            first.points = first.points.saturating_add(later.points);
        }
        is_same
    });
}
