//! PGN text as tokens.

use memchr::{memchr, memchr_iter, memchr2, memchr2_iter, memchr3};

use super::problem::Fault;
use super::result::Score;
use super::scan::{alphanumerics, find_near};
use super::{Nag, limits};
use crate::lines::is_blank;
use crate::notation::is_typeset;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Unless it is plain, which is just `[Name "value"]`, the value may still have escapes.
    Tag {
        name: &'a str,
        value: &'a str,
        is_plain: bool,
    },
    BadTag(Fault),
    /// A move number, and whether exactly one dot follows it.
    Number {
        value: u32,
        one_dot: bool,
    },
    /// A move, or anything else that is not a token of its own.
    Word(&'a str),
    Nag(Nag),
    Comment(&'a str),
    /// A line that starts with `%`, which the standard reserves for other programs.
    Escape,
    Open,
    Close,
    Result(Score),
    Bad(Fault),
    End,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the last token began.
    pub start: usize,
    /// Where the next token is looked for.
    pub at: usize,
    /// The furthest that any search has looked, where that is beyond `at`.
    pub horizon: usize,
}

/// Up to these lengths, comments and tag values take a quicker path.
const SHORT_COMMENT: usize = 64;
const SHORT_VALUE: usize = 128;
/// A broken tag takes the rest of a longer line with it.
const LONG_LINE: usize = 1 << 10;

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, start: 0, at: 0, horizon: 0 }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The text of the last token.
    pub fn spelling(&self) -> &'a str {
        &self.text[self.start..self.at]
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Whether only spaces stand between the last token and the line before it.
    pub fn starts_line(&self) -> bool {
        self.text[..self.start].trim_end_matches(|c| c != '\n' && is_blank(c)).ends_with('\n')
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b' ')
    }

    #[inline(always)]
    pub fn next(&mut self) -> Token<'a> {
        // Most tokens follow one space or line end, and which it is cannot be predicted.
        self.at += usize::from(
            self.text.as_bytes().get(self.at).is_some_and(|&byte| (byte == b' ') | (byte == b'\n')),
        );
        loop {
            self.start = self.at;
            let Some(&byte) = self.text.as_bytes().get(self.at) else { return Token::End };
            match byte {
                b' ' | b'\n' => self.at += 1,
                b'A'..=b'Z' | b'a'..=b'z' => return self.word(),
                b'0'..=b'9' => return self.number(),
                b'{' => return self.comment(),
                b'[' => return self.tag(),
                b'(' => return self.parenthesis(),
                b')' => {
                    self.at += 1;
                    return Token::Close;
                }
                _ => {
                    if let Some(token) = self.symbol() {
                        return token;
                    }
                }
            }
        }
    }

    /// `(=)` is the scoresheet's mark for a draw offer, which PGN can hold only as a comment.
    fn parenthesis(&mut self) -> Token<'a> {
        let is_offer = self.rest().starts_with("(=)");
        self.at += if is_offer { "(=)".len() } else { 1 };
        if is_offer { Token::Comment(self.spelling()) } else { Token::Open }
    }

    #[inline(always)]
    fn word(&mut self) -> Token<'a> {
        let end = self.at + alphanumerics(&self.text.as_bytes()[self.at..]);
        self.at = end + usize::from(self.byte(end) == b'+');
        if !matches!(self.byte(self.at), 0..=b' ' | b')') {
            self.at = end;
            self.finish_word();
        }
        Token::Word(self.spelling())
    }

    /// Takes in the punctuation that belongs to a move, and leaves that which begins a glyph.
    fn finish_word(&mut self) {
        loop {
            self.at += match self.text.as_bytes()[self.at..] {
                [byte, ..] if byte.is_ascii_alphanumeric() => 1,
                [b'-' | b':' | b'=' | b'@', next, ..] if next.is_ascii_alphanumeric() => 1,
                [b'/', b'A'..=b'Z', ..] => 2,
                [b'(', b'A'..=b'Z', b')', ..] => 3,
                [b'.', b'p', b'.', ..] => 3,
                // An equals sign before a figurine or a Cyrillic capital.
                [b'=', 0xE2, 0x99, ..] | [b'=', 0xD0, ..] => 1,
                [0x80..=0xFF, ..] if Nag::from_prefix(self.rest()).is_none() => {
                    match self.rest().chars().next().filter(|&c| is_typeset(c) || c.is_alphabetic()) {
                        Some(c) => c.len_utf8(),
                        None => break,
                    }
                }
                _ => break,
            };
        }
        while let [b'#', ..] | [b'+', ..] = self.text.as_bytes()[self.at..] {
            if !matches!(self.byte(self.at + 1), b' ' | b'\n') && Nag::from_prefix(self.rest()).is_some() {
                break;
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn number(&mut self) -> Token<'a> {
        let (mut end, mut value) = (self.at, 0u32);
        while let digit @ b'0'..=b'9' = self.byte(end) {
            value = value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
            end += 1;
        }
        if self.byte(end) != b'.' || value == 0 {
            if let Some(token) = self.result() {
                return token;
            }
            if value == 0 && self.byte(end) != b'.' {
                // Castling or a null move, written with zeros.
                return self.word();
            }
        }
        self.at = end;
        while self.byte(self.at) == b'.' {
            self.at += 1;
        }
        if self.at - self.start > limits::TOKEN_BYTES {
            return Token::Bad(Fault::LongToken);
        }
        Token::Number { value, one_dot: self.at == end + 1 }
    }

    fn result(&mut self) -> Option<Token<'a>> {
        let (score, length) = Score::from_prefix(self.rest())?;
        // Zeros are castling too, and only the parser can tell.
        let text = &self.rest()[..length];
        let is_castling = text.starts_with('0') && text.ends_with(['0', 'O']) && text.chars().count() == 3;
        if is_castling && !text.contains(':') {
            return None;
        }
        self.at += length;
        Some(Token::Result(score))
    }

    /// Any token that starts with a rarer character, or nothing if that is only a separator.
    fn symbol(&mut self) -> Option<Token<'a>> {
        if ["+:-", "-:+", "-:-", "=-=", "=:="].iter().any(|score| self.rest().starts_with(score)) {
            return self.result();
        }
        if let Some((nag, length)) = Nag::from_prefix(self.rest()) {
            self.at += length;
            return Some(Token::Nag(nag));
        }
        let c = self.rest().chars().next()?;
        if c == '½' {
            return self.result();
        }
        self.at += c.len_utf8();
        Some(match c {
            '*' => Token::Result(Score::UNKNOWN),
            '}' => Token::Bad(Fault::StrayBrace),
            '$' => self.numbered_nag(),
            ';' => checked_comment(self.rest_of_line()),
            '%' if self.starts_line() => {
                self.rest_of_line();
                Token::Escape
            }
            '-' | '@' => {
                self.at = self.text.len() - self.rest().trim_start_matches(c).len();
                Token::Word(self.spelling())
            }
            '.' | '…' | ',' => return None,
            _ if is_blank(c) => return None,
            _ if c.is_control() => Token::Bad(Fault::Control),
            _ => self.word(),
        })
    }

    fn numbered_nag(&mut self) -> Token<'a> {
        while self.byte(self.at).is_ascii_digit() {
            self.at += 1;
        }
        self.spelling()[1..].parse().map_or(Token::Bad(Fault::Nag), |number| Token::Nag(Nag(number)))
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        let rest = self.rest();
        let length = memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    #[inline(always)]
    fn comment(&mut self) -> Token<'a> {
        let inside = &self.text[self.start + 1..];
        match find_near(*b"{}\\", inside.as_bytes(), SHORT_COMMENT) {
            Some(end) if inside.as_bytes()[end] == b'}' => {
                self.at += end + 2;
                Token::Comment(inside[..end].trim_ascii())
            }
            _ => self.long_comment(),
        }
    }

    /// A comment may quote another game's tags. But where tags are followed by a new `{`, or by no `}` at all,
    /// the brace was forgotten: then the comment ends at the tags, so that it does not swallow the next games.
    fn long_comment(&mut self) -> Token<'a> {
        let bytes = self.text.as_bytes();
        let inside = self.start + 1;
        let mut from = inside;
        loop {
            let window = &bytes[from..bytes.len().min(from + limits::COMMENT_BYTES)];
            let stop = from + memchr2(b'{', b'}', window).unwrap_or(window.len());
            if self.byte(stop) == b'}' && !self.is_escaped_brace(stop) {
                self.at = stop + 1;
                return checked_comment(&self.text[inside..stop]);
            }
            self.horizon = self.horizon.max(stop);
            let tags = memchr_iter(b'\n', &bytes[from..stop])
                .map(|at| from + at + 1)
                .find(|&at| is_tag(&bytes[at..]));
            if tags.is_some() || stop == bytes.len() {
                self.at = tags.unwrap_or(stop);
                return Token::Bad(Fault::OpenComment);
            }
            from = stop + usize::from(matches!(bytes[stop], b'{' | b'}'));
        }
    }

    /// The standard has no escapes in comments, so `\}` counts as one only if a `}` follows to close the comment.
    fn is_escaped_brace(&self, at: usize) -> bool {
        if self.byte(at - 1) != b'\\' {
            return false;
        }
        let ahead = self.text.as_bytes()[at + 1..].iter().take(limits::TOKEN_BYTES);
        ahead.into_iter().find(|byte| b"{}\n".contains(byte)) == Some(&b'}')
    }

    #[inline(always)]
    fn tag(&mut self) -> Token<'a> {
        let Some((token, length)) = plain_tag(self.rest()) else { return self.odd_tag() };
        self.at += length;
        token
    }

    fn odd_tag(&mut self) -> Token<'a> {
        let rest = self.rest();
        // Searching the whole line for each of many bad brackets would take the square of its length.
        let near = memchr3(b']', b'\n', b'"', rest.as_bytes()).unwrap_or(rest.len());
        if self.byte(self.at + near) == b']' && rest[..near].is_ascii() && near < limits::TAG_BYTES {
            self.at += near + 1;
            return Token::BadTag(Fault::Tag);
        }
        let window = &rest[..rest.floor_char_boundary(limits::TAG_BYTES)];
        let line = &window[..memchr(b'\n', window.as_bytes()).unwrap_or(window.len())];
        self.horizon = self.horizon.max(self.at + line.len());
        if let Some((token, length)) = loose_tag(line) {
            self.at += length;
            return token;
        }
        if line.len() == window.len() && window.len() < rest.len() {
            self.rest_of_line();
            return Token::BadTag(Fault::LongTag);
        }
        self.at += line.find(']').filter(|_| line.len() <= LONG_LINE).map_or(line.len(), |at| at + 1);
        Token::BadTag(Fault::Tag)
    }
}

