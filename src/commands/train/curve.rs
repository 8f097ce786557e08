//! A run's log of losses: adding to it, and drawing it.

use std::path::Path;

use anyhow::{Context, Result};
use ferz_formats::Input;

pub const FILE_NAME: &str = "loss.csv";
const COLUMNS: usize = 64;
const ROWS: usize = 14;

/// The log of a run that has trained on `samples`. Later rounds were lost with their checkpoint, and are left out.
pub fn resume(path: &Path, samples: u64) -> Result<String> {
    let mut log = "samples,training_loss,held_out_loss\n".to_owned();
    if samples > 0 && path.exists() {
        read(path)?
            .into_iter()
            .filter(|round| round[0] <= samples as f64)
            .for_each(|round| append(&mut log, round));
    }
    Ok(log)
}

pub fn append(log: &mut String, [samples, training, held_out]: [f64; 3]) {
    *log += &format!("{samples},{training:.7},{held_out:.7}\n");
}

/// Samples, training loss and held-out loss.
fn read(path: &Path) -> Result<Vec<[f64; 3]>> {
    let parse = |line: &str| {
        line.split(',').map(|field| field.parse().ok()).collect::<Option<Vec<f64>>>()?.try_into().ok()
    };
    let row = |(number, line)| {
        parse(line).with_context(|| format!("{}:{number}: expected three numbers", path.display()))
    };
    (1..)
        .zip(Input::reopen(path)?.read_to_string()?.lines())
        .skip(1)
        .filter(|(_, line)| !line.trim().is_empty())
        .map(row)
        .collect()
}

/// The losses against samples, on a logarithmic scale.
pub fn draw(path: &Path) -> Result<String> {
    let rounds = read(path)?;
    let total = rounds.last().with_context(|| format!("{} holds no round yet", path.display()))?[0];
    let mut columns = [[0.0; 3]; COLUMNS];
    for [samples, training, held_out] in rounds {
        let column = &mut columns[((samples / total * COLUMNS as f64) as usize).min(COLUMNS - 1)];
        *column = [column[0] + 1.0, column[1] + training, column[2] + held_out];
    }
    let heights =
        columns.map(|[count, training, held_out]| [training, held_out].map(|sum| (sum / count).ln()));
    let finite = || heights.as_flattened().iter().copied().filter(|height| height.is_finite());
    let (low, high) = (finite().fold(f64::MAX, f64::min), finite().fold(f64::MIN, f64::max));
    let step = (high - low).max(1e-9) / (ROWS - 1) as f64;
    let mut text = String::new();
    for row in (0..ROWS).rev() {
        let is_here = |height: f64| ((height - low) / step).round() == row as f64;
        let marks = heights.map(|[training, held_out]| {
            if is_here(held_out) {
                'o'
            } else if is_here(training) {
                '.'
            } else {
                ' '
            }
        });
        text += &format!("{:.5} |{}\n", (low + step * row as f64).exp(), String::from_iter(marks).trim_end());
    }
    Ok(text
        + &format!("        +{}\n         o held out   . training{total:>32} samples", "-".repeat(COLUMNS)))
}
