//! One game from tokens.
//!
//! A step depends only on the text from its start onwards. That is what lets a file be read in blocks, or in
//! pieces on several threads, with the same results.

use ferz_chess::MoveError;

use super::buffer::count_lines;
use super::header;
use super::lexer::{Lexer, Token};
use super::problem::{Cause, Fault, Oddity};
use super::{Game, GameResult, Nag, NodeId, Playable, limits};
use crate::lines::is_blank;
use crate::located::excerpt;

/// The most that any decision looks past the text that it uses, apart from searches that note their horizon.
const LOOKAHEAD: usize = 1 << 10;
/// The most text that one step looks at.
pub(super) const WINDOW: usize = limits::GAME_BYTES + LOOKAHEAD;
/// More would only repeat themselves.
const MOST_WARNINGS: usize = 16;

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
    /// Text that belongs to no game, and how it starts.
    Stray(String),
    Game,
    Bad {
        line: u64,
        cause: Cause,
    },
}

/// The end of a line of play, where the next move will go.
#[derive(Debug, Clone, Copy)]
struct Tip<P> {
    node: NodeId,
    /// The position now and the one before, from which a variation starts. They take turns, so that neither is copied.
    positions: [P; 2],
    now: bool,
    has_moved: bool,
}

impl<P: Playable> Tip<P> {
    fn new(node: NodeId, position: P) -> Self {
        Self { node, positions: [position; 2], now: false, has_moved: false }
    }

    #[inline(always)]
    fn position(&self) -> &P {
        &self.positions[usize::from(self.now)]
    }

    #[inline(always)]
    fn other(&mut self) -> &mut P {
        &mut self.positions[usize::from(!self.now)]
    }
}

/// A line that an open variation has interrupted.
#[derive(Debug)]
struct Branch<P> {
    tip: Tip<P>,
    opened_at: usize,
}

/// Memory that is kept from one game to the next.
#[derive(Debug)]
pub(super) struct Parser<P> {
    branches: Vec<Branch<P>>,
}

impl<P: Playable> Parser<P> {
    pub fn new() -> Self {
        Self { branches: Vec::new() }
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
        game.clear();
        self.branches.clear();
        let mut reading = Reading { lexer: Lexer::new(window), game, error: None, warnings: Vec::new() };
        let stray = reading.read(&mut self.branches);
        let Reading { lexer, error, warnings, .. } = reading;
        if lexer.horizon.max(lexer.at) + LOOKAHEAD > window.len() && !(is_all && window.len() == text.len()) {
            return None;
        }
        let line_of = |at| count_lines(&text[..at]);
        let found = match error {
            _ if stray => Found::Stray(excerpt(&text[..lexer.at])),
            Some((at, cause)) => Found::Bad { line: line_of(at), cause },
            None => Found::Game,
        };
        let warnings = warnings.into_iter().map(|(at, oddity)| (line_of(at), oddity)).collect();
        Some(Step { length: lexer.at, lines: line_of(lexer.at), found, warnings })
    }
}

/// One game while it is being read. Places are offsets into the lexer's text.
pub(super) struct Reading<'a, P: Playable> {
    pub lexer: Lexer<'a>,
    pub game: &'a mut Game<P>,
    error: Option<(usize, Cause)>,
    warnings: Vec<(usize, Oddity)>,
}

impl<'a, P: Playable> Reading<'a, P> {
    /// Only the first error counts, since the rest may follow from it.
    #[cold]
    pub fn fail(&mut self, at: usize, cause: Cause) {
        self.error.get_or_insert((at, cause));
    }

    #[cold]
    pub fn fault(&mut self, at: usize, fault: Fault) {
        if self.error.is_none() {
            let text = &self.lexer.text()[at..];
            let line = text[..text.floor_char_boundary(LOOKAHEAD / 2)].lines().next().unwrap_or_default();
            self.fail(at, Cause::Syntax { fault, text: excerpt(line) });
        }
    }

