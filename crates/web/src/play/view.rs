//! A game as the page shows it.

use ferz_chess::{Color, Termination};
use ferz_locale::{Message, message};
use ferz_play::{Ending, GameId, Phase, Snapshot, Variant};
use ferz_variants::Role;
use serde::Serialize;
use ts_rs::TS;

use super::Terms;
use crate::failure::Failure;
use crate::views::{BoardView, ColorName, PlayedMove, ScoreView, Step, fen};

#[derive(Serialize, TS)]
struct Side {
    name: String,
    milliseconds: Option<u64>,
    /// The pieces that this side has and the other lacks.
    surplus: Vec<&'static str>,
    /// Its lead in pawns, or its deficit.
    lead: i32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum PhaseView {
    Person,
    Thinking,
    Paused,
    Over,
}

#[derive(Serialize, TS)]
struct Opinion {
    score: ScoreView,
    depth: u32,
    line: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "GameEnding")]
struct EndingView {
    text: Message,
    #[ts(as = "Option<ColorName>")]
    winner: Option<Color>,
}

impl From<Ending> for EndingView {
    fn from(ending: Ending) -> Self {
        Self { text: ending.message(), winner: ending.winner }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    /// To be sent back with an action.
    stage: u64,
    id: Option<GameId>,
    variant: &'static str,
    /// The letters of what a pawn may become.
    promotions: String,
    phase: PhaseView,
    white: Side,
    black: Side,
    #[ts(as = "Option<ColorName>")]
    engine: Option<Color>,
    #[ts(as = "ColorName")]
    orientation: Color,
    #[ts(as = "Option<ColorName>")]
    running: Option<Color>,
    board: BoardView,
    start: String,
    /// How many of the moves that the tab already has still stand.
    kept: usize,
    /// Those that follow them.
    moves: Vec<PlayedMove>,
    undone: Vec<PlayedMove>,
    can_undo: bool,
    opening: Option<&'static str>,
    coach: bool,
    shows_evaluation: bool,
    evaluation: Option<Opinion>,
    hint: Option<PlayedMove>,
    is_answer_due: bool,
    warning: Option<Vec<Message>>,
    punishment: Option<Step>,
    #[ts(as = "Option<ColorName>")]
    draw_offer: Option<Color>,
    claim: Option<Message>,
    ending: Option<EndingView>,
    /// How it had ended before it was taken back.
    reopened: Option<EndingView>,
    /// Once it is over.
    rematch: Option<Terms>,
    notice: Option<Message>,
    save_error: Option<Message>,
}

fn claim(snapshot: &Snapshot) -> Option<Message> {
    let rule = match snapshot.claimable_draw? {
        Termination::ThreefoldRepetition => "repetition",
        Termination::SeventyMoves => "seventy",
        _ => "fifty",
    };
    Some(match &snapshot.claiming_move {
        Some(played) => message!("play-may-claim-with", rule = rule, san = played.san.as_str()),
        None => message!("play-may-claim", rule = rule),
    })
}

fn side(snapshot: &Snapshot, color: Color) -> Side {
    let (position, variant) = (&snapshot.position, snapshot.setup.variant);
    let roles = || Role::ALL.iter().rev().copied();
    let more =
        |role| position.pieces(color, role).count() as i32 - position.pieces(!color, role).count() as i32;
    Side {
        name: snapshot.names[color.index()].clone(),
        milliseconds: snapshot.clocks.map(|clocks| clocks.left[color.index()].as_millis() as u64),
        surplus: roles()
            .flat_map(|role| (0..more(role)).map(move |_| Variant::Chess.name_of(role)))
            .collect(),
        lead: roles().map(|role| more(role) * variant.worth(role) as i32).sum(),
    }
}

impl GameView {
    pub(super) fn new(snapshot: &Snapshot, kept: usize, rematch: Option<Terms>) -> Self {
        let Snapshot { game, position, warning, .. } = snapshot;
        Self {
            stage: snapshot.stage,
            id: snapshot.id,
            variant: snapshot.setup.variant.name(),
            promotions: snapshot.setup.variant.promotions().iter().map(|role| role.char()).collect(),
            phase: match snapshot.phase {
                Phase::Person => PhaseView::Person,
                Phase::Thinking => PhaseView::Thinking,
                Phase::Over => PhaseView::Over,
                _ => PhaseView::Paused,
            },
            white: side(snapshot, Color::White),
            black: side(snapshot, Color::Black),
            engine: snapshot.engine,
            orientation: snapshot.orientation,
            running: snapshot.clocks.and_then(|clocks| clocks.running),
            board: BoardView::new(position),
            start: fen(game.start()),
            kept,
            moves: PlayedMove::line(game.positions()[kept], game.moves()[kept..].iter().copied()),
            undone: PlayedMove::line(*position, snapshot.undone.iter().map(|played| played.mv)),
            can_undo: snapshot.can_undo,
            opening: snapshot.opening.map(|opening| opening.name),
            coach: snapshot.setup.coach,
            shows_evaluation: snapshot.setup.show_evaluation,
            evaluation: snapshot.evaluation.as_ref().map(|evaluation| Opinion {
                score: ScoreView::new(evaluation.score, Color::White),
                depth: evaluation.depth,
                line: evaluation.line.clone(),
            }),
            hint: snapshot.hint.as_ref().map(|hint| PlayedMove::new(position, hint.mv)),
            is_answer_due: snapshot.is_answer_due,
            warning: warning.as_ref().map(|warning| warning.sentences.clone()),
            punishment: warning.as_ref().and_then(|warning| warning.reply).map(Step::from),
            draw_offer: snapshot.draw_offer,
            claim: claim(snapshot),
            ending: snapshot.ending.map(Into::into),
            reopened: snapshot.reopened.map(Into::into),
            rematch,
            notice: snapshot.notice.clone(),
            save_error: snapshot.save_error.clone().map(|error| Failure::from(error).message),
        }
    }
}
