//! Text from a file or standard input, however it was saved.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};

use crate::{Located, Place};

/// How many bytes are read at a time.
const BLOCK: usize = 1 << 16;

type Source = Box<dyn Read + Send>;

/// A stream of text, which every reader in this crate starts from.
///
/// It undoes gzip and Zstandard (with the `compression` feature), reads UTF-8 or, after a byte-order mark,
/// UTF-16, takes any bytes that are not UTF-8 as Windows-1252, and turns CR and CRLF into LF.
///
/// ```
/// use ferz_formats::Input;
///
/// let input = Input::new("example", &b"K\xF6ln\r\n"[..]);
/// assert_eq!(input.read_to_string()?, "Köln\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Input {
    place: Place,
    source: Source,
    /// Whether the first bytes have been examined.
    started: bool,
    finished: bool,
    utf16: Option<Decoder>,
    /// The first `filled` are read and not yet decoded: between reads, at most the start of one character.
    bytes: Vec<u8>,
    filled: usize,
    after_carriage_return: bool,
    /// Text that [`Input::format`] has looked at and no reader has taken yet.
    peeked: String,
}

/// What a file of positions holds. See [`Input::format`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Games.
    Pgn,
    /// One FEN or EPD record a line.
    Epd,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        let (place, source) = open_bytes(path.as_ref())?;
        Ok(Self::new(place.file(), source))
    }

    /// Reads from `source`, which messages call `name`.
    pub fn new(name: &str, source: impl Read + Send + 'static) -> Self {
        Self {
            place: Place::new(name),
            source: Box::new(source),
            started: false,
            finished: false,
            utf16: None,
            bytes: Vec::new(),
            filled: 0,
            after_carriage_return: false,
            peeked: String::new(),
        }
    }

    /// Reads text that is already in memory. Messages call it `text`.
    pub fn from_text(text: impl Into<Vec<u8>>) -> Self {
        Self::new("text", Cursor::new(text.into()))
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        self.place.file()
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    /// Tells games from a list of positions by the first lines, which are still there to be read afterwards.
    pub fn format(&mut self) -> Result<Format, Located<io::Error>> {
        let mut start = String::new();
        while start.len() < BLOCK && self.append_to(&mut start).map_err(|e| self.place.with(e))? {}
        let mut lines = start.lines().map(str::trim_start).take_while(|line| !line.starts_with(['[', '{']));
        let format = if lines.any(starts_with_board) { Format::Epd } else { Format::Pgn };
        self.peeked = start;
        Ok(format)
    }

    /// Reads all that is left.
    pub fn read_to_string(mut self) -> Result<String, Located<io::Error>> {
        let mut text = String::new();
        while self.append_to(&mut text).map_err(|e| self.place.with(e))? {}
        Ok(text)
    }

    /// Adds the next block to `text`. Returns false at the end of the input, and after an error.
    pub(crate) fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        if !self.peeked.is_empty() {
            text.push_str(&std::mem::take(&mut self.peeked));
            return Ok(true);
        }
        if self.finished {
            return Ok(false);
        }
        self.read_block().inspect_err(|_| self.finished = true)?;
        self.decode(text);
        Ok(true)
    }

    fn read_block(&mut self) -> io::Result<()> {
        if !self.started {
            self.started = true;
            return self.start();
        }
        self.bytes.resize(BLOCK, 0);
        let count = loop {
            match self.source.read(&mut self.bytes[self.filled..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.filled += count;
        self.finished = count == 0;
        Ok(())
    }

    fn start(&mut self) -> io::Result<()> {
        self.source = decompress(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
        self.bytes = first_bytes(&mut self.source)?;
        match Encoding::for_bom(&self.bytes) {
            Some((encoding, length)) => {
                self.bytes.drain(..length);
                self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            }
            None if self.bytes.contains(&0) => {
                let cause = "not text: it is a binary file, an archive, or UTF-16 with no byte-order mark";
                return Err(io::Error::new(ErrorKind::InvalidData, cause));
            }
            None => {}
        }
        self.filled = self.bytes.len();
        Ok(())
    }

    fn decode(&mut self, text: &mut String) {
        let mut append = |piece: &str| append_with_line_feeds(text, piece, &mut self.after_carriage_return);
        let mut rest = &self.bytes[..self.filled];
        if let Some(decoder) = &mut self.utf16 {
            let mut decoded =
                String::with_capacity(decoder.max_utf8_buffer_length(rest.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(std::mem::take(&mut rest), &mut decoded, self.finished);
            append(&decoded);
        }
        // The fallback is by character and not by file, because joined files mix the two encodings.
        while !rest.is_empty() {
            let error = match str::from_utf8(rest) {
                Ok(valid) => {
                    append(valid);
                    rest = &[];
                    break;
                }
                Err(error) => error,
            };
            let (valid, invalid) = rest.split_at(error.valid_up_to());
            append(str::from_utf8(valid).unwrap_or_default());
            rest = invalid;
            if error.error_len().is_none() && !self.finished {
                break;
            }
            append(&WINDOWS_1252.decode_without_bom_handling(&rest[..1]).0);
            rest = &rest[1..];
        }
        let kept = rest.len();
        self.bytes.copy_within(self.filled - kept..self.filled, 0);
        self.filled = kept;
    }
}

fn append_with_line_feeds(text: &mut String, piece: &str, after_carriage_return: &mut bool) {
    if piece.is_empty() {
        return;
    }
    let mut from = usize::from(*after_carriage_return && piece.starts_with('\n'));
    for at in memchr::memchr_iter(b'\r', piece.as_bytes()) {
        text.push_str(&piece[from..at]);
        if piece.as_bytes().get(at + 1) != Some(&b'\n') {
            text.push('\n');
        }
        from = at + 1;
    }
    text.push_str(&piece[from..]);
    *after_carriage_return = piece.ends_with('\r');
}

impl std::fmt::Debug for Input {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Input").field("name", &self.name()).finish_non_exhaustive()
    }
}

/// Whether the line's first word looks like the board of a FEN, sound or not.
pub(crate) fn starts_with_board(line: &str) -> bool {
    const FEWEST_SLASHES: usize = 4;
    let word = line.split_whitespace().next().unwrap_or_default();
    word.matches('/').count() >= FEWEST_SLASHES && !word.contains("//")
}

pub(crate) fn open_bytes(path: &Path) -> Result<(Place, Source), Located<io::Error>> {
    if path == Path::new("-") {
        return Ok((Place::new("standard input"), Box::new(io::stdin())));
    }
    let place = Place::new(&path.display().to_string());
    match File::open(path) {
        Ok(file) => Ok((place, Box::new(file))),
        Err(error) => Err(place.with(error)),
    }
}

fn first_bytes(source: &mut Source) -> io::Result<Vec<u8>> {
    const SIGNATURE: u64 = 8;
    let mut bytes = Vec::new();
    source.take(SIGNATURE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Goes by the signature and not by the name, so that pipes work too.
fn decompress(mut source: Source) -> io::Result<Source> {
    let start = first_bytes(&mut source)?;
    let gzip = start.starts_with(&[0x1F, 0x8B]);
    // The second form is a skippable frame, which the parallel compressor behind lichess's files puts first.
    let zstd = matches!(start[..], [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..]);
    if start.starts_with(b"BZh9") || start.starts_with(b"PK\x03\x04") {
        return Err(io::Error::new(ErrorKind::Unsupported, "a bzip2 or zip archive: unpack it first"));
    }
    let whole = Cursor::new(start).chain(source);
    match (gzip, zstd) {
        (false, false) => Ok(Box::new(whole)),
        #[cfg(feature = "compression")]
        (true, _) => Ok(Box::new(flate2::read::MultiGzDecoder::new(whole))),
        #[cfg(feature = "compression")]
        (_, true) => Ok(Box::new(zstd::Decoder::new(whole)?)),
        #[cfg(not(feature = "compression"))]
        _ => Err(io::Error::new(ErrorKind::Unsupported, "compressed, and this build cannot unpack it")),
    }
}
