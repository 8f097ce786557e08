//! The one place where bytes become text.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, GBK, KOI8_U, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::packing::Source;

/// How many bytes are read at a time.
pub(crate) const BLOCK: usize = 1 << 16;

/// An encoding of text, by any name that browsers know: `latin1`, `cp1251`, `gbk`, `utf-16le` and so on.
///
/// ```
/// use ferz_formats::Input;
///
/// let input = Input::from_text(b"\xD2\xE0\xEB\xFC").with_encoding("cp1251".parse()?);
/// assert_eq!(input.read_to_string()?, "Таль");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that no encoding has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, latin1, cp1250, cp1251, koi8-r, gbk, shift_jis or utf-16le")]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        // Python's spellings, such as `latin-1`, differ from the browsers' by a hyphen.
        let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['_', '-'], "")];
        let known = |name: &String| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        spellings.iter().find_map(known).map(Self).ok_or(UnknownEncoding)
    }
}

/// One line that a program or a person has sent, as text: UTF-8 without byte-order marks, or else Latin-1.
///
/// It is for a conversation, which cannot wait for more to be read. Files are read by [`Input`](crate::Input).
pub fn decode_line(line: &[u8]) -> String {
    let mut text = String::new();
    append(&mut text, &either(line, WINDOWS_1252).unwrap_or_default(), &mut false);
    text
}

/// The choice is made for each line, because joined files mix UTF-8 with PGN's own Latin-1.
fn either<'a>(line: &'a [u8], other: &'static encoding_rs::Encoding) -> Option<Cow<'a, str>> {
    let line = line.strip_prefix(MARK.as_bytes()).unwrap_or(line);
    // Chinese or Japanese can pass for UTF-8 by chance, and a single-byte encoding accepts anything.
    let order = if other.is_single_byte() { [UTF_8, other] } else { [other, UTF_8] };
    order.into_iter().find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(line))
}

/// The byte-order mark, which joining files leaves in the middle too.
const MARK: &str = "\u{FEFF}";

pub(crate) fn is_utf16(start: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// The guesses that overrule Latin-1, PGN's own encoding. The detector makes others for a Latin-1 file's
/// `½½½` or figurines, so those are only mentioned.
const BELIEVED: [&encoding_rs::Encoding; 6] = [WINDOWS_1251, KOI8_U, WINDOWS_1253, GBK, SHIFT_JIS, EUC_KR];

/// Firefox's detector, which is fed the first lines that are not UTF-8.
struct Guess {
    detector: EncodingDetector,
    fed: usize,
}

impl Guess {
    fn feed(&mut self, block: &[u8]) {
        if self.fed < BLOCK {
            for line in block.split_inclusive(is_line_end).filter(|line| str::from_utf8(line).is_err()) {
                self.detector.feed(line, false);
                self.fed += line.len();
            }
        }
    }

    fn encoding(&self) -> &'static encoding_rs::Encoding {
        // With a western domain as its hint, it needs strong evidence to leave Latin-1.
        let guess = self.detector.guess(Some(b"uk"), Utf8Detection::Deny);
        if BELIEVED.contains(&guess) { guess } else { WINDOWS_1252 }
    }
}

/// Decodes a stream a block at a time.
pub(crate) struct Decoder {
    source: Source,
    /// The encoding of lines that are not UTF-8, if one was named.
    named: Option<&'static encoding_rs::Encoding>,
    guess: Option<Box<Guess>>,
    buffer: Vec<u8>,
    /// Read, and waiting for the rest of their line.
    bytes: Vec<u8>,
    is_first_block: bool,
    after_carriage_return: bool,
}

impl Decoder {
    pub fn new(source: Source, encoding: Option<Encoding>) -> Self {
        let encoding = encoding.map(|Encoding(encoding)| encoding);
        // UTF-16 has to be decoded before its lines can be found.
        let source = DecodeReaderBytesBuilder::new()
            .encoding(encoding.filter(|encoding| !encoding.is_ascii_compatible()))
            .bom_override(true)
            .utf8_passthru(true)
            .build(source);
        let (source, named) = (Box::new(source), encoding);
        Self {
            source,
            named,
            guess: None,
            buffer: vec![0; BLOCK],
            bytes: Vec::new(),
            is_first_block: true,
            after_carriage_return: false,
        }
    }

