//! Insights as tables with bars, for a terminal.

use std::fmt::{self, Formatter};

use ferz_locale::message;

use super::topic::tactic_title;
use super::{Insights, Record, Stretch};

const NAME_WIDTH: usize = 34;
const CELL_WIDTH: usize = 9;
const BAR_WIDTH: usize = 10;

struct Row {
    name: String,
    cells: Vec<String>,
    /// The length of its bar, if it has one.
    length: f64,
    topic: String,
}

fn percent(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.0}%"))
}

fn record_row(record: &Record) -> Row {
    let Record { figure, wins, draws, losses, score, accuracy, .. } = record;
    let cells = vec![
        figure.games.to_string(),
        format!("{wins}/{draws}/{losses}"),
        percent(*accuracy),
        percent(*score),
    ];
    Row { name: figure.title.to_string(), cells, length: score.unwrap_or(0.0), topic: figure.topic.clone() }
}

fn stretch_row(stretch: &Stretch) -> Row {
    let Stretch { figure, moves, error_rate, accuracy, score, .. } = stretch;
    let cells =
        vec![moves.to_string(), percent(*score), percent(Some(*accuracy)), format!("{error_rate:.1}%")];
    Row { name: figure.title.to_string(), cells, length: *error_rate, topic: figure.topic.clone() }
}

/// A bar is full at `full`, or else at the longest.
fn table(
    f: &mut Formatter,
    headings: &[&str],
    full: Option<f64>,
    rows: impl Iterator<Item = Row>,
) -> fmt::Result {
    let rows: Vec<Row> = rows.collect();
    let ([title, headings @ ..], false) = (headings, rows.is_empty()) else { return Ok(()) };
    let full = full.unwrap_or_else(|| rows.iter().map(|row| row.length).fold(1.0, f64::max));
    write!(f, "\n{title:NAME_WIDTH$}  ")?;
    headings.iter().try_for_each(|heading| write!(f, " {heading:>CELL_WIDTH$}"))?;
    for Row { name, cells, length, topic } in rows {
        write!(f, "\n  {name:NAME_WIDTH$}")?;
        cells.iter().try_for_each(|cell| write!(f, " {cell:>CELL_WIDTH$}"))?;
        let bar = "█".repeat((BAR_WIDTH as f64 * length / full).round() as usize);
        write!(f, " {bar:·<BAR_WIDTH$} {topic}")?;
    }
    writeln!(f)
}

impl fmt::Display for Insights {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(overall) = &self.overall else {
            return writeln!(
                f,
                "{}",
                message!("insights-too-few", least = self.least_games, count = self.games)
            );
        };
        let Record { wins, draws, losses, .. } = *overall;
        let record =
            message!("report-record", games = self.games, wins = wins, draws = draws, losses = losses);
        writeln!(f, "{record}, score {}, accuracy {}", percent(overall.score), percent(overall.accuracy))?;

        let of_games = |title| [title, "Games", "W/D/L", "Accuracy", "Score"];
        for (title, records) in
            [("By colour", &self.colours), ("By time control", &self.speeds), ("By opening", &self.openings)]
        {
            table(f, &of_games(title), Some(100.0), records.iter().map(record_row))?;
        }
        for (title, stretches) in [("By phase", &self.phases), ("By time left", &self.clock)] {
            table(
                f,
                &[title, "Moves", "Score", "Accuracy", "Errors"],
                None,
                stretches.iter().map(stretch_row),
            )?;
        }
        let tactics = self.tactics.iter().map(|row| Row {
            name: tactic_title(row.tactic).to_string(),
            cells: vec![row.allowed.count.to_string(), row.missed.count.to_string()],
            length: (row.allowed.count + row.missed.count) as f64,
            topic: format!("{} {}", row.allowed.figure.topic, row.missed.figure.topic),
        });
        table(f, &["By tactic", "Allowed", "Missed"], None, tactics)?;
        let chances = self.won.iter().chain(&self.lost).map(|chances| Row {
            topic: format!("{} {}", chances.reached.figure.topic, chances.turned.topic),
            ..record_row(&chances.reached)
        });
        table(f, &of_games("Won and lost positions"), Some(100.0), chances)?;
        let periods = self.trend.iter().map(|period| Row {
            name: format!("{} to {}", period.from, period.to),
            ..record_row(&period.record)
        });
        table(f, &of_games("The trend"), Some(100.0), periods)?;
        if let Some(change) = self.accuracy_change {
            writeln!(
                f,
                "  The accuracy of the newer half of the games differs from the older's by {change:+.1} points."
            )?;
        }

        if !self.advice.is_empty() {
            writeln!(f, "\n{}", message!("insights-advice"))?;
        }
        for (advice, number) in self.advice.iter().zip(1..) {
            writeln!(f, "  {number}. {} ({})\n     {}", advice.heading, advice.figure.topic, advice.detail)?;
        }
        Ok(())
    }
}
