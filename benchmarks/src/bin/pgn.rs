//! Times reading PGN on one thread, with every move checked, against `pgn-reader` with shakmaty.
//!
//! `cargo run --release --bin pgn -- FILE...`
//!
//! Each file is read from memory. The readers take turns, and each is given the least CPU time that its thread
//! took in any round, so other work on the machine matters little. Ferz also decodes the text and builds the whole
//! tree with its tags and comments; its rival only plays the moves.

use std::error::Error;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use ferz_formats::Input;
use ferz_formats::pgn::{self, Game};
use pgn_reader::{RawTag, SanPlus, Skip, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

const ROUNDS: usize = 31;

/// Reads a file, and returns the number of good games.
type Reader = fn(&'static [u8]) -> usize;

const READERS: [(&str, Reader); 4] = [
    ("pgn-reader, main line only", rival::<false>),
    ("pgn-reader, all lines", rival::<true>),
    ("Ferz, read_into", ferz_reusing),
    ("Ferz, iterator", ferz_owning),
];

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args_os().len() < 2 {
        return Err("name one or more PGN files".into());
    }
    for path in std::env::args().skip(1) {
        let bytes = &*std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?.leak();
        let games = READERS.map(|(_, read)| read(bytes));
        if games.iter().any(|&count| count != games[0]) {
            return Err(format!("{path}: the readers disagree on the number of good games: {games:?}").into());
        }
        let mut best = [Duration::MAX; READERS.len()];
        for _ in 0..ROUNDS {
            for ((_, read), best) in READERS.iter().zip(&mut best) {
                let start = ThreadTime::now();
                black_box(read(black_box(bytes)));
                *best = start.elapsed().min(*best);
            }
        }
        println!("{path}: {} games, {} bytes", games[0], bytes.len());
        for ((name, _), time) in READERS.iter().zip(best) {
            let megabytes_a_second = bytes.len() as f64 / 1e6 / time.as_secs_f64();
            println!("  {name:28}{megabytes_a_second:6.0} MB/s {:5.2}x", best[0].div_duration_f64(time));
        }
        time_threads(bytes)?;
    }
    Ok(())
}

/// Threads can only be judged by the clock on the wall, so these figures need an idle machine.
fn time_threads(bytes: &[u8]) -> std::io::Result<()> {
    const LARGE_FILE_BYTES: usize = 30 << 20;
    const ROUNDS: usize = 5;
    let large = &*[bytes, b"\n"].concat().repeat(LARGE_FILE_BYTES / bytes.len().max(1) + 1).leak();
    for threads in [NonZeroUsize::MIN, std::thread::available_parallelism()?] {
        let mut best = Duration::MAX;
        for _ in 0..ROUNDS {
            let start = Instant::now();
            let games = pgn::Reader::new(Input::new("memory", large));
            games.map_games(threads, |game| game.result(), |_| std::io::Result::Ok(()))?;
            best = start.elapsed().min(best);
        }
        let name = format!("Ferz, map_games on {threads}");
        println!("  {name:28}{:6.0} MB/s by the wall clock", large.len() as f64 / 1e6 / best.as_secs_f64());
    }
    Ok(())
}

fn ferz_reusing(bytes: &'static [u8]) -> usize {
    let (mut reader, mut game) = (pgn::Reader::new(Input::new("memory", bytes)), Game::default());
    std::iter::from_fn(|| reader.read_into(black_box(&mut game))).flatten().count()
}

fn ferz_owning(bytes: &'static [u8]) -> usize {
    pgn::Reader::new(Input::new("memory", bytes)).flatten().map(black_box).count()
}

fn rival<const ALL_LINES: bool>(bytes: &'static [u8]) -> usize {
    pgn_reader::Reader::new(bytes)
        .read_games(&mut Validator::<ALL_LINES>)
        .filter(|good| matches!(good, Ok(true)))
        .count()
}

struct Validator<const ALL_LINES: bool>;

struct Lines {
    position: Chess,
    /// The position before the last move, where a variation starts.
    before: Chess,
    interrupted: Vec<(Chess, Chess)>,
}

fn or_reject<T>(value: Option<T>) -> ControlFlow<bool, T> {
    value.map_or(ControlFlow::Break(false), ControlFlow::Continue)
}

impl<const ALL_LINES: bool> Visitor for Validator<ALL_LINES> {
    type Tags = Chess;
    type Movetext = Lines;
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        if name == b"FEN" {
            let fen = or_reject(Fen::from_ascii(value.as_bytes()).ok())?;
            *start = or_reject(fen.into_position(CastlingMode::Chess960).ok())?;
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<bool, Lines> {
        ControlFlow::Continue(Lines { before: start.clone(), position: start, interrupted: Vec::new() })
    }

    fn san(&mut self, lines: &mut Lines, san: SanPlus) -> ControlFlow<bool> {
        let mv = or_reject(san.san.to_move(&lines.position).ok())?;
        if ALL_LINES {
            lines.before.clone_from(&lines.position);
        }
        lines.position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn begin_variation(&mut self, lines: &mut Lines) -> ControlFlow<bool, Skip> {
        if !ALL_LINES {
            return ControlFlow::Continue(Skip(true));
        }
        let position = std::mem::replace(&mut lines.position, lines.before.clone());
        lines.interrupted.push((position, lines.before.clone()));
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, lines: &mut Lines) -> ControlFlow<bool> {
        if let Some(line) = lines.interrupted.pop() {
            (lines.position, lines.before) = line;
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, lines: Lines) -> bool {
        black_box(lines.position);
        true
    }
}
