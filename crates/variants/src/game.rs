//! A game of any variant.

use ferz_chess::{MoveError, Outcome, Termination};

use crate::{Move, Position};

/// A start position and the moves played from it. Only in chess does a draw wait for a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// A game with no move played.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.positions[self.ply()]
    }

    /// Every position from the first to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves that led to the present position.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of those moves.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// Plays a move. Play may go on past a draw, as it does in real records.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.position().is_legal(mv) {
            return Err(MoveError::Illegal);
        }
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
        Ok(())
    }

    /// Plays the move that [`Position::parse_san`] reads, and returns it.
    pub fn play_san(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position().parse_san(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Plays the move that UCI text names, and returns it.
    pub fn play_uci(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position().parse_uci(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| _ = self.positions.pop())
    }

    /// How many times the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(now.halfmove_clock() as usize + 1);
        reversible.step_by(2).filter(|earlier| earlier.repeats(now)).count()
    }

    /// The end of the game, by the rules that need no claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let (times, termination) = match self.position().as_chess() {
            Some(_) => (5, Termination::FivefoldRepetition),
            None => (3, Termination::ThreefoldRepetition),
        };
        self.position()
            .outcome()
            .or_else(|| (self.repetitions() >= times).then_some(Outcome { winner: None, termination }))
    }

    /// The end of the game if every draw is claimed at once, as between engines.
    pub fn outcome_with_claims(&self) -> Option<Outcome> {
        self.outcome()
            .or_else(|| self.claimable_draw().map(|termination| Outcome { winner: None, termination }))
    }

    /// The rule by which a draw may be claimed in the present position.
    pub fn claimable_draw(&self) -> Option<Termination> {
        let position = self.position().as_chess()?;
        let fifty = position.halfmove_clock() >= 100 && position.count_moves() > 0;
        (self.repetitions() >= 3)
            .then_some(Termination::ThreefoldRepetition)
            .or(fifty.then_some(Termination::FiftyMoves))
    }

    /// The rule by which a draw may be claimed on declaring a legal move, before it is played.
    pub fn claimable_draw_after(&self, mv: Move) -> Option<Termination> {
        self.position().as_chess()?;
        let next = self.position().is_legal(mv).then(|| self.position().after(mv))?;
        let reversible = self.positions.iter().rev().take(next.halfmove_clock() as usize);
        if reversible.skip(1).step_by(2).filter(|earlier| earlier.repeats(&next)).count() >= 2 {
            Some(Termination::ThreefoldRepetition)
        } else {
            (next.halfmove_clock() >= 100 && next.count_moves() > 0).then_some(Termination::FiftyMoves)
        }
    }

    /// The moves that the side to move may declare in order to claim a draw, each with its rule.
    pub fn claiming_moves(&self) -> impl Iterator<Item = (Move, Termination)> {
        self.position().legal_moves().into_iter().filter_map(|mv| Some((mv, self.claimable_draw_after(mv)?)))
    }

    /// Whether the game has an [`outcome`](Self::outcome).
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The game of chess that this is, if it is one.
    pub fn to_chess(&self) -> Option<ferz_chess::Game> {
        let mut game = ferz_chess::Game::new(*self.start().as_chess()?);
        self.moves.iter().try_for_each(|mv| game.play(mv.to_chess()?).ok())?;
        Some(game)
    }
}

impl From<&ferz_chess::Game> for Game {
    fn from(game: &ferz_chess::Game) -> Self {
        Self {
            positions: game.positions().iter().map(|&position| position.into()).collect(),
            moves: game.moves().iter().map(|&mv| mv.into()).collect(),
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::START)
    }
}
