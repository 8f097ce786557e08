//! What a `ferz.Board` remembers: a game, which python-chess also lets have null moves or an empty board.

use ferz_chess::{Game, Move, MoveError, Position, Setup};

/// `None` is a null move.
pub type Step = Option<Move>;

#[derive(Clone)]
pub struct History {
    /// The stretches of play that a null move ended.
    earlier: Vec<Game>,
    game: Game,
    /// An empty board, in which case the game means nothing.
    empty: Option<Setup>,
}

impl History {
    pub fn of(game: Game) -> Self {
        Self { earlier: Vec::new(), game, empty: None }
    }

    pub fn empty(setup: Setup) -> Self {
        Self { empty: Some(setup), ..Self::of(Game::default()) }
    }

    /// The play since the last null move, unless the board is empty.
    pub fn game(&self) -> Option<&Game> {
        self.empty.is_none().then_some(&self.game)
    }

    pub fn position(&self) -> Option<&Position> {
        self.game().map(Game::position)
    }

    pub fn setup(&self) -> Setup {
        self.empty.unwrap_or_else(|| (*self.game.position()).into())
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let earlier =
            self.earlier.iter().flat_map(|game| game.moves().iter().copied().map(Some).chain([None]));
        earlier.chain(self.game.moves().iter().copied().map(Some))
    }

    pub fn last(&self) -> Option<Step> {
        self.game.moves().last().map(|&mv| Some(mv)).or(self.earlier.last().map(|_| None))
    }

    pub fn push(&mut self, step: Step) -> Result<(), MoveError> {
        let now = self.position().ok_or(MoveError::Illegal)?;
        let Some(mv) = step else {
            let passed = Game::new(now.after_null().ok_or(MoveError::Illegal)?);
            self.earlier.push(std::mem::replace(&mut self.game, passed));
            return Ok(());
        };
        self.game.play(mv)
    }

    pub fn pop(&mut self) {
        if self.game.undo().is_none()
            && let Some(game) = self.earlier.pop()
        {
            self.game = game;
        }
    }

    /// The same position, with only so many of the last steps.
    pub fn keeping_last(&self, count: usize) -> Self {
        let steps: Vec<Step> = self.steps().collect();
        let (dropped, kept) = steps.split_at(steps.len().saturating_sub(count));
        let play =
            |now: Position, step: &Step| step.map_or(now.after_null().unwrap_or(now), |mv| now.after(mv));
        let start = dropped.iter().fold(*self.root().game.start(), play);
        let mut history = Self { empty: self.empty, ..Self::of(Game::new(start)) };
        kept.iter().try_for_each(|&step| history.push(step)).expect("they were played before");
        history
    }

    pub fn root(&self) -> Self {
        Self { empty: self.empty, ..Self::of(Game::new(*self.earlier.first().unwrap_or(&self.game).start())) }
    }

    /// How many times the present position has stood. A null move changes nothing for good.
    pub fn repetitions(&self) -> usize {
        let now = self.game.position();
        let earlier = self.earlier.iter().flat_map(Game::positions).filter(|position| position.repeats(now));
        self.game.repetitions() + earlier.count()
    }
}