fn checked_comment(text: &str) -> Token<'_> {
    if text.len() > limits::COMMENT_BYTES {
        Token::Bad(Fault::LongComment)
    } else {
        Token::Comment(text.trim_ascii())
    }
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Whether the text starts like `[Name "`.
pub(super) fn is_tag(text: &[u8]) -> bool {
    let [b'[', rest @ ..] = text else { return false };
    let length = rest.iter().take(limits::TOKEN_BYTES).take_while(|&&byte| is_name_byte(byte)).count();
    length > 0 && rest[length..].starts_with(b" \"")
}

/// A short tag exactly as the standard exports it, with no quote or escape inside.
#[inline(always)]
fn plain_tag(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
    let space = 1 + alphanumerics(&bytes[1..bytes.len().min(limits::TOKEN_BYTES)]);
    let value = bytes[space..].strip_prefix(b" \"").filter(|_| space > 1)?;
    let end = space + 2 + find_near(*b"\"\\\n", value, SHORT_VALUE)?;
    let token = Token::Tag { name: &text[1..space], value: &text[space + 2..end], is_plain: true };
    bytes[end..].starts_with(b"\"]").then_some((token, end + 2))
}

/// A tag with odd spacing, typographic quotes, or quotes in its value that may lack their escapes.
fn loose_tag(line: &str) -> Option<(Token<'_>, usize)> {
    let named = line[1..].trim_start_matches(is_blank);
    let (name, rest) = named.split_at(named.bytes().take_while(|&byte| is_name_byte(byte)).count());
    let quoted = Some(rest.trim_start_matches(is_blank)).filter(|_| !name.is_empty())?;
    let closed = |value: &str, end: usize, quote: usize| {
        let after = value[end + quote..].trim_start_matches(is_blank).strip_prefix(']')?;
        Some((end, line.len() - after.len()))
    };
    let (value, (end, length)) = if let Some(value) = quoted.strip_prefix('"') {
        // The best end is the first quote before a bracket that has no escape and leaves the inner quotes paired.
        let (mut best, mut fallback) = (None, None);
        let (mut escaped_at, mut paired) = (usize::MAX, true);
        for at in memchr2_iter(b'"', b'\\', value.as_bytes()) {
            if value.as_bytes()[at] == b'\\' {
                escaped_at = if at == escaped_at { usize::MAX } else { at + 1 };
                continue;
            }
            let end = closed(value, at, 1);
            if end.is_some() && paired && at != escaped_at {
                best = end;
                break;
            }
            fallback = end.or(fallback);
            if end.is_some() && is_tag(value[at + 1..].trim_start_matches([' ', ']']).as_bytes()) {
                break;
            }
            paired ^= at != escaped_at;
        }
        (value, best.or(fallback)?)
    } else {
        let value = quoted.strip_prefix(['“', '”', '„'])?;
        (value, value.match_indices(['”', '“']).find_map(|(at, quote)| closed(value, at, quote.len()))?)
    };
    Some((Token::Tag { name, value: &value[..end], is_plain: false }, length))
}
