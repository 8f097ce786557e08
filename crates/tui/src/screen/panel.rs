//! The panel beside the board: the players and their clocks, the moves, the dialogue, the input and the buttons.

use std::time::Duration;

use ferz_chess::Color;
use ferz_variants::Role;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::app::{Action, App, Mode};
use super::dialogue::Dialogue;
use super::theme::{BOLD, DIM, REVERSED};
use crate::wording;

const LOW_TIME: Duration = Duration::from_secs(20);
/// The dialogue keeps this many rows even when it is shorter, so that the panel seldom shifts.
const DIALOGUE_ROWS: usize = 4;
const TOOLBAR_ROWS: u16 = 2;
const NUMBER_WIDTH: u16 = 5;
const MOVE_WIDTH: u16 = 12;

pub(super) fn draw(frame: &mut Frame, area: Rect, app: &mut App) {
    let dialogue = app.dialogue();
    let wrap = |(text, style): &(String, Style)| {
        wrap(text, area.width).into_iter().map(|row| Line::styled(row, *style)).collect::<Vec<_>>()
    };
    let text: Vec<_> = dialogue.paragraphs.iter().flat_map(wrap).collect();
    let answers = flow(&dialogue, area.width);
    let answer_rows = answers.last().map_or(0, |last| last.y + 1);
    let text_rows = text.len().max(DIALOGUE_ROWS.saturating_sub(answer_rows.into())) as u16;
    let is_evaluated = app.now.setup.show_evaluation && app.now.ending.is_none() && app.review().is_none();

    let fixed = Constraint::Length;
    let [top, upper_rule, moves, evaluation, lower_rule, bottom, words, choices, input, toolbar] =
        Layout::vertical([
            fixed(2),
            fixed(1),
            Constraint::Fill(1),
            fixed(if is_evaluated { 2 } else { 0 }),
            fixed(1),
            fixed(2),
            fixed(text_rows),
            fixed(answer_rows),
            fixed(1),
            fixed(TOOLBAR_ROWS),
        ])
        .areas(area);
    draw_player(frame, top, app, !app.now.orientation);
    draw_player(frame, bottom, app, app.now.orientation);
    let rule = app.theme.either("─", "-").repeat(area.width.into());
    let opening =
        app.now.opening.map(|opening| opening.name).filter(|name| app.theme.either(true, name.is_ascii()));
    let opening = opening
        .or(Some(app.now.setup.variant).filter(|variant| !variant.is_chess()).map(|variant| variant.title()));
    let family = |name: &'static str| {
        if name.len() < area.width.into() { name } else { name.split(':').next().unwrap_or(name) }
    };
    frame.render_widget(
        Line::styled(opening.map_or(rule.clone(), |name| format!("{} {rule}", family(name))), DIM),
        upper_rule,
    );
    frame.render_widget(Line::styled(rule, DIM), lower_rule);
    draw_moves(frame, moves, app);
    draw_evaluation(frame, evaluation, app);
    let spare = words.height.saturating_sub(text.len() as u16);
    frame.render_widget(
        Paragraph::new(text),
        Rect { y: words.y + spare, height: words.height - spare, ..words },
    );
    for ((label, action), place) in dialogue.answers.into_iter().zip(answers) {
        let rect = Rect { x: choices.x + place.x, y: choices.y + place.y, ..place }.intersection(choices);
        let text = if app.theme.has_colour { format!(" {label} ") } else { format!("[{label}]") };
        frame.render_widget(Span::styled(text, app.theme.answer(place.y % 2 == 0)), rect);
        app.buttons.push((rect, action));
    }
    draw_input(frame, input, app);
    draw_toolbar(frame, toolbar, app);
}

/// Breaks text between words, and inside a word that is longer than a row.
fn wrap(text: &str, width: u16) -> Vec<String> {
    let (width, mut rows) = (usize::from(width), Vec::<String>::new());
    let letters: Vec<_> = text.chars().collect();
    for word in letters.split(|c| c.is_whitespace() || c.is_control()).flat_map(|word| word.chunks(width)) {
        match rows.last_mut().filter(|row| row.chars().count() + word.len() < width) {
            Some(row) => row.extend([' '].iter().chain(word)),
            None => rows.push(word.iter().collect()),
        }
    }
    rows
}

/// Places the answers in rows, a column apart.
fn flow(dialogue: &Dialogue, room: u16) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |(index, (label, _)): (usize, &(String, Action))| {
        let width = label.len() as u16 + 2;
        if x + width > room || dialogue.row_starts.contains(&index) {
            (x, y) = (0, y + 1);
        }
        x += width + 1;
        Rect::new(x - width - 1, y, width, 1)
    };
    dialogue.answers.iter().enumerate().map(place).collect()
}

