//! What the pages share.

use ferz_chess::Color;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Serialize;

use crate::{Review, json};

/// The policy under which the pages work. Each carries it, and a server can send it as a header.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

pub(super) fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// The end of a page with a board: the pieces, its data and its script.
pub(super) fn board_tail(data: &impl Serialize, script: &'static str) -> Markup {
    // JSON has these characters only inside strings, where they could end the element.
    let data = json(data).replace('<', "\\u003c").replace('>', "\\u003e");
    html! {
        footer { "Reviewed by " (ferz_search::NAME) ". Pieces by Colin M. L. Burnett, under the GPL." }
        (PreEscaped(ferz_diagram::SPRITES))
        script type="application/json" id="data" { (PreEscaped(data)) }
        script { (PreEscaped(["\"use strict\";\n", include_str!("board.js"), script].concat())) }
    }
}

pub(super) fn rated_name(review: &Review, side: Color) -> String {
    let rating = review.tag(side.pick("WhiteElo", "BlackElo")).map(|elo| format!(" ({elo})"));
    format!("{}{}", review.name(side), rating.unwrap_or_default())
}

pub(super) fn date(review: &Review) -> Option<&str> {
    review.tag("Date").or(review.tag("UTCDate"))
}

pub(super) fn result(review: &Review) -> String {
    review.game.result().as_str().replace("1/2", "½")
}

pub(super) fn percent(accuracy: Option<f64>) -> String {
    accuracy.map_or("–".into(), |accuracy| format!("{accuracy:.0}%"))
}
