//! Games turned into batches of positions, each with the move played and the result.

use std::collections::{TryReserveError, VecDeque};
use std::sync::Arc;

use fastrand::Rng;
use ferz_chess::Position;
use ferz_formats::pgn::{Game, GameResult};

use crate::{History, Observations, action};

/// Positions with what is to be learnt from them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The positions.
    pub observations: Observations,
    /// The [action] played in each.
    pub actions: Vec<i64>,
    /// The game's result for the side to move: 1, 0 or -1, or NaN if it is unknown.
    pub results: Vec<f32>,
    /// The game's number.
    pub games: Vec<i64>,
    /// The moves played in it so far.
    pub plies: Vec<i64>,
}

#[derive(Debug)]
struct Record {
    number: u64,
    positions: Vec<Position>,
    result_for_white: f32,
}

#[derive(Debug)]
struct Example {
    record: Arc<Record>,
    ply: u32,
    action: u16,
}

/// Positions that wait to be batched. They become planes only on leaving, so that millions can wait.
#[derive(Debug, Default)]
pub struct Examples {
    waiting: VecDeque<Example>,
    shuffler: Option<Rng>,
}

impl Examples {
    /// Gives positions back in the order in which they came.
    pub fn in_order() -> Self {
        Self::default()
    }

    /// Gives back any of the waiting positions, each as likely.
    pub fn shuffled(seed: u64) -> Self {
        Self { waiting: VecDeque::new(), shuffler: Some(Rng::with_seed(seed)) }
    }

    /// The number of positions that wait.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Adds each position of the main line in which a move, other than a null move, was played.
    pub fn add(&mut self, number: u64, game: &Game) {
        let result_for_white = match game.result() {
            GameResult::Unknown => f32::NAN,
            result => result.winner().map_or(0.0, |winner| winner.pick(1.0, -1.0)),
        };
        let mut positions = Vec::with_capacity(game.moves().count() + 1);
        positions.extend(game.positions());
        let record = Arc::new(Record { number, positions, result_for_white });
        for (ply, (position, mv)) in (0..).zip(record.positions.iter().zip(game.moves())) {
            let action = mv.map(|mv| action::encode(position.turn(), mv) as u16);
            self.waiting.extend(action.map(|action| Example { record: record.clone(), ply, action }));
        }
    }

    /// Takes `count` positions, or as many as wait.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn take(&mut self, count: usize, history: History) -> Result<Batch, TryReserveError> {
        let observations = Observations::with_capacity(history, count.min(self.waiting.len()))?;
        let (actions, results, games, plies) = Default::default();
        let mut batch = Batch { observations, actions, results, games, plies };
        for Example { record, ply, action } in std::iter::from_fn(|| self.take_one()).take(count) {
            let positions = &record.positions[..=ply as usize];
            batch.observations.push(positions);
            batch.actions.push(action.into());
            // Subtracting, unlike negating, leaves a draw without a sign.
            let (white, black) = (record.result_for_white, 0.0 - record.result_for_white);
            batch.results.push(positions[ply as usize].turn().pick(white, black));
            batch.games.push(record.number as i64);
            batch.plies.push(ply.into());
        }
        Ok(batch)
    }

    fn take_one(&mut self) -> Option<Example> {
        match (&mut self.shuffler, self.waiting.len() as u64) {
            (Some(rng), count @ 1..) => self.waiting.swap_remove_back(rng.u64(..count) as usize),
            _ => self.waiting.pop_front(),
        }
    }
}
