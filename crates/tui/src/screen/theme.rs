//! Colours and characters. The colours are of the 256 that nearly every terminal has, and text keeps the
//! terminal's own, so that it suits a light background as well as a dark one.

use ferz_chess::Color as Side;
use ferz_review::Verdict;
use ferz_variants::Role;
use ratatui::style::{Color, Modifier, Style};

use crate::{Options, Pieces};

/// Why a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    LastMove,
    Advice,
    Target,
    Selected,
    Danger,
}

#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub has_colour: bool,
    pub pieces: Pieces,
}

pub(super) const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub(super) const REVERSED: Style = Style::new().add_modifier(Modifier::REVERSED);

const RED: u8 = 167;
const ORANGE: u8 = 172;
const YELLOW: u8 = 136;
const GREEN: u8 = 71;
const DARK_GREEN: u8 = 22;
const TEAL: u8 = 37;
const BROWN: u8 = 94;
const OLIVE: u8 = 58;
const SLATE: u8 = 239;
const CHARCOAL: u8 = 237;
const WHITE: u8 = 231;
const BLACK: u8 = 16;

impl Theme {
    pub fn new(options: &Options) -> Self {
        // Without colour, a white symbol on a dark screen looks like a black piece.
        Self {
            has_colour: options.colour,
            pieces: if options.colour { options.pieces } else { Pieces::Letters },
        }
    }

    /// The first if Unicode may be used, and otherwise the second.
    pub fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.pieces == Pieces::Letters { ascii } else { unicode }
    }

    fn ink(self, colour: u8) -> Style {
        if self.has_colour { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
    }

    fn plate(self, colour: u8) -> Style {
        if self.has_colour { self.ink(WHITE).bg(Color::Indexed(colour)) } else { REVERSED }
    }

    pub fn alarm(self) -> Style {
        self.ink(RED).patch(BOLD)
    }

    /// Neighbouring rows have different shades.
    pub fn answer(self, is_light: bool) -> Style {
        if self.has_colour { self.plate(if is_light { BROWN } else { OLIVE }) } else { Style::new() }
    }

    /// Neighbours have different shades.
    pub fn tool(self, is_light: bool) -> Style {
        if self.has_colour { self.plate(if is_light { SLATE } else { CHARCOAL }) } else { Style::new() }
    }

    pub fn running_clock(self, is_low: bool) -> Style {
        self.plate(if is_low { RED } else { DARK_GREEN }).patch(BOLD)
    }

    pub fn verdict(self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::Blunder => self.ink(RED),
            Verdict::Mistake => self.ink(ORANGE),
            Verdict::Inaccuracy => self.ink(YELLOW),
            Verdict::Great => self.ink(GREEN),
            Verdict::Brilliant => self.ink(TEAL),
            _ => Style::new(),
        }
    }

    pub fn symbol(self, role: Role) -> char {
        // The filled symbols serve both sides, since they take the colour best.
        self.either(['♟', '♞', '♝', '♜', '♛', '♚', 'U'][role.index()], role.char().to_ascii_uppercase())
    }
}

pub(super) fn piece_colour(side: Side) -> Color {
    Color::Indexed(side.pick(WHITE, BLACK))
}

pub(super) fn bar_colour(side: Side) -> Color {
    Color::Indexed(side.pick(253, 240))
}

pub(super) const TARGET_DOT: Color = Color::Indexed(65);
pub(super) const COORDINATE: Color = Color::Indexed(SLATE);

/// Mid-tones, against which both white and black pieces stand out.
pub(super) fn square_colour(is_dark: bool, mark: Option<Mark>) -> Color {
    let (light, dark) = match mark {
        None => (180, 137),
        Some(Mark::LastMove) => (143, 101),
        Some(Mark::Advice) => (74, 68),
        Some(Mark::Target) => (108, 108),
        Some(Mark::Selected) => (71, 71),
        Some(Mark::Danger) => (RED, RED),
    };
    Color::Indexed(if is_dark { dark } else { light })
}

/// What stands on either side of a marked square's piece when there is no colour.
pub(super) fn brackets(mark: Mark) -> [char; 2] {
    match mark {
        Mark::LastMove => ['(', ')'],
        Mark::Advice => ['>', '<'],
        Mark::Target => ['*', '*'],
        Mark::Selected => ['[', ']'],
        Mark::Danger => ['!', '!'],
    }
}
