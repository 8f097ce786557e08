//! How long people think, by the model's doubt about their move.

use ferz_formats::{TimeControl, pgn};
use ferz_human::{Predictor, RatedGame, Rating};

use crate::OPENING_PLIES;

const STEPS: usize = 5;
/// After this many plies, the clock has more say than the position.
const LAST_PLY: usize = 60;

/// For each fifth of doubt, prints the mean time of a move beside the mean of its game.
pub fn measure(games: impl Iterator<Item = pgn::Game>) {
    let (mut predictor, mut sums) = (Predictor::new(), [(0.0, 0); STEPS]);
    for game in games {
        let control = game.tag("TimeControl").and_then(|tag| tag.parse::<TimeControl>().ok());
        let clocks: Option<Vec<_>> = game.main_line().take(LAST_PLY).map(|node| node.clock()).collect();
        let (Some(control), Some(clocks), Some(mut rated)) = (control, clocks, RatedGame::of(&game)) else {
            continue;
        };
        let time =
            |ply: usize| (clocks[ply - 2] + control.increment).saturating_sub(clocks[ply]).as_secs_f64();
        let plies = OPENING_PLIES..clocks.len();
        let mean = plies.clone().map(time).sum::<f64>() / plies.len() as f64;
        for ply in plies.rev().filter(|_| mean > 0.0) {
            (ply..rated.game.ply()).for_each(|_| _ = rated.game.undo());
            let rating = Rating::nearest(rated.ratings[rated.game.position().turn().index()]);
            let study = predictor.glance(&rated.game);
            let doubt = 1.0 - predictor.choices(&study, rating)[0].probability;
            let (sum, count) = &mut sums[((doubt * STEPS as f32) as usize).min(STEPS - 1)];
            (*sum, *count) = (*sum + time(ply) / mean, *count + 1);
        }
    }
    for (step, (sum, count)) in sums.into_iter().enumerate() {
        println!(
            "doubt from {}%: {:.2} of the mean time, in {count} moves",
            100 * step / STEPS,
            sum / f64::from(count)
        );
    }
}
