//! Evaluation along a line of play, with accumulators brought up to date only when they are needed.

use std::sync::Arc;

use ferz_chess::{Board, Color, Move, Piece, Position, Role};

use crate::features::{Delta, View, feature};
use crate::kernels::{TILE, accumulate, accumulate_threats, apply_move, prefetch_first_tile};
use crate::memory::{HugeSlice, prefetch};
use crate::parts::Parts;
use crate::simd::{Block, LANES, Simd};
use crate::threats::ThreatDelta;

/// The length of an accumulator in the shipped network. Its updates are compiled apart, with that as a constant.
const USUAL_BLOCKS: usize = 512 / LANES;

/// One position of the line, and how the move before it changed the features.
#[derive(Clone, Copy, Default)]
struct Step {
    board: Board,
    views: [View; 2],
    computed: [bool; 2],
    shape: Shape,
    added: [u16; 2],
    removed: [u16; 2],
}

#[derive(Clone, Copy, Default)]
enum Shape {
    #[default]
    Quiet,
    Capture,
    Castle,
}

/// The accumulator stack of one line.
pub(crate) struct Accumulators {
    parts: Arc<Parts>,
    steps: Vec<Step>,
    top: usize,
    /// Two accumulators for each step, then one for each view.
    accumulators: HugeSlice<Block>,
    /// For each view, the board that its accumulator stands for. When a king enters a zone, only the
    /// differences from that board are applied: a refresh cache, or Finny table.
    cached_boards: Vec<Board>,
    products: Vec<Block>,
    /// Only for a network that reads threats.
    threats: Option<Box<ThreatDelta>>,
}

impl Accumulators {
    /// For lines of up to `max_plies` moves.
    pub(crate) fn new(parts: Arc<Parts>, max_plies: usize) -> Self {
        let (width, views) = (parts.width, 4 * parts.zones.count());
        Self {
            steps: vec![Step::default(); max_plies + 1],
            top: 0,
            accumulators: HugeSlice::zeroed((2 * (max_plies + 1) + views) * width / LANES),
            cached_boards: vec![Board::EMPTY; views],
            products: vec![Block::default(); width / 64],
            threats: parts.has_threats().then(Box::default),
            parts,
        }
    }

    #[inline(always)]
    pub(crate) fn reset<S: Simd>(&mut self, simd: S, root: &Position) {
        self.top = 0;
        self.steps[0] = Step { board: *root.board(), views: self.parts.zones.views(root), ..Step::default() };
        for color in Color::ALL {
            self.refresh(simd, 0, color);
        }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, before: &Position, mv: Move, piece: Piece, after: &Position) {
        let (us, from, to) = (piece.color, mv.from(), mv.to());
        let arrived = mv.promotion().unwrap_or(piece.role).of(us);
        let mut step = Step {
            board: *after.board(),
            views: self.steps[self.top].views,
            computed: [false; 2],
            shape: Shape::Quiet,
            added: [feature(arrived, to), 0],
            removed: [feature(piece, from), 0],
        };
        if let Some(victim) = before.captured(mv) {
            let square = if mv.is_en_passant() { to.wrapping_offset(us.pick(-8, 8)) } else { to };
            (step.shape, step.removed[1]) = (Shape::Capture, feature(victim.of(!us), square));
        }
        if piece.role == Role::King {
            step.views[us.index()] = self.parts.zones.view(after, us);
            if let Some(side) = mv.castling_side() {
                let rook_to = to.wrapping_offset(i32::from(side.rook_file()) - i32::from(to.file()));
                step.added = [feature(piece, mv.destination()), feature(Role::Rook.of(us), rook_to)];
                (step.shape, step.removed[1]) = (Shape::Castle, feature(Role::Rook.of(us), to));
            }
        }
        let blocks = self.parts.width / LANES;
        for view in step.views {
            let row =
                |feature| &self.parts.feature_weights[usize::from(view.row(feature)) * blocks..][..blocks];
            row(step.added[0]).iter().for_each(prefetch);
            // The moves of one piece all remove the same row, so it is mostly in the cache already.
            row(step.removed[0])[..TILE].iter().for_each(prefetch);
        }
        self.top += 1;
        self.steps[self.top] = step;
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) {
        self.top -= 1;
    }

