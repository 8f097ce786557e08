//! The gradients of the threats' rows, which are too large for any cache.
//!
//! The backward pass only writes down each accumulator's slopes and the rows that they belong to. They are
//! summed later, a slice of columns at a time, so that the rows that are met often stay in the cache.

use ferz_nn::internals::{Block, HugeSlice, LANES, Simd, prefetch};

/// Columns in a slice: those of one packed block of a row.
pub(crate) const SLICE: usize = 2 * LANES;
/// Accumulators on a page. It is no power of two, or their slices would compete for a set of the cache.
const PAGE: usize = 2050;
/// How far ahead a row's sums are fetched.
const LOOKAHEAD: usize = 24;

/// Fixed-point slopes, or sums of them, for one slice.
pub(crate) type Slopes = [Block; 2];

#[derive(Clone, Copy)]
struct Entry {
    row: u16,
    /// The accumulator's place on its page.
    place: u16,
}

struct Page {
    /// By slice, then place.
    slopes: HugeSlice<Slopes>,
    added: Vec<Entry>,
    removed: Vec<Entry>,
}

/// One thread's record of a batch.
#[derive(Default)]
pub(crate) struct ThreatSlopes {
    pages: Vec<Page>,
    recorded: usize,
}

impl ThreatSlopes {
    /// Notes that an accumulator with these slopes added and removed these rows.
    #[inline(always)]
    pub(crate) fn record(&mut self, slopes: &[Block], (added, removed): (&[u16], &[u16])) {
        let (slopes, place) = (slopes.as_chunks().0, self.recorded % PAGE);
        if self.recorded / PAGE == self.pages.len() {
            let slopes = HugeSlice::zeroed(slopes.len() * PAGE);
            self.pages.push(Page { slopes, added: Vec::new(), removed: Vec::new() });
        }
        let page = &mut self.pages[self.recorded / PAGE];
        for (slice, slopes) in slopes.iter().enumerate() {
            page.slopes[slice * PAGE + place] = *slopes;
            if let Some(later) = page.slopes.get(slice * PAGE + place + 4) {
                later.iter().for_each(prefetch);
            }
        }
        let entry = |&row: &u16| Entry { row, place: place as u16 };
        page.added.extend(added.iter().map(entry));
        page.removed.extend(removed.iter().map(entry));
        self.recorded += 1;
    }

    /// Adds one slice of all that was recorded to `sums`, which are by row.
    #[inline(always)]
    pub(crate) fn sum_slice<S: Simd>(&self, simd: S, slice: usize, sums: &mut [Slopes]) {
        for page in &self.pages[..self.recorded.div_ceil(PAGE)] {
            let slopes = &page.slopes[slice * PAGE..][..PAGE];
            scatter::<S, true>(simd, &page.added, slopes, sums);
            scatter::<S, false>(simd, &page.removed, slopes, sums);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.recorded = 0;
        for page in &mut self.pages {
            page.added.clear();
            page.removed.clear();
        }
    }
}

#[inline(always)]
fn scatter<S: Simd, const ADDS: bool>(simd: S, entries: &[Entry], slopes: &[Slopes], sums: &mut [Slopes]) {
    for (index, entry) in entries.iter().enumerate() {
        if let Some(later) = entries.get(index + LOOKAHEAD) {
            sums[usize::from(later.row)].iter().for_each(prefetch);
        }
        for (sum, slope) in sums[usize::from(entry.row)].iter_mut().zip(&slopes[usize::from(entry.place)]) {
            let (old, slope) = (simd.load(sum), simd.load(slope));
            simd.store(
                sum,
                if ADDS { simd.saturating_add16(old, slope) } else { simd.saturating_sub16(old, slope) },
            );
        }
    }
}
