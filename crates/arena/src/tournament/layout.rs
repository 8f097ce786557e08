//! A report as tables and brackets, and those as plain text.

use std::collections::HashMap;
use std::fmt;

use ::console::{Alignment, measure_text_width, pad_str};

use super::{Format, Meeting, Report, Standing, TieBreak};
use crate::Faults;

/// Rows under a heading row. The column [`NAME_COLUMN`] is text, and the others are figures.
pub(super) struct Table {
    pub title: &'static str,
    pub rows: Vec<Vec<String>>,
}

pub(super) const NAME_COLUMN: usize = 1;

/// The encounters of one stage, by round.
pub(super) struct Bracket<'a> {
    pub title: &'static str,
    pub rounds: Vec<Vec<&'a Meeting>>,
}

impl Meeting {
    /// The name, the points and whether it went through, for each of a bracket's two lines.
    pub(super) fn lines(&self) -> [(&str, String, bool); 2] {
        match &self.engines[..] {
            [alone] => [(alone, String::new(), true), ("(bye)", String::new(), false)],
            names => [0, 1].map(|seat| {
                (&*names[seat], self.points[seat].to_string(), self.winner.as_ref() == Some(&names[seat]))
            }),
        }
    }
}

/// A table with a numbered row for each engine, whose further cells come from its place and its standing.
fn table<'a>(
    title: &'static str,
    head: Vec<String>,
    standings: impl IntoIterator<Item = &'a Standing>,
    cells: impl Fn(usize, &Standing) -> Vec<String>,
) -> Table {
    let row = |(at, standing): (usize, &Standing)| {
        [vec![(at + 1).to_string(), standing.name.clone()], cells(at, standing)].concat()
    };
    let head = [vec!["#".into(), "Engine".into()], head].concat();
    Table { title, rows: [head].into_iter().chain(standings.into_iter().enumerate().map(row)).collect() }
}

impl Report {
    pub(super) fn summary(&self) -> String {
        let state = if self.finished { "" } else { " so far (unfinished)" };
        format!("{}; {} games{state}; seed {}", self.description, self.games, self.seed)
    }

    pub(super) fn standings_table(&self) -> Table {
        let tiebreaks = self.tiebreaks.iter().map(|tiebreak| match tiebreak {
            TieBreak::HeadToHead => "Direct",
            TieBreak::SonnebornBerger => "S-B",
            TieBreak::Buchholz => "Buchholz",
            TieBreak::Wins => "Wins",
        });
        let head =
            ["Points", "Games", "+", "=", "-"].into_iter().chain(tiebreaks).map(String::from).collect();
        table(
            "Standings",
            head,
            &self.standings,
            |_, &Standing { points, wins, draws, losses, ref tiebreaks, .. }| {
                let counts = [wins + draws + losses, wins, draws, losses].map(|count| count as f64);
                [points].iter().chain(&counts).chain(tiebreaks).map(f64::to_string).collect()
            },
        )
    }

    /// Points against each opponent; for a Swiss, the points and the opponent's place in each round.
    pub(super) fn cross_table(&self) -> Option<Table> {
        let places: HashMap<&str, usize> =
            self.standings.iter().map(|standing| &*standing.name).zip(0..).collect();
        let league = || self.encounters.iter().filter(|meeting| meeting.stage == "league");
        // Each engine's round, opponent and points, by place.
        let mut results = vec![Vec::new(); places.len()];
        for meeting in league() {
            for (seat, name) in meeting.engines.iter().enumerate() {
                let opponent = meeting.engines.get(1 - seat).map(|name| places[&**name]);
                results[places[&**name]].push((meeting.round, opponent, meeting.points[seat]));
            }
        }
        let rounds = league().map(|meeting| meeting.round).max()?;
        if self.format == Format::Swiss {
            let head = (1..=rounds).map(|round| format!("Round {round}")).collect();
            return Some(table(
                "Cross-table: points, and the opponent's place",
                head,
                &self.standings,
                |place, _| {
                    let cell = |round| match results[place].iter().find(|result| result.0 == round) {
                        Some((_, Some(opponent), points)) => format!("{points} v {}", opponent + 1),
                        Some(_) => "bye".into(),
                        None => String::new(),
                    };
                    (1..=rounds).map(cell).collect()
                },
            ));
        }
        let head = (1..=places.len()).map(|place| place.to_string()).collect();
        Some(table("Cross-table", head, &self.standings, |place, _| {
            let cell = |opponent| {
                let points =
                    results[place].iter().filter(|result| result.1 == Some(opponent)).map(|result| result.2);
                points.reduce(|a, b| a + b).map_or("·".into(), |points| points.to_string())
            };
            (0..places.len()).map(cell).collect()
        }))
    }

