//! One alpha-beta for antichess, Chaturanga and Raumschach. It shares the limits and the clock with that of chess.

mod node;
mod ordering;
mod root;
mod table;
mod terms;
mod weights;

use std::sync::Arc;

use ferz_nn::OutOfMemory;
use ferz_variants::internals::{Kind, Setting};
use ferz_variants::{Game, Move, Position, Variant};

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
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits<Move>,
        signals: &Signals,
        report: &mut dyn FnMut(Progress<'_, Move>),
    ) -> Analysis<Move> {
        let task = Task { game, limits, signals };
        match &game.position().0 {
            Kind::Antichess(setting) => self.run(setting, task, report),
            Kind::Chaturanga(setting) => self.run(setting, task, report),
            Kind::Raumschach(setting) => self.run(setting, task, report),
            Kind::Chess(_) => unreachable!("chess has a search of its own"),
        }
    }

    fn run<R: Evaluated>(
        &mut self,
        setting: &Setting<R>,
        task: Task<'_>,
        report: &mut dyn FnMut(Progress<'_, Move>),
    ) -> Analysis<Move> {
        let draw_for_white = setting.turn.pick(-1, 1) * crate::score::to_units(task.limits.contempt);
        if std::mem::replace(&mut self.draw_for_white, draw_for_white) != draw_for_white {
            self.table.clear();
        }
        self.table.start_search();
        Worker::new(self, task).deepen(setting, report)
    }
}

#[derive(Clone, Copy)]
struct Task<'a> {
    game: &'a Game,
    limits: &'a Limits<Move>,
    signals: &'a Signals,
}

/// The score of a position of a variant, without any search.
pub(crate) fn evaluate(position: &Position) -> Score {
    Score::from_units(Weights::embedded(position.variant()).score(position))
}
