//! The moves of a game, with their variations and annotations, up to its result.

use ferz_chess::{Color, MoveError};

use super::bounds::is_move;
use super::lexer::{Lexer, Token};
use super::problem::{Cause, Fault, Oddity};
use super::reading::{Keep, LOOKAHEAD, Reading};
use super::result::{Score, is_ruling};
use super::{GameResult, Nag, NodeId, Playable, limits};
use crate::located::excerpt;
use crate::notation::read_move;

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
pub(super) struct Branch<P> {
    tip: Tip<P>,
    opened_at: usize,
}

pub(super) struct Movetext<'r, 'a, P: Playable> {
    reading: &'r mut Reading<'a, P>,
    tip: Tip<P>,
    branches: &'r mut Vec<Branch<P>>,
    /// What stands before the first move of a variation waits here for that move.
    waiting: Vec<Token<'a>>,
    /// The value of the `Result` tag, if it is an arbiter's.
    ruling: Option<&'r str>,
    /// Where the last move number began and ended.
    number: (usize, usize),
    checks_numbers: bool,
    /// Whether a word was passed over that could have stood for a move.
    may_lack_a_move: bool,
}

impl<'r, 'a, P: Playable> Movetext<'r, 'a, P> {
    pub fn read(reading: &mut Reading<'a, P>, branches: &mut Vec<Branch<P>>) {
        branches.clear();
        let ruling =
            reading.game.tag("Result").filter(|value| is_ruling(value)).map(|it| it.trim().to_owned());
        let start = reading.game.start;
        let mut text = Movetext {
            reading,
            tip: Tip::new(NodeId::ROOT, start),
            branches,
            waiting: Vec::new(),
            ruling: ruling.as_deref(),
            number: (0, 0),
            checks_numbers: start == P::default(),
            may_lack_a_move: false,
        };
        if let Some((at, cause)) = text.reading.no_start.take()
            && !text.is_diagram(&cause)
        {
            return text.pass_through(at, cause);
        }
        let ending = text.moves();
        text.finish(ending);
    }

