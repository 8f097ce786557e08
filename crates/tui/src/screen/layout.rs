//! Sharing the screen out: the largest board that fits, the evaluation bar, the panel, and the help over them.

use ferz_chess::Color;
use ferz_variants::Variant;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Wrap};

use super::app::{App, Mode};
use super::board::{BOARDS_ACROSS, BoardView, Grid};
use super::theme::{self, BOLD, Theme};
use super::{panel, sprites};
use crate::Pieces;
use crate::request::HELP;

const NARROWEST_PANEL: u16 = 29;
const WIDEST_PANEL: u16 = 42;
const SHORTEST_PANEL: u16 = 24;
const FEWEST_ROWS: u16 = 16;
/// Between the board and the panel; the evaluation bar is in its middle.
const GAP: u16 = 3;
/// For the rank numbers.
const MARGIN: u16 = 2;
const TALLEST_PICTURE: u16 = 12;
const TALLEST_GLYPH_SQUARE: u16 = 2;

const SCREEN_HELP: [(&str, &str); 3] = [
    ("Mouse", "click a piece, then a square; or drag"),
    ("Left, Right, wheel", "look at earlier moves"),
    ("Esc", "put the piece down; close this"),
];

/// The five levels, and the panel beside them.
fn arrange_cube(screen: Rect, bottom: Color, variant: Variant) -> Option<(Grid, Rect)> {
    // The first rank numbers are left of the area, and the first names above it.
    let size = |square_size| {
        let (across, down) = Grid::pitch(variant, square_size);
        ((BOARDS_ACROSS - 1) * across + u16::from(variant.width()) * square_size.0, 2 * down - 2)
    };
    let fits = |&square_size: &(u16, u16)| {
        let (width, height) = size(square_size);
        1 + width + GAP + NARROWEST_PANEL <= screen.width && height.max(FEWEST_ROWS - 1) < screen.height
    };
    let square_size = [(7, 3), (5, 2), (3, 1)].into_iter().find(fits)?;
    let (width, height) = size(square_size);
    let panel_width = (screen.width - 1 - width - GAP).min(WIDEST_PANEL);
    let whole = screen.centered(
        Constraint::Length(1 + width + GAP + panel_width),
        Constraint::Length((height + 1).max(SHORTEST_PANEL)),
    );
    let area = Rect::new(whole.x + 1, whole.y + 1 + (whole.height - height - 1) / 2, width, height);
    let panel = Rect::new(area.right() + GAP, whole.y, panel_width, whole.height);
    Some((Grid { area, square_size, has_margin: true, bottom, variant }, panel))
}

/// The board, and the panel beside it.
fn arrange(screen: Rect, theme: Theme, bottom: Color, variant: Variant) -> Option<(Grid, Rect)> {
    if variant.levels() > 1 {
        return arrange_cube(screen, bottom, variant);
    }
    let has_pictures = |height| theme.pieces == Pieces::Pictures && sprites::has_size(height);
    // A cell is about twice as tall as it is wide, and a single glyph needs an odd width to be in the middle.
    // Without colour, one column of the square is its line.
    let width_of =
        |height: u16| 8 * (2 * height + u16::from(height == 1 || theme.has_colour && !has_pictures(height)));
    let fits = |height: u16, has_margin: bool| {
        let margin = u16::from(has_margin);
        width_of(height) + margin * MARGIN + GAP + NARROWEST_PANEL <= screen.width
            && 8 * height + margin <= screen.height
    };
    let suits = |&height: &u16| {
        (has_pictures(height) || height <= TALLEST_GLYPH_SQUARE) && fits(height, !has_pictures(height))
    };
    let height = (1..=TALLEST_PICTURE).rev().find(suits).filter(|_| screen.height >= FEWEST_ROWS)?;
    let (has_margin, width) = (fits(height, true), width_of(height));
    let (left, rows) = if has_margin { (MARGIN, 8 * height + 1) } else { (0, 8 * height) };
    let panel_width = (screen.width - left - width - GAP).min(WIDEST_PANEL);
    let whole = screen.centered(
        Constraint::Length(left + width + GAP + panel_width),
        Constraint::Length(rows.max(SHORTEST_PANEL)),
    );
    let area = Rect::new(whole.x + left, whole.y + (whole.height - rows) / 2, width, 8 * height);
    Some((
        Grid { area, square_size: (width / 8, height), has_margin, bottom, variant },
        Rect::new(area.right() + GAP, whole.y, panel_width, whole.height),
    ))
}

