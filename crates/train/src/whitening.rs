//! Generalised least squares over a chain.
//!
//! Neighbouring positions share part of their error. A plain sum of squares counts that part once for each of
//! them, which drowns what their differences teach. So the errors are divided by their covariance.

use ferz_chess::{Board, Color};

use crate::chain::LONGEST_CHAIN;
use crate::loss::Miss;

/// The correlation of two errors is this, times the next for each square that differs.
const SHARED: f32 = 0.85;
const KEPT_BY_SQUARE: f32 = 0.905;
/// And times this, if the side to move differs.
const KEPT_BY_TURN: f32 = 0.7;

const BY_DISTANCE: [f32; 65] = {
    let (mut table, mut distance) = ([SHARED; 65], 1);
    while distance < table.len() {
        table[distance] = table[distance - 1] * KEPT_BY_SQUARE;
        distance += 1;
    }
    table
};

/// Of two samples' errors, each for its own side to move.
#[inline(always)]
fn correlation((first, first_turn): (&Board, Color), (second, second_turn): (&Board, Color)) -> f32 {
    let by_turn = if first_turn == second_turn { 1.0 } else { -KEPT_BY_TURN };
    BY_DISTANCE[first.differences(second).count() as usize] * by_turn
}

/// Replaces the errors `e` of a chain by the `x` for which `C·x = e`, where `C` holds their correlations.
#[inline(always)]
pub(crate) fn whiten<'a>(misses: &mut [Miss], position: impl Fn(usize) -> (&'a Board, Color)) {
    let length = misses.len();
    // It is symmetric, so only the upper triangle is kept right, and positive definite, so it needs no pivots.
    let mut matrix = [[0.0; LONGEST_CHAIN]; LONGEST_CHAIN];
    for (row, entries) in matrix[..length].iter_mut().enumerate() {
        entries[row] = 1.0;
        for (column, entry) in entries[..length].iter_mut().enumerate().skip(row + 1) {
            *entry = correlation(position(row), position(column));
        }
    }
    for pivot in 0..length {
        let (entries, errors) = (matrix[pivot], misses[pivot].errors);
        for row in pivot + 1..length {
            let factor = entries[row] / entries[pivot];
            subtract(&mut matrix[row], factor, entries);
            subtract(&mut misses[row].errors, factor, errors);
        }
    }
    for row in (0..length).rev() {
        let mut errors = misses[row].errors;
        for column in row + 1..length {
            subtract(&mut errors, matrix[row][column], misses[column].errors);
        }
        misses[row].errors = [errors[0] / matrix[row][row], errors[1] / matrix[row][row]];
    }
}

#[inline(always)]
fn subtract<const N: usize>(from: &mut [f32; N], factor: f32, values: [f32; N]) {
    for lane in 0..N {
        from[lane] -= factor * values[lane];
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use super::*;
    use crate::Sample;

    #[test]
    fn the_correlations_turn_whitened_errors_back_into_the_plain_ones() {
        let (mut random, mut chain) = (fastrand::Rng::with_seed(1), vec![Position::START; 2]);
        while chain.len() < LONGEST_CHAIN {
            let parent = chain[chain.len() - random.usize(1..3)];
            chain.extend(random.choice(parent.legal_moves()).map(|mv| parent.after(mv)));
        }
        let miss = |position| Miss::new(0.0, &Sample::new(position, Some(random.i32(-400..400))), 0.0);
        let plain: Vec<Miss> = chain.iter().map(miss).collect();
        let position = |index: usize| (chain[index].board(), chain[index].turn());
        let mut whitened = plain.clone();
        whiten(&mut whitened, position);
        for (row, curve) in (0..LONGEST_CHAIN).flat_map(|row| [(row, 0), (row, 1)]) {
            let entry =
                |column| if row == column { 1.0 } else { correlation(position(row), position(column)) };
            let sum: f32 =
                (0..LONGEST_CHAIN).map(|column| entry(column) * whitened[column].errors[curve]).sum();
            assert!((sum - plain[row].errors[curve]).abs() < 1e-4, "sample {row}, curve {curve}");
        }
    }
}
