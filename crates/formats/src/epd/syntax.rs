//! One line of EPD as a FEN and operations, with no knowledge of what they mean.

use std::fmt;

use super::Cause;
use crate::lines::is_blank;
use crate::located::excerpt;
use crate::notation::read_san;

/// The operations whose operands are moves.
const TAKE_MOVES: [&str; 5] = ["bm", "am", "pv", "pm", "sm"];
/// Those with one number, apart from perft counts.
const TAKE_A_NUMBER: [&str; 7] = ["dm", "ce", "acd", "acn", "acs", "hmvc", "fmvn"];

/// One operation, such as `bm e4 Kd2;`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Operation {
    /// Its name.
    pub opcode: String,
    /// Its operands, without quotes. Moves are in standard SAN, however they were written.
    pub operands: Vec<String>,
}

/// Splits a line after its FEN, which may have from one field to six.
pub(super) fn split_fen(line: &str) -> (&str, &str) {
    let mut rest = line;
    for field in 0..6 {
        let ahead = rest.trim_start_matches(is_blank);
        let ends_word = |c| is_blank(c) || c == ';' || c == ',' || c == '|' && field > 0;
        let word = ahead.split(ends_word).next().unwrap_or_default();
        let belongs = match field {
            0..4 => !matches!(word, "" | "bm" | "am" | "dm" | "pv" | "id"),
            _ => word.parse::<i128>().is_ok() && !word.starts_with('+'),
        };
        if !belongs {
            break;
        }
        rest = &ahead[word.len()..];
    }
    line.split_at(line.len() - rest.len())
}

/// Semicolons may be missing. Text that is no operation, such as a score or a result, becomes a comment.
pub(super) fn operations(mut text: &str) -> Result<Vec<Operation>, Cause> {
    let (mut operations, mut notes) = (Vec::new(), Vec::new());
    loop {
        text = text.trim_start_matches(|c| is_blank(c) || matches!(c, ';' | ',' | '|'));
        if text.is_empty() || text.starts_with('#') || text.starts_with("//") {
            break;
        }
        let from_here = text;
        let opcode = word(&mut text);
        let letters = opcode.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        match check_opcode(opcode) {
            Ok(()) => {
                operations.push(Operation { opcode: opcode.into(), operands: operands(opcode, &mut text)? })
            }
            // As in `bm=e4`, which must not pass for a mere note.
            Err(cause) if matches!(letters, "bm" | "am" | "dm") => return Err(cause),
            // Some suites fill the place of the counters with dashes.
            Err(_) if opcode == "-" => {}
            Err(_) => {
                let note;
                (note, text) = from_here.split_once(';').unwrap_or((from_here, ""));
                notes.push(note.trim_end());
            }
        }
    }
    if !notes.is_empty() {
        let is_free = |name: &String| operations.iter().all(|operation| operation.opcode != *name);
        let opcode = (0..9).map(|number| format!("c{number}")).find(is_free).unwrap_or_else(|| "c9".into());
        operations.push(Operation { opcode, operands: vec![notes.join("; ")] });
    }
    Ok(operations)
}

fn operands(opcode: &str, text: &mut &str) -> Result<Vec<String>, Cause> {
    let (mut operands, mut is_complete) = (Vec::new(), false);
    loop {
        *text = text.trim_start_matches(is_blank);
        operands.push(match text.chars().next() {
            None | Some(';') => return Ok(operands),
            Some('"' | '“' | '„') => {
                is_complete = takes_strings(opcode);
                string(text)?
            }
            // The semicolon was forgotten.
            Some(_) if is_complete || !operands.is_empty() && starts_another(opcode, text) => {
                return Ok(operands);
            }
            _ => word(text).to_owned(),
        });
    }
}

/// Whether `text` starts with a well-known operation, and cannot be more operands of `opcode`.
fn starts_another(opcode: &str, mut text: &str) -> bool {
    let takes_a_number = |name| TAKE_A_NUMBER.contains(&name) || perft_depth(name).is_some();
    let next = word(&mut text);
    text = text.trim_start_matches(is_blank);
    let is_quoted = text.starts_with(['"', '“', '„']);
    let operand = word(&mut text);
    if TAKE_MOVES.contains(&opcode) || takes_a_number(opcode) {
        // From `c1` to `c8`, a comment's name is also a pawn's move.
        let is_text = takes_strings(next) && (is_quoted || read_san(next).is_err());
        TAKE_MOVES.contains(&next) || takes_a_number(next) || is_text
    } else {
        opcode == "id"
            && (TAKE_MOVES.contains(&next) && read_san(operand).is_ok() || takes_strings(next) && is_quoted)
    }
}

pub(super) fn perft_depth(opcode: &str) -> Option<u32> {
    opcode.strip_prefix('D')?.parse().ok()
}

pub(super) fn check_opcode(opcode: &str) -> Result<(), Cause> {
    let is_name = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
        && opcode.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_name { Ok(()) } else { Err(Cause::Opcode(excerpt(opcode))) }
}

fn takes_strings(opcode: &str) -> bool {
    matches!(opcode.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'])
}

fn word<'a>(text: &mut &'a str) -> &'a str {
    let end = text.find(|c| is_blank(c) || c == ';').unwrap_or(text.len());
    let word;
    (word, *text) = text.split_at(end);
    word
}

fn string(text: &mut &str) -> Result<String, Cause> {
    let mut characters = text.chars();
    let closers: &[char] = if characters.next() == Some('"') { &['"'] } else { &['”', '“'] };
    let mut value = String::new();
    loop {
        let c = characters.next().ok_or(Cause::OpenQuote)?;
        let rest = characters.as_str();
        // The standard has no escapes, so a string may end in a backslash.
        if c == '\\'
            && (rest.starts_with('\\') || rest.strip_prefix('"').is_some_and(|rest| rest.contains('"')))
        {
            value.extend(characters.next());
        } else if closers.contains(&c) {
            *text = rest;
            return Ok(value);
        } else {
            value.push(c);
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.opcode)?;
        for operand in &self.operands {
            let is_word = !operand.is_empty() && !operand.contains(|c| is_blank(c) || ";\"“„".contains(c));
            if is_word && !takes_strings(&self.opcode) {
                write!(f, " {operand}")?;
            } else {
                write!(
                    f,
                    " \"{}\"",
                    operand.replace('\\', r"\\").replace('"', "\\\"").replace(['\n', '\r'], " ")
                )?;
            }
        }
        f.write_str(";")
    }
}
