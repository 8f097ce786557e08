//! What a rating means: how far Ferz looks, and how badly it sees. docs/design/levels.md has the calibration.

use ferz_chess::Role;
use ferz_search::Limits;

pub(super) const WEAKEST: u32 = RUNGS[0].0;
pub(super) const STRONGEST: u32 = RUNGS[RUNGS.len() - 1].0;
/// From this rating up, a bare king is hunted down with care.
const KNOWS_THE_MATES: u32 = 1000;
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
    /// The chance of overlooking a capture or a mate that is as hard to see as most.
    pub(super) oversight: f64,
}

const fn rung(nodes: u32, candidates: u32, blur: u32, oversight_percent: u32) -> Level {
    Level {
        nodes: nodes as f64,
        candidates: candidates as f64,
        blur: blur as f64,
        oversight: oversight_percent as f64 / 100.0,
    }
}

/// The ratings that are measured. Any other lies between two of them.
const RUNGS: [(u32, Level); 16] = [
    (200, rung(410, 30, 205, 42)),
    (400, rung(460, 27, 163, 32)),
    (600, rung(505, 24, 130, 25)),
    (800, rung(580, 21, 101, 17)),
    (1000, rung(670, 17, 79, 12)),
    (1200, rung(790, 13, 61, 7)),
    (1400, rung(940, 10, 47, 4)),
    (1500, rung(1020, 8, 42, 2)),
    (1600, rung(1160, 7, 37, 1)),
    (1800, rung(1780, 5, 25, 0)),
    (2000, rung(3200, 4, 18, 0)),
    (2200, rung(5400, 3, 12, 0)),
    (2400, rung(9800, 2, 8, 0)),
    (2500, rung(14_200, 2, 6, 0)),
    (2600, rung(21_000, 2, 4, 0)),
    (2800, rung(47_000, 2, 2, 0)),
];

impl Level {
    /// The level of a rating, in `position`.
    pub(super) fn of(elo: u32, position: &ferz_variants::Position) -> Self {
        let level = Self::usual(elo);
        if has_only_to_mate(position) { level.for_mating(elo) } else { level }
    }

    fn usual(elo: u32) -> Self {
        let elo = elo.clamp(WEAKEST, STRONGEST);
        let next = RUNGS.partition_point(|&(rating, _)| rating < elo).max(1);
        let ((from, lower), (to, upper)) = (RUNGS[next - 1], RUNGS[next]);
        let between =
            |lower: f64, upper: f64| lower + (upper - lower) * f64::from(elo - from) / f64::from(to - from);
        Self {
            nodes: between(lower.nodes, upper.nodes),
            candidates: between(lower.candidates, upper.candidates),
            blur: between(lower.blur, upper.blur),
            oversight: between(lower.oversight, upper.oversight),
        }
    }

    /// Without this, games between beginners would hardly ever end.
    fn for_mating(self, elo: u32) -> Self {
        /// What is left of a beginner's errors when the board is nearly empty.
        const BEGINNER_SHARE: f64 = 0.1;
        if elo >= KNOWS_THE_MATES {
            return Self { nodes: self.nodes.max(MATING_NODES), candidates: 2.0, blur: 0.0, oversight: 0.0 };
        }
        Self { blur: self.blur * BEGINNER_SHARE, oversight: self.oversight * BEGINNER_SHARE, ..self }
    }

    pub(super) fn restrict<M>(&self, limits: &mut Limits<M>) {
        let lower = |limit: Option<u64>, own: f64| Some(limit.unwrap_or(u64::MAX).min(own as u64));
        limits.soft_nodes = lower(limits.soft_nodes, self.nodes);
        limits.nodes = lower(limits.nodes, self.nodes * OVERRUN);
        limits.lines = self.candidates.round() as usize;
    }
}

/// The opponent has one piece left and, in chess, we have pieces to mate it with.
fn has_only_to_mate(position: &ferz_variants::Position) -> bool {
    let Some(position) = position.as_chess() else {
        let pieces = position.variant().squares().filter_map(|square| position.piece_at(square));
        return pieces.filter(|piece| piece.color != position.turn()).count() == 1;
    };
    let ours = |role| position.pieces(position.turn(), role);
    !position.them().several()
        && ((ours(Role::Queen) | ours(Role::Rook)).any()
            || (ours(Role::Bishop) | ours(Role::Knight)).several())
}