    #[cold]
    pub fn warn(&mut self, at: usize, oddity: Oddity) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((at, oddity));
        }
    }

    /// Passes over a `%` line inside a game.
    pub fn skip_escape(&mut self) {
        self.warn(self.lexer.start, Oddity::Skipped { text: excerpt(self.lexer.spelling()), lines: 1 });
    }

    /// Returns whether the text was no game at all.
    fn read(&mut self, branches: &mut Vec<Branch<P>>) -> bool {
        if !header::read(self) {
            return true;
        }
        let mut tip = Tip::new(NodeId::ROOT, self.game.start);
        let ending = if self.error.is_none() { self.moves(&mut tip, branches) } else { None };
        let main = branches.first().map_or(tip, |branch| branch.tip);
        (self.game.end, self.game.known) = (main.node, (main.node, *main.position()));
        if self.error.is_some() {
            self.skip_to_end();
        } else if let Some(branch) = branches.last() {
            self.fault(branch.opened_at, Fault::OpenVariation);
        } else {
            self.settle_result(ending, main.position());
        }
        if self.error.is_none() && ending.is_some() {
            self.closing_comments(main.node);
        }
        false
    }

    /// Reads up to the result, the start of the next game or the first error.
    fn moves(&mut self, tip: &mut Tip<P>, branches: &mut Vec<Branch<P>>) -> Option<GameResult> {
        // What stands before the first move of a variation waits here for that move.
        let mut waiting: Vec<Token<'a>> = Vec::new();
        let mut checks_numbers = self.game.start == P::START;
        loop {
            let before = self.lexer.at;
            let mut token = self.lexer.next();
            if let Token::Word(word) = token {
                match tip.position().read(word) {
                    Ok(mv) => {
                        *tip.other() = tip.position().advance(mv);
                        (tip.now, tip.has_moved) = (!tip.now, true);
                        tip.node = self.game.link(tip.node, mv);
                        if !waiting.is_empty() {
                            self.annotate(tip.node, &mut waiting, Game::add_preface);
                        }
                        continue;
                    }
                    Err(error) => token = self.not_a_move(word, error, tip)?,
                }
            }
            match token {
                Token::Number { value, .. } if value == tip.position().numbering().0 && value > 1 => {}
                Token::Number { .. } if branches.is_empty() && tip.has_moved && self.restarts(token) => {
                    self.lexer.at = before;
                    return None;
                }
                Token::Number { value: found, .. } => {
                    let expected = tip.position().numbering().0;
                    if checks_numbers && found != expected && branches.is_empty() {
                        self.warn(self.lexer.start, Oddity::MoveNumber { expected, found });
                        checks_numbers = false;
                    }
                }
                Token::Comment(_) | Token::Nag(_) if !tip.has_moved && !branches.is_empty() => {
                    waiting.push(token)
                }
                Token::Comment(text) => self.game.add_trimmed_comment(tip.node, text),
                Token::Nag(nag) => self.game.add_nag(tip.node, nag),
                Token::Open if !tip.has_moved => return self.stop(Fault::EarlyVariation),
                Token::Open if branches.len() == limits::NESTING => return self.stop(Fault::DeepNesting),
                Token::Open => {
                    branches.push(Branch { tip: *tip, opened_at: self.lexer.start });
                    let node = self.game.node(tip.node).parent().map_or(NodeId::ROOT, |parent| parent.id());
                    *tip = Tip::new(node, *tip.other());
                }
                Token::Close => {
                    let Some(branch) = branches.pop() else { return self.stop(Fault::StrayParenthesis) };
                    *tip = branch.tip;
                    self.annotate(tip.node, &mut waiting, Game::add_comment);
                }
                Token::Result(result) if !branches.is_empty() && self.peek() == Token::Close => {
                    // A variation that quotes a game can end with that game's result.
                    waiting.push(Token::Comment(result.as_str()));
                    if tip.has_moved {
                        self.annotate(tip.node, &mut waiting, Game::add_comment);
                    }
                }
                Token::Result(result) => return Some(result),
                Token::Tag { .. } | Token::End => {
                    self.lexer.horizon = self.lexer.horizon.max(self.lexer.at);
                    self.lexer.at = before;
                    return None;
                }
                Token::Bad(fault) | Token::BadTag(fault) => return self.stop(fault),
                Token::Escape => self.skip_escape(),
                Token::Word(_) => {}
            }
        }
    }

    fn stop(&mut self, fault: Fault) -> Option<GameResult> {
        self.fault(self.lexer.start, fault);
        None
    }

    fn peek(&mut self) -> Token<'a> {
        let mut ahead = self.lexer;
        let token = ahead.next();
        self.lexer.horizon = ahead.horizon.max(ahead.at);
        token
    }

    fn annotate(&mut self, node: NodeId, waiting: &mut Vec<Token>, add_text: fn(&mut Game<P>, NodeId, &str)) {
        for token in waiting.drain(..) {
            match token {
                Token::Comment(text) => add_text(self.game, node, text),
                Token::Nag(nag) => self.game.add_nag(node, nag),
                _ => {}
            }
        }
    }

    /// The token that a word stands for, if it has some other meaning. A word that is returned means nothing.
    #[cold]
    fn not_a_move(&mut self, word: &'a str, error: MoveError, tip: &Tip<P>) -> Option<Token<'a>> {
        if let Some(nag) = Nag::from_word(word) {
            return Some(Token::Nag(nag));
        }
        if matches!(word.trim_end_matches(['+', '#']), "e.p." | "ep") && tip.has_moved {
            return Some(Token::Word(word));
        }
        // Both players forfeited.
        if word == "0-0" && self.game.tag("Result") == Some(word) {
            return Some(Token::Result(GameResult::Unknown));
        }
        if word.len() > limits::TOKEN_BYTES {
            self.fault(self.lexer.start, Fault::LongToken);
        } else {
            let (number, dots) =
                (tip.position().numbering().0, tip.position().numbering().1.pick(".", "..."));
            self.fail(
                self.lexer.start,
                Cause::Move { text: format!("{number}{dots} {}", excerpt(word)), error },
            );
        }
        None
    }

    /// Whether the token is a `1.` that starts a line, and so a game with no tags after one with no result.
    fn restarts(&self, token: Token) -> bool {
        token == Token::Number { value: 1, one_dot: true }
            && self.lexer.starts_line()
            && !self.lexer.rest().strip_prefix(' ').unwrap_or_default().starts_with(['.', '…'])
    }

    /// Finds the end of a bad game.
    fn skip_to_end(&mut self) {
        let mut has_moves =
            self.game.end != NodeId::ROOT || matches!(self.error, Some((_, Cause::Move { .. })));
        loop {
            let before = self.lexer.at;
            let token = self.lexer.next();
            match token {
                Token::Result(_) if self.peek() != Token::Close => return,
                Token::Tag { .. } | Token::End => {}
                // A variation may begin with `1.` too, but hardly after a blank line.
                _ if has_moves
                    && self.restarts(token)
                    && self.lexer.text()[before..self.lexer.start].contains("\n\n") => {}
                _ => {
                    has_moves |= matches!(token, Token::Word(_));
                    continue;
                }
            }
            self.lexer.horizon = self.lexer.horizon.max(self.lexer.at);
            self.lexer.at = before;
            return;
        }
    }

    fn settle_result(&mut self, ending: Option<GameResult>, last: &P) {
        let (at, tag) = (self.lexer.at, self.game.result);
        match ending {
            None => self.warn(at, Oddity::NoResult),
            Some(moves) if tag == GameResult::Unknown => self.game.result = moves,
            Some(moves) if moves != tag => self.warn(at, Oddity::TwoResults { tag, moves }),
            Some(_) => {}
        }
        let (result, last): (_, ferz_variants::Position) = (self.game.result, (*last).into());
        if result != GameResult::Unknown
            && last.count_moves() == 0
            && last.outcome().map(Into::into) != Some(result)
        {
            self.warn(at, Oddity::ImpossibleResult(result));
        }
    }

    /// A comment on the line of the result, such as `1-0 {White resigns}`, is about this game and not the next.
    fn closing_comments(&mut self, end: NodeId) {
        while self.lexer.rest().bytes().take(LOOKAHEAD / 2).find(|&byte| byte != b' ') == Some(b'{')
            && let Token::Comment(text) = self.peek()
        {
            self.lexer.next();
            self.game.add_comment(end, text);
        }
    }
}
