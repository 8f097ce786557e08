//! A report as one page, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Report;
use super::layout::{Bracket, NAME_COLUMN, Table};

pub(super) fn page(report: &Report) -> Markup {
    let faults = report.fault_lines();
    html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (report.name) }
            style { (PreEscaped(include_str!("report.css"))) }
            main {
                h1 { (report.name) }
                p { (report.summary()) }
                (table(&report.standings_table(), &[]))
                @if let Some(cross) = report.cross_table() { (table(&cross, &[])) }
                @for each in &report.brackets() { (bracket(each)) }
                (table(&report.rating_table(), &error_bars(report)))
                @if !faults.is_empty() {
                    (section("Faults", html! { ul { @for line in &faults { li { (line) } } } }))
                }
            }
        }
    }
}

fn section(title: &str, body: Markup) -> Markup {
    html! { h2 { (title) } .panel tabindex="0" { (body) } }
}

/// `extras` are further cells for the rows below the heading.
fn table(table: &Table, extras: &[Markup]) -> Markup {
    let body = html! {
        table {
            @for (row, cells) in table.rows.iter().enumerate() {
                tr {
                    @for (column, cell) in cells.iter().enumerate() {
                        @let class = (column == NAME_COLUMN).then_some("name");
                        @if row == 0 { th class=[class] { (cell) } } @else { td class=[class] { (cell) } }
                    }
                    @if let Some(extra) = row.checked_sub(1).and_then(|row| extras.get(row)) { (extra) }
                }
            }
        }
    };
    section(table.title, body)
}

fn error_bars(report: &Report) -> Vec<Markup> {
    let spans: Vec<_> = report.by_rating().iter().map(|it| (it.rating - it.error, 2.0 * it.error)).collect();
    let lowest = spans.iter().map(|&(low, _)| low).fold(f64::INFINITY, f64::min);
    let range = spans.iter().map(|(low, width)| low + width - lowest).fold(1.0, f64::max);
    let bar = |(low, width): (f64, f64)| {
        let [left, width] = [low - lowest, width].map(|elo| 100.0 * elo / range);
        html! { td.plot { .bar style=(format!("margin-left:{left:.1}%;width:{width:.1}%")) {} } }
    };
    spans.into_iter().map(bar).collect()
}

fn bracket(bracket: &Bracket) -> Markup {
    let body = html! {
        .bracket {
            @for meetings in &bracket.rounds {
                .round {
                    h3 { "Round " (meetings[0].round) }
                    .ties {
                        @for meeting in meetings {
                            .tie {
                                @for (name, points, won) in meeting.lines() {
                                    div class=[won.then_some("won")] { span { (name) } span { (points) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    section(bracket.title, body)
}
