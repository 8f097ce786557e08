//! The main line of a game, as moves and positions.

use ferz_chess::{GameOf, MoveError, Position};

use super::{Game, Node, NodeId, Playable};

/// The main line.
impl<P: Playable> Game<P> {
    /// The nodes of the main line, one for each move.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_, P>> {
        std::iter::successors(self.root().next(), Node::next)
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Option<P::Move>> {
        self.main_line().map(|node| node.mv())
    }

    /// The start position, then the position after each move of the main line.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        let mut moves = self.moves();
        std::iter::successors(self.is_playable.then_some(self.start), move |position| {
            Some(position.advance(moves.next()?))
        })
    }

    /// As [`positions`](Self::positions) in chess and Chess960. Another variant has none.
    pub fn chess_positions(&self) -> impl Iterator<Item = Position> {
        self.positions().map_while(|position| position.as_chess().copied())
    }

    /// Adds a move to the end of the main line.
    pub fn push(&mut self, mv: impl Into<Option<P::Move>>) -> Result<NodeId, MoveError> {
        self.add_move(self.end, mv)
    }

    /// The moves played, and the result if the rules have ended the game.
    pub fn of(played: &GameOf<P>) -> Self {
        let mut game = Self::new(*played.start());
        for &mv in played.moves() {
            game.end = game.link(game.end, Some(mv));
        }
        game.known = (game.end, *played.position());
        if let Some(outcome) = played.outcome() {
            game.set_result(outcome.into());
        }
        game
    }

    /// The main line as a game that knows repetitions and outcomes, unless it has a null move.
    pub fn replay(&self) -> Option<GameOf<P>> {
        let mut game = GameOf::new(self.positions().next()?);
        self.moves().try_for_each(|mv| game.play(mv?).ok())?;
        Some(game)
    }
}

impl From<&ferz_chess::Game> for Game {
    /// As [`Game::of`].
    fn from(played: &ferz_chess::Game) -> Self {
        Self::of(played)
    }
}
