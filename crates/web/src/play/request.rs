//! What the page asks of a game.

use ferz_formats::pgn;
use ferz_play::{Command, GameId, Setup};
use serde::Deserialize;
use ts_rs::TS;

use crate::failure::{Answer, Failure};

/// The form for a new game. Empty text leaves a field at its default.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Terms {
    level: String,
    colour: String,
    clock: String,
    variant: String,
    odds: String,
    name: String,
    second_name: String,
    /// A FEN or a PGN.
    start: String,
    contempt: i32,
    seed: u64,
    coach: bool,
    evaluation: bool,
    ponder: bool,
    paced: bool,
}

impl Terms {
    pub(super) fn setup(self) -> Answer<Setup> {
        let mut setup = Setup::default();
        setup.strength = self.level.parse()?;
        setup.seat = self.colour.parse()?;
        setup.variant = self.variant.parse()?;
        setup.time_control = (!self.clock.is_empty()).then(|| self.clock.parse()).transpose()?;
        setup.odds = (!self.odds.is_empty()).then(|| self.odds.parse()).transpose()?;
        setup.name = Some(self.name);
        setup.second_name = Some(self.second_name);
        setup.contempt = self.contempt;
        setup.seed = Some(self.seed);
        setup.coach = self.coach;
        setup.show_evaluation = self.evaluation;
        setup.ponder = self.ponder;
        setup.paced = self.paced;
        match self.start.trim() {
            "" => {}
            fen if !fen.contains(['[', '.']) && fen.matches('/').count() > 2 => setup.start_from_fen(fen)?,
            text => setup.start_from_pgn(&pgn::AnyGame::parse(text)?)?,
        }
        Ok(setup)
    }
}

/// The first on a socket is `Start` or `Resume`, and no other is.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayRequest")]
pub(crate) enum Request {
    Start(Box<Terms>),
    Resume(GameId),
    Move(String),
    Undo,
    Redo,
    Hint,
    MoveNow,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Flip,
    KeepMove,
    Coach(bool),
    Evaluation(bool),
}

impl Request {
    pub(super) fn command(self) -> Answer<Command> {
        Ok(match self {
            Self::Start(_) | Self::Resume(_) => return Err(Failure::new("this tab already has a game")),
            Self::Move(text) => Command::Type(text),
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Hint => Command::Hint,
            Self::MoveNow => Command::MoveNow,
            Self::Resign => Command::Resign,
            Self::OfferDraw => Command::OfferDraw,
            Self::AcceptDraw => Command::AcceptDraw,
            Self::DeclineDraw => Command::DeclineDraw,
            Self::ClaimDraw => Command::ClaimDraw,
            Self::Flip => Command::Flip,
            Self::KeepMove => Command::KeepMove,
            Self::Coach(is_on) => Command::Coach(is_on),
            Self::Evaluation(is_shown) => Command::ShowEvaluation(is_shown),
        })
    }
}