    fn lexer(&mut self) -> &mut Lexer<'a> {
        &mut self.reading.lexer
    }

    /// Reads up to the result or the start of the next game.
    fn moves(&mut self) -> Option<Score> {
        loop {
            let before = self.reading.lexer.at;
            let mut token = self.reading.lexer.next_or_ruling(self.ruling);
            if self.reading.game.size() + self.waiting.len() > limits::ELEMENTS {
                self.reading.fault(before, Fault::ManyElements);
                return self.skip_to_end();
            }
            if let Token::Word(word) = token {
                match self.play(word) {
                    Ok(()) => continue,
                    Err(error) => token = self.not_a_move(word, error),
                }
            }
            let at = self.reading.lexer.start;
            match token {
                Token::Number { value, .. }
                    if value == self.tip.position().fullmove_number()
                        && value > 1
                        && !self.may_lack_a_move =>
                {
                    self.number = (at, self.reading.lexer.at);
                }
                Token::Number { .. }
                    if self.branches.is_empty()
                        && self.tip.has_moved
                        && self.reading.lexer.restarts(token) =>
                {
                    self.lexer().rewind(before);
                    return None;
                }
                Token::Number { value, one_dot } => self.check_number(value, one_dot),
                Token::Comment(_) | Token::Nag(_) => self.annotate(token),
                Token::Escape => self.keep_from(at),
                Token::Open if self.branches.len() == limits::NESTING => {
                    self.reading.fault(at, Fault::DeepNesting);
                    return self.skip_to_end();
                }
                Token::Open => self.open(),
                Token::Close if self.branches.is_empty() => self.bad_token(Fault::StrayParenthesis),
                Token::Close => self.close(),
                // A variation that quotes a game can end with that game's result.
                Token::Result(_) if !self.branches.is_empty() && !self.lexer().is_at_game_end() => {
                    self.keep_from(at);
                }
                Token::Result(score) => return Some(score),
                Token::Tag { .. } | Token::End => {
                    self.lexer().rewind(before);
                    return None;
                }
                Token::Bad(fault) | Token::BadTag(fault) => self.bad_token(fault),
                Token::Word(_) => {}
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, word: &str) -> Result<(), MoveError> {
        let tip = &mut self.tip;
        let mv = match self.reading.language {
            None => read_move(tip.position(), word)?,
            Some(language) => {
                read_move(tip.position(), &language.translate(word).ok_or(MoveError::Invalid)?)?
            }
        };
        self.reading.doubts_letters |= word.starts_with('P');
        *tip.other() = tip.position().advance(mv);
        tip.now = !tip.now;
        tip.has_moved = true;
        tip.node = self.reading.game.link(tip.node, mv);
        if !self.waiting.is_empty() {
            self.attach_waiting();
        }
        Ok(())
    }

    fn attach_waiting(&mut self) {
        for token in self.waiting.drain(..) {
            match token {
                Token::Comment(text) => self.reading.game.add_preface(self.tip.node, text),
                Token::Nag(nag) => self.reading.game.add_nag(self.tip.node, nag),
                _ => {}
            }
        }
    }

    /// Adds a comment or a glyph at this place.
    #[inline(always)]
    fn annotate(&mut self, token: Token<'a>) {
        match token {
            _ if !self.tip.has_moved && !self.branches.is_empty() => self.waiting.push(token),
            Token::Comment(text) => self.reading.game.append_comment(self.tip.node, text),
            Token::Nag(nag) => self.reading.game.add_nag(self.tip.node, nag),
            _ => {}
        }
    }

    fn open(&mut self) {
        let opened_at = self.reading.lexer.start;
        if !self.tip.has_moved {
            self.reading.fault(opened_at, Fault::EarlyVariation);
            self.reading.lexer.skip_line(true, self.ruling);
            if self.lexer().peek() == Token::Close {
                self.lexer().next();
            }
            return self.keep_from(opened_at);
        }
        self.branches.push(Branch { tip: self.tip, opened_at });
        let node = self.reading.game.node(self.tip.node).parent().map_or(NodeId::ROOT, |parent| parent.id());
        self.tip = Tip::new(node, *self.tip.other());
    }

    fn close(&mut self) {
        if let Some(branch) = self.branches.pop() {
            self.tip = branch.tip;
            self.may_lack_a_move = false;
            // In parentheses, as in `(?)`, a glyph does not mean what it does by itself.
            if matches!(self.waiting[..], [Token::Nag(_)]) && self.reading.lexer.spelling() == ")" {
                self.waiting.clear();
                self.keep_from(branch.opened_at);
            }
            std::mem::take(&mut self.waiting).into_iter().for_each(|token| self.annotate(token));
        }
    }

    #[cold]
    fn check_number(&mut self, found: u32, one_dot: bool) {
        let at = self.reading.lexer.start;
        let (expected, turn) = (self.tip.position().fullmove_number(), self.tip.position().turn());
        self.number = (at, self.reading.lexer.at);
        let is_off = found != expected || one_dot && turn == Color::Black;
        if std::mem::take(&mut self.may_lack_a_move) && is_off {
            self.keep_rest_of_line(at);
        } else if self.checks_numbers && found != expected && self.branches.is_empty() {
            self.reading.warn(at, Oddity::MoveNumber { expected, found });
            self.checks_numbers = false;
        }
    }

    /// The token that a word stands for, if it has some other meaning. A word that is returned has been dealt with.
    #[cold]
    fn not_a_move(&mut self, word: &'a str, error: MoveError) -> Token<'a> {
        let at = self.reading.lexer.start;
        let is_numbered =
            self.number.1 > 0 && self.reading.lexer.text()[self.number.1..at].trim_start().is_empty();
        if let Some(nag) = Nag::from_word(word) {
            return Token::Nag(nag);
        }
        if matches!(word.trim_end_matches(['+', '#']), "" | "e.p." | "ep" | "ch" | "mate")
            && self.tip.has_moved
        {
            return Token::Word(word);
        }
        // Both players forfeited.
        if word == "0-0" && !is_numbered && self.branches.is_empty() && self.lexer().is_at_game_end() {
            return Token::Result(Score { is_ruling: true, ..Score::UNKNOWN });
        }
        if word.len() > limits::TOKEN_BYTES {
            self.reading.fault(at, Fault::LongToken);
        } else {
            let (number, turn) = (self.tip.position().fullmove_number(), self.tip.position().turn());
            let text = format!("{number}{} {}", turn.pick(".", "..."), excerpt(word));
            self.reading.damage(at, Cause::Move { text, error });
        }
        if let Some(text) = self.lexer().rest_of_comment() {
            self.may_lack_a_move = true;
            return Token::Comment(text);
        }
        let is_prose =
            !is_numbered && !is_move(Token::Word(word)) && !word.contains(|c: char| c.is_ascii_digit());
        if !is_prose {
            self.reading.doubts_letters = true;
            self.keep_rest_of_line(if is_numbered { self.number.0 } else { at });
        } else if self.skip_prose() {
            self.may_lack_a_move = true;
            self.keep_from(at);
        } else {
            self.keep_rest_of_line(at);
        }
        Token::Word(word)
    }

    /// Passes over words that are no moves. Returns false if a sentence seems to go on with a move in it.
    fn skip_prose(&mut self) -> bool {
        let mut is_sentence = false;
        while let token @ Token::Word(_) = self.lexer().peek() {
            if is_move(token) {
                return !is_sentence;
            }
            self.lexer().next();
            is_sentence = true;
        }
        true
    }

    #[cold]
    fn bad_token(&mut self, fault: Fault) {
        let (at, spelling) = (self.reading.lexer.start, self.reading.lexer.spelling());
        self.reading.fault(at, fault);
        self.may_lack_a_move = true;
        match fault {
            Fault::StrayBrace => {}
            Fault::OpenComment => self.annotate(Token::Comment(spelling[1..].trim_ascii())),
            _ => self.annotate(Token::Comment(spelling.trim_ascii())),
        }
    }

    /// Keeps the text from a place up to here as a comment.
    fn keep_from(&mut self, from: usize) {
        let text = self.reading.lexer.text()[from..self.reading.lexer.at].trim_ascii();
        if !text.is_empty() {
            self.annotate(Token::Comment(text));
        }
    }

    /// Keeps the rest of a line that cannot be played as comments. Those within it stay comments of their own.
    fn keep_rest_of_line(&mut self, from: usize) {
        let is_variation = !self.branches.is_empty();
        self.reading.lexer.skip_line(is_variation, self.ruling);
        let mut text = &self.reading.lexer.text()[from..self.reading.lexer.at];
        if let Some(branch) = self.branches.last().filter(|_| !self.tip.has_moved) {
            // With no legal move it is no variation any more, so only its parentheses can show that it was one.
            let opened_at = branch.opened_at;
            if self.lexer().peek() == Token::Close {
                self.lexer().next();
            }
            self.waiting.clear();
            self.close();
            text = &self.reading.lexer.text()[opened_at..self.reading.lexer.at];
        }
        let (mut lexer, mut kept) = (Lexer::new(text), 0);
        while self.reading.game.size() <= limits::ELEMENTS {
            let token = lexer.next();
            if matches!(token, Token::Comment(_) | Token::End) {
                let moves = text[kept..lexer.start].trim_ascii();
                if !moves.is_empty() {
                    self.annotate(Token::Comment(moves));
                }
                if token == Token::End {
                    break;
                }
                self.annotate(token);
                kept = lexer.at;
            }
        }
    }

    fn skip_to_end(&mut self) -> Option<Score> {
        self.reading.lexer.skip_line(false, self.ruling);
        let before = self.reading.lexer.at;
        if let Token::Result(score) = self.reading.lexer.next_or_ruling(self.ruling) {
            return Some(score);
        }
        self.lexer().rewind(before);
        None
    }

    /// Whether a game with no position to start from has no moves either, and is wanted.
    fn is_diagram(&mut self, cause: &Cause) -> bool {
        let is_bare = |lexer: &mut Lexer| loop {
            match lexer.next() {
                Token::Comment(_) | Token::Nag(_) => {}
                token => return matches!(token, Token::Result(_) | Token::Tag { .. } | Token::End),
            }
        };
        let is_a_board = matches!(cause, Cause::Position(ferz_chess::FenError::Position(_)));
        is_a_board && self.reading.keep >= Keep::Diagrams && self.lexer().ahead(is_bare)
    }

    /// Keeps the moves of a game as text, for want of a position or of rules to play them by.
    fn pass_through(&mut self, at: usize, cause: Cause) {
        let from = self.reading.lexer.at;
        let ending = self.skip_to_end();
        if self.reading.keep < Keep::All {
            return self.reading.fail(at, cause);
        }
        let to = if ending.is_some() { self.reading.lexer.start } else { self.reading.lexer.at };
        self.reading.game.keep_unread(self.reading.lexer.text()[from..to].trim_ascii());
        self.reading.warn(at, Oddity::Unchecked(cause.to_string()));
        self.finish(ending);
    }

    fn finish(&mut self, ending: Option<Score>) {
        if let Some(opened_at) = self.branches.last().map(|branch| branch.opened_at) {
            self.reading.fault(opened_at, Fault::OpenVariation);
            while !self.branches.is_empty() {
                self.close();
            }
        }
        let game = &mut *self.reading.game;
        game.end = self.tip.node;
        game.known = (self.tip.node, *self.tip.position());
        if game.nodes.len() > limits::PLIES && game.moves().count() > limits::PLIES {
            self.reading.fault(0, Fault::ManyPlies);
        }
        match ending {
            Some(score) => {
                self.settle_result(score);
                self.closing_comments();
            }
            None if self.reading.is_damaged => {}
            None => self.reading.warn(self.reading.lexer.at, Oddity::NoResult),
        }
        let (result, last): (_, ferz_variants::Position) =
            (self.reading.game.result, (*self.tip.position()).into());
        if result != GameResult::Unknown
            && last.count_moves() == 0
            && last.outcome().map(Into::into) != Some(result)
        {
            self.reading.warn(self.reading.lexer.at, Oddity::ImpossibleResult(result));
        }
    }

    /// The tag counts. What the moves end with is kept too, if it says something else.
    fn settle_result(&mut self, moves: Score) {
        let (at, spelling) = (self.reading.lexer.at, self.reading.lexer.spelling());
        let game = &mut *self.reading.game;
        let Some(tag) = game.tag("Result").and_then(Score::from_tag) else {
            game.result = moves.result;
            match self.ruling {
                None if moves.is_ruling => game.put_tag("Result", spelling),
                Some(ruling) if moves.is_ruling && ruling != spelling => {
                    self.annotate(Token::Comment(spelling))
                }
                _ => {}
            }
            return;
        };
        let is_another_ruling = moves.is_ruling && self.ruling != Some(spelling);
        if tag.result != moves.result && self.ruling.is_none() && !moves.is_ruling {
            self.reading.warn(at, Oddity::TwoResults { tag: tag.result, moves: moves.result });
        } else if tag.result != moves.result && moves != Score::UNKNOWN {
            let tag = excerpt(game.tag("Result").unwrap_or_default());
            self.reading.warn(at, Oddity::TwoRulings { tag, moves: excerpt(spelling) });
        }
        if is_another_ruling || tag.result != moves.result && moves != Score::UNKNOWN {
            self.annotate(Token::Comment(spelling));
        }
    }

    /// A comment on the line of the result, such as `1-0 {White resigns}`, is about this game and not the next.
    fn closing_comments(&mut self) {
        while self.reading.lexer.rest().bytes().take(LOOKAHEAD / 2).find(|&byte| byte != b' ') == Some(b'{')
            && let token @ Token::Comment(_) = self.lexer().peek()
            && self.reading.game.size() <= limits::ELEMENTS
        {
            self.lexer().next();
            self.annotate(token);
        }
    }
}
