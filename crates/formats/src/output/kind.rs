//! Telling whether a file that is in the way holds the same kind of thing as the one to be written.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::input::starts_with_board;
use crate::packing::unpack;
use crate::polyglot::Book;

/// What a file holds. One kind never replaces another unless that is forced.
///
/// A file is known by its first bytes, unpacked, and not by its name.
///
/// ```
/// use ferz_formats::Kind;
///
/// const HASH: Kind = Kind::binary("a hash table", |start| start.starts_with(b"FERZHASH"));
/// const CURVE: Kind = Kind::text("a loss curve", |start| start.starts_with("step,loss")).unpacked();
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Kind {
    pub(super) name: &'static str,
    test: Test,
    pub(super) may_be_packed: bool,
}

#[derive(Debug, Clone, Copy)]
enum Test {
    Bytes(fn(&[u8]) -> bool),
    Text(fn(&str) -> bool),
}

impl Kind {
    /// Games in PGN.
    pub const PGN: Self = Self::text("PGN", is_pgn);
    /// A FEN on each line. A suite, which has more to say of each position, is another kind.
    pub const POSITIONS: Self = Self::text("a list of FENs", is_fens);
    /// Games as lines of UCI moves.
    pub const MOVES: Self = Self::text("a list of UCI moves", |start| first_words(start).all(is_uci));
    /// Games as JSON, one on each line.
    pub const JSON_GAMES: Self = Self::text("games in JSON", |start| start.starts_with(r#"{"tags":"#));
    /// Games as numeric codes.
    pub const CODES: Self = Self::text("games in numeric codes", is_codes);
    /// A Polyglot book.
    pub const BOOK: Self = Self::binary("a Polyglot book", is_book);

    /// A kind that `is_start` knows by up to 64 kB. Its `name` completes "this file is not ...".
    pub const fn binary(name: &'static str, is_start: fn(&[u8]) -> bool) -> Self {
        Self { name, test: Test::Bytes(is_start), may_be_packed: true }
    }

    /// As [`binary`](Self::binary), for text. It comes decoded, without white space in front.
    pub const fn text(name: &'static str, is_start: fn(&str) -> bool) -> Self {
        Self { name, test: Test::Text(is_start), may_be_packed: true }
    }

    /// For a kind whose readers cannot unpack it: a name that ends in `.gz` or `.zst` is refused.
    pub const fn unpacked(self) -> Self {
        Self { may_be_packed: false, ..self }
    }

    /// Whether the file is of this kind, or holds nothing.
    pub(super) fn admits(self, path: &Path) -> bool {
        const EXAMINED_BYTES: u64 = 1 << 16;
        let Ok(source) = File::open(path).and_then(|file| unpack(Box::new(file))) else { return false };
        let mut start = Vec::new();
        // A file that is cut short is still of its kind.
        let is_sound = source.take(EXAMINED_BYTES).read_to_end(&mut start).is_ok();
        if start.trim_ascii().is_empty() {
            return is_sound && (start.len() as u64) < EXAMINED_BYTES;
        }
        match self.test {
            Test::Bytes(is_start) => is_start(&start),
            Test::Text(is_start) => {
                crate::Input::from_text(start).read_to_string().is_ok_and(|text| is_start(text.trim_start()))
            }
        }
    }
}

fn first_words(text: &str) -> impl Iterator<Item = &str> {
    const EXAMINED_WORDS: usize = 100;
    text.split_whitespace().take(EXAMINED_WORDS)
}

fn is_pgn(start: &str) -> bool {
    const LONGEST_TITLE_LINES: usize = 2;
    let is_tag = |line: &str| {
        let tag = line.strip_prefix('[').filter(|_| line.ends_with(']')).and_then(|tag| tag.split_once('"'));
        tag.is_some_and(|(name, _)| name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    };
    let mut lines =
        start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with([';', '%']));
    let Some(first) = lines.next() else { return false };
    let first_move = first.strip_prefix("1.").and_then(|rest| rest.split_whitespace().next());
    first_move.is_some_and(|san| ferz_chess::Position::START.parse_san(san).is_ok())
        || is_tag(first)
        || lines.take(LONGEST_TITLE_LINES).any(is_tag)
}

fn is_fens(start: &str) -> bool {
    const FIELDS_BEFORE_COUNTERS: usize = 4;
    let is_bare = |line: &str| {
        line.split_whitespace().skip(FIELDS_BEFORE_COUNTERS).all(|word| word.parse::<u32>().is_ok())
    };
    starts_with_board(start) && start.lines().all(is_bare)
}

fn is_uci(word: &str) -> bool {
    let is_square_then = |word: &[u8]| matches!(word, [b'a'..=b'h', b'1'..=b'8', _, _, ..]);
    // Raumschach names the level before each square.
    let squares = word.trim_start_matches(['A', 'B', 'C', 'D', 'E']);
    word == "0000" || word.len() <= "Aa1Bb2q".len() && is_square_then(squares.as_bytes())
}

fn is_codes(start: &str) -> bool {
    let is_code = |word: &str| word.parse().is_ok_and(|code: i32| code.unsigned_abs() >= 10_000);
    let mut lines = start.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines.next().is_some_and(|line| match line.split_once(' ') {
        Some(("fen", fen)) => starts_with_board(fen),
        Some(("version" | "event" | "white" | "black", flags)) => {
            flags.chars().all(|c| c.is_ascii_hexdigit())
        }
        _ => first_words(line).all(is_code),
    })
}

/// A book has no signature, but its keys are in order, and unlike text it has zeros.
fn is_book(start: &[u8]) -> bool {
    start.contains(&0) && start.iter().any(|&byte| byte != 0) && Book::read(start).is_ok()
}
