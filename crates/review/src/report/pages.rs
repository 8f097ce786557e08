//! Reports as files that fetch nothing: the browser's own page, inlined with its data.
//!
//! Text from a game reaches a file in two ways only: escaped by a template, or as JSON that the page puts in text nodes.

use ferz_chess::Color;
use maud::{DOCTYPE, PreEscaped, html};
use serde::Serialize;
use ts_rs::TS;

use super::game::{GameReport, Heading};
use super::player::{Drill, PlayerReport};
use crate::Review;
use crate::habits::Habits;
use crate::review::chances;

/// The policy under which the pages work. Each carries it, and a server can send it as a header.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";
/// The most points in the graph of a listed game.
const SPARK_POINTS: usize = 40;

/// `npm run build` in `crates/web/page` makes it.
#[derive(rust_embed::Embed)]
#[folder = "dist"]
struct Built;

/// What a file holds. Each `index` is the link to the list of games.
#[derive(Serialize, TS)]
#[serde(tag = "page", rename_all = "lowercase")]
pub enum ReportFile {
    Game {
        report: GameReport,
        index: Option<String>,
    },
    Player {
        report: PlayerReport,
        index: String,
    },
    /// `player` is a name, and the link to that player's report.
    Index {
        games: Vec<ListedGame>,
        player: Option<(String, String)>,
    },
}

#[derive(Serialize, TS)]
#[ts(rename = "ListedReview")]
pub struct ListedGame {
    number: u64,
    link: String,
    heading: Heading,
    /// White's winning chances, at even steps.
    course: Vec<u8>,
}

impl Review {
    /// The report as one page, with a board to step through and a graph. It needs no other file, and works
    /// under [`CONTENT_SECURITY_POLICY`].
    pub fn html(&self) -> String {
        game_page(self, None, None)
    }

    /// As [`html`](Self::html), with this side at the bottom of the board.
    pub fn html_for(&self, side: Color) -> String {
        game_page(self, Some(side), None)
    }
}

pub(crate) fn game_page(review: &Review, side: Option<Color>, index: Option<&str>) -> String {
    let file = ReportFile::Game { report: GameReport::new(review, side), index: index.map(Into::into) };
    page(&format!("{} – {}", review.name(Color::White), review.name(Color::Black)), &review.summary(), &file)
}

pub(crate) fn player_page(habits: &Habits, drill: Drill, index: &str) -> String {
    let file = ReportFile::Player { report: PlayerReport::new(habits, drill), index: index.into() };
    page(&habits.player, &habits.summary(), &file)
}

/// The list of games is written a row at a time, between these. Only the second depends on `player`.
pub(crate) fn around_index_rows(player: Option<(&str, &str)>) -> [String; 2] {
    const OPENING: &str = r#"{"page":"index","games":["#;
    let file = ReportFile::Index {
        games: Vec::new(),
        player: player.map(|(name, link)| (name.into(), link.into())),
    };
    let mut before =
        page("Reviewed games", "This list needs JavaScript. The games are in the folder games.", &file);
    let after = before.split_off(before.find(OPENING).expect("the page has its data") + OPENING.len());
    [before, after]
}

pub(crate) fn index_row(number: u64, review: &Review, link: &str, is_first: bool) -> String {
    let chances = chances(&review.moves);
    let sampled = chances.iter().rev().step_by(chances.len().div_ceil(SPARK_POINTS)).rev();
    let course = sampled.map(|chance| chance.round() as u8).collect();
    let row = ListedGame { number, link: link.into(), heading: Heading::of(review), course };
    format!("{}\n{}", if is_first { "" } else { "," }, inert_json(&row))
}

/// JSON has these characters only inside strings, where they could end the element.
fn inert_json(data: &impl Serialize) -> String {
    crate::json(data).replace('<', "\\u003c").replace('>', "\\u003e")
}

fn built(name: &str) -> PreEscaped<String> {
    let file = Built::get(name).expect("the built page is committed");
    PreEscaped(String::from_utf8_lossy(&file.data).into_owned())
}

/// `text` is for a browser that runs no scripts.
fn page(title: &str, text: &str, file: &ReportFile) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content=(ferz_search::NAME);
                link rel="icon" href="data:,";
                title { (title) }
                script type="application/json" id="data" { (PreEscaped(inert_json(file))) }
                style { (built("report.css")) }
                script type="module" { (built("report.js")) }
            }
            body { noscript { pre { (text) } } }
        }
    };
    page.into_string() + "\n"
}