    /// What to tell the user, if no encoding was named and the text looks like neither UTF-8 nor Latin-1.
    pub fn doubt(&self) -> Option<String> {
        let guess = self.guess.as_ref()?;
        let (used, likeliest) = (guess.encoding(), guess.detector.guess(None, Utf8Detection::Deny));
        let read_as = if used == WINDOWS_1252 { "Latin-1" } else { used.name() };
        let other = if used == likeliest { "NAME" } else { likeliest.name() };
        (likeliest != WINDOWS_1252)
            .then(|| format!("not UTF-8, so read as {read_as}; if names look wrong, try --encoding {other}"))
    }

    /// Adds the next block to `text`, with LF for every line end. Returns whether there may be more.
    pub fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let has_more = self.read_block()?;
        let ready = if has_more { ready_length(&self.bytes) } else { self.bytes.len() };
        let block = &self.bytes[..ready];
        match str::from_utf8(block) {
            Ok(block) => append(text, block, &mut self.after_carriage_return),
            Err(_) => {
                let other = self.named.unwrap_or_else(|| {
                    let guess = self.guess.get_or_insert_with(|| {
                        Box::new(Guess { detector: EncodingDetector::new(Iso2022JpDetection::Deny), fed: 0 })
                    });
                    guess.feed(block);
                    guess.encoding()
                });
                for line in block.split_inclusive(is_line_end) {
                    let line = either(line, other).ok_or_else(|| {
                        invalid(format!("it is not {}: name another encoding with --encoding", other.name()))
                    })?;
                    append(text, &line, &mut self.after_carriage_return);
                }
            }
        }
        self.bytes.drain(..ready);
        Ok(has_more)
    }

    fn read_block(&mut self) -> io::Result<bool> {
        const SIGNATURE: u64 = 8;
        if std::mem::take(&mut self.is_first_block) {
            self.source.by_ref().take(SIGNATURE).read_to_end(&mut self.bytes)?;
            if self.bytes.contains(&0) {
                let cause = "not text: it is a binary file, an archive, or UTF-16 with no byte-order mark";
                return Err(invalid(format!("{cause}, which needs --encoding utf-16le or utf-16be")));
            }
        }
        let count = loop {
            match self.source.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.bytes.extend_from_slice(&self.buffer[..count]);
        Ok(count > 0)
    }
}

fn invalid(cause: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// How much can be decoded without seeing what follows: whole lines, or most of an overlong one.
fn ready_length(bytes: &[u8]) -> usize {
    let lines = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1);
    if bytes.len() - lines <= BLOCK {
        return lines;
    }
    // No encoding has a space inside a character, and UTF-8 marks the bytes that go on with one.
    let tail = &bytes[lines..];
    let cut = memchr::memrchr(b' ', tail).map(|space| space + 1);
    let cut = cut.or_else(|| tail.iter().rposition(|byte| !(0x80..0xC0).contains(byte)));
    lines + cut.filter(|&cut| cut > 0).unwrap_or(tail.len())
}

fn append(text: &mut String, piece: &str, after_carriage_return: &mut bool) {
    let mut from = 0;
    for at in memchr::memchr2_iter(b'\r', MARK.as_bytes()[0], piece.as_bytes()) {
        let is_mark = piece[at..].starts_with(MARK);
        if is_mark || piece.as_bytes()[at] == b'\r' {
            push(text, &piece[from..at], after_carriage_return);
            from = at + if is_mark { MARK.len() } else { 1 };
        }
        if piece.as_bytes()[at] == b'\r' {
            text.push('\n');
            *after_carriage_return = true;
        }
    }
    push(text, &piece[from..], after_carriage_return);
}

/// Leaves out the LF of a CRLF, whose CR has already ended the line.
fn push(text: &mut String, piece: &str, after_carriage_return: &mut bool) {
    if !piece.is_empty() {
        let has_ended = std::mem::take(after_carriage_return);
        text.push_str(piece.strip_prefix('\n').filter(|_| has_ended).unwrap_or(piece));
    }
}
