//! A chain of neighbouring samples, each described by how it differs from an earlier one.

use std::ops::Range;

use ferz_chess::{Board, Color};
use ferz_nn::internals::{Delta, LANES, Parts, ThreatDelta, View, prefetch_rows};

use crate::Sample;

pub(crate) const LONGEST_CHAIN: usize = 32;
/// How many of the samples before one are tried as its parent.
const LOOK_BACK: usize = 12;

/// One side's view of one sample.
#[derive(Clone, Default)]
pub(crate) struct Link {
    /// The sample that the rows change. Without one they start from an empty board.
    pub(crate) parent: Option<usize>,
    pub(crate) pieces: Delta,
    added_threats: Range<usize>,
    removed_threats: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Chain {
    pub(crate) boards: Vec<(Board, [View; 2])>,
    /// By sample, then colour.
    pub(crate) links: [[Link; 2]; LONGEST_CHAIN],
    threat_rows: Vec<u16>,
    /// From the nearest earlier board, and from an empty one.
    scratch: Box<[ThreatDelta; 2]>,
}

impl Chain {
    /// Describes `samples` by the rows of `network`, and asks for those rows.
    #[inline(always)]
    pub(crate) fn link(&mut self, network: &Parts, samples: &[Sample]) {
        self.boards.clear();
        self.threat_rows.clear();
        for (index, sample) in samples.iter().enumerate() {
            let board = sample.board();
            let views = network.zones.views(&board);
            let nearest = self.nearest(&board, views);
            for (side, link) in self.links[index].iter_mut().enumerate() {
                link.parent = nearest.filter(|&nearest| self.boards[nearest].1[side] == views[side]);
                let old = link.parent.map_or(&Board::EMPTY, |parent| &self.boards[parent].0);
                views[side].compare(old, &board, &mut link.pieces);
                prefetch_rows(&network.feature_weights, network.width / LANES, &link.pieces.added);
            }
            self.boards.push((board, views));
            if network.has_threats() {
                let known = self.threat_rows.len();
                self.link_threats(index);
                prefetch_rows(&network.threat_weights, network.width / LANES / 2, &self.threat_rows[known..]);
            }
        }
    }

    #[inline(always)]
    fn nearest(&self, board: &Board, views: [View; 2]) -> Option<usize> {
        // Beyond this it is less work to start afresh, which a side must if its view differs.
        let afresh = board.occupied().count() / 2;
        let (mut nearest, mut least) = (None, afresh);
        for index in self.boards.len().saturating_sub(LOOK_BACK)..self.boards.len() {
            let (known, known_views) = &self.boards[index];
            let distance = known.differences(board).count();
            let distance = if *known_views == views { distance } else { (distance + afresh).div_ceil(2) };
            if distance < least {
                (nearest, least) = (Some(index), distance);
            }
        }
        nearest
    }

    #[inline(always)]
    fn link_threats(&mut self, index: usize) {
        let ((board, views), links) = (&self.boards[index], &mut self.links[index]);
        let [changes, all] = &mut *self.scratch;
        if let Some(parent) = links[0].parent.or(links[1].parent) {
            changes.compare(&self.boards[parent].0, board, *views);
        }
        if links[0].parent.and(links[1].parent).is_none() {
            all.afresh(board, *views);
        }
        for (color, link) in Color::ALL.into_iter().zip(links) {
            let (added, removed) = if link.parent.is_some() { changes.of(color) } else { all.of(color) };
            for (rows, range) in [(added, &mut link.added_threats), (removed, &mut link.removed_threats)] {
                *range = self.threat_rows.len()..self.threat_rows.len() + rows.len();
                self.threat_rows.extend_from_slice(rows);
            }
        }
    }

    /// The threat rows that a link adds, and those that it removes.
    #[inline(always)]
    pub(crate) fn threats(&self, link: &Link) -> (&[u16], &[u16]) {
        (&self.threat_rows[link.added_threats.clone()], &self.threat_rows[link.removed_threats.clone()])
    }
}
