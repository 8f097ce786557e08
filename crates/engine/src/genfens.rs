//! OpenBench's `genfens N seed S book FILE`: random, playable openings for its data runs.

use std::io;

use fastrand::Rng;
use ferz_chess::{Game, Position};
use ferz_formats::{Format, Input, epd, pgn};
use ferz_protocol::uci::{Info, Reply};
use ferz_search::{Limits, Score, Searcher};

use crate::console::Console;

const MAX_CENTIPAWNS: i32 = 200;
const CHECK_NODES: u64 = 2_000;
/// A book of lost positions would never pass the check.
const ATTEMPTS: usize = 200;

pub(crate) fn run(console: &mut Console, arguments: &[&str]) -> io::Result<()> {
    let mut tell = |text: String| console.say(Reply::Info(Info::text(text)));
    let (count, seed, book) = match parse(arguments) {
        Ok(parsed) => parsed,
        Err(cause) => return tell(format!("cannot make openings: {cause}")),
    };
    let (mut searcher, mut random) = (Searcher::new(), Rng::with_seed(seed));
    (0..count).try_for_each(|_| tell(format!("genfens {}", opening(&mut searcher, &book, &mut random))))
}

fn parse(arguments: &[&str]) -> Result<(u64, u64, Vec<Position>), String> {
    const USAGE: &str = "expected `genfens COUNT seed NUMBER book FILE`, where FILE may be None";
    let [count, "seed", seed, "book", book, ..] = arguments else { return Err(USAGE.into()) };
    let (Ok(count), Ok(seed)) = (count.parse(), seed.parse::<i128>()) else { return Err(USAGE.into()) };
    let book = match *book {
        "None" | "-" => Vec::new(),
        path => read_book(path).map_err(|error| error.to_string())?,
    };
    Ok((count, seed as u64, book))
}

/// The positions of an EPD file, or those at which a PGN file's games end.
fn read_book(path: &str) -> Result<Vec<Position>, Box<dyn std::error::Error>> {
    let mut input = Input::open(path)?;
    let positions: Vec<Position> = if input.format()? == Format::Epd {
        epd::Reader::new(input)
            .map(|record| record.map(|record| *record.position()))
            .collect::<Result<_, _>>()?
    } else {
        let end = |game: pgn::Game| game.positions().last().unwrap_or(*game.start());
        pgn::Reader::new(input).map(|game| game.map(end)).collect::<Result<_, _>>()?
    };
    if positions.is_empty() {
        return Err(format!("{path} has no position").into());
    }
    Ok(positions)
}

fn opening(searcher: &mut Searcher, book: &[Position], random: &mut Rng) -> Position {
    let walk = || {
        let (start, plies) = random.choice(book).map_or((Position::START, 8..=9), |&start| (start, 4..=5));
        Game::walk(start, random.u32(plies) as usize, |game| random.choice(game.position().legal_moves()))
    };
    let is_level = |game: &Game| {
        let score = searcher.search(&Game::new(*game.position()), &Limits::nodes(CHECK_NODES)).lines[0].score;
        matches!(score, Score::Centipawns(centipawns) if centipawns.abs() <= MAX_CENTIPAWNS)
    };
    Game::opening(ATTEMPTS, walk, is_level).map_or(Position::START, |game| *game.position())
}
