//! One line of EPD as a FEN and operations, with no knowledge of what they mean.

use std::fmt;

use super::{Cause, Operation};
use crate::lines::is_blank;
use crate::located::excerpt;

/// Splits a line after its FEN, which may have from one field to six.
pub(super) fn split_fen(line: &str) -> (&str, &str) {
    let mut rest = line;
    for field in 0..6 {
        let ahead = rest.trim_start_matches(is_blank);
        let word = ahead.split(|c| is_blank(c) || c == ';').next().unwrap_or_default();
        let belongs = match field {
            0..4 => !matches!(word, "" | "bm" | "am" | "dm" | "pv" | "id"),
            _ => word.starts_with(|c: char| c.is_ascii_digit() || c == '-'),
        };
        if !belongs {
            break;
        }
        rest = &ahead[word.len()..];
    }
    line.split_at(line.len() - rest.len())
}

/// The last semicolon may be missing.
pub(super) fn operations(mut text: &str) -> Result<Vec<Operation>, Cause> {
    let mut operations = Vec::new();
    loop {
        text = text.trim_start_matches(|c| is_blank(c) || c == ';' || c == '-');
        if text.is_empty() || text.starts_with('#') || text.starts_with("//") {
            return Ok(operations);
        }
        let opcode = word(&mut text).to_owned();
        let mut operands = Vec::new();
        let mut is_complete = false;
        loop {
            text = text.trim_start_matches(is_blank);
            operands.push(match text.chars().next() {
                None | Some(';') => break,
                Some('"' | '“' | '„') => {
                    is_complete = takes_strings(&opcode);
                    string(&mut text)?
                }
                // The semicolon was forgotten, and this is the next operation.
                Some(_) if is_complete => break,
                _ => word(&mut text).to_owned(),
            });
        }
        operations.push(Operation { opcode, operands });
    }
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
