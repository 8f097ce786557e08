//! One puzzle, and its forms in files.

use ferz_chess::{CastlingMode, Game, Move, Position};
use ferz_formats::pgn::{self, NodeId};
use ferz_search::Score;
use ferz_store::cards::{Card, CardKind};
use ferz_store::puzzles::{PuzzleRow, PuzzleSource};
use serde::{Serialize, Serializer};

use crate::{Fault, Found, Theme, Themes};

/// From this many centipawns an advantage is crushing, as at lichess.
const CRUSHING: i32 = 600;
/// The plies of the longest solution that is read.
pub(crate) const LONGEST_SOLUTION: usize = 99;

/// A position with one solution. It serialises to what `ferz puzzles list --json` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name, which no other has.
    pub id: String,
    /// Where it comes from.
    pub source: PuzzleSource,
    /// The position before the opponent's move.
    pub before: Position,
    /// That move.
    pub last_move: Move,
    /// The solver's moves, with the replies between them.
    pub solution: Vec<Move>,
    /// How hard it is, on the scale of lichess's puzzles.
    pub rating: u16,
    /// What it is about.
    pub themes: Themes,
}

impl Puzzle {
    /// Gives what was found its themes and its rating.
    pub fn new(id: String, source: PuzzleSource, found: Found) -> Self {
        let goal = match found.score {
            Score::Mate(_) => Theme::Mate,
            Score::Centipawns(CRUSHING..) => Theme::Crushing,
            Score::Centipawns(_) => Theme::Advantage,
        };
        let themes = [goal].into_iter().chain(found.has_zugzwang.then_some(Theme::Zugzwang)).collect();
        let Found { before, mistake: last_move, line: solution, .. } = found;
        Self { id, source, before, last_move, solution, rating: 0, themes }.relabelled()
    }

    /// Reads a position and moves in UCI, the opponent's first. It has as yet no rating and no themes.
    pub(crate) fn read(id: String, source: PuzzleSource, fen: &str, moves: &str) -> Result<Self, Fault> {
        let before = Position::from_fen(fen).map_err(Fault::Position)?;
        let (mut position, mut solution) = (before, Vec::new());
        for text in moves.split_whitespace().take(LONGEST_SOLUTION + 2) {
            let mv = position.parse_uci(text).map_err(|_| Fault::Move(text.chars().take(12).collect()))?;
            position = position.after(mv);
            solution.push(mv);
        }
        if solution.is_empty() || solution.len() % 2 == 1 {
            return Err(Fault::Length);
        }
        let last_move = solution.remove(0);
        Ok(Self { id, source, before, last_move, solution, rating: 0, themes: Themes::default() })
    }

    /// Nothing, if the row is damaged.
    pub(crate) fn from_row(row: PuzzleRow) -> Option<Self> {
        let puzzle = Self::read(row.name, row.source, &row.fen, &row.moves).ok()?;
        Some(Self { rating: row.rating, themes: Themes(row.themes), ..puzzle })
    }

    pub(crate) fn row(&self) -> PuzzleRow {
        PuzzleRow {
            name: self.id.clone(),
            source: self.source,
            position: self.position().zobrist(),
            rating: self.rating,
            themes: self.themes.0,
            fen: self.before.to_string(),
            moves: [self.last_move]
                .iter()
                .chain(&self.solution)
                .map(|&mv| self.uci(mv))
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    /// The position that the solver faces.
    pub fn position(&self) -> Position {
        self.before.after(self.last_move)
    }

    /// The game from before the opponent's move up to that position.
    pub(crate) fn lead(&self) -> Game {
        let mut game = Game::new(self.before);
        let _ = game.play(self.last_move);
        game
    }

    fn uci(&self, mv: Move) -> String {
        let mode = if self.before.needs_chess960() { CastlingMode::Chess960 } else { CastlingMode::Standard };
        mv.to_uci(mode).to_string()
    }

    /// As a card for practice. That is known by its position, since a name may pass to another puzzle.
    pub fn card(&self) -> Card {
        let key = format!("{:016x}", self.position().zobrist());
        let mut card = Card::new(CardKind::Puzzle, key, self.lead(), self.solution.clone());
        card.title.clone_from(&self.id);
        card
    }

    /// As a line under [`CSV_HEADER`](crate::CSV_HEADER), without its end.
    pub fn csv(&self) -> String {
        let PuzzleRow { name, fen, moves, rating, .. } = self.row();
        format!("{name},{fen},{moves},{rating},{}", self.themes)
    }

    /// As a game from its position, with the solution as the main line.
    pub fn pgn(&self) -> pgn::Game {
        let mut game = pgn::Game::new(self.position());
        if self.before.needs_chess960() {
            game.set_chess960();
        }
        game.set_tag("Event", &format!("Puzzle {}", self.id));
        game.set_tag("PuzzleRating", &self.rating.to_string());
        game.set_tag("PuzzleThemes", &self.themes.to_string());
        game.add_comment(NodeId::ROOT, &format!("{} to move.", self.position().turn()));
        let _ = self.solution.iter().try_for_each(|&mv| game.push(mv).map(drop));
        game
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shown<'a> {
            id: &'a str,
            fen: String,
            moves: Vec<String>,
            rating: u16,
            themes: Vec<&'static str>,
            last_move: String,
            source: PuzzleSource,
        }
        let shown = Shown {
            id: &self.id,
            fen: self.position().to_string(),
            moves: self.solution.iter().map(|&mv| self.uci(mv)).collect(),
            rating: self.rating,
            themes: self.themes.names(),
            last_move: self.uci(self.last_move),
            source: self.source,
        };
        shown.serialize(serializer)
    }
}
