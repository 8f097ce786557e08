//! All that comes before a game's first move: tags, comments, or text that turns out to be no game.

use ferz_variants::Variant;

use super::buffer::count_lines;
use super::lexer::{Lexer, Token};
use super::parser::Reading;
use super::problem::{Cause, Fault, Oddity};
use super::{GameResult, NodeId, Playable, limits};
use crate::located::excerpt;
use crate::notation::{is_null_move, read_san};

/// Reads up to the moves, and sets up the start position. Returns false after taking text that is no game.
pub(super) fn read<P: Playable>(reading: &mut Reading<P>) -> bool {
    let mut has_tags = false;
    // One bit for each name, by a cheap hash, so that most tags need no search for a twin.
    let mut seen = 0u64;
    let (mut fen_at, mut variant_at) = (None, None);
    loop {
        let before = reading.lexer.at;
        let token = reading.lexer.next();
        let at = reading.lexer.start;
        match token {
            Token::Tag { .. } if reading.game.tags.len() == limits::TAGS => {
                reading.fault(at, Fault::ManyTags)
            }
            Token::Tag { name, value, is_plain } => {
                let bytes = name.as_bytes();
                let hash = usize::from(bytes[0] ^ bytes[bytes.len() - 1].rotate_left(2)) + 7 * bytes.len();
                let bit = 1 << (hash % 64);
                let twin = if seen & bit == 0 { None } else { reading.game.find_tag(name) };
                if twin.is_some() && count_lines(&reading.lexer.text()[before..at]) > 1 {
                    // The tags so far were a game without moves.
                    rewind(&mut reading.lexer, before);
                    break;
                }
                if !is_plain || twin.is_some() {
                    add_odd_tag(reading, name, &unescape(value), twin);
                } else {
                    reading.game.push_plain_tag(reading.lexer.spelling(), name.len());
                }
                match name {
                    "FEN" => fen_at = Some(at),
                    "Variant" => variant_at = Some(at),
                    _ => {}
                }
                (has_tags, seen) = (true, seen | bit);
            }
            Token::Comment(text) => reading.game.add_comment(NodeId::ROOT, text),
            Token::Escape if has_tags => reading.skip_escape(),
            _ if !has_tags && is_stray(&mut reading.lexer, token) => return false,
            Token::BadTag(fault) => {
                reading.fault(at, fault);
                has_tags = true;
            }
            _ if has_tags && is_broken_tag(&mut reading.lexer, token) => reading.fault(at, Fault::Tag),
            _ => {
                rewind(&mut reading.lexer, before);
                break;
            }
        }
    }
    reading.game.result = reading.game.tag("Result").map_or(GameResult::Unknown, GameResult::from_tag);
    set_up(reading, fen_at, variant_at);
    true
}

fn rewind(lexer: &mut Lexer, to: usize) {
    lexer.horizon = lexer.horizon.max(lexer.at);
    lexer.at = to;
}

fn unescape(value: &str) -> String {
    let mut characters = value.chars().peekable();
    let mut plain = String::new();
    while let Some(c) = characters.next() {
        plain.push(characters.next_if(|next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
    }
    plain
}

fn add_odd_tag<P: Playable>(reading: &mut Reading<P>, name: &str, value: &str, twin: Option<usize>) {
    let span = reading.game.store(value);
    let Some(index) = twin else {
        let name = reading.game.store(name);
        return reading.game.tags.push((name, span));
    };
    let earlier = std::mem::replace(&mut reading.game.tags[index].1, span);
    let lost = reading.game.text(earlier);
    if lost != value {
        let oddity = Oddity::RepeatedTag { name: excerpt(name), lost: excerpt(lost) };
        reading.warn(reading.lexer.start, oddity);
    }
}

/// As much of the last token's line as is worth a look, from that token on.
fn line_ahead<'a>(lexer: &mut Lexer<'a>) -> &'a str {
    const ENOUGH: usize = 500;
    let text = &lexer.text()[lexer.start..];
    text[..text.floor_char_boundary(ENOUGH)].lines().next().unwrap_or_default().trim_end()
}

/// Takes the line if it is the rest of a tag that has lost its bracket or runs over two lines.
fn is_broken_tag(lexer: &mut Lexer, token: Token) -> bool {
    let is_broken =
        matches!(token, Token::Word(word) if read_san(word).is_err()) && line_ahead(lexer).ends_with("\"]");
    if is_broken {
        lexer.rest_of_line();
    }
    is_broken
}

/// Takes the line if, with no tags above it, it is a title or the like and not the start of a game.
fn is_stray(lexer: &mut Lexer, first: Token) -> bool {
    let line = line_ahead(lexer);
    let is_move = |token| matches!(token, Token::Word(word) if is_null_move(word) || read_san(word).is_ok());
    let mut words = Lexer::new(line);
    let mut tokens =
        std::iter::from_fn(|| Some(words.next()).filter(|&token| token != Token::End)).skip(1).peekable();
    let is_game = match first {
        // Only comments were left in the file.
        Token::End => return true,
        Token::Bad(Fault::OpenComment | Fault::LongComment) => true,
        Token::BadTag(_) => line.contains('"'),
        Token::Number { .. } if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
            line.ends_with('.')
        }
        // A numbered heading has no move in it, and a year no move straight after it.
        Token::Number { one_dot: true, .. } => {
            tokens.any(|token| is_move(token) || matches!(token, Token::Result(_)))
        }
        Token::Number { .. } | Token::Nag(_) | Token::Open => {
            tokens.find(|token| !matches!(token, Token::Number { .. } | Token::Nag(_))).is_some_and(is_move)
        }
        Token::Result(_) => {
            tokens.peek().is_none_or(|token| matches!(token, Token::Tag { .. } | Token::Comment(_)))
        }
        // A line of two dashes is a rule or a signature.
        Token::Word("--") => false,
        _ => is_move(first) || line.ends_with("\"]"),
    };
    if !is_game {
        lexer.horizon = lexer.horizon.max(lexer.at);
        lexer.at = lexer.start;
        lexer.rest_of_line();
    }
    !is_game
}

fn set_up<P: Playable>(reading: &mut Reading<P>, fen_at: Option<usize>, variant_at: Option<usize>) {
    let fen = reading.game.tag("FEN").filter(|fen| !matches!(fen.trim(), "" | "?"));
    let name = variant_at.and_then(|_| reading.game.tag("Variant")).unwrap_or_default();
    let variant = variant_named(name);
    let (variant_at, is_chess960) = (variant_at.unwrap_or(0), variant == Some(Variant::Chess960));
    match variant.and_then(|variant| P::set_up(variant, fen)) {
        None => reading.fail(variant_at, Cause::Variant(excerpt(name))),
        Some(_) if is_chess960 && fen.is_none() => reading.fault(variant_at, Fault::MissingFen),
        Some(Err(cause)) => reading.fail(fen_at.unwrap_or(0), cause),
        Some(Ok((position, mended))) => {
            reading.game.start = position;
            reading.game.chess960 = is_chess960 || fen_at.is_some() && position.into().needs_chess960();
            if let Some((at, reason)) = fen_at.zip(mended) {
                reading.game.put_tag("FEN", &position.to_string());
                reading.warn(at, Oddity::Mended(reason));
            }
        }
    }
}

pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    match letters.as_str() {
        "" | "regular" | "classical" | "orthodox" | "fromposition" | "odds" | "oddschess" => {
            Some(Variant::Chess)
        }
        "fischerrandom" | "fischerrandomchess" | "frc" | "dfrc" | "wildfr" | "freestyle" => {
            Some(Variant::Chess960)
        }
        other => other.parse().ok(),
    }
}
