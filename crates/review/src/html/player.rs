//! The page of one player's habits and puzzles.

use std::cmp::Reverse;

use ferz_chess::{Color, Move, Square};
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::frame::{Frame, squares};
use super::page::{board_tail, page, percent};
use crate::habits::{Habits, Record, Tally};
use crate::puzzle::Puzzle;
use crate::{MoveReview, Review};

/// The page holds the costliest puzzles; the PGN file has them all.
const MOST_PUZZLES: usize = 100;
const MOST_OPENINGS: usize = 20;

/// The puzzles for the page, the costliest first.
#[derive(Default, Serialize)]
pub(crate) struct Drill {
    puzzles: Vec<Task>,
    total: u64,
}

#[derive(Serialize)]
struct Task {
    frame: Frame,
    white: bool,
    played: String,
    title: String,
    reason: String,
    loss: f64,
    source: String,
    link: String,
    legal: Vec<Choice>,
    solution: Vec<Frame>,
}

/// A legal move, and how to enter it.
#[derive(Serialize)]
struct Choice {
    san: String,
    from: Square,
    /// For castling, both the king's square and the rook's.
    to: Vec<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<char>,
    solves: bool,
    frame: Frame,
}

impl Drill {
    pub fn add(&mut self, review: &Review, mv: &MoveReview, puzzle: &Puzzle, link: &str) {
        self.total += 1;
        let place = self.puzzles.partition_point(|task| task.loss >= mv.loss);
        if place == MOST_PUZZLES {
            return;
        }
        let position = &mv.position;
        let choice = |legal: Move| Choice {
            san: position.san(legal).to_string(),
            from: legal.from(),
            to: if legal.is_castle() { vec![legal.to(), squares(legal)[1]] } else { vec![legal.to()] },
            promotion: legal.promotion().map(|role| role.char()),
            solves: puzzle.solutions.contains(&position.san(legal)),
            frame: Frame::new(&position.after(legal), Some(legal)),
        };
        let previous = puzzle.index.checked_sub(1).and_then(|index| review.game.moves().nth(index)?);
        let task = Task {
            frame: Frame::new(position, previous),
            white: mv.mover() == Color::White,
            played: mv.san.clone(),
            title: mv.title(),
            reason: mv.reason.clone().unwrap_or_default(),
            loss: mv.loss,
            source: format!("Your game against {}", review.name(!mv.mover())),
            link: format!("{link}#{}", mv.ply),
            legal: position.legal_moves().into_iter().map(choice).collect(),
            solution: Frame::line(position, &mv.best_line),
        };
        self.puzzles.insert(place, task);
        self.puzzles.truncate(MOST_PUZZLES);
    }
}

pub(crate) fn player_page(habits: &Habits, drill: &Drill, index: &str) -> String {
    let Record { games, wins, draws, losses, accuracies, tally } = &habits.overall;
    let figures = [
        (games.to_string(), format!("games: {wins} won, {draws} drawn, {losses} lost")),
        (percent(accuracies.value()), "mean accuracy".into()),
        (tally.mistakes.to_string(), "mistakes".into()),
        (tally.blunders.to_string(), "blunders".into()),
    ];
    let phases = habits.phases.iter().map(|(phase, &tally)| (phase.to_string(), tally));
    let clock = habits.clock().map(|(name, tally)| (name.into(), tally));
    let has_puzzles = !drill.puzzles.is_empty();
    let body = html! {
        header {
            div {
                h1 { (habits.player) }
                p { "Habits and puzzles. An error is a mistake or a blunder." }
            }
            a href=(index) { "All games" }
        }
        main.habits {
            section.figures { @for (value, name) in figures { p.panel.figure { b { (value) } " " (name) } } }
            @if has_puzzles { (PreEscaped(include_str!("drill.html"))) }
            section.tables {
                (tactics(habits))
                (rates("By phase", "Phase", phases.collect()))
                (rates("By time on the clock", "Time left", clock.collect()))
                (openings(habits))
            }
        }
        (board_tail(drill, if has_puzzles { include_str!("drill.js") } else { "" }))
    };
    page(&habits.player, body)
}

/// A row is its name, its other cells, and the length of its bar.
fn table(title: &str, headings: &[&str], rows: Vec<(String, Vec<String>, f64)>) -> Markup {
    let longest = rows.iter().map(|row| row.2).fold(1.0, f64::max);
    html! {
        @if !rows.is_empty() {
            div.panel.scroll {
                h2 { (title) }
                table {
                    tr { th.name { (headings[0]) } @for heading in &headings[1..] { th { (heading) } } th.wide {} }
                    @for (name, cells, bar) in rows {
                        @let width = format!("{:.0}%", 100.0 * bar / longest);
                        tr {
                            td.name { (name) }
                            @for cell in cells { td { (cell) } }
                            td.bar.wide { svg aria-hidden="true" { rect width=(width) height="100%" rx="2" {} } }
                        }
                    }
                }
            }
        }
    }
}

fn rates(title: &str, heading: &str, rows: Vec<(String, Tally)>) -> Markup {
    let row = |(name, tally): (String, Tally)| {
        let cells =
            vec![tally.moves.to_string(), tally.errors().to_string(), format!("{:.1}", tally.error_rate())];
        (name, cells, tally.error_rate())
    };
    table(title, &[heading, "Moves", "Errors", "In 100 moves"], rows.into_iter().map(row).collect())
}

fn tactics(habits: &Habits) -> Markup {
    let rows = habits.worst_tactics().into_iter().map(|(tactic, slips)| {
        let cells =
            [slips.allowed, slips.missed, slips.allowed + slips.missed].map(|count| count.to_string());
        (tactic.to_string(), cells.into(), (slips.allowed + slips.missed) as f64)
    });
    let others = vec!["–".into(), "–".into(), habits.positional.to_string()];
    let others =
        (habits.positional > 0).then(|| ("no tactic found".into(), others, habits.positional as f64));
    table("By tactic", &["Tactic", "Allowed", "Missed", "Errors"], rows.chain(others).collect())
}

fn openings(habits: &Habits) -> Markup {
    let mut openings: Vec<_> = habits.openings.iter().collect();
    openings.sort_by_key(|(_, record)| Reverse((record.games, record.tally.errors())));
    let rows = openings.into_iter().take(MOST_OPENINGS).map(|(name, record)| {
        let Record { games, accuracies, tally, .. } = record;
        let cells = [
            games.to_string(),
            percent(accuracies.value()),
            tally.errors().to_string(),
            format!("{:.1}", tally.error_rate()),
        ];
        (name.clone(), cells.into(), tally.error_rate())
    });
    table("By opening", &["Opening", "Games", "Accuracy", "Errors", "In 100 moves"], rows.collect())
}
