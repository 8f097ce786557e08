//! Measures the model of people, and the levels, on rated games. docs/design/human.md and levels.md have the figures.

mod faults;
mod matches;
mod pace;
mod plot;
mod prediction;

use std::collections::BTreeMap;
use std::error::Error;

use ferz_chess::{Game, Move};
use ferz_formats::pgn;
use ferz_human::RatedGame;

const USAGE: &str = "usage: people (prediction | faults) GAMES.pgn MOVES [PLOT.svg], people pace GAMES.pgn, or people matches GAMES LEVEL...";
const OPENING_PLIES: usize = 10;
/// The ratings from which the bands start.
const BANDS: [u32; 8] = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

/// A move that a person made.
struct Case {
    game: Game,
    played: Move,
    rating: u32,
    /// Its index in [`BANDS`].
    band: usize,
}

/// Sums for each band, by name.
#[derive(Default)]
struct Table(BTreeMap<String, [(f64, f64); BANDS.len()]>);

impl Table {
    fn add(&mut self, row: &str, band: usize, value: impl Into<f64>) {
        let (sum, count) = &mut self.0.entry(row.into()).or_default()[band];
        (*sum, *count) = (*sum + value.into(), *count + 1.0);
    }

    fn add_percent(&mut self, row: &str, band: usize, holds: bool) {
        self.add(row, band, if holds { 100.0 } else { 0.0 });
    }

    /// Each row's mean in each band and in all, and its count.
    fn print(&self) {
        println!("| Rating from | {} | All | Moves |", BANDS.map(|band| band.to_string()).join(" | "));
        for (row, bands) in &self.0 {
            let all = bands.iter().fold((0.0, 0.0), |all, band| (all.0 + band.0, all.1 + band.1));
            let means: Vec<_> =
                bands.iter().chain([&all]).map(|(sum, count)| format!("{:.3}", sum / count)).collect();
            println!("| {row} | {} | {} |", means.join(" | "), all.1);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [measure, games, levels @ ..] = arguments.as_slice()
        && measure == "matches"
    {
        let levels = levels.iter().map(|level| level.parse().ok().filter(|&level| level >= 400).ok_or(USAGE));
        matches::measure(games.parse()?, &levels.collect::<Result<Vec<_>, _>>()?);
        return Ok(());
    }
    if let [measure, file] = arguments.as_slice()
        && measure == "pace"
    {
        pace::measure(pgn::Reader::open(file)?.flatten());
        return Ok(());
    }
    let [measure, file, count, plot @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let games: Vec<_> = pgn::Reader::open(file)?.filter_map(|game| RatedGame::of(&game.ok()?)).collect();
    let mut moves: Vec<_> = games
        .iter()
        .flat_map(|rated| (OPENING_PLIES..rated.game.ply()).map(move |ply| (rated, ply)))
        .collect();
    fastrand::Rng::with_seed(1).shuffle(&mut moves);
    let cases = moves.into_iter().take(count.parse()?).map(|(rated, ply)| {
        let mut game = rated.game.clone();
        (ply..rated.game.ply()).for_each(|_| _ = game.undo());
        let rating = rated.ratings[game.position().turn().index()];
        let band = BANDS.iter().rposition(|&from| rating >= from).unwrap_or(0);
        Case { game, played: rated.game.moves()[ply], rating, band }
    });
    match measure.as_str() {
        "prediction" => {
            let losses = prediction::measure(cases);
            plot.iter().try_for_each(|path| std::fs::write(path, plot::svg(&losses)))?;
        }
        "faults" => faults::measure(cases),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
