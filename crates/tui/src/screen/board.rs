//! Drawing the board.

use ferz_chess::Color;
use ferz_variants::{Piece, Position, Square, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::sprites;
use super::theme::{self, BOLD, DIM, Mark, Theme};
use crate::Pieces;

/// The levels of the cube stand in rows of this many.
pub(super) const BOARDS_ACROSS: u16 = 3;

/// Where the squares are on the screen.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// Of all the boards.
    pub area: Rect,
    pub square_size: (u16, u16),
    /// Whether there is room for the coordinates around the board; if not, they go into its edge squares.
    pub has_margin: bool,
    pub bottom: Color,
    pub variant: Variant,
}

impl Grid {
    /// From one level of the cube to the next, across and down: a board, with its coordinates and its name.
    pub fn pitch(variant: Variant, (width, height): (u16, u16)) -> (u16, u16) {
        let squares = u16::from(variant.width());
        (squares * width + if width > 3 { 3 } else { 1 }, squares * height + 3)
    }

    fn board(&self, level: u8) -> Rect {
        let squares = u16::from(self.variant.width());
        let (width, height) = self.square_size;
        let level = u16::from(level);
        let (across, down) = Self::pitch(self.variant, self.square_size);
        let (x, y) =
            (self.area.x + level % BOARDS_ACROSS * across, self.area.y + level / BOARDS_ACROSS * down);
        Rect::new(x, y, squares * width, squares * height)
    }

    fn rect(&self, square: Square) -> Rect {
        let (width, height) = self.square_size;
        let board = self.board(square.level());
        let last = self.variant.width() - 1;
        let (column, row) =
            self.bottom.pick((square.file(), last - square.rank()), (last - square.file(), square.rank()));
        Rect::new(board.x + u16::from(column) * width, board.y + u16::from(row) * height, width, height)
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.variant.squares().find(|&square| self.rect(square).contains(point))
    }
}

pub(super) struct BoardView<'a> {
    pub grid: Grid,
    pub theme: Theme,
    pub position: &'a Position,
    /// A later mark hides an earlier one.
    pub marks: &'a [(Square, Mark)],
}

impl BoardView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let variant = self.grid.variant;
        if variant.levels() > 1 {
            for (level, board) in (0..variant.levels()).map(|level| (level, self.grid.board(level))) {
                buffer.set_string(
                    board.x + 1,
                    board.y - 1,
                    format!("Level {}", char::from(b'A' + level)),
                    BOLD,
                );
            }
        } else if !self.theme.has_colour && self.grid.square_size.1 > 1 {
            draw_lines(buffer, self.grid.area);
        }
        for square in variant.squares() {
            let mark = self.marks.iter().rfind(|&&(marked, _)| marked == square).map(|&(_, mark)| mark);
            let (rect, piece) = (self.grid.rect(square), self.position.piece_at(square));
            let is_dark = square.is_dark();
            if self.theme.has_colour {
                self.draw_coloured(buffer, rect, is_dark, piece, mark);
            } else {
                draw_plain(buffer, rect, is_dark, piece, mark);
            }
            self.label(buffer, square);
        }
    }

    fn draw_coloured(
        &self,
        buffer: &mut Buffer,
        rect: Rect,
        is_dark: bool,
        piece: Option<Piece>,
        mark: Option<Mark>,
    ) {
        let has_dot = piece.is_none() && mark == Some(Mark::Target);
        let ground = theme::square_colour(is_dark, mark.filter(|_| !has_dot));
        buffer.set_style(rect, Style::new().bg(ground));
        let middle = middle(rect);
        let has_pictures = self.theme.pieces == Pieces::Pictures
            && sprites::has_size(rect.height)
            && self.grid.variant.levels() == 1;
        match piece {
            Some(piece) if has_pictures => {
                let ink = theme::piece_colour(piece.color);
                for point in rect.positions() {
                    match sprites::glyph(piece.role, rect.height, point.x - rect.x, point.y - rect.y) {
                        // Many fonts leave seams around a full block.
                        '█' => buffer[point].set_bg(ink),
                        glyph => buffer[point].set_char(glyph).set_fg(ink),
                    };
                }
            }
            Some(piece) => {
                let glyph = self.theme.either(self.theme.symbol(piece.role), piece.char());
                buffer[middle]
                    .set_char(glyph)
                    .set_style(self.theme.either(Style::new(), BOLD).fg(theme::piece_colour(piece.color)));
            }
            None if has_dot && has_pictures => {
                let rows: &[char] = if rect.height % 2 == 1 { &['█'] } else { &['▄', '▀'] };
                for (&glyph, y) in rows.iter().zip(middle.y..) {
                    buffer.set_string(middle.x - 1, y, String::from_iter([glyph; 2]), theme::TARGET_DOT);
                }
            }
            None if has_dot => {
                _ = buffer[middle].set_char(self.theme.either('●', '*')).set_fg(theme::TARGET_DOT)
            }
            None => {}
        }
    }

    fn label(&self, buffer: &mut Buffer, square: Square) {
        let (rect, board) = (self.grid.rect(square), self.grid.board(square.level()));
        let (file, rank) = (char::from(b'a' + square.file()), char::from(b'1' + square.rank()));
        let (rank_point, file_point, style) = if self.grid.has_margin {
            let middle = middle(rect);
            (
                (board.x - if self.grid.variant.levels() > 1 { 1 } else { 2 }, middle.y),
                (middle.x, board.bottom()),
                DIM,
            )
        } else {
            ((rect.x, rect.y), (rect.right() - 1, rect.bottom() - 1), theme::COORDINATE.into())
        };
        if rect.x == board.x {
            buffer[rank_point].set_char(rank).set_style(style);
        }
        if rect.bottom() == board.bottom() {
            buffer[file_point].set_char(file).set_style(style);
        }
    }
}

fn middle(rect: Rect) -> Point {
    Point::new(rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2)
}

/// The lines between the squares of a board without colour. Each square has its left and lower one.
fn draw_lines(buffer: &mut Buffer, board: Rect) {
    let (width, height) = (board.width / 8, board.height / 8);
    let with_edges =
        Rect::new(board.x, board.y.saturating_sub(1), board.width + 1, board.height + board.y.min(1));
    for point in with_edges.positions() {
        let glyph =
            match ((point.x - board.x).is_multiple_of(width), (point.y + 1 - board.y).is_multiple_of(height))
            {
                (true, true) => '+',
                (true, false) => '|',
                (false, true) => '-',
                (false, false) => continue,
            };
        buffer[point].set_char(glyph).set_style(DIM);
    }
}

/// Capitals are White's, and empty dark squares are dotted.
fn draw_plain(buffer: &mut Buffer, rect: Rect, is_dark: bool, piece: Option<Piece>, mark: Option<Mark>) {
    let text = match (piece, mark) {
        (None, None) => [' ', if is_dark { '.' } else { ' ' }, ' '],
        (None, Some(Mark::Target)) => [' ', '*', ' '],
        _ => {
            let [left, right] = mark.map_or([' '; 2], theme::brackets);
            [left, piece.map_or(' ', Piece::char), right]
        }
    };
    let middle = middle(rect);
    buffer.set_string(middle.x - 1, middle.y, String::from_iter(text), BOLD);
}
