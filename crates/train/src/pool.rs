//! The samples that batches are drawn from.

use fastrand::Rng;
use ferz_nn::OutOfMemory;
use ferz_nn::internals::HugeSlice;

use crate::Sample;

/// Fresh samples that wait to be drawn, so that a batch holds a little of many games.
pub(crate) struct Pool {
    samples: HugeSlice<Sample>,
    length: usize,
}

impl Pool {
    pub(crate) fn new(capacity: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { samples: HugeSlice::try_zeroed(capacity)?, length: 0 })
    }

    pub(crate) fn len(&self) -> usize {
        self.length
    }

    pub(crate) fn capacity(&self) -> usize {
        self.samples.len()
    }

    /// Adds as many as there is room for.
    pub(crate) fn add(&mut self, fresh: &[Sample]) {
        let count = fresh.len().min(self.capacity() - self.length);
        self.samples[self.length..][..count].copy_from_slice(&fresh[..count]);
        self.length += count;
    }

    /// `count` runs of `chain` neighbours. Each leaves the pool with one chance in `reuse`, unless it is the last.
    pub(crate) fn draw(&mut self, count: usize, chain: usize, reuse: f64, random: &mut Rng) -> Vec<Sample> {
        let mut drawn = Vec::with_capacity(count * chain);
        self.length -= self.length % chain;
        for _ in 0..count {
            let start = random.usize(..self.length / chain) * chain;
            drawn.extend_from_slice(&self.samples[start..][..chain]);
            if random.f64() * reuse < 1.0 && self.length > chain {
                self.length -= chain;
                self.samples.copy_within(self.length..self.length + chain, start);
            }
        }
        drawn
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

    fn pool_of(count: i32) -> Pool {
        let mut pool = Pool::new(6000).unwrap();
        pool.add(&(0..count).map(|score| Sample::new(&Position::START, Some(score))).collect::<Vec<_>>());
        pool
    }

    #[test]
    fn without_reuse_each_sample_is_drawn_once_beside_its_neighbours() {
        let drawn = pool_of(30).draw(10, 3, 1.0, &mut Rng::with_seed(1));
        let mut scores: Vec<i32> = drawn.iter().filter_map(Sample::score).collect();
        assert!(!scores.is_sorted() && scores.chunks(3).all(|chain| chain[2] == chain[0] + 2));
        scores.sort_unstable();
        assert!(scores.into_iter().eq(0..30));
    }

    #[test]
    fn reuse_slows_the_draining() {
        let mut pool = pool_of(9000);
        pool.draw(2000, 3, 4.0, &mut Rng::with_seed(1));
        assert!((4300..4700).contains(&pool.len()), "{}", pool.len());
    }
}