    pub(super) fn by_rating(&self) -> Vec<&Standing> {
        let mut standings: Vec<_> = self.standings.iter().collect();
        standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        standings
    }

    pub(super) fn rating_table(&self) -> Table {
        let title = if self.anchor.is_some() { "Ratings" } else { "Ratings, around a mean of 0" };
        table(title, vec!["Elo".into(), "95%".into()], self.by_rating(), |_, standing| {
            let is_anchor = self.anchor.as_ref() == Some(&standing.name);
            let error = if is_anchor { "anchor".into() } else { format!("± {:.0}", standing.error) };
            vec![(standing.rating.round() as i64).to_string(), error]
        })
    }

    pub(super) fn brackets(&self) -> Vec<Bracket<'_>> {
        let winners = if self.format == Format::SingleElimination { "Bracket" } else { "Winners' bracket" };
        let stages = [
            ("winners", winners),
            ("one-loss", "After one loss"),
            ("two-losses", "After two losses"),
            ("decider", "Deciders"),
            ("final", "Final"),
        ];
        let bracket = |(stage, title)| {
            let meetings: Vec<_> = self.encounters.iter().filter(|meeting| meeting.stage == stage).collect();
            Bracket { title, rounds: meetings.chunk_by(|a, b| a.round == b.round).map(Vec::from).collect() }
        };
        stages.into_iter().map(bracket).filter(|bracket| !bracket.rounds.is_empty()).collect()
    }

    pub(super) fn fault_lines(&self) -> Vec<String> {
        let at_fault = self.standings.iter().filter(|standing| standing.faults != Faults::default());
        at_fault.map(|standing| format!("{}: {}", standing.name, standing.faults)).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}\n\n{}", self.name, self.summary(), self.standings_table())?;
        self.cross_table().iter().try_for_each(|table| write!(f, "\n\n{table}"))?;
        self.brackets().iter().try_for_each(|bracket| write!(f, "\n\n{bracket}"))?;
        write!(f, "\n\n{}", self.rating_table())?;
        match &self.fault_lines()[..] {
            [] => Ok(()),
            lines => write!(f, "\n\nFaults\n{}", lines.join("\n")),
        }
    }
}

/// Writes rows on new lines, in columns that line up.
fn write_grid(
    f: &mut fmt::Formatter,
    rows: &[Vec<String>],
    align: impl Fn(usize) -> Alignment,
) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<_> =
            row.iter().enumerate().map(|(at, cell)| pad_str(cell, widths[at], align(at), None)).collect();
        write!(f, "\n{}", cells.join("  ").trim_end())
    })
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title)?;
        write_grid(
            f,
            &self.rows,
            |column| if column == NAME_COLUMN { Alignment::Left } else { Alignment::Right },
        )
    }
}

impl fmt::Display for Bracket<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ROUNDS_ACROSS: usize = 4;
        /// Two lines for the engines, and above them a gap or the heading.
        const LINES: usize = 3;
        f.write_str(self.title)?;
        for (block, rounds) in self.rounds.chunks(ROUNDS_ACROSS).enumerate() {
            let height = LINES * rounds.iter().map(Vec::len).max().unwrap_or(0);
            let mut rows = vec![vec![String::new(); 2 * rounds.len()]; height];
            for (column, meetings) in rounds.iter().enumerate() {
                rows[0][2 * column] = format!("  Round {}", meetings[0].round);
                for (at, meeting) in meetings.iter().enumerate() {
                    let top = height * (2 * at + 1) / (2 * meetings.len());
                    for ((row, corner), (name, points, won)) in
                        [(top, '┐'), (top + 1, '┘')].into_iter().zip(meeting.lines())
                    {
                        rows[row][2 * column] = format!("{}{name}", if won { "* " } else { "  " });
                        rows[row][2 * column + 1] = format!("{points} {corner}");
                    }
                }
            }
            f.write_str(if block > 0 { "\n" } else { "" })?;
            write_grid(f, &rows, |column| if column % 2 == 0 { Alignment::Left } else { Alignment::Right })?;
        }
        Ok(())
    }
}
