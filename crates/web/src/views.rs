//! Positions, moves and scores in the form that the page shows.

use ferz_chess::{CastlingMode, Color, Game, Outcome, Position};
use ferz_search::Score;
use ferz_variants::{Move as AnyMove, Position as AnyPosition, Role, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::editor::fen_fault;
use crate::failure::{Answer, Failure};

/// Rights that only Chess960 has are written as files, so that they last wherever the FEN is pasted.
pub(crate) fn fen(position: &AnyPosition) -> String {
    let shuffled = position.as_chess().filter(|position| position.needs_chess960());
    shuffled.map_or_else(|| position.to_string(), |position| position.fen().shredder().to_string())
}

#[derive(TS)]
#[ts(rename = "Color", rename_all = "lowercase")]
#[expect(dead_code, reason = "it only tells the page how a `Color` is serialised")]
pub(crate) enum ColorName {
    White,
    Black,
}

/// A move as the board shows it: the names of two squares, which are empty for a null move.
#[derive(Default, Serialize, TS)]
pub(crate) struct Step {
    pub(crate) from: String,
    pub(crate) to: String,
}

impl Step {
    pub(crate) fn new(from: impl Into<Square>, to: impl Into<Square>) -> Self {
        Self { from: from.into().to_string(), to: to.into().to_string() }
    }
}

impl<M: Into<AnyMove>> From<M> for Step {
    fn from(mv: M) -> Self {
        let mv: AnyMove = mv.into();
        Self::new(mv.from(), mv.destination())
    }
}

#[derive(Serialize, TS)]
pub(crate) struct LegalMove {
    #[serde(flatten)]
    pub(crate) step: Step,
    /// Whether the player must choose what the pawn becomes.
    pub(crate) promotes: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct BoardView {
    pub(crate) fen: String,
    #[ts(as = "ColorName")]
    pub(crate) turn: Color,
    pub(crate) check: bool,
    pub(crate) legal: Vec<LegalMove>,
}

impl BoardView {
    pub(crate) fn new(position: &(impl Copy + Into<AnyPosition>)) -> Self {
        let (position, mut legal): (AnyPosition, _) = ((*position).into(), Vec::new());
        for mv in position.legal_moves() {
            let promotes = mv.promotion().is_some() && position.variant().promotions().len() > 1;
            if mv.promotion().is_none_or(|role| role == Role::Queen) {
                legal.push(LegalMove { step: Step::new(mv.from(), mv.to()), promotes });
            }
            // The king castles onto its rook, or to where it lands if that cannot be an ordinary step.
            if mv.is_castle()
                && mv.destination() != mv.to()
                && mv.from().file().abs_diff(mv.destination().file()) > 1
            {
                legal.push(LegalMove { step: mv.into(), promotes });
            }
        }
        Self { fen: fen(&position), turn: position.turn(), check: position.is_check(), legal }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct PlayedMove {
    #[serde(flatten)]
    step: Step,
    /// Empty for a null move.
    uci: String,
    san: String,
    /// The position after it.
    fen: String,
}

impl PlayedMove {
    /// The move, and the position after it. `None` is a null move.
    pub(crate) fn play(position: &AnyPosition, mv: Option<AnyMove>) -> (Self, AnyPosition) {
        let after = mv.map_or_else(|| position.after_null().unwrap_or(*position), |mv| position.after(mv));
        let played = Self {
            step: mv.map(Step::from).unwrap_or_default(),
            uci: mv.map(|mv| mv.to_uci(CastlingMode::Chess960).to_string()).unwrap_or_default(),
            san: mv.map_or_else(|| "--".into(), |mv| position.san(mv)),
            fen: fen(&after),
        };
        (played, after)
    }

    pub(crate) fn new(position: &(impl Copy + Into<AnyPosition>), mv: impl Into<AnyMove>) -> Self {
        Self::play(&(*position).into(), Some(mv.into())).0
    }

    pub(crate) fn line(
        position: impl Into<AnyPosition>,
        moves: impl IntoIterator<Item: Into<AnyMove>>,
    ) -> Vec<Self> {
        let mut position = position.into();
        let next = |mv| {
            let played;
            (played, position) = Self::play(&position, Some(mv));
            played
        };
        moves.into_iter().map(Into::into).map(next).collect()
    }
}

/// A score for White.
#[derive(Serialize, TS)]
pub(crate) struct ScoreView {
    text: String,
    /// White's part of the evaluation bar.
    share: f64,
}

impl ScoreView {
    pub(crate) fn new(score: Score, side: Color) -> Self {
        let for_white = score.for_white(side);
        let share = match score {
            Score::Mate(moves) => f64::from((moves > 0) == (side == Color::White)),
            Score::Centipawns(_) => ferz_review::winning_chance(for_white) / 100.0,
        };
        Self { text: for_white.to_string(), share }
    }

    pub(crate) fn of_result(outcome: Outcome) -> Self {
        let (text, share) =
            outcome.winner.map_or(("½–½", 0.5), |winner| winner.pick(("1–0", 1.0), ("0–1", 0.0)));
        Self { text: text.into(), share }
    }
}

/// The way to a position.
#[derive(Serialize, Deserialize, TS)]
pub(crate) struct Path {
    pub(crate) start: String,
    pub(crate) moves: Vec<String>,
}

impl Path {
    pub(crate) fn game(&self) -> Answer<Game> {
        let start = Position::from_fen_leniently(&self.start);
        let mut game = Game::new(start.map_err(|error| Failure::new(fen_fault(error)))?);
        self.moves.iter().try_for_each(|text| game.play_uci(text).map(drop))?;
        Ok(game)
    }
}
