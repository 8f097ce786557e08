//! What the page asks of a game.

use ferz_chess::Color;
use ferz_play::{Command, GameId};
use serde::Deserialize;
use ts_rs::TS;

use super::Terms;
use crate::views::ColorName;

/// The first on a socket is `Start` or `Resume`, and no other is.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayRequest")]
pub(crate) enum Request {
    Start(Box<Terms>),
    Resume(GameId),
    /// It is refused unless the game is still at the stage that the person saw.
    Act {
        stage: u64,
        action: Action,
    },
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayAction")]
pub(crate) enum Action {
    Move(String),
    Undo,
    Redo,
    Hint,
    MoveNow,
    Resign(#[ts(as = "ColorName")] Color),
    OfferDraw(#[ts(as = "ColorName")] Color),
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Flip,
    KeepMove,
    Coach(bool),
    Evaluation(bool),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        match action {
            Action::Move(text) => Self::Type(text),
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::Hint => Self::Hint,
            Action::MoveNow => Self::MoveNow,
            Action::Resign(side) => Self::ResignAs(side),
            Action::OfferDraw(side) => Self::OfferDrawAs(side),
            Action::AcceptDraw => Self::AcceptDraw,
            Action::DeclineDraw => Self::DeclineDraw,
            Action::ClaimDraw => Self::ClaimDraw,
            Action::Flip => Self::Flip,
            Action::KeepMove => Self::KeepMove,
            Action::Coach(is_on) => Self::Coach(is_on),
            Action::Evaluation(is_shown) => Self::ShowEvaluation(is_shown),
        }
    }
}
