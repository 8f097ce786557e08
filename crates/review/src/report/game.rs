//! The report on one game.

use std::time::Duration;

use ferz_chess::Color;
use ferz_formats::pgn::{Eval, Node};
use ferz_locale::Message;
use serde::Serialize;
use ts_rs::TS;

use super::moves::{ShownMove, ShownScore};
use crate::annotate::remove_review;
use crate::{MoveReview, Phase, Review, Verdict};

/// Who played what, and how well.
#[derive(Serialize, TS)]
#[ts(rename = "ReportHeading")]
pub struct Heading {
    white: Player,
    black: Player,
    result: String,
    opening: Option<String>,
    event: Option<String>,
    date: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReportedPlayer")]
pub struct Player {
    name: Option<String>,
    rating: Option<String>,
    accuracy: Option<f64>,
    brilliant: usize,
    great: usize,
    inaccuracy: usize,
    mistake: usize,
    blunder: usize,
}

#[derive(Serialize, TS)]
pub struct GameReport {
    heading: Heading,
    /// Whose review it is.
    #[ts(type = "Color | null")]
    side: Option<Color>,
    start: String,
    start_score: ShownScore,
    /// The user's comment before the first move.
    note: String,
    moves: Vec<ReportedMove>,
    /// The plies of the errors to learn from first.
    priorities: Vec<usize>,
}

#[derive(Serialize, TS)]
pub struct ReportedMove {
    #[serde(flatten)]
    played: ShownMove,
    verdict: Verdict,
    phase: Phase,
    score: ShownScore,
    best_score: ShownScore,
    /// In points of winning chance.
    loss: f64,
    reason: Vec<Message>,
    /// What people of the player's rating do here.
    people: Vec<Message>,
    /// The line in the reason, from this move on. It is empty if the reason is about the best line.
    why: Vec<ShownMove>,
    /// The best line, if there was a better move.
    better: Vec<ShownMove>,
    /// The whole seconds left.
    clock: Option<u64>,
    note: String,
}

impl Heading {
    pub(super) fn of(review: &Review) -> Self {
        let tag = |name| review.tag(name).map(str::to_owned);
        let player = |side: Color| Player {
            name: tag(side.pick("White", "Black")),
            rating: tag(side.pick("WhiteElo", "BlackElo")),
            accuracy: review.accuracy_of(side),
            brilliant: review.count(side, Verdict::Brilliant),
            great: review.count(side, Verdict::Great),
            inaccuracy: review.count(side, Verdict::Inaccuracy),
            mistake: review.count(side, Verdict::Mistake),
            blunder: review.count(side, Verdict::Blunder),
        };
        Self {
            white: player(Color::White),
            black: player(Color::Black),
            result: review.game.result().as_str().replace("1/2", "½"),
            opening: review.opening.clone(),
            event: tag("Event"),
            date: tag("Date").or_else(|| tag("UTCDate")),
        }
    }
}

impl GameReport {
    pub fn new(review: &Review, side: Option<Color>) -> Self {
        let mut own = review.game.clone();
        remove_review(&mut own);
        let moves = review.moves.iter().zip(own.main_line()).zip(review.clocks());
        // A start that is one move from mate has the score of that mate.
        let start_score = review.moves.first().map_or(Eval::Centipawns(0), |first| match first.best_score {
            Eval::Mate(0) => Eval::Mate(first.mover().pick(1, -1)),
            score => score,
        });
        Self {
            heading: Heading::of(review),
            side,
            start: own.start().to_string(),
            start_score: ShownScore::new(start_score, own.start().turn()),
            note: note(own.root()),
            priorities: review.priorities.clone(),
            moves: moves.map(|((mv, node), clock)| ReportedMove::new(mv, node, clock)).collect(),
        }
    }
}

impl ReportedMove {
    fn new(mv: &MoveReview, node: Node<'_>, clock: Option<Duration>) -> Self {
        let has_better = mv.best != mv.san && (mv.verdict.is_fault() || mv.verdict == Verdict::Good);
        let line = |is_shown: bool, line| ShownMove::line(&mv.position, if is_shown { line } else { &[] });
        Self {
            played: ShownMove::new(&mv.position, node.mv()),
            verdict: mv.verdict,
            phase: mv.phase,
            score: ShownScore::new(mv.score, mv.mover()),
            best_score: ShownScore::new(mv.best_score, mv.mover()),
            loss: mv.loss,
            reason: mv.sentences.clone(),
            people: mv.people_sentences(),
            why: line(!mv.missed, mv.line.as_slice()),
            better: line(has_better, mv.best_line.as_slice()),
            clock: clock.map(|left| left.as_secs()),
            note: note(node),
        }
    }
}

/// The user's comments, without their `[%...]` commands.
fn note(node: Node<'_>) -> String {
    let prose = node.comments().flat_map(|comment| {
        let mut parts = comment.split("[%");
        parts
            .next()
            .into_iter()
            .chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)))
    });
    prose.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
