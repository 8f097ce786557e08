//! Fits the weights of `rate_puzzle` to half of a file of lichess's puzzles, and measures on the other half.

use std::error::Error;

use ferz_chess::Game;
use ferz_human::{puzzle_signs, rate_puzzle};

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: rate_puzzles PUZZLES.csv")?)?;
    let (mut to_fit, mut to_measure) = (Vec::new(), Vec::new());
    for (index, line) in text.lines().skip(1).enumerate() {
        let [_, fen, moves, rating, ..] = line.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("line {} is no puzzle", index + 2).into());
        };
        let (mut game, rating) = (Game::new(fen.parse()?), rating.parse::<f64>()?);
        let moves = moves.split(' ').map(|text| game.play_uci(text)).collect::<Result<Vec<_>, _>>()?;
        (1..moves.len()).for_each(|_| _ = game.undo());
        let signs = puzzle_signs(&game, &moves[1..]).map(f64::from);
        match index % 2 {
            0 => to_fit.push((signs, rating)),
            _ => to_measure.push((signs, rating, f64::from(rate_puzzle(&game, &moves[1..])))),
        }
    }
    let weights = least_squares(&to_fit);
    println!("weights {weights:.1?}");
    let fitted = |signs: &[f64]| signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum();
    compare("fitted", to_measure.iter().map(|(signs, rating, _)| (fitted(signs), *rating)).collect());
    compare("built in", to_measure.iter().map(|&(_, rating, ours)| (ours, rating)).collect());
    Ok(())
}

/// Solves the normal equations by elimination.
fn least_squares<const N: usize>(cases: &[([f64; N], f64)]) -> [f64; N] {
    let mut rows = [([0.0; N], 0.0); N];
    for (signs, rating) in cases {
        for ((row, goal), sign) in rows.iter_mut().zip(signs) {
            row.iter_mut().zip(signs).for_each(|(sum, other)| *sum += sign * other);
            *goal += sign * rating;
        }
    }
    for pivot in 0..N {
        let (known, known_goal) = rows[pivot];
        for (_, (row, goal)) in rows.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
            let factor = row[pivot] / known[pivot];
            row.iter_mut().zip(known).for_each(|(number, known)| *number -= factor * known);
            *goal -= factor * known_goal;
        }
    }
    std::array::from_fn(|index| rows[index].1 / rows[index].0[index])
}

fn compare(name: &str, pairs: Vec<(f64, f64)>) {
    let mean =
        |of: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(a, b)| of(a, b)).sum::<f64>() / pairs.len() as f64;
    let (ours, theirs) = (mean(&|a, _| a), mean(&|_, b| b));
    let spreads = mean(&|a, _| (a - ours).powi(2)) * mean(&|_, b| (b - theirs).powi(2));
    let correlation = mean(&|a, b| (a - ours) * (b - theirs)) / spreads.sqrt();
    println!(
        "{name}: {} puzzles, correlation {correlation:.3}, mean error {:.0}",
        pairs.len(),
        mean(&|a, b| (a - b).abs())
    );
}
