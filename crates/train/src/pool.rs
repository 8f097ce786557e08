//! The samples that batches are drawn from.

use fastrand::Rng;
use ferz_nn::OutOfMemory;
use ferz_nn::internals::HugeSlice;

use crate::Sample;

/// The latest samples of a stream, in a ring.
pub(crate) struct Pool {
    ring: HugeSlice<Sample>,
    /// All that were ever added.
    added: usize,
}

impl Pool {
    pub(crate) fn new(capacity: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { ring: HugeSlice::try_zeroed(capacity)?, added: 0 })
    }

    pub(crate) fn added(&self) -> usize {
        self.added
    }

    pub(crate) fn add(&mut self, mut samples: &[Sample]) {
        while !samples.is_empty() {
            let at = self.added % self.ring.len();
            let (now, later) = samples.split_at(samples.len().min(self.ring.len() - at));
            self.ring[at..][..now.len()].copy_from_slice(now);
            (self.added, samples) = (self.added + now.len(), later);
        }
    }

    /// The newer half of the stream, or as much as the ring holds. The first samples would otherwise be
    /// drawn far more often than later ones, and they come from the weakest play.
    pub(crate) fn window(&self) -> [&[Sample]; 2] {
        let (size, end) = (self.added.div_ceil(2).min(self.ring.len()), self.added % self.ring.len());
        let wrapped = size.saturating_sub(end);
        [&self.ring[self.ring.len() - wrapped..], &self.ring[end - (size - wrapped)..end]]
    }
}

/// `count` runs of up to `length` neighbours, from anywhere in `parts`, which hold at least one sample.
pub(crate) fn draw_chains<'a>(
    parts: &[&'a [Sample]],
    count: usize,
    length: usize,
    random: &mut Rng,
) -> Vec<&'a [Sample]> {
    let mut total = 0;
    let mut starts = Vec::with_capacity(parts.len());
    for part in parts {
        starts.push(total);
        total += part.len();
    }
    let chain = |_| {
        let at = random.usize(..total);
        let part = starts.partition_point(|&start| start <= at) - 1;
        let rest = &parts[part][at - starts[part]..];
        &rest[..length.min(rest.len())]
    };
    (0..count).map(chain).collect()
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use super::*;

    #[test]
    fn the_window_holds_the_newest_samples_in_order() {
        let mut pool = Pool::new(8).unwrap();
        let mut add = |scores: std::ops::Range<i32>| {
            pool.add(&scores.map(|score| Sample::new(&Position::START, Some(score))).collect::<Vec<_>>());
            pool.window().concat().iter().filter_map(Sample::score).collect::<Vec<_>>()
        };
        assert_eq!(add(0..4), [2, 3]);
        assert_eq!(add(4..10), [5, 6, 7, 8, 9]);
        assert_eq!(add(10..30), [22, 23, 24, 25, 26, 27, 28, 29]);
    }
}
