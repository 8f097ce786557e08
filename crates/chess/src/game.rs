//! A game: a start position and the moves played from it.

use alloc::{vec, vec::Vec};

use crate::{MoveError, Outcome, Position, PositionLike, Termination};

/// A game of chess or Chess960: a start position and the moves played from it, with undo and redo.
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
pub type Game = GameOf<Position>;

/// A game made of any type of position: [`Game`], or that of `ferz_variants`.
///
/// Only in chess does a draw wait for a claim; in a variant, a threefold repetition ends the game. Moves that were
/// undone are no part of equality.
#[derive(Clone, Debug)]
pub struct GameOf<P: PositionLike> {
    /// The start, and the position after each move played.
    positions: Vec<P>,
    /// The moves played, then those undone.
    moves: Vec<P::Move>,
}

impl<P: PositionLike> GameOf<P> {
    /// A game with no move played.
    pub fn new(start: P) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The first position.
    pub fn start(&self) -> &P {
        &self.positions[0]
    }

    /// The present position.
    pub fn position(&self) -> &P {
        &self.positions[self.ply()]
    }

    /// Every position from the first to the present one.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The moves that led to the present position.
    pub fn moves(&self) -> &[P::Move] {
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
    pub fn play(&mut self, mv: P::Move) -> Result<(), MoveError> {
        if !self.position().is_legal(mv) {
            return Err(MoveError::Illegal);
        }
        self.moves.truncate(self.ply());
        self.moves.push(mv);
        self.positions.push(self.position().after(mv));
        Ok(())
    }

    /// Plays the move that SAN text names, and returns it.
    ///
    /// # Errors
    /// Whether the text is invalid, illegal or ambiguous.
    pub fn play_san(&mut self, text: &str) -> Result<P::Move, MoveError> {
        let mv = self.position().parse_san(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Plays the move that UCI text names, and returns it.
    ///
    /// ```
    /// let mut game = ferz_chess::Game::default();
    /// for text in "e2e4 c7c5 g1f3".split(' ') {
    ///     game.play_uci(text)?;
    /// }
    /// let moves = game.positions().iter().zip(game.moves());
    /// let line: Vec<_> = moves.map(|(before, &mv)| before.san(mv).to_string()).collect();
    /// assert_eq!(line, ["e4", "c5", "Nf3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Whether the text is invalid or illegal.
    pub fn play_uci(&mut self, text: &str) -> Result<P::Move, MoveError> {
        let mv = self.position().parse_uci(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<P::Move> {
        let mv = *self.moves().last()?;
        self.positions.pop();
        Some(mv)
    }

    /// Plays the move last undone, and returns it.
    pub fn redo(&mut self) -> Option<P::Move> {
        let mv = *self.moves.get(self.ply())?;
        self.positions.push(self.position().after(mv));
        Some(mv)
    }

    /// How many times the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        1 + occurrences(self.position(), &self.positions[..self.ply()])
    }

    /// The end of the game, by the rules that need no claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let (times, termination) = match self.position().as_chess() {
            Some(_) => (5, Termination::FivefoldRepetition),
            None => (3, Termination::ThreefoldRepetition),
        };
        self.position()
            .outcome()
            .or_else(|| (self.repetitions() >= times).then_some(Outcome::draw(termination)))
    }

    /// The end of the game if every draw is claimed at once, as between engines.
    pub fn outcome_with_claims(&self) -> Option<Outcome> {
        self.outcome().or_else(|| self.claimable_draw().map(Outcome::draw))
    }

    /// The rule by which a draw may be claimed in the present position.
    pub fn claimable_draw(&self) -> Option<Termination> {
        claimable_draw(self.position(), &self.positions[..self.ply()])
    }

    /// The rule by which a draw may be claimed on declaring a legal move, before it is played.
    pub fn claimable_draw_after(&self, mv: P::Move) -> Option<Termination> {
        let next = self.position().is_legal(mv).then(|| self.position().after(mv))?;
        claimable_draw(&next, &self.positions)
    }

    /// The moves that the side to move may declare in order to claim a draw, each with its rule.
    pub fn claiming_moves(&self) -> impl Iterator<Item = (P::Move, Termination)> {
        self.position().legal_moves().into_iter().filter_map(|mv| Some((mv, self.claimable_draw_after(mv)?)))
    }

    /// Whether the game has an [`outcome`](Self::outcome).
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The game of chess that this is, if it is one. It is copied, not played again.
    pub fn to_chess(&self) -> Option<Game> {
        self.start().as_chess()?;
        Some(Game {
            positions: self.positions.iter().filter_map(P::as_chess).copied().collect(),
            moves: self.moves().iter().filter_map(|&mv| mv.try_into().ok()).collect(),
        })
    }
}

/// How often `position` is among the positions that led to it.
fn occurrences<P: PositionLike>(position: &P, earlier: &[P]) -> usize {
    let reversible = earlier.iter().rev().take(position.halfmove_clock() as usize);
    reversible.skip(1).step_by(2).filter(|earlier| earlier.repeats(position)).count()
}

fn claimable_draw<P: PositionLike>(position: &P, earlier: &[P]) -> Option<Termination> {
    let chess = position.as_chess()?;
    if occurrences(position, earlier) >= 2 {
        Some(Termination::ThreefoldRepetition)
    } else {
        (chess.halfmove_clock() >= 100 && chess.count_moves() > 0).then_some(Termination::FiftyMoves)
    }
}

impl<P: PositionLike> From<&Game> for GameOf<P> {
    fn from(game: &Game) -> Self {
        Self {
            positions: game.positions.iter().map(|&position| position.into()).collect(),
            moves: game.moves().iter().map(|&mv| mv.into()).collect(),
        }
    }
}

impl<P: PositionLike> Default for GameOf<P> {
    /// The start of chess.
    fn default() -> Self {
        Self::new(Position::START.into())
    }
}

impl<P: PositionLike> PartialEq for GameOf<P> {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start() && self.moves() == other.moves()
    }
}

impl<P: PositionLike> Eq for GameOf<P> {}
