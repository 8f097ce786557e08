//! A neural network's weights, and the evaluation of one position with them.

use bytemuck::Zeroable;
use ferz_chess::{Board, Position};

use crate::features::{Delta, FEATURES, HEADS, Zones, head_index};
use crate::head::Head;
use crate::kernels::{IN_PLACE, accumulate, accumulate_threats, dot_products, multiply_pairs};
use crate::memory::HugeSlice;
use crate::simd::{Block, LANES, Level, Simd, SimdTask};
use crate::threats::{THREAT_ROWS, ThreatDelta};

/// Evaluation units for an output of 1.
pub const OUTPUT_SCALE: f32 = 400.0;
/// The widest accumulator. A width is a multiple of 128.
pub const MAX_WIDTH: usize = 2048;
/// Far beyond any sound output, and small enough for the search to scale without overflow.
pub(crate) const SCORE_LIMIT: i32 = 20_000;

/// The weights of an efficiently updatable neural network (NNUE).
#[derive(Clone)]
pub struct Parts {
    /// Numbers in one accumulator.
    pub width: usize,
    /// The king zones, or buckets.
    pub zones: Zones,
    /// For each zone and feature, a row of `width` numbers. The own king's rows serve as the bias.
    pub feature_weights: HugeSlice<Block>,
    /// For each threat, a row of `width` numbers, packed two to a lane. Empty if the network reads none.
    pub threat_weights: HugeSlice<Block>,
    /// For each head and each four inputs, a block with four bytes for each of the sixteen neurons.
    pub l1_weights: Vec<Block>,
    /// The layers after that.
    pub heads: Vec<Head>,
}

impl Parts {
    /// Whether a network may have this shape.
    pub fn allows(width: usize, zones: Zones) -> bool {
        (128..=MAX_WIDTH).contains(&width) && width.is_multiple_of(128) && zones.count() <= zones.0.len()
    }

    /// Whether each layer has the size that the shape calls for.
    pub(crate) fn is_sound(&self) -> bool {
        Self::allows(self.width, self.zones)
            && self.feature_weights.len() * LANES == self.zones.count() * FEATURES * self.width
            && [0, THREAT_ROWS * self.width].contains(&size_of_val(&*self.threat_weights))
            && (self.l1_weights.len(), self.heads.len()) == (HEADS * self.width / 4, HEADS)
    }

    /// A network of zeros.
    pub fn zeroed(width: usize, zones: Zones, has_threats: bool) -> Self {
        Self {
            width,
            zones,
            feature_weights: HugeSlice::zeroed(zones.count() * FEATURES * width / LANES),
            threat_weights: HugeSlice::zeroed(if has_threats { THREAT_ROWS * width / 64 } else { 0 }),
            l1_weights: vec![Block::zeroed(); HEADS * width / 4],
            heads: vec![Head::zeroed(); HEADS],
        }
    }

    /// Whether the network reads threats and pawn pairs as well as pieces.
    #[inline(always)]
    pub fn has_threats(&self) -> bool {
        !self.threat_weights.is_empty()
    }

    /// The sums of a head's first layer. It leaves their inputs in `products`, `width` bytes.
    #[inline(always)]
    pub fn first_sums<S: Simd>(
        &self,
        simd: S,
        [ours, theirs]: [&[Block]; 2],
        head: usize,
        products: &mut [Block],
    ) -> [i32; 16] {
        let (first, second) = products.split_at_mut(products.len() / 2);
        multiply_pairs(simd, ours, first);
        multiply_pairs(simd, theirs, second);
        dot_products::<S, 1>(simd, products, self.l1_weights[head * self.width / 4..].as_chunks().0)[0]
    }

    /// The score from the accumulators of the mover and of the other side.
    #[inline(always)]
    pub(crate) fn score<S: Simd>(
        &self,
        simd: S,
        sides: [&[Block]; 2],
        board: &Board,
        scratch: &mut [Block],
    ) -> i32 {
        let head = head_index(board);
        let output = self.heads[head].run_quantised(self.first_sums(simd, sides, head, scratch)).output;
        ((output * OUTPUT_SCALE) as i32).clamp(-SCORE_LIMIT, SCORE_LIMIT)
    }

    /// The score of a position, with nothing carried over from another.
    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        struct Afresh<'a>(&'a Parts, &'a Position);

        impl SimdTask for Afresh<'_> {
            type Output = i32;

            #[inline(always)]
            fn run<S: Simd>(self, simd: S) -> i32 {
                let Self(parts, position) = self;
                let mut scratch = [[Block::zeroed(); MAX_WIDTH / LANES]; 3];
                let [ours, theirs, products] = scratch.each_mut().map(|all| &mut all[..parts.width / LANES]);
                let views = parts.zones.views(position);
                let mut threats = parts.has_threats().then(ThreatDelta::default);
                threats.iter_mut().for_each(|threats| threats.afresh(position, views));
                for (color, sum) in [(position.turn(), &mut *ours), (!position.turn(), &mut *theirs)] {
                    let mut delta = Delta::default();
                    views[color.index()].compare(&Board::EMPTY, position, &mut delta);
                    accumulate(simd, &parts.feature_weights, None, (&delta.added, &[]), sum);
                    if let Some(threats) = &threats {
                        accumulate_threats(simd, &parts.threat_weights, IN_PLACE, threats.of(color), sum);
                    }
                }
                parts.score(simd, [ours, theirs], position, &mut products[..parts.width / 64])
            }
        }

        Level::default().run(Afresh(self, position))
    }
}
