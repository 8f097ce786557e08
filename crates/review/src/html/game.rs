//! The page of one game.

use std::time::Duration;

use ferz_chess::{Color, Square};
use ferz_formats::pgn::{Eval, Node};
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::frame::{Frame, squares};
use super::page::{board_tail, date, page, percent, rated_name, result};
use crate::annotate::remove_review;
use crate::line::resolve;
use crate::review::chances;
use crate::{MoveReview, Phase, Review, Verdict};

/// The rows of each player's card.
const COUNTED: [Verdict; 6] = [
    Verdict::Brilliant,
    Verdict::Great,
    Verdict::Best,
    Verdict::Inaccuracy,
    Verdict::Mistake,
    Verdict::Blunder,
];

#[derive(Serialize)]
struct Data<'a> {
    names: [String; 2],
    flipped: bool,
    start: Frame,
    note: String,
    chances: Vec<f64>,
    moves: Vec<Ply<'a>>,
}

#[derive(Serialize)]
struct Ply<'a> {
    frame: Frame,
    number: u32,
    white: bool,
    san: &'a str,
    title: String,
    verdict: Verdict,
    mark: &'static str,
    score: String,
    loss: f64,
    phase: Phase,
    reason: Option<&'a str>,
    best: &'a str,
    best_score: String,
    arrow: Option<[Square; 2]>,
    /// The line in the reason, unless that is the best line.
    shown: Vec<Frame>,
    better: Vec<Frame>,
    /// The whole seconds left.
    clock: Option<u64>,
    note: String,
}

impl Review {
    /// The report as one page, with a board to step through and a graph. It needs no other file, and works
    /// under [`CONTENT_SECURITY_POLICY`](crate::CONTENT_SECURITY_POLICY).
    pub fn html(&self) -> String {
        game_page(self, None, None)
    }

    /// As [`html`](Self::html), with this side at the bottom of the board.
    pub fn html_for(&self, side: Color) -> String {
        game_page(self, Some(side), None)
    }
}

pub(crate) fn game_page(review: &Review, side: Option<Color>, index: Option<&str>) -> String {
    let mut own = review.game.clone();
    remove_review(&mut own);
    let arrivals = own.main_line().zip(own.positions().skip(1));
    let data = Data {
        names: Color::ALL.map(|side| rated_name(review, side)),
        flipped: side == Some(Color::Black),
        start: Frame::new(own.start(), None),
        note: note(own.root()),
        chances: chances(&review.moves),
        moves: review
            .moves
            .iter()
            .zip(arrivals)
            .zip(review.clocks())
            .map(|((mv, (node, after)), clock)| ply(mv, node, clock, Frame::new(&after, node.mv())))
            .collect(),
    };
    let title = format!("{} – {}", review.name(Color::White), review.name(Color::Black));
    let facts: Vec<&str> =
        [review.opening.as_deref(), review.tag("Event"), date(review)].into_iter().flatten().collect();
    let body = html! {
        header {
            div {
                h1 { (title) " " span.result { (result(review)) } }
                p { (facts.join(" · ")) }
            }
            @if let Some(index) = index { a href=(index) { "All games" } }
        }
        noscript { pre { (review.summary()) } }
        main.game {
            (PreEscaped(include_str!("game.html")))
            section.cards { @for side in Color::ALL { (card(review, side)) } }
        }
        (board_tail(&data, concat!(include_str!("graph.js"), include_str!("game.js"))))
    };
    page(&title, body)
}

fn card(review: &Review, side: Color) -> Markup {
    let color = side.pick("white", "black");
    html! {
        div.panel.card {
            h2 { i.disc.(color) {} (review.name(side)) }
            p.figure { b { (percent(review.accuracy_of(side))) } " accuracy" }
            div.counts {
                @for verdict in COUNTED {
                    @let count = review.count(side, verdict);
                    @let name = verdict.to_string().to_lowercase();
                    button class=(name) data-side=(color) data-verdict=(name) disabled[count == 0] {
                        b { (count) } " " (verdict)
                    }
                }
            }
        }
    }
}

fn ply<'a>(mv: &'a MoveReview, node: Node<'_>, clock: Option<Duration>, frame: Frame) -> Ply<'a> {
    let has_better = mv.best != mv.san && (mv.verdict.is_fault() || mv.verdict == Verdict::Good);
    Ply {
        frame,
        number: mv.position.fullmove_number(),
        white: mv.mover() == Color::White,
        san: &mv.san,
        title: mv.title(),
        verdict: mv.verdict,
        mark: mv.verdict.mark(),
        score: score(mv.score),
        loss: mv.loss,
        phase: mv.phase,
        reason: mv.reason.as_deref(),
        best: &mv.best,
        best_score: score(mv.best_score),
        arrow: resolve(&mv.position, &mv.best_line).first().filter(|_| has_better).map(|&best| squares(best)),
        shown: if mv.missed { Vec::new() } else { Frame::line(&mv.position, &mv.line) },
        better: if has_better { Frame::line(&mv.position, &mv.best_line) } else { Vec::new() },
        clock: clock.map(|left| left.as_secs()),
        note: note(node),
    }
}

fn score(eval: Eval) -> String {
    match eval {
        Eval::Centipawns(centipawns) => crate::words::pawns(centipawns),
        Eval::Mate(0) => "#".into(),
        Eval::Mate(moves) => format!("#{moves}"),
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