fn draw_player(frame: &mut Frame, area: Rect, app: &App, side: Color) {
    let now = &app.now;
    let position = app.shown_position();
    let theme = app.theme;
    let is_to_move = position.turn() == side && now.ending.is_none();
    let (name, colour) = (&now.names[side.index()], side.to_string());
    let marker = if is_to_move { theme.either("▸ ", "> ") } else { "  " };
    let colour = if *name == colour { String::new() } else { format!("  {colour}") };
    let heading = Line::from(vec![marker.into(), Span::styled(name, BOLD), Span::styled(colour, DIM)]);

    let surplus =
        |role| position.pieces(side, role).count().saturating_sub(position.pieces(!side, role).count());
    let worth = |side| {
        Role::ALL
            .iter()
            .copied()
            .map(|role| position.variant().worth(role) * position.pieces(side, role).count() as u32)
            .sum::<u32>()
    };
    let won = Role::ALL
        .iter()
        .copied()
        .rev()
        .flat_map(|role| (0..surplus(role)).flat_map(move |_| [theme.symbol(role), ' ']));
    let mut material: String = "  ".chars().chain(won).collect();
    material.extend(
        worth(side).checked_sub(worth(!side)).filter(|&lead| lead > 0).map(|lead| format!("+{lead}")),
    );
    frame.render_widget(Paragraph::new(vec![heading, Line::styled(material, DIM)]), area);

    if let Some(clocks) = now.clocks {
        let left = clocks.left[side.index()];
        let style = if clocks.running == Some(side) { theme.running_clock(left < LOW_TIME) } else { BOLD };
        frame.render_widget(
            Line::from(Span::styled(format!(" {} ", wording::clock(left)), style)).right_aligned(),
            area,
        );
    }
}

fn draw_moves(frame: &mut Frame, area: Rect, app: &mut App) {
    let (now, shown) = (&app.now, app.shown_ply());
    let skipped = usize::from(now.game.start().turn() == Color::Black);
    let row_of = |index: usize| (index + skipped) / 2;
    let rows = (now.moves.len() + now.undone.len() + skipped).div_ceil(2);
    let height = usize::from(area.height);
    let first_row =
        row_of(shown.saturating_sub(1)).saturating_sub(height / 2).min(rows.saturating_sub(height));
    let mut buttons = Vec::new();
    for (index, played) in now.moves.iter().chain(&now.undone).enumerate() {
        let Some(row) = row_of(index).checked_sub(first_row).filter(|&row| row < height) else { continue };
        let y = area.y + row as u16;
        frame.render_widget(
            Span::styled(format!("{:>3}.", played.number), DIM),
            Rect::new(area.x, y, NUMBER_WIDTH, 1),
        );
        let verdict =
            app.review().and_then(|review| review.moves.get(index)).map(|reviewed| reviewed.verdict);
        let mut style = verdict.map_or(Style::new(), |verdict| app.theme.verdict(verdict));
        if index + 1 == shown {
            style = style.patch(REVERSED);
        } else if index >= now.moves.len() {
            style = DIM;
        }
        let rect = Rect::new(area.x + NUMBER_WIDTH + played.side.pick(0, MOVE_WIDTH), y, MOVE_WIDTH, 1);
        let text = format!(" {}{} ", played.san, verdict.map_or("", |verdict| verdict.mark()));
        frame.render_widget(Span::styled(text, style), rect);
        buttons.push((rect, Action::Show(index + 1)));
    }
    app.buttons.extend(buttons);
}

fn draw_evaluation(frame: &mut Frame, area: Rect, app: &App) {
    let Some(known) = app.now.evaluation.as_ref().filter(|_| app.browsed.is_none()) else { return };
    let score = Line::from(vec![
        Span::styled(known.to_string(), BOLD),
        Span::styled(format!("  depth {}", known.depth), DIM),
    ]);
    let line = wrap(&known.line, area.width).into_iter().next().unwrap_or_default();
    // A move's number is no use without the move.
    let line = line
        .rsplit_once(' ')
        .filter(|(_, last)| last.ends_with('.'))
        .map_or(line.as_str(), |(whole, _)| whole);
    frame.render_widget(Paragraph::new(vec![score, line.into()]), area);
}

fn draw_input(frame: &mut Frame, area: Rect, app: &App) {
    let line = Line::from(vec![Span::styled("> ", BOLD), app.typed.as_str().into()]);
    let (width, room) = (line.width() as u16, area.width - 1);
    frame.render_widget(Paragraph::new(line).scroll((0, width.saturating_sub(room))), area);
    if !matches!(app.mode, Mode::Help) {
        frame.set_cursor_position((area.x + width.min(room), area.y));
    }
}

fn draw_toolbar(frame: &mut Frame, area: Rect, app: &mut App) {
    let tools = app.toolbar();
    let (upper, lower) = tools.split_at(tools.len() / 2);
    let widths = upper.iter().zip(lower).map(|(one, other)| one.0.len().max(other.0.len()) as u16);
    let (columns, mut x) = (upper.len() as u16, area.x);
    let spare = area.width.saturating_sub(widths.clone().sum());
    for (least, column) in widths.zip(0..) {
        let width = least + (spare + column) / columns;
        for row in 0..area.height {
            let (label, action, is_usable) = &tools[usize::from(row * columns + column)];
            let rect = Rect::new(x, area.y + row, width, 1);
            let label = Span::styled(*label, if *is_usable { Style::new() } else { DIM });
            frame.render_widget(
                Line::from(label).style(app.theme.tool((row + column) % 2 == 0)).centered(),
                rect,
            );
            app.buttons.push((rect, action.clone()));
        }
        x += width;
    }
}
