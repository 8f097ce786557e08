//! Prints many distinct games, for timing the store: `many_games COUNT [--clocks] FILE.pgn...`.
//!
//! Each has the length, the result, the ratings and the first 16 to 60 plies of a game of the files, and then random
//! moves. Its other tags are made up, with about as many names as a reference base of that size has.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::time::Duration;

use fastrand::Rng;
use ferz_formats::{openings, pgn};

const GAMES_PER_PLAYER: usize = 5;
const GAMES_PER_EVENT: usize = 70;
/// As often as people capture when they can, so that the games reach endings.
const CAPTURE_SHARE: f32 = 0.4;

/// The same for the same seed.
fn word(seed: usize) -> String {
    let mut lots = Rng::with_seed(seed as u64);
    let syllables =
        (0..lots.usize(2..=4)).flat_map(|_| ["bbcddfghjkkllmmnnprrrsssttvwz", "aaeeiioouy", "lnrsv      "]);
    let mut word: String =
        syllables.filter_map(|letters| lots.choice(letters.as_bytes())).map(|&it| char::from(it)).collect();
    word[..1].make_ascii_uppercase();
    word.replace(' ', "")
}

fn made_up(model: &pgn::Game, number: usize, count: usize, lots: &mut Rng) -> pgn::Game {
    let (mut game, mut position) = (pgn::Game::new(*model.start()), *model.start());
    let kept = lots.usize(16..=60);
    for (ply, real) in model.moves().enumerate() {
        let mut random = || {
            let moves = position.legal_moves().to_vec();
            let captures: Vec<_> = moves.iter().copied().filter(|&mv| position.is_capture(mv)).collect();
            lots.choice(captures).filter(|_| lots.f32() < CAPTURE_SHARE).or_else(|| lots.choice(moves))
        };
        let Some(mv) = (if ply < kept { real } else { random() }).filter(|&mv| game.push(mv).is_ok()) else {
            break;
        };
        position = position.after(mv);
    }
    let event = number / GAMES_PER_EVENT;
    let year = 1990 + 36 * number / count;
    game.set_tag("Event", &format!("{} Open {year}", word(3 * event)));
    game.set_tag("Site", &word(3 * event));
    game.set_tag("Date", &format!("{year}.{:02}.{:02}", 1 + event % 12, lots.u8(1..=28)));
    game.set_tag("Round", &format!("{}.{}", lots.u8(1..=9), lots.u8(1..=40)));
    for side in ["White", "Black"] {
        // A few play very often.
        let player = (lots.f64().powi(2) * (count / GAMES_PER_PLAYER) as f64) as usize;
        game.set_tag(side, &format!("{}, {}", word(3 * player + 1), word(3 * (player % 2000) + 2)));
    }
    for name in ["WhiteElo", "BlackElo", "TimeControl"] {
        model.tag(name).into_iter().for_each(|value| game.set_tag(name, value));
    }
    openings::classify(game.positions()).into_iter().for_each(|opening| game.set_tag("ECO", opening.eco));
    game.set_result(game.end().position().outcome().map_or(model.result(), Into::into));
    game
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let has_clocks = arguments.extract_if(.., |argument| argument == "--clocks").count() > 0;
    let [count, paths @ ..] = arguments.as_slice() else {
        return Err("usage: many_games COUNT [--clocks] FILE.pgn...".into());
    };
    let (count, mut models) = (count.parse()?, Vec::new());
    for path in paths {
        models.extend(pgn::Reader::open(path)?.flatten());
    }
    let (mut lots, mut out) = (Rng::with_seed(1), BufWriter::new(std::io::stdout().lock()));
    for (number, model) in models.iter().cycle().take(count).enumerate() {
        let (mut game, mut clocks) = (made_up(model, number, count, &mut lots), [600_u64; 2]);
        let timed: Vec<_> = game.main_line().filter(|_| has_clocks).map(|node| node.id()).collect();
        for (ply, node) in timed.into_iter().enumerate() {
            clocks[ply % 2] -= lots.u64(..=clocks[ply % 2] / 15);
            game.set_clock(node, Duration::from_secs(clocks[ply % 2]));
        }
        write!(out, "{game}")?;
    }
    Ok(out.flush()?)
}
