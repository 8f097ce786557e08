//! A level as a search with errors: in the variants, and in chess against a bare king.

use ferz_chess::Role;
use ferz_search::Limits;

pub(super) const WEAKEST: u32 = RUNGS[0].0;
pub(super) const STRONGEST: u32 = RUNGS[RUNGS.len() - 1].0;
/// From this rating up, a bare king is hunted down with care.
const KNOWS_THE_MATES: u32 = 800;
const MATING_NODES: f64 = 20_000.0;
/// An iteration that has begun may run on to this many times the level's nodes.
const OVERRUN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Level {
    /// No deeper iteration is begun after this many.
    nodes: f64,
    /// How many of the best moves are considered at all.
    candidates: f64,
    /// The standard deviation of its error in judging a move, in centipawns.
    pub(super) blur: f64,
}

/// Ratings, each with a [`Level`]'s numbers. Any other lies between two of them.
const RUNGS: [(u32, [f64; 3]); 16] = [
    (200, [410.0, 30.0, 205.0]),
    (400, [460.0, 27.0, 163.0]),
    (600, [505.0, 24.0, 130.0]),
    (800, [580.0, 21.0, 101.0]),
    (1000, [670.0, 17.0, 79.0]),
    (1200, [790.0, 13.0, 61.0]),
    (1400, [940.0, 10.0, 47.0]),
    (1500, [1020.0, 8.0, 42.0]),
    (1600, [1160.0, 7.0, 37.0]),
    (1800, [1780.0, 5.0, 25.0]),
    (2000, [3200.0, 4.0, 18.0]),
    (2200, [5400.0, 3.0, 12.0]),
    (2400, [9800.0, 2.0, 8.0]),
    (2500, [14_200.0, 2.0, 6.0]),
    (2600, [21_000.0, 2.0, 4.0]),
    (2800, [47_000.0, 2.0, 2.0]),
];

/// The numbers at `elo`, on the line between the rungs to either side of it.
pub(super) fn interpolate<const N: usize>(rungs: &[(u32, [f64; N])], elo: u32) -> [f64; N] {
    let elo = elo.clamp(WEAKEST, STRONGEST);
    let next = rungs.partition_point(|&(rating, _)| rating < elo).max(1);
    let ((from, lower), (to, upper)) = (rungs[next - 1], rungs[next]);
    std::array::from_fn(|index| {
        lower[index] + (upper[index] - lower[index]) * f64::from(elo - from) / f64::from(to - from)
    })
}

impl Level {
    /// The level of a rating, in `position`.
    pub(super) fn of(elo: u32, position: &ferz_variants::Position) -> Self {
        let [nodes, candidates, blur] = interpolate(&RUNGS, elo);
        let level = Self { nodes, candidates, blur };
        if has_only_to_mate(position) { level.for_mating(elo) } else { level }
    }

    /// Without this, games between beginners would hardly ever end.
    fn for_mating(self, elo: u32) -> Self {
        /// What is left of a beginner's errors when the board is nearly empty.
        const BEGINNER_SHARE: f64 = 0.1;
        if elo >= KNOWS_THE_MATES {
            return Self { nodes: self.nodes.max(MATING_NODES), candidates: 2.0, blur: 0.0 };
        }
        Self { blur: self.blur * BEGINNER_SHARE, ..self }
    }

    pub(super) fn restrict<M>(&self, limits: &mut Limits<M>) {
        let lower = |limit: Option<u64>, own: f64| Some(limit.unwrap_or(u64::MAX).min(own as u64));
        limits.soft_nodes = lower(limits.soft_nodes, self.nodes);
        limits.nodes = lower(limits.nodes, self.nodes * OVERRUN);
        limits.lines = self.candidates.round() as usize;
    }
}

/// The opponent has one piece left and, in chess, we have pieces to mate it with.
pub(super) fn has_only_to_mate(position: &ferz_variants::Position) -> bool {
    let Some(position) = position.as_chess() else {
        let pieces = position.variant().squares().filter_map(|square| position.piece_at(square));
        return pieces.filter(|piece| piece.color != position.turn()).count() == 1;
    };
    let ours = |role| position.pieces(position.turn(), role);
    !position.them().several()
        && ((ours(Role::Queen) | ours(Role::Rook)).any()
            || (ours(Role::Bishop) | ours(Role::Knight)).several())
}
