//! A game: a start position and the moves played from it.

use alloc::{vec, vec::Vec};

use crate::{Move, MoveError, Outcome, Position, Termination};

/// A start position and the moves played from it, with undo and redo.
///
/// ```
/// use ferz_chess::{Game, Termination};
///
/// let mut game = Game::default();
/// for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play_san(san)?;
/// }
/// assert!(!game.is_over());
/// assert_eq!(game.claimable_draw(), Some(Termination::ThreefoldRepetition));
/// game.undo();
/// assert_eq!(game.claimable_draw(), None);
/// assert!(game.redo().is_some());
/// # Ok::<(), ferz_chess::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the position after each move played.
    positions: Vec<Position>,
    /// The moves played, then those undone.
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
        &self.moves[..self.ply()]
    }

    /// The number of those moves.
    pub fn ply(&self) -> usize {
        self.positions.len() - 1
    }

    /// Plays a move, and forgets those undone. Play may go on past a draw, as it does in real records.
    ///
    /// # Errors
    /// [`MoveError::Illegal`] leaves the game as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let mut next = *self.position();
        next.play(mv)?;
        self.moves.truncate(self.ply());
        self.moves.push(mv);
        self.positions.push(next);
        Ok(())
    }

    /// Plays the move that SAN text names, and returns it.
    ///
    /// # Errors
    /// Whether the text is invalid, illegal or ambiguous.
    pub fn play_san(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position().parse_san(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Plays the move that UCI text names, and returns it.
    ///
    /// # Errors
    /// Whether the text is invalid or illegal.
    pub fn play_uci(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position().parse_uci(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = *self.moves().last()?;
        self.positions.pop();
        Some(mv)
    }

    /// Plays the move last undone, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.moves.get(self.ply())?;
        self.positions.push(self.position().after(mv));
        Some(mv)
    }

    /// How many times the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(now.halfmove_clock() as usize + 1);
        reversible.step_by(2).filter(|earlier| earlier.repeats(now)).count()
    }

    /// The end of the game, by the rules that need no claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let fivefold = || (self.repetitions() >= 5).then_some(Outcome::draw(Termination::FivefoldRepetition));
        self.position().outcome().or_else(fivefold)
    }

    /// The end of the game if every draw is claimed at once, as between engines.
    pub fn outcome_with_claims(&self) -> Option<Outcome> {
        self.outcome().or_else(|| self.claimable_draw().map(Outcome::draw))
    }

    /// The rule by which a draw may be claimed in the present position.
    pub fn claimable_draw(&self) -> Option<Termination> {
        if self.repetitions() >= 3 {
            Some(Termination::ThreefoldRepetition)
        } else {
            let fifty = self.position().halfmove_clock() >= 100 && self.position().count_moves() > 0;
            fifty.then_some(Termination::FiftyMoves)
        }
    }

    /// The rule by which a draw may be claimed on declaring a legal move, before it is played.
    pub fn claimable_draw_after(&self, mv: Move) -> Option<Termination> {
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
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::START)
    }
}
