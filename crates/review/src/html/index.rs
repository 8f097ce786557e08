//! The list of games, written a row at a time.

use ferz_chess::Color;
use maud::{Markup, PreEscaped, Render, html};

use super::page::{date, page, percent, rated_name, result};
use crate::review::chances;
use crate::{Review, Verdict};

/// The most points in a row's graph.
const SPARK_POINTS: usize = 40;

/// The page before its rows, and after them. `player` is a name, and the link to that player's report; only the
/// second part depends on it.
pub(crate) fn around_index_rows(player: Option<(&str, &str)>) -> [String; 2] {
    const ROWS: &str = "<!-- rows -->";
    let body = html! {
        main.index {
            h1 { "Reviewed games" }
            div.panel.scroll tabindex="0" {
                table {
                    tr {
                        th { "Game" } th.name { "White and Black" } th { "Result" } th { "Accuracy" }
                        th title="Inaccuracies" { "?!" } th title="Mistakes" { "?" } th title="Blunders" { "??" }
                        th.name.wide { "Course" } th.name.wide { "Opening" }
                    }
                    (PreEscaped(ROWS))
                }
            }
            @if let Some((name, link)) = player { a.lead href=(link) { "Habits and puzzles of " (name) } }
        }
    };
    let page = page("Reviewed games", body);
    let (before, after) = page.split_once(ROWS).expect("the page has its mark");
    [before.into(), after.into()]
}

pub(crate) fn index_row(number: u64, review: &Review, link: &str) -> String {
    let counts = |verdict| both(|side| review.count(side, verdict));
    let row = html! {
        tr {
            td { (number) }
            td.name { a href=(link) { (both(|side| rated_name(review, side))) } }
            td { (result(review)) }
            td { (both(|side| percent(review.accuracy_of(side)))) }
            td.inaccuracy { (counts(Verdict::Inaccuracy)) }
            td.mistake { (counts(Verdict::Mistake)) }
            td.blunder { (counts(Verdict::Blunder)) }
            td.name.wide { (spark(review)) }
            td.name.wide {
                (review.opening.as_deref().unwrap_or_default()) br;
                small { (date(review).unwrap_or_default()) }
            }
        }
    };
    row.into_string() + "\n"
}

fn both<T: Render>(cell: impl Fn(Color) -> T) -> Markup {
    html! { (cell(Color::White)) br; (cell(Color::Black)) }
}

/// White's chances through the game, as a small graph.
fn spark(review: &Review) -> Markup {
    let chances = chances(&review.moves);
    let step = chances.len().div_ceil(SPARK_POINTS);
    let sampled: Vec<f64> = chances.iter().rev().step_by(step).rev().copied().collect();
    let points: String =
        sampled.iter().enumerate().map(|(x, chance)| format!(" {x},{:.0}", 100.0 - chance)).collect();
    let width = (sampled.len() - 1).max(1);
    html! {
        svg.spark viewBox={ "0 0 " (width) " 100" } preserveAspectRatio="none" aria-hidden="true" {
            polygon points={ "0,100" (points) " " (width) ",100" } {}
        }
    }
}
