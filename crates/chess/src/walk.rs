//! Openings made by chance, for matches and training.

use crate::{GameOf, PositionLike};

/// After so many walks that all end the game, there is taken to be no other.
const MOST_WALKS: usize = 10_000;

impl<P: PositionLike> GameOf<P> {
    /// A game of up to `plies` moves from `start`, each chosen by `pick`. It stops when that gives no legal move.
    pub fn walk(start: P, plies: usize, mut pick: impl FnMut(&Self) -> Option<P::Move>) -> Self {
        let mut game = Self::new(start);
        while game.ply() < plies && pick(&game).is_some_and(|mv| game.play(mv).is_ok()) {}
        game
    }

    /// The first game of `walk` that can go on and that `accept` takes. After `attempts` of them, any that can go
    /// on will do. There is none if the walks keep ending the game.
    ///
    /// ```
    /// use ferz_chess::{Game, Position};
    ///
    /// let mut random = fastrand::Rng::with_seed(1);
    /// let walk = || Game::walk(Position::START, 8, |game| random.choice(game.position().legal_moves()));
    /// let opening = Game::opening(100, walk, |game| game.position().occupied().count() == 31).unwrap();
    /// assert_eq!((opening.ply(), opening.position().occupied().count()), (8, 31));
    /// assert_eq!(Game::opening(100, || Game::new("k7/8/K7/8/8/8/8/8".parse().unwrap()), |_| true), None);
    /// ```
    pub fn opening(
        attempts: usize,
        mut walk: impl FnMut() -> Self,
        mut accept: impl FnMut(&Self) -> bool,
    ) -> Option<Self> {
        (0..attempts.saturating_add(MOST_WALKS)).find_map(|attempt| {
            Some(walk())
                .filter(|game| game.outcome_with_claims().is_none() && (attempt >= attempts || accept(game)))
        })
    }
}
