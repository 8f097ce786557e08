//! How often the likeliest move was played.

use std::time::{Duration, Instant};

use ferz_human::{Choice, Predictor, Rating};

use crate::{BANDS, Case, Table};

/// For each band, the mean log loss when the model is told the middle of each band.
pub type Losses = [[f64; BANDS.len()]; BANDS.len()];

pub fn measure(cases: impl Iterator<Item = Case>) -> Losses {
    let (mut predictor, mut table, mut times) = (Predictor::new(), Table::default(), Vec::<Duration>::new());
    let row = |from: u32| format!("Log loss, told {:4}", from + 100);
    for case in cases {
        let loss = |choices: &[Choice]| {
            -choices
                .iter()
                .find(|choice| choice.mv == case.played)
                .map_or(0.0, |choice| choice.probability)
                .ln()
        };
        let (start, rating) = (Instant::now(), Rating::nearest(case.rating));
        let study = predictor.study(&case.game);
        let choices = predictor.choices(&study, rating);
        times.push(start.elapsed());
        table.add_percent("Likeliest move was played, %", case.band, choices[0].mv == case.played);
        table.add("Chance given to the likeliest, %", case.band, 100.0 * choices[0].probability);
        table.add("Log loss", case.band, loss(&choices));
        for from in BANDS {
            table.add(&row(from), case.band, loss(&predictor.choices(&study, Rating::nearest(from + 100))));
        }
    }
    table.print();
    times.sort();
    println!("A move takes {:.1?} at the median.", times.get(times.len() / 2).copied().unwrap_or_default());
    std::array::from_fn(|band| {
        BANDS.map(|from| table.0.get(&row(from)).map_or(0.0, |row| row[band].0 / row[band].1))
    })
}
