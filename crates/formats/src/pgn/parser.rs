//! One step through a file: a game, or what stands between games.
//!
//! A step depends only on the text from its start onwards. That is what lets a file be read in blocks, or in
//! pieces on several threads, with the same results.

use ferz_chess::Role;

use super::lexer::{Lexer, Token};
use super::movetext::{Branch, Movetext};
use super::problem::{Cause, Oddity};
use super::reading::{LOOKAHEAD, Reading};
use super::scan::count_lines;
use super::{Game, Keep, Playable, header, limits};
use crate::languages::{DUTCH, FRENCH, LANGUAGES, Language, is_foreign_move};
use crate::lines::is_blank;

/// The most text that one step looks at.
pub(super) const WINDOW: usize = limits::GAME_BYTES + LOOKAHEAD;

/// A stretch of a file. Its lines are counted from its own start.
#[derive(Debug)]
pub(super) struct Step {
    pub length: usize,
    pub lines: u64,
    pub found: Found,
    pub warnings: Vec<(u64, Oddity)>,
}

#[derive(Debug)]
pub(super) enum Found {
    Blank,
    /// Text that belongs to no game.
    Stray(String),
    Game,
    Bad {
        line: u64,
        cause: Cause,
    },
}

#[derive(Debug)]
pub(super) struct Parser<P> {
    pub keep: Keep,
    /// Memory that is kept from one game to the next.
    branches: Vec<Branch<P>>,
}

/// What is left of a [`Reading`] when it is over. Places are offsets into the text.
struct Attempt {
    end: usize,
    horizon: usize,
    is_stray: bool,
    error: Option<(usize, Cause)>,
    warnings: Vec<(usize, Oddity)>,
    doubts_letters: bool,
}

impl<P: Playable> Parser<P> {
    pub fn new(keep: Keep) -> Self {
        Self { keep, branches: Vec::new() }
    }

    /// Takes the first step of `text`, which `is_all` that is left of the file or not. It returns nothing if
    /// more text could change the answer.
    pub fn step(&mut self, text: &str, is_all: bool, game: &mut Game<P>) -> Option<Step> {
        let blank = &text[..text.len() - text.trim_start_matches(is_blank).len()];
        if !blank.is_empty() {
            return Some(Step {
                length: blank.len(),
                lines: count_lines(blank),
                found: Found::Blank,
                warnings: Vec::new(),
            });
        }
        let window = &text[..text.floor_char_boundary(WINDOW)];
        let is_settled = |attempt: &Attempt| {
            attempt.horizon + LOOKAHEAD <= window.len() || is_all && window.len() == text.len()
        };
        let mut attempt = self.attempt(window, None, game);
        if attempt.doubts_letters && is_settled(&attempt) {
            attempt = self.try_languages(window, attempt, game);
        }
        if !is_settled(&attempt) {
            return None;
        }
        let line_of = |at| count_lines(&text[..at]);
        let found = match attempt.error {
            _ if attempt.is_stray => Found::Stray(text[..attempt.end].trim_end().to_owned()),
            Some((at, cause)) => Found::Bad { line: line_of(at), cause },
            None => Found::Game,
        };
        let mut warnings: Vec<_> =
            attempt.warnings.into_iter().map(|(at, oddity)| (line_of(at), oddity)).collect();
        if !matches!(found, Found::Game) {
            warnings.retain(|(_, oddity)| !matches!(oddity, Oddity::Damaged(_)));
        }
        Some(Step { length: attempt.end, lines: line_of(attempt.end), found, warnings })
    }

    fn attempt(&mut self, text: &str, language: Option<Language>, game: &mut Game<P>) -> Attempt {
        game.clear();
        let mut reading = Reading::new(text, game, self.keep, language);
        let is_stray = !header::read(&mut reading);
        if !is_stray {
            Movetext::read(&mut reading, &mut self.branches);
        }
        let Reading { lexer, error, warnings, doubts_letters, .. } = reading;
        Attempt {
            end: lexer.at,
            horizon: lexer.horizon.max(lexer.at),
            is_stray,
            error,
            warnings,
            doubts_letters,
        }
    }

    /// Takes the language in which most moves are legal, unless another gives as many different ones.
    #[cold]
    fn try_languages(&mut self, text: &str, english: Attempt, game: &mut Game<P>) -> Attempt {
        let (candidates, is_evident) = candidates(&text[..english.end], game);
        if candidates.is_empty() {
            return english;
        }
        let (in_english, mut horizon) = (game.nodes.len(), english.horizon);
        let (mut most, mut best) = (0, None);
        for language in candidates {
            horizon = horizon.max(self.attempt(text, Some(language), game).horizon);
            // Nobody writes `P` for a pawn where it could be a Dutch knight.
            let count = game.nodes.len() + usize::from(language == DUTCH && game.nodes.len() == in_english);
            if count > most.max(in_english) {
                most = count;
                best = Some((language, game.to_string()));
            } else if count == most && best.as_ref().is_some_and(|(_, other)| *other != game.to_string()) {
                best = None;
            }
        }
        let language = best.map(|(language, _)| language);
        let mut attempt = self.attempt(text, language, game);
        attempt.warnings.extend(language.filter(|_| !is_evident).map(|it| (0, Oddity::Language(it.name))));
        Attempt { horizon: horizon.max(attempt.horizon), ..attempt }
    }
}

/// The languages that a game's text could be in, and whether it has a letter that English lacks.
fn candidates<P: Playable>(text: &str, game: &Game<P>) -> (Vec<Language>, bool) {
    /// Enough to tell a language by, and a bound on the work.
    const MOST_WORDS: usize = 64;
    let mut lexer = Lexer::new(text);
    let tokens = std::iter::from_fn(|| Some(lexer.next()).filter(|&token| token != Token::End));
    let words = tokens.filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
    let is_telling = |word: &&str| is_foreign_move(word) || word.starts_with('P') && DUTCH.spells(word);
    let telling: Vec<&str> = words.filter(is_telling).take(MOST_WORDS).collect();
    if telling.is_empty() {
        // In a pawn ending, the French king's R is the only letter.
        let has_no_rook = game.start().as_chess().is_some_and(|start| start.by_role(Role::Rook).is_empty());
        return (Vec::from_iter(has_no_rook.then_some(FRENCH)), false);
    }
    let spelt = |language: &Language| telling.iter().filter(|word| language.spells(word)).count();
    let most = LANGUAGES.iter().map(spelt).max();
    let candidates = LANGUAGES.into_iter().filter(|language| Some(spelt(language)) == most).collect();
    (candidates, telling.iter().any(|word| is_foreign_move(word)))
}
