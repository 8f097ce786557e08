//! All that comes before a game's first move: tags, comments, or text that turns out to be no game.

use ferz_chess::{CastlingMode, FenError, Setup};
use ferz_variants::Variant;

use super::bounds::is_move;
use super::lexer::{Lexer, Token, is_name_byte};
use super::problem::{Cause, Fault, Oddity};
use super::reading::Reading;
use super::result::Score;
use super::scan::count_lines;
use super::tags::{standard_name, variant_named};
use super::{NodeId, Playable, limits};
use crate::located::excerpt;
use crate::notation::{read_fen, read_san};

/// Reads up to the moves, and sets up the start position. Returns false after taking text that is no game.
pub(super) fn read<P: Playable>(reading: &mut Reading<P>) -> bool {
    let mut has_tags = false;
    // One bit for each name, by a cheap hash, so that most tags need no search for a twin.
    let mut seen = 0u64;
    let (mut fen_at, mut variant_at) = (None, None);
    loop {
        let before = reading.lexer.at;
        let mut token = reading.lexer.next();
        let at = reading.lexer.start;
        if let Token::BadTag(Fault::Tag) = token
            && (has_tags || line_ahead(&mut reading.lexer).contains('"'))
            && let Some(tag) = mended_tag(reading.lexer.spelling())
        {
            reading.fault(at, Fault::Tag);
            token = tag;
        }
        if reading.game.size() > limits::ELEMENTS {
            reading.lexer.rewind(before);
            break;
        }
        match token {
            Token::Tag { .. } if reading.game.tags.len() == limits::TAGS => {
                reading.fault(at, Fault::ManyTags)
            }
            Token::Tag { name: written, value, is_plain } => {
                let name = standard_name(written);
                let bytes = name.as_bytes();
                let hash = usize::from(bytes[0] ^ bytes[bytes.len() - 1].rotate_left(2)) + 7 * bytes.len();
                let bit = 1 << (hash % 64);
                let twin = if seen & bit == 0 { None } else { reading.game.find_tag(name) };
                if twin.is_some() && count_lines(&reading.lexer.text()[before..at]) > 1 {
                    // The tags so far were a game without moves.
                    reading.lexer.rewind(before);
                    break;
                }
                if !is_plain || twin.is_some() || name != written {
                    add_odd_tag(reading, name, &unescape(value), twin);
                } else {
                    reading.game.push_plain_tag(reading.lexer.spelling(), name.len());
                }
                match name {
                    "FEN" => fen_at = Some(at),
                    "Variant" => variant_at = Some(at),
                    _ => {}
                }
                has_tags = true;
                seen |= bit;
            }
            Token::Comment(text) => reading.game.add_comment(NodeId::ROOT, text),
            Token::Escape if has_tags => reading.game.add_comment(NodeId::ROOT, reading.lexer.spelling()),
            _ if !has_tags && is_stray(&mut reading.lexer, token) => return false,
            Token::BadTag(fault) => {
                keep_as_comment(reading, at, fault);
                has_tags = true;
            }
            _ if has_tags && is_broken_tag(&mut reading.lexer, token) => {
                keep_as_comment(reading, at, Fault::Tag)
            }
            _ => {
                reading.lexer.rewind(before);
                break;
            }
        }
    }
    reading.game.result =
        reading.game.tag("Result").and_then(Score::from_tag).unwrap_or(Score::UNKNOWN).result;
    set_up(reading, fen_at, variant_at);
    true
}

/// The name and value of a tag that lacks a quote or its last bracket.
fn mended_tag(text: &str) -> Option<Token<'_>> {
    let (name, value) = text[1..].trim_end_matches(']').trim().split_once([' ', '"'])?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.bytes().all(is_name_byte);
    is_name.then(|| Token::Tag { name, value: value.trim().trim_matches('"'), is_plain: false })
}

fn keep_as_comment<P: Playable>(reading: &mut Reading<P>, at: usize, fault: Fault) {
    reading.fault(at, fault);
    let text = &reading.lexer.text()[at..reading.lexer.at];
    reading.game.add_comment(NodeId::ROOT, text);
    // The moves must not be played from another position than the one meant.
    if text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("FEN")) {
        reading.no_start = Some((at, reading.syntax(at, fault)));
    }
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
    if lost != value && !lost.chars().all(|c| matches!(c, '?' | '.' | '*')) {
        let oddity = Oddity::RepeatedTag { name: excerpt(name), lost: excerpt(lost) };
        reading.game.add_comment(NodeId::ROOT, &format!("[{name} \"{lost}\"]"));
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
        lexer.rewind(lexer.start);
        lexer.rest_of_line();
    }
    !is_game
}

/// The start position and what was mended in it; nothing, if `P` cannot hold the variant.
fn start_of<P: Playable>(
    variant: Variant,
    fen: Option<&str>,
) -> Option<Result<(P, Option<FenError>), Cause>> {
    let usual = P::try_from(variant.start()).ok()?;
    Some(fen.map_or(Ok((usual, None)), |fen| read_fen(variant, fen).map_err(Cause::from)))
}

fn set_up<P: Playable>(reading: &mut Reading<P>, fen_at: Option<usize>, variant_at: Option<usize>) {
    let fen = fen_at.and_then(|_| reading.game.fen_tag());
    let name = variant_at.and_then(|_| reading.game.tag("Variant")).unwrap_or_default();
    let variant = variant_named(name);
    let is_chess960 = variant == Some(Variant::Chess960);
    let is_standard = name.parse() == Ok(Variant::Chess);
    let (fen_at, at) = (fen_at.unwrap_or(0), variant_at.unwrap_or(0));
    let start = match variant.map(|variant| start_of::<P>(variant, fen)) {
        None => Err((at, Cause::Variant(excerpt(name)))),
        // Another reader can play this one, so it is not to be passed through.
        Some(None) => {
            reading.keep = reading.keep.min(super::Keep::Legal);
            Err((at, Cause::Variant(excerpt(name))))
        }
        Some(_) if is_chess960 && fen.is_none() => Err((at, reading.syntax(at, Fault::MissingFen))),
        Some(Some(start)) => start.map_err(|cause| (fen_at, cause)),
    };
    let (mut position, mut mended) = match start {
        Ok(start) if reading.no_start.is_none() => start,
        other => {
            reading.no_start = reading.no_start.take().or(other.err());
            reading.game.is_playable = false;
            return;
        }
    };
    reading.game.chess960 = is_chess960;
    let Some(fen) = reading.game.fen_tag() else {
        reading.game.start = position;
        return;
    };
    let is_complete = fen.is_ascii() && fen.split(' ').count() == 6;
    if let Some(&chess) = position.as_chess().filter(|chess| chess.needs_chess960() && !is_chess960) {
        match Setup::from(chess).mend(CastlingMode::Standard) {
            Ok((standard, reason)) if is_standard => {
                position = standard.into();
                mended = reason.map(Into::into);
            }
            _ => reading.game.chess960 = true,
        }
    }
    reading.game.start = position;
    if reading.game.chess960 && !is_chess960 {
        reading.game.put_tag("Variant", "Chess960");
    }
    if mended.is_some() || !is_complete {
        reading.game.put_tag("FEN", &position.to_string());
    }
    if let Some(reason) = mended {
        reading.warn(fen_at, Oddity::Mended(reason));
    }
}
