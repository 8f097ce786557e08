//! The transposition table (TT), shared by all threads without locks.
//!
//! An entry's contents are one atomic word and its key another. A race can pair them wrongly, which is no
//! worse than a collision of 16-bit keys: every move from here is tested for legality.

mod file;

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;
use ferz_chess::{Move, Position};
use ferz_nn::OutOfMemory;
use ferz_nn::internals::{HugeSlice, prefetch};

pub(crate) use self::file::Origin;
use crate::bounded::{Depth, Ply, Value};
use crate::helpers::Helpers;
use crate::report::Bound;
use crate::score::{LOWEST_MATE, MATE, TABLE_WIN};
use crate::tunables as tuned;

const WAYS: usize = 3;
const AGES: u8 = 32;
const CLUSTERS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Cluster>();
/// The depth of an entry that holds only an evaluation.
const UNSEARCHED_DEPTH: i32 = -1;
/// Added to stored depths, so that no entry in use is all zeros.
const DEPTH_OFFSET: i32 = 2;

/// How a word says that it has no score, or no evaluation.
const NONE: i32 = 32_002;
/// Two bits of a word: whether its score is an upper bound, and whether it is a lower one.
const BOUNDS: [Option<Bound>; 4] = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];

#[derive(Zeroable)]
#[repr(C, align(32))]
struct Cluster {
    words: [AtomicU64; WAYS],
    keys: [AtomicU16; WAYS],
}

impl Cluster {
    #[inline(always)]
    fn way_of(&self, key: u16) -> Option<usize> {
        self.keys.iter().position(|stored| stored.load(Relaxed) == key)
    }
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) mv: Option<Move>,
    pub(crate) score: Option<TtScore>,
    /// The network's score, before any scaling or correction.
    pub(crate) raw_eval: Option<i32>,
    /// The position is on the principal variation, or once was.
    pub(crate) tt_pv: bool,
}

/// What a search of some depth has shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TtScore {
    pub(crate) value: Value,
    pub(crate) bound: Bound,
    pub(crate) depth: Depth,
}

impl Entry {
    pub(crate) const EMPTY: Self = Self { mv: None, score: None, raw_eval: None, tt_pv: false };

    #[inline(always)]
    pub(crate) fn of_eval(raw_eval: i32, tt_pv: bool) -> Self {
        Self { raw_eval: Some(raw_eval), tt_pv, ..Self::EMPTY }
    }

    /// The score, if the true one is known to lie on its side of `threshold`, where equal counts as above.
    #[inline(always)]
    pub(crate) fn settling(&self, threshold: Value) -> Option<TtScore> {
        self.score
            .filter(|known| known.bound != if known.value >= threshold { Bound::Upper } else { Bound::Lower })
    }

    /// The score, if the true one is at least that.
    #[inline(always)]
    pub(crate) fn lower_bound(&self) -> Option<TtScore> {
        self.score.filter(|known| known.bound != Bound::Upper)
    }
}

/// A position whose entry is on its way from memory.
#[derive(Clone, Copy)]
pub(crate) struct Key(u64);

/// Where a position's entry lives.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    word: &'a AtomicU64,
    stored_key: &'a AtomicU16,
    key: u16,
    age: u8,
}

pub(crate) struct Table {
    clusters: HugeSlice<Cluster>,
    age: u8,
    /// Clearing a large table takes long enough to lose on time, so an unused one is left alone.
    is_used: bool,
}

fn depth_of(word: u64) -> i32 {
    i32::from((word >> 48) as u8) - DEPTH_OFFSET
}

#[inline(always)]
fn bound_of(word: u64) -> Option<Bound> {
    BOUNDS[(word >> 56) as usize % 4]
}

/// With a mate counted from the entry's own position.
#[inline(always)]
fn score_of(word: u64) -> Option<TtScore> {
    let bound = bound_of(word)?;
    let value = Value::new(i32::from((word >> 16) as i16));
    Some(TtScore { value, bound, depth: Depth::new(depth_of(word)) })
}

