//! One alpha-beta for antichess, Chaturanga and Raumschach. It shares the limits and the clock with that of chess.

mod node;
mod ordering;
mod root;
mod table;
mod terms;
mod weights;

use std::sync::Arc;

use ferz_chess::GameOf;
use ferz_nn::OutOfMemory;
use ferz_variants::internals::VariantPosition;
use ferz_variants::{Move, Playable, Position, Variant, either};

use self::node::Worker;
use self::ordering::Histories;
use self::table::Table;
use self::terms::Evaluated;
pub use self::weights::Weights;
use crate::{Analysis, Limits, Progress, Score, Signals};

/// What the search of one variant keeps from move to move. It uses one thread.
pub struct VariantSearch {
    table: Table,
    histories: Histories,
    weights: Arc<Weights>,
    /// What a draw was worth to White in the searches that filled the table.
    draw_for_white: i32,
    /// Of the last search, in the units of the weights.
    pub last_score: i32,
}

impl VariantSearch {
    /// With a hash table of this size.
    pub fn new(weights: Arc<Weights>, megabytes: usize) -> Result<Self, OutOfMemory> {
        let histories = Histories::new(weights.variant().squares().count());
        Ok(Self { table: Table::new(megabytes)?, histories, weights, draw_for_white: 0, last_score: 0 })
    }

    pub(crate) fn variant(&self) -> Variant {
        self.weights.variant()
    }

    /// The game must be of the weights' variant.
    pub fn search<P: Playable>(
        &mut self,
        game: &GameOf<P>,
        limits: &Limits<P::Move>,
        signals: &Signals,
        report: &mut dyn FnMut(Progress<'_, P::Move>),
    ) -> Analysis<P::Move> {
        let hashes: Vec<_> = game.positions().iter().map(P::zobrist).collect();
        let limits = &limits.map_moves(|mv| Some(mv.into()));
        let task = Task { position: &(*game.position()).into(), hashes: &hashes, limits, signals };
        let convert = |analysis: &Analysis<Move>| analysis.map_moves(|mv| P::Move::try_from(mv).ok());
        convert(&self.dispatch(task, &mut |analysis| report(Progress::Lines(&convert(analysis)))))
    }

    fn dispatch(&mut self, task: Task<'_>, report: &mut dyn FnMut(&Analysis<Move>)) -> Analysis<Move> {
        either!(&task.position.0, _ => unreachable!("chess has a search of its own"), position => self.run(position, task, report))
    }

    fn run<R: Evaluated>(
        &mut self,
        position: &VariantPosition<R>,
        task: Task<'_>,
        report: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let draw_for_white = position.turn.pick(-1, 1) * crate::score::to_units(task.limits.contempt);
        if std::mem::replace(&mut self.draw_for_white, draw_for_white) != draw_for_white {
            self.table.clear();
        }
        self.table.start_search();
        Worker::new(self, task).deepen(position, report)
    }
}

#[derive(Clone, Copy)]
struct Task<'a> {
    position: &'a Position,
    /// Of the game's positions, up to this one.
    hashes: &'a [u64],
    limits: &'a Limits<Move>,
    signals: &'a Signals,
}

/// The score of a position of a variant, without any search.
pub(crate) fn evaluate(position: &Position) -> Score {
    crate::score::to_score(Weights::embedded(position.variant()).score(position))
}