    #[inline(always)]
    pub(crate) fn evaluate<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        if self.threats.is_some() {
            simd.run(
                #[inline(always)]
                || match self.parts.width / LANES {
                    USUAL_BLOCKS => self.catch_up_with_threats(simd, USUAL_BLOCKS),
                    blocks => self.catch_up_with_threats(simd, blocks),
                },
            );
        } else {
            for color in Color::ALL {
                self.catch_up(simd, color);
            }
        }
        let blocks = self.parts.width / LANES;
        let (white, black) = self.accumulators[2 * self.top * blocks..][..2 * blocks].split_at(blocks);
        let sides = position.turn().pick([white, black], [black, white]);
        self.parts.score(simd, sides, position, &mut self.products)
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, color: Color) {
        let side = color.index();
        let view = self.steps[self.top].views[side];
        let mut known = self.top;
        while !self.steps[known].computed[side] {
            known -= 1;
            if self.steps[known].views[side] != view {
                return self.refresh(simd, self.top, color);
            }
        }
        let (weights, blocks) = (&*self.parts.feature_weights, self.parts.width / LANES);
        for index in known + 1..self.top + 1 {
            let step = &mut self.steps[index];
            step.computed[side] = true;
            let added = [view.row(step.added[0]), view.row(step.added[1])];
            let removed = [view.row(step.removed[0]), view.row(step.removed[1])];
            let (earlier, later) = self.accumulators.split_at_mut((2 * index + side) * blocks);
            let (parent, sum) = (&earlier[earlier.len() - 2 * blocks..], &mut later[..blocks]);
            // Each arm is compiled for its own number of rows.
            match step.shape {
                Shape::Quiet => apply_move(simd, weights, parent, ([added[0]], [removed[0]]), sum),
                Shape::Capture => apply_move(simd, weights, parent, ([added[0]], removed), sum),
                Shape::Castle => apply_move(simd, weights, parent, (added, removed), sum),
            }
        }
    }

    /// Both sides go together here, since they share the search for the threats that changed.
    #[inline(always)]
    fn catch_up_with_threats<S: Simd>(&mut self, simd: S, blocks: usize) {
        let mut known = self.top;
        while !self.steps[known].computed[0] {
            known -= 1;
        }
        for index in known + 1..self.top + 1 {
            let Some(threats) = &mut self.threats else { return };
            let (parts, (parent, step)) = (&self.parts, (&self.steps[index - 1], &self.steps[index]));
            threats.compare(&parent.board, &step.board, step.views);
            for (&white, &black) in threats.added[0].iter().zip(&threats.added[1]) {
                prefetch_first_tile::<S, 2>(&parts.threat_weights, blocks, white);
                prefetch_first_tile::<S, 2>(&parts.threat_weights, blocks, black);
            }
            let mut turned = None;
            for color in Color::ALL {
                let (side, view) = (color.index(), step.views[color.index()]);
                if view != parent.views[side] {
                    turned = Some(color);
                    continue;
                }
                let (earlier, later) = self.accumulators.split_at_mut((2 * index + side) * blocks);
                let (start, sum) = (&earlier[earlier.len() - 2 * blocks..][..blocks], &mut later[..blocks]);
                let row =
                    |feature| &parts.feature_weights[usize::from(view.row(feature)) * blocks..][..blocks];
                let (arrived, left) = (row(step.added[0]), row(step.removed[0]));
                let (weights, rows) = (&*parts.threat_weights, threats.of(color));
                if matches!(step.shape, Shape::Quiet) {
                    accumulate_threats(simd, weights, Some(([start, arrived], [left])), rows, sum);
                    continue;
                }
                let taken = row(step.removed[1]);
                accumulate_threats(simd, weights, Some(([start, arrived], [left, taken])), rows, sum);
                if matches!(step.shape, Shape::Castle) {
                    accumulate(simd, &parts.feature_weights, None, (&[view.row(step.added[1])], &[]), sum);
                }
            }
            self.steps[index].computed = [true; 2];
            if let Some(color) = turned {
                simd.run(
                    #[inline(always)]
                    || self.follow_king(simd, index, color),
                );
            }
        }
    }

    /// Updates the side whose king has changed its view. On the same wing only the pieces' rows are replaced.
    #[inline(always)]
    fn follow_king<S: Simd>(&mut self, simd: S, index: usize, color: Color) {
        let (side, blocks) = (color.index(), self.parts.width / LANES);
        if !self.steps[index].views[side].is_flipped_as(self.steps[index - 1].views[side]) {
            return self.refresh(simd, index, color);
        }
        let (old, new) = (self.sum_pieces(simd, index - 1, color), self.sum_pieces(simd, index, color));
        let Some(threats) = &self.threats else { return };
        let (line, cache) = self.accumulators.split_at_mut(2 * self.steps.len() * blocks);
        let (earlier, later) = line.split_at_mut((2 * index + side) * blocks);
        let (parent, old, new) = (&earlier[earlier.len() - 2 * blocks..], &cache[old..], &cache[new..]);
        let start = Some(([parent, new], [old]));
        accumulate_threats(simd, &self.parts.threat_weights, start, threats.of(color), &mut later[..blocks]);
    }

    /// Computes one side's accumulator at a step without its parent's.
    #[inline(always)]
    fn refresh<S: Simd>(&mut self, simd: S, index: usize, color: Color) {
        let (side, blocks) = (color.index(), self.parts.width / LANES);
        let cached = self.sum_pieces(simd, index, color);
        let (line, cache) = self.accumulators.split_at_mut(2 * self.steps.len() * blocks);
        let (pieces, sum) = (&cache[cached..][..blocks], &mut line[(2 * index + side) * blocks..][..blocks]);
        let step = &mut self.steps[index];
        step.computed[side] = true;
        let Some(threats) = &mut self.threats else { return sum.copy_from_slice(pieces) };
        let weights = &self.parts.threat_weights;
        simd.run(
            #[inline(always)]
            || {
                threats.afresh(&step.board, step.views);
                accumulate_threats(simd, weights, Some(([pieces], [])), threats.of(color), sum);
            },
        );
    }

    /// Brings the cached sum of the pieces in a step's view up to that step, and says where in the cache it is.
    #[inline(always)]
    fn sum_pieces<S: Simd>(&mut self, simd: S, index: usize, color: Color) -> usize {
        let (step, blocks) = (&self.steps[index], self.parts.width / LANES);
        let view = step.views[color.index()];
        let mut delta = Delta::default();
        view.compare(&self.cached_boards[view.index()], &step.board, &mut delta);
        self.cached_boards[view.index()] = step.board;
        let cached = &mut self.accumulators[(2 * self.steps.len() + view.index()) * blocks..][..blocks];
        accumulate(simd, &self.parts.feature_weights, None, (&delta.added, &delta.removed), cached);
        view.index() * blocks
    }
}