pub(super) fn draw(frame: &mut Frame, app: &mut App) {
    app.buttons.clear();
    let arrangement = arrange(frame.area(), app.theme, app.now.orientation, app.now.setup.variant);
    app.grid = arrangement.map(|(grid, _)| grid);
    let Some((grid, panel)) = arrangement else {
        let text = "The window is too small. Enlarge it, or press Ctrl-C and run: ferz play --plain";
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
    };
    let (position, marks) = (app.shown_position(), app.marks());
    BoardView { grid, theme: app.theme, position: &position, marks: &marks }.draw(frame.buffer_mut());
    if let Some(share) = white_share(app).filter(|_| app.theme.has_colour) {
        draw_bar(frame.buffer_mut(), grid, share);
    }
    panel::draw(frame, panel, app);
    if matches!(app.mode, Mode::Help) {
        draw_help(frame, app.theme);
    }
}

/// White's winning chance, from 0 to 100.
fn white_share(app: &App) -> Option<f64> {
    match app.reviewed_move() {
        Some(reviewed) => Some(reviewed.chance),
        None => app.last_score.filter(|_| app.now.setup.show_evaluation).map(ferz_review::winning_chance),
    }
}

fn draw_bar(buffer: &mut Buffer, grid: Grid, white_share: f64) {
    let board = grid.area;
    let lower_rows = grid.bottom.pick(white_share, 100.0 - white_share) / 100.0 * f64::from(board.height);
    for row in 0..board.height {
        let side = if f64::from(row) + 0.5 < lower_rows { grid.bottom } else { !grid.bottom };
        buffer[(board.right() + GAP / 2, board.bottom() - 1 - row)].set_bg(theme::bar_colour(side));
    }
}

fn draw_help(frame: &mut Frame, theme: Theme) {
    const ASCII_BORDER: border::Set = border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    };
    let entry = |(words, what): (&str, &'static str)| {
        Line::from(vec![Span::styled(format!("{words:20}"), BOLD), what.into()])
    };
    let lines: Vec<_> = SCREEN_HELP
        .map(entry)
        .into_iter()
        .chain([Line::from(""), "Or type, and press Enter:".into()])
        .chain(HELP.map(entry))
        .collect();
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let area =
        frame.area().centered(Constraint::Length(width + 4), Constraint::Length(lines.len() as u16 + 2));
    let border =
        Block::bordered().border_set(theme.either(border::ROUNDED, ASCII_BORDER)).title(" How to play ");
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).block(border.padding(Padding::horizontal(1))), area);
}

#[cfg(test)]
mod tests {
    use ferz_play::{Seat, Setup};
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;
    use crate::controller::Controller;
    use crate::request::Request;
    use crate::{Options, Start};

    #[test]
    fn every_size_of_window_shows_the_game_or_asks_for_room() {
        let mut setup = Setup::default();
        setup.seat = Seat::Both;
        setup.time_control = "1h".parse().ok();
        setup.show_evaluation = true;
        let mut options = Options::from_environment();
        let mut controller = Controller::open(Start::New(setup.into()), &options).unwrap();
        for (colour, pieces, line) in [
            (true, Pieces::Pictures, "Ke3"),
            (true, Pieces::Symbols, "new"),
            (false, Pieces::Letters, "e4"),
            (true, Pieces::Letters, "help"),
        ] {
            options.colour = colour;
            options.pieces = pieces;
            let mut app = App::new(&mut controller, Theme::new(&options));
            app.act(Request::read(line, &app.now).into());
            for width in [0, 1, 30, 57, 58, 66, 74, 79, 80, 82, 98, 130, 230] {
                for height in [0, 1, 15, 16, 17, 18, 23, 24, 25, 33, 41, 49, 100] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    let frame = terminal.draw(|frame| draw(frame, &mut app)).unwrap();
                    let text: String = frame.buffer.content.iter().map(|cell| cell.symbol()).collect();
                    assert_eq!(app.grid.is_some(), width >= 58 && height >= 16, "{width} by {height}");
                    assert!(
                        app.grid.is_none()
                            || text.contains(if line == "help" { "How to play" } else { "Quit" })
                    );
                    assert!(pieces != Pieces::Letters || text.is_ascii());
                }
            }
        }
    }
}
