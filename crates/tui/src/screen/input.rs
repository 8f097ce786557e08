//! Keys and the mouse.

use ferz_play::Command;
use ferz_variants::{Role, Square, UciMove};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Point;

use super::app::{Action, App, Mode};
use crate::request::Request;

/// Enough for `save` and a path.
const LONGEST_INPUT: usize = 300;

impl App<'_> {
    pub fn input(&mut self, input: &Event) {
        match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(*key),
            Event::Mouse(mouse) => self.mouse(*mouse),
            _ => {}
        }
    }

    fn key(&mut self, key: KeyEvent) {
        // Windows reports AltGr as Control with Alt.
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        let ply = self.shown_ply();
        match (key.code, &self.mode) {
            (KeyCode::Char('c' | 'd' | 'q'), _) if is_control => self.is_done = true,
            (KeyCode::Char('z'), _) if is_control => self.act(Action::Ask(Request::Game(Command::Undo))),
            (KeyCode::Char('y'), _) if is_control => self.act(Action::Ask(Request::Game(Command::Redo))),
            (KeyCode::Char('u'), _) if is_control => self.typed.clear(),
            (KeyCode::Char('h'), _) if is_control => drop(self.typed.pop()),
            (KeyCode::Char('j'), _) if is_control => self.enter(),
            (KeyCode::Char(_), _) if is_control => {}
            (KeyCode::Esc, _) => {
                self.typed.clear();
                self.act(Action::Cancel);
            }
            (KeyCode::Char(letter), Mode::Promoting(_)) => {
                let role =
                    Role::from_char(letter).filter(|role| self.now.setup.variant.promotions().contains(role));
                role.into_iter().for_each(|role| self.act(Action::Promote(role)));
            }
            (KeyCode::Char('?') | KeyCode::F(1), _) if self.typed.is_empty() => {
                self.act(Action::Ask(Request::Help))
            }
            (KeyCode::Char(letter), mode) if self.typed.len() < LONGEST_INPUT && !letter.is_control() => {
                if matches!(mode, Mode::Help) {
                    self.mode = Mode::Playing;
                }
                self.typed.push(letter);
            }
            (KeyCode::Backspace, _) => drop(self.typed.pop()),
            (KeyCode::Enter, _) => self.enter(),
            (KeyCode::Left, _) => self.act(Action::Show(ply.saturating_sub(1))),
            (KeyCode::Right, _) => self.act(Action::Show(ply + 1)),
            (KeyCode::Up | KeyCode::Home, _) => self.act(Action::Show(0)),
            (KeyCode::Down | KeyCode::End, _) => self.act(Action::Show(usize::MAX)),
            _ => {}
        }
    }

    fn enter(&mut self) {
        let line = std::mem::take(&mut self.typed);
        self.refresh();
        let action = match &self.mode {
            _ if !line.trim().is_empty() => Some(Action::Ask(Request::read(&line, &self.now))),
            Mode::Help => Some(Action::Cancel),
            _ => self.dialogue().usual,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let point = Point::new(mouse.column, mouse.row);
        let square = self.grid.and_then(|grid| grid.square_at(point));
        let button =
            self.buttons.iter().find(|(rect, _)| rect.contains(point)).map(|(_, action)| action.clone());
        match mouse.kind {
            MouseEventKind::Down(_) if matches!(self.mode, Mode::Help) => self.act(Action::Cancel),
            MouseEventKind::Down(MouseButton::Left) => match (button, square) {
                (Some(action), _) => self.act(action),
                (None, Some(square)) => self.press(square),
                (None, None) => self.selected = None,
            },
            MouseEventKind::Down(MouseButton::Right) => (self.selected, self.premove) = (None, None),
            MouseEventKind::Drag(MouseButton::Left) => {
                self.dragged_over = square.filter(|_| self.selected.is_some())
            }
            MouseEventKind::Up(_) => {
                self.dragged_over = None;
                if let Some((from, to)) = self.selected.zip(square).filter(|(from, to)| from != to) {
                    self.drop_piece(from, to);
                }
            }
            MouseEventKind::ScrollUp => self.act(Action::Show(self.shown_ply().saturating_sub(1))),
            MouseEventKind::ScrollDown => self.act(Action::Show(self.shown_ply() + 1)),
            _ => {}
        }
    }

    fn press(&mut self, square: Square) {
        if matches!(self.mode, Mode::Reviewing(_) | Mode::AwaitingReview(_)) {
            return;
        } else if self.browsed.is_some() || !matches!(self.mode, Mode::Playing) {
            return self.act(Action::Cancel);
        }
        let position = self.now.position;
        let is_own = position.piece_at(square).is_some_and(|piece| piece.color == self.person());
        // A king goes onto its own rook to castle.
        let is_legal = |from| UciMove { from, to: square, promotion: None }.to_move(&position).is_ok();
        self.remark = None;
        self.premove = None;
        match self.selected {
            Some(from) if from == square => self.selected = None,
            Some(from) if !is_own || is_legal(from) => self.drop_piece(from, square),
            _ => self.selected = (is_own && self.now.ending.is_none()).then_some(square),
        }
    }

    fn drop_piece(&mut self, from: Square, to: Square) {
        self.act(Action::Ask(Request::Game(Command::Move(UciMove { from, to, promotion: None }))));
    }
}
