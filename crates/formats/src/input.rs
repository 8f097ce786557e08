//! Text from a file or standard input, however it was saved.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::packing::{Source, unpack};
use crate::text::{BLOCK, Decoder};
use crate::{Encoding, Located, Place, Safeguards};

static DEFAULT_ENCODING: OnceLock<Encoding> = OnceLock::new();
static ON_DOUBT: OnceLock<fn(Located<String>)> = OnceLock::new();

/// A stream of text, which every reader in this crate starts from.
///
/// It undoes gzip and Zstandard (with the `compression` feature), reads UTF-8 or, after a byte-order mark,
/// UTF-16, takes a line that is not UTF-8 as Latin-1 unless it is plainly in another script or an encoding is
/// [named](Input::with_encoding), and turns CR and CRLF into LF.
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
    state: State,
    encoding: Option<Encoding>,
    /// Text that [`Input::format`] has looked at and no reader has taken yet.
    peeked: String,
    /// The most unpacked bytes.
    limit: Option<u64>,
    on_doubt: Option<fn(Located<String>)>,
    /// What `on_doubt` is told.
    doubt: Option<String>,
    watch: Watch,
}

/// Tells how an [`Input`] has fared, after a reader has taken it.
#[derive(Debug, Clone, Default)]
pub struct Watch(Arc<AtomicBool>);

impl Watch {
    /// Whether the input could not be read to its end, as when an archive is cut short.
    pub fn has_failed(&self) -> bool {
        self.0.load(Relaxed)
    }
}

enum State {
    /// Nothing is read until text is asked for, since a pipe may have nothing yet.
    Unread(Source),
    Reading(Decoder),
    Finished,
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
        let (encoding, on_doubt) = (DEFAULT_ENCODING.get().copied(), ON_DOUBT.get().copied());
        Ok(Self { encoding, on_doubt, ..Self::new(place.file(), source) })
    }

    /// Opens a file that this program wrote and may write again, which is therefore not protected as an input.
    pub fn reopen(path: &Path) -> Result<Self, Located<io::Error>> {
        let name = path.to_string_lossy();
        Ok(Self::new(&name, File::open(path).map_err(|error| Place::new(&name).with(error))?))
    }

    /// Names the encoding for every file that this process [opens](Self::open). Only the first call counts.
    pub fn set_default_encoding(encoding: Encoding) {
        DEFAULT_ENCODING.get_or_init(|| encoding);
    }

    /// Has `tell` called once for each [opened](Self::open) file whose encoding is in doubt. Only the first call counts.
    pub fn on_doubt(tell: fn(Located<String>)) {
        ON_DOUBT.get_or_init(|| tell);
    }

    /// Makes reading fail after this many bytes, counted unpacked. Call it before reading.
    pub fn with_limit(self, bytes: u64) -> Self {
        Self { limit: Some(bytes), ..self }
    }

    /// A view of this input that outlives it.
    pub fn watch(&self) -> Watch {
        self.watch.clone()
    }

    /// Names the encoding of whatever is not UTF-8 and has no byte-order mark. Call it before reading.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// Reads from `source`, which messages call `name`.
    pub fn new(name: &str, source: impl Read + Send + 'static) -> Self {
        Self {
            place: Place::new(name),
            state: State::Unread(Box::new(source)),
            encoding: None,
            peeked: String::new(),
            limit: None,
            on_doubt: None,
            doubt: None,
            watch: Watch::default(),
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

    /// Reads all that is left. Unless another [limit](Self::with_limit) is set, that may be 16 MiB.
    pub fn read_to_string(mut self) -> Result<String, Located<io::Error>> {
        const USUAL_LIMIT: u64 = 16 << 20;
        self.limit.get_or_insert(USUAL_LIMIT);
        let mut text = String::new();
        while self.append_to(&mut text).map_err(|e| self.place.with(e))? {}
        Ok(text)
    }

    /// Reads to the end and keeps nothing, to meet any fault beforehand. Says if the encoding is in doubt.
    pub fn look_through(mut self) -> Result<Option<String>, Located<io::Error>> {
        let mut text = String::new();
        while self.append_to(&mut text).map_err(|e| self.place.with(e))? {
            text.clear();
        }
        Ok(self.doubt)
    }

    /// Adds the next block to `text`. Returns false at the end of the input, and after an error.
    pub(crate) fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        if !self.peeked.is_empty() {
            text.push_str(&std::mem::take(&mut self.peeked));
            return Ok(true);
        }
        self.decode_to(text).inspect_err(|_| self.watch.0.store(true, Relaxed))
    }

    fn decode_to(&mut self, text: &mut String) -> io::Result<bool> {
        let mut decoder = match std::mem::replace(&mut self.state, State::Finished) {
            State::Unread(source) => {
                let limit = self.limit.unwrap_or(u64::MAX);
                Decoder::new(Box::new(Limited { source: unpack(source)?, count: 0, limit }), self.encoding)
            }
            State::Reading(decoder) => decoder,
            State::Finished => return Ok(false),
        };
        let has_more = decoder.append_to(text)?;
        self.doubt = self.doubt.take().or_else(|| decoder.doubt());
        if let Some((tell, doubt)) = self.on_doubt.and_then(|tell| Some((tell, self.doubt.clone()?))) {
            tell(self.place.with(doubt));
            self.on_doubt = None;
        }
        if has_more {
            self.state = State::Reading(decoder);
        }
        Ok(true)
    }
}

struct Limited {
    source: Source,
    count: u64,
    limit: u64,
}

impl Read for Limited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.count += count as u64;
        if self.count > self.limit {
            let cause = format!("it is larger than the limit of {} bytes, counted unpacked", self.limit);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        Ok(count)
    }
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

/// Opens a binary file, or standard input for `-`, and undoes gzip or Zstandard as [`Input`] does for text.
pub fn open_unpacked(path: impl AsRef<Path>) -> Result<impl Read + Send, Located<io::Error>> {
    let (place, source) = open_bytes(path.as_ref())?;
    unpack(source).map_err(|error| place.with(error))
}

pub(crate) fn open_bytes(path: &Path) -> Result<(Place, Source), Located<io::Error>> {
    Safeguards::protect_input(path);
    if path == Path::new("-") {
        return Ok((Place::new("standard input"), Box::new(io::stdin())));
    }
    let place = Place::of(path);
    match File::open(path) {
        Ok(file) => Ok((place, Box::new(file))),
        Err(error) => Err(place.with(error)),
    }
}
