//! Many games played in step, each starting again when it ends.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;

use fastrand::Rng;
use ferz_chess::{Game, Move, Outcome, Position};

use crate::{History, Observations, action};

/// Where games begin.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Start {
    /// The standard position.
    #[default]
    Standard,
    /// Any of Chess960's.
    Chess960,
    /// Any of these.
    Positions(Vec<Position>),
}

/// How games begin and end. A draw that can be claimed always is.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rules {
    /// Where they begin.
    pub start: Start,
    /// Random moves played from there, short of one that would end the game.
    pub random_plies: usize,
    /// Steps after which a game is cut off.
    pub most_steps: Option<NonZeroUsize>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By the laws of chess.
    Terminated(Outcome),
    /// By [`Rules::most_steps`].
    Truncated,
}

impl End {
    /// For the side that has just moved: 1 for a mate, and otherwise 0.
    pub fn reward(self) -> f32 {
        f32::from(matches!(self, Self::Terminated(Outcome { winner: Some(_), .. })))
    }
}

/// Why an [`Environment`] cannot be made, or cannot step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvironmentError {
    /// [`Start::Positions`] is empty.
    #[error("there is no position to start from")]
    NoStart,
    /// No game can be played from this position.
    #[error("the game is already over in the start position {0}")]
    FinishedStart(Position),
    /// There is not one action for each game.
    #[error("expected {expected} actions, one for each game, not {found}")]
    ActionCount {
        /// The number of games.
        expected: usize,
        /// The number of actions.
        found: usize,
    },
    /// An action is no legal move.
    #[error("game {game}: action {action} is no legal move in {position}")]
    IllegalAction {
        /// The game's index.
        game: usize,
        /// The action.
        action: i64,
        /// Where the game stands.
        position: Position,
    },
}

#[derive(Clone, Debug)]
struct Slot {
    game: Game,
    steps: usize,
    finished: Option<Game>,
    /// Its own, so that its starts do not depend on when other games end.
    rng: Rng,
}

/// Many games, in each of which the caller moves for both sides. One that ends is replaced in the same step.
#[derive(Clone, Debug)]
pub struct Environment {
    rules: Rules,
    slots: Vec<Slot>,
    rng: Rng,
}

impl Environment {
    /// Starts `count` games. The same seed and the same calls give the same games.
    ///
    /// # Errors
    /// If there is no start position, or one in which the game is over.
    pub fn new(count: usize, rules: Rules, seed: u64) -> Result<Self, EnvironmentError> {
        if let Start::Positions(positions) = &rules.start {
            positions.first().ok_or(EnvironmentError::NoStart)?;
            if let Some(&over) =
                positions.iter().find(|&&start| Game::new(start).outcome_with_claims().is_some())
            {
                return Err(EnvironmentError::FinishedStart(over));
            }
        }
        let slot = Slot { game: Game::default(), steps: 0, finished: None, rng: Rng::with_seed(0) };
        let mut environment = Self { rules, slots: vec![slot; count], rng: Rng::with_seed(seed) };
        environment.reset(Some(seed));
        Ok(environment)
    }

    /// Starts every game again; with a seed, just as a new environment would.
    pub fn reset(&mut self, seed: Option<u64>) {
        if let Some(seed) = seed {
            self.rng.seed(seed);
        }
        for slot in &mut self.slots {
            let mut rng = self.rng.fork();
            *slot = Slot { game: self.rules.new_game(&mut rng), steps: 0, finished: None, rng };
        }
    }

    /// Plays one [action] in each game, and says which games that ended.
    ///
    /// # Errors
    /// Unless there is one legal action for each game. Nothing is played then.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<Option<End>>, EnvironmentError> {
        if actions.len() != self.slots.len() {
            return Err(EnvironmentError::ActionCount { expected: self.slots.len(), found: actions.len() });
        }
        let resolve = |(game, (slot, &action)): (usize, (&Slot, &i64))| {
            let position = *slot.game.position();
            let mv = usize::try_from(action).ok().and_then(|index| action::decode(&position, index));
            mv.ok_or(EnvironmentError::IllegalAction { game, action, position })
        };
        let moves: Vec<Move> =
            self.slots.iter().zip(actions).enumerate().map(resolve).collect::<Result<_, _>>()?;
        Ok(self.slots.iter_mut().zip(moves).map(|(slot, mv)| slot.play(mv, &self.rules)).collect())
    }

    /// The present position of each game.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn observe(&self, history: History) -> Result<Observations, TryReserveError> {
        let mut batch = Observations::with_capacity(history, self.slots.len())?;
        self.slots.iter().for_each(|slot| batch.push(slot.game.positions()));
        Ok(batch)
    }

    /// A legal action for each game, each as likely as any other.
    pub fn random_actions(&mut self) -> Vec<i64> {
        let positions = self.slots.iter().map(|slot| slot.game.position());
        positions.map(|now| action::encode(now.turn(), random_move(now, &mut self.rng)) as i64).collect()
    }

    /// The game in progress at an index.
    pub fn game(&self, index: usize) -> Option<&Game> {
        Some(&self.slots.get(index)?.game)
    }

    /// The game that last ended at an index.
    pub fn finished_game(&self, index: usize) -> Option<&Game> {
        self.slots.get(index)?.finished.as_ref()
    }
}

impl Slot {
    fn play(&mut self, mv: Move, rules: &Rules) -> Option<End> {
        self.game.play(mv).expect("the move was decoded in this position");
        self.steps += 1;
        let is_long = rules.most_steps.is_some_and(|most| self.steps >= most.get());
        let end =
            self.game.outcome_with_claims().map(End::Terminated).or(is_long.then_some(End::Truncated))?;
        self.finished = Some(std::mem::replace(&mut self.game, rules.new_game(&mut self.rng)));
        self.steps = 0;
        Some(end)
    }
}

impl Rules {
    fn new_game(&self, rng: &mut Rng) -> Game {
        let start = match &self.start {
            Start::Standard => Position::START,
            Start::Chess960 => Position::chess960(rng.u32(..960)).expect("the number is below 960"),
            Start::Positions(positions) => positions[rng.u64(..positions.len() as u64) as usize],
        };
        let is_over = |game: &Game| game.outcome_with_claims().is_some();
        let mut game = Game::walk(start, self.random_plies, |game| {
            (!is_over(game)).then(|| random_move(game.position(), rng))
        });
        if is_over(&game) {
            game.undo();
        }
        game
    }
}

/// The game must not be over.
fn random_move(position: &Position, rng: &mut Rng) -> Move {
    let moves = position.legal_moves();
    moves[rng.u32(..moves.len() as u32) as usize]
}
