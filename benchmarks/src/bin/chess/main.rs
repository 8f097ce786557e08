//! Times `ferz-chess` beside cozy-chess, shakmaty and `chess`, on one thread.
//!
//! `cargo run --release --features pext --bin chess -- [PATH_OF_FERZ]`, in this folder.
//!
//! All four are built for this CPU. Given a `ferz` binary, its `perft` is timed as well. The libraries take turns,
//! and each is given the least time that it took in any round.

mod libraries;

use std::hint::black_box;
use std::process::Command;

use cpu_time::ThreadTime;
use ferz_chess::Position;
use libraries::{Chess, Cozy, Ferz, Library, Shakmaty};

const ROUNDS: usize = 5;
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
/// Positions of Ferz's `bench`, from its games against itself. The generator was not tuned on them.
const GAME_POSITIONS: &str = include_str!("../../../../crates/engine/src/bench.fen");

/// Does some work, and returns its size and the seconds that it took.
type Contestant<'a> = Option<Box<dyn Fn() -> (u64, f64) + 'a>>;

fn timed<'a>(work: impl Fn() -> u64 + 'a) -> Contestant<'a> {
    Some(Box::new(move || {
        let start = ThreadTime::now();
        (work(), start.elapsed().as_secs_f64())
    }))
}

fn print_row(name: &str, contestants: [Contestant; 5]) {
    let (mut rates, mut sizes) = ([0f64; 5], Vec::new());
    for _ in 0..ROUNDS {
        for (rate, contestant) in rates.iter_mut().zip(&contestants) {
            if let Some((size, seconds)) = contestant.as_ref().map(|work| work()) {
                *rate = rate.max(size as f64 / seconds / 1e6);
                sizes.push(size);
            }
        }
    }
    assert!(sizes.iter().all(|&size| size == sizes[0]), "{name}: the libraries disagree: {sizes:?}");
    let cells = rates
        .map(|rate| if rate > 0.0 { format!("{rate:.*}", usize::from(rate < 100.0)) } else { "-".into() });
    let ratio = if rates[0] > 0.0 { rates[0] } else { rates[1] } / rates[2];
    println!("| {name} | {} | {ratio:.2} |", cells.join(" | "));
}

fn perft<'a, L: Library + 'a>(fens: &[&str], depth: u32, plays_leaves: bool) -> Contestant<'a> {
    let positions: Vec<L> = fens.iter().map(|fen| L::parse_fen(fen)).collect();
    let count = if plays_leaves { L::play_leaves } else { L::count_leaves };
    timed(move || positions.iter().map(|position| count(black_box(position), depth)).sum())
}

/// By the time that the command reports, which leaves out its start-up.
fn perft_command<'a>(ferz: Option<&'a str>, fens: &'a [&str], depth: u32) -> Contestant<'a> {
    let ferz = ferz?;
    let run = move |fen: &&str| -> Option<(u64, f64)> {
        let output = Command::new(ferz).args(["perft", &depth.to_string(), "--fen", fen]).output().ok()?;
        let first_word = |bytes| Some(String::from_utf8_lossy(bytes).split_whitespace().next()?.to_owned());
        Some((first_word(&output.stdout)?.parse().ok()?, first_word(&output.stderr)?.parse().ok()?))
    };
    Some(Box::new(move || {
        let results = fens.iter().map(|fen| run(fen).expect("the argument is a ferz binary"));
        results.fold((0, 0.0), |total, (count, seconds)| (total.0 + count, total.1 + seconds))
    }))
}

/// A FEN with a move in SAN, for each ply of some short random games from real positions.
fn sample_moves() -> Vec<(String, String)> {
    let (mut random, mut samples) = (fastrand::Rng::with_seed(1), Vec::new());
    for fen in GAME_POSITIONS.lines().cycle().take(4000) {
        let mut position = Ferz::parse_fen(fen).0;
        for _ in 0..12 {
            // `chess` cannot read en passant or promotion as the standard writes them.
            let readable = position.legal_moves().into_iter().filter(|mv| mv.is_normal()).collect::<Vec<_>>();
            let Some(mv) = random.choice(readable) else { break };
            samples.push((position.to_string(), position.san(mv).to_string()));
            position = Position::after(&position, mv);
        }
    }
    samples
}

fn parse_fens<L: Library>(samples: &[(String, String)]) -> Contestant<'_> {
    timed(move || samples.iter().map(|(fen, _)| black_box(L::parse_fen(fen))).fold(0, |count, _| count + 1))
}

fn parse_sans<'a, L: Library + 'a>(samples: &'a [(String, String)]) -> Contestant<'a> {
    let positions: Vec<L> = samples.iter().map(|(fen, _)| L::parse_fen(fen)).collect();
    let parse = |(position, (_, san)): (&L, &(String, String))| {
        u64::from(black_box(position.parse_san(san)).is_some())
    };
    timed(move || positions.iter().zip(samples).map(parse).sum())
}

fn write_sans<'a, L: Library + 'a>(samples: &[(String, String)]) -> Contestant<'a> {
    let resolve = |(fen, san): &(String, String)| {
        let position = L::parse_fen(fen);
        Some((position.parse_san(san)?, position))
    };
    let moves: Vec<_> = samples.iter().filter_map(resolve).collect();
    timed(move || {
        let mut text = String::new();
        moves.iter().for_each(|(mv, position)| position.write_san(*mv, &mut text));
        black_box(text);
        moves.len() as u64
    })
}

macro_rules! each_library {
    ($first:expr, $task:ident $arguments:tt) => {
        [$first, $task::<Ferz> $arguments, $task::<Cozy> $arguments, $task::<Shakmaty> $arguments, $task::<Chess> $arguments]
    };
}

fn main() {
    let ferz = std::env::args().nth(1);
    let middlegames: Vec<&str> =
        GAME_POSITIONS.lines().filter(|fen| Ferz::parse_fen(fen).0.occupied().count() > 20).collect();
    let middlegames: Vec<&str> = middlegames.into_iter().step_by(3).collect();
    let sets = [("start", &[START][..], 6), ("Kiwipete", &[KIWIPETE], 5), ("middlegames", &middlegames, 5)];
    println!(
        "| Millions a second | `ferz perft` | ferz-chess | cozy-chess | shakmaty | chess | Ferz / cozy-chess |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (name, fens, depth) in sets {
        let command = perft_command(ferz.as_deref(), fens, depth);
        print_row(&format!("Leaves counted, {name}"), each_library!(command, perft(fens, depth, false)));
    }
    for (name, fens, depth) in sets {
        print_row(&format!("Leaves played, {name}"), each_library!(None, perft(fens, depth - 1, true)));
    }
    let samples = sample_moves();
    print_row("FENs parsed", each_library!(None, parse_fens(&samples)));
    print_row("SAN moves parsed", each_library!(None, parse_sans(&samples)));
    let mut writers = each_library!(None, write_sans(&samples));
    // `chess` has no SAN writer.
    writers[4] = None;
    print_row("SAN moves written", writers);
}