fn searches_since(word: u64, age: u8) -> i32 {
    i32::from(age.wrapping_sub((word >> 59) as u8) % AGES)
}

/// Whether a search could have stored this, and so can rely on it.
fn is_sound(word: u64) -> bool {
    let [score, raw_eval] = [16, 32].map(|shift| i32::from((word >> shift) as i16));
    let has_bound = bound_of(word).is_some();
    (score.abs() <= MATE || score == NONE && !has_bound) && (raw_eval.abs() <= MATE || raw_eval == NONE)
}

fn without_evaluation(word: u64) -> u64 {
    if word == 0 { 0 } else { word & !(0xFFFF << 32) | (NONE as u64) << 32 }
}

/// The hash with a coarse fifty-move counter mixed in, since scores change as the draw draws near.
#[inline(always)]
fn key_of(position: &Position) -> u64 {
    let stage = position.halfmove_clock().min(100).saturating_sub(8) / 8;
    position.zobrist() ^ u64::from(stage).wrapping_mul(0x9E6C_63D0_676A_9A99)
}

impl Table {
    pub(crate) fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        let clusters = megabytes.saturating_mul(CLUSTERS_PER_MEGABYTE).max(1);
        Ok(Self { clusters: HugeSlice::try_zeroed(clusters)?, age: 0, is_used: false })
    }

    pub(crate) fn clear(&mut self, helpers: &Helpers) {
        /// A huge page at a time.
        const SHARE: usize = 2 * CLUSTERS_PER_MEGABYTE;
        if std::mem::take(&mut self.is_used) {
            helpers.for_each(self.clusters.chunks_mut(SHARE), bytemuck::fill_zeroes);
        }
        self.age = 0;
    }

    pub(crate) fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
        self.is_used = true;
    }

    pub(crate) fn permille_used(&self) -> u32 {
        let sample = &self.clusters[..self.clusters.len().min(333)];
        let words = sample.iter().flat_map(|cluster| &cluster.words).map(|word| word.load(Relaxed));
        let fresh = words.filter(|&word| word != 0 && searches_since(word, self.age) == 0).count();
        (fresh * 1000 / (sample.len() * WAYS)) as u32
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.clusters[((u128::from(key) * self.clusters.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, position: &Position) -> Key {
        let key = key_of(position);
        prefetch(self.cluster(key));
        Key(key)
    }

    /// The position's entry, and the slot to write a new one to.
    #[inline(always)]
    pub(crate) fn probe(&self, position: &Position, ply: Ply) -> (Entry, Slot<'_>) {
        let full_key = key_of(position);
        let (cluster, key, age) = (self.cluster(full_key), full_key as u16, self.age);
        let slot = |way: usize| Slot { word: &cluster.words[way], stored_key: &cluster.keys[way], key, age };
        if let Some(way) = cluster.way_of(key) {
            return (decode(cluster.words[way].load(Relaxed), position, ply), slot(way));
        }
        let (mut weakest, mut lowest) = (0, i32::MAX);
        for way in 0..WAYS {
            let word = cluster.words[way].load(Relaxed);
            let worth = depth_of(word) - tuned::table_age_weight() * searches_since(word, age);
            let worth = if word == 0 { i32::MIN } else { worth };
            (weakest, lowest) = if worth < lowest { (way, worth) } else { (weakest, lowest) };
        }
        (Entry::EMPTY, slot(weakest))
    }

    /// The score under a key, with a mate counted from that position. It is good enough to order moves by.
    #[inline(always)]
    pub(crate) fn peek(&self, Key(key): Key) -> Option<TtScore> {
        let cluster = self.cluster(key);
        score_of(cluster.words[cluster.way_of(key as u16)?].load(Relaxed))
    }
}

#[inline(always)]
fn decode(word: u64, position: &Position, ply: Ply) -> Entry {
    if word == 0 {
        return Entry::EMPTY;
    }
    let mut score = None;
    if let Some(known) = score_of(word)
        && (!known.value.is_decisive() || is_within_reach(known.value, position, ply))
    {
        score = Some(TtScore { value: known.value.delayed(ply.get()), ..known });
    }
    let raw_eval = Some(i32::from((word >> 32) as i16)).filter(|&eval| eval != NONE);
    Entry { mv: Move::from_bits(word as u16), score, raw_eval, tt_pv: word >> 58 & 1 != 0 }
}

/// The fifty-move rule may cut a win short, or it may lie beyond the deepest ply.
#[inline(always)]
fn is_within_reach(win_or_loss: Value, position: &Position, ply: Ply) -> bool {
    let plies = win_or_loss.plies_to_mate().unwrap_or(TABLE_WIN - win_or_loss.get().abs());
    plies + position.halfmove_clock() as i32 <= 100 && plies + ply.get() <= MATE - LOWEST_MATE
}

impl Slot<'_> {
    /// Writes `entry`, unless the slot holds a much deeper one for the same position.
    #[inline(always)]
    pub(crate) fn store(self, entry: Entry, ply: Ply) {
        let old = self.word.load(Relaxed);
        let same = self.stored_key.load(Relaxed) == self.key;
        let mv = entry.mv.map_or(if same { old as u16 } else { 0 }, Move::to_bits);
        let slack = tuned::table_replace_slack() + 2 * i32::from(entry.tt_pv);
        // Wins are stored by their distance from this position, not from the root.
        let value = entry.score.map_or(NONE, |known| known.value.delayed(-ply.get()).get());
        let depth = entry.score.map_or(UNSEARCHED_DEPTH, |known| known.depth.get());
        let bound = entry.score.map(|known| known.bound);
        if same
            && bound != Some(Bound::Exact)
            && depth + slack <= depth_of(old)
            && searches_since(old, self.age) == 0
        {
            return self.word.store(old & !0xFFFF | u64::from(mv), Relaxed);
        }
        let bound = BOUNDS.iter().position(|&known| known == bound).unwrap_or(0) as u8;
        let flags = bound | u8::from(entry.tt_pv) << 2 | self.age << 3;
        let word = u64::from(mv)
            | u64::from(value as u16) << 16
            | u64::from(entry.raw_eval.unwrap_or(NONE) as u16) << 32
            | u64::from((depth + DEPTH_OFFSET) as u8) << 48
            | u64::from(flags) << 56;
        self.stored_key.store(self.key, Relaxed);
        self.word.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::Square;

    use super::*;

    const E4: Option<Move> = Some(Move::new(Square::E2, Square::E4));

    fn entry(mv: Option<Move>, value: i32, depth: i32) -> Entry {
        let score = Some(TtScore { value: Value::new(value), bound: Bound::Lower, depth: Depth::new(depth) });
        Entry { mv, score, raw_eval: Some(-20), tt_pv: true }
    }

    fn after_storing(entries: &[Entry], stored_at: usize, probed_at: usize) -> Entry {
        let table = Table::new(1).unwrap();
        for &entry in entries {
            table.probe(&Position::START, Ply::at(stored_at)).1.store(entry, Ply::at(stored_at));
        }
        table.probe(&Position::START, Ply::at(probed_at)).0
    }

    #[test]
    fn a_shallow_result_does_not_displace_a_deep_one() {
        assert_eq!(after_storing(&[entry(E4, -35, 9), entry(None, 5, 0)], 0, 0), entry(E4, -35, 9));
    }

    #[test]
    fn a_result_without_a_move_keeps_the_old_move() {
        assert_eq!(after_storing(&[entry(E4, -35, 9), entry(None, 5, 10)], 0, 0), entry(E4, 5, 10));
    }

    #[test]
    fn mates_keep_their_distance_from_the_position() {
        assert_eq!(after_storing(&[entry(E4, MATE - 7, 9)], 4, 10), entry(E4, MATE - 13, 9));
        assert_eq!(after_storing(&[entry(E4, 8 - MATE, 9)], 4, 2), entry(E4, 6 - MATE, 9));
    }
}
