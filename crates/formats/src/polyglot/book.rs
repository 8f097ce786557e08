//! A whole book in memory.

use std::cmp::Reverse;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use ferz_chess::{Move, Position};

use super::{Entry, key};
use crate::Located;
use crate::input::open_bytes;
use crate::packing::unpack;

/// The most entries in a book, which is 4 GiB of them.
pub const MOST_ENTRIES: usize = 1 << 28;

/// A file that is not a book, or cannot be read.
pub type Error = Located<Cause>;

/// Why bytes are not a book.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// They cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Their number, given here, is not a multiple of 16.
    #[error("not a Polyglot book, or cut short: its size, {0} bytes, is not a multiple of 16")]
    Size(u64),
    /// The entry with this number, counted from 1, has a lower key than the one before.
    #[error("not a Polyglot book, or damaged: entry {0} is out of order")]
    Unsorted(usize),
    /// There are more than [`MOST_ENTRIES`], or more than fit in memory.
    #[error("the book is larger than memory, or than the limit of {MOST_ENTRIES} entries")]
    Large,
}

/// A legal move that a book offers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// How often it is to be played, in proportion to the others. 0 is never.
    pub weight: u16,
}

/// An opening book. It is held in memory, so probing cannot fail and never waits for a disk.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Book {
    pub(super) entries: Vec<Entry>,
}

/// An entry whose weight may not fit 16 bits yet.
pub(super) struct Weighed(pub Entry, pub u64);

impl Book {
    /// Reads a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (place, source) =
            open_bytes(path.as_ref()).map_err(|error| error.place.with(error.cause.into()))?;
        unpack(source).map_err(Cause::Io).and_then(Self::read).map_err(|cause| place.with(cause))
    }

    /// Reads a book from a stream or a slice of bytes. No bytes make an empty book.
    pub fn read(source: impl Read) -> Result<Self, Cause> {
        let mut source = BufReader::new(source);
        let mut entries: Vec<Entry> = Vec::new();
        let mut bytes = Vec::with_capacity(Entry::BYTES);
        while !source.fill_buf()?.is_empty() {
            bytes.clear();
            source.by_ref().take(Entry::BYTES as u64).read_to_end(&mut bytes)?;
            let size = entries.len() as u64 * Entry::BYTES as u64 + bytes.len() as u64;
            let entry = Entry::from_bytes(bytes[..].try_into().map_err(|_| Cause::Size(size))?);
            if entries.last().is_some_and(|last| last.key > entry.key) {
                return Err(Cause::Unsorted(entries.len() + 1));
            }
            if entries.len() == MOST_ENTRIES || entries.try_reserve(1).is_err() {
                return Err(Cause::Large);
            }
            entries.push(entry);
        }
        entries.shrink_to_fit();
        Ok(Self { entries })
    }

    /// A book of these entries, sorted by key and then from the heaviest down.
    pub fn from_entries(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|entry| (entry.key, Reverse(entry.weight)));
        Self { entries }
    }

    /// Where weights overflow, those of that position are scaled down together, and none falls to 0.
    pub(super) fn from_weighed(mut weighed: Vec<Weighed>) -> Self {
        const HEAVIEST: u64 = u16::MAX as u64;
        weighed.sort_by_key(|Weighed(entry, _)| entry.key);
        Self::from_entries(weighed.chunk_by(|a, b| a.0.key == b.0.key).flat_map(|moves| {
            let heaviest = moves.iter().map(|&Weighed(_, weight)| weight).fold(HEAVIEST, u64::max);
            let scale = move |weight: u64| (weight * HEAVIEST).div_ceil(heaviest) as u16;
            moves.iter().map(move |&Weighed(entry, weight)| Entry { weight: scale(weight), ..entry })
        }))
    }

    /// Every entry, in the order of the keys.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The legal moves that the book has for a position, the heaviest first. Those of weight 0 come last.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let key = key(position);
        let from = self.entries.partition_point(|entry| entry.key < key);
        let entries = self.entries[from..].iter().take_while(|entry| entry.key == key);
        let legal =
            entries.filter_map(|entry| Some(BookMove { mv: entry.to_move(position)?, weight: entry.weight }));
        let mut moves: Vec<_> = legal.collect();
        moves.sort_by_key(|found| Reverse(found.weight));
        moves
    }

    /// Picks a move with a chance in proportion to its weight, given a uniformly `random` number.
    pub fn choose(&self, position: &Position, random: u64) -> Option<Move> {
        let moves = self.moves(position);
        let pick = random.checked_rem(moves.iter().map(|found| u64::from(found.weight)).sum())?;
        let mut sum = 0;
        let reaches_pick = |found: &BookMove| {
            sum += u64::from(found.weight);
            sum > pick
        };
        moves.into_iter().find(reaches_pick).map(|found| found.mv)
    }

    /// Joins books. A move that is in several has the sum of its weights, and the first book's `learn`.
    pub fn merge<'a>(books: impl IntoIterator<Item = &'a Self>) -> Self {
        // Entries with key 0 hold a header as text, so they are neither summed nor sorted.
        let split =
            |book: &'a Self| book.entries.split_at(book.entries.partition_point(|entry| entry.key == 0));
        let (headers, bodies): (Vec<_>, Vec<_>) = books.into_iter().map(split).unzip();
        let mut entries = bodies.concat();
        entries.sort_by_key(|entry| (entry.key, entry.raw_move));
        let alike = entries.chunk_by(|a, b| (a.key, a.raw_move) == (b.key, b.raw_move));
        let summed =
            alike.map(|same| Weighed(same[0], same.iter().map(|entry| u64::from(entry.weight)).sum()));
        let mut merged = Self::from_weighed(summed.collect());
        let header = headers.into_iter().find(|header| !header.is_empty()).unwrap_or_default();
        merged.entries.splice(..0, header.iter().copied());
        merged
    }

    /// Writes the book. `out` should be buffered, as an [`Output`](crate::Output) is.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.entries.iter().try_for_each(|entry| out.write_all(&entry.to_bytes()))
    }
}
