//! A report as one page, with no script and nothing to fetch.

use html_escape::encode_text as text;

use super::layout::{Bracket, NAME_COLUMN, Table};
use super::{Meeting, Report, Standing};

const STYLE: &str = include_str!("report.css");

pub(super) fn page(report: &Report) -> String {
    let mut sections = vec![table(&report.standings_table(), &[])];
    sections.extend(report.cross_table().map(|cross| table(&cross, &[])));
    sections.extend(report.brackets().iter().map(bracket));
    sections.push(table(&report.rating_table(), &error_bars(report)));
    let faults: String = report.fault_lines().iter().map(|line| format!("<li>{}</li>", text(line))).collect();
    sections.extend((!faults.is_empty()).then(|| section("Faults", &format!("<ul>{faults}</ul>"))));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{name}</title>\n<style>\n{STYLE}</style>\n<main>\n<h1>{name}</h1>\n<p>{}</p>\n{}</main>\n</html>\n",
        text(&report.summary()),
        sections.concat(),
        name = text(&report.name),
    )
}

fn section(title: &str, body: &str) -> String {
    format!("<h2>{}</h2>\n<div class=\"panel\" tabindex=\"0\">{body}</div>\n", text(title))
}

/// `extras` are further cells, as markup, for the rows below the heading.
fn table(table: &Table, extras: &[String]) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cell = |(column, cell): (usize, &String)| {
            format!(
                "<{tag}{}>{}</{tag}>",
                if column == NAME_COLUMN { " class=\"name\"" } else { "" },
                text(cell)
            )
        };
        let extra = at.checked_sub(1).and_then(|at| extras.get(at)).map_or("", String::as_str);
        format!("<tr>{}{extra}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    section(
        table.title,
        &format!("<table>\n{}</table>", table.rows.iter().enumerate().map(row).collect::<String>()),
    )
}

fn error_bars(report: &Report) -> Vec<String> {
    let standings = report.by_rating();
    let lowest =
        standings.iter().map(|standing| standing.rating - standing.error).fold(f64::INFINITY, f64::min);
    let range =
        standings.iter().map(|standing| standing.rating + standing.error - lowest).fold(1.0, f64::max);
    let bar = |standing: &Standing| {
        let [left, width] =
            [standing.rating - standing.error - lowest, 2.0 * standing.error].map(|elo| 100.0 * elo / range);
        format!(
            "<td class=\"plot\"><div class=\"bar\" style=\"margin-left:{left:.1}%;width:{width:.1}%\"></div></td>"
        )
    };
    standings.into_iter().map(bar).collect()
}

fn bracket(bracket: &Bracket) -> String {
    let line = |(name, points, won): (&str, String, bool)| {
        format!(
            "<div{}><span>{}</span><span>{points}</span></div>",
            if won { " class=\"won\"" } else { "" },
            text(name)
        )
    };
    let round = |meetings: &Vec<&Meeting>| {
        let tie =
            |meeting: &&Meeting| format!("<div class=\"tie\">{}</div>\n", meeting.lines().map(line).concat());
        let ties: String = meetings.iter().map(tie).collect();
        format!(
            "<div class=\"round\"><h3>Round {}</h3><div class=\"ties\">\n{ties}</div></div>",
            meetings[0].round
        )
    };
    section(
        bracket.title,
        &format!("<div class=\"bracket\">{}</div>", bracket.rounds.iter().map(round).collect::<String>()),
    )
}
