//! Where a game ends, and where a line of play does, told from the tokens alone.

use super::lexer::{Lexer, Token};
use super::reading::LOOKAHEAD;
use super::result::Score;
use crate::languages::is_foreign_move;
use crate::notation::{is_null_move, read_san};

/// Whether a token has the form of a move, in any language.
pub(super) fn is_move(token: Token) -> bool {
    matches!(token, Token::Word(word) if read_san(word).is_ok() || is_null_move(word) || is_foreign_move(word))
}

impl<'a> Lexer<'a> {
    /// Goes back to an earlier place.
    pub fn rewind(&mut self, to: usize) {
        self.horizon = self.horizon.max(self.at);
        self.start = self.start.min(to);
        self.at = to;
    }

    /// Lets `look` read on, and comes back.
    pub fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let mut ahead = *self;
        let seen = look(&mut ahead);
        self.horizon = ahead.horizon.max(ahead.at);
        seen
    }

    pub fn peek(&mut self) -> Token<'a> {
        self.ahead(Self::next)
    }

    /// Whether the last token is a `1.` that starts a line, and so a game with no tags after one with no result.
    pub fn restarts(&self, token: Token) -> bool {
        token == Token::Number { value: 1, one_dot: true }
            && self.starts_line()
            && !self.rest().strip_prefix(' ').unwrap_or_default().starts_with(['.', '…'])
    }

    /// Whether nothing of this game comes after the last token, but for comments.
    pub fn is_at_game_end(&mut self) -> bool {
        self.ahead(|lexer| {
            let from = lexer.at;
            loop {
                match lexer.next() {
                    Token::Comment(_) | Token::Escape if lexer.at - from < LOOKAHEAD => {}
                    Token::Tag { .. } | Token::End => return true,
                    token @ Token::Number { .. } => return lexer.restarts(token),
                    Token::Open | Token::Close | Token::Result(_) | Token::Comment(_) => return false,
                    token => return !is_move(token) && lexer.starts_line(),
                }
            }
        })
    }

    /// If a `}` is near that closes nothing, takes the text from the last token up to it: the rest of a comment
    /// that has braces inside.
    pub fn rest_of_comment(&mut self) -> Option<&'a str> {
        let text = &self.text()[self.start..];
        let near = &text[..text.floor_char_boundary(LOOKAHEAD)];
        let (inside, brace) = near.split_at(near.find(['{', '}', ';'])?);
        if !brace.starts_with('}') || inside.contains("\n[") || inside.contains("\n\n") {
            return None;
        }
        self.at = self.start + inside.len() + 1;
        Some(inside.trim_ascii())
    }

    /// Passes over the rest of a line of play, and stops before what ends it: the `)` of a variation, the result, or
    /// the next game. `ruling` is as for [`next_or_ruling`](Self::next_or_ruling).
    pub fn skip_line(&mut self, is_variation: bool, ruling: Option<&str>) {
        let mut has_moves =
            self.text()[..self.at].ends_with(|c: char| c.is_alphanumeric() || "+#".contains(c));
        let mut depth = 0usize;
        loop {
            let before = self.at;
            let token = self.next_or_ruling(ruling);
            match token {
                Token::Tag { .. } | Token::End => return self.rewind(before),
                Token::Result(_) if depth == 0 && !is_variation || self.is_at_game_end() => {
                    return self.rewind(before);
                }
                Token::Close if depth == 0 && is_variation => return self.rewind(before),
                Token::Close => depth = depth.saturating_sub(1),
                Token::Open => depth += 1,
                // A variation may begin with `1.` too, but hardly after a blank line.
                _ if has_moves
                    && self.restarts(token)
                    && self.text()[before..self.start].contains("\n\n") =>
                {
                    return self.rewind(before);
                }
                _ => has_moves |= matches!(token, Token::Word(_)),
            }
        }
    }

    /// The next token. But where the game ends with `ruling`, the value of its `Result` tag, that is its result,
    /// even if it looks like castling or a glyph.
    #[inline(always)]
    pub fn next_or_ruling(&mut self, ruling: Option<&str>) -> Token<'a> {
        let token = self.next();
        match ruling {
            Some(ruling) => self.ruling(ruling).unwrap_or(token),
            None => token,
        }
    }

    #[cold]
    fn ruling(&mut self, ruling: &str) -> Option<Token<'a>> {
        let (token_end, end) = (self.at, self.start + ruling.len());
        let follows_number = self.text()[..self.start].trim_end().ends_with('.');
        if follows_number || end < token_end || !self.text()[self.start..].starts_with(ruling) {
            return None;
        }
        self.at = end;
        if !self.is_at_game_end() {
            self.rewind(token_end);
            return None;
        }
        Some(Token::Result(Score { is_ruling: true, ..Score::from_tag(ruling).unwrap_or(Score::UNKNOWN) }))
    }
}
