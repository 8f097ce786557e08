//! One game while it is being read, and what becomes of its faults.

use super::lexer::Lexer;
use super::problem::{Cause, Fault, Oddity};
use super::{Game, Playable};
use crate::languages::Language;
use crate::located::excerpt;

/// The most that any decision looks past the text that it uses, apart from searches that note their horizon.
pub(super) const LOOKAHEAD: usize = 1 << 10;
/// More would only repeat themselves.
const MOST_WARNINGS: usize = 16;

/// Which games a [`Reader`](super::Reader) gives. Any other is an error, as is one past a [limit](super::limits).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    /// Only those without an illegal move or broken syntax.
    Sound,
    /// Damaged ones too, with a warning: what is legal is read, and the rest becomes comments.
    #[default]
    Legal,
    /// Also diagrams: games without moves whose position is not valid. They are not [playable](Game::is_playable).
    Diagrams,
    /// Also any other game with an unknown variant or position, with a warning. Its moves stay as they were written.
    All,
}

/// Places are offsets into the lexer's text.
pub(super) struct Reading<'a, P: Playable> {
    pub lexer: Lexer<'a>,
    pub game: &'a mut Game<P>,
    pub keep: Keep,
    /// Of the piece letters, unless it is English.
    pub language: Option<Language>,
    pub error: Option<(usize, Cause)>,
    pub warnings: Vec<(usize, Oddity)>,
    /// Why the tags give no position to start from.
    pub no_start: Option<(usize, Cause)>,
    pub is_damaged: bool,
    /// Whether the piece letters might be those of another language.
    pub doubts_letters: bool,
}

impl<'a, P: Playable> Reading<'a, P> {
    pub fn new(text: &'a str, game: &'a mut Game<P>, keep: Keep, language: Option<Language>) -> Self {
        Self {
            lexer: Lexer::new(text),
            game,
            keep,
            language,
            error: None,
            warnings: Vec::new(),
            no_start: None,
            is_damaged: false,
            doubts_letters: false,
        }
    }

    /// Gives the game up. Only the first error counts, since the rest may follow from it.
    #[cold]
    pub fn fail(&mut self, at: usize, cause: Cause) {
        self.error.get_or_insert((at, cause));
    }

    /// Reports text that cannot be read. The caller keeps it.
    #[cold]
    pub fn damage(&mut self, at: usize, cause: Cause) {
        if self.keep == Keep::Sound {
            self.fail(at, cause);
        } else if !self.is_damaged || self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((at, Oddity::Damaged(cause.to_string())));
        }
        self.is_damaged = true;
    }

    #[cold]
    pub fn fault(&mut self, at: usize, fault: Fault) {
        if fault.is_limit() {
            self.fail(at, self.syntax(at, fault));
        } else if !self.is_damaged || self.error.is_none() && self.warnings.len() < MOST_WARNINGS {
            self.damage(at, self.syntax(at, fault));
        }
    }

    pub fn syntax(&self, at: usize, fault: Fault) -> Cause {
        let text = &self.lexer.text()[at..];
        let line = text[..text.floor_char_boundary(LOOKAHEAD / 2)].lines().next().unwrap_or_default();
        Cause::Syntax { fault, text: excerpt(line) }
    }

    #[cold]
    pub fn warn(&mut self, at: usize, oddity: Oddity) {
        if self.warnings.len() < MOST_WARNINGS && self.error.is_none() {
            self.warnings.push((at, oddity));
        }
    }
}
