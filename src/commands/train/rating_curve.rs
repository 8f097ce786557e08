//! Draws the ratings of a self-play run against its time.

use ferz_train::Generation;

const RATING_STEP: f64 = 200.0;

/// The rated generations, and the ranges of their axes.
struct Chart {
    /// Minutes and ratings.
    points: Vec<(f64, f64)>,
    minutes: f64,
    lowest: f64,
    /// The steps of rating above the lowest.
    steps: usize,
}

impl Chart {
    fn new(generations: &[Generation]) -> Option<Self> {
        let point =
            |row: &Generation| Some((row.seconds / 60.0, row.ladder?.rating().clamp(-2000.0, 5000.0)));
        let points: Vec<_> = generations.iter().filter_map(point).collect();
        let in_steps = || points.iter().map(|point| point.1 / RATING_STEP);
        let (lowest, highest) = (in_steps().reduce(f64::min)?.floor(), in_steps().reduce(f64::max)?.ceil());
        let minutes = points.last()?.0.ceil().max(1.0);
        Some(Self {
            points,
            minutes,
            lowest: lowest * RATING_STEP,
            steps: ((highest - lowest) as usize).max(1),
        })
    }

    /// Each point as its share of the width, and its height in steps.
    fn places(&self) -> impl Iterator<Item = (f64, f64)> {
        self.points
            .iter()
            .map(|(minutes, rating)| (minutes / self.minutes, (rating - self.lowest) / RATING_STEP))
    }
}

pub fn text(generations: &[Generation]) -> Option<String> {
    const COLUMNS: usize = 64;
    let chart = Chart::new(generations)?;
    let mut rows = vec![[' '; COLUMNS]; 2 * chart.steps + 1];
    for (across, up) in chart.places() {
        rows[(2.0 * up).round() as usize][((across * COLUMNS as f64) as usize).min(COLUMNS - 1)] = 'o';
    }
    let line = |(index, row): (usize, &[char; COLUMNS])| {
        let rating = chart.lowest + RATING_STEP * index as f64 / 2.0;
        format!("{rating:>5} |{}\n", String::from_iter(row).trim_end())
    };
    let plot: String = rows.iter().enumerate().rev().map(line).collect();
    Some(format!("{plot}      +{}\n       rating{:>50} minutes", "-".repeat(COLUMNS), chart.minutes))
}

pub fn svg(generations: &[Generation]) -> Option<String> {
    const LEFT: f64 = 56.0;
    const BOTTOM: f64 = 310.0;
    const WIDTH: f64 = 560.0;
    const HEIGHT: f64 = 270.0;
    let chart = Chart::new(generations)?;
    let (x, y) = (|across: f64| LEFT + WIDTH * across, |up: f64| BOTTOM - HEIGHT * up / chart.steps as f64);
    let label = |x: f64, y: f64, anchor: &str, words: String| {
        format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}'>{words}</text>\n")
    };
    let mut svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 360' width='640' \
                   font-family='sans-serif' font-size='13'>\n<rect width='640' height='360' fill='white'/>\n"
        .to_owned();
    svg += &label(LEFT, 24.0, "start", "Rating on the ladder of Ferz's levels".into());
    for step in (0..=chart.steps).map(|step| step as f64) {
        svg += &format!("<path d='M{LEFT} {:.0}h{WIDTH}' stroke='#ddd'/>\n", y(step));
        svg += &label(LEFT - 8.0, y(step) + 4.0, "end", (chart.lowest + RATING_STEP * step).to_string());
    }
    for across in [0.0, 0.25, 0.5, 0.75, 1.0] {
        svg += &label(x(across), BOTTOM + 20.0, "middle", (chart.minutes * across).to_string());
    }
    svg += &label(x(0.5), BOTTOM + 40.0, "middle", "minutes from random weights".into());
    let points: Vec<_> =
        chart.places().map(|(across, up)| format!("{:.0},{:.0}", x(across), y(up))).collect();
    svg +=
        &format!("<polyline points='{}' fill='none' stroke='#1b6ac9' stroke-width='2'/>\n", points.join(" "));
    for (across, up) in chart.places() {
        svg += &format!("<circle cx='{:.0}' cy='{:.0}' r='3' fill='#1b6ac9'/>\n", x(across), y(up));
    }
    Some(svg + "</svg>\n")
}
