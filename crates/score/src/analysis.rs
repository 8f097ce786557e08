//! The lines that a search has found.

use std::time::Duration;

use ferz_chess::Move;

use crate::score::{Score, TABLE_WIN_CENTIPAWNS};

/// How a score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is the score.
    Exact,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
}

/// One line of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M = Move> {
    /// The moves; none if the game is over.
    pub moves: Vec<M>,
    /// The score for the side to move.
    pub score: Score,
    /// Whether that is exact.
    pub bound: Bound,
    /// The iteration that found it.
    pub depth: u32,
    /// The longest line looked at.
    pub selective_depth: u32,
}

impl<M: Copy> Line<M> {
    /// A line with each field as given.
    pub fn new(moves: Vec<M>, score: Score, bound: Bound, depth: u32, selective_depth: u32) -> Self {
        Self { moves, score, bound, depth, selective_depth }
    }

    /// The depth that was searched to the end: a score that is only a bound counts as one ply shallower.
    pub fn finished_depth(&self) -> u32 {
        self.depth.saturating_sub((self.bound != Bound::Exact).into())
    }

    /// The same line, from a search of chess.
    pub fn to_chess(&self) -> Line
    where
        M: TryInto<Move>,
    {
        self.map_moves(|mv| mv.try_into().ok())
    }

    fn map_moves<N>(&self, map: impl Fn(M) -> Option<N>) -> Line<N> {
        let Self { score, bound, depth, selective_depth, .. } = *self;
        Line {
            moves: self.moves.iter().copied().map_while(map).collect(),
            score,
            bound,
            depth,
            selective_depth,
        }
    }
}

/// What the tree search has found out about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveStatistics {
    /// The move.
    pub mv: Move,
    /// The playouts that began with it, those kept from earlier searches included.
    pub visits: u64,
    // As bits, so that results can be compared.
    prior: u32,
    value: u32,
}

impl MoveStatistics {
    /// Statistics with these values.
    pub fn new(mv: Move, visits: u64, prior: f32, value: f32) -> Self {
        Self { mv, visits, prior: prior.to_bits(), value: value.to_bits() }
    }

    /// The chance that the policy gave it.
    pub fn prior(&self) -> f32 {
        f32::from_bits(self.prior)
    }

    /// The mean of its playouts for the mover, from -1 for a proven loss to 1 for a proven win; 0 if it has none.
    pub fn value(&self) -> f32 {
        f32::from_bits(self.value)
    }
}

/// The state of a search, or its result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M = Move> {
    /// The best lines, the best first. There is always one.
    pub lines: Vec<Line<M>>,
    /// From the tree search, every move that it considered, the best first. Alpha-beta leaves it empty.
    pub statistics: Vec<MoveStatistics>,
    /// Moves made, or in the tree search playouts, by all threads.
    pub nodes: u64,
    /// Time since the start.
    pub time: Duration,
    /// How much of the hash table this search has filled, in thousandths.
    pub hash_permille: u32,
    /// Positions found in the tablebases.
    pub tablebase_hits: u64,
}

impl<M: Copy> Analysis<M> {
    /// These lines, with no statistics, hash table or tablebases to tell of.
    pub fn new(lines: Vec<Line<M>>, nodes: u64, time: Duration) -> Self {
        Self { lines, statistics: Vec::new(), nodes, time, hash_permille: 0, tablebase_hits: 0 }
    }

    /// For a position that has no move: the side to move has won, has lost, or neither.
    pub fn of_ended(has_won: Option<bool>) -> Self {
        let score = match has_won {
            Some(true) => Score::Centipawns(TABLE_WIN_CENTIPAWNS),
            Some(false) => Score::Mate(0),
            None => Score::Centipawns(0),
        };
        Self::new(vec![Line::new(Vec::new(), score, Bound::Exact, 0, 0)], 0, Duration::ZERO)
    }

    /// The same with another type of move.
    pub fn convert<N: From<M>>(&self) -> Analysis<N> {
        self.map_moves(|mv| Some(mv.into()))
    }

    /// The same with each move mapped. A line ends before a move that `map` refuses.
    pub fn map_moves<N>(&self, map: impl Fn(M) -> Option<N>) -> Analysis<N> {
        let Self { nodes, time, hash_permille, tablebase_hits, .. } = *self;
        let lines = self.lines.iter().map(|line| line.map_moves(&map)).collect();
        let statistics = self.statistics.clone();
        Analysis { lines, statistics, nodes, time, hash_permille, tablebase_hits }
    }

    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first()?.moves.first().copied()
    }

    /// The reply that is expected.
    pub fn ponder_move(&self) -> Option<M> {
        self.lines.first()?.moves.get(1).copied()
    }
}
