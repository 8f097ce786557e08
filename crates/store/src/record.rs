//! All that is known of a game that was played here.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ferz_chess::Color;
use ferz_score::{Analysis, Score};
use ferz_variants::{Game, Move, Position, Variant};

use crate::names::{from_millis, named, now};
use crate::{Ending, Pending};

/// A game's number in its store. The number of a deleted game is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

named! {
    /// Where a game came from.
    Source {
        /// It was played in the terminal or the browser.
        Play "play",
        /// The engine played it under a GUI.
        Gui "gui",
        /// It was read from PGN.
        Import "import",
    }
}

named! {
    /// What happened in an [`Event`].
    EventKind {
        /// A hint was given. The detail is the move.
        Hint "hint",
        /// Moves were taken back. The detail lists them.
        TakeBack "take_back",
        /// Moves that had been taken back were played again. The detail lists them.
        Redo "redo",
        /// An illegal move was tried. The detail is what was tried.
        IllegalMove "illegal_move",
        /// The game was put aside.
        Suspension "suspension",
        /// The game was taken up again.
        Resumption "resumption",
        /// The engine was told to move at once.
        MoveNow "move_now",
        /// A draw was offered.
        DrawOffer "draw_offer",
        /// A draw was declined.
        DrawDeclined "draw_declined",
        /// The coach warned of a move. The detail is the warning.
        CoachWarning "coach_warning",
    }
}

/// Something other than a move that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What.
    pub kind: EventKind,
    /// Whom it concerns.
    pub side: Color,
    /// How many moves stood on the board just after it.
    pub ply: usize,
    /// When.
    pub moment: SystemTime,
    /// Text that depends on the kind.
    pub detail: String,
}

/// A move, with the clock and what the engine made of it. Times are stored to the millisecond.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveRecord {
    /// The move.
    pub mv: Move,
    /// The time left to the mover after it.
    pub clock: Option<Duration>,
    /// The time that it took.
    pub elapsed: Option<Duration>,
    /// The engine's score for it, from the mover's side.
    pub score: Option<Score>,
    /// The depth of that score.
    pub depth: Option<u32>,
    /// The move that the engine would have played otherwise, and its score.
    pub second_choice: Option<(Move, Score)>,
}

impl MoveRecord {
    /// A move of which nothing else is known.
    pub fn new(mv: impl Into<Move>) -> Self {
        Self { mv: mv.into(), clock: None, elapsed: None, score: None, depth: None, second_choice: None }
    }

    /// The move that a search chose, with its score and the second line, unless the game was over.
    pub fn chosen(analysis: &Analysis<Move>) -> Option<Self> {
        let best = analysis.lines.first()?;
        Some(Self {
            // A move that was not searched has no score.
            score: (best.depth > 0).then_some(best.score),
            depth: (best.depth > 0).then_some(best.depth),
            second_choice: analysis.lines.get(1).and_then(|line| Some((*line.moves.first()?, line.score))),
            ..Self::new(*best.moves.first()?)
        })
    }
}

/// A game that is or was being played. Change its fields, then [save](crate::Store::save) it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Where it is played.
    pub source: Source,
    /// The first position.
    pub start: Position,
    /// Whether it is a game of Chess960.
    pub chess960: bool,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// The level, limits and so on, by name. `time_control` is as in PGN's tag.
    pub settings: BTreeMap<String, String>,
    /// The moves that stand.
    pub moves: Vec<MoveRecord>,
    /// The time left to White and to Black.
    pub clocks: Option<[Duration; 2]>,
    /// How it ended, if it has.
    pub ending: Option<Ending>,
    /// What it is in the middle of.
    pub pending: Pending,
    pub(crate) events: Vec<Event>,
    /// The row that this came from, and how often that had been written.
    pub(crate) stored: Option<(GameId, i64)>,
}

impl Record {
    /// A game with no moves, between unnamed players, that is not yet in any store.
    pub fn new(source: Source, start: impl Into<Position>) -> Self {
        let start = start.into();
        Self {
            source,
            start,
            chess960: start.needs_chess960(),
            white: "?".into(),
            black: "?".into(),
            settings: BTreeMap::new(),
            moves: Vec::new(),
            clocks: None,
            ending: None,
            pending: Pending::default(),
            events: Vec::new(),
            stored: None,
        }
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        if self.chess960 && self.start.as_chess().is_some() {
            Variant::Chess960
        } else {
            self.start.variant()
        }
    }

    /// Its number, once it has been saved.
    pub fn id(&self) -> Option<GameId> {
        self.stored.map(|(id, _)| id)
    }

    /// Makes the next save store this as a new game, which is the way out of a
    /// [conflict](crate::ErrorKind::Conflict).
    pub fn detach(&mut self) {
        self.stored = None;
    }

    /// The events, oldest first. Taking moves back removes none.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Adds an event, which happens now and after the present moves.
    pub fn add_event(&mut self, kind: EventKind, side: Color, detail: impl Into<String>) {
        let moment = UNIX_EPOCH + from_millis(now());
        self.events.push(Event { kind, side, ply: self.moves.len(), moment, detail: detail.into() });
    }

    /// The game on the board. It stops before an illegal move, which a stored record never has.
    pub fn replay(&self) -> Game {
        let mut game = Game::new(self.start);
        let _ = self.moves.iter().try_for_each(|played| game.play(played.mv));
        game
    }
}
