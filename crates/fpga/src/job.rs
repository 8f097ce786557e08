//! What a core is asked, and what it answers.

use std::ops::ControlFlow;
use std::time::Duration;

use ferz_chess::{Color, Game, Move, Position};
use ferz_protocol::Score;

use crate::Error;
use crate::fields::{FIFTY_MOVES, MATE, MATE_BOUND};

/// With more, the sums of the evaluation could overflow.
const MOST_MEN: u32 = 16;

/// A search or a perft, with its limits. A search makes at least one move, whatever they are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// The last iteration, up to [`Self::DEEPEST`].
    pub depth: u32,
    /// The most nodes.
    pub nodes: Option<u64>,
    /// No iteration starts after this.
    pub soft_time: Option<Duration>,
    /// The search ends at this.
    pub hard_time: Option<Duration>,
    /// Empty the hash table and the killers first.
    pub forget: bool,
    pub(crate) is_perft: bool,
    /// The earliest position that could be repeated, its fifty-move count, and the moves since.
    pub(crate) start: Position,
    pub(crate) clock: u32,
    pub(crate) moves: Vec<Move>,
    pub(crate) root: Position,
}

impl Job {
    /// The greatest depth.
    pub const DEEPEST: u32 = 60;

    /// A search of the game's present position, with no limit yet.
    ///
    /// # Errors
    /// If castling follows the rules of Chess960, or a side has more than 16 men.
    pub fn search(game: &Game) -> Result<Self, Error> {
        let root = *game.position();
        // A draw that nobody has claimed still needs a move.
        let clock = root.halfmove_clock().min(FIFTY_MOVES - 1);
        let first = game.ply().saturating_sub(clock as usize);
        let (start, moves) = (game.positions()[first], game.moves()[first..game.ply()].to_vec());
        if start.needs_chess960() {
            return Err(Error::Unplayable("Chess960"));
        }
        if [Color::White, Color::Black].iter().any(|&color| root.board().by_color(color).count() > MOST_MEN) {
            return Err(Error::Unplayable("with more than 16 men on a side"));
        }
        let clock = clock - moves.len() as u32;
        let nodes = None;
        let soft_time = None;
        let hard_time = None;
        let depth = Self::DEEPEST;
        let forget = false;
        let is_perft = false;
        Ok(Self { depth, nodes, soft_time, hard_time, forget, is_perft, start, clock, moves, root })
    }

    /// A count of the move paths of this length.
    ///
    /// # Errors
    /// As for [`Self::search`], or if `depth` is beyond [`Self::DEEPEST`].
    pub fn perft(position: &Position, depth: u32) -> Result<Self, Error> {
        if depth > Self::DEEPEST {
            return Err(Error::Unplayable("deeper than 60 plies"));
        }
        Ok(Self { depth, is_perft: true, ..Self::search(&Game::new(*position))? })
    }
}

/// How far a job has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The last iteration that was completed. A perft that was stopped has 0.
    pub depth: u32,
    /// The best move so far.
    pub best: Option<Move>,
    /// Legal moves made, quiescence included, and not counting a move twice when it is searched again.
    /// For a perft, its result.
    pub nodes: u64,
    /// Clock cycles spent. The model does not know them.
    pub cycles: Option<u64>,
    pub(crate) value: i32,
}

impl Report {
    /// The score, for the side to move.
    pub fn score(&self) -> Score {
        if self.value.abs() < MATE_BOUND {
            return Score::Cp(self.value);
        }
        Score::Mate(self.value.signum() * ((MATE - self.value.abs() + 1) / 2))
    }
}

/// The engine in logic, or its model.
pub trait Core {
    /// Does a job. `watch` is shown the latest report every few milliseconds, and breaks to stop early.
    ///
    /// # Errors
    /// If the line to the core fails.
    fn run(&mut self, job: &Job, watch: &mut dyn FnMut(&Report) -> ControlFlow<()>) -> Result<Report, Error>;

    /// Does a job, to the end of its limits.
    ///
    /// # Errors
    /// If the line to the core fails.
    fn finish(&mut self, job: &Job) -> Result<Report, Error> {
        self.run(job, &mut |_| ControlFlow::Continue(()))
    }
}
